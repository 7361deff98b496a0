"""What was last done for each job. It is kept beside the index, so that a restart redoes nothing."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from nncreport.version import FORMAT

LEDGER_NAME = ".nncreport-watch.json"


@dataclass(frozen=True)
class Entry:
    """`status` is a verdict, waiting or unusable. An entry that is not `final` is tried again."""

    status: str
    text: str = ""
    evaluation: str = ""
    settings: str = ""
    formats: tuple[str, ...] = ()
    time: str = ""
    final: bool = False


def read_ledger(path: Path) -> dict[str, Entry]:
    """A ledger that is missing or damaged only means that every job is reported again."""
    try:
        jobs = json.loads(path.read_bytes())["jobs"]
        return {name: Entry(**fields | {"formats": tuple(fields["formats"])}) for name, fields in jobs.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def ledger_bytes(entries: dict[str, Entry]) -> bytes:
    return json.dumps({"format": FORMAT, "jobs": {name: asdict(entry) for name, entry in entries.items()}}).encode()
