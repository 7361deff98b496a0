"""Whether a result's verdict and figures follow from its own counts and criteria."""

from datetime import datetime

from nncreport.base.errors import ConfigError
from nncreport.base.json_data import Json
from nncreport.config.model import DEFAULT_TASK
from nncreport.config.paperwork import waivers_of
from nncreport.nnc.evaluation import FileRecord
from nncreport.pipeline.criteria_id import stored_criteria_id
from nncreport.records import first_release
from nncreport.records.findings import Findings, differs
from nncreport.records.identity import report_id
from nncreport.records.mismatches import in_words, mismatches
from nncreport.records.paperwork import document_fields, waiver_fields
from nncreport.tasks.registry import read_config, task_of


def recorded_files(result: Json) -> list[FileRecord]:
    return [FileRecord(file["name"], file["sha256"], file["role"]) for file in result["provenance"]["files"]]


def recount(result: Json, findings: Findings) -> None:
    provenance, config = result["provenance"], result["provenance"]["config"]
    found = report_id(recorded_files(result), config)
    findings.check("id", [] if found == provenance["report_id"] else [differs("id", found=found)])
    records = task_of(result).records
    try:
        plan, evidence = records.load(result)
    except ConfigError:
        findings.causes.append(differs("config_unfit"))
        return
    expected, causes = records.recount(result, plan, evidence, findings)
    expected["title"] = config.get("title")
    if "task" in result or "task" in config:
        expected["task"] = config.get("task", DEFAULT_TASK)
    if not first_release.is_claimed_by(result):
        expected |= _paperwork(result)
    if "criteria_id" in provenance:
        expected.setdefault("provenance", {})["criteria_id"] = stored_criteria_id(result)
    findings.check("figures", causes, in_words(mismatches(result, expected), expected, "counts"))


def _paperwork(result: Json) -> Json:
    """Waivers are taken as they stood on the report's own day."""
    config, day = read_config(result["provenance"]["config"]), datetime.fromisoformat(result["provenance"]["created"])
    unmet = {each["number"] for each in result["criteria"] if each["status"] != "pass"}
    return {
        "document": document_fields(config.document),
        "comment": config.comment,
        "waivers": waiver_fields(waivers_of(config.waivers, config.criteria, unmet, day.date())),
    }
