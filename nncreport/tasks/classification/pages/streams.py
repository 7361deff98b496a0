"""The three streams of a line with a grey zone, and what goes wrong in each."""

from dataclasses import replace
from fractions import Fraction

from nncreport.judge.metric import Figure
from nncreport.render.blocks import Block, Cell, Table, aside, cells, heading
from nncreport.render.charts import AMBER, BLUE, GREY, INK, PALE, RED, Chart, icon_array, shares_bar
from nncreport.render.page_one.front import MOST_MARKS
from nncreport.render.page_one.sheet import Panel
from nncreport.render.sizes import FULL_WIDTH, STREAMS_HEIGHT, THIRD_WIDTH
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.line.streams import streams_of
from nncreport.tasks.classification.pages.cells import ClassParts

_COLOURS = {"passed": PALE, "reviewed": BLUE, "flagged": INK}
_COLUMNS = 25
_MOST_MARKS = 200


def who_decides(view: ClassParts) -> str:
    return view.words("zone.real_answers" if view.details.inspection else "zone.always_right")


def outcomes(view: ClassParts, counts: Counts) -> dict[str, Figure]:
    """What the whole line gives, with the person's mistakes."""
    catch, other = streams_of(counts, view.scheme)
    counted = {
        "escapes": (catch.passed + catch.misjudged, catch.total),
        "thrown_out": (other.flagged + other.misjudged, other.total),
        "reviews": (catch.reviewed + other.reviewed, counts.rows),
    }
    return {name: Figure(Fraction(n, total) if total else None, n, total) for name, (n, total) in counted.items()}


def rate_cells(view: ClassParts, counts: Counts) -> list[Cell]:
    return [view.rate_cell(figure, ranged=True) for figure in outcomes(view, counts).values()]


def bar(view: ClassParts) -> Chart:
    alt = view.words.show(list(_stream_names(view).values()))
    return shares_bar(list(_sizes(view).values()), list(_COLOURS.values()), alt, FULL_WIDTH, STREAMS_HEIGHT)


def panels(view: ClassParts, marks: int) -> list[Panel]:
    """In the order of the scores: what escapes, what a person looks at, and what is thrown out."""
    assert view.scheme.pair, "a grey zone has two sides"
    words, (to_catch, others) = view.words, view.scheme.pair
    (catch, other), found, names = (
        streams_of(view.counts, view.scheme),
        outcomes(view, view.counts),
        _stream_names(view),
    )

    def panel(stream: str, outcome: str, colour: str, rest: str, caption: str) -> Panel:
        count, total = found[outcome].count or 0, found[outcome].total or 0
        lead = words(f"streams.lead.{outcome}", n=count)
        bare = Panel(lead, rest, caption, colour if count else GREY, THIRD_WIDTH, None, names[stream], _COLOURS[stream])
        return _with_marks(view, bare, count, total, marks)

    bad, good = (
        words("streams.of", n=catch.total, name=to_catch.name),
        words("streams.of", n=other.total, name=others.name),
    )
    passed = words("streams.person_passed", n=catch.misjudged) if catch.misjudged else ""
    rejected = words("streams.person_rejected", n=other.misjudged) if other.misjudged else ""
    share = words("streams.of_all", share=found["reviews"].value)
    return [
        panel("passed", "escapes", RED, bad, passed),
        panel("reviewed", "reviews", BLUE, share, words("streams.truly", n=catch.reviewed, name=to_catch.name)),
        panel("flagged", "thrown_out", AMBER, good, rejected),
    ]


def blocks(view: ClassParts) -> list[Block]:
    """For the results in detail: where the items of each side went."""
    if view.counts.reviewed is None or view.scheme.pair is None:
        return []
    rows = [
        [view.name_cell(side), *cells(*map(view.words.show, (own.passed, own.reviewed, own.misjudged, own.flagged)))]
        for side, own in zip(view.scheme.pair, streams_of(view.counts, view.scheme), strict=True)
    ]
    head = view.head("streams.head", "", "passed", "reviews", "misjudged", "flagged")
    key = view.words.sentences(who_decides(view), view.words("zone.other_figures"))
    return [heading(view.words("streams.title")), Table(head, rows, (28, 18, 18, 18, 18), "whole"), aside(key)]


def in_a_line(view: ClassParts) -> str:
    """For a terminal."""
    if view.counts.reviewed is None:
        return ""
    counts = {name: view.phrases.counts(figure) for name, figure in outcomes(view, view.counts).items()}
    return view.words.sentences(view.words("streams.summary", **counts), who_decides(view))


def _sizes(view: ClassParts) -> dict[str, int]:
    catch, other = streams_of(view.counts, view.scheme)
    return {
        "passed": catch.passed + other.passed,
        "reviewed": catch.reviewed + other.reviewed,
        "flagged": catch.flagged + other.flagged,
    }


def _stream_names(view: ClassParts) -> dict[str, str]:
    return {name: view.words(f"streams.name.{name}", n=size) for name, size in _sizes(view).items()}


def _with_marks(view: ClassParts, panel: Panel, count: int, total: int, marks: int) -> Panel:
    if not (marks and total):
        return panel
    most = _MOST_MARKS if marks >= MOST_MARKS else marks
    icons = icon_array(count, total, panel.colour, width=panel.width, columns=_COLUMNS, most=most)
    scale = view.words("panel.scale", n=icons.scale)
    return replace(panel, caption=view.words.sentences(panel.caption, scale), icons=icons)
