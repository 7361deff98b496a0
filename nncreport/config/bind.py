"""A config applied to a job's classes and columns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from nncreport.config.model import Config, Criterion, Threshold, Word
from nncreport.config.nodes import hint
from nncreport.config.scheme import Resolver, resolve_scheme
from nncreport.errors import ConfigError
from nncreport.messages import Problem
from nncreport.plan import Check, Cut, Group, Plan
from nncreport.text import fold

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
        baseline_cut=_cut(config.baseline_threshold, resolver),
        slices=tuple(dict.fromkeys(map(vocabulary.column, sliced))),
        skip_empty_slices=config.empty_slices == "skip",
        field=config.field,
    )
    raise_problems([*config.problems, *resolver.problems, *_unknown_columns(config, vocabulary)])
    return plan


def raise_problems(problems: list[Problem]) -> None:
    distinct = [problem for index, problem in enumerate(problems[:200]) if problem not in problems[:index]]
    if distinct:
        raise ConfigError(*sorted(distinct, key=lambda problem: problem.line or 0))


def _unknown_columns(config: Config, vocabulary: Vocabulary) -> Iterator[Problem]:
    for word in config.columns:
        if vocabulary.columns is not None and word.text not in vocabulary.columns:
            yield word.place.problem("unknown_column", word=word.text, hint=hint(word.text, vocabulary.column_names))


def _cut(threshold: Threshold | None, resolver: Resolver) -> Cut | None:
    group = resolver.group(threshold.of) if threshold else None
    return Cut(group, threshold.at_least) if threshold and group else None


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
                where=tuple((vocabulary.column(column), value) for column, value in criterion.where),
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
