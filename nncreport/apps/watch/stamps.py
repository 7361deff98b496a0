"""Cheap signs that a job or its settings have changed, so that nothing is read or reported twice."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nncreport.base.errors import InputError
from nncreport.nnc.entry import files_in
from nncreport.nnc.evaluation_log import LOG_NAMES, STATUS_NAME, read_log
from nncreport.nnc.locate import RESULT_NAME
from nncreport.nnc.training import TRAINING_LOGS

_LOGS = {*LOG_NAMES, STATUS_NAME, *TRAINING_LOGS}


@dataclass(frozen=True)
class Stamp:
    digest: str
    modified: float


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def stamp(source: Path) -> Stamp:
    """Beside the scores only the logs count: viewing a job in NNC writes its matrix, and is no new evaluation."""
    found = []
    with suppress(InputError, OSError):
        for path in _evaluation_files(source) if source.is_dir() else [source]:
            status = path.stat()
            found.append((status.st_mtime_ns, status.st_size, path.name))
    return Stamp(digest(found), max(found)[0] / 1e9 if found else 0)


def folder_id(job: Path) -> int:
    """The file system's number for the folder, which a new name does not change. Some network drives give 0."""
    with suppress(OSError):
        return job.stat().st_ino
    return 0


def log_says_finished(job: Path) -> bool:
    with suppress(InputError):
        files = files_in(job)
        log = read_log(files)
        log.check(None, job)
        return log.text is not None and RESULT_NAME in files
    return False


def _evaluation_files(job: Path) -> list[Path]:
    files = files_in(job)
    endings = (RESULT_NAME,) if RESULT_NAME in files else (".csv", ".json", ".nnp", ".zip")
    return [entry.path for name, entry in files.items() if name in _LOGS or name.endswith(endings)]
