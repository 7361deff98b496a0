"""The parts of a test set that are counted on their own: slices of a column, and the rows that a `where` picks."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.base.text import fold, path_parts, without_private_folders
from nncreport.judge.check import Plan, Where
from nncreport.nnc.evaluation import Column, Rows


@dataclass(frozen=True)
class Part:
    where: Where = ()
    column: str | None = None
    value: str | None = None


WHOLE = Part()
MOST_FOLDERS = 8


def partition(rows: Rows, plan: Plan) -> dict[Part, Ints]:
    """The rows of every part that the plan asks for, the whole aside."""
    wanted = [((), column) for column in plan.slices] + [
        (check.where, check.per) for check in plan.checks if check.where
    ]
    columns = {column.name: column for column in rows.columns.values()}
    parts: dict[Part, Ints] = {}
    for where, name in dict.fromkeys(wanted):
        picked = np.ones(len(rows.truth), dtype=bool)
        for column, value in where:
            picked &= np.isin(columns[column].codes, matches(value, columns[column]))
        found = np.flatnonzero(picked)
        parts |= _slices(where, columns[name], found) if name else {Part(where): found}
    return parts


def matches(wanted: str, column: Column) -> list[int]:
    """The codes of the values that a `where` could mean: the one spelled exactly so, or else all that are alike."""
    if wanted in column.values:
        return [column.values.index(wanted)]
    names = slice_names(column.values)
    if wanted in names:
        return [names.index(wanted)]
    return [code for code, cell in enumerate(column.values) if _is_alike(wanted, cell)]


def lookalikes(wanted: str, column: Column) -> list[str]:
    """The names of the slices that differ only in spelling from the one that a `where` picks."""
    picked, names = matches(wanted, column), slice_names(column.values)
    return [names[code] for code, cell in enumerate(column.values) if code not in picked and _same_value(wanted, cell)]


def slice_names(cells: Sequence[str]) -> list[str]:
    """A name of its own for each cell. A path shows as few of its folders as that takes, and never a user's home."""
    names = [without_private_folders(cell) for cell in cells]
    for folders in range(2, MOST_FOLDERS + 1):
        uses = Counter(names)
        names = [_tail(cell, folders) if uses[name] > 1 else name for cell, name in zip(cells, names, strict=True)]
    uses, taken = Counter(names), set(names)
    for code in sorted((code for code, name in enumerate(names) if uses[name] > 1), key=cells.__getitem__):
        numbered = (f"{names[code]} ({number})" for number in count(1))
        names[code] = next(name for name in numbered if name not in taken)
        taken.add(names[code])
    return names


def _tail(cell: str, folders: int) -> str:
    """The end of an absolute path, with up to this many folders before its name."""
    if without_private_folders(cell) == cell:
        return cell
    parts = path_parts(cell)
    homes = [at + 2 for at, part in enumerate(parts) if part.lower() in {"users", "home"}]
    return "/".join(parts[max(len(parts) - folders - 1, *homes, 1) :]) or without_private_folders(cell)


def _is_alike(wanted: str, cell: str) -> bool:
    forms = ((wanted, cell), (wanted, without_private_folders(cell)), (_slashed(wanted), _slashed(cell)))
    return any(_same_value(*pair) for pair in forms)


def _slashed(path: str) -> str:
    return path.replace("\\", "/")


def _slices(where: Where, column: Column, rows: Ints) -> dict[Part, Ints]:
    """Every value that some row has gets a slice, even where `where` leaves it empty."""
    import pandas as pd

    positions = pd.Series(rows).groupby(column.codes[rows]).indices
    names, used = slice_names(column.values), np.flatnonzero(np.bincount(column.codes)).tolist()
    by_value = {names[code]: rows[positions.get(code, [])] for code in used}
    return {Part(where, column.name, value): by_value[value] for value in sorted(by_value)}


def _same_value(wanted: str, cell: str) -> bool:
    with suppress(ValueError):
        return fold(wanted) == fold(cell) or (("." in cell or "." in wanted) and _is_same_whole_number(wanted, cell))
    return False


def _is_same_whole_number(one: str, other: str) -> bool:
    """1 and 1.0, which a spreadsheet turns into each other; not 1.1 and 1.10, which may be two versions."""
    return float(one) == float(other) and float(one).is_integer()
