"""A classifier's parts of page one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.judge.check import Group
from nncreport.judge.verdict import Outcome, deciding
from nncreport.render.blocks import Cell, Table
from nncreport.render.charts import AMBER, BLUE, GREY, RED, icon_array
from nncreport.render.page_one.front import Front, Room
from nncreport.render.page_one.sheet import Panel, Remark
from nncreport.render.sizes import FULL_WIDTH, HALF_WIDTH
from nncreport.tasks.classification.metrics import metric_of
from nncreport.tasks.classification.notes import precision_in_use
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.pages.names import classes_of_sides
from nncreport.tasks.classification.pages.remedy import Remedy


@dataclass(frozen=True)
class FrontBuilder:
    view: ClassParts
    room: Room

    def build(self) -> Front:
        view = self.view
        return Front(
            fact=self._sides(),
            worst_case=self._worst_case(),
            caveat=self._caveat(),
            baseline=self._baseline(),
            after_fail=Remedy(view).after_fail(view.details.advice),
            panels_title=view.words("page.two_kinds" if view.scheme.pair else "page.mistakes"),
            panels=self._panels() if self.room.panels else [],
            groups_title=self._groups_title(),
            groups=self._groups() if self.room.classes else None,
            notes=dict(self._notes()),
        )

    def _caveat(self) -> str:
        view, catch = self.view, self.view.scheme.catch
        if catch is None or all(note.code != "catch_unguarded" for note in view.assessment.notes):
            return ""
        tally = view.counts.tally(catch.members)
        return view.words("page.but_misses", n=tally.missed, total=tally.actual) if tally.missed else ""

    def _notes(self) -> Iterator[tuple[str, tuple[str, str]]]:
        words, advice = self.view.words, self.view.details.advice
        for note in self.view.assessment.notes:
            if note.code == "real_use":
                yield note.code, words.note(self._real_use(note))
            elif note.code == "threshold_would_pass" and advice and advice.recommended:
                yield note.code, (words.note(note)[0], Remedy(self.view).offer(advice, advice.recommended))

    def _baseline(self) -> Remark | None:
        view, baseline = self.view, self.view.details.baseline
        if baseline is None:
            return None
        lead, *rest = view.phrases.changes(baseline, view.counts, cut_known=view.assessment.plan.baseline_cut_known)
        rule = view.words("baseline.rule", rule=view.phrases.plain_rule(baseline.rule))
        return Remark(text=view.words.sentences(lead, *rest, rule), pointer=view.see("baseline"))

    def _worst_case(self) -> str:
        """How bad the main rate could be, after its counts unless the verdict's reason has given those."""
        view, group = self.view, self._main_group()
        tally = view.counts.tally(group.members if group else None)
        counted = (
            ""
            if self._reason_counts(group)
            else view.words("page.overall", finding=view.phrases.errors(view.counts, group))
        )
        if not tally.actual:
            return counted
        key = "misses" if view.scheme.catch else "group" if group else "all"
        rate = view.worst_case.of_mistakes(tally.missed, tally.actual)
        return view.words.sentences(
            counted, view.words(f"page.worst.{key}", rate=rate, name=group.name if group else "")
        )

    def _main_group(self) -> Group | None:
        """The side to catch, or of two groups the one that could be worse; None stands for all items."""
        scheme = self.view.scheme
        if scheme.catch or scheme.pair is None:
            return scheme.catch
        tallies = {group: self.view.counts.tally(group.members) for group in scheme.pair}
        worst_rate = self.view.worst_case.of_mistakes
        rates = {group: worst_rate(tally.missed, tally.actual) for group, tally in tallies.items() if tally.actual}
        return max(rates, key=rates.__getitem__)

    def _reason_counts(self, group: Group | None) -> bool:
        """Whether the verdict's reason gives the mistakes of this group in the whole test."""
        view = self.view
        if view.assessment.verdict in {"pass", "not_judged"}:
            return True
        first = deciding(view.assessment.judgement)[0]
        return not view.phrases.scope(first) and view.phrases.errors(view.counts, group) in view.phrases.explain(first)

    def _sides(self) -> str:
        """The classes of each side whose name does not spell them out."""
        words = self.view.words
        return " · ".join(
            words("page.side_holds", name=words.bare(side.name), classes=shorten(classes, 80))
            for side, classes in classes_of_sides(self.view)
            if len(side.name.parts) == 1 or len(side.members) > 3
        )

    def _shown_groups(self) -> Sequence[Group]:
        scheme = self.view.scheme
        if scheme.sides and scheme.pair:
            return scheme.pair
        if len(scheme.classes) <= self.room.classes:
            return scheme.classes
        return [scheme.classes[index] for index in self.view.counts.weakest()[: self.room.classes]]

    def _groups_title(self) -> str:
        scheme, shown = self.view.scheme, len(self._shown_groups())
        key = "both_sides" if scheme.sides else "each_class" if shown == len(scheme.classes) else "weakest"
        return self.view.words(f"page.{key}", n=shown, total=len(scheme.classes))

    def _groups(self) -> Table:
        view = self.view
        head = [Cell(""), *view.head("page.head", "recall", "precision", "f_measure")]
        return Table(head, [view.group_cells(group) for group in self._shown_groups()], (30, 25, 28, 17), "groups")

    def _panels(self) -> list[Panel]:
        scheme, counts, words = self.view.scheme, self.view.counts, self.view.words
        if scheme.pair is None:
            tally = counts.tally(None)
            confusions = [self.view.phrases.confusion(each) for each in counts.confusions(2)]
            lead, rest = (
                words("panel.all", n=tally.missed),
                words("panel.of_all", n=tally.actual, accuracy=counts.figure("accuracy").value),
            )
            return [self._panel(lead, rest, words.sentences(*confusions), tally.missed, tally.actual, RED, FULL_WIDTH)]
        looks = (("misses", RED), ("false_alarms", AMBER)) if scheme.catch else (("neutral", BLUE),) * 2
        panels = []
        for group, (key, colour) in zip(scheme.pair, looks, strict=True):
            tally, names = counts.tally(group.members), {"name": group.name, "other": scheme.rest(group).name}
            lead, rest = words(f"panel.{key}", n=tally.missed), words("panel.of", n=tally.actual, **names)
            panels.append(
                self._panel(lead, rest, words("panel.caption", **names), tally.missed, tally.actual, colour, HALF_WIDTH)
            )
        return panels

    def _panel(self, lead: str, rest: str, caption: str, wrong: int, total: int, colour: str, width: float) -> Panel:
        scheme, counts, words = self.view.scheme, self.view.counts, self.view.words
        colour = colour if wrong else GREY
        if not (self.room.marks and total):
            return Panel(lead, rest, caption, colour, width, None)
        largest = max(counts.tally(group.members).actual for group in scheme.pair) if scheme.pair else total / 2
        columns = 50 if self.room.marks < 500 or largest > 320 else 40 if largest > 125 else 25
        wide = round(width / HALF_WIDTH)
        icons = icon_array(wrong, total, colour, width=width, columns=columns * wide, most=self.room.marks * wide)
        scale = words("panel.scale", n=icons.scale)
        return Panel(lead, rest, words.sentences(caption, scale), colour, width, icons)

    def _real_use(self, note: Message) -> Message:
        """With the same worst case as the rest of the page."""
        outlook, catch = self.view.details.outlook, self.view.scheme.catch
        assert outlook and catch, "real use is projected from the side to catch"
        tally, worst_rate = self.view.counts.tally(catch.members), self.view.worst_case.of_mistakes
        most = {
            "most_misses": outlook.to_catch * worst_rate(tally.missed, tally.actual),
            "most_alarms": (outlook.conditions.volume - outlook.to_catch)
            * worst_rate(tally.wrongly_called, tally.others),
        }
        return Message(note.code, **note.values | {key: max(round(amount), 1) for key, amount in most.items()})


def precision_context(view: ClassParts, outcome: Outcome) -> str:
    """Precision moves with the share of the class, which is seldom the same in a test as in use."""
    group, outlook, words = outcome.check.group, view.details.outlook, view.words
    counts = view.assessment.evidence.parts.get(outcome.part)
    if metric_of(outcome.check).among != "called" or group is None or counts is None or not counts.rows:
        return ""
    share = words("criterion.share", share=Fraction(counts.tally(group.members).actual, counts.rows))
    in_use = precision_in_use(outlook, view.scheme, outcome.check)
    if in_use is None or in_use.value is None:
        return share
    # A test with no such mistake does not show that every answer will be right.
    key, value = ("criterion.in_use_low", in_use.low) if in_use.value == 1 else ("criterion.in_use", in_use.value)
    return words(key, value=words.percent(value))
