"""The misjudged items that a report shows, with their pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from nncreport.base import limits
from nncreport.base.messages import Message
from nncreport.judge.assessment import Mistake, Picture
from nncreport.nnc.evaluation import Items
from nncreport.nnc.locate import Source, locate
from nncreport.nnc.packed_pictures import packed_pictures
from nncreport.nnc.pictures import find_pictures, is_picture
from nncreport.tasks.classification.counting.mistakes import KINDS, Misjudged

MOST_SHOWN = 18
MOST_NEWLY_WRONG = 12
THUMBNAIL_PIXELS = 192


def describe(misjudged: Misjudged, items: Items) -> list[Mistake]:
    columns = (column.tolist() for column in (misjudged.truth, misjudged.judged, misjudged.kind, misjudged.score))
    rows = zip(items.fetch(misjudged.rows), *columns, strict=True)
    return [Mistake(item, truth, judged, KINDS[kind], score) for item, truth, judged, kind, score in rows]


@dataclass
class Gallery:
    """`source` is None where the config keeps pictures out of the report."""

    items: Items
    source: Source | None
    images: Path | None
    missing: set[int] = field(default_factory=set)
    too_large: set[int] = field(default_factory=set)

    def show(self, misjudged: Misjudged, most: int) -> tuple[Mistake, ...]:
        mistakes = describe(misjudged.pick(slice(most)), self.items)
        if self.source is None or not any(is_picture(mistake.item.picture) for mistake in mistakes):
            return tuple(mistakes)
        written = [mistake.item.picture or "" for mistake in mistakes]
        pictures, too_large = _thumbnails(self._files(self.source, written))
        for mistake, path in zip(mistakes, written, strict=True):
            if not pictures.get(path):
                (self.too_large if path in too_large else self.missing).add(mistake.item.line)
        return tuple(replace(each, picture=pictures.get(path)) for each, path in zip(mistakes, written, strict=True))

    @property
    def notes(self) -> list[Message]:
        found = [Message("pictures_missing", n=len(self.missing))] if self.missing else []
        if self.too_large:
            most = {"pixels": limits.PICTURE_PIXELS, "size": limits.PICTURE_BYTES // 2**20}
            found.append(Message("pictures_too_large", n=len(self.too_large), **most))
        return found

    def _files(self, source: Source, written: list[str]) -> Iterator[tuple[str, Path | IO[bytes] | None]]:
        """An archive's own pictures are those that were evaluated, so the disk is searched only for the rest."""
        packed = set()
        for path, data in packed_pictures(locate(source), written):
            packed.add(path)
            yield path, data
        rest = [path for path in written if path not in packed]
        files = find_pictures(rest, self.items.picture_folder or (), source.folder, self.images)
        yield from ((path, file) for path, file in zip(rest, files, strict=True) if file)


def _thumbnails(files: Iterable[tuple[str, Path | IO[bytes] | None]]) -> tuple[dict[str, Picture | None], set[str]]:
    """The thumbnails by path, and the paths of the pictures that are past a limit."""
    from nncreport.nnc.thumbnails import TooManyPixelsError, thumbnail

    pictures, too_large = {}, set()
    for path, file in files:
        if file is None:
            too_large.add(path)
            continue
        try:
            pictures[path] = thumbnail(file, THUMBNAIL_PIXELS)
        except TooManyPixelsError:
            too_large.add(path)
    return pictures, too_large
