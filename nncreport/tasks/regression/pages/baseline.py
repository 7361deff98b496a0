"""Against the baseline: each figure before and after, and whether the difference could be chance."""

from nncreport.judge.notes import first_few
from nncreport.render.blocks import Cell, Section, Table, aside, cells
from nncreport.tasks.regression.details import Baseline
from nncreport.tasks.regression.pages.parts import RegressionParts

MOST_TARGETS = 6


def build(view: RegressionParts) -> Section | None:
    words, baseline = view.words, view.details.baseline
    if baseline is None:
        return None
    by = baseline.paired_by or "nothing"
    paired = words(f"baseline.paired_by.{by if by in {'picture', 'inputs', 'nothing'} else 'column'}", column=by)
    head = [Cell(""), *view.head("baseline.head", "before", "after", "chance")]
    table = Table(head, _rows(view, baseline), (34, 23, 23, 20), "dense")
    return Section("baseline", changes(view, baseline), [aside(paired), table])


def changes(view: RegressionParts, baseline: Baseline) -> str:
    words, change, fit = view.words, baseline.change, view.fit
    if change is None:
        return words("regression.baseline.unpaired", job=baseline.name)
    said = []
    if view.plan.has_tolerance:
        said.append(words("regression.baseline.outside", job=baseline.name, before=baseline.fit.missed, n=fit.missed))
        said.append(words(f"baseline.{change.direction}") if baseline.fit.missed != fit.missed else "")
    return words.sentences(*said, *_typical(view, baseline))


def _typical(view: RegressionParts, baseline: Baseline) -> list[str]:
    words, ways = view.words, baseline.typical
    if view.plan.has_several:
        moved = {
            way: [view.plan.groups[at].name for at, own in enumerate(ways) if own == way] for way in ("worse", "better")
        }
        said = [words(f"regression.baseline.{way}", names=first_few(names)) for way, names in moved.items() if names]
        return said or [words("regression.baseline.level")]
    before, after = baseline.fit.targets[0].mae, view.fit.targets[0].mae
    sizes = {"before": view.phrases.size(before, 0), "after": view.phrases.size(after, 0)}
    return [words("regression.baseline.typical", **sizes), "" if ways[0] == "same" else words(f"baseline.{ways[0]}")]


def _rows(view: RegressionParts, baseline: Baseline) -> list[list[Cell]]:
    words, phrases, fits = view.words, view.phrases, (baseline.fit, view.fit)
    rows = []
    if view.plan.has_tolerance:
        reading = words(f"baseline.reading.{baseline.change.direction}") if baseline.change else ""
        rows.append([Cell(words("regression.head.within")), *map(view.within, fits), Cell(reading)])
    for target in sorted(view.weakest_first()[:MOST_TARGETS]):
        for metric in ("mae", "rmse", "max_error", "bias"):
            what = words(f"metrics.{metric}.plain")
            if view.plan.has_several:
                what = words("regression.of_target", what=what, name=view.plan.groups[target].name)
            sizes = (phrases.size(abs(getattr(fit.targets[target], metric)), target) for fit in fits)
            is_tested = metric == "mae" and baseline.typical
            rows.append(cells(what, *sizes, words(f"baseline.reading.{baseline.typical[target]}") if is_tested else ""))
    return rows
