"""What a signer should know besides the verdict. docs/messages.md lists the codes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from nncreport.base import numerals
from nncreport.base.messages import Message, Name
from nncreport.base.text import fold, shorten, tell_apart
from nncreport.judge import strictness
from nncreport.judge.assessment import Baseline
from nncreport.judge.evidence import Evidence
from nncreport.judge.verdict import Judgement, Outcome, worst
from nncreport.judge.worst_case import WorstCase
from nncreport.tasks.classification.advice.adviser import Advice, Setting
from nncreport.tasks.classification.counting.clusters import find_clusters
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.field import Estimate, Outlook
from nncreport.tasks.classification.plan import Check, Group, Plan, Scheme

FEW_ITEMS = 30
LONGEST_SLICE = 40
LONGEST_COLUMN = 30
MOST_CLUSTERS = 2

# The notes that change what a pass means, gravest first.
_DOUBTS = (
    "catch_unguarded",
    "training_data",
    "training_data_likely",
    "doubtful_logits",
    "counts_only",
    "threshold_needs_scores",
    "matrix_threshold",
    "rows_unlike_job",
    "completeness_unchecked",
    "no_better_than_commonest",
    "criterion_cannot_fail",
    "criterion_lax",
    "precision_in_use",
    "slices_skipped",
    "similar_slices",
    "never_predicted",
    "no_items",
)
# The notes that belong on page one, gravest first. The record lists these and all others.
PAGE_ONE = (
    *_DOUBTS,
    "training_diverged",
    "completeness_batches",
    "threshold_optimistic",
    "threshold_would_pass",
    "threshold_needs_model",
    "threshold_needs_items",
    "weakest_slice",
    "met_narrowly",
    "real_use",
    "glyphs_missing",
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


def is_doubt(note: Message) -> bool:
    """Whether a note changes what a pass means. A threshold does so once it is known to be fitted to these items."""
    return note.code in _DOUBTS or (note.code == "threshold_optimistic" and bool(note.values.get("is_known")))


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
        yield _on_choice_of_threshold(chosen_on, dataset)
    if skipped := list(dict.fromkeys(outcome.part for outcome in judgement.skipped)):
        values = shorten_slices(outcome.part.value or "" for outcome in (*judgement.outcomes, *judgement.skipped))
        names = [describe_slice(part.column or "", values[part.value or ""]) for part in skipped]
        yield Message("slices_skipped", slices=_few(names), n=len(skipped))
    yield from _on_limits(judgement)
    yield from _on_misses(plan.scheme, judgement)
    if judgement.verdict == "pass":
        yield from _on_narrow_pass(plan.scheme, judgement)


def _on_choice_of_threshold(chosen_on: str | None, dataset: str | None) -> Message:
    """`chosen_on` is free text, which may name the evaluated file by its path, in any case, or without its ending."""
    said, file = fold(chosen_on or ""), fold(dataset or "")
    stem = file.rpartition(".")[0] or file
    last_part = re.split(r"[\\/]", said.strip("\"'\\/"))[-1]
    if file and (_mentions(said, file) or stem in {last_part, last_part.rpartition(".")[0]}):
        return Message(
            "threshold_optimistic",
            claim=Message("claims.chosen_on_these", file=shorten(dataset or "", 40)),
            is_known=True,
        )
    if not said or (file and _mentions(said, stem)):
        return Message("threshold_optimistic", claim=Message("claims.perhaps_chosen_on_these"))
    return Message("threshold_chosen_on", where=chosen_on)


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![a-z0-9_-]){re.escape(name)}(?![a-z0-9_-])", text))


def _on_limits(judgement: Judgement) -> Iterator[Message]:
    found: dict[str, list[int]] = {}
    for outcomes in judgement.by_criterion:
        if strictness.cannot_fail(outcomes):
            found.setdefault("criterion_cannot_fail", []).append(outcomes[0].check.number)
        elif strictness.is_lax(outcomes):
            found.setdefault("criterion_lax", []).append(outcomes[0].check.number)
    yield from (Message(code, numbers=numbers, n=len(numbers)) for code, numbers in found.items())


def _on_misses(scheme: Scheme, judgement: Judgement) -> Iterator[Message]:
    """The accuracy paradox: where the items to catch are few, a model can miss most of them and still score well."""
    if scheme.catch is None or not judgement.outcomes:
        return
    guarded = strictness.guarded_classes(scheme, scheme.catch, judgement)
    if unguarded := tuple(member for member in scheme.catch.members if member not in guarded):
        yield Message("catch_unguarded", name=(scheme.group(unguarded) if guarded else scheme.catch).name)


def _on_narrow_pass(scheme: Scheme, judgement: Judgement) -> Iterator[Message]:
    """Rates that could really be on the wrong side of their limit. It cites a row of page one wherever it can."""
    worst_case = WorstCase(judgement)
    narrow = [outcome for outcome in judgement.outcomes if _is_narrow(outcome, worst_case)]
    if not narrow:
        return
    shown = (worst(outcomes) for outcomes in judgement.by_criterion)
    cited = next((outcome for outcome in shown if _is_narrow(outcome, worst_case)), narrow[0])
    check, part = cited.check, cited.part
    what = describe_check(scheme, check)
    if part.column:
        values = shorten_slices(outcome.part.value or "" for outcome in judgement.outcomes)
        what = Message("criterion.scoped", what=what, scope=describe_slice(part.column, values[part.value or ""]))
    finding = Message(
        f"claims.narrow_{check.kind}", what=what, bound=worst_case.of(cited), limit=numerals.exact_percent(check.limit)
    )
    yield Message("met_narrowly", n=len({outcome.check.number for outcome in narrow}), finding=finding)


def _is_narrow(outcome: Outcome, worst_case: WorstCase) -> bool:
    """A criterion with a `confidence` has had its own test."""
    check = outcome.check
    bound = worst_case.of(outcome) if check.metric.unit == "rate" and not check.confidence else None
    if bound is None:
        return False
    return bound < check.limit if check.kind == "min" else bound > check.limit


def on_advice(advice: Advice | None, scheme: Scheme, judgement: Judgement) -> Iterator[Message]:
    if advice is None or judgement.verdict in {"pass", "not_judged"}:
        return
    if advice.recommended and advice.flags_everything:
        return
    if setting := advice.recommended:
        yield Message(
            "threshold_would_pass",
            price=describe_price(scheme, advice, setting),
            value=describe_score(setting.at_least or Fraction(0), setting.scale),
            name=advice.group.name,
            effect=describe_mistakes(scheme, advice.group, setting.misses, setting.false_alarms),
        )
    elif advice.remedy in {"model", "items"}:
        yield Message(f"threshold_needs_{advice.remedy}")


def describe_price(scheme: Scheme, advice: Advice, setting: Setting) -> Message:
    """The kind of mistake that another threshold would make commoner."""
    today, own, other = advice.settings["today"], advice.group.name, scheme.rest(advice.group).name
    if setting.false_alarms > today.false_alarms:
        key = "price.false_alarms" if scheme.catch else "price.neutral"
        return Message(key, name=other, other=own, before=today.false_alarms, after=setting.false_alarms)
    if setting.misses > today.misses:
        key = "price.misses" if scheme.catch else "price.neutral"
        return Message(key, name=own, other=other, before=today.misses, after=setting.misses)
    return Message("price.none")


def describe_score(at_least: Fraction, scale: str) -> Message:
    return Message(f"rule.score_{scale}", value=numerals.exact(at_least))


def describe_check(scheme: Scheme, check: Check) -> Message:
    """The plain phrase for what a check looks at."""
    key, group = f"metrics.{check.metric.name}", check.group
    if check.spread == "average":
        return Message(f"{key}.average")
    if group is None:
        return Message(f"{key}.plain")
    name, other = (check.true_class or group).name, (check.true_class or scheme.rest(group)).name
    is_catch = check.metric.name == "recall" and scheme.catch and group.members == scheme.catch.members
    return Message(f"{key}.caught" if is_catch else f"{key}.plain", name=name, other=other)


def describe_mistakes(scheme: Scheme, group: Group, misses: int, false_alarms: int) -> Message:
    """Only a config that says which side to catch brings the words miss and false alarm."""
    if scheme.catch:
        counted = {"misses": Message("count.misses", n=misses), "alarms": Message("count.false_alarms", n=false_alarms)}
        return Message("count.both", **counted)
    return Message("count.neutral", name=group.name, other=scheme.rest(group).name, n=misses, reverse=false_alarms)


def on_slices(plan: Plan, evidence: Evidence) -> Iterator[Message]:
    """Slices with more mistakes than chance would explain."""
    catch = plan.scheme.catch
    members = catch.members if catch else None
    columns = {
        column: {value: counts.tally(members) for value, counts in evidence.slices(column, catch).items()}
        for column in (plan.slices if evidence.has_rows else ())
    }
    for cluster in find_clusters(evidence.whole.tally(members), columns)[:MOST_CLUSTERS]:
        yield Message(
            "weakest_slice",
            slice=describe_slice(cluster.column, shorten_slices(columns[cluster.column])[cluster.value]),
            finding=describe_errors(plan.scheme, catch, cluster.wrong, cluster.total),
            elsewhere=cluster.rate_elsewhere,
        )


def describe_errors(scheme: Scheme, group: Group | None, wrong: int, total: int) -> Message:
    """A sentence such as: 8 of 250 Defective items were missed (3.2%)."""
    if not total:
        return Message("finding.untested", name=group.name) if group else Message("reasons.no_items")
    values = {"n": wrong, "total": total, "share": Fraction(wrong, total)}
    if group is None:
        return Message("finding.all", **values)
    if scheme.catch and group.members == scheme.catch.members:
        return Message("finding.missed", name=group.name, **values)
    if scheme.catch and group.members == scheme.rest(scheme.catch).members:
        return Message("finding.flagged", name=group.name, **values)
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
            about_misses=describe_amount(outlook.misses.value or 0),
            about_alarms=describe_amount(outlook.false_alarms.value or 0),
            most_misses=max(round(outlook.misses.high or 0), 1),
            most_alarms=max(round(outlook.false_alarms.high or 0), 1),
        )
    elif plan.field:
        yield Message("real_use_unknown")


def on_precision_in_use(outlook: Outlook | None, scheme: Scheme, judgement: Judgement) -> Iterator[Message]:
    """A limit on precision that is met in the test, but would not be at the share of real use."""
    for outcome in judgement.outcomes if outlook and scheme.catch else ():
        check = outcome.check
        in_use = precision_in_use(outlook, scheme, check)
        is_met = outcome.status == "pass" and check.kind == "min"
        if is_met and check.group and in_use and in_use.value is not None and in_use.value < check.limit:
            limit = numerals.exact_percent(check.limit)
            yield Message("precision_in_use", name=check.group.name, value=Fraction(str(in_use.value)), limit=limit)
            return


def precision_in_use(outlook: Outlook | None, scheme: Scheme, check: Check) -> Estimate | None:
    """For a check on the precision of a whole side."""
    if not (outlook and scheme.catch and check.group) or check.metric.name != "precision" or check.per or check.where:
        return None
    sides = {scheme.catch.members: outlook.precision, scheme.rest(scheme.catch).members: outlook.precision_of_others}
    return sides.get(check.group.members)


def describe_amount(expected: float) -> Message:
    """An expected number of items. A test with no mistake does not show that there will be none."""
    return Message("count.about", amount=numerals.amount(expected)) if expected else Message("count.almost_none")


def on_baseline(baseline: Baseline | None, plan: Plan) -> Iterator[Message]:
    if baseline and baseline.change is None:
        yield Message("baseline_not_paired", job=baseline.name)
    if baseline and plan.baseline_cut and baseline.rule.kind == "counts":
        yield Message("baseline_threshold_needs_scores")


def _few(names: list[Name] | list[Message]) -> object:
    return names if len(names) <= 3 else Message("format.and_more", list=names[:3], n=len(names) - 3)


def shorten_slices(values: Iterable[str]) -> dict[str, str]:
    return tell_apart(values, lambda value: shorten(value, LONGEST_SLICE))


def describe_slice(column: str, value: str) -> Message:
    shown = value or Message("slices.blank")
    return Message("criterion.slice", column=shorten(column.lstrip("#"), LONGEST_COLUMN), value=shown)
