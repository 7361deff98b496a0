"""The result inside a downloaded `.nnp` or `.zip`. Nothing is unpacked to disk."""

import re

from nncreport.base.errors import InputError
from nncreport.nnc.entry import Entry

_EVALUATION = re.compile(r"output_result(?:_(?P<number>\d{1,9}))?\.(?P<kind>zip|csv)")
_MATRIX = re.compile(r"confusion_matrix(_.*\.csv|\.json)|.*_confusion_matrixes\.csv")
_DEEPEST = 3
_MOST_NESTED = 20


def is_archive(entry: Entry) -> bool:
    with entry.open() as (stream, _):
        return stream.read(4) in {b"PK\x03\x04", b"PK\x05\x06"}


def is_matrix_name(name: str) -> bool:
    return bool(_MATRIX.fullmatch(name.lower()))


def find_result(archive: Entry) -> tuple[Entry, int] | None:
    """The newest evaluation's file, and how many evaluations there are."""
    names = [name for name in archive.contents() if not name.startswith("__MACOSX/")]
    if "[Content_Types].xml" in names or "mimetype" in names:
        raise InputError.at(archive.path, "excel_workbook")
    entries = [archive.inside(name) for name in names]
    numbered = {entry: found for entry in entries if (found := _EVALUATION.fullmatch(entry.name.lower()))}
    if numbered:
        _refuse_several_jobs(archive, list(numbered))
        return _newest(numbered)
    nested = [entry for entry in entries if entry.name.lower().endswith((".nnp", ".zip"))]
    if results := list(filter(None, map(_look_inside, nested[:_MOST_NESTED]))):
        _refuse_several_jobs(archive, [entry for entry, _ in results])
        return results[0]
    matrices = [entry for entry in entries if is_matrix_name(entry.name)]
    tables = matrices or [entry for entry in entries if entry.name.lower().endswith(".csv")]
    return (tables[0], 1) if len(tables) == 1 else None


def _newest(numbered: dict[Entry, re.Match[str]]) -> tuple[Entry, int] | None:
    """The highest number wins, and a plain file wins over its packed copy."""
    newest = max(numbered, key=lambda entry: (int(numbered[entry]["number"] or 0), numbered[entry]["kind"] == "csv"))
    evaluations = len({match["number"] for match in numbered.values()})
    if numbered[newest]["kind"] == "csv":
        return newest, evaluations
    inside = _look_inside(newest)
    return (inside[0], evaluations) if inside else None


def _look_inside(entry: Entry) -> tuple[Entry, int] | None:
    return find_result(entry) if len(entry.members) < _DEEPEST else None


def _refuse_several_jobs(archive: Entry, results: list[Entry]) -> None:
    if len({entry.shown.parent for entry in results}) > 1:
        raise InputError.at(archive.shown, "several_jobs_in_archive")
