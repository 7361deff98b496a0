"""The fields of a regression's result, declared as in records/shape.py."""

from typing import Annotated, TypedDict

from nncreport.records.comparison_shape import ComparedJob
from nncreport.records.shape import (
    ChangeFields,
    Envelope,
    FigureFields,
    JudgedFields,
    NoteFields,
    RateFields,
    RuleFields,
    one_of,
)


class AgreementFields(TypedDict):
    """The bias, less and plus 1.96 standard deviations of the errors. Both are null for fewer than two items."""

    low: Annotated[float | None, "The lower limit."]
    high: Annotated[float | None, "The upper limit."]


class TargetFields(TypedDict):
    """One target. An error is output minus truth, after `scale`."""

    name: Annotated[str, "Its label in the header, or else its column."]
    column: Annotated[str, "The column of its true values."]
    output: Annotated[str, "The column of its predictions."]
    unit: Annotated[str | None, "The config's unit."]
    within_tolerance: Annotated[RateFields | None, "The predictions within tolerance; null without one."]
    mae: Annotated[FigureFields, "The mean size of the errors."]
    rmse: Annotated[FigureFields, "The root of the mean squared error."]
    bias: Annotated[FigureFields, "The mean error, with its sign."]
    max_error: Annotated[FigureFields, "The size of the largest error."]
    r2: Annotated[FigureFields, "The coefficient of determination; null for a constant truth."]
    limits_of_agreement: Annotated[AgreementFields, "Where about 95% of the errors lie, if they are normal."]
    lean: Annotated[str, "Which way the bias goes, if it is more than chance.", one_of("high", "low", "none")]


class FitFields(TypedDict):
    """The figures of some items."""

    rows: Annotated[int, "The number of items."]
    within_tolerance: Annotated[RateFields | None, "The items that are within tolerance on every target."]
    targets: Annotated[list[TargetFields], "Each target, in the file's order."]


class FitSliceFields(FitFields):
    """The items that share one value of a column."""

    column: Annotated[str, "The column's heading."]
    value: Annotated[str, "The value."]


class WorkedTarget(TypedDict):
    """One target of a part."""

    within: Annotated[int | None, "The predictions within tolerance."]
    fractions: Annotated[list[str], "MAE, mean squared error, bias, largest error and the truth's variance."]


class WorkedPart(TypedDict):
    """The whole test, a slice or a selection."""

    where: Annotated[list[list[str]], "The columns and values that select it."]
    column: Annotated[str | None, "The column that it is a slice of."]
    value: Annotated[str | None, "Its value in that column."]
    rows: Annotated[int, "The number of items."]
    within: Annotated[int | None, "The items that are within tolerance on every target."]
    targets: Annotated[list[WorkedTarget], "Each target."]


class Workings(TypedDict):
    """What `verify` judges again. A figure that is near its limit is exact here."""

    parts: Annotated[list[WorkedPart], "Every part that was judged."]
    baseline: Annotated[list[WorkedPart] | None, "The same parts, as the baseline predicted them."]


class ToleranceAdviceFields(TypedDict):
    """A wider tolerance that gives a pass. It changes the requirement, and not the model."""

    line: Annotated[str, "The line for the config."]
    within: Annotated[int, "The items that would be within it."]
    mean_passes: Annotated[bool, "Whether always answering the mean would meet it too."]


class FitBaselineFields(ChangeFields):
    """The released model. An item is wrong if it is outside tolerance, or with none, if it is the further off."""

    job: Annotated[str, "Its name."]
    paired: Annotated[bool, "Whether it judged the same items."]
    paired_by: Annotated[str | None, "What the items were known by."]
    figures: Annotated[FitFields, "Its figures."]
    typical_error: Annotated[list[str], "How each target's MAE moved: better, worse, chance or same."]
    unusable: Annotated[str | None, "The code of the reason why no max_drop can be judged."]


class JudgedFitFields(JudgedFields, FitFields):
    """All that follows from the workings and the config."""

    slices: Annotated[list[FitSliceFields], "Each slice of each column, worst first."]
    rule: Annotated[RuleFields, "How an output becomes a prediction."]


class RegressionFields(JudgedFitFields):
    """All that a regression adds to a result."""

    notes: Annotated[list[NoteFields], "What the reader should know."]
    advice: Annotated[ToleranceAdviceFields | None, "The tolerance that would pass, after a fail."]
    baseline: Annotated[FitBaselineFields | None, "The released model, beside this one."]
    workings: Annotated[Workings, "The figures as fractions."]


class RegressionResult(Envelope, RegressionFields):
    """A part that does not apply is null. Later releases may add fields and codes."""


class ComparedFitFields(TypedDict):
    """All that a regression adds to a job of a comparison."""

    within_tolerance: Annotated[RateFields | None, "The items that are within tolerance on every target."]
    targets: Annotated[list[TargetFields], "Each target, in the file's order."]


class ComparedRegressionJob(ComparedJob, ComparedFitFields):
    """One job of a comparison."""
