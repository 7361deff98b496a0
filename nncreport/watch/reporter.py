"""One job's turn under watch: a new report, or the old one set aside."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from nncreport.assessment import Assessment
from nncreport.config.load import beside, find_config, load_config
from nncreport.config.model import Config
from nncreport.errors import ConfigError, Error, OutputError
from nncreport.messages import Message, Problem
from nncreport.nnc.locate import OWN_FOLDER, source_at
from nncreport.pipeline.assess import Options, assess
from nncreport.pipeline.writing import existing, report_paths, write_problem, write_report
from nncreport.render.phrases import Phrases, words_for
from nncreport.watch.ledger import Entry
from nncreport.watch.stamps import digest, stamp
from nncreport.words import Words, choose_language

_NOT_YET = {"not_evaluated", "unfinished", "unfinished_batches", "interrupted", "result_missing", "source_changed"}
_MAY_PASS_BY_ITSELF = {"unreadable", "source_changed", "system", "out_of_memory"}


@dataclass(frozen=True)
class Turn:
    """What came of it. `is_trouble` is for a fault of the config or the disk, and not of the job."""

    entry: Entry
    problems: tuple[Problem, ...] = ()
    superseded: tuple[Path, ...] = ()
    is_trouble: bool = False


@dataclass
class Reporter:
    config: Path | None
    out: Path | None
    formats: tuple[str, ...]
    language: str | None
    options: Options
    explain_crash: Callable[[Exception], Problem]
    _configs: dict[Path, tuple[str, Config]] = field(default_factory=dict)

    def paths(self, job: Path, name: str | None = None) -> dict[str, Path]:
        return report_paths(self.out or job / OWN_FOLDER, name or job.name)

    def words(self, job: Path) -> Words:
        return Words(choose_language(self.language, self._config(job).language), private=True)

    def settings(self, job: Path) -> str:
        """A digest of all that shapes the report, the evaluation aside."""
        config = self._config(job)
        others = (
            self.options.baseline or config.baseline,
            beside(config.path, config.logo.text) if config.logo else None,
        )
        stamps = [stamp(path).digest for path in others if path]
        content = config.record.sha256 if config.record else config.problems
        return digest(content, stamps, sorted(self.formats), self.words(job).language, self.options.encoding)

    def wait(self, job: Path) -> Turn:
        return self._set_aside(self.paths(job).values(), Turn(Entry("waiting")))

    def report(self, job: Path, *, settled: bool) -> Turn:
        """Until a job has `settled`, only a log that vouches for every row is believed."""
        try:
            assessment = assess(source_at(job), self._config(job), self.options)
            if settled or assessment.provenance.facts.completeness == "confirmed":
                return self._write(job, assessment)
        except Exception as error:
            if settled or isinstance(error, ConfigError):
                return self._set_aside(self.paths(job).values(), self._refusal(job, error))
        return self.wait(job)

    def set_aside_former_name(self, job: Path, name: str) -> Turn:
        return self._set_aside(self.paths(job, name).values(), Turn(Entry("waiting", final=True)))

    def _config(self, job: Path) -> Config:
        """One that cannot be read comes back as its problems, which judging a job then raises."""
        path = self.config or find_config(job)
        if path is None:
            return Config()
        seen = stamp(path).digest
        if path not in self._configs or self._configs[path][0] != seen:
            try:
                self._configs[path] = seen, load_config(path)
            except ConfigError as error:
                return Config(path, problems=error.problems)
        return self._configs[path][1]

    def _write(self, job: Path, assessment: Assessment) -> Turn:
        language = self.words(job).language
        written = write_report(assessment, self.paths(job)["html"].parent, self.formats, language)
        phrases = Phrases(words_for(assessment.plan, language), assessment.plan.scheme)
        condition = phrases.condition(assessment.plan, assessment.rule, assessment.verdict)
        entry = Entry(
            status=assessment.verdict,
            text=phrases.words.sentences(condition, phrases.reason(assessment.judgement, assessment.evidence.whole)),
            formats=tuple(written.paths),
            time=assessment.provenance.created.isoformat(" ")[:19],
            final=not written.problems,
        )
        return self._set_aside(written.earlier, Turn(entry, written.problems, is_trouble=bool(written.problems)))

    def _refusal(self, job: Path, error: Exception) -> Turn:
        problems = error.problems if isinstance(error, Error) else (self.explain_crash(error),)
        code = problems[0].message.code
        status = "waiting" if code in _NOT_YET else "unusable"
        entry = Entry(status, self.words(job).problem(problems[0]), final=code not in _MAY_PASS_BY_ITSELF)
        is_trouble = isinstance(error, ConfigError | OutputError) or not isinstance(error, Error)
        return Turn(
            replace(entry, final=entry.final and not is_trouble),
            () if code == "not_evaluated" else problems,
            (),
            is_trouble,
        )

    def _set_aside(self, paths: Iterable[Path], turn: Turn) -> Turn:
        """Nobody reads the terminal, so a report that is no longer current must say so by its name."""
        for path in existing(paths):
            try:
                renamed = path.replace(path.with_suffix(f".superseded{path.suffix}"))
                turn = replace(turn, superseded=(*turn.superseded, renamed))
            except OSError as error:
                problems = (*turn.problems, write_problem(path, error), Problem(Message("earlier_file"), path))
                turn = Turn(replace(turn.entry, final=False), problems, turn.superseded, is_trouble=True)
        return turn
