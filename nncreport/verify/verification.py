"""Every check that a stored report, and a source if there is one, allow."""

from collections.abc import Iterator
from pathlib import Path

from nncreport.base.errors import InputError
from nncreport.base.json_data import Json
from nncreport.base.messages import Message
from nncreport.pipeline.assess import Options
from nncreport.records import first_release
from nncreport.records.findings import Findings, differs
from nncreport.records.stored import Stored
from nncreport.verify.html_page import check_html
from nncreport.verify.pdf_pages import check_pdf
from nncreport.verify.recount import recount
from nncreport.verify.source import check_source
from nncreport.version import VERSION


def verify(stored: Stored, path: Path, source: Path | None, options: Options, language: str) -> Findings:
    findings, result = Findings(), stored.result
    try:
        findings.causes += _wrong_fields(result)
        if stored.html is not None:
            check_html(stored.html, result, findings)
        if stored.pdf is not None:
            check_pdf(stored.pdf, result, findings)
        recount(result, findings)
        if source:
            check_source(result, source, options, findings, language)
        else:
            _list_what_needs_the_source(result, findings)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        if not findings.differences:
            raise InputError.at(path, "damaged_result") from error
        findings.skip("damaged")
    if (version := result["provenance"].get("version")) not in (VERSION, first_release.RELEASE):
        findings.skip("other_version", version=str(version), own=VERSION)
    return findings


def _wrong_fields(result: Json) -> Iterator[Message]:
    if missing := first_release.missing_from(result):
        yield differs("fields_missing", fields=missing)
    if first_release.is_claimed_by(result) and (added := first_release.added_to(result)):
        yield differs("fields_later", fields=added)


def _list_what_needs_the_source(result: Json, findings: Findings) -> None:
    findings.skip("no_source")
    if result["baseline"]:
        findings.skip("baseline", job=result["baseline"]["job"])
    if first_release.is_claimed_by(result):
        has_max_drop = any(each["max_drop"] is not None for each in result["criteria"])
        findings.skip("old_baseline" if result["baseline"] and has_max_drop else "old_no_source")
