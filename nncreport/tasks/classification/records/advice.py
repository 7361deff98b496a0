"""The threshold advice as JSON."""

import math
from collections.abc import Iterable
from dataclasses import asdict
from fractions import Fraction

from nncreport.base.json_data import Json
from nncreport.judge.check import CUT_KEYS
from nncreport.records.fields import number, word_for
from nncreport.tasks.classification.advice.adviser import Advice, Range, Setting


def advice_fields(advice: Advice, line: str | None) -> Json:
    of = word_for(advice.group)
    return {
        "threshold": advice.recommended and {"of": of, **_setting(advice.recommended), "line": line},
        "of": of,
        "ranges": _ranges(advice.ranges) if advice.scale == "probability" else [],
        "logit_ranges": _ranges(advice.ranges) if advice.scale == "logit" else [],
        "remedy": advice.remedy,
        "settings": {name: _setting(setting) for name, setting in advice.settings.items()},
    }


def _setting(setting: Setting) -> Json:
    """A threshold that no float holds exactly is left out, since its neighbour may give another result."""
    level = number(setting.at_least)
    exact = level if level is not None and Fraction(repr(level)) == setting.at_least else None
    fields = {name: value for name, value in asdict(setting).items() if name != "scale"}
    return {**fields, "at_least": None, "logit_at_least": None, CUT_KEYS[setting.scale]: exact}


def _ranges(ranges: Iterable[Range]) -> list[Json]:
    """Rounded inwards."""
    rounded = ((-_float_below(-low) + 0.0, _float_below(high)) for low, high in ranges)
    return [{"above": low, "up_to": high} for low, high in rounded if low <= high]


def _float_below(value: Fraction) -> float:
    nearest = float(value)
    return nearest if Fraction(repr(nearest)) <= value else math.nextafter(nearest, -math.inf)
