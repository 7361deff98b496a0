"""The threshold advice as JSON."""

import math
from collections.abc import Iterable
from fractions import Fraction

from nncreport.records.fields import word_for
from nncreport.tasks.classification.advice.advice import Advice, Range, Setting, Zone
from nncreport.tasks.classification.records.shape import AdviceFields, RangeFields, SettingFields, ZoneFields


def advice_fields(advice: Advice, line: str | None) -> AdviceFields:
    of = word_for(advice.group)
    return {
        "threshold": {"of": of, **_setting(advice.recommended), "line": line} if advice.recommended else None,
        "of": of,
        "ranges": _ranges(advice.ranges) if advice.scale != "logit" else [],
        "logit_ranges": _ranges(advice.ranges) if advice.scale == "logit" else [],
        "remedy": advice.remedy,
        "settings": {name: _setting(setting) for name, setting in advice.settings.items()},
    }


def _setting(setting: Setting) -> SettingFields:
    exact = _exactly(setting.at_least)
    return {
        "at_least": exact if setting.scale != "logit" else None,
        "misses": setting.misses if setting.misses_known else None,
        "false_alarms": setting.false_alarms,
        "comparison": setting.comparison,
        "cost": setting.cost,
        "logit_at_least": exact if setting.scale == "logit" else None,
        "review": _zone(setting.zone) if setting.zone else None,
    }


def _zone(zone: Zone) -> ZoneFields:
    exact = _exactly(zone.review.at_least)
    return {
        "at_least": exact if zone.review.scale != "logit" else None,
        "logit_at_least": exact if zone.review.scale == "logit" else None,
        "comparison": zone.comparison,
        "escapes": zone.escapes,
        "reviews": zone.reviews,
    }


def _exactly(level: Fraction | None) -> float | None:
    """A threshold that no float holds exactly is left out, since its neighbour may give another result."""
    return float(level) if level is not None and Fraction(repr(float(level))) == level else None


def _ranges(ranges: Iterable[Range]) -> list[RangeFields]:
    """Rounded inwards."""
    rounded = ((_float_above(low), _float_below(high)) for low, high in ranges)
    return [{"above": low, "up_to": high} for low, high in rounded if low <= high]


def _float_above(value: Fraction) -> float:
    nearest = float(value)
    above = nearest if Fraction(repr(nearest)) >= value else math.nextafter(nearest, math.inf)
    return above + 0.0  # Adding zero turns -0.0 into 0.0.


def _float_below(value: Fraction) -> float:
    nearest = float(value)
    return nearest if Fraction(repr(nearest)) <= value else math.nextafter(nearest, -math.inf)
