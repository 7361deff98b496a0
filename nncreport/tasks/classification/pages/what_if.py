"""What would change the result: another threshold, and the conditions of real use."""

from fractions import Fraction

from scipy.special import expit, logit

from nncreport.base import numerals
from nncreport.base.numerals import exact_percent
from nncreport.base.text import shorten
from nncreport.judge.check import Scale
from nncreport.render.blocks import Block, Cell, FittedChart, Section, Table, aside, cells, code, heading, paragraph
from nncreport.render.charts import AMBER, GREEN, GREY, INK, RED, SCORE, Chart, Plot, axis_to
from nncreport.render.sizes import FULL_WIDTH, HALF_WIDTH
from nncreport.tasks.classification.advice.adviser import Advice, Range, Setting
from nncreport.tasks.classification.counting.field import Estimate, Outlook
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.sentences import describe_mistakes


def build(view: ClassParts) -> Section | None:
    advice, outlook = view.details.advice, view.details.outlook
    if advice:
        in_use = (
            [heading(view.words("field.title")), paragraph(_outlook_finding(view, outlook)), *_real_use(view, outlook)]
            if outlook
            else []
        )
        return Section("what_if", _finding(view, advice), [*_threshold(view, advice), *in_use])
    return Section("what_if", _outlook_finding(view, outlook), _real_use(view, outlook)) if outlook else None


def _finding(view: ClassParts, advice: Advice) -> str:
    words, setting = view.words, advice.recommended or advice.settings.get("nearest")
    if setting is None:
        return words("threshold.no_criteria", name=advice.group.name)
    effect = describe_mistakes(view.scheme, advice.group, setting.misses, setting.false_alarms)
    if advice.remedy:
        return words.sentences(
            words(f"threshold.none_{advice.remedy}"),
            words("threshold.nearest", value=_number(view, setting), effect=effect),
        )
    return words.sentences(
        _range(view, advice),
        words("threshold.other_ranges") if len(advice.ranges) > 1 else "",
        words(
            "threshold.already" if view.assessment.verdict == "pass" else "threshold.recommended",
            value=_number(view, setting),
            effect=effect,
        ),
    )


def _range(view: ClassParts, advice: Advice) -> str:
    if not advice.ranges:
        return ""
    low, high = _inside(advice.ranges[0])
    return view.words("threshold.one_value" if low == high else f"threshold.range_{advice.scale}", low=low, high=high)


