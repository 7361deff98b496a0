"""The one place that serves all rows: a folder on disk, or one inside the archive that holds the result."""

import os
import shutil
import tempfile
import threading
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from nncreport.base import limits
from nncreport.base.errors import InputError, cause
from nncreport.base.text import path_parts
from nncreport.base.windows_paths import absolute
from nncreport.nnc.entry import BROKEN_ARCHIVE, Entry
from nncreport.nnc.linked.columns import OUTPUT_PATH
from nncreport.nnc.linked.decoding import UnfitError
from nncreport.nnc.locate import Located, Source
from nncreport.nnc.packed_pictures import holding_archives, member_name, members_by_name
from nncreport.nnc.pictures import Guess, guesses, is_rooted, same_file

_PROBES = 64
_INNER_ARCHIVE_IN_MEMORY = 32 * 2**20


@dataclass(frozen=True)
class Folder:
    guess: Guess

    def find(self, written: str) -> Path | None:
        return self.guess.find(written)

    def read(self, file: Path) -> bytes:
        try:
            with file.open("rb") as stream:
                _refuse_oversize(os.fstat(stream.fileno()).st_size)
                return stream.read()
        except OSError as error:
            raise UnfitError("linked_unreadable", cause=cause(error)) from error


@dataclass(frozen=True)
class Packed:
    """A file is known by its name inside the archive."""

    archive: zipfile.ZipFile
    folder: str
    members: dict[str, zipfile.ZipInfo]
    lock: threading.Lock = field(default_factory=threading.Lock)

    def find(self, written: str) -> Path | None:
        name = member_name(self.folder, written)
        return Path(name) if name in self.members and not self.members[name].is_dir() else None

    def read(self, file: Path) -> bytes:
        member = self.members[file.as_posix()]
        _refuse_oversize(member.file_size)
        try:
            with self.lock, self.archive.open(member) as stream:
                return stream.read(member.file_size)
        except (OSError, *BROKEN_ARCHIVE) as error:
            raise UnfitError("linked_broken") from error


Place = Folder | Packed


def open_archives(located: Located, stack: ExitStack) -> list[Packed]:
    """The archives around the result, the innermost first. They stay open as long as `stack`."""
    found = []
    for entry, folder in holding_archives(located):
        try:
            archive = stack.enter_context(zipfile.ZipFile(_seekable(entry, stack)))
        except (OSError, *BROKEN_ARCHIVE) as error:
            raise InputError.at(entry.path, "broken_archive", cause=cause(error)) from error
        found.append(Packed(archive, folder, members_by_name(archive)))
    return found


def within_job(written: str) -> str:
    """An output's absolute path may lead to a later evaluation's file, so only its end is followed."""
    found = OUTPUT_PATH.search(written) if is_rooted(written) else None
    return found[1] if found else written


def place_of_outputs(paths: Sequence[str], source: Source, located: Located, archives: list[Packed]) -> Place | None:
    """What lies beside a download need not be its own."""
    is_in_job = not archives or (source.file is None and located.evaluations == 1)
    places: list[Place] = [*archives, *([Folder(Guess(absolute(source.folder)))] if is_in_job else [])]
    return next((place for place in places if _holds_any(place, paths)), None)


def place_of_dataset(paths: Sequence[str], shared: int, source: Source, archives: list[Packed]) -> Place | None:
    """The surest place that holds any of the files. A less sure one never makes up for what that one lacks."""
    if packed := next((archive for archive in archives if _holds_any(archive, paths)), None):
        return packed
    for equally_sure in guesses(shared, absolute(source.folder), source.images):
        if places := [place for place in map(Folder, equally_sure) if _holds_any(place, paths)]:
            return places[0] if len(places) == 1 else _fullest_if_alike(places, paths)
    return None


def _fullest_if_alike(places: list[Folder], paths: Sequence[str]) -> Folder:
    fullest = max(places, key=lambda place: sum(place.find(path) is not None for path in paths))
    for path in paths:
        chosen = fullest.find(path)
        for other in (place.find(path) for place in places if place is not fullest):
            if not same_file(chosen, other):
                raise InputError.at(None, "linked_ambiguous", first=chosen, second=other)
    return fullest


def _holds_any(place: Place, paths: Sequence[str]) -> bool:
    probes = paths[:: max(len(paths) // _PROBES, 1)]
    return any(place.find(path) for path in probes if path_parts(path))


def _seekable(entry: Entry, stack: ExitStack) -> IO[bytes]:
    """An archive inside another is copied, since each step back in it would expand it again from its start."""
    if not entry.members:
        return stack.enter_context(entry.path.open("rb"))
    copy = stack.enter_context(tempfile.SpooledTemporaryFile(_INNER_ARCHIVE_IN_MEMORY))  # noqa: SIM115
    with entry.open() as (stream, _):
        shutil.copyfileobj(stream, copy)
    return copy


def _refuse_oversize(size: int) -> None:
    if size > limits.PICTURE_BYTES:
        raise UnfitError.too_large()
