"""Several jobs judged by their criteria and ranked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from nncreport.base import progress
from nncreport.base.errors import ConfigError, Error, InputError
from nncreport.base.messages import Message, Problem
from nncreport.config.export import export
from nncreport.config.load import find_config, load_config
from nncreport.config.model import Config
from nncreport.judge.contest import Comparison, Entrant
from nncreport.judge.pairing import Identities, pair
from nncreport.judge.verdict import judge
from nncreport.nnc.locate import Source, project_jobs, source_at
from nncreport.pipeline.presentation import present
from nncreport.records.identity import now
from nncreport.tasks.classification.baseline import open_baseline, same_classes
from nncreport.tasks.classification.case import Case, open_case
from nncreport.tasks.classification.config.bind import raise_problems
from nncreport.tasks.classification.counting.difference import find_difference


@dataclass
class Field:
    """The jobs to compare, and the one config that judges them all."""

    name: str
    folder: Path
    config: Config = field(default_factory=Config)
    sources: dict[str, Source] = field(default_factory=dict)
    skipped: list[tuple[str, Problem]] = field(default_factory=list)


def gather(paths: Sequence[Path], config_path: Path | None) -> Field:
    found, skipped = [], []
    for path in paths:
        try:
            jobs = project_jobs(path)
            found += [source_at(job) for job in ([path] if jobs is None else jobs)]
        except InputError as error:
            skipped.append((path.name, error.problems[0]))
    sources = list({(source.file or source.folder).resolve(): source for source in found}.values())
    if not sources:
        raise InputError(*(problem for _, problem in skipped), Problem(Message("nothing_to_compare")))
    configs = {config_path} if config_path else {find_config(source.folder) for source in sources}
    loaded = [load_config(path) for path in sorted(filter(None, configs))]
    if len({config.record and config.record.sha256 for config in loaded}) > 1:
        raise ConfigError.at(None, "several_configs", files=[config.path for config in loaded])
    folder = sources[0].folder if sources[0].file else sources[0].folder.absolute().parent
    name = source_at(paths[0]).name.removesuffix(".files") if len(paths) == 1 else "jobs"
    return Field(
        name,
        folder,
        loaded[0] if loaded else Config(),
        dict(zip(_distinct_names(sources), sources, strict=True)),
        skipped,
    )


def compare(jobs: Field, encoding: str | None = None) -> Comparison:
    config, presentation, _ = present(jobs.config)
    raise_problems(list(config.problems))
    judged, skipped = [], list(jobs.skipped)
    for done, (name, source) in enumerate(jobs.sources.items()):
        progress.announce("comparing", done / len(jobs.sources))
        try:
            judged.append(_enter(name, source, config, encoding))
        except Error as error:
            skipped.append((name, error.problems[0]))
    if not judged:
        distinct = [
            problem
            for index, (_, problem) in enumerate(skipped)
            if index < 10 and all(problem != other for _, other in skipped[:index])
        ]
        raise InputError(*distinct, Problem(Message("nothing_to_compare")))
    judged.sort(key=lambda entry: entry[0].merit.sort_key(entry[0].name))
    return Comparison(jobs.name, tuple(_against_best(judged)), tuple(skipped), presentation, now(), export(config))


def _distinct_names(sources: list[Source]) -> list[str]:
    """Jobs of one name are told apart by the folder above them, and failing that by a number."""
    uses = Counter(source.name for source in sources)
    above = (
        (source.folder.absolute() / "..").resolve() if not source.file else source.folder.resolve()
        for source in sources
    )
    names = [
        f"{folder.name}/{source.name}" if uses[source.name] > 1 and folder != Path.home() else source.name
        for source, folder in zip(sources, above, strict=True)
    ]
    uses = Counter(names)
    return [f"{name} ({number})" if uses[name] > 1 else name for number, name in enumerate(names, 1)]


def _enter(name: str, source: Source, config: Config, encoding: str | None) -> tuple[Entrant, Case]:
    case = open_case(source, config, encoding, brief=True)
    evidence = case.evidence()
    if config.baseline and any(check.kind == "max_drop" for check in case.plan.checks):
        evidence = open_baseline(config.baseline, case, config, encoding).add_to(evidence, case.scored)
    entrant = Entrant(
        name=name,
        plan=case.plan,
        counts=evidence.whole,
        judgement=judge(case.plan, evidence),
        rule=case.rule,
        parameters=case.job.facts.training.parameters,
        sha256=case.job.files[0].sha256,
        config=config.path.name if config.path else None,
    )
    return entrant, case


def _against_best(ranked: list[tuple[Entrant, Case]]) -> Iterator[Entrant]:
    best, best_case = ranked[0]
    yield best
    identities = best_case.scored and Identities(best_case.scored.rows)
    for entrant, case in ranked[1:]:
        comparable = identities and case.scored and same_classes(case.job, best_case.job)
        pairing = pair(identities, Identities(case.scored.rows)) if comparable and identities and case.scored else None
        if not (pairing and case.scored and best_case.scored):
            yield replace(entrant, standing="other_items" if identities and case.scored else "unknown_items")
            continue
        judgements = best_case.scored.rows.truth, best_case.scored.judged, case.scored.judged[pairing.order]
        difference = find_difference(*judgements, best.plan.scheme)
        yield replace(entrant, standing=difference.standing, difference=difference)
