"""What "Save CSV as" does to a sorted view: it adds a column `Index`, and that word to every heading but the last."""

MARK = "Index"


def without_marks(cells: list[str]) -> list[str] | None:
    """The headings as they were, with a blank one for the added column. None if they do not bear the marks."""
    named = [position for position, cell in enumerate(cells) if cell]
    marked = named[:-1]
    if not marked or not all(cells[position].endswith(MARK) for position in marked):
        return None
    restored = list(cells)
    for position in marked:
        restored[position] = cells[position].removesuffix(MARK).strip()
    if cells[named[-1]] == MARK and MARK not in cells[: named[-1]]:
        restored[named[-1]] = ""
    # In `y:Index` the word is the whole label, and so no mark.
    return None if any(cell.endswith((":", ";", "#")) for cell in restored[: named[-1]]) else restored
