"""What every section is given, and the cells that several of them use."""

from dataclasses import dataclass, replace
from functools import cached_property

from nncreport.base.words import Words
from nncreport.judge.assessment import Assessment
from nncreport.judge.notes import shorten_slices
from nncreport.judge.worst_case import WorstCase
from nncreport.render.blocks import Cell
from nncreport.render.phrases import Phrases
from nncreport.tasks.classification.counting.counts import Counts, Figure
from nncreport.tasks.classification.plan import Group, Scheme

TERSE_NAME_WIDTH = 32
MANY_OUTCOMES = 10


@dataclass(frozen=True)
class View:
    """`engine` is set when the page is made for a PDF."""

    assessment: Assessment
    words: Words
    phrases: Phrases
    engine: str | None = None

    @property
    def scheme(self) -> Scheme:
        return self.assessment.plan.scheme

    @property
    def counts(self) -> Counts:
        return self.assessment.evidence.whole

    @cached_property
    def worst_case(self) -> WorstCase:
        return WorstCase(self.assessment.judgement)

    @cached_property
    def short_slices(self) -> dict[str, str]:
        """A short name for every value that names a slice or a selection, no two of them alike."""
        selected = (value for check in self.assessment.plan.checks for _, value in check.where)
        return shorten_slices([*(part.value for part in self.assessment.evidence.parts if part.value), *selected])

    @cached_property
    def brief(self) -> "View":
        """With long slice names cut down."""
        return replace(self, phrases=replace(self.phrases, short_slices=self.short_slices))

    @cached_property
    def terse(self) -> "View":
        """With long class names cut down as well."""
        words = replace(self.words, name_width=TERSE_NAME_WIDTH)
        return replace(self, words=words, phrases=replace(self.brief.phrases, words=words))

    def room(self, *rows: int) -> int:
        """The rows of a list, from three sizes: a baseline and many criteria each take a page of the eight."""
        return rows[bool(self.assessment.baseline) + (len(self.assessment.judgement.outcomes) > MANY_OUTCOMES)]

    def head(self, prefix: str, *keys: str, **values: object) -> list[Cell]:
        return [Cell(self.words(f"{prefix}.{key}", **values) if key else "") for key in keys]

    def metric_head(self, name: str) -> Cell:
        return Cell(self.words(f"metrics.{name}.short"), self.words(f"metrics.{name}.term"))

    def name_cell(self, group: Group) -> Cell:
        return Cell(
            self.words.bare(group.name), style="strong", beside=self.words(f"sides.{group.side}") if group.side else ""
        )

    def rate_cell(self, figure: Figure, *, why_not: str = "no_items", ranged: bool = False) -> Cell:
        """An undefined rate is a dash with its reason."""
        if figure.value is None:
            return Cell("–", beside=self.words(f"undefined.{why_not}"))
        under = self.phrases.range(figure) if ranged else ""
        return Cell(self.words.percent(figure.value), under, "strong", self.phrases.counts(figure))

    def group_cells(self, group: Group, *, ranged: bool = False) -> list[Cell]:
        return [
            self.name_cell(group),
            self.rate_cell(self.counts.figure("recall", group), ranged=ranged),
            self.rate_cell(self.counts.figure("precision", group), why_not="never_called", ranged=ranged),
            Cell(self.words.percent(self.counts.figure("f_measure", group).value)),
        ]

    def mistake_heads(self, group: Group) -> list[Cell]:
        """The headings for a group's items that were let through, and for the others that were assigned to it."""
        name, other = group.name, self.scheme.rest(group).name
        texts = self.words("finding.as", name=name, other=other), self.words("finding.as", name=other, other=name)
        if self.scheme.catch is None:
            return [Cell(text) for text in texts]
        return [
            Cell(self.words(f"metrics.{metric}.term"), text)
            for metric, text in zip(("misses", "false_alarms"), texts, strict=True)
        ]
