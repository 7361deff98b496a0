"""A workbook as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction
from typing import Literal

from nncreport.base.words import Words

Style = Literal["plain", "strong", "title", "heading", "aside", "head", "shaded", "pass", "fail", "inconclusive"]


@dataclass(frozen=True, slots=True)
class Number:
    """`shown` is the figure as the page has it, such as "97.96%" or "at least 98%". The cell's format repeats it."""

    value: float
    shown: str

    @classmethod
    def of(cls, value: Fraction | float | None, shown: str) -> "Number | str":
        return shown if value is None else cls(float(value), shown)


Value = str | int | float | Number | date | None


@dataclass(frozen=True, slots=True)
class Styled:
    value: Value
    style: Style
    large: bool = False


Entry = Value | Styled


@dataclass(frozen=True)
class Line:
    """Text across the whole sheet. An empty one leaves a gap."""

    text: str = ""
    style: Style = "plain"
    large: bool = False


@dataclass(frozen=True)
class Fact:
    """A label in the first column, and its value across the others."""

    label: str
    value: Entry


@dataclass(frozen=True)
class Grid:
    """A ruled table."""

    head: Sequence[str]
    rows: Sequence[Sequence[Entry]]


Part = Line | Fact | Grid


@dataclass(frozen=True)
class Sheet:
    """Columns fit their tables unless `widths` are given, in half-width characters.

    A sheet's only table has its headings on every printed page. One that is too wide to read when fitted to a page
    is printed across several, each with the first `key_columns`.
    """

    name: str
    parts: Sequence[Part]
    widths: Sequence[float] = ()
    key_columns: int = 1
    repeats_headings: bool = True


@dataclass(frozen=True)
class Book:
    """`header` and `footer` are on every printed page. `identifier` goes in the file's properties."""

    title: str
    sheets: Sequence[Sheet]
    words: Words
    created: datetime
    header: str = ""
    footer: str = ""
    identifier: str = ""


def percent(words: Words, value: Fraction | float | None) -> Number | str:
    return Number.of(value, words.percent(value))


def decimal(words: Words, value: Fraction | float | None) -> Number | str:
    return Number.of(value, words.decimal(value))


def value_of(entry: Entry) -> Value:
    return entry.value if isinstance(entry, Styled) else entry
