"""A plot of named points, whose names cover neither each other nor a point."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from nncreport.render.charts import FONT_SIZE, GREY, INK, Chart, Label, Plot, Point, Shape
from nncreport.render.fonts import fit, text_width

_HEADROOM = 16
_LINE_HEIGHT = 11
_DOT_SIZE = 7
_DISTANCES = (6, 14, 24, 36, 50, 66)
_DEGREES = (30, 150, 0, 180, -30, -150, 60, 120, -60, -120, 90, -90)


@dataclass(frozen=True)
class _Box:
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "_Box") -> bool:
        """`x` and `y` are a box's centre."""
        across = abs(self.x - other.x) < (self.width + other.width) / 2
        return across and abs(self.y - other.y) < (self.height + other.height) / 2

    def nearest_to(self, x: float, y: float) -> Point:
        left, top = self.x - self.width / 2, self.y - self.height / 2
        return min(max(x, left), left + self.width), min(max(y, top), top + self.height)


def _along(start: Point, end: Point) -> list[_Box]:
    """Specks close enough together that no name fits between them."""
    steps = math.ceil(math.dist(start, end) / _DOT_SIZE)
    shares = (step / steps for step in range(1, steps))
    return [_Box(start[0] + (end[0] - start[0]) * at, start[1] + (end[1] - start[1]) * at, 1, 1) for at in shares]


class Scatter(Plot):
    """It leaves room above the frame for the title of the vertical axis."""

    def at(self, x: float, y: float) -> Point:
        across, down = super().at(x, y)
        return across, down + _HEADROOM * self.y.share(y)

    def name_points(self, points: Sequence[Point], names: Sequence[Sequence[str]]) -> None:
        """Each point in turn gets the first of its names that there is room for, if any."""
        taken = [_Box(*self.at(*point), _DOT_SIZE, _DOT_SIZE) for point in set(points)]
        named: list[_Box] = []
        for point, choices in zip(points, names, strict=False):
            dot = self.at(*point)
            places = ((name, box) for name in choices for box in self._places(dot, name))
            for name, box in places:
                lead = _along(dot, box.nearest_to(*dot))
                if any(map(box.overlaps, taken)) or any(step.overlaps(other) for step in lead for other in named):
                    continue
                taken += [box, *lead]
                named.append(box)
                self.labels.append(Label(box.x, box.y + FONT_SIZE * 0.35, name, colour=INK))
                self._lead(dot, box.nearest_to(*dot))
                break

    def titled(self, title: str, x_title: str, y_title: str, alt: str) -> Chart:
        chart = self.chart(title, fit(x_title, FONT_SIZE, self.width - 50), alt)
        label = Label(2, 10, fit(y_title, FONT_SIZE, self.width - 4), "start")
        return replace(chart, labels=[label, *chart.labels])

    def _places(self, dot: Point, name: str) -> Iterator[_Box]:
        """Inside the frame, nearest first."""
        left, bottom = self.at(self.x.ticks[0], self.y.ticks[0])
        width = text_width(name, FONT_SIZE) + 3
        for distance in _DISTANCES:
            for angle in map(math.radians, _DEGREES):
                across, up = round(math.cos(angle), 3), math.sin(angle)
                x = dot[0] + distance * across + (math.copysign(width / 2, across) if across else 0)
                y = dot[1] - (distance + _LINE_HEIGHT / 2) * up
                fits_across = left <= x - width / 2 and x + width / 2 <= self.width
                if fits_across and _HEADROOM + _LINE_HEIGHT / 2 <= y <= bottom - _LINE_HEIGHT / 2:
                    yield _Box(x, y, width, _LINE_HEIGHT)

    def _lead(self, dot: Point, end: Point) -> None:
        path = f"M{dot[0]:.1f} {dot[1]:.1f}L{end[0]:.1f} {end[1]:.1f}"
        self.shapes.insert(0, Shape(path, stroke=GREY, width=0.4))
