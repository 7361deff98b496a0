"""The config of a regression."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, TypeVar

from nncreport.config import values
from nncreport.config.keys import Kind, key, record
from nncreport.config.kinds import as_percent, plain_number, short_text
from nncreport.config.model import Config
from nncreport.config.nodes import Node
from nncreport.config.word import Word
from nncreport.judge.metric import Metric
from nncreport.tasks.regression.metrics import METRICS, WITHIN

LONGEST_UNIT = 16
_LARGEST = 10**15
_NUMBER = {"type": ["number", "string"]}
_Value = TypeVar("_Value")
# One entry with no name holds for every target.
PerTarget = tuple[tuple[Word | None, _Value], ...]


@dataclass(frozen=True)
class Tolerance:
    """An amount in the user's unit, or a share of the size of each true value."""

    size: Fraction
    is_share: bool = False

    @property
    def written(self) -> int | float | str:
        return as_percent(self.size) if self.is_share else plain_number(self.size)


def _read_tolerance(node: Node) -> Tolerance:
    size, is_share = values.number(node)
    if not 0 <= size < (1 if is_share else _LARGEST):
        node.refuse("bad_tolerance", value=node.text())
    return Tolerance(size, is_share)


def _read_times(node: Node) -> Fraction:
    times, is_percent = values.number(node)
    if is_percent or not Fraction(1, _LARGEST) <= times <= _LARGEST:
        node.refuse("bad_scale", value=node.text())
    return times


def _read_plus(node: Node) -> Fraction:
    plus, is_percent = values.number(node)
    if is_percent or abs(plus) > _LARGEST:
        node.refuse("expected_number", value=node.text())
    return plus


@dataclass(frozen=True)
class Scale:
    """Turns the file's values into the user's unit."""

    times: Fraction = key(Kind(_read_times, plain_number, _NUMBER), "Multiplies each value.", Fraction(1), always=True)
    plus: Fraction = key(Kind(_read_plus, plain_number, _NUMBER), "Is added after that.", Fraction(0))


def _per_target(kind: Kind[_Value], names_targets: Callable[[Node], bool]) -> Kind[PerTarget[_Value]]:
    def read(node: Node) -> PerTarget[_Value]:
        if not names_targets(node):
            return ((None, kind.read(node)),)
        pairs = node.pairs() or node.refuse("blank_value")
        return tuple((values.word(name), kind.read(value)) for name, value in pairs)

    def write(held: PerTarget[_Value]) -> Any:
        return {word.text: kind.write(value) for word, value in held if word} or kind.write(held[0][1])

    by_name = {"type": "object", "minProperties": 1, "additionalProperties": kind.schema}
    return Kind(read, write, {"anyOf": [kind.schema, by_name]})


_TOLERANCE = _per_target(Kind(_read_tolerance, lambda held: held.written, _NUMBER), lambda node: node.is_mapping)
_UNIT = _per_target(short_text(LONGEST_UNIT), lambda node: node.is_mapping)
_SCALE = _per_target(record(Scale), lambda node: any(value.is_mapping for _, value in node.pairs()))


@dataclass(frozen=True)
class RegressionConfig(Config):
    task: ClassVar[str] = "regression"
    metrics: ClassVar[Mapping[str, Metric]] = METRICS

    unit: PerTarget[str] = key(_UNIT, "The unit of the values, or one for each target.", (), place=30)
    scale: PerTarget[Scale] = key(_SCALE, "Undoes your scaling of truth and output alike.", (), place=40)
    tolerance: PerTarget[Tolerance] = key(
        _TOLERANCE, "The largest error allowed: an amount, a percentage, or one for each target.", (), place=50
    )

    def check(self, written: Mapping[str, Node]) -> None:
        if "tolerance" not in written and any(criterion.metric is WITHIN for criterion in self.criteria):
            written["criteria"].complain("tolerance_needed")
