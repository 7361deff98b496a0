"""Builds the result's `document` and `waivers`."""

from collections.abc import Iterable

from nncreport.judge.paperwork import Document, Waiver
from nncreport.records.shape import DocumentFields, WaiverFields


def document_fields(document: Document | None) -> DocumentFields | None:
    if document is None:
        return None
    return {
        "number": document.number,
        "revision": document.revision,
        "company": document.company,
        "department": document.department,
    }


def waiver_fields(waivers: Iterable[Waiver]) -> list[WaiverFields]:
    return [
        {
            "criterion": waiver.criterion,
            "numbers": list(waiver.numbers),
            "reason": waiver.reason,
            "conditions": list(waiver.conditions),
            "until": waiver.until.isoformat() if waiver.until else None,
            "status": waiver.standing,
        }
        for waiver in waivers
    ]
