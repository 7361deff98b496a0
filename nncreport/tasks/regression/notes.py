"""What a signer should know about a regression besides the verdict."""

from collections.abc import Iterator

import numpy as np

from nncreport.base.arrays import Floats
from nncreport.base.messages import Message, Name
from nncreport.judge.clusters import find_clusters
from nncreport.judge.evidence import Evidence
from nncreport.judge.notes import describe_slice, first_few, shorten_slices
from nncreport.tasks.regression.keys import RegressionConfig
from nncreport.tasks.regression.model import Model, criteria_the_mean_meets
from nncreport.tasks.regression.plan import RegressionPlan
from nncreport.tasks.regression.reading import Predictions
from nncreport.tasks.regression.summary import Fit

FEW_ITEMS = 30
MOST_CLUSTERS = 2
_ROWS_THAT_SHOW_SCALING = 10
_STANDARD_SLACK = 0.25
_SINGLE_PRECISION = 2e-7


def on_targets(model: Model, whole: Fit, answers: Predictions, config: RegressionConfig) -> Iterator[Message]:
    plan, indexes = model.plan, range(len(model.series))
    idle = criteria_the_mean_meets(model)
    if idle:
        numbers = sorted({number for numbers in idle.values() for number in numbers})
        yield Message("mean_passes_too", names=_names(plan, list(idle)), numbers=numbers, n=len(numbers))
    judged = {member for check in plan.checks for member in (check.group.members if check.group else indexes)}
    is_unscaled = bool(config.unit) and not config.scale
    findings = {
        "truth_like_classes": [index for index in indexes if answers.holds_classes(index)],
        "output_is_truth": [index for index in indexes if _is_copy(model.output[index], model.truth[index])],
        "scale_forgotten": [index for index in indexes if is_unscaled and _looks_scaled(model.truth[index])],
        "target_unjudged": [index for index in indexes if judged and index not in judged],
        "no_better_than_mean": [
            index
            for index, errors in enumerate(whole.targets)
            if index not in idle and errors.r2 is not None and errors.r2 <= 0
        ],
        "true_value_zero": [
            index
            for index, series in enumerate(model.series)
            if (tolerance := series.target.tolerance)
            and tolerance.is_share
            and (np.abs(series.true_values) <= series.noise).any()
        ],
    }
    yield from (Message(code, names=_names(plan, found)) for code, found in findings.items() if found)
    if (
        plan.has_tolerance
        and plan.checks
        and all(check.metric.unit != "rate" for check in plan.checks)
        and whole.missed
    ):
        yield Message("tolerance_unjudged", n=whole.missed, total=whole.rows)
    if whole.rows < FEW_ITEMS:
        yield Message("few_predictions", limit=FEW_ITEMS)


def _names(plan: RegressionPlan, targets: list[int]) -> object:
    return first_few([Name((plan.names[target],)) for target in targets])


def _is_copy(output: Floats, truth: Floats) -> bool:
    """Equal as far as NNC computes. A model that rounds may honestly hit every whole number."""
    if len(truth) < FEW_ITEMS or not np.allclose(output[:FEW_ITEMS], truth[:FEW_ITEMS], _SINGLE_PRECISION, 0):
        return False
    return np.allclose(output, truth, _SINGLE_PRECISION, 0) and not np.array_equal(truth, np.round(truth))


def _looks_scaled(truth: Floats) -> bool:
    """Squeezed between -1 and 1, or standardised."""
    if len(truth) < _ROWS_THAT_SHOW_SCALING:
        return False
    is_standard = abs(truth.mean()) < _STANDARD_SLACK and abs(truth.std() - 1) < _STANDARD_SLACK
    return bool(is_standard or -1 <= truth.min() <= truth.max() <= 1)


def slices_of(evidence: Evidence[Fit], column: str) -> dict[str, Fit]:
    """Worst first: by the share outside tolerance, then by the typical errors."""
    found = (
        (part.value or "", fit) for part, fit in evidence.parts.items() if part.column == column and not part.where
    )

    def badness(entry: tuple[str, Fit]) -> list[float]:
        fit = entry[1]
        return [-fit.missed / max(fit.rows, 1), *(-float(errors.mae) for errors in fit.targets)]

    return dict(sorted(found, key=badness))


def on_slices(plan: RegressionPlan, evidence: Evidence[Fit]) -> Iterator[Message]:
    columns = {column: slices_of(evidence, column) for column in plan.slices}
    for cluster in find_clusters(evidence.whole, columns)[:MOST_CLUSTERS]:
        yield Message(
            "weakest_slice",
            slice=describe_slice(cluster.column, shorten_slices(columns[cluster.column])[cluster.value]),
            finding=Message("regression.outside", n=cluster.wrong, total=cluster.total),
            elsewhere=cluster.rate_elsewhere,
        )
