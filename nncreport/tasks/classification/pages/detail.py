"""The results in detail: the matrix, every class and side, and the ranges."""

from nncreport.render.blocks import Block, Cell, Section, Table, aside, heading
from nncreport.tasks.classification.metrics import METRICS
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.pages.matrix import matrix_blocks

MOST_CLASSES = 25


def build(view: ClassParts) -> Section:
    words, accuracy = view.words, view.counts.figure("accuracy")
    finding = words("detail.finding", n=accuracy.count, total=accuracy.total, accuracy=accuracy.value)
    blocks = [
        heading(words("detail.matrix")),
        *matrix_blocks(view),
        *_groups(view),
        heading(words("detail.overall")),
        _overall(view.terse),
    ]
    return Section("detail", finding, [*blocks, aside(words("detail.ranges"))])


def _groups(view: ClassParts) -> list[Block]:
    scheme, words = view.scheme, view.words
    is_cut_short = len(scheme.classes) > MOST_CLASSES
    classes = (
        [scheme.classes[index] for index in view.counts.weakest()[:MOST_CLASSES]] if is_cut_short else scheme.classes
    )
    groups = scheme.sides if scheme.sides and len(classes) == 2 else (*scheme.sides, *classes)
    rows = [view.group_cells(group, ranged=True) for group in groups]
    averages = (Cell(words.percent(view.counts.average(name).value)) for name in ("recall", "precision", "f_measure"))
    rows.append([Cell(words("detail.average")), *averages])
    head = [Cell(""), *map(view.metric_head, ("recall", "precision", "f_measure"))]
    title = (
        words("page.weakest", n=len(classes), total=len(scheme.classes)) if is_cut_short else words("page.each_class")
    )
    return [heading(title), Table(head, rows, (32, 27, 27, 14))]


def _overall(view: ClassParts) -> Table:
    words, counts, scheme = view.words, view.counts, view.scheme
    rows = []
    for name in ("accuracy", *(("miss_rate", "false_alarm_rate") if scheme.catch else ()), "mcc"):
        group = scheme.catch if METRICS[name].subject == "catch" else None
        found = counts.figure(name, group)
        value = (
            view.rate_cell(found)
            if name != "mcc"
            else Cell(
                words.decimal(found.value),
                style="strong",
                beside="" if found.value is not None else words("undefined.one_class"),
            )
        )
        rows.append(
            [
                Cell(words(f"metrics.{name}.short"), beside=words(f"metrics.{name}.term")),
                value,
                Cell(view.phrases.range(found)),
            ]
        )
    if scheme.positive and scheme.negative:
        positive, negative = (counts.tally(side.members) for side in scheme.sides)
        four = " / ".join(f"{count:,}" for count in (positive.hit, positive.missed, negative.missed, negative.hit))
        rows.append(
            [
                Cell("TP / FN / FP / TN", beside=words("detail.four", name=scheme.positive.name)),
                Cell(four, style="strong"),
                Cell(""),
            ]
        )
    return Table(view.head("detail.head", "", "value", "range"), rows, (48, 32, 20))
