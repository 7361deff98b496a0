"""The pictures that an archive holds with its result, as a download does under `reference/`."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.base.text import path_parts
from nncreport.nnc.entry import BROKEN_ARCHIVE, Entry
from nncreport.nnc.locate import Located


def packed_pictures(located: Located, paths: Iterable[str]) -> Iterator[tuple[str, io.BytesIO | None]]:
    """One at a time, each path that the archive holds and its bytes. None stands for a file past the limit."""
    wanted = set(paths)
    for entry, folder in holding_archives(located):
        with suppress(InputError), entry.open_archive() as archive:
            held = members_by_name(archive)
            found = {path: held[name] for path in wanted if (name := member_name(folder, path)) in held}
            wanted -= found.keys()
            # In the order of the file, since each step back in a nested archive expands it from its start.
            for path, member in sorted(found.items(), key=lambda pair: pair[1].header_offset):
                yield path, _read(archive, member) if member.file_size <= limits.PICTURE_BYTES else None
        if not wanted:
            return


def holding_archives(located: Located) -> list[tuple[Entry, str]]:
    """The archives around the result, the innermost first, each with the folder that paths start from."""
    result = located.entry
    depths = range(len(result.members) - 1, -1, -1)
    # What lies further out than the result may belong to another evaluation, if there is one.
    return [
        (Entry(result.path, result.members[:depth]), posixpath.dirname(result.members[depth]))
        for depth in (depths if located.evaluations == 1 else depths[:1])
    ]


def members_by_name(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    return {_plain(member.filename): member for member in archive.infolist()}


def member_name(folder: str, written: str) -> str:
    return _plain(f"{folder}/{written}")


def _plain(path: str) -> str:
    return posixpath.normpath("/".join(path_parts(path)))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> io.BytesIO:
    """A damaged member comes back empty, and costs only its own picture."""
    with suppress(OSError, *BROKEN_ARCHIVE), archive.open(member) as stream:
        return io.BytesIO(stream.read(member.file_size))
    return io.BytesIO()
