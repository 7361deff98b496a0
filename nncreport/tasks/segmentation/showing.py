"""The pictures that went wrong, and those of them that the gallery shows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.nnc.gallery import Gallery
from nncreport.nnc.items import picture_columns
from nncreport.tasks.segmentation.decoding import mask_of, output_of
from nncreport.tasks.segmentation.details import Exhibit, Mistake
from nncreport.tasks.segmentation.measuring import marks_of
from nncreport.tasks.segmentation.model import Model
from nncreport.tasks.segmentation.overlay import overlay
from nncreport.tasks.segmentation.reading import rows_of
from nncreport.tasks.segmentation.summary import Overlap

MOST_SHOWN = 12
KINDS = ("misplaced", "missed", "false_mark", "pixels")


def find_mistakes(model: Model) -> dict[int, Mistake]:
    """By row, the gravest first: by their kind, and then by how many pixels are wrong."""
    tallies = model.tallies(model.plan.marking)
    (shared, union), pictures = tallies.sought_pixels(model.plan), tallies.pictures
    kinds: Ints = np.where(shared < union, KINDS.index("pixels"), len(KINDS))
    if pictures:
        has_miss = pictures.found < pictures.regions
        is_misplaced = has_miss & (pictures.found == 0) & pictures.is_marked
        kinds = np.select([is_misplaced, has_miss, pictures.is_false_alarm], [0, 1, 2], kinds)
    order = np.lexsort((shared - union, kinds))
    rows = order[kinds[order] < len(KINDS)]
    return {
        row: Mistake(
            item,
            KINDS[kinds[row]],
            int(pictures.regions[row]) if pictures else None,
            int(pictures.found[row]) if pictures else None,
            Overlap(int(shared[row]), int(union[row])),
            (int(pictures.truth[row]), int(pictures.judged[row])) if pictures else None,
        )
        for row, item in zip(rows.tolist(), rows_of(model.job).items.fetch(rows), strict=True)
    }


def exhibit(model: Model, mistakes: dict[int, Mistake], gallery: Gallery) -> list[Exhibit]:
    masks, targets = model.job.answers, model.plan.targets
    if gallery.source is None or masks.files is None or model.coding is None:
        return []
    rows = _some_of_each_kind(mistakes)
    has_photos = picture_columns(masks.layout.table.header)[0] != masks.layout.truth
    items = [mistakes[row].item if has_photos else replace(mistakes[row].item, picture=None) for row in rows]
    photos = gallery.pictures(items, rows_of(model.job).items.picture_folder or ())
    exhibits = []
    for number, photo in zip(rows, photos, strict=True):
        (row,) = masks.files.rows([number])
        truth = mask_of(row, masks).read_as(model.coding, targets)
        marks = marks_of(output_of(row, masks), model.plan.marking, targets)
        classes = np.zeros_like(marks)
        classes[np.ix_(truth.window.rows, truth.window.columns)] = truth.classes
        counted = np.where(classes == targets.classes, 0, targets.kind_of[marks])
        exhibits.append(Exhibit(mistakes[number], photo, overlay(photo, targets.kind_of[classes], counted)))
    return exhibits


def _some_of_each_kind(mistakes: dict[int, Mistake]) -> Sequence[int]:
    """Many of one kind never crowd out another. Pictures with only wrong pixels fill what room is left."""
    place: dict[int, tuple[bool, int]] = {}
    seen = dict.fromkeys(KINDS, 0)
    for row, mistake in mistakes.items():
        seen[mistake.kind] += 1
        place[row] = mistake.kind == "pixels", seen[mistake.kind]
    chosen = set(sorted(place, key=place.__getitem__)[:MOST_SHOWN])
    return [row for row in mistakes if row in chosen]
