"""The confusion matrix: a table while that is legible, and then a heat map."""

import io
import math

import numpy as np

from nncreport.base.text import shorten
from nncreport.render.blocks import Block, Cell, Image, Table, aside, data_uri
from nncreport.render.fonts import text_width
from nncreport.render.sizes import FULL_WIDTH
from nncreport.tasks.classification.pages.cells import ClassParts

MOST_CLASSES = 25
_SMALLEST_FONT = 5.5
_NAME_SHARE = 24
_MOST_BINS = 200
_LEAST_PIXELS = 800
_EMPTY, _RIGHT, _SHADES_OF_WRONG = 0, 1, 3
# Empty, right, then mistakes from few to many: darker is worse in grey too.
_PALETTE = (255, 255, 255, 176, 196, 216, 236, 150, 140, 200, 70, 58, 110, 16, 12)


def matrix_blocks(view: ClassParts) -> list[Block]:
    classes = len(view.scheme.classes)
    column_width = FULL_WIDTH * (100 - _NAME_SHARE) / 100 / classes - 3
    size = min(9.0, column_width / text_width(f"{view.counts.matrix.max():,}", 1, 700))
    if classes > MOST_CLASSES or size < _SMALLEST_FONT:
        return _heat_map(view)
    return [_table(view, column_width, min(size, 9 if classes <= 12 else 7)), aside(view.words("detail.matrix_key"))]


def _table(view: ClassParts, column_width: float, size: float) -> Table:
    scheme, words = view.scheme, view.words
    by_name = all(
        text_width(name, 8) <= column_width * (3 if len(scheme.names) <= 3 else 0.95) for name in scheme.names
    )
    head = [Cell(words("detail.matrix_corner"))]
    head += [Cell(name if by_name else str(label)) for label, name in zip(scheme.labels, scheme.names, strict=True)]
    rows = []
    for true, (label, name) in enumerate(zip(scheme.labels, scheme.names, strict=True)):
        shown = shorten(name, 64 if len(scheme.names) <= 12 else 24)
        title = Cell(shown if by_name or name == str(label) else f"{label}: {shown}", style="strong")
        rows.append([title, *(_cell(view, true, judged) for judged in range(len(scheme.names)))])
    widths = (_NAME_SHARE, *[(100 - _NAME_SHARE) / len(rows)] * len(rows))
    return Table(head, rows, widths, "matrix", font_size=size)


def _cell(view: ClassParts, true: int, judged: int) -> Cell:
    count, positive = int(view.counts.matrix[true, judged]), view.scheme.positive
    is_right, term = true == judged, ""
    if positive and len(view.scheme.classes) == 2:
        when_right, when_wrong = ("TP", "FP") if judged in positive.members else ("TN", "FN")
        term = when_right if is_right else when_wrong
    if is_right:
        return Cell(f"{count:,}", style="right", beside=term)
    return Cell(f"{count:,}", style="wrong strong" if count else "zero", beside=term)


def _heat_map(view: ClassParts) -> list[Block]:
    from PIL import Image as Bitmap

    matrix = view.counts.matrix
    per_bin = math.ceil(len(matrix) / _MOST_BINS)
    starts = np.arange(0, len(matrix), per_bin)
    wrong = np.add.reduceat(np.add.reduceat(matrix - np.diag(matrix.diagonal()), starts, 0), starts, 1)
    has_right = np.diag(np.add.reduceat(matrix.diagonal(), starts) > 0)
    severity = np.ceil(_SHADES_OF_WRONG * wrong / max(wrong.max(), 1))
    shades = np.select([wrong > 0, has_right], [_RIGHT + severity, _RIGHT], default=_EMPTY)
    bitmap = Bitmap.fromarray(shades.astype(np.uint8))
    bitmap.putpalette(_PALETTE)
    side = len(starts) * math.ceil(_LEAST_PIXELS / len(starts))
    encoded = io.BytesIO()
    bitmap.resize((side, side), Bitmap.Resampling.NEAREST).save(encoded, "png")
    key = view.words("detail.heat_map", n=per_bin, most=int(wrong.max()))
    return [Image(data_uri(encoded.getvalue(), "image/png"), key), aside(key)]
