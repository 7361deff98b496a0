"""Every misjudged item, for a spreadsheet."""

import pandas as pd

from nncreport.base.errors import OutputError
from nncreport.base.text import fold, printable, without_private_folders
from nncreport.base.words import Words
from nncreport.judge.assessment import Assessment


def mistakes_csv(assessment: Assessment, language: str) -> bytes:
    if assessment.mistakes is None:
        raise OutputError.at(None, "csv_needs_scores")
    words, names, mistakes = Words(language), assessment.plan.scheme.names, assessment.mistakes
    rows = [
        (
            each.item.line,
            words(f"mistakes.kind.{each.kind}"),
            _text(names[each.truth]),
            _text(names[each.judged]),
            each.score,
            *(_text(without_private_folders(cell)) for cell in (each.item.picture or "", *each.item.comments)),
        )
        for each in mistakes.every()
    ]
    own = [words(f"mistakes.csv.{column}") for column in ("line", "kind", "truth", "judged", "score", "file")]
    table = pd.DataFrame(rows, columns=[*own, *map(_text, mistakes.comment_columns)])
    # Without the BOM, Japanese Excel reads the file as cp932.
    return table.to_csv(index=False, lineterminator="\r\n", float_format="%.9g").encode("utf-8-sig")


def _text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if fold(cell).startswith(("=", "+", "-", "@")) else cell
