"""A classifier's job under a config, as the pipeline sees it."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from nncreport.base.messages import Message
from nncreport.judge.check import Group, Rule
from nncreport.judge.difference import Difference
from nncreport.judge.evidence import Evidence
from nncreport.judge.pairing import Identities, pair
from nncreport.judge.verdict import Judgement
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.gallery import Gallery
from nncreport.nnc.locate import Source
from nncreport.tasks.classification import notes
from nncreport.tasks.classification.advice.adviser import Advice
from nncreport.tasks.classification.advice.steps import Steps, find_steps
from nncreport.tasks.classification.advice.tuning import advise, tunable_group
from nncreport.tasks.classification.baseline import Released, open_baseline, same_classes
from nncreport.tasks.classification.config.keys import ClassConfig
from nncreport.tasks.classification.config.spelling import threshold_line
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.curves import Curves, trace
from nncreport.tasks.classification.counting.difference import find_difference
from nncreport.tasks.classification.counting.field import outlook_of
from nncreport.tasks.classification.counting.mistakes import Misjudged, find_misjudged
from nncreport.tasks.classification.counting.second_opinion import second_opinion
from nncreport.tasks.classification.details import Baseline, Details, Mistake, Mistakes, list_mistakes
from nncreport.tasks.classification.model import open_model
from nncreport.tasks.classification.plan import Scheme
from nncreport.tasks.classification.reading.answers import Answers

MOST_SHOWN = 18
MOST_NEWLY_WRONG = 12


class ClassCase:
    def __init__(self, source: Source, config: ClassConfig, encoding: str | None, *, brief: bool) -> None:
        self.model = open_model(source, config, encoding, brief=brief)
        self.job, self.plan = self.model.job, self.model.plan
        self._config, self._encoding = config, encoding
        self.released: Released | None = None
        self._steps: Steps | None = None

    @property
    def rule(self) -> Rule:
        return self.model.rule

    @cached_property
    def second_opinion(self) -> str | None:
        model = self.model
        return second_opinion(self.job.answers, model.rows.truth, model.decider) if model.has_rows else None

    def add_baseline(self, path: Path) -> Evaluation[Answers]:
        self.released = open_baseline(path, self.model, self._config, self._encoding)
        return self.released.model.job

    def summarise(self, *, brief: bool) -> Evidence[Counts]:
        group = None if brief else tunable_group(self.plan)
        # Sorting lets go of the interpreter, so the thresholds are worked out beside the counts.
        with ThreadPoolExecutor(1) as pool:
            steps = pool.submit(self._find_steps, group) if group else None
            evidence = Evidence(self.model.count(rank_all=not brief), self.model.has_rows)
            evidence = self.released.add_to(evidence, self.model) if self.released else evidence
        self._steps = steps.result() if steps else None
        return evidence

    def examine(
        self, evidence: Evidence[Counts], judgement: Judgement, gallery: Gallery
    ) -> tuple[Details, list[Message]]:
        with ThreadPoolExecutor(1) as pool:
            thresholds = pool.submit(self._thresholds, evidence, judgement)
            mistakes, baseline = self._mistakes(gallery)
        advice, curves = thresholds.result()
        line = None
        if advice and advice.recommended:
            line = threshold_line(self.plan.scheme, advice.group, advice.recommended.at_least, advice.recommended.scale)
        details = Details(advice, line, outlook_of(self.plan, evidence.whole), curves, mistakes, baseline)
        return details, [*self._notes(evidence, judgement), *gallery.notes, *self._notes_on(details, judgement)]

    def against(self, first: "ClassCase") -> Difference | None:
        ours, theirs = self.model, first.model
        is_comparable = same_classes(self.job.answers, first.job.answers)
        pairing = pair(theirs.identities, Identities(ours.rows)) if is_comparable else None
        if pairing is None:
            return None
        return find_difference(theirs.rows.truth, theirs.judged, ours.judged[pairing.order], first.plan.scheme)

    def _find_steps(self, group: Group) -> Steps | None:
        model = self.model
        can_be_cut = model.has_rows and model.decider.has_probabilities
        return find_steps(model.rows.truth, model.decider, group) if can_be_cut else None

    def _thresholds(self, evidence: Evidence[Counts], judgement: Judgement) -> tuple[Advice | None, Curves | None]:
        """With no group to tune, the curves are those of the hardest class."""
        steps = self._steps or self._find_steps(_hardest_class(self.plan.scheme, evidence.whole))
        curves = trace(steps, self.model.rows.truth) if steps else None
        if self._steps is None or curves is None:
            return None, curves
        return advise(self._steps, self.model, self.released, evidence, judgement), curves

    def _mistakes(self, gallery: Gallery) -> tuple[Mistakes | None, Baseline | None]:
        model, released = self.model, self.released
        baseline = released.summarise(model) if released else None
        if not model.has_rows:
            return None, baseline
        misjudged = find_misjudged(model.rows.truth, model.judged, model.decider, self.plan.catch)
        shown = self._with_pictures(misjudged.pick(slice(MOST_SHOWN)), gallery)
        if released and baseline and baseline.change:
            newly_wrong = misjudged.pick(released.got_right(misjudged.rows, model)[:MOST_NEWLY_WRONG])
            baseline = replace(baseline, newly_wrong=self._with_pictures(newly_wrong, gallery))
        score_column = model.scores.columns[0] if model.scores.single else None
        return Mistakes(shown, model.rows.items.comment_columns, score_column, misjudged), baseline

    def _with_pictures(self, misjudged: Misjudged, gallery: Gallery) -> tuple[Mistake, ...]:
        file = self.model.rows.items
        items = file.fetch(misjudged.rows)
        pictures = gallery.pictures(items, file.picture_folder or ())
        mistakes = zip(list_mistakes(misjudged, items), pictures, strict=True)
        return tuple(replace(mistake, picture=picture) for mistake, picture in mistakes)

    def _notes(self, evidence: Evidence[Counts], judgement: Judgement) -> Iterator[Message]:
        job, plan, threshold = self.job, self.plan, self._config.threshold
        yield from notes.on_classes(plan.scheme, evidence.whole)
        yield from notes.on_names(plan.scheme, job.answers.names)
        chosen_on = threshold.chosen_on if threshold else None
        yield from notes.on_cut(plan, has_rows=evidence.has_rows, chosen_on=chosen_on, dataset=job.facts.dataset)
        yield from notes.on_misses(plan.scheme, judgement)
        yield from notes.on_slices(plan, evidence)
        if self.second_opinion not in {None, "agrees"}:
            yield Message(f"nnc_matrix_{self.second_opinion}")
        if beyond := job.answers.beyond_labels:
            yield Message("values_beyond_labels", n=beyond)

    def _notes_on(self, details: Details, judgement: Judgement) -> Iterator[Message]:
        yield from notes.on_advice(details.advice, self.plan.scheme, judgement)
        yield from notes.on_precision_in_use(details.outlook, self.plan.scheme, judgement)
        yield from notes.on_real_use(details.outlook, self.plan)
        yield from notes.on_baseline(details.baseline, self.plan)


def _hardest_class(scheme: Scheme, counts: Counts) -> Group:
    areas = {group: counts.figure("roc_auc", group).value for group in scheme.classes}
    return min(areas, key=lambda group: math.inf if (area := areas[group]) is None else area)
