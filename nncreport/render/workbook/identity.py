"""Which report a workbook was written from, as its properties state it."""

import zlib
from pathlib import Path
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from nncreport.judge.assessment import AnyAssessment
from nncreport.render.workbook.packing import PROPERTIES

_MOST_BYTES = 2**16


def identifier(assessment: AnyAssessment) -> str:
    """With the verdict, since a later release may correct that under the same ID."""
    return f"{assessment.provenance.report_id} {assessment.verdict}"


def stored_identifier(path: Path) -> str | None:
    try:
        with ZipFile(path) as archive, archive.open(PROPERTIES) as properties:
            return ElementTree.fromstring(properties.read(_MOST_BYTES)).findtext("{*}identifier")
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error, ElementTree.ParseError):
        return None
