"""A waiver stays with its criterion while the criteria are renamed, removed and so renumbered."""

from collections.abc import Iterator
from contextlib import contextmanager

from nncreport.apps.ui.screens.criteria.draft import Draft
from nncreport.base.text import fold

# A row of the criteria, and one of its limits or else all of them.
_Cited = tuple[int, str | None]


def numbers(draft: Draft) -> dict[tuple[int, str], int]:
    """The report's number for each limit of each row."""
    limits = [
        (index, kind)
        for index in draft.rows("criteria")
        for kind in [kind for kind in ("min", "max", "max_drop") if draft.text("criteria", index, kind) is not None]
        or ["min"]
    ]
    return {limit: number for number, limit in enumerate(limits, 1)}


@contextmanager
def keeping_waivers(draft: Draft) -> Iterator[None]:
    """A waiver whose criterion is gone is left blank, for the user to point at another or to remove."""
    before = {index: _cited(draft, index) for index in draft.rows("waivers")}
    criteria = repr(draft.get("criteria"))
    yield
    if repr(draft.get("criteria")) == criteria:
        return
    for index, cited in before.items():
        if cited and index in draft.rows("waivers") and _cited(draft, index) != cited:
            draft.put(("waivers", index, "criterion"), _word_for(draft, cited))


def _cited(draft: Draft, waiver: int) -> _Cited | None:
    word = fold(draft.text("waivers", waiver, "criterion") or "")
    named = [(index, None) for index in draft.rows("criteria") if word and word == fold(_name(draft, index))]
    found: list[_Cited] = [*named, *(limit for limit, number in numbers(draft).items() if str(number) == word)]
    return found[0] if len({index for index, _ in found}) == 1 else None


def _word_for(draft: Draft, cited: _Cited) -> str:
    index, kind = cited
    names = [fold(_name(draft, each)) for each in draft.rows("criteria")]
    name = _name(draft, index)
    if kind is None and name and names.count(fold(name)) == 1 and not name.isdecimal():
        return name
    return next(
        (str(number) for (row, own), number in numbers(draft).items() if row == index and kind in {None, own}), ""
    )


def _name(draft: Draft, index: int) -> str:
    return draft.text("criteria", index, "name") or ""
