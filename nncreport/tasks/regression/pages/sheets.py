"""A regression's sheets of the workbook."""

from nncreport.render.workbook.model import Entry, Grid, Line, Number, Sheet, decimal, percent
from nncreport.tasks.regression.notes import slices_of
from nncreport.tasks.regression.pages.parts import RegressionParts
from nncreport.tasks.regression.pages.phrases import describe_tolerance
from nncreport.tasks.regression.summary import Fit


def figures_sheet(view: RegressionParts) -> Sheet:
    """A row for each target of the whole test, of the baseline and of each slice."""
    words, baseline = view.words, view.details.baseline
    parts = [(words("baseline.all_items"), view.fit)]
    if baseline:
        parts.append((words("criterion.scoped", what=words("baseline.head.before"), scope=baseline.name), baseline.fit))
    for column in view.plan.slices:
        slices = slices_of(view.assessment.evidence, column)
        parts += [(words.show(view.phrases.slice(column, value)), fit) for value, fit in slices.items()]
    counted = ("tolerance", "within", "share") if view.plan.has_tolerance else ()
    head = [words(f"regression.head.{key}") for key in ("part", "target", "items", *counted)]
    head += [words(f"metrics.{name}.term") for name in ("mae", "rmse", "max_error")]
    head += [words(key) for key in ("regression.chart.bias", "regression.head.low", "regression.head.high")]
    rows = [[name, *_row(view, fit, target)] for name, fit in parts for target in range(len(fit.targets))]
    title = words("regression.figures")
    return Sheet(title, [Line(title, "heading"), Grid([*head, words("metrics.r2.term")], rows)], key_columns=2)


def _row(view: RegressionParts, fit: Fit, target: int) -> list[Entry]:
    words, phrases, errors = view.words, view.phrases, fit.targets[target]
    row: list[Entry] = [view.plan.names[target], fit.rows]
    if view.plan.has_tolerance:
        tolerance = words.show(describe_tolerance(view.plan.targets[target]))
        row += [tolerance, errors.within, percent(words, fit.share_within(target).value)]
    row += [Number.of(size, phrases.size(size, target)) for size in (errors.mae, errors.rmse, errors.max_error)]
    for size in (errors.bias, *(fit.limits_of_agreement(target) or (None, None))):
        row.append(None if size is None else Number.of(size, phrases.signed(size, target)))
    return [*row, decimal(words, errors.r2)]
