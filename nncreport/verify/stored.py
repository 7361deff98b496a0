"""A report as it was filed: the result that it carries and what its pages say. Its name plays no part."""

import base64
import io
import json
import logging
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from nncreport import limits
from nncreport.errors import InputError, cause
from nncreport.nnc.entry import Entry
from nncreport.render import embedding
from nncreport.render.figures import Json
from nncreport.render.html import body_text
from nncreport.text import detect_encoding
from nncreport.version import FORMAT

_SCRIPT = re.compile(f'<script type="([^"]*)" id="{embedding.RESULT_ELEMENT}">([^<]*)</script>')
_DIGEST = re.compile(f'<meta name="{embedding.TEXT_DIGEST}" content="([0-9a-f]*)"')


@dataclass(frozen=True)
class Stored:
    """`kind` is json, html or pdf. Only HTML can tell whether its text `is_intact`; only a PDF has a `config` file."""

    kind: str
    result: Json
    page_one: str = ""
    is_intact: bool = True
    config: bytes | None = None


def open_stored(path: Path) -> Stored:
    if not path.is_file():
        raise InputError.at(path, "not_a_report" if path.exists() else "not_found")
    with Entry(path).open() as (stream, size):
        if size > limits.REPORT_BYTES:
            raise InputError.at(path, "file_too_large", limit=limits.REPORT_BYTES // 2**20)
        data = stream.read()
    try:
        stored = (
            _from_pdf(data) if data.lstrip().startswith(b"%PDF-") else _from_text(data.decode(detect_encoding(data)))
        )
        version, _ = stored.result["format"], stored.result["provenance"]["report_id"]
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error) as error:
        raise InputError.at(path, "not_a_report") from error
    if version != FORMAT:
        raise InputError.at(path, "newer_format", found=str(version))
    return stored


def _from_text(text: str) -> Stored:
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{"):
        return Stored("json", json.loads(text))
    ((media_type, content),) = _SCRIPT.findall(text)
    if media_type == embedding.PACKED:
        content = zlib.decompressobj().decompress(base64.b64decode(content), limits.REPORT_BYTES)
    is_intact = _DIGEST.findall(text) == [embedding.text_digest(body_text(text))]
    return Stored("html", json.loads(content), body_text(text.partition("</section>")[0]), is_intact)


def _from_pdf(data: bytes) -> Stored:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        attached = reader.attachments
        (result,), configs = set(attached[embedding.RESULT_ATTACHMENT]), attached.get(embedding.CONFIG_ATTACHMENT)
        page_one = reader.pages[0].extract_text()
    except Exception as error:
        # A damaged PDF can make pypdf raise nearly anything.
        raise ValueError(cause(error)) from error
    return Stored("pdf", json.loads(result), page_one, config=configs[-1] if configs else b"")
