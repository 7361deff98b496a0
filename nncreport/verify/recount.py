"""Whether a result's verdict and figures follow from its own counts and criteria."""

from collections.abc import Iterable, Iterator

import numpy as np

from nncreport.base.errors import ConfigError
from nncreport.base.messages import Message
from nncreport.config.load import load_config
from nncreport.judge.change import Change
from nncreport.judge.evidence import Evidence
from nncreport.judge.slices import WHOLE, Part
from nncreport.judge.verdict import judge
from nncreport.nnc.evaluation import FileRecord, Matrix
from nncreport.records import first_release as fields
from nncreport.records.findings import Findings, differs
from nncreport.records.identity import report_id
from nncreport.records.mismatches import Mismatch, in_words, mismatches, walk
from nncreport.records.result import change
from nncreport.tasks.classification.config.bind import Vocabulary, bind
from nncreport.tasks.classification.counting.counts import Counts, Members, Ranking
from nncreport.tasks.classification.counting.field import Outlook, project
from nncreport.tasks.classification.plan import Plan, Scheme
from nncreport.tasks.classification.records.figures import Json, judged_figures, whole_figures
from nncreport.tasks.classification.records.first_release.judging import CountsThen, figures_then


def recorded_files(result: Json) -> list[FileRecord]:
    return [FileRecord(file["name"], file["sha256"], file["role"]) for file in result["provenance"]["files"]]


def recount(result: Json, findings: Findings) -> None:
    provenance, config = result["provenance"], result["provenance"]["config"]
    found = report_id(recorded_files(result), config)
    findings.check("id", [] if found == provenance["report_id"] else [differs("id", found=found)])
    try:
        plan = stored_plan(result)
    except ConfigError:
        findings.causes.append(differs("config_unfit"))
        return
    evidence = _evidence(result, plan.scheme)
    outlook = outlook_of(plan, evidence)
    expected = today = judged_figures(plan, evidence, judge(plan, evidence), outlook)
    if fields.is_claimed_by(result):
        expected = figures_then(plan, evidence, outlook)
        _note_corrections(expected, today, findings)
    expected["title"] = config.get("title")
    if result["baseline"]:
        expected["baseline"] = _baseline_figures(result, plan.scheme)
    if _lacks_counts_at_threshold(result, plan):
        findings.causes.append(differs("fields_missing", fields=["baseline.parts_at_threshold"]))
    effects = in_words(mismatches(result, expected), expected, "counts")
    findings.check("figures", _slices_that_do_not_add_up(plan, evidence), effects)


def outlook_of(plan: Plan, evidence: Evidence) -> Outlook | None:
    catch = plan.scheme.catch
    return project(evidence.whole, catch, plan.field) if plan.field and catch else None


def _lacks_counts_at_threshold(result: Json, plan: Plan) -> bool:
    """Without them, a `max_drop` that is in doubt would recount as a pass."""
    baseline = result["baseline"]
    if fields.is_claimed_by(result) or plan.baseline_cut_known or not (baseline and baseline["parts"]):
        return False
    takes_a_cut = baseline["rule"]["kind"] != "nearest"
    has_max_drop = any(check.kind == "max_drop" for check in plan.checks)
    return takes_a_cut and has_max_drop and not baseline.get("parts_at_threshold")


def _note_corrections(then: Json, today: Json, findings: Findings) -> None:
    findings.verdict_today = today["verdict"]
    for each in walk(then, today):
        findings.correct("baseline_value" if _is_newly_shown(each) else "average")


def _is_newly_shown(mismatch: Mismatch) -> bool:
    return mismatch.path[-1] == "baseline_value" and mismatch.stored is None


def stored_plan(result: Json) -> Plan:
    provenance, classes = result["provenance"], result["classes"]
    columns = provenance["columns"] if provenance["scores"] else None
    vocabulary = Vocabulary(tuple(each["label"] for each in classes), tuple(each["name"] for each in classes), columns)
    return bind(load_config(provenance["config"]), vocabulary)


def _evidence(result: Json, scheme: Scheme) -> Evidence:
    baseline = result["baseline"] or {"parts": None, "unusable": "no_baseline"}
    slices = sorted(result["slices"] or (), key=lambda part: part["value"])
    return Evidence(
        parts={WHOLE: _whole(result, scheme), **_parts([*slices, *(result["selections"] or ())], scheme)},
        has_rows=result["provenance"]["scores"] is not None,
        baseline=_parts(baseline["parts"], scheme) if baseline["parts"] else None,
        no_baseline=baseline["unusable"] or "no_baseline",
        baseline_at_cut=_parts(baseline.get("parts_at_threshold") or (), scheme) or None,
    )


def _whole(figures: Json, scheme: Scheme) -> Counts:
    sides = [(side, figures["sides"][side.side]) for side in scheme.sides if figures["sides"]]
    rankings = {
        group.members: Ranking(found["roc_auc"]["value"], found["average_precision"]["value"])
        for group, found in (*sides, *zip(scheme.classes, figures["classes"], strict=True))
        if found["roc_auc"]
    }
    return Counts(_matrix(figures, scheme), rankings or None)


def _parts(parts: Iterable[Json], scheme: Scheme) -> dict[Part, Counts]:
    def rankings(part: Json) -> dict[Members, Ranking]:
        return {
            tuple(each["classes"]): Ranking(each["roc_auc"], each["average_precision"])
            for each in part["rankings"] or ()
        }

    return {
        Part(tuple(map(tuple, part["where"] or ())), part["column"], part["value"]): Counts(
            _matrix(part, scheme), rankings(part)
        )
        for part in parts
    }


def _matrix(figures: Json, scheme: Scheme) -> Matrix:
    matrix = np.array(figures["matrix"], dtype=np.int64).reshape(len(scheme.labels), len(scheme.labels))
    if matrix.min() < 0:
        raise ValueError("a count is negative")
    return matrix


def _baseline_figures(result: Json, scheme: Scheme) -> Json:
    def recounted(found: Json) -> Json:
        return change(None if found["fixed"] is None else Change(found["fixed"], found["broken"]))

    baseline = result["baseline"]
    whole = _whole(baseline["figures"], scheme)
    if fields.is_claimed_by(result):
        whole = CountsThen(whole.matrix, whole.rankings)
    expected = {"figures": whole_figures(scheme, whole), **recounted(baseline)}
    expected["sides"] = baseline["sides"] and {side: recounted(found) for side, found in baseline["sides"].items()}
    if baseline["parts"]:
        expected["figures"]["matrix"] = baseline["parts"][0]["matrix"]
    return expected


def _slices_that_do_not_add_up(plan: Plan, evidence: Evidence) -> Iterator[Message]:
    for column in plan.slices if evidence.has_rows else ():
        total = sum(counts.matrix for counts in evidence.slices(column, None).values())
        if not np.array_equal(total, evidence.whole.matrix):
            yield differs("slices", column=column)
