"""A company's theme, read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from nncreport.nnc.evaluation import Picture


@dataclass(frozen=True)
class ThemeFile:
    """`path` is for messages alone. The file is never opened again."""

    path: Path
    text: str

    def line_of(self, piece: str) -> int | None:
        """Where this first stands, in any letter case."""
        before, found, _ = self.text.lower().partition(piece.lower())
        return before.count("\n") + 1 if found else None


@dataclass(frozen=True)
class Style:
    """`css` is safe to embed. The header's height and the smallest font that it may have are in points."""

    css: str
    header_height: float
    smallest_font: float


@dataclass(frozen=True)
class Theme:
    """`pictures` are by their folded file names, and `phrases` are pairs of an old and a new one."""

    style: Style
    header: ThemeFile | None = None
    appendix: ThemeFile | None = None
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    phrases: tuple[tuple[str, str], ...] = ()
