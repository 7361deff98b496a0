"""The kinds of value that keys hold."""

from fractions import Fraction
from typing import Any, TypeVar

from nncreport.base.json_data import Json
from nncreport.base.numerals import in_full
from nncreport.config import values
from nncreport.config.keys import Kind
from nncreport.config.nodes import Node
from nncreport.config.word import Word

_Value = TypeVar("_Value")
_TEXT: Json = {"type": ["string", "number", "boolean"]}
_PERCENTAGE: Json = {"anyOf": [{"type": "string", "pattern": r"^[0-9.０-９．]+\s*[%％]$"}, {"const": 0}]}
_PROPORTION: Json = {
    "anyOf": [
        _PERCENTAGE,
        {"type": "number", "minimum": 0, "maximum": 1},
        {"type": "string", "pattern": "^[0０][.．][0-9０-９]+$"},
    ]
}
_SPELLED_OUT: Json = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "label": {"type": ["integer", "string"]},
        "class": _TEXT,
        "side": {"enum": ["positive", "negative"]},
    },
    "minProperties": 1,
    "maxProperties": 1,
}


def plain_number(value: Fraction) -> int | float | str:
    """A number where that is exact, and else all its digits as text."""
    if value.denominator == 1:
        return int(value)
    return float(value) if Fraction(str(float(value))) == value else in_full(value)


def as_percent(value: Fraction) -> str:
    return f"{in_full(value * 100)}%"


def choice(*choices: str) -> Kind[str]:
    return Kind(lambda node: node.choice(choices), str, {"enum": list(choices)})


def list_of(kind: Kind[_Value], *, may_be_empty: bool = True) -> Kind[tuple[_Value, ...]]:
    """A lone value is a list of one."""

    def read(node: Node) -> tuple[_Value, ...]:
        if not (may_be_empty or node.items()):
            node.refuse("blank_value")
        return tuple(value for item in node.items() if (value := item.attempt(kind.read)) is not None)

    schema = {"anyOf": [{"type": "array", "items": kind.schema}, kind.schema]}
    return Kind(read, lambda held: list(map(kind.write, held)), schema)


def short_text(longest: int) -> Kind[str]:
    """One line that a page shows whole."""

    def read(node: Node) -> str:
        if len(node.text()) > longest:
            node.refuse("text_too_long", limit=longest)
        return " ".join(node.text().splitlines())

    return Kind(read, str, _TEXT | {"maxLength": longest})


def unfit(code: str, /, **said: object) -> Kind[Any]:
    """For a key that has no meaning where it stands."""
    return Kind(lambda node: node.refuse(code, **said), str, False)


def _write_reference(word: Word) -> str | dict[str, str]:
    return {word.reading: word.text} if word.reading else word.text


TEXT = Kind(Node.text, str, _TEXT)
WORD = Kind(values.word, lambda word: word.text, _TEXT)
REFERENCE = Kind(values.reference, _write_reference, {"anyOf": [_TEXT, _SPELLED_OUT]})
SWITCH = Kind(values.switch, bool, {"enum": [True, False, "yes", "no", "on", "off"]})
NUMBER = Kind(values.logit, plain_number, {"type": ["number", "string"]})
COUNT = Kind(
    values.count, plain_number, {"type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9０-９][0-9０-９,_]*$"}
)
AMOUNT = Kind(
    values.amount, plain_number, {"type": ["number", "string"], "minimum": 0, "pattern": "^[0-9０-９][0-9０-９,_.]*$"}
)
MEASURE = Kind(values.measure, plain_number, AMOUNT.schema)
PROPORTION = Kind(values.proportion, plain_number, _PROPORTION)
PERCENTAGE = Kind(values.percentage, as_percent, _PERCENTAGE)
CONFIDENCE = Kind(values.confidence, as_percent, _PROPORTION)
DATE = Kind(values.day, str, {"type": "string"})
