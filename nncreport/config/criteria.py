"""One entry of `criteria`."""

from collections.abc import Callable
from fractions import Fraction

from nncreport.base.text import fold
from nncreport.config import values
from nncreport.config.model import Criterion, Word
from nncreport.config.nodes import Node, Refused
from nncreport.tasks.classification.metrics import METRICS, Metric
from nncreport.tasks.classification.plan import LimitKind

KEYS = ("metric", "of", "min", "max", "max_drop", "confidence", "per", "where")
_LIMITS: tuple[LimitKind, ...] = ("min", "max", "max_drop")


def read_criterion(node: Node) -> Criterion:
    fields = node.fields(KEYS, required=["metric"])
    if fields.keys().isdisjoint(_LIMITS):
        node.complain("no_limit")
    metric = fields["metric"].attempt(_metric) if "metric" in fields else None
    if metric is None:
        raise Refused
    _check_fit(node, fields, metric)
    limits = {kind: fields[kind].attempt(_limit_reader(metric, kind)) for kind in _LIMITS if kind in fields}
    where = (fields["where"].attempt(_where) if "where" in fields else None) or []
    true_class = _true_class(where)
    if true_class and not metric.fits_one_true_class:
        fields["where"].complain("where_class_unfit", metric=metric.name)
    return Criterion(
        place=node.place,
        metric=metric,
        limits=tuple((kind, limit) for kind, limit in limits.items() if limit is not None),
        of=fields["of"].attempt(values.reference) if "of" in fields and metric.subject == "group" else None,
        confidence=fields["confidence"].attempt(values.confidence) if "confidence" in fields else None,
        per=fields["per"].attempt(values.word) if "per" in fields else None,
        where=_where_columns(where),
        true_class=true_class,
    )


def _metric(node: Node) -> Metric:
    name = node.choice([*METRICS, "f1"])
    return METRICS["f_measure" if name == "f1" else name]


def _check_fit(node: Node, fields: dict[str, Node], metric: Metric) -> None:
    if metric.subject == "group" and "of" not in fields:
        node.complain("of_needed", metric=metric.name)
    if metric.subject != "group" and "of" in fields:
        fields["of"].complain("of_unfit", metric=metric.name)
    if "confidence" in fields and (
        metric.unit != "rate" or ("max_drop" in fields and not {"min", "max"} & fields.keys())
    ):
        fields["confidence"].complain("confidence_unfit")


def _limit_reader(metric: Metric, kind: LimitKind) -> Callable[[Node], Fraction]:
    right = "min" if metric.higher_is_better else "max"
    if kind not in {right, "max_drop"} or (kind == "max_drop" and metric.unit == "count"):
        return lambda node: node.refuse("limit_unfit", metric=metric.name, wrong=kind, right=right)
    if metric.unit == "count":
        return values.count
    if kind != "min":
        return values.percentage
    return values.correlation if metric.name == "mcc" else values.minimum


def _where(node: Node) -> list[tuple[Node, Node]]:
    return node.pairs() or node.refuse("blank_value")


def _true_class(pairs: list[tuple[Node, Node]]) -> Word | None:
    written = [value for key, value in pairs if _is_class(key)]
    for repeat in written[1:]:
        repeat.complain("repeated_key")
    return written[0].attempt(values.reference) if written else None


def _is_class(key: Node) -> bool:
    return fold(key.text()) == "class"


def _where_columns(pairs: list[tuple[Node, Node]]) -> tuple[tuple[Word, Word], ...]:
    words = ((key, value.attempt(values.word)) for key, value in pairs if not _is_class(key))
    return tuple((values.word(key), word) for key, word in words if word is not None)
