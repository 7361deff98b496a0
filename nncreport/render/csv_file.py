"""A table for a spreadsheet."""

from collections.abc import Sequence

from nncreport.base.text import fold, printable


def as_csv(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> bytes:
    import pandas as pd

    safe = [[_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    table = pd.DataFrame(safe, columns=list(map(_as_text, headings)))
    # Without the BOM, Japanese Excel reads the file as cp932.
    return table.to_csv(index=False, lineterminator="\r\n", float_format="%.9g").encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if fold(cell).startswith(("=", "+", "-", "@")) else cell
