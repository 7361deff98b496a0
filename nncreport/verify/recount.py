"""Whether a result's verdict and figures follow from its own counts and criteria."""

from collections.abc import Iterable, Iterator

import numpy as np

from nncreport.analysis.change import Change
from nncreport.analysis.counts import Counts, Members, Ranking
from nncreport.analysis.evidence import Evidence
from nncreport.analysis.field import project
from nncreport.analysis.slices import WHOLE, Part
from nncreport.config.bind import Vocabulary, bind
from nncreport.config.load import load_config
from nncreport.errors import ConfigError
from nncreport.job import FileRecord, Matrix
from nncreport.messages import Message
from nncreport.pipeline.identity import report_id
from nncreport.plan import Plan, Scheme
from nncreport.render.figures import Json, judged_figures, whole_figures
from nncreport.render.result import change
from nncreport.verdict import judge
from nncreport.verify.findings import Findings, differing_figures


def recorded_files(result: Json) -> list[FileRecord]:
    return [FileRecord(file["name"], file["sha256"], file["role"]) for file in result["provenance"]["files"]]


def recount(result: Json, findings: Findings) -> None:
    config = result["provenance"]["config"]
    identity = {"provenance": {"report_id": report_id(recorded_files(result), config)}, "title": config.get("title")}
    findings.check("id", differing_figures(result, identity, "recorded"))
    try:
        plan = _plan(result)
    except ConfigError:
        findings.differences.append(Message("verify.differs.config_unfit"))
        return
    evidence, scheme = _evidence(result, plan.scheme), plan.scheme
    outlook = project(evidence.whole, scheme.catch, plan.field) if plan.field and scheme.catch else None
    expected = judged_figures(plan, evidence, judge(plan, evidence), outlook)
    if result["baseline"]:
        expected["baseline"] = _baseline_figures(result["baseline"], scheme)
    findings.check(
        "figures", [*differing_figures(result, expected, "counted"), *_slices_that_do_not_add_up(plan, evidence)]
    )


def _plan(result: Json) -> Plan:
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


def _baseline_figures(baseline: Json, scheme: Scheme) -> Json:
    def recounted(found: Json) -> Json:
        return change(None if found["fixed"] is None else Change(found["fixed"], found["broken"]))

    expected = {"figures": whole_figures(scheme, _whole(baseline["figures"], scheme)), **recounted(baseline)}
    expected["sides"] = baseline["sides"] and {side: recounted(found) for side, found in baseline["sides"].items()}
    if baseline["parts"]:
        expected["figures"]["matrix"] = baseline["parts"][0]["matrix"]
    return expected


def _slices_that_do_not_add_up(plan: Plan, evidence: Evidence) -> Iterator[Message]:
    for column in plan.slices if evidence.has_rows else ():
        total = sum(counts.matrix for counts in evidence.slices(column, None).values())
        if not np.array_equal(total, evidence.whole.matrix):
            yield Message("verify.differs.slices", column=column)
