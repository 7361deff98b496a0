"""The reports that lie in a folder: whose they are, and the names that they are moved aside to."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from nncreport.base.errors import Error
from nncreport.nnc.locate import OWN_FOLDER
from nncreport.pipeline.writing import existing, report_paths
from nncreport.records.stored import open_stored

_CARRY_A_RESULT = ("json", "html", "pdf")


def fingerprint(path: Path) -> str | None:
    """Of the content. None for a file that is missing, or that cannot be read just now."""
    with suppress(OSError):
        status = path.stat()
        return _sha256(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino))
    return None


@lru_cache(maxsize=50_000)
def _sha256(path: Path, _version: tuple[int, ...]) -> str:
    """Every report is looked at in every round, so each version of one is read only once."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def replaced_by_others(paths: Mapping[str, Path], written: Mapping[str, str]) -> list[Path]:
    return [path for name, path in paths.items() if name in written and fingerprint(path) not in {None, written[name]}]


def all_tell_of(paths: Mapping[str, Path], report_id: str, verdict: str) -> bool:
    """Whether these formats are all there, and those that carry a result carry this one."""
    results = [_result(paths[name]) for name in _CARRY_A_RESULT if name in paths]
    told = {(result["provenance"]["report_id"], result.get("verdict")) if result else None for result in results}
    return len(existing(paths.values())) == len(paths) and told == {(report_id, verdict)}


def under_former_names(job: Path) -> list[Path]:
    """The reports that came along in a job's own folder when it was copied or renamed.

    A report of some other file in the job's folder is none of them, and nor is one that a person gave another name.
    """
    folder = job / OWN_FOLDER
    found: list[Path] = []
    with suppress(OSError):
        names = {path.stem.removesuffix("-report") for path in folder.glob("*-report.*")}
        for name in sorted(names - {job.name} - {path.stem for path in job.iterdir() if path.is_file()}):
            paths = report_paths(folder, name)
            results = filter(None, (_result(paths[kind]) for kind in _CARRY_A_RESULT))
            if all(result.get("job") == name for result in results):
                found += _other_than(existing(paths.values()), existing(report_paths(folder, job.name).values()))
    return found


def superseded_name(path: Path) -> Path:
    return path.with_suffix(f".superseded{path.suffix}")


def free_name(path: Path) -> Path:
    """For someone else's file, which no later one may overwrite."""
    name = path.with_suffix(f".replaced{path.suffix}")
    number = 1
    while name.exists():
        number += 1
        name = path.with_suffix(f".replaced-{number}{path.suffix}")
    return name


def _other_than(paths: Iterable[Path], own: tuple[Path, ...]) -> list[Path]:
    """On Windows, two names that differ only in letter case are one file."""
    return [path for path in paths if not any(map(path.samefile, own))]


def _result(path: Path) -> Mapping[str, Any] | None:
    with suppress(Error, OSError):
        return open_stored(path, read_pages=False).result
    return None
