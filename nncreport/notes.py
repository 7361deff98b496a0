"""What a signer should know besides the verdict. docs/messages.md lists the codes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from nncreport import numerals
from nncreport.advice import Advice
from nncreport.analysis.counts import Counts
from nncreport.analysis.evidence import Evidence
from nncreport.analysis.field import Outlook
from nncreport.assessment import Baseline
from nncreport.messages import Message, Name
from nncreport.plan import Check, Group, Plan, Scheme
from nncreport.text import fold, shorten
from nncreport.verdict import Judgement, Outcome

FEW_ITEMS = 30

# The notes that belong on page one, gravest first. The record lists these and all others.
PAGE_ONE = (
    "training_data",
    "training_data_likely",
    "training_diverged",
    "doubtful_logits",
    "counts_only",
    "threshold_needs_scores",
    "matrix_threshold",
    "rows_unlike_job",
    "completeness_unchecked",
    "completeness_batches",
    "no_better_than_commonest",
    "criterion_cannot_fail",
    "criterion_lax",
    "slices_skipped",
    "threshold_optimistic",
    "never_predicted",
    "no_items",
    "threshold_would_pass",
    "threshold_needs_model",
    "threshold_needs_items",
    "met_narrowly",
    "weakest_slice",
    "real_use",
    "values_beyond_labels",
    "nnc_matrix_stale",
    "training_stopped",
    "repeated_pictures",
    "few_items",
    "classes_renamed",
    "best_epoch_items",
    "best_epoch_items_likely",
)


def gravest_first(notes: Iterable[Message]) -> tuple[Message, ...]:
    return tuple(sorted(notes, key=lambda note: PAGE_ONE.index(note.code) if note.code in PAGE_ONE else len(PAGE_ONE)))


def on_classes(scheme: Scheme, counts: Counts) -> Iterator[Message]:
    commonest = max(scheme.classes, key=lambda group: counts.actual[group.members[0]])
    share = Fraction(max(counts.actual), counts.rows)
    if (counts.figure("accuracy").value or 0) <= share:
        yield Message("no_better_than_commonest", name=commonest.name, share=share)
    sizes = list(zip(scheme.classes, counts.actual, counts.called, strict=True))
    findings = {
        "never_predicted": [group.name for group, actual, called in sizes if actual and not called],
        "no_items": [group.name for group, actual, _ in sizes if not actual],
        "few_items": [group.name for group, actual, _ in sizes if 0 < actual < FEW_ITEMS],
    }
    yield from (
        Message(code, names=_few(names), n=len(names), limit=FEW_ITEMS) for code, names in findings.items() if names
    )
    if not all(counts.actual) or not all(counts.called):
        yield Message("average_counts_undefined")


def on_names(scheme: Scheme, in_header: tuple[str, ...]) -> Iterator[Message]:
    """A name on the wrong label swaps the classes, and only a reader who sees both names can tell."""
    uses = Counter(in_header)
    renamed = [
        Message("format.renamed", old=Name((old,)), new=Name((new,)))
        for label, old, new in zip(scheme.labels, in_header, scheme.names, strict=True)
        if uses[old] == 1 and fold(old) not in {"", str(label), fold(new)}
    ]
    if renamed:
        yield Message("classes_renamed", names=_few(renamed))


def on_criteria(
    plan: Plan, judgement: Judgement, *, has_rows: bool, chosen_on: str | None, dataset: str | None
) -> Iterator[Message]:
    if plan.cut and not has_rows:
        yield Message("threshold_needs_scores")
    elif plan.cut:
        yield Message("threshold_chosen_on", where=chosen_on) if chosen_on else Message("threshold_optimistic")
    if skipped := list(dict.fromkeys(outcome.part for outcome in judgement.skipped)):
        names = [describe_slice(part.column or "", part.value or "") for part in skipped]
        yield Message("slices_skipped", slices=_few(names), n=len(skipped))
    yield from _on_limits(judgement)
    if judgement.verdict == "pass":
        yield from _on_narrow_pass(judgement)


def _on_limits(judgement: Judgement) -> Iterator[Message]:
    toothless = [outcomes[0].check.number for outcomes in judgement.by_criterion if all(map(_cannot_fail, outcomes))]
    lax = sorted({outcome.check.number for outcome in judgement.outcomes if _is_lax(outcome.check)} - set(toothless))
    for code, numbers in (("criterion_cannot_fail", toothless), ("criterion_lax", lax)):
        if numbers:
            yield Message(code, numbers=numbers, n=len(numbers))


def _on_narrow_pass(judgement: Judgement) -> Iterator[Message]:
    """Rates whose 95% range reaches past their limit. One with a `confidence` has had its own test."""
    narrow: dict[int, dict[str, object]] = {}
    for outcome in judgement.outcomes:
        check, figure = outcome.check, outcome.figure
        if check.kind == "max_drop" or check.confidence or check.metric.unit != "rate" or not figure.range:
            continue
        low, high = map(Fraction, figure.range)
        if low < check.limit if check.kind == "min" else high > check.limit:
            limit, bound = numerals.exact_percent(check.limit), low if check.kind == "min" else high
            narrow.setdefault(check.number, {"value": figure.value, "bound": bound, "limit": limit})
    if narrow:
        yield Message("met_narrowly", n=len(narrow), **next(iter(narrow.values())))


def on_advice(advice: Advice | None, scheme: Scheme, judgement: Judgement) -> Iterator[Message]:
    if advice is None or judgement.verdict in {"pass", "not_judged"}:
        return
    if setting := advice.recommended:
        effect = describe_mistakes(scheme, advice.group, setting.misses, setting.false_alarms)
        yield Message(
            "threshold_would_pass",
            name=advice.group.name,
            comparison=shorten(setting.comparison or "", 80),
            effect=effect,
        )
    elif advice.remedy != "evidence":
        yield Message(f"threshold_needs_{advice.remedy}")


def describe_mistakes(scheme: Scheme, group: Group, misses: int, false_alarms: int) -> Message:
    """Only a config that says which side to catch brings the words miss and false alarm."""
    if scheme.catch:
        counted = {"misses": Message("count.misses", n=misses), "alarms": Message("count.false_alarms", n=false_alarms)}
        return Message("count.both", **counted)
    return Message("count.neutral", name=group.name, other=scheme.rest(group).name, n=misses, reverse=false_alarms)


def on_slices(plan: Plan, evidence: Evidence) -> Iterator[Message]:
    """The slice with the highest rate of mistakes, if that is at least one and a half times the rest's."""
    catch = plan.scheme.catch
    whole = evidence.whole.tally(catch.members if catch else None)
    for column in plan.slices[:2] if evidence.has_rows else ():
        tallies = {
            value: counts.tally(catch.members if catch else None)
            for value, counts in evidence.slices(column, catch).items()
        }
        several = {value: tally for value, tally in tallies.items() if tally.missed > 1 and tally.actual < whole.actual}
        if not several:
            continue
        value, worst = max(several.items(), key=lambda entry: Fraction(entry[1].missed, entry[1].actual))
        rate, elsewhere = (
            Fraction(worst.missed, worst.actual),
            Fraction(whole.missed - worst.missed, whole.actual - worst.actual),
        )
        if rate >= elsewhere * Fraction(3, 2):
            finding = describe_errors(plan.scheme, catch, worst.missed, worst.actual)
            yield Message("weakest_slice", slice=describe_slice(column, value), finding=finding, elsewhere=elsewhere)


