"""One model's pictures, measured in a pass over its files and then summarised as often as is wanted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from nncreport.base.arrays import Ints, Matrix
from nncreport.base.errors import InputError
from nncreport.base.messages import Message
from nncreport.judge.check import Rule
from nncreport.judge.pairing import Identities
from nncreport.judge.slices import WHOLE, Part
from nncreport.nnc.linked import LinkedFiles, LinkedRow
from nncreport.nnc.memory import recall
from nncreport.tasks.segmentation.decoding import mask_of, output_of
from nncreport.tasks.segmentation.marking import BRIGHTEST, LEVELS, Marking
from nncreport.tasks.segmentation.measuring import SWEEP_SHAPE, marks_of
from nncreport.tasks.segmentation.plan import MaskPlan
from nncreport.tasks.segmentation.reading import Job, rows_of
from nncreport.tasks.segmentation.summary import MaskSummary
from nncreport.tasks.segmentation.sweep import summary_at
from nncreport.tasks.segmentation.tallies import EVERY, Rows, Tallies, Tally
from nncreport.tasks.segmentation.truth import HALF_BRIGHT, Coding, coding_for, look_like_class_numbers

_MOST_PASSES_KEPT = 16


@dataclass(frozen=True, eq=False)
class _Measured:
    """One picture. `values` counts the pixels of its mask by their value, and `coding` is how they were read."""

    values: Ints
    coding: Coding
    tallies: list[Tally]
    sweep: Matrix | None


@dataclass
class _Survey:
    """What all masks hold together. `faint` ones are not empty, but would be as grey masks."""

    values: Ints = field(default_factory=lambda: np.zeros(LEVELS, dtype=np.int64))
    codings: set[Coding] = field(default_factory=set)
    faint: int = 0

    def add(self, measured: _Measured) -> None:
        if measured.values.any():
            self.values += measured.values
            self.codings.add(measured.coding)
            self.faint += not measured.values[HALF_BRIGHT:].any()

    @property
    def held(self) -> list[int]:
        return np.flatnonzero(self.values).tolist()


@dataclass(frozen=True, eq=False)
class _Pass:
    """What one reading of all the files gave."""

    survey: _Survey
    tallies: dict[Marking, Tallies]
    sweeps: dict[Part, Matrix]


class Model:
    """`parts` are the rows of each slice and selection. With `sweeps`, any cut can be judged without reading again."""

    def __init__(self, job: Job, plan: MaskPlan, truth_value: int | None, *, sweeps: bool) -> None:
        self.job, self.plan = job, plan
        self.parts: Mapping[Part, Rows] = {WHOLE: EVERY}
        self.coding: Coding | None = None
        self._truth_value, self._wants_sweeps = truth_value, sweeps and plan.takes_a_cut
        self._tallies: dict[Marking, Tallies] = {}
        self._sweeps: dict[Part, Matrix] = {}
        self._survey = _Survey()

    @cached_property
    def identities(self) -> Identities:
        return Identities(rows_of(self.job))

    @cached_property
    def judged_parts(self) -> list[Part]:
        """The whole, and the parts that a criterion looks at."""
        scopes = {(check.where, check.per) for check in self.plan.checks}
        return [part for part in self.parts if part == WHOLE or (part.where, part.column) in scopes]

    @property
    def has_sweeps(self) -> bool:
        return bool(self._sweeps)

    @property
    def sweep(self) -> Matrix:
        """Of the whole test."""
        return self._sweeps[WHOLE]

    def measure(self, *markings: Marking) -> None:
        """Reads the files, unless it has these already. The first time, it adds their hash to the job's."""
        files, wanted = self.job.answers.files, [each for each in dict.fromkeys(markings) if each not in self._tallies]
        if files is None or not wanted:
            return
        self._read(files, wanted)
        if self.coding is None:
            self.coding = self._settle_coding()
            self.job = replace(self.job, files=(*self.job.files, files.record))
            if self._survey.codings - {self.coding}:
                self._read(files, wanted)
            self._wants_sweeps = False

    def tallies(self, marking: Marking) -> Tallies:
        """NNC's own counts say nothing of any marking but its own."""
        if counted := self.job.answers.counted:
            nothing = counted.shared[:, :0]
            return counted if marking == Marking() else Tallies((), nothing, nothing)
        self.measure(marking)
        return self._tallies[marking]

    def summary(self, marking: Marking, part: Part = WHOLE) -> MaskSummary:
        if marking not in self._tallies and marking.min_area == 1 and part in self._sweeps:
            return summary_at(self._sweeps[part], marking.level, has_sides=bool(self.plan.scheme.sides))
        return self.tallies(marking).summary(self.plan, self.parts[part])

    def rule(self, marking: Marking | None = None) -> Rule:
        """At the plan's marking, or at another."""
        return self.plan.rule(self.job.answers.column, marking) if self.job.answers.files else Rule("counts")

    def notes(self) -> Iterator[Message]:
        """On how the masks were read."""
        coding, survey = self.coding, self._survey
        if coding is None:
            return
        ignored = [value for value in survey.held if coding.table[value] == coding.classes]
        if unknown := [value for value in ignored if value != BRIGHTEST]:
            yield Message("mask_values_ignored", values=unknown, highest=coding.classes - 1)
        if ignored:
            yield Message("pixels_ignored", n=int(survey.values[ignored].sum()))
        if coding.kind == "grey" and survey.faint:
            yield Message("masks_faint", n=survey.faint)
        elif coding.kind == "grey" and survey.held == [1, BRIGHTEST]:
            yield Message("masks_ones_and_white")

    def _read(self, files: LinkedFiles, markings: Sequence[Marking]) -> None:
        plan, swept = self.plan, tuple(self.judged_parts) if self._wants_sweeps else ()
        asked = files, tuple(markings), swept, plan.targets, plan.pixel_groups, self._truth_value, self.coding
        found = recall("masks", asked, partial(self._pass_over, files, markings, swept), _MOST_PASSES_KEPT)
        self._survey, self._tallies, self._sweeps = (
            found.survey,
            self._tallies | found.tallies,
            self._sweeps | found.sweeps,
        )

    def _pass_over(self, files: LinkedFiles, markings: Sequence[Marking], swept: Sequence[Part]) -> _Pass:
        survey, tallies, parts_of_row = _Survey(), [], self._parts_of_each_row()
        sweeps = {part: np.zeros(SWEEP_SHAPE, dtype=np.int64) for part in swept}
        for row, measured in enumerate(files.each(partial(self._measure_row, markings))):
            survey.add(measured)
            tallies.append(measured.tallies)
            if measured.sweep is not None:
                for part in parts_of_row[row]:
                    sweeps[part] += measured.sweep
        gathered = (Tallies.gather(of_marking, self.plan) for of_marking in zip(*tallies, strict=True))
        return _Pass(survey, dict(zip(markings, gathered, strict=True)), sweeps)

    def _parts_of_each_row(self) -> list[list[Part]]:
        found: list[list[Part]] = [[] for _ in range(self.job.size)]
        numbers = np.arange(self.job.size)
        for part in self.judged_parts:
            for row in numbers[self.parts[part]]:
                found[row].append(part)
        return found

    def _measure_row(self, markings: Sequence[Marking], row: LinkedRow) -> _Measured:
        """Until all masks have been seen, each is read as it would be on its own, which is nearly always right."""
        masks, targets = self.job.answers, self.plan.targets
        mask, output = mask_of(row, masks), output_of(row, masks)
        values = mask.counts
        coding = self.coding or coding_for(np.flatnonzero(values).tolist(), masks.channels, self._truth_value)
        truth = mask.read_as(coding, targets)
        tallies = [Tally.of(truth.compare(marks_of(output, each, targets)), self.plan) for each in markings]
        return _Measured(values, coding, tallies, truth.sweep(output) if self._wants_sweeps else None)

    def _settle_coding(self) -> Coding:
        masks, held = self.job.answers, self._survey.held
        coding, file = coding_for(held, masks.channels, self._truth_value), masks.layout.table.file.entry.shown
        if coding.kind == "grey" and look_like_class_numbers(held):
            raise InputError.at(file, "truth_value_needed", values=[0, *held])
        if coding.kind == "value" and held and coding.value not in held:
            raise InputError.at(file, "truth_value_absent", value=coding.value, values=[0, *held])
        if coding.kind == "numbers" and held and held[0] >= coding.classes:
            raise InputError.at(file, "no_class_numbers", values=[0, *held], highest=coding.classes - 1)
        return coding
