"""The criteria in the words of page one, with their figures as numbers."""

from collections.abc import Sequence

from nncreport.base.numerals import exact_percent
from nncreport.judge.verdict import Outcome, badness, worst
from nncreport.render import criteria
from nncreport.render.blocks import Cell
from nncreport.render.phrases import Phrases
from nncreport.render.view import View
from nncreport.render.workbook.model import Entry, Grid, Line, Number, Sheet, Styled, percent

_HEADINGS = ("number", "what", "required", "confidence", "result", "basis", "worst_case", "status", "remarks")
_WIDTHS = (6, 34, 18, 12, 10, 16, 10, 14, 30)


def result(phrases: Phrases, outcome: Outcome) -> Number | str:
    return Number.of(outcome.figure.value, phrases.result(outcome))


def brief_grid(view: View) -> Grid:
    """A row for each criterion, with the worst of its classes or slices."""
    lines = [criteria.Line(worst(outcomes), outcomes) for outcomes in view.assessment.judgement.by_criterion]
    rows: list[list[Entry]] = [
        [
            _lines(what.text, what.under),
            _lines(required.text, required.under),
            Styled(result(view.phrases, outcome), "strong"),
            _lines(found.beside, found.under),
            Styled(status.text, outcome.status),
        ]
        for outcome, (what, required, found, _, status) in _worded(view, lines)
    ]
    return Grid(_headings(view, "what", "required", "result", "basis", "status"), rows)


def criteria_sheet(view: View, title: str, verdict: Line) -> Sheet:
    """A row for every class and slice. The verdict is repeated, lest a column of ticks hide its caveat."""
    groups = view.assessment.judgement.by_criterion
    lines = [criteria.Line(outcome) for outcomes in groups for outcome in sorted(outcomes, key=badness)]
    rows = [_row(view, outcome, cells) for outcome, cells in _worded(view, lines)]
    parts = (Line(title, "heading"), verdict, Line(view.words("workbook.criteria_key"), "aside"))
    return Sheet(view.words("workbook.criteria"), [*parts, Grid(_headings(view, *_HEADINGS), rows)], _WIDTHS)


def _row(view: View, outcome: Outcome, cells: Sequence[Cell]) -> list[Entry]:
    (what, required, found, _, status), check = cells, outcome.check
    bound = view.worst_case.of(outcome)
    is_bounded = check.kind != "max_drop" and found.under
    return [
        check.number,
        what.text,
        required.text if check.kind == "max_drop" else Number.of(check.limit, required.text),
        Number.of(check.confidence, exact_percent(check.confidence)) if check.confidence else None,
        Styled(result(view.phrases, outcome), "strong"),
        view.phrases.basis(outcome),
        percent(view.words, outcome.bound if bound is None else bound) if is_bounded else None,
        Styled(status.text, outcome.status),
        what.under,
    ]


def _worded(view: View, lines: Sequence[criteria.Line]) -> list[tuple[Outcome, Sequence[Cell]]]:
    return list(zip((line.outcome for line in lines), criteria.criteria_table(view, lines).rows, strict=True))


def _headings(view: View, *keys: str) -> list[str]:
    shared = {"what", "required", "result"}
    return [view.words(f"criterion.head.{key}" if key in shared else f"workbook.head.{key}") for key in keys]


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
