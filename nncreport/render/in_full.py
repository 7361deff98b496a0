"""The whole of every text of the user's that an earlier page may have shortened."""

from collections.abc import Iterator

from nncreport.base.messages import Name
from nncreport.judge.notes import LONGEST_COLUMN
from nncreport.judge.verdict import badness
from nncreport.render.blocks import Block, Table, aside, cells, heading
from nncreport.render.view import View
from nncreport.tasks.classification.plan import Group

# The most characters that page one is sure to show of each.
TITLE = 90
DETAILS = 150
SIGNER = 40
MOST_NAMES = 25


def blocks(view: View) -> list[Block]:
    classes, slices = list(_classes(view)), list(_slices(view))
    rows = [*_presentation(view), *classes[:MOST_NAMES], *slices[:MOST_NAMES]]
    if not rows:
        return []
    table = Table([], [cells(*row) for row in rows], (26, 74), "dense", text_columns=2)
    rest = [aside(view.words("record.more_names"))] if max(len(classes), len(slices)) > MOST_NAMES else []
    return [heading(view.words("record.in_full")), table, *rest]


def classes_of_sides(view: View) -> Iterator[tuple[Group, str]]:
    """Each side that is shown by something other than the names of all its classes, with those names."""
    for side in view.scheme.pair or ():
        names = [view.scheme.names[member] for member in side.members]
        if view.words.bare(side.name) != view.words("format.slash").join(names) and (
            len(names) > 1 or side.name.parts != tuple(names)
        ):
            yield side, view.words("format.comma").join(names)


def _presentation(view: View) -> Iterator[tuple[str, str]]:
    look, words = view.assessment.presentation, view.words
    if look.title and len(look.title) > TITLE:
        yield words("record.title"), look.title
    details = " · ".join(words("page.detail", key=key, value=value) for key, value in look.details)
    if len(details) > DETAILS:
        yield words("record.details"), details
    yield from ((words("record.signer"), name) for name in look.sign_off or () if len(name) > SIGNER)
    yield from ((words.bare(side.name), classes) for side, classes in classes_of_sides(view))


def _classes(view: View) -> Iterator[tuple[str, str]]:
    """The sides' own names, then the classes from the weakest."""
    scheme = view.scheme
    of_sides = (side.name.parts[0] for side in scheme.sides)
    for name in dict.fromkeys([*of_sides, *(scheme.names[index] for index in view.counts.weakest())]):
        if (shown := view.terse.words.bare(Name((name,)))) != name:
            yield shown, name


def _slices(view: View) -> Iterator[tuple[str, str]]:
    """Columns, then the slices of the criteria from the worst, then the other slices from the worst."""
    plan, evidence = view.assessment.plan, view.assessment.evidence
    selections = [pair for check in plan.checks for pair in check.where]
    for column in dict.fromkeys([*plan.slices, *(column for column, _ in selections)]):
        if len(column.lstrip("#")) > LONGEST_COLUMN:
            yield view.words("record.column"), column
    judged = (outcome.part.value for outcome in sorted(view.assessment.judgement.outcomes, key=badness))
    others = (value for column in plan.slices for value in evidence.slices(column, plan.scheme.catch))
    for value in dict.fromkeys([*(value for _, value in selections), *judged, *others]):
        if value and view.short_slices[value] != value:
            yield view.short_slices[value], value
