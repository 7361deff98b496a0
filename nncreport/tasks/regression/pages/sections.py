"""The sections after page one: the results in detail, the advised tolerance and the worst items."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from nncreport.base.numerals import exact, measured
from nncreport.base.text import path_parts, shorten, without_private_folders
from nncreport.judge.notes import LONGEST_COLUMN
from nncreport.render import blocks
from nncreport.render.blocks import Block, Card, Cards, Cell, Charts, Frame, Section, Table, aside, cells, heading
from nncreport.tasks.regression.details import MOST_DOTS, Miss
from nncreport.tasks.regression.notes import slices_of
from nncreport.tasks.regression.pages.charts import error_chart, output_chart
from nncreport.tasks.regression.pages.front import offer
from nncreport.tasks.regression.pages.parts import RegressionParts
from nncreport.tasks.regression.summary import Fit

MOST_TARGETS = 20
MOST_SLICES = 10
MOST_COLUMNS = 3
CARDS_PER_ROW = 6
_ITEM_WIDTHS, _ITEM_TEXTS = (9, 18, 14, 13, 14, 14, 18), 3


def detail(view: RegressionParts) -> Section:
    words, fit, charted = view.words, view.fit, range(len(view.details.dots))
    found: list[Block] = [Charts([output_chart(view, target), error_chart(view, target)]) for target in charted]
    keys = [
        words("regression.chart.key"),
        words("regression.chart.thinned") if fit.rows > MOST_DOTS else "",
        words("regression.chart.first_only", n=len(charted)) if len(fit.targets) > len(charted) else "",
    ]
    found += [aside(words.sentences(*keys)), heading(words("regression.figures")), _sizes(view), _agreement(view)]
    if len(fit.targets) > MOST_TARGETS:
        found.append(aside(words("regression.more_in_workbook", n=len(fit.targets) - MOST_TARGETS)))
    found += [heading(words("regression.mean.title")), aside(words("regression.mean.key")), _against_the_mean(view)]
    return Section("detail", words.sentences(view.phrases.summary(fit), view.phrases.errors(fit)), found)


def what_if(view: RegressionParts) -> Section | None:
    words, advice = view.words, view.details.advice
    if advice is None:
        return None
    effect = words("regression.advice.effect", count=advice.within, total=view.fit.rows)
    found = [blocks.paragraph(effect), blocks.code(advice.line), aside(words("regression.advice.caution"))]
    return Section("what_if", offer(view, advice), found)


def worst(view: RegressionParts) -> Section:
    words, misses, fit = view.words, view.details.worst, view.fit
    found = [_gallery(view, misses) if any(miss.picture for miss in misses) else _items(view, misses)]
    found.append(aside(words(f"regression.worst.{'key' if view.plan.has_tolerance else 'key_plain'}")))
    for column in view.plan.slices[:MOST_COLUMNS]:
        found += _slices(view, column)
    outside = words("regression.outside", n=fit.missed, total=fit.rows) if view.plan.has_tolerance else ""
    return Section("mistakes", words.sentences(outside, words("regression.worst.finding", n=len(misses))), found)


def _shown_targets(view: RegressionParts) -> list[int]:
    return sorted(view.weakest_first()[:MOST_TARGETS])


def _sizes(view: RegressionParts) -> Table:
    words, names, rows = view.words, ("mae", "rmse", "max_error"), []
    for target in _shown_targets(view):
        errors = view.fit.targets[target]
        rows.append(cells(view.name(target), *(view.phrases.size(getattr(errors, name), target) for name in names)))
    named = (Cell(words(f"metrics.{name}.plain"), words(f"metrics.{name}.term")) for name in names)
    return Table([*view.head("regression.head", "target"), *named], rows, (22, 22, 32, 24), "dense")


def _agreement(view: RegressionParts) -> Table:
    words, phrases, rows = view.words, view.phrases, []
    for target in _shown_targets(view):
        errors, limits = view.fit.targets[target], view.fit.limits_of_agreement(target)
        low, high = (phrases.signed(limit, target) for limit in limits) if limits else ("", "")
        agreement = words("count.range", low=low, high=high) if limits else "–"
        rows.append(cells(view.name(target), phrases.signed(errors.bias, target), agreement, words.decimal(errors.r2)))
    head = cells(*map(words, ("regression.head.target", "regression.chart.bias", "regression.agreement")))
    return Table([*head, Cell(words("metrics.r2.plain"), words("metrics.r2.term"))], rows, (22, 22, 32, 24), "dense")


def _against_the_mean(view: RegressionParts) -> Table:
    rows, fits = [], (view.fit, view.details.of_the_mean)
    for target in _shown_targets(view):
        within = [view.within(fit, target) for fit in fits] if view.plan.has_tolerance else []
        sizes = (view.phrases.size(fit.targets[target].mae, target) for fit in fits)
        rows.append([Cell(view.name(target)), *within, *cells(*sizes)])
    head = view.head("regression.head", "target") + [
        Cell(view.words(f"regression.head.{what}"), view.words(who))
        for what in (("within", "typical") if view.plan.has_tolerance else ("typical",))
        for who in ("baseline.head.after", "regression.mean.head")
    ]
    return Table(head, rows, (16, 24, 24, 18, 18) if view.plan.has_tolerance else (40, 30, 30), "dense")


def shown_values(view: RegressionParts, miss: Miss) -> tuple[str, str, str]:
    """The truth, the prediction and the error. The first two have the digits that the third needs."""
    target, error, group = view.plan.targets[miss.target], miss.output - miss.truth, view.plan.groups[miss.target]
    allowed = [target.tolerance.size * abs(miss.truth)] if target.tolerance and target.tolerance.is_share else []
    shown_error = view.phrases.signed(error, miss.target, *allowed)
    places = len(shown_error.partition(" ")[0].partition(".")[2])

    def shown(value: Fraction) -> str:
        rounded = round(value, places)
        return view.phrases.with_unit(exact(rounded) if 0 < abs(rounded) < 10**16 else measured(value), group)

    return shown(miss.truth), shown(miss.output), shown_error


def _identity(miss: Miss) -> str:
    file = "".join(path_parts(miss.item.picture or "")[-1:])
    return " · ".join(shorten(without_private_folders(text), 24) for text in (file, *miss.item.comments[:2]) if text)


def _items(view: RegressionParts, misses: Sequence[Miss]) -> Table:
    """A column that would be empty is left out."""
    words = view.words
    known_by = [words("regression.head.file")] if any(miss.item.picture for miss in misses) else []
    known_by += (shorten(name.lstrip("#"), 16) for name in view.details.comment_columns[:2])
    head = cells(words("mistakes.csv.line"), " · ".join(known_by))
    head += view.head("regression.head", "target", "truth", "output", "error", "")
    rows = [
        [
            *cells(str(miss.item.line), _identity(miss), view.name(miss.target) if view.plan.has_several else ""),
            *cells(*shown_values(view, miss)),
            Cell(_standing(view, miss), style="fail" if miss.is_outside else ""),
        ]
        for miss in misses
    ]
    kept = [at for at in range(len(head)) if any(row[at].text for row in rows)]
    head, *rows = ([row[at] for at in kept] for row in (head, *rows))
    widths = [_ITEM_WIDTHS[at] for at in kept]
    shares = [100 * width / sum(widths) for width in widths]
    return Table(head, rows, shares, "dense", text_columns=sum(at < _ITEM_TEXTS for at in kept))


def _standing(view: RegressionParts, miss: Miss) -> str:
    return (
        view.words(f"regression.head.{'outside' if miss.is_outside else 'within'}") if view.plan.has_tolerance else ""
    )


def _gallery(view: RegressionParts, misses: Sequence[Miss]) -> Block:
    def card(miss: Miss) -> Card:
        truth, output, error = shown_values(view, miss)
        name = view.name(miss.target) if view.plan.has_several else ""
        values = view.words("regression.worst.truth", value=truth), view.words("regression.worst.output", value=output)
        lines = list(filter(None, (_standing(view, miss), name, *values, _identity(miss))))
        picture = blocks.image(miss.picture, ", ".join(lines)) if miss.picture else None
        return Card([Frame(picture)], error, "fail" if miss.is_outside else "", lines)

    return Cards([list(map(card, misses[at : at + CARDS_PER_ROW])) for at in range(0, len(misses), CARDS_PER_ROW)])


def _slices(view: RegressionParts, column: str) -> Iterator[Block]:
    words, plan, phrases = view.words, view.plan, view.phrases
    slices, targets = slices_of(view.assessment.evidence, column), sorted(view.weakest_first()[:MOST_COLUMNS])

    def row(value: str, fit: Fit) -> list[Cell]:
        count = view.within(fit) if plan.has_tolerance else Cell(words.show(fit.rows))
        sizes = [phrases.size(fit.targets[target].mae, target) for target in targets]
        if not plan.has_several:
            sizes += [phrases.size(fit.targets[0].max_error, 0), phrases.signed(fit.targets[0].bias, 0)]
        return [Cell(view.short_slices.get(value, value) or words("slices.blank")), count, *cells(*sizes)]

    head = view.head("regression.head", "", "within" if plan.has_tolerance else "items")
    head += [
        Cell(words("regression.head.typical"), view.name(target) if plan.has_several else "") for target in targets
    ]
    head += [] if plan.has_several else cells(words("regression.head.worst"), words("regression.chart.bias"))
    rows = [row(*entry) for entry in list(slices.items())[:MOST_SLICES]]
    yield heading(words("slices.title", column=shorten(column.lstrip("#"), LONGEST_COLUMN)))
    yield Table(head, rows, (24, 25, *[51 / (len(head) - 2)] * (len(head) - 2)), "dense")
    if len(slices) > MOST_SLICES:
        yield aside(words("regression.more_in_workbook", n=len(slices) - MOST_SLICES))
