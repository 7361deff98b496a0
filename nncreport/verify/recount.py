"""Whether a result's verdict and figures follow from its own counts and criteria."""

from nncreport.base.errors import ConfigError
from nncreport.base.json_data import Json
from nncreport.nnc.evaluation import FileRecord
from nncreport.pipeline.criteria_id import stored_criteria_id
from nncreport.records.findings import Findings, differs
from nncreport.records.identity import report_id
from nncreport.records.mismatches import in_words, mismatches
from nncreport.tasks.registry import task_named


def recorded_files(result: Json) -> list[FileRecord]:
    return [FileRecord(file["name"], file["sha256"], file["role"]) for file in result["provenance"]["files"]]


def recount(result: Json, findings: Findings) -> None:
    provenance, config = result["provenance"], result["provenance"]["config"]
    found = report_id(recorded_files(result), config)
    findings.check("id", [] if found == provenance["report_id"] else [differs("id", found=found)])
    records = task_named().records
    try:
        plan, evidence = records.load(result)
    except ConfigError:
        findings.causes.append(differs("config_unfit"))
        return
    expected, causes = records.recount(result, plan, evidence, findings)
    expected["title"] = config.get("title")
    if "criteria_id" in provenance:
        expected.setdefault("provenance", {})["criteria_id"] = stored_criteria_id(result)
    findings.check("figures", causes, in_words(mismatches(result, expected), expected, "counts"))
