"""The signs in two stored results that they were tested on different items.

A result does not list its items, so the lack of any sign never shows that they are the same.
"""

from collections import Counter
from collections.abc import Iterator

from nncreport.base.json_data import Json
from nncreport.base.messages import Message, Name
from nncreport.judge.notes import first_few


def item_changes(before: Json, after: Json) -> Iterator[Message]:
    datasets = [result["provenance"]["dataset"] for result in (before, after)]
    if all(datasets) and datasets[0] != datasets[1]:
        yield Message("history.items.dataset", before=datasets[0], after=datasets[1])
    if before["rows"] != after["rows"]:
        yield Message("history.items.rows", before=before["rows"], after=after["rows"])
    if supports := list(_supports(before, after)):
        yield Message("history.items.classes", classes=first_few(supports))
    elif columns := _differing_slices(before, after):
        yield Message("history.items.slices", columns=columns)
    if _corrections(before) != _corrections(after):
        yield Message("history.items.corrections", before=len(_corrections(before)), after=len(_corrections(after)))


def _supports(before: Json, after: Json) -> Iterator[Message]:
    old, new = ({each["label"]: each for each in result.get("classes") or ()} for result in (before, after))
    for label in sorted({*old, *new}):
        was, now = (classes[label]["support"] if label in classes else 0 for classes in (old, new))
        if was != now:
            name = Name((str((old | new)[label]["name"]),))
            yield Message("history.items.support", name=name, before=was, after=now)


def _differing_slices(before: Json, after: Json) -> list[str]:
    """Of the columns that both results are sliced by."""
    old, new = _slice_sizes(before), _slice_sizes(after)
    return [column.lstrip("#") for column in old if column in new and old[column] != new[column]]


def _slice_sizes(result: Json) -> dict[str, Counter[str]]:
    sizes: dict[str, Counter[str]] = {}
    for part in result.get("slices") or ():
        sizes.setdefault(part["column"], Counter())[part["value"]] += part["rows"]
    return sizes


def _corrections(result: Json) -> set[tuple[str, str, bool]]:
    entries = result["corrections"]["entries"] if result.get("corrections") else ()
    return {(each["item"], str(each["class"]), each["action"] == "exclude") for each in entries}
