"""One row's files as a truth and an output."""

from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.nnc.header import Heading
from nncreport.nnc.linked import LinkedRow
from nncreport.tasks.segmentation.marking import BRIGHTEST
from nncreport.tasks.segmentation.measuring import Pixels, Targets, Truth, Window, histogram
from nncreport.tasks.segmentation.reading import Masks
from nncreport.tasks.segmentation.truth import Coding

# A pixel of one class, or a blend of up to three, has a channel at least this bright.
_FAINTEST_COLOUR = 64


@dataclass(frozen=True, eq=False)
class Mask:
    """A truth as its file has it. `values` are those in `window`, outside which all are 0."""

    window: Window
    values: Pixels

    @property
    def counts(self) -> Ints:
        """How many pixels have each value but 0."""
        counts = histogram(self.values)
        counts[0] = 0
        return counts

    def read_as(self, coding: Coding, targets: Targets) -> Truth:
        return Truth(self.window, coding.table.take(self.values), targets)


def mask_of(row: LinkedRow, masks: Masks) -> Mask:
    heading = masks.layout.truth
    assert heading, "pictures come with their truth"
    pixels = row.pixels(heading)
    if pixels.dtype != np.uint8:
        if pixels.max() > BRIGHTEST:
            row.refuse("not_eight_bit", **row.named(heading))
        pixels = pixels.astype(np.uint8)
    if pixels.ndim == 3:
        pixels = _without_colour(row, heading, pixels, masks.channels)
    window = Window.around(pixels)
    return Mask(window, window.of(pixels))


def output_of(row: LinkedRow, masks: Masks) -> Pixels:
    """With two classes the score of the second, and with more the class that scores highest, the lowest on a tie."""
    channels = [channel for heading in masks.layout.outputs for channel in _channels(row, heading, masks)]
    if len(channels) <= 2:
        return channels[-1]
    best, winner = channels[0].copy(), np.zeros(channels[0].shape, dtype=np.uint8)
    for label, channel in enumerate(channels[1:], 1):
        np.putmask(winner, channel > best, label)
        np.maximum(best, channel, out=best)
    return winner


def _channels(row: LinkedRow, heading: Heading, masks: Masks) -> list[Pixels]:
    pixels = row.pixels(heading)
    row.same_size(masks.layout.truth or heading, heading)
    if pixels.dtype != np.uint8:
        row.refuse("not_eight_bit", **row.named(heading))
    if (pixels.ndim == 3) != (masks.channels > len(masks.layout.outputs)):
        row.refuse("channels_differ", **row.named(heading))
    return list(np.moveaxis(pixels, 2, 0)) if pixels.ndim == 3 else [pixels]


def _without_colour(row: LinkedRow, heading: Heading, pixels: Pixels, channels: int) -> Pixels:
    """A grey mask that was saved in colour, or three classes as red, green and blue."""
    red, green, blue = np.moveaxis(pixels, 2, 0)
    if np.array_equal(red, green) and np.array_equal(red, blue):
        return np.ascontiguousarray(red)
    brightest = np.maximum(np.maximum(red, green), blue)
    is_mixed = pixels.sum(axis=2, dtype=np.uint16) > BRIGHTEST + _FAINTEST_COLOUR
    if channels != 3 or brightest.min() < _FAINTEST_COLOUR or is_mixed.any():
        row.refuse("mask_in_colour", **row.named(heading))
    return np.asarray(pixels.argmax(axis=2), dtype=np.uint8)
