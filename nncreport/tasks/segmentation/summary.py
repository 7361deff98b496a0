"""All that is kept of some pictures. 0/0 is None, never 0 or 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from nncreport.judge.metric import Figure
from nncreport.tasks.classification.counting.counts import Counts

Members = tuple[int, ...]
NO_PICTURES = Figure(None, why_undefined="no_pictures")


@dataclass(frozen=True)
class Overlap:
    """One group's pixels, pooled. `missed` is None where only NNC's own columns tell of them."""

    shared: int
    union: int
    missed: int | None = None

    @property
    def extra(self) -> int | None:
        return None if self.missed is None else self.union - self.shared - self.missed

    @property
    def true(self) -> int | None:
        return None if self.missed is None else self.shared + self.missed

    @property
    def iou(self) -> Fraction | None:
        return Fraction(self.shared, self.union) if self.union else None

    @property
    def dice(self) -> Fraction | None:
        return Fraction(2 * self.shared, self.union + self.shared) if self.union else None


@dataclass(frozen=True)
class Finds:
    """The true regions, and the `clean` pictures, which have none."""

    regions: int
    found: int
    clean: int
    clean_marked: int

    @property
    def missed(self) -> int:
        return self.regions - self.found


@dataclass(frozen=True, eq=False)
class MaskSummary:
    """`pixels` has each class and side that can be measured. `finds` need pictures, and `pictures` need sides too."""

    rows: int
    pixels: Mapping[Members, Overlap]
    finds: Finds | None = None
    pictures: Counts | None = None

    @property
    def has_scores(self) -> bool:
        return self.finds is not None

    @property
    def make_up(self) -> list[int]:
        return [self.rows, self.finds.regions, self.finds.clean] if self.finds else [self.rows]

    @property
    def regions_found(self) -> Figure:
        return _rate(self.finds.found, self.finds.regions) if self.finds else NO_PICTURES

    @property
    def clean_marked(self) -> Figure:
        return _rate(self.finds.clean_marked, self.finds.clean) if self.finds else NO_PICTURES

    def pooled(self, name: str, members: Members) -> Figure:
        """`name` is iou or dice."""
        return Figure(getattr(self.pixels[members], name)) if members in self.pixels else NO_PICTURES

    def average(self, name: str) -> Figure:
        """Over the classes that have a figure. One that the test lacks could have been anything from 0 to 1."""
        classes = [overlap for members, overlap in self.pixels.items() if len(members) == 1]
        values = [getattr(each, name) for each in classes if each.union]
        if not values:
            return Figure(None) if classes else NO_PICTURES
        total = sum(values, Fraction(0))
        untested = sum(not each.union or each.true == 0 for each in classes)
        bounds = (total / len(classes), (total + untested) / len(classes)) if untested else None
        return Figure(total / len(values), bounds=bounds)


def _rate(count: int, total: int) -> Figure:
    return Figure(Fraction(count, total) if total else None, count, total)
