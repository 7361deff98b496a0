"""Classifiers side by side."""

from dataclasses import dataclass, replace

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.base.words import Words
from nncreport.render.blocks import Cell, cells
from nncreport.render.contest import Plane
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.line.streams import streams_of
from nncreport.tasks.classification.plan import ClassPlan, Scheme

_FIGURES = ("recall", "precision")
_STREAMS = ("escapes", "thrown_out", "reviews")


@dataclass(frozen=True)
class ClassContest:
    words: Words
    scheme: Scheme
    has_zone: bool = False

    def heads(self) -> list[Cell]:
        words = self.words
        if self.has_zone:
            return [Cell(words(f"streams.head.{name}")) for name in _STREAMS]
        of_sides = [
            Cell(words(f"metrics.{name}.term"), shorten(words.bare(group.name), 18))
            for group in self.scheme.pair or ()
            for name in _FIGURES
        ]
        return [*of_sides, Cell(words("metrics.accuracy.term"))]

    def figures(self, plan: ClassPlan, summary: Counts) -> list[Cell]:
        """A job with no two sides has dashes where the first job has figures."""
        if self.has_zone:
            return self._streams(plan, summary)
        groups = (plan.scheme.pair or (None, None)) if self.scheme.pair else ()
        values = [summary.figure(name, group).value if group else None for group in groups for name in _FIGURES]
        return [Cell(self.words.percent(value), number=value) for value in (*values, summary.figure("accuracy").value)]

    def mistakes(self, job: str, summary: Counts, *, in_all: bool) -> Message:
        scheme, mistakes = self.scheme, summary.tally(None).missed
        if scheme.pair is None or (scheme.catch and in_all):
            return Message("compare.counts.mistakes", job=job, mistakes=mistakes)
        group, other = scheme.pair
        tally = summary.tally(group.members)
        if summary.reviewed:
            line = {"escapes": tally.escaped, "reviews": tally.sent}
            return Message("zone.compared", job=job, misses=tally.missed, alarms=tally.wrongly_called, **line)
        if scheme.catch:
            return Message("compare.counts.catch", job=job, misses=tally.missed, alarms=tally.wrongly_called)
        counts = {"mistakes": mistakes, "missed": tally.missed, "called": tally.wrongly_called}
        return Message("compare.counts.sides", job=job, name=group.name, other=other.name, **counts)

    def plane(self) -> Plane | None:
        if self.scheme.pair is None:
            return None
        words, (group, other) = replace(self.words, name_width=16), self.scheme.pair

        def point(summary: Counts) -> tuple[float, float]:
            tally = summary.tally(group.members)
            return float(tally.wrongly_called), float(tally.missed)

        key = "compare.chart_catch" if self.scheme.catch else "compare.chart_neutral"
        if self.has_zone:
            key = "zone.chart"
        return Plane(
            point, *(words(f"{key}.{part}", name=group.name, other=other.name) for part in ("title", "x", "y"))
        )

    def _streams(self, plan: ClassPlan, summary: Counts) -> list[Cell]:
        if summary.reviewed is None:
            return cells(*("–" for _ in _STREAMS))
        catch, other = streams_of(summary, plan.scheme)
        counts = (catch.passed + catch.misjudged, other.flagged + other.misjudged, catch.reviewed + other.reviewed)
        return [Cell(self.words.show(count), number=count) for count in counts]
