"""The key `field`: the conditions of real use."""

from dataclasses import dataclass
from fractions import Fraction

from nncreport.config import values
from nncreport.config.keys import Kind, key, record
from nncreport.config.kinds import AMOUNT, COUNT, PERCENTAGE, TEXT
from nncreport.config.nodes import Node


def _read_volume(node: Node) -> int:
    return int(values.count(node)) or node.refuse("out_of_range", value="0", low="1", high="1,000,000,000")


@dataclass(frozen=True)
class Costs:
    miss: Fraction = key(AMOUNT, "What one miss costs.", required=True)
    false_alarm: Fraction = key(AMOUNT, "What one false alarm costs.", required=True)
    review: Fraction = key(AMOUNT, "What it costs to have a person look at one item.", Fraction(0))


@dataclass(frozen=True)
class Conditions:
    share: Fraction = key(PERCENTAGE, "The share of items that are on the must_catch side.", required=True)
    volume: int = key(Kind(_read_volume, int, COUNT.schema), "The number of items to reckon with.", 10_000, always=True)
    costs: Costs | None = key(record(Costs), "What each kind of mistake costs.")
    currency: str = key(TEXT, "The unit of the costs.", "")
