"""The whole of every text of the user's that an earlier page may have shortened."""

from collections.abc import Iterator, Sequence

from nncreport.judge.notes import LONGEST_COLUMN
from nncreport.judge.verdict import badness
from nncreport.render.blocks import Block, Table, aside, cells, heading
from nncreport.render.page_one.paperwork import issuer
from nncreport.render.view import RecordParts, View

# The most characters that page one is sure to show of each.
TITLE = 90
DETAILS = 150
ISSUER = 60
SIGNER = 40
WHY = 120
MOST_NAMES = 25


def blocks(view: View, own: RecordParts) -> list[Block]:
    classes, slices = own.names, list(_slices(view, own.slices))
    rows = [*_presentation(view), *_reasons(view), *own.sides, *classes[:MOST_NAMES], *slices[:MOST_NAMES]]
    if not rows:
        return []
    table = Table([], [cells(*row) for row in rows], (26, 74), "dense", text_columns=2)
    rest = [aside(view.words("record.more_names"))] if max(len(classes), len(slices)) > MOST_NAMES else []
    return [heading(view.words("record.in_full")), table, *rest]


def _presentation(view: View) -> Iterator[tuple[str, str]]:
    look, words = view.assessment.presentation, view.words
    if look.title and len(look.title) > TITLE:
        yield words("record.title"), look.title
    if len(issuer(look.document)) > ISSUER:
        yield words("record.issuer"), issuer(look.document)
    details = " · ".join(words("page.detail", key=key, value=value) for key, value in look.details)
    if len(details) > DETAILS:
        yield words("record.details"), details
    yield from ((words("record.signer"), name) for name in look.sign_off or () if len(name) > SIGNER)


def _reasons(view: View) -> Iterator[tuple[str, str]]:
    whys = {check.number: check.why for check in view.assessment.plan.checks if check.why and len(check.why) > WHY}
    yield from ((view.words("record.why", number=number), why) for number, why in whys.items())


def _slices(view: View, worst_first: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Columns, then the slices of the criteria from the worst, then the other slices from the worst."""
    plan = view.assessment.plan
    selections = [pair for check in plan.checks for pair in check.where]
    for column in dict.fromkeys([*plan.slices, *(column for column, _ in selections)]):
        if len(column.lstrip("#")) > LONGEST_COLUMN:
            yield view.words("record.column"), column
    judged = (outcome.part.value for outcome in sorted(view.assessment.judgement.outcomes, key=badness))
    for value in dict.fromkeys([*(value for _, value in selections), *judged, *worst_first]):
        if value and view.short_slices[value] != value:
            yield view.short_slices[value], value
