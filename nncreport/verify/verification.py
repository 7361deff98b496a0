"""Every check that a stored report, and a source if there is one, allow."""

from pathlib import Path

from nncreport.errors import InputError
from nncreport.verify.findings import Findings
from nncreport.verify.pages import check_pages
from nncreport.verify.recount import recount
from nncreport.verify.source import check_source
from nncreport.verify.stored import Stored


def verify(stored: Stored, path: Path, source: Path | None, baseline: Path | None) -> Findings:
    findings, result = Findings(), stored.result
    try:
        recount(result, findings)
        check_pages(stored, findings)
        if source:
            check_source(result, source, baseline, findings)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        if not findings.differences:
            raise InputError.at(path, "damaged_result") from error
    if source is None:
        findings.skip("no_source")
    if source is None and result.get("baseline"):
        findings.skip("baseline", job=result["baseline"].get("job"))
    return findings
