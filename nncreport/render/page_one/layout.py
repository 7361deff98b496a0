"""Page one: all that a signer needs, cut down in steps until it is sure to fit one sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.judge.notes import PAGE_ONE, is_doubt
from nncreport.judge.verdict import GRAVITY, worst
from nncreport.render import in_full
from nncreport.render.blocks import Cell, Table, image
from nncreport.render.charts import AMBER, BLUE, FULL, GREY, HALF, RED, icon_array
from nncreport.render.criteria import Line, criteria_table
from nncreport.render.page_one.next_step import NextStep
from nncreport.render.page_one.sheet import Panel, Pointer, Remark, Sheet
from nncreport.render.page_one.signer import Signer
from nncreport.render.view import View
from nncreport.tasks.classification.plan import Group

MOST_LINES = 16
MOST_CLASSES = 10
MOST_NOTES = 5
MOST_DOUBTS = 4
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
    """How much of each part is shown. With no `marks` the panels have only their words, and no `classes` no table."""

    criteria: int
    notes: int
    doubts: int = MOST_DOUBTS
    full_names: bool = True
    classes: int = MOST_CLASSES
    marks: int = 500
    panels: bool = True
    details: int = 400


@dataclass(frozen=True)
class _Content:
    """All that page one would show if it had the room: a line for each criterion, the doubts, and the other notes."""

    lines: Sequence[Line]
    doubts: Sequence[Message]
    notes: Sequence[Message]


def build(view: View, section_numbers: Mapping[str, int]) -> Sheet:
    content = _content(view)
    for room in _ever_tighter(content):
        sheet = _Builder(view.brief if room.full_names else view.terse, section_numbers, content, room).sheet()
        if sheet.fits:
            break
    return sheet


def _content(view: View) -> _Content:
    """Doubts stand in the verdict box unless that already tells the reader not to trust the model."""
    assessment = view.assessment
    # After a fail, what another threshold would do is the next step.
    told = {"threshold_needs_items"} if assessment.verdict != "fail" else set(_TOLD_IN) - {"real_use", "weakest_slice"}
    notes = [note for note in assessment.notes if note.code in PAGE_ONE and note.code not in told]
    doubts = list(filter(is_doubt, notes)) if assessment.verdict in {"pass", "not_judged"} else []
    lines = [Line(worst(outcomes), outcomes) for outcomes in assessment.judgement.by_criterion]
    return _Content(lines, doubts, [note for note in notes if note not in doubts])


def _ever_tighter(content: _Content) -> Iterator[_Room]:
    essential = sum(note.code in _ESSENTIAL for note in content.notes)
    not_met = sum(line.outcome.status != "pass" for line in content.lines)
    room = _Room(min(len(content.lines), MOST_LINES), min(len(content.notes), max(essential, MOST_NOTES)))
    yield room
    yield (room := replace(room, full_names=False))
    yield (room := replace(room, classes=5))
    yield (room := replace(room, marks=100, classes=3))
    yield (room := replace(room, marks=0))
    while room.notes > max(essential, 3):
        yield (room := replace(room, notes=room.notes - 1))
    yield (room := replace(room, classes=0, details=in_full.DETAILS))
    while room.criteria > max(not_met, 3):
        yield (room := replace(room, criteria=room.criteria - 1))
    while room.notes > max(essential, 1):
        yield (room := replace(room, notes=room.notes - 1))
    yield (room := replace(room, panels=False))
    while room.criteria > 1 or room.notes > 1:
        if room.criteria > max(room.notes - 1, 1):
            yield (room := replace(room, criteria=room.criteria - 1))
        else:
            yield (room := replace(room, notes=room.notes - 1))
    yield (room := replace(room, notes=0))
    while room.doubts > 1:
        yield (room := replace(room, doubts=room.doubts - 1))
    yield replace(room, criteria=0)


@dataclass(frozen=True)
class _Builder:
    view: View
    section_numbers: Mapping[str, int]
    content: _Content
    room: _Room

    def sheet(self) -> Sheet:
        view, words, look = self.view, self.view.words, self.view.assessment.presentation
        signer, lines, every = Signer(view, self.section_numbers), self._lines(), self.content.lines
        met = sum(line.outcome.status == "pass" for line in every)
        sheet = Sheet(
            title=shorten(look.title or words("page.untitled", job=view.assessment.provenance.job), in_full.TITLE),
            logo=image(look.logo, words("page.logo")) if look.logo else None,
            facts=list(filter(None, (self._details(), *self._facts(), self._sides()))),
            shortened=None,
            box=signer.box(self.content.doubts, self.room.doubts),
            next_step=NextStep(signer).after(self.content.doubts),
            baseline=signer.baseline(),
            criteria_title=words("page.criteria", met=met, n=len(every)),
            criteria=criteria_table(view, lines) if lines else None,
            criteria_rest=self._criteria_left_out(lines),
            shows_every_outcome=len(lines) == len(view.assessment.judgement.outcomes),
            panels_title=words("page.two_kinds" if view.scheme.pair else "page.mistakes"),
            panels=self._panels() if self.room.panels else [],
            groups_title=self._groups_title(),
            groups=self._groups() if self.room.classes else None,
            notes=[self._note(note, signer) for note in self.content.notes[: self.room.notes]],
            notes_rest=self._notes_left_out(),
            sign_off=signer.sign_off(has_doubts=bool(self.content.doubts)),
        )
        return replace(sheet, shortened=self._pointer("page.shortened", "record")) if sheet.has_cuts else sheet

    def _pointer(self, key: str, section: str, **values: object) -> Pointer:
        return Pointer(self.view.words(key, section=self.section_numbers[section], **values), section)

    def _details(self) -> str:
        pairs = self.view.assessment.presentation.details
        details = " · ".join(self.view.words("page.detail", key=key, value=value) for key, value in pairs)
        return details if len(details) <= self.room.details else f"{details[: self.room.details]}…"

    def _facts(self) -> list[str]:
        words, phrases, assessment = self.view.words, self.view.phrases, self.view.assessment
        provenance, facts, rule = assessment.provenance, assessment.provenance.facts, assessment.rule
        model, config = provenance.file("model"), provenance.file("config")
        tested = [
            words("page.job", job=shorten(provenance.job, 60)),
            facts.evaluated and words("page.evaluated", date=words.date(facts.evaluated)),
            words("page.items_of", n=self.view.counts.rows, dataset=shorten(facts.dataset, 40))
            if facts.dataset
            else words("page.items", n=self.view.counts.rows),
        ]
        plain = phrases.plain_rule(rule)
        applied = (
            words("criterion.scoped", what=plain, scope=shorten(rule.comparison, 90)) if rule.comparison else plain
        )
        covered = [
            model and words("page.model", file=shorten(model.name, 40), hash=model.sha256[:12]),
            not assessment.plan.cut and words("page.rule", rule=applied),
            config and words("page.config", file=shorten(config.name, 40)),
        ]
        return [" · ".join(part for part in parts if isinstance(part, str)) for parts in (tested, covered)]

    def _sides(self) -> str:
        """The classes of each side whose name does not spell them out."""
        words = self.view.words
        return " · ".join(
            words("page.side_holds", name=words.bare(side.name), classes=shorten(classes, 80))
            for side, classes in in_full.classes_of_sides(self.view)
            if len(side.name.parts) == 1 or len(side.members) > 3
        )

    def _lines(self) -> Sequence[Line]:
        lines = self.content.lines
        if len(lines) <= self.room.criteria:
            return lines
        return sorted(lines, key=lambda line: GRAVITY[line.outcome.status])[: self.room.criteria]

    def _criteria_left_out(self, lines: Sequence[Line]) -> Pointer | None:
        shown = {line.outcome.check.number for line in lines}
        rest = [line.outcome.status for line in self.content.lines if line.outcome.check.number not in shown]
        if rest:
            key = "page.more_criteria_met" if set(rest) == {"pass"} else "page.more_criteria"
            return self._pointer(key, "detail", n=len(rest), met=rest.count("pass"))
        return self._pointer("page.more_outcomes", "detail") if any(len(line.among) > 1 for line in lines) else None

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

    def _note(self, note: Message, signer: Signer) -> Remark:
        lead, text = self.view.words.note(self._real_use(note) if note.code == "real_use" else note)
        advice = self.view.assessment.advice
        if note.code == "threshold_would_pass" and advice and advice.recommended:
            text = NextStep(signer).offer(advice, advice.recommended)
        return Remark(lead, text, signer.see(_TOLD_IN.get(note.code, "")))

    def _real_use(self, note: Message) -> Message:
        """With the same worst case as the rest of the page."""
        outlook, catch = self.view.assessment.outlook, self.view.scheme.catch
        assert outlook and catch, "real use is projected from the side to catch"
        tally, worst_rate = self.view.counts.tally(catch.members), self.view.worst_case.of_mistakes
        most = {
            "most_misses": outlook.to_catch * worst_rate(tally.missed, tally.actual),
            "most_alarms": (outlook.conditions.volume - outlook.to_catch)
            * worst_rate(tally.wrongly_called, tally.others),
        }
        return Message(note.code, **note.values | {key: max(round(amount), 1) for key, amount in most.items()})

    def _notes_left_out(self) -> Pointer | None:
        rest = len(self.content.notes) - self.room.notes
        return self._pointer("page.more_notes", "record", n=rest) if rest > 0 else None
