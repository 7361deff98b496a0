"""From a source and a config to everything that a report shows."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from nncreport.base import progress
from nncreport.base.errors import InputError
from nncreport.base.messages import Message
from nncreport.base.text import printable
from nncreport.config.export import export, threshold_line
from nncreport.config.model import Config
from nncreport.config.selections import selection_notes
from nncreport.judge import notes
from nncreport.judge.assessment import Assessment, Baseline, Mistakes, Provenance
from nncreport.judge.evidence import Evidence
from nncreport.judge.verdict import Judgement, judge
from nncreport.nnc.evaluation import FileRecord
from nncreport.nnc.gallery import MOST_NEWLY_WRONG, MOST_SHOWN, Gallery, describe
from nncreport.nnc.locate import Source
from nncreport.pipeline.presentation import present
from nncreport.records.identity import now, report_id
from nncreport.render import fonts
from nncreport.tasks.classification.advice.adviser import Advice, Adviser
from nncreport.tasks.classification.advice.steps import Steps, find_steps
from nncreport.tasks.classification.advice.sweep import Rival
from nncreport.tasks.classification.baseline import Released, open_baseline
from nncreport.tasks.classification.case import Case, Scored, columns_of, open_case
from nncreport.tasks.classification.counting.curves import Curves, trace
from nncreport.tasks.classification.counting.field import project
from nncreport.tasks.classification.counting.mistakes import find_misjudged
from nncreport.tasks.classification.counting.second_opinion import second_opinion
from nncreport.tasks.classification.plan import Cut, Group


@dataclass(frozen=True)
class Options:
    """What the command line may add to a config."""

    baseline: Path | None = None
    images: Path | None = None
    encoding: str | None = None


def assess(source: Source, config: Config, options: Options) -> Assessment:
    if options.images and not options.images.is_dir():
        raise InputError.at(options.images, "not_found")
    config, presentation, logo_files = present(replace(config, baseline=options.baseline or config.baseline))
    case = open_case(source, config, options.encoding)
    released = open_baseline(config.baseline, case, config, options.encoding) if config.baseline else None
    progress.announce("analysing")
    study = _Study(case, released)
    with ThreadPoolExecutor(1) as pool:
        # Sorting and reading both let go of the interpreter, so the thresholds are worked out beside the rest.
        steps = pool.submit(study.steps, study.swept_group())
        judgement = study.judgement
        thresholds = pool.submit(lambda: study.thresholds(steps.result()))
        mistakes, baseline, picture_notes = study.mistakes(source if config.gallery else None, options.images)
    advice, curves = thresholds.result()
    plan, recommended = case.plan, advice and advice.recommended
    outlook = project(study.evidence.whole, plan.scheme.catch, plan.field) if plan.field and plan.scheme.catch else None
    found = [
        *study.notes(config),
        *picture_notes,
        *_on_glyphs(case, config),
        *notes.on_advice(advice, plan.scheme, judgement),
        *notes.on_precision_in_use(outlook, plan.scheme, judgement),
        *notes.on_real_use(outlook, plan),
        *notes.on_baseline(baseline, plan),
    ]
    return Assessment(
        plan=plan,
        evidence=study.evidence,
        judgement=judgement,
        rule=case.rule,
        notes=notes.gravest_first(found),
        advice=advice,
        threshold_line=threshold_line(plan.scheme, advice.group, recommended.at_least, recommended.scale)
        if advice and recommended
        else None,
        outlook=outlook,
        curves=curves,
        mistakes=mistakes,
        baseline=baseline,
        presentation=presentation,
        provenance=study.provenance(config, logo_files),
    )


def _on_glyphs(case: Case, config: Config) -> Iterator[Message]:
    slices = [part.value for part in case.scored.parts] if case.scored else []
    printed = (case.job.name, case.job.facts.dataset, case.plan.scheme.names, slices, export(config))
    characters = set(printable(json.dumps(printed, ensure_ascii=False)))
    if lacking := sorted(each for each in characters if not each.isascii() and not fonts.covers(each)):
        yield Message("glyphs_missing", characters=[f"U+{ord(each):04X}" for each in lacking[:3]])


@dataclass(frozen=True, eq=False)
class _Study:
    case: Case
    released: Released | None

    @cached_property
    def evidence(self) -> Evidence:
        evidence = self.case.evidence(rank_all=True)
        return self.released.add_to(evidence, self.case.scored) if self.released else evidence

    @cached_property
    def judgement(self) -> Judgement:
        return judge(self.case.plan, self.evidence)

    @cached_property
    def second_opinion(self) -> str | None:
        return second_opinion(self.case.job, self.case.scored.decider) if self.case.scored else None

    def swept_group(self) -> Group:
        return self._tunable_group() or self._hardest_class()

    def steps(self, group: Group) -> Steps | None:
        scored = self.case.scored
        return (
            find_steps(scored.rows.truth, scored.decider, group)
            if scored and scored.decider.has_probabilities
            else None
        )

    def thresholds(self, steps: Steps | None) -> tuple[Advice | None, Curves | None]:
        scored, plan = self.case.scored, self.case.plan
        if scored is None or steps is None:
            return None, None
        tunable, curves = self._tunable_group(), trace(steps, scored.rows.truth)
        if tunable is None or curves is None:
            return None, curves
        steps, rival = self._with_rival(steps, scored)
        adviser = Adviser(steps, scored.rows.truth, plan, scored.parts, rival, lambda cut: self._passes(scored, cut))
        today = self.evidence.whole.tally(tunable.members)
        return adviser.advise(self._judgement_for_sweep(), today.missed, today.wrongly_called), curves

    def mistakes(
        self, source: Source | None, images: Path | None
    ) -> tuple[Mistakes | None, Baseline | None, list[Message]]:
        scored, baseline = self.case.scored, self.released.summarise(self.case.scored) if self.released else None
        if scored is None:
            return None, baseline, []
        items, scores = scored.rows.items, scored.rows.scores
        misjudged = find_misjudged(scored.rows.truth, scored.judged, scored.decider, scored.plan.scheme.catch)
        gallery = Gallery(items, source, images)
        shown = gallery.show(misjudged, MOST_SHOWN)
        if self.released and baseline and baseline.change:
            newly_wrong = misjudged.pick(self.released.got_right(misjudged.rows, scored))
            baseline = replace(baseline, newly_wrong=gallery.show(newly_wrong, MOST_NEWLY_WRONG))
        score_column = scores.columns[0] if scores.single else None
        return (
            Mistakes(shown, items.comment_columns, score_column, lambda: describe(misjudged, items)),
            baseline,
            gallery.notes,
        )

    def notes(self, config: Config) -> Iterator[Message]:
        job, plan = self.case.job, self.case.plan
        yield from (*job.notes, *config.notes)
        yield from notes.on_classes(plan.scheme, self.evidence.whole)
        yield from notes.on_names(plan.scheme, job.names)
        chosen_on = config.threshold.chosen_on if config.threshold else None
        yield from notes.on_criteria(
            plan, self.judgement, has_rows=job.rows is not None, chosen_on=chosen_on, dataset=job.facts.dataset
        )
        yield from notes.on_slices(plan, self.evidence)
        yield from selection_notes(config, job.rows.columns) if job.rows else ()
        if self.second_opinion not in {None, "agrees"}:
            yield Message(f"nnc_matrix_{self.second_opinion}")
        if job.beyond_labels:
            yield Message("values_beyond_labels", n=job.beyond_labels)

    def provenance(self, config: Config, logo_files: list[FileRecord]) -> Provenance:
        job, in_effect = self.case.job, export(config)
        others = (*filter(None, [config.record]), *logo_files, *(self.released.files if self.released else ()))
        return Provenance(
            report_id=report_id((*job.files, *others), in_effect),
            created=now(),
            job=job.name,
            output=job.output,
            scores=job.rows.scores.kind if job.rows else None,
            facts=job.facts,
            files=(*job.files, *others),
            second_opinion=self.second_opinion,
            config=in_effect,
            columns=columns_of(job) or {},
        )

    def _tunable_group(self) -> Group | None:
        plan = self.case.plan
        return plan.scheme.catch or (plan.cut.group if plan.cut else plan.scheme.pair[0] if plan.scheme.pair else None)

    def _hardest_class(self) -> Group:
        areas = ((self.evidence.whole.figure("roc_auc", group).value, group) for group in self.case.plan.scheme.classes)
        return min(areas, key=lambda entry: 2 if entry[0] is None else entry[0])[1]

    def _judgement_for_sweep(self) -> Judgement:
        """A baseline that is these same results is evidence at every other threshold."""
        follows_us = self.case.plan.baseline_setting == "same"
        if self.released and self.released.aligned and self.evidence.baseline is None and not follows_us:
            return judge(self.case.plan, replace(self.evidence, baseline=self.released.aligned.count()))
        return self.judgement

    def _with_rival(self, steps: Steps, scored: Scored) -> tuple[Steps, Rival | None]:
        released = self.released
        if not (released and released.aligned and released.may_share_cut(scored.plan)) or released.has_scores_of(
            scored
        ):
            return steps, None
        ours, theirs = steps.shared_with(find_steps(scored.rows.truth, released.aligned.decider, steps.group))
        return ours, Rival(theirs, surely=scored.plan.baseline_setting == "same")

    def _passes(self, scored: Scored, cut: Cut) -> bool:
        retried = scored.at(cut)
        evidence = Evidence(retried.count(), has_rows=True)
        return (
            judge(retried.plan, self.released.add_to(evidence, retried) if self.released else evidence).verdict
            == "pass"
        )
