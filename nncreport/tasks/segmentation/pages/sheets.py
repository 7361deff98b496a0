"""A segmentation's sheets of the workbook. They hold the page's tables, with nothing left out."""

from collections.abc import Iterator

from nncreport.render.blocks import Cell, Table
from nncreport.render.workbook.model import Entry, Grid, Line, Number, Part, Sheet
from nncreport.tasks.segmentation.pages import detail, mistakes
from nncreport.tasks.segmentation.pages.cells import MaskParts


def build(view: MaskParts) -> Iterator[Sheet]:
    words, whole, classes = view.words, view.whole, len(view.plan.scheme.labels)
    if whole.finds:
        parts = _titled(words("masks.panels_title"), detail.about_regions(view), _grid(view, detail.finds_table(view)))
        yield Sheet(words("workbook.overall"), parts)
    pixels = _grid(view, detail.pixels_table(view, classes))
    yield Sheet(words("masks.sheets.pixels"), _titled(words("masks.pooled_title"), detail.about_pixels(view), pixels))
    if whole.pictures:
        names = view.plan.scheme.names
        rows = [[name, *counts] for name, counts in zip(names, whole.pictures.matrix.tolist(), strict=True)]
        matrix = Grid([words("detail.matrix_corner"), *names], rows)
        yield Sheet(
            words("workbook.matrix"), _titled(words("masks.pictures_title"), words("masks.pictures_key"), matrix)
        )
    if view.plan.slices:
        parts = [Line(words("workbook.slices_title"), "heading"), Line(words("workbook.slices_key"), "aside")]
        for column in view.plan.slices:
            parts += [Line(column, "strong"), _grid(view, mistakes.slices_table(view, column))]
        yield Sheet(words("workbook.slices"), parts)
    if baseline := view.details.baseline:
        table = _grid(view, detail.baseline_table(view, baseline))
        yield Sheet(words("workbook.baseline"), _titled(baseline.name, view.phrases.changes(baseline, whole), table))


def _titled(title: str, key: str, grid: Grid) -> list[Part]:
    return [Line(title, "heading"), Line(key, "aside"), grid]


def _grid(view: MaskParts, table: Table) -> Grid:
    """The counts behind a rate get a column of their own, so that the rate stays a number."""
    counted = {at for row in table.rows for at, cell in enumerate(row) if cell.beside}
    basis = view.words("workbook.head.basis")
    head = [text for at, cell in enumerate(table.head) for text in (cell.text, basis)[: 1 + (at in counted)]]
    rows = [
        [entry for at, cell in enumerate(row) for entry in (_entry(cell), cell.beside)[: 1 + (at in counted)]]
        for row in table.rows
    ]
    return Grid(head, rows)


def _entry(cell: Cell) -> Entry:
    return cell.number if isinstance(cell.number, int) else Number.of(cell.number, cell.text)
