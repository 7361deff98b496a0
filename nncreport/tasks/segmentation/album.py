"""The pictures that a segmentation got wrong, one by one."""

from functools import partial

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.nnc.evaluation import Column, Item, Picture
from nncreport.nnc.gallery import Gallery
from nncreport.nnc.pictures import THUMBNAIL_PIXELS
from nncreport.tasks.album import DRAWN_PIXELS, Album, Card, Frame, plain_name
from nncreport.tasks.segmentation.case import MaskCase
from nncreport.tasks.segmentation.overlay import overlay
from nncreport.tasks.segmentation.pages.cells import MaskParts
from nncreport.tasks.segmentation.pages.mistakes import STYLES, facts_of, kind_name
from nncreport.tasks.segmentation.reading import rows_of
from nncreport.tasks.segmentation.showing import KINDS, find_mistakes, has_masks, truth_and_marks, with_photo_only


class MaskAlbum(Album):
    def __init__(self, case: MaskCase, view: MaskParts, gallery: Gallery) -> None:
        self._model, self._view, self._mistakes = case.model, view, find_mistakes(case.model)
        super().__init__(rows_of(case.job), np.array(list(self._mistakes), dtype=np.int64), gallery)

    def about(self) -> str:
        return self._view.words("masks.order")

    def legend(self) -> str:
        return self._view.words("masks.key.title") if has_masks(self._model) else ""

    def kinds(self) -> list[Column]:
        codes = np.array([KINDS.index(mistake.kind) for mistake in self._mistakes.values()], dtype=np.int8)
        names = tuple(kind_name(self._view, kind) for kind in KINDS)
        return [Column(self._view.words("mistakes.csv.kind"), codes, names)]

    def cards(self, positions: Ints) -> list[Card]:
        return [self._card(row) for row in self.order[positions].tolist()]

    def _card(self, row: int) -> Card:
        view, mistake = self._view, self._mistakes[row]
        photographed = with_photo_only(self._model, mistake.item)
        frames = self.photo_frames(photographed, view.words("masks.frame.picture"))
        if has_masks(self._model):
            frames.append(Frame(view.words("masks.frame.overlay"), partial(self._overlay, row, photographed)))
        name, kind = plain_name(mistake.item, view.words), kind_name(view, mistake.kind)
        return Card(mistake.item, name, kind, STYLES[mistake.kind], facts_of(view, mistake), frames)

    def _overlay(self, row: int, item: Item, is_full: bool) -> Picture:
        pixels = DRAWN_PIXELS if is_full else THUMBNAIL_PIXELS
        return overlay(self.photo(item, is_full), *truth_and_marks(self._model, row), pixels)
