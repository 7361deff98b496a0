"""Between what a blank shows and what the config holds. Its kind is text, path, prose, lines, pairs or a number."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from nncreport.base.numerals import in_full
from nncreport.base.text import fold

# A `share` is a percentage that a config may also give as 0.98. Only a `count` may have commas in it.
PERCENTS = ("percent", "share")
NUMBERS = (*PERCENTS, "decimal", "count")
_KEYBOARD = str.maketrans("。、ー−", ".,--")


def written(kind: str, typed: str) -> Any:
    """None for an empty blank."""
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    if not lines:
        return None
    if kind in NUMBERS:
        number = fold(typed).translate(_KEYBOARD)
        return number.rstrip("% ") + "%" if kind in PERCENTS else number
    if kind == "pairs":
        return _pairs(lines)
    # Explorer's "Copy as path" puts quotes around it.
    return {"lines": lines, "prose": typed.rstrip(), "path": typed.strip().strip('"')}.get(kind, typed.strip())


def shown(kind: str, value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{name}: {text or ''}" for name, text in value.items())
    if isinstance(value, list):
        return "\n".join(map(str, value))
    text = str(value or "")
    if kind in PERCENTS and fold(text).endswith("%"):
        return fold(text).rstrip("% ")
    with suppress(ValueError):
        if kind == "share" and re.fullmatch(r"[01]?\.?\d*", fold(text)) and Fraction(fold(text)) <= 1:
            return in_full(Fraction(fold(text)) * 100)
    return text


def has_doubtful_comma(kind: str, text: str) -> bool:
    """1,500 is one and a half to some, and a limit of fifteen hundred would pass anything."""
    return kind in {*PERCENTS, "decimal"} and "," in text


def _pairs(lines: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for line in lines:
        name, text = (part.strip() for part in [*re.split("[:：]", line, maxsplit=1), ""][:2])
        pairs[name] = f"{pairs[name]}, {text}" if name in pairs else text
    return pairs
