"""Keeps a form from rounding a figure onto or across its limit, where it would contradict its status."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from fractions import Fraction
from typing import Any

from nncreport.base import numerals
from nncreport.judge.verdict import Outcome

_LITERAL_OR_DIGITS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|(?P<whole>[0#?][0#?,]*)(?:\.(?P<places>[0#?]*))?')
_MOST_GENERAL_PLACES = 9


class Rounding:
    """A figure is known by its value, so any name for it counts, as do its percentage, complement and negative."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self._limits: dict[str, set[tuple[Fraction, Fraction]]] = {}
        for figure, limit in {pair for outcome in outcomes for pair in _compared(outcome)}:
            for start, scale in ((0, 1), (0, -1), (0, 100), (1, -1), (100, -100)):
                shown = start + scale * figure
                self._limits.setdefault(_key(shown), set()).add((shown, start + scale * limit))

    def places(self, value: float, wanted: int) -> int:
        """The fewest decimal places from `wanted` up that are faithful to the value."""
        pairs = self._limits.get(_key(value))
        return numerals.faithful_places(min(pairs)[0], wanted, [limit for _, limit in pairs]) if pairs else wanted

    def widen(self, cell: Any, width: float) -> bool:
        """Adds decimal places to the cell's format if it needs them. General shows as many as fit in `width`."""
        if cell.number_format in {"General", "@"}:
            room = max(min(int(width) - len(f"{cell.value:.0f}.") - 1, _MOST_GENERAL_PLACES), 0)
            places = self.places(cell.value, room)
            widened = f"0.{'0' * places}" if places > room else cell.number_format
        else:
            widened = self._widened(cell.number_format, cell.value)
        if widened == cell.number_format:
            return False
        alignment = copy(cell.alignment)
        alignment.shrink_to_fit, alignment.wrap_text = True, False
        cell.number_format, cell.alignment = widened, alignment
        return True

    def _widened(self, number_format: str, value: float) -> str:
        signs = _LITERAL_OR_DIGITS.sub("", number_format).upper()
        if "E" in signs or "/" in signs:
            return number_format
        shift = 2 if "%" in signs else 0

        def with_more_places(found: re.Match[str]) -> str:
            if not found["whole"]:
                return found[0]
            given = len(found["places"] or "")
            needed = self.places(value, given + shift) - shift
            return f"{found['whole']}.{'0' * needed}" if needed > given else found[0]

        return _LITERAL_OR_DIGITS.sub(with_more_places, number_format)


def _compared(outcome: Outcome) -> Iterator[tuple[Fraction, Fraction]]:
    """Each figure with what a reader compares it to. A limit is paired with itself, so that it is shown in full."""
    value, limit = outcome.figure.value, outcome.limit
    yield outcome.check.limit, outcome.check.limit
    if value is None or limit is None:
        return
    yield value, limit
    if outcome.bound is not None:
        yield Fraction(outcome.bound), limit
    if outcome.before is not None:
        yield outcome.before, value + outcome.before - limit


def _key(value: Fraction | float) -> str:
    """Without the last digits, which a placeholder's arithmetic disturbs."""
    return f"{float(value):.11g}"
