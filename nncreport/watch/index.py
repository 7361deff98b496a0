"""The page that lists every job with its verdict and its report."""

import os.path
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote

from nncreport.pipeline.identity import now
from nncreport.render.blocks import Cell, Section, Table, cells
from nncreport.render.html import render_page
from nncreport.render.phrases import MARKS
from nncreport.watch.ledger import Entry
from nncreport.words import Words

INDEX_NAME = "index.html"


def index_page(
    title: str, entries: Mapping[str, Entry], folder: Path, paths_of: Callable[[str], Mapping[str, Path]], words: Words
) -> bytes:
    """NNC names jobs by their time, so the last name comes first."""

    def link(name: str, entry: Entry) -> str:
        best = next((each for each in ("html", "pdf", *entry.formats) if each in entry.formats), None)
        return quote(os.fsencode(Path(os.path.relpath(paths_of(name)[best], folder)).as_posix())) if best else ""

    rows = [
        [Cell(name, entry.time, "strong", link=link(name, entry)), _status(entry.status, words), Cell(entry.text)]
        for name, entry in sorted(entries.items(), reverse=True)
    ]
    table = Table(
        cells(*(words(f"watch.head.{key}") for key in ("job", "verdict", "why"))), rows, (25, 18, 57), text_columns=3
    )
    passed, created = sum(entry.status == "pass" for entry in entries.values()), now()
    return render_page(
        "listing.html",
        words=words,
        kicker=words("watch.kicker"),
        title=title,
        facts=words("watch.updated", time=created.isoformat(" ")[:19]),
        created=created.isoformat(),
        footer=title,
        section=Section("index", words("watch.finding", n=len(entries), passed=passed), [table] if rows else []),
    ).encode()


def _status(status: str, words: Words) -> Cell:
    if status not in MARKS:
        return Cell(words(f"watch.{status}"))
    return Cell(f"{MARKS[status]} {words(f'compare.verdict.{status}')}", style=f"strong {status}")
