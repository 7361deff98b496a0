"""The misjudged items that a report shows, with their pictures."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from nncreport.analysis.mistakes import KINDS, Misjudged
from nncreport.assessment import Mistake
from nncreport.job import Items
from nncreport.messages import Message
from nncreport.nnc.locate import Source
from nncreport.nnc.pictures import find_pictures, is_picture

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

    def show(self, misjudged: Misjudged, most: int) -> tuple[Mistake, ...]:
        mistakes = describe(misjudged.pick(slice(most)), self.items)
        if self.source is None or not any(is_picture(mistake.item.picture) for mistake in mistakes):
            return tuple(mistakes)
        from nncreport.pipeline.thumbnails import thumbnail

        written = [mistake.item.picture or "" for mistake in mistakes]
        files = find_pictures(written, self.items.picture_folder or (), self.source.folder, self.images)
        pictures = [thumbnail(file, THUMBNAIL_PIXELS) if file else None for file in files]
        self.missing |= {mistake.item.line for mistake, picture in zip(mistakes, pictures, strict=True) if not picture}
        return tuple(replace(mistake, picture=picture) for mistake, picture in zip(mistakes, pictures, strict=True))

    @property
    def notes(self) -> list[Message]:
        return [Message("pictures_missing", n=len(self.missing))] if self.missing else []
