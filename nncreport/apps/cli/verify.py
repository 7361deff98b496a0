"""`nncreport verify`."""

from pathlib import Path

from nncreport.apps.cli.terminal import Terminal
from nncreport.base.windows_paths import for_reading
from nncreport.pipeline.assess import Options
from nncreport.records.findings import Findings
from nncreport.records.stored import open_stored
from nncreport.verify.verification import verify


def run(terminal: Terminal, report: Path, against: Path | None, baseline: Path | None, images: Path | None) -> int:
    report = for_reading(report)
    stored = open_stored(report)
    provenance, verdict = stored.result["provenance"], stored.result.get("verdict")
    config = provenance.get("config")
    terminal.follow_config(config.get("language") if isinstance(config, dict) else None)
    words = terminal.words
    findings = verify(stored, report, against, Options(baseline, images), words.language)
    outcome = _outcome(findings, verdict)
    facts = {"verdict": verdict, "today": findings.verdict_today, "reason": findings.refusal}
    lines = [words(f"verify.{outcome}", id=provenance["report_id"], **facts)]
    lists = {
        "differs": findings.differences,
        # A report that was edited is not excused by what a later release corrects.
        "corrected": [] if findings.differences else findings.corrections,
        "agreed": findings.agreed,
        "unchecked": findings.unchecked,
    }
    for name, messages in lists.items():
        if messages:
            lines += [words(f"verify.{name}.title"), *(f"  - {words.show(message)}" for message in messages)]
    terminal.say(*lines)
    return 0 if outcome == "same" else 1


def _outcome(findings: Findings, verdict: object) -> str:
    if findings.differences:
        return "different"
    if findings.refusal:
        return "refused"
    return "same" if findings.verdict_today in (None, verdict) else "overturned"