def _inside(bounds: Range) -> tuple[str, str]:
    """The ends, rounded inwards so that they and every number between them pass. The lower bound itself fails."""
    low, high = bounds
    digits = next((digits for digits in range(2, 330) if (high - low) * 10**digits >= 10), 2)
    ends = (Fraction(low * 10**digits // 1 + 1, 10**digits), Fraction(high * 10**digits // 1, 10**digits))
    return numerals.exact(min(ends)), numerals.exact(ends[1])


def _number(view: ClassParts, setting: Setting) -> str:
    if setting.at_least is None:
        return "–"
    value = numerals.exact(setting.at_least)
    return view.words("threshold.logit", value=value) if setting.scale == "logit" else value


def _position(setting: Setting | None, scale: Scale) -> float | None:
    """Where a setting lies on a chart of this scale."""
    if setting is None or setting.at_least is None:
        return None
    convert = {"logit": logit, "probability": expit}[scale]
    return float(setting.at_least if setting.scale == scale else convert(float(setting.at_least)))


def _threshold(view: ClassParts, advice: Advice) -> list[Block]:
    words, line = view.words, view.details.threshold_line
    blocks: list[Block] = [
        aside(words.sentences(words("threshold.what", name=advice.group.name), _about_logits(view, advice))),
        FittedChart(_chart(view, advice, FULL_WIDTH), _chart(view, advice, HALF_WIDTH)),
        _settings(view, advice),
    ]
    if line and advice.recommended and advice.recommended.at_least != advice.settings["today"].at_least:
        rule = words("rule.cut", name=advice.group.name, comparison=shorten(advice.recommended.comparison or "", 600))
        blocks += [paragraph(words("threshold.paste")), code(line), paragraph(words("threshold.deploy", rule=rule))]
    return [*blocks, paragraph(words("threshold.confirm"))]


def _about_logits(view: ClassParts, advice: Advice) -> str:
    uses_logits = any(setting.scale == "logit" for setting in advice.settings.values())
    return view.words("threshold.about_logits") if uses_logits else ""


def _setting_name(view: ClassParts, advice: Advice, key: str) -> str:
    if key == "no_misses" and not view.scheme.catch:
        key = "none_let_through"
    elif key == "recommended" and view.assessment.verdict == "pass":
        key = "middle"
    return view.words(f"threshold.settings.{key}", name=advice.group.name)


def _settings(view: ClassParts, advice: Advice) -> Table:
    words, field = view.words, view.assessment.plan.field
    priced = advice.settings["today"].cost is not None
    rows = []
    for name, setting in advice.settings.items():
        texts = [
            _setting_name(view, advice, name),
            _number(view, setting),
            f"{setting.misses:,}",
            f"{setting.false_alarms:,}",
        ]
        texts += [numerals.amount(setting.cost or 0)] if priced else []
        rows.append([Cell(text, style="strong" if name == "recommended" else "") for text in texts])
    head = [*view.head("threshold.head", "", "value"), *view.mistake_heads(advice.group)]
    if field and priced:
        head.append(
            Cell(words("field.cost"), words("field.cost_unit", currency=field.currency, volume=field.volume).strip())
        )
    return Table(head, rows, (19, 10, 26, 26, 19) if priced else (28, 16, 28, 28), "whole")


def _chart(view: ClassParts, advice: Advice, width: float) -> Chart:
    words, today = view.words, advice.settings["today"]
    chosen = advice.recommended or advice.settings.get("nearest") or advice.settings["best_f"]
    tallest = max(max(misses, alarms) for _, misses, alarms in advice.chart)
    of_interest = max(today.misses, today.false_alarms, chosen.misses, chosen.false_alarms, 4)
    first, last = advice.chart[0][0], advice.chart[-1][0]
    plot = Plot(
        SCORE if advice.scale == "probability" else axis_to(last, low=first),
        axis_to(min(tallest, of_interest * 3)),
        width,
        150,
    )
    top = plot.y.ticks[-1]
    bands = [
        ((float(low), 0.0), (max(float(high), float(low) + (last - first) / 500), top)) for low, high in advice.ranges
    ]
    plot.boxes(bands, "#d9eee2", words("threshold.passing"), stroke=GREEN)
    names = [shorten(cell.text, 40) for cell in view.mistake_heads(advice.group)]
    plot.line([(x, misses) for x, misses, _ in advice.chart], RED, names[0], width=1.8)
    plot.line([(x, alarms) for x, _, alarms in advice.chart], AMBER, names[1], dash="5 2.5", width=1.8)
    for key, setting, colour, dash in (("today", today, INK, ""), ("recommended", advice.recommended, GREY, "1.5 2")):
        x = _position(setting, advice.scale)
        if x is not None and first <= x <= last:
            plot.line([(x, 0), (x, top)], colour, _setting_name(view, advice, key), dash, width=1)
    return plot.chart(
        words("threshold.chart"),
        words(f"threshold.axis_{advice.scale}", name=words.bare(advice.group.name)),
        _finding(view, advice),
    )


def _outlook_finding(view: ClassParts, outlook: Outlook) -> str:
    note = next(note for note in view.assessment.notes if note.code == "real_use")
    return view.words("field.finding", **note.values)


def _real_use(view: ClassParts, outlook: Outlook) -> list[Block]:
    words, conditions = view.words, outlook.conditions

    def row(title: str, estimate: Estimate, *, share: bool = False) -> list[Cell]:
        value, low, high = (
            words.percent(each) if share or each is None else numerals.amount(each)
            for each in (estimate.value, estimate.low, estimate.high)
        )
        return [Cell(title), Cell(value, style="strong"), Cell(words("count.range", low=low, high=high))]

    def money(key: str) -> str:
        return (
            words("field.in_currency", what=words(key), currency=conditions.currency)
            if conditions.currency
            else words(key)
        )

    rows = [
        row(words("metrics.misses.term"), outlook.misses),
        row(words("metrics.false_alarms.term"), outlook.false_alarms),
        row(words("field.precision"), outlook.precision, share=True),
    ]
    if outlook.cost:
        rows.append(row(money("field.cost"), outlook.cost))
        rows.append(cells(money("field.nothing"), numerals.amount(outlook.cost_of_flagging_nothing or 0), ""))
        rows.append(cells(money("field.everything"), numerals.amount(outlook.cost_of_flagging_everything or 0), ""))
    table = Table(
        view.head("field.head", "per", "expected", "range", volume=conditions.volume), rows, (50, 20, 30), "whole"
    )
    return [table, aside(words("field.assumption", share=exact_percent(conditions.share)))]
