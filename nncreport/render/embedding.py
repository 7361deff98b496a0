"""How a report carries its own result. Stored reports depend on these names."""

import base64
import hashlib
import zlib

from markupsafe import Markup

RESULT_ATTACHMENT = "nncreport-result.json"
CONFIG_ATTACHMENT = "nncreport-config.yaml"
RESULT_ELEMENT = "nncreport-result"
TEXT_DIGEST = "nncreport-text-sha256"
PLAIN, PACKED = "application/json", "application/zlib+base64"
_LARGEST_PLAIN = 200_000


def for_script(result: bytes) -> tuple[str, Markup]:
    """The type and the content of the page's data element. It is data, and no browser runs it."""
    if len(result) > _LARGEST_PLAIN:
        return PACKED, Markup(base64.b64encode(zlib.compress(result)).decode())
    return PLAIN, Markup(result.decode().replace("<", "\\u003c"))


def text_digest(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()
