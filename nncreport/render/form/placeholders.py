"""Finding the placeholders in a text, and working out their values in Jinja2's sandbox."""

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, Self

from jinja2 import StrictUndefined, TemplateError, Undefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from nncreport.base.json_data import Json
from nncreport.base.text import printable
from nncreport.base.words import Words
from nncreport.render.form.names import PlaceholderError, check_names
from nncreport.render.form.rounding import Rounding

DASH = "–"
LONGEST_PLACEHOLDER = 500
Value = str | int | float | date

_PLACEHOLDER = re.compile(r"[{｛]{2}([^{}｛｝]*)[}｝]{2}")
_BROKEN = re.compile(r"[{｛]\s*[{｛%％]|[}｝]\s*[}｝]|[{｛]\s*[a-z_]+\.[a-z_.]+\s*[}｝]")
_QUOTED_OR_CHARACTER = re.compile(r"""("[^"]*"|'[^']*')|.""", re.DOTALL)
_STRAIGHT_QUOTES = str.maketrans("“”‘’＂＇", "\"\"''\"'")
_FILTERS = ("abs", "default", "join", "length", "lower", "upper")


class _Null(Undefined):
    """A null of the result. Whatever is worked out from it is null too."""

    def __str__(self) -> str:
        return DASH

    def __abs__(self) -> Self:
        return self


class _Sandbox(SandboxedEnvironment):
    """Reaches the result's fields and nothing of Python's, and does arithmetic on numbers only."""

    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, _Null) or obj == []:
            return _Null()
        try:
            return _or_null(obj[argument])
        except (LookupError, TypeError):
            raise PlaceholderError("form_unknown_name", name=str(argument)) from None

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, _Null) or isinstance(right, _Null):
            return _Null()
        try:
            return super().call_binop(context, operator, float(left), float(right))
        except ZeroDivisionError:
            return _Null()


def _or_null(value: object) -> object:
    return _Null() if value is None else value


@dataclass(frozen=True)
class Placeholder:
    """`start` and `end` are its place in the text. `names` are the top names that it uses."""

    start: int
    end: int
    source: str
    names: frozenset[str]


def has_placeholder(text: str) -> bool:
    """Closed or not."""
    return "{{" in unicodedata.normalize("NFKC", text)


class Evaluator:
    def __init__(self, values: Json, words: Words, rounding: Rounding) -> None:
        self.values: Json = {name: _or_null(value) for name, value in values.items()}
        self.words, self.rounding = words, rounding
        self._compiled: dict[str, tuple[frozenset[str], Callable[..., object]]] = {}
        self._sandbox = _Sandbox(undefined=StrictUndefined, optimized=False)
        self._sandbox.globals.clear()
        self._sandbox.filters = {name: self._sandbox.filters[name] for name in _FILTERS}
        self._sandbox.filters["percent"] = lambda value: value if isinstance(value, _Null) else words.percent(value)
        self._sandbox.filters["round"] = self._rounded
        self._sandbox.tests = {"none": lambda value: isinstance(value, _Null)}

    def find(self, text: str) -> list[Placeholder]:
        if _BROKEN.search(_PLACEHOLDER.sub("_", text)):
            raise PlaceholderError("form_unclosed")
        found = []
        for match in _PLACEHOLDER.finditer(text):
            source = _half_width(match[1]).strip()
            if source not in self._compiled:
                self._compiled[source] = self._compile(source)
            found.append(Placeholder(*match.span(), source, self._compiled[source][0]))
        return found

    def value(self, placeholder: Placeholder, entry: Json) -> Value:
        """`entry` holds the criterion or the waiver of a repeated row."""
        known = self.values | {name: _or_null(value) for name, value in entry.items()}
        if missing := placeholder.names - known.keys():
            raise PlaceholderError("form_unknown_name", name=min(missing))
        try:
            return self._for_a_cell(self._compiled[placeholder.source][1](known))
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            raise PlaceholderError("form_expression") from error

    def _rounded(self, value: float | _Null, places: int = 0) -> float | _Null:
        """A half goes up, as in Excel."""
        if isinstance(value, _Null):
            return value
        step = Decimal(1).scaleb(-self.rounding.places(value, places))
        return float(Decimal(as_text(value)).quantize(step, ROUND_HALF_UP))

    def _compile(self, source: str) -> tuple[frozenset[str], Callable[..., object]]:
        if len(source) > LONGEST_PLACEHOLDER:
            raise PlaceholderError("form_expression")
        try:
            tree = self._sandbox.parse("{{ " + source + " }}")
            expression = self._sandbox.compile_expression(source, undefined_to_none=False)
        except (TemplateError, RecursionError, SyntaxError) as error:
            raise PlaceholderError("form_expression") from error
        if tree.find(nodes.Call) or any(each.name not in self._sandbox.filters for each in tree.find_all(nodes.Filter)):
            raise PlaceholderError("form_expression")
        check_names(tree)
        return frozenset(name.name for name in tree.find_all(nodes.Name)), expression

    def _for_a_cell(self, value: object) -> Value:
        match value:
            case None | _Null() | []:
                return DASH
            case str():
                return "\n".join(map(printable, value.rstrip().splitlines()))
            case int() | float():
                return value if math.isfinite(value) else DASH
            case date():
                return value
            case list():
                return self.words("format.comma").join(as_text(self._for_a_cell(each)) for each in value)
            case dict():
                raise PlaceholderError("form_not_one_value", fields=list(value))
        raise PlaceholderError("form_expression")


def as_text(value: Value) -> str:
    """A number has the 15 digits that Excel keeps."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _half_width(source: str) -> str:
    """What a Japanese keyboard typed in full width, except between quotes."""
    return _QUOTED_OR_CHARACTER.sub(
        lambda found: found[1] or unicodedata.normalize("NFKC", found[0]), source.translate(_STRAIGHT_QUOTES)
    )
