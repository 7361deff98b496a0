"""The config in effect as plain data: it reads back to the same config, and holds no comment and no folder."""

from fractions import Fraction
from typing import Any

import yaml

from nncreport.base.numerals import exact, in_full
from nncreport.base.text import fold, path_parts, printable
from nncreport.config.model import Config, Criterion, Place, Threshold, Word
from nncreport.tasks.classification.config.scheme import Resolver
from nncreport.tasks.classification.plan import CUT_KEYS, Conditions, Group, Scale, Scheme


def export(config: Config) -> dict[str, Any]:
    return _present(
        title=config.title,
        language=config.language,
        classes={str(label): word.text for label, word in sorted(config.classes.items())} or None,
        positive=[_word(word) for word in config.positive] or None,
        negative=[_word(word) for word in config.negative] or None,
        side_names={side: word.text for side, word in sorted(config.side_names.items())} or None,
        must_catch=_word(config.must_catch),
        output=config.output,
        scores=config.scores,
        threshold=_threshold(config.threshold),
        criteria=[_criterion(criterion) for criterion in config.criteria] or None,
        slices=[word.text for word in config.slices] or None,
        empty_slices=config.empty_slices,
        baseline=config.baseline and (config.baseline.name or "."),
        baseline_threshold=_threshold(config.baseline_threshold),
        baseline_scores=config.baseline_scores,
        field=_field(config.field),
        gallery=None if config.gallery else False,
        sign_off=None if config.sign_off is None else list(config.sign_off),
        details=dict(config.details) or None,
        logo=config.logo and "".join(path_parts(config.logo.text)[-1:]),
    )


def as_yaml(data: Any, *, one_line: bool = False) -> str:
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=one_line or None, width=10**6)
    return text.removesuffix("...\n").strip() if one_line else text


def threshold_line(scheme: Scheme, group: Group, at_least: Fraction | None, scale: Scale) -> str:
    of = as_yaml(spell(scheme, group), one_line=True)
    return f"threshold: {{of: {of}, {CUT_KEYS[scale]}: {exact(at_least or Fraction(0))}}}"


def spell(scheme: Scheme, group: Group) -> str | dict[str, str | int]:
    """A word for a class or a side that has no other reading."""
    text = group.side or group.name.parts[0]
    readings = Resolver(scheme).readings(Word(text, Place(None, None, "")))
    is_plain = text == printable(text).strip() and fold(text) not in {"each", "average"} and text[:1] not in "“‘"
    if is_plain and {reading.members for reading in readings.values()} == {group.members}:
        return text
    return {"side": group.side} if group.side else {"label": scheme.labels[group.members[0]]}


def plain_number(value: Fraction) -> int | float | str:
    """A number where that is exact, and else all its digits as text."""
    if value.denominator == 1:
        return int(value)
    return float(value) if Fraction(str(float(value))) == value else in_full(value)


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _percent(value: Fraction | None) -> str | None:
    return None if value is None else f"{in_full(value * 100)}%"


def _word(word: Word | None) -> str | dict[str, str] | None:
    return None if word is None else {word.reading: word.text} if word.reading else word.text


def _threshold(threshold: Threshold | str | None) -> dict[str, Any] | str | None:
    if not isinstance(threshold, Threshold):
        return threshold
    level = {CUT_KEYS[threshold.scale]: plain_number(threshold.at_least)}
    return _present(of=_word(threshold.of), **level, chosen_on=threshold.chosen_on)


def _criterion(criterion: Criterion) -> dict[str, Any]:
    def limit(kind: str, value: Fraction) -> Any:
        # A minimum under 1% is refused as a slip when it is written as a percentage.
        bare = kind == "min" and (criterion.metric.unit == "index" or value < Fraction(1, 100))
        return plain_number(value) if bare or criterion.metric.unit == "count" else _percent(value)

    where = {column.text: value.text for column, value in criterion.where} | _present(
        **{"class": _word(criterion.true_class)}
    )
    return _present(
        metric=criterion.metric.name,
        of=_word(criterion.of),
        **{str(kind): limit(kind, value) for kind, value in criterion.limits},
        confidence=_percent(criterion.confidence),
        per=_word(criterion.per),
        where=where or None,
    )


def _field(field: Conditions | None) -> dict[str, Any] | None:
    if field is None:
        return None
    costs = {"miss": field.miss_cost, "false_alarm": field.false_alarm_cost}
    priced = {name: plain_number(cost) for name, cost in costs.items() if cost is not None}
    return _present(
        share=_percent(field.share), volume=field.volume, costs=priced or None, currency=field.currency or None
    )
