"""`output_result.csv`, read in one pass that keeps only labels, scores and the columns to slice by."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.base.text import path_parts
from nncreport.nnc.evaluation import Column, Facts, FileRecord, Floats, Ints, Job, Rows, Scores
from nncreport.nnc.header import Heading
from nncreport.nnc.items import FileItems
from nncreport.nnc.table import Table
from nncreport.tasks.classification.reading.labels import Gate
from nncreport.tasks.classification.reading.output import Output, find_output


@dataclass(frozen=True)
class Reading:
    """What the user said about the file. `columns` are the config's words for the columns to slice by.

    `scores_key` is the config key that sets `scores` for this file, for a message to name.
    """

    output: str | None = None
    scores: str | None = None
    labels: tuple[int, ...] = ()
    columns: tuple[str, ...] = ()
    encoding: str | None = None
    scores_key: str = "scores"


def read_results(name: str, table: Table, reading: Reading) -> Job:
    file, header = table.file, table.header
    output = find_output(header, reading.output, file.entry.shown)
    _refuse_oversize(table, output)
    gate = Gate(file.entry.shown, output, reading.scores, reading.scores_key)
    sliced = {word: heading for word in reading.columns if (heading := header.find(word))}
    kept = _Kept(
        picture_columns=tuple(filter(header.holds_paths, header.inputs)),
        codes={heading: _Codes() for heading in sliced.values()},
        scores=np.empty((len(output.scores), min(file.likely_lines * 21 // 20, _most_rows(output)))),
    )
    for cells in table.scan([*output.truth, *output.scores], [*kept.picture_columns, *kept.codes]):
        truth, scores = np.split(cells.numbers, [len(output.truth)])
        kept.add(gate.admit(truth, scores, cells.lines), scores, cells.texts)
        _refuse_rows(kept.block_starts[-1], table, output)
        kept.refuse_too_many_slices(table)
    if not kept.block_starts[-1]:
        raise InputError.at(file.entry.shown, "no_rows")
    labels, kind = gate.labels(reading.labels), gate.score_kind()
    rows = Rows(
        truth=np.searchsorted(labels, np.concatenate(kept.labels)).astype(np.int16),
        scores=Scores(kept.scores[:, : kept.block_starts[-1]], kind, tuple(heading.name for heading in output.scores)),
        items=FileItems(table, np.array(kept.block_starts[:-1]), kept.picture_columns, kept.picture_folder()),
        columns={word: kept.codes[heading].column(heading) for word, heading in sliced.items()},
        column_names=tuple(heading.text for heading in (*header.comments, *header.inputs)),
        repeated_pictures=kept.repeated_pictures(),
    )
    return Job(
        name=name,
        output=output.name,
        labels=labels,
        names=names_for(labels, output.class_names),
        rows=rows,
        facts=Facts(encoding=file.encoding),
        files=(FileRecord(file.entry.recorded_name, file.sha256, "results"),),
        notes=gate.notes(),
    )


def names_for(labels: tuple[int, ...], names: list[str]) -> tuple[str, ...]:
    return tuple(names[position] if position < len(names) else "" for position in range(len(labels)))


def _refuse_oversize(table: Table, output: Output) -> None:
    """Count the lines first when the file looks too long, so that the refusal costs no memory."""
    if table.file.likely_lines > _most_rows(output):
        for block in table.file.blocks():
            _refuse_rows(block.first_line + block.lines - 1 - table.header.lines, table, output)


def _most_rows(output: Output) -> int:
    return min(limits.ROWS, limits.SCORES // len(output.scores))


def _refuse_rows(rows: int, table: Table, output: Output) -> None:
    if rows > _most_rows(output):
        raise InputError.at(table.file.entry.shown, "too_many_rows", limit=_most_rows(output))


@dataclass
class _Codes:
    """A text column held as small numbers."""

    values: dict[str, int] = field(default_factory=dict)
    blocks: list[Ints] = field(default_factory=list)

    def add(self, cells: list[str]) -> None:
        import pandas as pd

        codes, distinct = pd.factorize(np.array(cells, dtype=object))
        known = [self.values.setdefault(value, len(self.values)) for value in distinct]
        self.blocks.append(np.array(known, dtype=np.int32)[codes])

    def column(self, heading: Heading) -> Column:
        return Column(heading.text, np.concatenate(self.blocks), tuple(self.values))


@dataclass
class _Kept:
    """`scores` has room for more rows than it holds, so that the scores are seldom copied."""

    picture_columns: tuple[Heading, ...]
    codes: dict[Heading, _Codes]
    scores: Floats
    labels: list[Ints] = field(default_factory=list)
    picture_hashes: list[Ints] = field(default_factory=list)
    outermost_paths: list[str] = field(default_factory=list)
    block_starts: list[int] = field(default_factory=lambda: [0])

    def add(self, labels: Ints, scores: Floats, texts: list[list[str]]) -> None:
        self.labels.append(labels)
        self.block_starts.append(self.block_starts[-1] + len(labels))
        self._keep_scores(scores, *self.block_starts[-2:])
        pictures, sliced = texts[: len(self.picture_columns)], texts[len(self.picture_columns) :]
        for codes, cells in zip(self.codes.values(), sliced, strict=True):
            codes.add(cells)
        if pictures and len(labels):
            keys: Iterable[object] = pictures[0] if len(pictures) == 1 else zip(*pictures, strict=True)
            self.picture_hashes.append(np.fromiter(map(hash, keys), np.int64, len(labels)))
            self.outermost_paths += [end(filter(None, paths), default="") for paths in pictures for end in (min, max)]

    def refuse_too_many_slices(self, table: Table) -> None:
        for heading, codes in self.codes.items():
            if len(codes.values) > limits.SLICES:
                raise InputError.at(table.file.entry.shown, "too_many_slices", column=heading.text, limit=limits.SLICES)

    def _keep_scores(self, scores: Floats, start: int, end: int) -> None:
        if end > self.scores.shape[1]:
            earlier, self.scores = self.scores, np.empty((len(scores), end * 3 // 2))
            self.scores[:, :start] = earlier[:, :start]
        self.scores[:, start:end] = scores

    def picture_folder(self) -> tuple[str, ...] | None:
        if not self.picture_columns:
            return None
        paths = list(filter(None, self.outermost_paths))
        pairs = zip(min(paths, default=""), max(paths, default=""), strict=False)
        shared = "".join(one for one, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return tuple(path_parts(shared + "?")[:-1])

    def repeated_pictures(self) -> int:
        hashes = np.sort(np.concatenate(self.picture_hashes)) if self.picture_hashes else np.empty(0)
        return int(np.count_nonzero(hashes[1:] == hashes[:-1]))
