"""A pass over all rows' files. Each is read once, so that the hash is that of the bytes judged."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from pathlib import Path
from typing import TypeVar

from nncreport.base import progress
from nncreport.nnc.evaluation import FileRecord
from nncreport.nnc.header import Heading
from nncreport.nnc.linked.columns import is_output, named_files
from nncreport.nnc.linked.decoding import UnfitError
from nncreport.nnc.linked.places import Place, open_archives, place_of_dataset, place_of_outputs, within_job
from nncreport.nnc.linked.row import LinkedRow, Size
from nncreport.nnc.locate import Source, locate
from nncreport.nnc.pictures import is_remote
from nncreport.nnc.table import WORKERS, CsvTable

ROLE = "linked"
_Measured = TypeVar("_Measured")
_Places = dict[Heading, Place | None]


class LinkedFiles:
    """Of each row, only its cells and one hash are kept."""

    def __init__(self, source: Source, table: CsvTable, columns: Sequence[Heading]) -> None:
        self._source, self._result = source, table.file.entry.shown
        self._columns = sorted(set(columns), key=lambda heading: heading.position)
        self._outputs = [heading for heading in self._columns if is_output(table.header, heading)]
        self._named = named_files(table, self._columns)
        self._hashes: list[bytes] = []
        self._table_sizes: dict[Heading, Size] = {}

    def __len__(self) -> int:
        return len(self._named.lines)

    @property
    def record(self) -> FileRecord:
        """One hash over every file's own, row by row. Where the files lie does not count."""
        assert self._hashes, "the record needs a full pass"
        name = f"{', '.join(heading.name for heading in self._columns)} ({len(self) * len(self._columns)})"
        return FileRecord(name, hashlib.sha256(b"".join(self._hashes)).hexdigest(), ROLE)

    def each(self, measure: Callable[[LinkedRow], _Measured]) -> Iterator[_Measured]:
        """What `measure` makes of each row, in order. It runs in several threads."""
        hashes = []
        for digest, measured in self._measured(measure):
            hashes.append(digest)
            progress.announce("linked", len(hashes) / len(self))
            if len(hashes) == len(self):
                # Before the last value, since a caller that has counted the rows may not ask for another.
                self._hashes = hashes
            yield measured

    def rows(self, numbers: Iterable[int]) -> list[LinkedRow]:
        with self._places() as places:
            return [self._read(int(number), places)[0] for number in numbers]

    def _measured(self, measure: Callable[[LinkedRow], _Measured]) -> Iterator[tuple[bytes, _Measured]]:
        def work(number: int) -> tuple[bytes, _Measured]:
            row, digest = self._read(number, places)
            if number == 0:
                self._table_sizes = {heading: row.size(heading) for heading in self._outputs if row.is_table(heading)}
            return digest, measure(row)

        waiting: deque[Future[tuple[bytes, _Measured]]] = deque()
        with self._places() as places, ThreadPoolExecutor(WORKERS) as pool:
            # Alone, since it sets the sizes by which a table that is cut short is noticed.
            yield work(0)
            for number in range(1, len(self)):
                waiting.append(pool.submit(copy_context().run, work, number))
                if len(waiting) > 2 * WORKERS:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)

    @contextmanager
    def _places(self) -> Iterator[_Places]:
        cells, located = self._named.cells, locate(self._source)
        outputs = [within_job(cell) for heading in self._outputs for cell in cells[heading]]
        dataset = [cell for heading in self._columns if heading not in self._outputs for cell in cells[heading]]
        with ExitStack() as stack:
            archives = open_archives(located, stack)
            of_outputs = place_of_outputs(outputs, self._source, located, archives)
            of_dataset = place_of_dataset(dataset, self._named.shared, self._source, archives)
            yield {heading: of_outputs if heading in self._outputs else of_dataset for heading in self._columns}

    def _read(self, number: int, places: _Places) -> tuple[LinkedRow, bytes]:
        cells = {heading: self._named.cells[heading][number] for heading in self._columns}
        row = LinkedRow(number, self._named.lines[number], self._result, cells, self._table_sizes)
        files: dict[Heading, Path] = {}
        for heading, place in places.items():
            with row.blaming(heading):
                files[heading], row.data[heading] = self._fetch(heading, cells[heading], place)
        self._refuse_own_truth(row, files)
        digest = hashlib.sha256(b"".join(hashlib.sha256(data).digest() for data in row.data.values())).digest()
        if self._hashes and digest != self._hashes[number]:
            row.refuse("linked_changed")
        return row, digest

    def _fetch(self, heading: Heading, cell: str, place: Place | None) -> tuple[Path, bytes]:
        if not cell:
            raise UnfitError("empty_cell")
        file = place.find(within_job(cell) if heading in self._outputs else cell) if place else None
        if place is None or file is None:
            if heading in self._outputs:
                raise UnfitError("linked_output_missing")
            raise UnfitError("linked_remote" if is_remote(cell) and not place else "linked_missing")
        if not (data := place.read(file)):
            raise UnfitError("linked_empty")
        return file, data

    def _refuse_own_truth(self, row: LinkedRow, files: dict[Heading, Path]) -> None:
        """A dataset made from another job's outputs has the same paths as this job's, and would match them fully."""
        outputs = {files[heading] for heading in self._outputs}
        for heading, file in files.items():
            if heading not in self._outputs and file in outputs:
                row.refuse("linked_is_output", **row.named(heading))
