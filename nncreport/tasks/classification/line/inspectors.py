"""What people said of the same items."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.base.text import shorten
from nncreport.config.word import Place, Word
from nncreport.judge.change import Change
from nncreport.nnc.evaluation import Column, Rows
from nncreport.nnc.subset import refuse_row
from nncreport.tasks.classification.config.scheme import Resolver
from nncreport.tasks.classification.counting.counts import Counts, confusion_matrix
from nncreport.tasks.classification.counting.difference import count_change
from nncreport.tasks.classification.plan import Scheme


@dataclass(frozen=True)
class Inspection:
    """The people's counts. In `change` and `sides`, an item is fixed where the model is right and the person wrong.

    Both are None while the model has no threshold.
    """

    counts: Counts
    change: Change | None
    sides: Mapping[str, Change] | None


def class_finder(scheme: Scheme, in_header: Sequence[str]) -> Callable[[str], int | None]:
    """Finds the one class that a cell names: by its name here or in the CSV's header, or by its label."""
    resolvers = [Resolver(scheme), Resolver(Scheme(scheme.labels, tuple(in_header)))]

    def find(text: str) -> int | None:
        word = Word(text, Place(None, None, ""))
        readings = next(filter(None, (resolver.readings(word) for resolver in resolvers)), {}) if text else {}
        meant = {group.members for group in readings.values()}
        return meant.pop()[0] if [len(members) for members in meant] == [1] else None

    return find


def read_answers(rows: Rows, column: Column, scheme: Scheme, in_header: Sequence[str]) -> Ints:
    find = class_finder(scheme, in_header)
    classes = [find(cell) for cell in column.values]
    answers = np.array([-1 if found is None else found for found in classes], dtype=np.int16)[column.codes]
    if answers.min() < 0:
        row = int(answers.argmin())
        cell = shorten(column.values[column.codes[row]], 60)
        code = "unknown_answer" if cell else "blank_answer"
        refuse_row(rows, row, code, column=column.name, value=cell, classes=list(scheme.names))
    return answers


def inspect(truth: Ints, theirs: Ints, ours: Ints | None, scheme: Scheme) -> Inspection:
    counts = Counts(confusion_matrix(truth, theirs, len(scheme.labels)))
    if ours is None:
        return Inspection(counts, None, None)
    sides = {side.side or "": count_change(truth, theirs, ours, side) for side in scheme.sides}
    return Inspection(counts, count_change(truth, theirs, ours), sides or None)
