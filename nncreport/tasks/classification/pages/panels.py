"""Page one's panels: each kind of mistake as a count, with a mark for every item tested."""

from dataclasses import replace

from nncreport.judge.check import Group
from nncreport.render.charts import AMBER, BLUE, GREY, RED, icon_array
from nncreport.render.page_one.front import MOST_MARKS
from nncreport.render.page_one.sheet import Panel
from nncreport.render.sizes import FULL_WIDTH, HALF_WIDTH
from nncreport.tasks.classification.metrics import Tally
from nncreport.tasks.classification.pages.cells import ClassParts

_NAMED_CONFUSIONS = 2
# For the side to catch and then the other, or for two groups that weigh the same: the key of the lead, and a colour.
_CATCH_LOOKS = (("panel.misses", RED), ("panel.false_alarms", AMBER))
_NEUTRAL_LOOKS = (("panel.neutral", BLUE), ("panel.neutral", BLUE))


def panels(view: ClassParts, marks: int) -> list[Panel]:
    """One for each of two groups, or else one for all items. Half the page's width holds at most `marks` marks."""
    pair = view.scheme.pair
    if pair is None:
        tally = view.counts.tally(None)
        return [_with_marks(view, _of_all(view, tally), tally, marks)]
    looks = _CATCH_LOOKS if view.scheme.catch else _NEUTRAL_LOOKS
    caption = "panel.caption" if marks else "panel.caption_unmarked"
    return [
        _with_marks(view, _of_group(view, group, key, colour, caption), view.counts.tally(group.members), marks)
        for group, (key, colour) in zip(pair, looks, strict=True)
    ]


def _of_all(view: ClassParts, tally: Tally) -> Panel:
    words, counts = view.words, view.counts
    return Panel(
        lead=words("panel.all", n=tally.missed),
        rest=words("panel.of_all", n=tally.actual, accuracy=counts.figure("accuracy").value),
        caption=words.sentences(*map(view.phrases.confusion, counts.confusions(_NAMED_CONFUSIONS))),
        colour=RED if tally.missed else GREY,
        width=FULL_WIDTH,
        icons=None,
    )


def _of_group(view: ClassParts, group: Group, key: str, colour: str, caption: str) -> Panel:
    words, tally, other = view.words, view.counts.tally(group.members), view.scheme.rest(group)
    return Panel(
        lead=words(key, n=tally.missed),
        rest=words("panel.of", n=tally.actual, name=group.name, other=other.name),
        caption=words(caption, name=group.name, other=other.name),
        colour=colour if tally.missed else GREY,
        width=HALF_WIDTH,
        icons=None,
    )


def _with_marks(view: ClassParts, panel: Panel, tally: Tally, marks: int) -> Panel:
    if not (marks and tally.actual):
        return panel
    halves = round(panel.width / HALF_WIDTH)
    columns = _columns_per_half(view, marks) * halves
    icons = icon_array(
        tally.missed, tally.actual, panel.colour, width=panel.width, columns=columns, most=marks * halves
    )
    scale = view.words("panel.scale", n=icons.scale)
    return replace(panel, caption=view.words.sentences(panel.caption, scale), icons=icons)


def _columns_per_half(view: ClassParts, marks: int) -> int:
    """More columns make smaller marks: for many items, or where room is short."""
    pair, counts = view.scheme.pair, view.counts
    items = max(counts.tally(group.members).actual for group in pair) if pair else counts.rows / 2
    if marks < MOST_MARKS or items > 320:
        return 50
    return 40 if items > 125 else 25
