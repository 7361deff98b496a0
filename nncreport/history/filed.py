"""Finding the filed reports, and checking each file."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from nncreport.base import progress
from nncreport.base.errors import Error, InputError, cause
from nncreport.base.messages import Message
from nncreport.base.windows_paths import for_reading, real_path, without_prefix
from nncreport.history.release import Release, release_of
from nncreport.nnc.locate import OWN_FOLDER
from nncreport.pipeline.assess import Options
from nncreport.records.stored import Stored, open_stored
from nncreport.verify.pdf_pages import attachments_agree
from nncreport.verify.verification import verify

OWN_NAME = "history"
# Reading a PDF's pages takes some twenty times as long as checking the result that it carries.
MOST_PDFS_READ_IN_FULL = 10
_SUFFIXES = {".pdf", ".html", ".htm", ".json"}


@dataclass(frozen=True)
class File:
    """`name` is its path from the folder that was given, so that no page tells where anything is stored."""

    path: Path
    name: str


@dataclass(frozen=True)
class Copy:
    """A file that verifies. A page vouches for the result of a sealed one, and nothing does for a bare JSON file."""

    file: File
    release: Release
    is_sealed: bool
    pages_unread: bool


@dataclass(frozen=True)
class Skipped:
    file: File
    code: str
    reason: Message


def find_files(sources: Iterable[Path]) -> list[File]:
    """Each file once, however many of the sources lead to it."""
    found: dict[Path, File] = {}
    for source in map(for_reading, sources):
        if not source.exists():
            raise InputError.at(source, "not_found")
        for file in _files_under(source) if source.is_dir() else [File(source, source.name)]:
            found.setdefault(real_path(file.path), file)
    return list(found.values())


def _files_under(top: Path) -> Iterator[File]:
    """A folder that cannot be listed comes last, as if it were a file, so that it is named among the skipped."""
    unlisted: list[OSError] = []
    paths = [Path(folder, name) for folder, _, names in os.walk(top, onerror=unlisted.append) for name in names]
    reports = sorted(path for path in paths if path.suffix.lower() in _SUFFIXES)
    for path in (*reports, *(Path(error.filename) for error in unlisted)):
        yield File(for_reading(path), without_prefix(path).relative_to(without_prefix(top)).as_posix())


def check_files(
    files: Collection[File], outputs: Collection[Path], *, check_pages: bool
) -> tuple[list[Copy], list[Skipped]]:
    """An earlier history, at one of the `outputs` or in its usual place, is passed over in silence."""
    progress.announce("history")
    own = set(map(real_path, outputs))

    def may_be_own(path: Path) -> bool:
        return path.stem == OWN_NAME and (path.parent.name == OWN_FOLDER or real_path(path) in own)

    pdfs = sum(file.path.suffix.lower() == ".pdf" and not may_be_own(file.path) for file in files)
    copies, skipped = [], []
    for file in files:
        checked = _check(file, read_pages=check_pages or pdfs <= MOST_PDFS_READ_IN_FULL)
        if isinstance(checked, Copy):
            copies.append(checked)
        elif not (checked.code == "not_a_report" and may_be_own(file.path)):
            skipped.append(checked)
    return copies, skipped


def _check(file: File, *, read_pages: bool) -> Copy | Skipped:
    try:
        return _verified(file, _open(file.path, read_pages=read_pages))
    except Error as error:
        if error.code == "not_a_report":
            return Skipped(file, error.code, Message("history.skipped.not_a_report"))
        return Skipped(file, error.code, Message(f"errors.{error.code}", **error.problems[0].message.values))
    except OSError as error:
        return Skipped(file, "system", Message("errors.system", cause=cause(error)))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError):
        return Skipped(file, "damaged_result", Message("errors.damaged_result"))


def _open(path: Path, *, read_pages: bool) -> Stored:
    """A PDF whose attachments raise a doubt is read in full after all, so that the reason is the one `verify` gives."""
    stored = open_stored(path, read_pages=read_pages)
    if stored.outside and not attachments_agree(stored.outside, stored.result):
        return open_stored(path)
    return stored


def _verified(file: File, stored: Stored) -> Copy | Skipped:
    findings = verify(stored, file.path, None, Options(), "en")
    if findings.differences:
        return Skipped(file, "does_not_verify", Message("history.skipped.differs", first=findings.differences[0]))
    is_sealed = any(part is not None for part in (stored.html, stored.pdf, stored.outside))
    return Copy(file, release_of(stored.result, findings.verdict_today), is_sealed, stored.outside is not None)
