"""The table of criteria, for page one and in full."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from nncreport.numerals import exact_percent
from nncreport.render.blocks import Cell, Table
from nncreport.render.charts import AMBER, GREEN, RED, Gauge
from nncreport.render.sections.view import View
from nncreport.verdict import Outcome

WIDTHS = (40, 17, 16, 14, 13)
_FLOORS = tuple(Fraction(percent, 100) for percent in (99, 95, 90, 80, 50, 0))
_COLOURS = {"pass": GREEN, "fail": RED, "inconclusive": AMBER}


@dataclass(frozen=True)
class Line:
    """`among` are all the outcomes that this one stands for, as their worst."""

    outcome: Outcome
    among: Sequence[Outcome] = ()


def criteria_table(view: View, lines: Sequence[Line]) -> Table:
    marks = [mark for line in lines for mark in _marks(line.outcome)]
    floor = next((floor for floor in _FLOORS if all(mark > floor for mark in marks)), Fraction(0))
    scale = view.words("count.range", low=exact_percent(floor), high="100%") if marks else ""
    head = [
        *view.head("criterion.head", "what", "required", "result"),
        Cell(scale, style="centre"),
        *view.head("criterion.head", "status"),
    ]
    return Table(head, [_row(view, line, floor) for line in lines], WIDTHS, "criteria", text_columns=2)


def _marks(outcome: Outcome) -> list[Fraction]:
    """The value and the limit, for a figure that a gauge towards 100% can show."""
    metric, marks = outcome.check.metric, [outcome.figure.value, outcome.limit]
    fits = metric.higher_is_better and metric.unit in {"rate", "share"} and None not in marks
    return [max(mark, Fraction(0)) for mark in marks if mark is not None] if fits else []


def _row(view: View, line: Line, floor: Fraction) -> list[Cell]:
    outcome, check, phrases = line.outcome, line.outcome.check, view.phrases
    remarks = (phrases.term(check), _among(view, line), _precision_context(view, outcome), phrases.why_open(outcome))
    places = [float((mark - floor) / (1 - floor)) for mark in _marks(outcome)]
    alt = view.words("criterion.gauge", value=phrases.result(outcome), required=phrases.required(check))
    return [
        Cell(phrases.title(outcome), "\n".join(filter(None, remarks)), "strong"),
        Cell(phrases.required(check), phrases.confidence(check)),
        Cell(
            phrases.result(outcome), "\n".join(filter(None, (phrases.basis(outcome), phrases.bound(outcome)))), "strong"
        ),
        Cell("", style="centre", gauge=Gauge(places[0], places[1], _COLOURS[outcome.status], alt) if places else None),
        Cell(phrases.status(outcome.status), style=f"strong {outcome.status}"),
    ]


def _among(view: View, line: Line) -> str:
    if len(line.among) < 2:
        return ""
    met = sum(outcome.status == "pass" for outcome in line.among)
    return view.words("criterion.worst_of", n=len(line.among), met=met)


def _precision_context(view: View, outcome: Outcome) -> str:
    """Precision moves with the share of the class, which is seldom the same in a test as in use."""
    group, outlook, words = outcome.check.group, view.assessment.outlook, view.words
    counts = view.assessment.evidence.parts.get(outcome.part)
    if outcome.check.metric.name != "precision" or group is None or counts is None or not counts.rows:
        return ""
    share = words("criterion.share", share=Fraction(counts.tally(group.members).actual, counts.rows))
    catch = view.scheme.catch
    if outlook is None or catch is None or outcome.check.per or outcome.check.where:
        return share
    sides = {catch.members: outlook.precision, view.scheme.rest(catch).members: outlook.precision_of_others}
    in_use = sides.get(group.members)
    if in_use is None or in_use.value is None:
        return share
    expected = words("criterion.in_use", value=words.percent(in_use.value), low=words.percent(in_use.low))
    return words.sentences(share, expected)
