"""A config applied to a job's classes and columns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from nncreport.base.errors import ConfigError
from nncreport.base.messages import Problem
from nncreport.base.text import fold
from nncreport.config.model import Config, Criterion, Threshold, Word
from nncreport.config.nodes import hint
from nncreport.tasks.classification.config.scheme import Resolver, resolve_scheme
from nncreport.tasks.classification.plan import BaselineSetting, Check, Cut, Group, Plan

_Spread = Literal["each", "average"] | None


@dataclass(frozen=True)
class Vocabulary:
    """What a job offers to a config. `columns` maps the config's words to headings, and is None for a bare matrix."""

    labels: tuple[int, ...]
    names: tuple[str, ...]
    columns: Mapping[str, str] | None = None
    column_names: tuple[str, ...] = ()

    def column(self, word: Word) -> str:
        return (self.columns or {}).get(word.text, word.text)


def bind(config: Config, vocabulary: Vocabulary) -> Plan:
    resolver = resolve_scheme(config, vocabulary.labels, vocabulary.names)
    limits = ((criterion, index) for criterion in config.criteria for index in range(max(len(criterion.limits), 1)))
    checks = [check for number, pair in enumerate(limits, 1) for check in _checks(number, *pair, resolver, vocabulary)]
    sliced = (*config.slices, *(criterion.per for criterion in config.criteria if criterion.per))
    plan = Plan(
        scheme=resolver.scheme,
        checks=tuple(checks),
        cut=_cut(config.threshold, resolver),
        baseline_setting=_baseline_setting(config.baseline_threshold),
        own_baseline_cut=_cut(config.baseline_threshold, resolver),
        slices=tuple(dict.fromkeys(map(vocabulary.column, sliced))),
        skip_empty_slices=config.empty_slices == "skip",
        field=config.field,
    )
    raise_problems([*config.problems, *resolver.problems, *_column_problems(config, vocabulary)])
    return plan


def raise_problems(problems: list[Problem]) -> None:
    distinct = [problem for index, problem in enumerate(problems[:200]) if problem not in problems[:index]]
    if distinct:
        raise ConfigError(*sorted(distinct, key=lambda problem: problem.line or 0))


def _column_problems(config: Config, vocabulary: Vocabulary) -> Iterator[Problem]:
    names = {fold(name) for heading in vocabulary.column_names for name in (heading, heading.partition(":")[0])}
    for word in config.commented_out:
        if fold(word.text) in names:
            yield word.place.problem("read_as_comment", word=word.text)
    for word in config.columns:
        if vocabulary.columns is not None and word.text not in vocabulary.columns:
            yield word.place.problem("unknown_column", word=word.text, hint=hint(word.text, vocabulary.column_names))


def _cut(threshold: Threshold | str | None, resolver: Resolver) -> Cut | None:
    if not isinstance(threshold, Threshold):
        return None
    group = resolver.group(threshold.of)
    return Cut(group, threshold.at_least, threshold.scale) if group else None


def _baseline_setting(threshold: Threshold | str | None) -> BaselineSetting:
    return "unstated" if threshold is None else "same" if threshold == "same" else "own"


def _checks(
    number: int, criterion: Criterion, index: int, resolver: Resolver, vocabulary: Vocabulary
) -> Iterator[Check]:
    spread, groups = _subjects(criterion, resolver)
    true_class = resolver.group(criterion.true_class, sides=False) if criterion.true_class else None
    if true_class and spread:
        resolver.problems.append(criterion.place.problem("where_class_unfit", metric=f"of: {spread}"))
    for kind, limit in criterion.limits[index : index + 1]:
        for group in groups:
            yield Check(
                number=number,
                metric=criterion.metric,
                kind=kind,
                limit=limit,
                group=group,
                spread=spread,
                confidence=None if kind == "max_drop" else criterion.confidence,
                per=vocabulary.column(criterion.per) if criterion.per else None,
                where=tuple((vocabulary.column(column), value.text) for column, value in criterion.where),
                true_class=true_class,
            )


def _subjects(criterion: Criterion, resolver: Resolver) -> tuple[_Spread, tuple[Group | None, ...]]:
    word, metric = criterion.of, criterion.metric
    if word is None:
        return None, (resolver.scheme.catch if metric.subject == "catch" else None,)
    keyword = fold(word.text) if word.reading is None else None
    if keyword not in {"each", "average"}:
        return None, (resolver.group(word, others=("each", "average")),)
    if readings := resolver.readings(word):
        resolver.problems.append(word.place.problem("keyword_is_class", word=word.text, readings=list(readings)))
    if keyword == "each":
        return "each", resolver.scheme.classes
    if metric.unit == "count":
        resolver.problems.append(word.place.problem("average_unfit", metric=metric.name))
    if criterion.confidence:
        resolver.problems.append(criterion.place.problem("confidence_unfit"))
    return "average", (None,)
