"""An anomaly detector's misjudged items, each with its redrawing or its map."""

from functools import partial

from nncreport.nnc.evaluation import Picture
from nncreport.nnc.gallery import Gallery
from nncreport.nnc.pictures import THUMBNAIL_PIXELS
from nncreport.tasks.album import LEAST_FULL_PIXELS, Frame
from nncreport.tasks.anomaly import exhibits
from nncreport.tasks.anomaly.case import MOST_EXHIBITED, AnomalyCase
from nncreport.tasks.anomaly.drawn import Pair
from nncreport.tasks.classification.album import ClassAlbum
from nncreport.tasks.classification.details import Exhibit, Mistake
from nncreport.tasks.classification.pages.cells import ClassParts


class AnomalyAlbum(ClassAlbum):
    """The gravest items set the scale for all, as they do in the report."""

    def __init__(self, case: AnomalyCase, view: ClassParts, gallery: Gallery) -> None:
        super().__init__(case, view, gallery)
        self._drawn = drawn = case.drawn
        self._is_redrawing = bool(drawn and case.is_redrawing(drawn))
        gravest = self.rows.items.source_rows(self.order[:MOST_EXHIBITED]).tolist()
        pairs = filter(None, drawn.pairs(gravest) if drawn else ())
        self._level = max((exhibits.peak(pair, is_redrawing=self._is_redrawing) for pair in pairs), default=0)

    def about(self) -> str:
        key = self._words("exhibits.about_redrawing" if self._is_redrawing else "exhibits.about_map")
        of_item = self._words("exhibits.of_item") if self._case.plan.item else ""
        return self._words.sentences(super().about(), *((key, of_item) if self._drawn else ()))

    def frames(self, mistake: Mistake) -> list[Frame]:
        drawn = [
            Frame(self._words(exhibit.caption), partial(self._picture, mistake.row, index, exhibit.picture))
            for index, exhibit in enumerate(self._exhibits(mistake.row, is_full=False))
        ]
        return [*drawn, *super().frames(mistake)] if not drawn or len(mistake.views) > 1 else drawn

    def _picture(self, row: int, index: int, thumbnail: Picture | None, is_full: bool) -> Picture | None:
        if not is_full:
            return thumbnail
        return next((each.picture for each in self._exhibits(row, is_full=True)[index:]), None)

    def _exhibits(self, row: int, *, is_full: bool) -> tuple[Exhibit, ...]:
        if self._drawn is None or (pair := next(self._drawn.pairs([row]))) is None:
            return ()
        is_picture = self._drawn.input_is_picture
        pixels = _full_pixels(pair, is_picture=is_picture) if is_full else THUMBNAIL_PIXELS
        draw = exhibits.of_redrawing if self._is_redrawing else exhibits.of_map
        return draw(pair, self._level, is_picture=is_picture, pixels=pixels)


def _full_pixels(pair: Pair, *, is_picture: bool) -> int:
    return max(LEAST_FULL_PIXELS, *pair.input.shape) if is_picture and pair.input is not None else LEAST_FULL_PIXELS
