"""A page that lists jobs: the comparison, and the index that `watch` keeps."""

import os.path
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from nncreport.base.words import Words
from nncreport.render.blocks import Block
from nncreport.render.html import render_page


@dataclass(frozen=True)
class Listing:
    kicker: str
    title: str
    facts: str
    finding: str
    blocks: Sequence[Block]
    created: datetime
    footer: str

    def page(self, words: Words) -> str:
        created = self.created.isoformat()
        return render_page(
            "listing.html", words=words, listing=self, title=self.title, created=created, footer=self.footer
        )


def relative_link(target: Path, folder: Path) -> str:
    """From a page in the folder. Empty where no relative path leads there, as to another drive on Windows."""
    try:
        return quote(os.fsencode(Path(os.path.relpath(target, folder)).as_posix()))
    except ValueError:
        return ""
