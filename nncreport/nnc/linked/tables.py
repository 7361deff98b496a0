"""The bytes of a CSV table with no header as numbers, as NNC writes it or a spreadsheet saves it again."""

import re
import unicodedata

import numpy as np

from nncreport.base import limits
from nncreport.base.text import detect_encoding, shorten
from nncreport.nnc.header import split
from nncreport.nnc.linked.decoding import Decoded, UnfitError, finite

_SEPARATOR_HINT = re.compile(r"\Asep=.\s*\n", re.IGNORECASE)
# Two whole numbers are never written so: this is one column with decimal commas.
_DECIMAL_COMMA = re.compile(r"^(?:-0,|-?\d+,0)\d+$", re.MULTILINE)


def decode_table(data: bytes) -> Decoded:
    if len(data) > limits.SIDE_FILE_BYTES:
        raise UnfitError.too_large()
    text = _SEPARATOR_HINT.sub("", _text(data), count=1)
    delimiter = next((each for each in ";\t" if each in text), ",")
    if delimiter == "," and "." not in text and _DECIMAL_COMMA.search(text):
        delimiter = ";"
    if delimiter != ",":
        text = text.replace(",", ".")
    lines = [line.rstrip(f"{delimiter} ") for line in text.split("\n")]
    if not any(lines):
        raise UnfitError("linked_empty")
    try:
        numbers = np.loadtxt(lines, delimiter=delimiter, comments=None, quotechar='"', ndmin=2)
    except ValueError:
        raise _first_fault(lines, delimiter) from None
    return finite(numbers)


def _text(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        text = data.decode("ascii")
    else:
        text = data.decode(detect_encoding(data), errors="replace")
        text = unicodedata.normalize("NFKC", text).removeprefix("\ufeff").replace("−", "-")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _first_fault(lines: list[str], delimiter: str) -> UnfitError:
    rows = [(number, split(line, delimiter)) for number, line in enumerate(lines, start=1) if line]
    for number, cells in rows:
        if (cell := next((cell for cell in cells if not _is_number(cell)), None)) is not None:
            return UnfitError("linked_not_a_number", row=number, value=shorten(cell, 30))
        if len(cells) != len(rows[0][1]):
            return UnfitError("linked_ragged", row=number, found=len(cells), expected=len(rows[0][1]))
    return UnfitError("linked_broken")


def _is_number(cell: str) -> bool:
    try:
        float(cell.replace("_", "?"))
    except ValueError:
        return False
    return True
