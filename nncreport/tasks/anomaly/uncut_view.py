"""The report on scores that have no threshold yet. No item has an answer, so there is no mistake to count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nncreport.judge.verdict import Outcome
from nncreport.render.blocks import Block, Cell, Section, aside, heading
from nncreport.render.page_one.front import Front, Room
from nncreport.render.page_one.next_step import step
from nncreport.render.page_one.sheet import Remark
from nncreport.render.view import Fetch, RecordParts
from nncreport.render.workbook.model import Entry, Grid, Line, Number, Sheet, decimal
from nncreport.tasks.anomaly.details import Spread
from nncreport.tasks.anomaly.view import AnomalyView
from nncreport.tasks.classification.pages import baseline, engineers, mistakes, sheets, what_if
from nncreport.tasks.classification.pages.front import sides_fact
from nncreport.tasks.classification.pages.rule import rows_as_items

_RANKED = ("roc_auc", "average_precision")


class UncutView(AnomalyView):
    def front(self, room: Room) -> Front:
        words, is_told = self.words, self.assessment.verdict in {"pass", "not_judged"}
        against = self._against_baseline()
        knows_misses = self.phrases.knows_misses(self.counts)
        return Front(
            fact=" · ".join(filter(None, (self.score_fact(), sides_fact(self), rows_as_items(self)))),
            worst_case="" if is_told else self.phrases.summary(self.counts),
            caveat=words("anomaly.but_no_threshold" if knows_misses else "anomaly.but_misses_unknown"),
            baseline=Remark(text=against, pointer=self.see("baseline")) if against else None,
            after_fail=step(words, "improve", words("next.no_threshold"), self.see("what_if")),
            panels_title="",
            panels=[],
            groups_title=words("anomaly.spreads"),
            groups=self.spreads() if room.classes else None,
            notes={},
        )

    def sections(self) -> list[Section]:
        words, view = self.words, self.terse
        blocks: list[Block] = [heading(words("anomaly.spreads")), self.spreads(), aside(self.about_score(None))]
        against = baseline.build(view)
        later = (what_if.build(view), view._hardest(), against and view._with_areas(against), engineers.build(view))
        finding = words.sentences(self.phrases.summary(self.counts), words("anomaly.no_matrix"))
        return [Section("detail", finding, blocks), *filter(None, later)]

    def sheets(self, fetch: Fetch | None) -> list[Sheet]:
        return [self._scores_sheet(), *sheets.of_items(self, fetch)]

    def record_parts(self) -> RecordParts:
        return replace(super().record_parts(), glossary=self.glossary_of(_RANKED))

    def context(self, outcome: Outcome) -> str:
        return ""

    def terminal_lines(self) -> tuple[str, list[str]]:
        return self._against_baseline(), [rows_as_items(self), self.words("anomaly.no_matrix"), *self._advice_lines()]

    def _advice_lines(self) -> Iterator[str]:
        if note := next((note for note in self.assessment.notes if note.code == "threshold_offered"), None):
            yield self.words.note(note)[1]
            yield from (self.details.threshold_line or "").splitlines()

    def _against_baseline(self) -> str:
        released = self.details.baseline
        return self.words.sentences(*self.phrases.changes(released, self.counts)) if released else ""

    def _hardest(self) -> Section | None:
        words, found = self.words, self.details.mistakes
        if found is None:
            return None
        about = self.about_exhibits() if any(each.exhibits for each in found.shown) else ""
        blocks: list[Block] = [*([aside(about)] if about else []), mistakes.items(self, found.shown)]
        return Section("hardest", words("mistakes.hardest_key"), blocks)

    def _scores_sheet(self) -> Sheet:
        words, table = self.words, self.spreads()
        rows: list[list[Entry]] = [
            [words.bare(side.name), self.counts.tally(side.members).actual, *_numbers(spread, row[2:])]
            for side, spread, row in zip(self.phrases.sides, self.details.spreads, table.rows, strict=True)
        ]
        catch = self.phrases.sides[0]
        figures: list[list[Entry]] = [
            [words(f"metrics.{name}.term"), decimal(words, self.counts.figure(name, catch).value)] for name in _RANKED
        ]
        said = words.sentences(self.about_score(None), words("anomaly.no_matrix"), self._against_baseline())
        grids = Grid([cell.text for cell in table.head], rows), Line(), Grid(["", words("detail.head.value")], figures)
        return Sheet(
            words("workbook.overall"), [Line(words("anomaly.spreads"), "heading"), Line(said, "aside"), *grids]
        )


def _numbers(spread: Spread | None, shown: Sequence[Cell]) -> list[Entry]:
    if spread is None:
        return [None] * len(shown)
    return [Number(score, cell.text) for score, cell in zip(vars(spread).values(), shown, strict=True)]
