"""What the company adds to a report: the document's identity and its waivers. Neither changes a verdict."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from nncreport.base.messages import Message

Standing = Literal["active", "expired", "not_needed"]


@dataclass(frozen=True)
class Document:
    number: str | None = None
    revision: str | None = None
    company: str | None = None
    department: str | None = None


@dataclass(frozen=True)
class Waiver:
    """A request to release although the criteria with these `numbers` are not met. `criterion` is as it was written."""

    criterion: str
    numbers: tuple[int, ...]
    reason: str
    conditions: tuple[str, ...]
    until: date | None
    standing: Standing


def standing_of(numbers: Iterable[int], until: date | None, unmet: Collection[int], today: date) -> Standing:
    """A waiver still holds on its last day."""
    if not any(number in unmet for number in numbers):
        return "not_needed"
    return "expired" if until and until < today else "active"


def waived_numbers(waivers: Iterable[Waiver]) -> set[int]:
    return {number for waiver in waivers if waiver.standing == "active" for number in waiver.numbers}


def on_waivers(waivers: Collection[Waiver]) -> Iterator[Message]:
    if expired := [waiver for waiver in waivers if waiver.standing == "expired"]:
        yield Message("waiver_expired", n=len(expired), waivers=list(map(_with_its_end, expired)))
    if unneeded := [waiver for waiver in waivers if waiver.standing == "not_needed"]:
        yield Message("waiver_not_needed", n=len(unneeded), waivers=list(map(_named, unneeded)))


def _named(waiver: Waiver) -> Message:
    if waiver.criterion.isdecimal():
        return Message("waivers.by_number", number=waiver.criterion)
    return Message("waivers.by_name", criterion=waiver.criterion)


def _with_its_end(waiver: Waiver) -> Message:
    return Message("waivers.ended", waiver=_named(waiver), until=str(waiver.until))
