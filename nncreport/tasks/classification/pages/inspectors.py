"""The inspectors and the model on the same items."""

from nncreport.judge.change import Change
from nncreport.render.blocks import Block, Cell, Section, Table, aside, cells, heading
from nncreport.render.page_one.sheet import Remark
from nncreport.tasks.classification.counting.counts import kappa
from nncreport.tasks.classification.line.inspectors import Inspection
from nncreport.tasks.classification.pages import streams
from nncreport.tasks.classification.pages.cells import ClassParts, p_value


def remarks(view: ClassParts) -> list[Remark]:
    """For page one, where there are inspectors."""
    inspection = view.details.inspection
    if inspection is None or inspection.change is None:
        return []
    return [Remark(_finding(view, inspection), _counts(view, inspection), view.see("inspectors"))]


def build(view: ClassParts) -> Section | None:
    words, inspection = view.words, view.details.inspection
    if inspection is None or inspection.change is None:
        return None
    blocks: list[Block] = [_figures(view, inspection), aside(words("inspectors.kappa_key"))]
    blocks += [heading(words("baseline.changes")), _changes(view, inspection), aside(words("inspectors.chance_key"))]
    return Section("inspectors", words.sentences(_finding(view, inspection), _counts(view, inspection)), blocks)


def _finding(view: ClassParts, inspection: Inspection) -> str:
    """It claims only a difference that is more than chance."""
    if view.scheme.catch and view.scheme.pair and inspection.sides:
        misses, alarms = (_clear(inspection.sides[side.side or ""]) for side in view.scheme.pair)
        key = "unclear" if misses == alarms == "unclear" else f"{misses}_{alarms}"
    else:
        key = _clear(inspection.change)
    return view.words(f"inspectors.finding.{key}")


def _clear(change: Change | None) -> str:
    return change.direction if change and change.direction in {"better", "worse"} else "unclear"


def _counts(view: ClassParts, inspection: Inspection) -> str:
    words, catch = view.words, view.scheme.catch
    theirs, ours = (counts.tally(catch.members if catch else None) for counts in (inspection.counts, view.counts))
    values = {"theirs": theirs.missed, "ours": ours.missed, "total": ours.actual}
    if catch is None:
        return words("inspectors.mistakes", **values)
    alarms = {"their_alarms": theirs.wrongly_called, "our_alarms": ours.wrongly_called}
    return words("inspectors.misses", name=catch.name, **values, **alarms)


def _figures(view: ClassParts, inspection: Inspection) -> Table:
    words, catch, both = view.words, view.scheme.catch, (inspection.counts, view.counts)
    metrics = [("miss_rate", catch), ("false_alarm_rate", catch)] if catch else []
    rows = [
        [view.metric_head(name), *(view.rate_cell(counts.figure(name, group)) for counts in both)]
        for name, group in (*metrics, ("accuracy", None))
    ]
    agreement = Cell(words("inspectors.agreement"), words("inspectors.kappa"))
    rows.append([agreement, *(Cell(words.decimal(kappa(counts)), style="strong") for counts in both)])
    head = view.head("inspectors.head", "", "theirs", "ours")
    if view.counts.reviewed is None:
        return Table(head, rows, (40, 30, 30), "whole")
    line = streams.outcomes(view, view.counts)
    together = [view.rate_cell(line["escapes"]), view.rate_cell(line["thrown_out"]), *cells("–", "–")]
    rows = [[*row, cell] for row, cell in zip(rows, together, strict=True)]
    return Table([*head, *view.head("inspectors.head", "together")], rows, (28, 24, 24, 24), "whole")


def _changes(view: ClassParts, inspection: Inspection) -> Table:
    words, by_side = view.words, inspection.sides or {}
    named = [(view.name_cell(side), by_side[side.side or ""]) for side in view.scheme.pair or () if by_side]
    rows = [
        [
            name,
            *cells(words.show(change.fixed), words.show(change.broken)),
            Cell(words(f"inspectors.reading.{change.direction}"), beside=p_value(change)),
        ]
        for name, change in (*named, (Cell(words("baseline.all_items"), style="strong"), inspection.change))
        if change
    ]
    head = [*view.head("inspectors.head", "", "only_ours", "only_theirs"), *view.head("baseline.head", "chance")]
    return Table(head, rows, (26, 19, 21, 34), "whole")
