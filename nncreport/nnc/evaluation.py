"""What an evaluation left behind, whichever edition of NNC wrote it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from nncreport.base.messages import Message

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
Matrix = NDArray[np.int64]


@dataclass(frozen=True)
class FileRecord:
    name: str
    sha256: str
    role: str


@dataclass(frozen=True)
class Scores:
    """`values` has one row per column of the file. `kind` is probabilities, logits or values."""

    values: Floats
    kind: str
    columns: tuple[str, ...]

    @property
    def single(self) -> bool:
        return len(self.columns) == 1


@dataclass(frozen=True)
class Column:
    """A column to slice by: for each row, an index into `values`, which are the cells as written."""

    name: str
    codes: Ints
    values: tuple[str, ...]


@dataclass(frozen=True)
class Item:
    line: int
    picture: str | None
    comments: tuple[str, ...]


class Items(Protocol):
    """The cells that are too many to hold. They are read again on request, from a file that must be unchanged."""

    @property
    def comment_columns(self) -> tuple[str, ...]: ...

    @property
    def picture_folder(self) -> tuple[str, ...] | None:
        """The leading folders that every picture path shares; None without pictures."""

    def fetch(self, rows: Ints) -> list[Item]: ...

    def pictures(self) -> Sequence[str]:
        """Each row's path below `picture_folder`."""

    def comments(self, column: str) -> Sequence[str]: ...

    def inputs(self) -> Sequence[bytes] | None:
        """A digest of each row's inputs; None if the file has none."""


@dataclass(frozen=True)
class Rows:
    """The items one by one. `truth` holds positions in the job's labels."""

    truth: Ints
    scores: Scores
    items: Items
    columns: Mapping[str, Column]
    column_names: tuple[str, ...]
    repeated_pictures: int


@dataclass(frozen=True)
class Training:
    """`history` maps a monitored figure to its (epoch, value) points, with epochs counted from 1."""

    best_epoch: int | None = None
    epochs: int | None = None
    max_epoch: int | None = None
    parameters: int | None = None
    multiply_adds: int | None = None
    history: Mapping[str, tuple[tuple[int, float], ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Facts:
    """What the job says of itself."""

    evaluated: datetime | None = None
    dataset: str | None = None
    completeness: Literal["confirmed", "batches", "unchecked"] = "unchecked"
    encoding: str = "utf-8"
    training: Training = field(default_factory=Training)


@dataclass(frozen=True)
class Job:
    """`rows` is None when only NNC's matrix is left. `names` has "" for a class that the file does not name."""

    name: str
    output: str
    labels: tuple[int, ...]
    names: tuple[str, ...]
    rows: Rows | None
    nnc_matrix: Matrix | None = None
    nnc_threshold: str | None = None
    facts: Facts = field(default_factory=Facts)
    files: tuple[FileRecord, ...] = ()
    notes: tuple[Message, ...] = ()

    @property
    def beyond_labels(self) -> int:
        """How many outputs that estimate the label itself would round to a label that there is not."""
        if self.rows is None or self.rows.scores.kind != "values":
            return 0
        values = self.rows.scores.values
        return int(np.count_nonzero((values < self.labels[0] - 0.5) | (values >= self.labels[-1] + 0.5)))
