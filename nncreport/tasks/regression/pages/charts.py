"""Output against truth with the tolerance band, and the error against truth with its limits of agreement."""

import math
from collections.abc import Callable

from nncreport.base.arrays import Floats
from nncreport.render.charts import BLUE, GREEN, GREY, INK, RED, Axis, Chart, Point, axis_to
from nncreport.render.scatter import Scatter
from nncreport.tasks.regression.details import Dots
from nncreport.tasks.regression.keys import Tolerance
from nncreport.tasks.regression.pages.parts import RegressionParts

_HEIGHT = 185
_LEAST_SPAN = 1e-9
_LONGEST_TICK = 7


def output_chart(view: RegressionParts, target: int) -> Chart:
    words, dots, tolerance = view.words, view.details.dots[target], view.plan.targets[target].tolerance
    outputs = dots.truth + dots.errors
    across = _axis(dots.truth.min(), dots.truth.max())
    ends = [dots.truth.min(), dots.truth.max()] if dots.truth.min() < dots.truth.max() else list(across.ticks[:2])
    band = _band(tolerance, *ends) if tolerance else []
    plot = Scatter(
        across, _axis(outputs.min(), outputs.max(), *ends, *(y for edge in band for _, y in edge)), height=_HEIGHT
    )
    _draw(view, plot, dots, outputs)
    plot.line([(end, end) for end in ends], INK, words("regression.chart.perfect"), width=0.7)
    for edge, name in zip(band, (words("regression.head.tolerance"), ""), strict=False):
        plot.line(edge, GREEN, name, "4 2", 1)
    return _titled(view, plot, target, "output")


def error_chart(view: RegressionParts, target: int) -> Chart:
    words, dots, bias = view.words, view.details.dots[target], float(view.fit.targets[target].bias)
    limits, across = view.fit.limits_of_agreement(target) or (), _axis(dots.truth.min(), dots.truth.max())
    plot = Scatter(across, _axis(dots.errors.min(), dots.errors.max(), 0, *limits), height=_HEIGHT)
    _draw(view, plot, dots, dots.errors)
    ends = across.ticks[0], across.ticks[-1]
    plot.line([(end, bias) for end in ends], INK, words("regression.chart.bias"), width=0.7)
    for limit, name in zip(limits, (words("regression.agreement"), ""), strict=False):
        plot.line([(end, limit) for end in ends], INK, name, "1.5 2", 1)
    return _titled(view, plot, target, "error")


def _band(tolerance: Tolerance, low: float, high: float) -> list[list[Point]]:
    """A share of the true value narrows to nothing at 0."""
    size, corners = float(tolerance.size), [low, 0, high] if low < 0 < high else [low, high]
    return [[(x, x + way * size * (abs(x) if tolerance.is_share else 1)) for x in corners] for way in (1, -1)]


def _draw(view: RegressionParts, plot: Scatter, dots: Dots, heights: Floats) -> None:
    """Those outside tolerance are hollow, so that colour does not tell them apart alone."""
    inside, outside = (
        list(zip(dots.truth[chosen].tolist(), heights[chosen].tolist(), strict=True))
        for chosen in (~dots.is_outside, dots.is_outside)
    )
    if not view.plan.has_tolerance:
        plot.dots(inside, GREY, radius=1.2)
        return
    plot.dots(inside, BLUE, view.words("regression.head.within"), radius=1.1)
    plot.dots(outside, RED, view.words("regression.head.outside"), hollow=True, radius=1.9)


def _titled(view: RegressionParts, plot: Scatter, target: int, kind: str) -> Chart:
    words, unit = view.words, view.plan.targets[target].unit
    x_title, y_title = (words(f"regression.head.{key}") for key in ("truth", kind))
    if unit:
        x_title, y_title = (words("criterion.scoped", what=title, scope=unit) for title in (x_title, y_title))
    title = words(f"regression.chart.{kind}")
    if view.plan.has_several:
        title = words("regression.of_target", what=title, name=view.plan.groups[target].name)
    return plot.titled(title, x_title, y_title, f"{title}: {view.phrases.errors_of(view.fit, target)}")


def _axis(*values: float) -> Axis:
    low, high = float(min(values)), float(max(values))
    span = max(high - low, abs(high) * _LEAST_SPAN) if high - low > _LEAST_SPAN**10 else abs(high) / 10 or 1
    step = axis_to(span, whole=False).ticks[1]
    first = math.floor(low / step)
    ticks = [step * index for index in range(first, max(math.floor(high / step) + 1, first + 1) + 1)]
    return Axis(ticks, _tick_text(ticks))


def _tick_text(ticks: list[float]) -> Callable[[float], str]:
    """With as many digits as tell the ticks apart. Where they are long, only every other one is written."""
    texts = [f"{tick:.12g}" if 1e-4 <= abs(tick) < 1e6 else _with_exponent(tick) for tick in ticks]
    is_crowded = max(map(len, texts)) > _LONGEST_TICK - 2 and len(ticks) > 5
    shown = {
        tick: "" if is_crowded and index % 2 else text
        for index, (tick, text) in enumerate(zip(ticks, texts, strict=True))
    }
    return shown.__getitem__


def _with_exponent(tick: float) -> str:
    digits, _, power = f"{tick:.11e}".partition("e")
    return f"{digits.rstrip('0').rstrip('.')}e{int(power)}" if tick else "0"
