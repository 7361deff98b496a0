"""The formats and languages that a report can be asked for."""

from collections.abc import Collection, Iterable

from nncreport.base.errors import OutputError
from nncreport.base.words import languages

EXTENSIONS = {"html": "html", "pdf": "pdf", "json": "json", "junit": "xml", "csv": "csv", "xlsx": "xlsx"}
DEFAULT_FORMATS = ("html", "pdf", "json")
COMPARISON_FORMATS = (*DEFAULT_FORMATS, "xlsx")


def check_formats(wanted: str | Iterable[str], available: Collection[str] = EXTENSIONS) -> tuple[str, ...]:
    """Names as a list or as "html,pdf". Spaces part them too: PowerShell passes html,pdf on as "html pdf"."""
    names = (wanted if isinstance(wanted, str) else ",".join(wanted)).lower().replace(",", " ").split()
    for name in names or [""]:
        if name not in available:
            raise OutputError.at(None, "unknown_format", name=name, choices=list(available))
    return tuple(dict.fromkeys(names))


def check_language(language: str) -> str:
    if language not in languages():
        raise OutputError.at(None, "unknown_language", name=language, choices=languages())
    return language
