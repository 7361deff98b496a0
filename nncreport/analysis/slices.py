"""The parts of a test set that are counted on their own: slices of a column, and the rows that a `where` picks."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from nncreport.job import Column, Ints, Rows
from nncreport.plan import Plan, Where
from nncreport.text import fold


@dataclass(frozen=True)
class Part:
    where: Where = ()
    column: str | None = None
    value: str | None = None


WHOLE = Part()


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
            picked &= np.array([_same_value(value, each) for each in columns[column].values])[columns[column].codes]
        found = np.flatnonzero(picked)
        parts |= _slices(where, columns[name], found) if name else {Part(where): found}
    return parts


def _slices(where: Where, column: Column, rows: Ints) -> dict[Part, Ints]:
    """Every value of the column has a slice, even where `where` leaves it empty."""
    import pandas as pd

    positions = pd.Series(rows).groupby(column.codes[rows]).indices
    by_value = {value: rows[positions.get(code, [])] for code, value in enumerate(column.values)}
    return {Part(where, column.name, value): by_value[value] for value in sorted(by_value)}


def _same_value(wanted: str, cell: str) -> bool:
    with suppress(ValueError):
        return fold(wanted) == fold(cell) or (("." in cell or "." in wanted) and _is_same_whole_number(wanted, cell))
    return False


def _is_same_whole_number(one: str, other: str) -> bool:
    """1 and 1.0, which a spreadsheet turns into each other; not 1.1 and 1.10, which may be two versions."""
    return float(one) == float(other) and float(one).is_integer()
