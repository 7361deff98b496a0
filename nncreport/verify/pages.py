"""Whether what a report shows belongs to the result that it carries."""

from collections.abc import Iterator

import yaml

from nncreport.messages import Message
from nncreport.render.phrases import MARKS
from nncreport.text import fold
from nncreport.verify.findings import Findings
from nncreport.verify.stored import Stored
from nncreport.words import Words, languages


def check_pages(stored: Stored, findings: Findings) -> None:
    if stored.kind == "json":
        return
    findings.check("page_one", list(_page_one_differences(stored)))
    if stored.kind == "html":
        findings.check("text", [] if stored.is_intact else [Message("verify.differs.text")])
    else:
        findings.check("attachment", [] if _carries_same_config(stored) else [Message("verify.differs.attachment")])
        findings.skip("printed_figures")


def _page_one_differences(stored: Stored) -> Iterator[Message]:
    result, page = stored.result, _squeezed(stored.page_one)
    if _squeezed(result["provenance"]["report_id"]) not in page:
        yield Message("verify.differs.page_id", id=result["provenance"]["report_id"])
    # A title or a class may itself read like a verdict.
    own_words = _verdicts_in(str([result["job"], result["provenance"]["config"], result["classes"]]))
    shown = _verdicts_in(page)
    if result["verdict"] not in shown or shown - own_words - {result["verdict"]}:
        yield Message("verify.differs.page_verdict", verdict=result["verdict"])


def _verdicts_in(text: str) -> set[str]:
    """Stored reports hold these headlines, so their words must never change."""
    text = _squeezed(text)
    headlines = (
        (verdict, mark + Words(language)(f"verdict.{verdict}"))
        for verdict, mark in MARKS.items()
        for language in languages()
    )
    return {verdict for verdict, headline in headlines if _squeezed(headline) in text}


def _squeezed(text: str) -> str:
    return "".join(fold(text).split())


def _carries_same_config(stored: Stored) -> bool:
    try:
        return bool(yaml.safe_load(stored.config or b"") == stored.result["provenance"]["config"])
    except yaml.YAMLError:
        return False
