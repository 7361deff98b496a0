"""The truth and the marks drawn over a picture: an outline against hatching, so that no colour is needed."""

import io

import numpy as np
from PIL import Image
from scipy import ndimage

from nncreport.nnc.evaluation import Picture
from nncreport.nnc.pictures import THUMBNAIL_PIXELS
from nncreport.nnc.thumbnails import picture_of
from nncreport.tasks.segmentation.measuring import Pixels

_PITCH, _STROKE = 8, 2
# A mark of fewer pixels of the thumbnail has no room for hatching. Too many ticks would hide the picture.
_SPECK, _MOST_SPECKS, _TICK = _PITCH**2, 8, 16
_OUTLINE, _HALO, _HATCH, _TINT = (0, 0, 0), (255, 255, 255), (140, 20, 10), (255, 225, 150)
_BLANK = 205
# The picture is paled, so that the darkest of it is still lighter than any line.
_DARKEST = 110


def overlay(picture: Picture | None, truth: Pixels, marks: Pixels, pixels: int = THUMBNAIL_PIXELS) -> Picture:
    """`truth` and `marks` number the kind of each pixel, with 0 for the background."""
    scale = pixels / max(truth.shape)
    height, width = (max(round(side * scale), 1) for side in truth.shape)
    truth, marks = _resized(truth, height, width), _resized(marks, height, width)
    canvas = _backdrop(picture, height, width)
    around = ndimage.maximum_filter(truth, 2 * _STROKE + 1) != truth
    canvas[ndimage.binary_dilation(around) & (truth == 0)] = _HALO
    down, across = np.indices(truth.shape)
    is_other_kind = (truth > 0) & (marks != truth)
    is_hatched = ((down + across) % _PITCH < _STROKE) | (is_other_kind & ((down - across) % _PITCH < _STROKE))
    canvas[marks > 0] = _TINT
    canvas[(marks > 0) & is_hatched] = _HATCH
    ticks = _ticks_at_specks(marks)
    canvas[ndimage.binary_dilation(ticks)] = _HALO
    canvas[ticks] = _HATCH
    canvas[around] = _OUTLINE
    return picture_of(canvas, pixels, photo=False)


def sample(true_kind: int, marked_kind: int) -> Picture:
    """One disc, for the key."""
    down, across = np.indices((THUMBNAIL_PIXELS, THUMBNAIL_PIXELS)) - THUMBNAIL_PIXELS // 2
    disc = (np.hypot(down, across) < THUMBNAIL_PIXELS / 4).astype(np.uint8)
    return overlay(None, disc * true_kind, disc * marked_kind)


def _ticks_at_specks(marks: Pixels) -> Pixels:
    labels, _ = ndimage.label(marks > 0, np.ones((3, 3)))
    specks = np.flatnonzero(np.bincount(labels.ravel())[1:] < _SPECK)[:_MOST_SPECKS] + 1
    down, across = np.indices(marks.shape)
    ticks = np.zeros(marks.shape, dtype=bool)
    for row, column in ndimage.center_of_mass(marks > 0, labels, specks):
        near, far = np.sort(np.abs([down - row, across - column]), axis=0)
        ticks |= (near <= _STROKE / 2) & (far > _TICK / 2) & (far <= _TICK)
    return ticks


def _resized(kinds: Pixels, height: int, width: int) -> Pixels:
    """By the highest of each block, and no thinner than a stroke, so that a speck in a large picture stays in view."""
    is_reduced = kinds.shape[0] > height or kinds.shape[1] > width
    for axis, size in enumerate((height, width)):
        kinds = np.maximum.reduceat(kinds, np.arange(size) * kinds.shape[axis] // size, axis=axis)
    return np.where(kinds > 0, kinds, ndimage.maximum_filter(kinds, 3)) if is_reduced else kinds


def _backdrop(picture: Picture | None, height: int, width: int) -> Pixels:
    if picture is None:
        return np.full((height, width, 3), _BLANK, dtype=np.uint8)
    with Image.open(io.BytesIO(picture.data)) as opened:
        grey = opened.convert("L").resize((width, height), Image.Resampling.NEAREST)
    return np.array(grey.point(lambda value: _DARKEST + value * (255 - _DARKEST) // 255).convert("RGB"))
