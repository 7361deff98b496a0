"""A PDF reader that parses only the objects that it is asked for."""

import io
from typing import Any

import pypdf
from pypdf.generic import IndirectObject, PdfObject, read_object


class LazyReader(pypdf.PdfReader):
    """pypdf parses a whole object stream to fetch one object, and in a report that is every tag of every page."""

    def __init__(self, data: bytes) -> None:
        self._unpacked: dict[int, tuple[bytes, dict[int, int]]] = {}
        super().__init__(io.BytesIO(data))

    def get_object(self, indirect_reference: int | IndirectObject) -> PdfObject | None:
        number = indirect_reference if isinstance(indirect_reference, int) else indirect_reference.idnum
        if number not in self.xref_objStm or self.cache_get_indirect_object(0, number) is not None:
            return super().get_object(indirect_reference)
        data, starts = self._object_stream(self.xref_objStm[number][0])
        found: Any = read_object(io.BytesIO(data[starts[number] :].lstrip()), self)
        return self.cache_indirect_object(0, number, found)

    def _object_stream(self, number: int) -> tuple[bytes, dict[int, int]]:
        """Its bytes, and where each object starts. It opens with pairs of a number and an offset from /First."""
        if number not in self._unpacked:
            stream: Any = super().get_object(number)
            data, first = stream.get_data(), stream["/First"]
            index = list(map(int, data[:first].split()))
            starts = {each: first + offset for each, offset in zip(index[::2], index[1::2], strict=True)}
            self._unpacked[number] = data, starts
        return self._unpacked[number]
