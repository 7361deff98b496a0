"""PDF/A-3a by WeasyPrint. This is the only module that imports it."""

import contextlib
import io
import re
import warnings
from collections.abc import Mapping
from datetime import datetime
from functools import cache

from nncreport.render import fonts
from nncreport.render.html import body_text

_BROWSER_STYLE = re.compile('<style id="browser">.*?</style>', re.DOTALL)


@cache
def engine() -> str | None:
    """The name for the record, or None where Pango does not load."""
    try:
        # Without Pango the import prints a banner to standard output, which may be carrying JSON.
        # It also warns of a machine with no fonts, but a page brings its own.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except (OSError, ImportError, AttributeError):
        return None
    return f"WeasyPrint {weasyprint.__version__} (PDF/A-3a)"


def print_pdf(page: str, attachments: Mapping[str, bytes], created: datetime) -> bytes:
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration

    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    attached = [
        weasyprint.Attachment(
            string=data,
            name=name,
            description=name,
            created=created,
            modified=created,
            relationship="Data",
            url_fetcher=fetcher,
        )
        for name, data in attachments.items()
    ]
    pdf: bytes = weasyprint.HTML(string=_BROWSER_STYLE.sub("", page, count=1), url_fetcher=fetcher).write_pdf(
        font_config=FontConfiguration(),
        pdf_variant="pdf/a-3a",
        attachments=attached,
        # The page's own fonts are cut down already. Only a system font, for some other script, needs it done here.
        full_fonts=fonts.covers(body_text(page)),
    )
    return pdf