def describe_errors(scheme: Scheme, group: Group | None, wrong: int, total: int) -> Message:
    """A sentence such as: 8 of 250 Defective items were judged Good (3.2%)."""
    values = {"n": wrong, "total": total, "share": Fraction(wrong, total) if total else "–"}
    if group is None:
        return Message("finding.all", **values)
    if len(scheme.labels) == 2 or group.side:
        return Message("finding.pair", name=group.name, other=scheme.rest(group).name, **values)
    return Message("finding.class", name=group.name, **values)


def on_real_use(outlook: Outlook | None, plan: Plan) -> Iterator[Message]:
    if outlook and plan.scheme.catch:
        yield Message(
            "real_use",
            volume=outlook.conditions.volume,
            share=numerals.exact_percent(outlook.conditions.share),
            name=plan.scheme.catch.name,
            misses=numerals.amount(outlook.misses.value or 0),
            alarms=numerals.amount(outlook.false_alarms.value or 0),
            most_misses=max(round(outlook.misses.high or 0), 1),
            most_alarms=max(round(outlook.false_alarms.high or 0), 1),
        )
    elif plan.field:
        yield Message("real_use_unknown")


def on_baseline(baseline: Baseline | None, plan: Plan) -> Iterator[Message]:
    if baseline and baseline.change is None:
        yield Message("baseline_not_paired", job=baseline.name)
    if baseline and plan.baseline_cut and baseline.rule.kind == "counts":
        yield Message("baseline_threshold_needs_scores")


def _few(names: list[Name] | list[Message]) -> object:
    return names if len(names) <= 3 else Message("format.and_more", list=names[:3], n=len(names) - 3)


def describe_slice(column: str, value: str) -> Message:
    shown = shorten(value, 40) or Message("slices.blank")
    return Message("criterion.slice", column=shorten(column.lstrip("#"), 30), value=shown)


def _cannot_fail(outcome: Outcome) -> bool:
    check = outcome.check
    if check.kind == "min":
        return check.limit == (-1 if check.metric.name == "mcc" else 0)
    return 0 < (outcome.figure.total or 0) <= check.limit if check.metric.unit == "count" else check.limit == 1


def _is_lax(check: Check) -> bool:
    return check.metric.unit == "rate" and check.allowed_rate > numerals.HALF
