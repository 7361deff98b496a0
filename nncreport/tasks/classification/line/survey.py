"""What a job's `#` columns look like: a name for each row, or the number of a part that has several."""

from collections import Counter
from dataclasses import dataclass

from nncreport.nnc.evaluation import Items

FEWEST_PARTS = 5
MOST_VIEWS = 12


@dataclass(frozen=True)
class Survey:
    """`unique` is a column that tells the rows apart, and `part_number` one in which most values occur a few times."""

    unique: str | None
    part_number: str | None


def survey(items: Items) -> Survey:
    """The first rows rule most columns out, so a large file is seldom read again."""
    unique, part_number = None, None
    for column, cells in zip(items.comment_columns, items.first_comments(), strict=True):
        uses = Counter(filter(None, cells))
        if len(uses) == len(cells):
            unique = unique or column
        elif part_number is None and _may_be_parts(uses) and _are_parts(Counter(filter(None, items.comments(column)))):
            part_number = column
    return Survey(unique, part_number)


def _may_be_parts(uses: Counter[str]) -> bool:
    few_times = sum(times <= MOST_VIEWS for times in uses.values())
    return 2 * few_times > len(uses) and max(uses.values()) > 1


def _are_parts(uses: Counter[str]) -> bool:
    few_times = sum(2 <= times <= MOST_VIEWS for times in uses.values())
    return len(uses) >= FEWEST_PARTS and 2 * few_times > len(uses)
