"""Page one: all that a signer needs, cut down in steps until it is sure to fit one sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from nncreport.messages import Message
from nncreport.notes import PAGE_ONE
from nncreport.plan import Group
from nncreport.render.blocks import Cell, Table, image
from nncreport.render.charts import AMBER, BLUE, FULL, GREY, HALF, RED, icon_array
from nncreport.render.sections.criteria import Line, criteria_table
from nncreport.render.sections.sheet import Panel, Sheet
from nncreport.render.sections.view import View
from nncreport.text import shorten
from nncreport.verdict import GRAVITY, worst

MOST_LINES = 16
MOST_CLASSES = 10
_USUAL_BOXES = ("prepared", "checked", "approved")
# The notes that say what the signature covers. They outlast criteria that are met.
_ESSENTIAL = PAGE_ONE[: PAGE_ONE.index("threshold_optimistic") + 1]
_TOLD_IN = {
    "threshold_would_pass": "what_if",
    "threshold_needs_model": "what_if",
    "threshold_needs_items": "what_if",
    "real_use": "what_if",
    "weakest_slice": "mistakes",
}


@dataclass(frozen=True)
class _Room:
    """How much of each part is shown. With no `marks` the panels have only their words, and below that they go."""

    criteria: int
    notes: int
    expanded: bool = True
    full_names: bool = True
    classes: int = MOST_CLASSES
    marks: int = 500
    details: int = 400


def build(view: View, section_numbers: Mapping[str, int]) -> Sheet:
    for room in _ever_tighter(view):
        sheet = _Builder(view if room.full_names else view.terse, section_numbers, room).sheet()
        if sheet.fits:
            break
    return sheet


def _ever_tighter(view: View) -> Iterator[_Room]:
    judgement = view.assessment.judgement
    notes = [note.code for note in view.assessment.notes if note.code in PAGE_ONE]
    essential = sum(code in _ESSENTIAL for code in notes)
    not_met = min(sum(worst(outcomes).status != "pass" for outcomes in judgement.by_criterion), MOST_LINES)
    room = _Room(MOST_LINES, len(notes), expanded=len(judgement.outcomes) <= 6)
    yield room
    yield (room := replace(room, expanded=False))
    yield (room := replace(room, full_names=False))
    yield (room := replace(room, classes=5))
    yield (room := replace(room, marks=100, classes=3))
    while room.notes > max(essential, 3):
        yield (room := replace(room, notes=room.notes - 1))
    room = replace(room, criteria=min(len(judgement.by_criterion), MOST_LINES))
    while room.criteria > max(not_met, 4):
        yield (room := replace(room, criteria=room.criteria - 1))
    yield (room := replace(room, marks=0, details=150))
    while room.criteria > max(not_met, 1):
        yield (room := replace(room, criteria=room.criteria - 1))
    while room.notes > max(essential, 1):
        yield (room := replace(room, notes=room.notes - 1))
    yield (room := replace(room, marks=-1))
    while room.criteria > 1 or room.notes > 1:
        fewer_criteria = room.criteria > max(room.notes - 1, 1)
        yield (room := replace(room, criteria=room.criteria - fewer_criteria, notes=room.notes - (not fewer_criteria)))
    yield replace(room, details=0)


@dataclass(frozen=True)
class _Builder:
    view: View
    section_numbers: Mapping[str, int]
    room: _Room

    def sheet(self) -> Sheet:
        view, words, assessment = self.view, self.view.words, self.view.assessment
        look, judgement, lines = assessment.presentation, assessment.judgement, self._lines()
        criteria = [worst(outcomes) for outcomes in judgement.by_criterion]
        return Sheet(
            title=shorten(look.title or words("page.untitled", job=assessment.provenance.job), 90),
            logo=image(look.logo, words("page.logo")) if look.logo else None,
            facts=list(filter(None, self._facts())),
            verdict=assessment.verdict,
            headline=view.phrases.headline(assessment.verdict),
            condition=view.phrases.condition(assessment.plan, assessment.rule, assessment.verdict),
            reason=view.phrases.reason(judgement, view.counts),
            baseline=view.phrases.against(assessment.baseline, view.counts) if assessment.baseline else "",
            criteria_title=words("page.criteria", met=sum(each.status == "pass" for each in criteria), n=len(criteria)),
            criteria=criteria_table(view, lines) if lines else None,
            criteria_rest=self._criteria_left_out(lines),
            shows_every_outcome=len(lines) == len(judgement.outcomes),
            groups_title=self._groups_title(),
            groups=self._groups(),
            panels_title=words("page.two_kinds" if view.scheme.pair else "page.mistakes"),
            panels=self._panels() if self.room.marks >= 0 else [],
            notes=self._notes(),
            notes_rest=self._notes_left_out(),
            boxes=[self._box(name) for name in (_USUAL_BOXES if look.sign_off is None else look.sign_off)],
        )

    def _facts(self) -> list[str]:
        words, assessment = self.view.words, self.view.assessment
        provenance, facts = assessment.provenance, assessment.provenance.facts
        model, config = provenance.file("model"), provenance.file("config")
        tested = [
            words("page.job", job=shorten(provenance.job, 60)),
            facts.evaluated and words("page.evaluated", date=words.date(facts.evaluated)),
            words("page.items_of", n=self.view.counts.rows, dataset=shorten(facts.dataset, 40))
            if facts.dataset
            else words("page.items", n=self.view.counts.rows),
        ]
        covered = [
            model and words("page.model", file=shorten(model.name, 40), hash=model.sha256[:12]),
            not assessment.plan.cut and words("page.rule", rule=self.view.phrases.rule(assessment.rule)),
            config and words("page.config", file=shorten(config.name, 40)),
        ]
        details = " · ".join(
            words("page.detail", key=key, value=value) for key, value in assessment.presentation.details
        )
        cut = (
            details
            if len(details) <= self.room.details
            else details[: self.room.details] + "…" * bool(self.room.details)
        )
        return [cut, *(" · ".join(part for part in parts if isinstance(part, str)) for parts in (tested, covered))]

    def _lines(self) -> list[Line]:
        judgement = self.view.assessment.judgement
        if self.room.expanded:
            return [Line(outcome) for outcome in judgement.outcomes]
        lines = [Line(worst(outcomes), outcomes) for outcomes in judgement.by_criterion]
        kept = sorted(lines, key=lambda line: GRAVITY[line.outcome.status])[: self.room.criteria]
        return kept if len(kept) < len(lines) else lines

    def _criteria_left_out(self, lines: Sequence[Line]) -> str:
        shown = {line.outcome.check.number for line in lines}
        judgement, section = self.view.assessment.judgement, self.section_numbers["detail"]
        rest = [worst(outcomes).status for outcomes in judgement.by_criterion if outcomes[0].check.number not in shown]
        if not rest:
            return ""
        key = "page.more_criteria_met" if set(rest) == {"pass"} else "page.more_criteria"
        return self.view.words(key, n=len(rest), met=rest.count("pass"), section=section)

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
            return [self._panel(lead, rest, words.sentences(*confusions), tally.missed, tally.actual, RED, FULL)]
        looks = (("misses", RED), ("false_alarms", AMBER)) if scheme.catch else (("neutral", BLUE),) * 2
        panels = []
        for group, (key, colour) in zip(scheme.pair, looks, strict=True):
            tally, names = counts.tally(group.members), {"name": group.name, "other": scheme.rest(group).name}
            lead, rest = words(f"panel.{key}", n=tally.missed), words("panel.of", n=tally.actual, **names)
            panels.append(
                self._panel(lead, rest, words("panel.caption", **names), tally.missed, tally.actual, colour, HALF)
            )
        return panels

    def _panel(self, lead: str, rest: str, caption: str, wrong: int, total: int, colour: str, width: float) -> Panel:
        scheme, counts, words = self.view.scheme, self.view.counts, self.view.words
        colour = colour if wrong else GREY
        if not (self.room.marks and total):
            return Panel(lead, rest, caption, colour, width, None)
        largest = max(counts.tally(group.members).actual for group in scheme.pair) if scheme.pair else total / 2
        columns = 50 if self.room.marks < 500 or largest > 320 else 40 if largest > 125 else 25
        wide = round(width / HALF)
        icons = icon_array(wrong, total, colour, width=width, columns=columns * wide, most=self.room.marks * wide)
        scale = words("panel.scale", n=icons.scale)
        return Panel(lead, rest, words.sentences(caption, scale), colour, width, icons)

    def _page_one_notes(self) -> list[Message]:
        return [note for note in self.view.assessment.notes if note.code in PAGE_ONE]

    def _notes(self) -> list[tuple[str, str]]:
        words, found = self.view.words, []
        for note in self._page_one_notes()[: self.room.notes]:
            lead, text = words.note(note)
            section = self.section_numbers.get(_TOLD_IN.get(note.code, ""))
            found.append((lead, words.sentences(text, words("page.see", section=section) if section else "")))
        return found

    def _notes_left_out(self) -> str:
        rest = len(self._page_one_notes()) - self.room.notes
        return self.view.words("page.more_notes", n=rest, section=self.section_numbers["record"]) if rest > 0 else ""

    def _box(self, name: str) -> str:
        return self.view.words(f"page.boxes.{name.lower()}") if name.lower() in _USUAL_BOXES else shorten(name, 40)
