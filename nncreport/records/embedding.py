"""How a report carries its own result. Stored reports depend on these names."""

import base64
import hashlib
import json
import re
import zlib

from markupsafe import Markup

RESULT_ATTACHMENT = "nncreport-result.json"
CONFIG_ATTACHMENT = "nncreport-config.yaml"
SEAL_ATTACHMENT = "nncreport-seal.json"
RESULT_ELEMENT = "nncreport-result"
TEXT_DIGEST = "nncreport-text-sha256"
PLAIN, PACKED = "application/json", "application/zlib+base64"
_LARGEST_PLAIN = 200_000
# A JSON string holds no raw line break, so this never matches inside one.
_INDENTATION = re.compile(rb"\n *")
_SEAL = '<meta name="nncreport-seal" content="{} {}">\n'
SEAL = re.compile(_SEAL.format("(?P<result>[0-9a-f]{64})", "(?P<page>[0-9a-f]{64})"))


def for_script(result: bytes) -> tuple[str, Markup]:
    """The type and the content of the page's data element. It is data, and no browser runs it."""
    result = _INDENTATION.sub(b"", result)
    if len(result) > _LARGEST_PLAIN:
        return PACKED, Markup(base64.b64encode(zlib.compress(result)).decode())
    return PLAIN, Markup(result.decode().replace("<", "\\u003c"))


def result_digest(result: object) -> str:
    """Of the values, however the JSON was laid out."""
    return hashlib.sha256(json.dumps(result, sort_keys=True).encode()).hexdigest()


def page_digest(page: str) -> str:
    """Of every character of a page but its seal and any space at its ends. Line ends must be LF."""
    return hashlib.sha256(SEAL.sub("", page, count=1).strip().encode(errors="replace")).hexdigest()


def sealed(page: str, digest_of_result: str) -> str:
    seal = _SEAL.format(digest_of_result, page_digest(with_lf(page)))
    return page.replace("</head>", f"{seal}</head>", 1)


def with_lf(page: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", page)


def text_digest(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()
