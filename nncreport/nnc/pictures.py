"""Finding the pictures that a result file names, after the dataset has moved or on another PC."""

import filecmp
import os.path
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nncreport.base.text import path_parts
from nncreport.base.windows_paths import absolute, for_reading

FOLDERS_ABOVE = 4
_PICTURE = re.compile(r"\.(png|jpe?g|bmp|gif|tiff?|webp)$", re.IGNORECASE)
_REMOTE = re.compile(r"[\\/]{2}|[A-Za-z][A-Za-z0-9+.-]+:")
_ABSOLUTE = re.compile(r"[\\/]|[A-Za-z]:")


@dataclass(frozen=True)
class _Guess:
    """The dataset is under `base`, once the first `dropped` parts of each path are left out."""

    base: Path | None
    dropped: int = 0

    def find(self, written: str) -> Path | None:
        parts = path_parts(written)[self.dropped :]
        rooted = bool(_REMOTE.match(written) or _ABSOLUTE.match(written))
        if self.base is None:
            usable = Path(written).is_absolute() and not _REMOTE.match(written)
        else:
            usable = not (rooted and self.dropped == 0) and not any(":" in part for part in parts)
        if not usable:
            return None
        path = for_reading(self.base.joinpath(*parts) if self.base else Path(written))
        # os.path.isfile, unlike Path.is_file, also answers False for a name that the system refuses.
        return path if os.path.isfile(path) else None  # noqa: PTH113


def is_picture(written: str | None) -> bool:
    return bool(written and _PICTURE.search(written))


def find_pictures(paths: Sequence[str], shared: Sequence[str], job: Path, images: Path | None) -> list[Path | None]:
    """Each path's file. One place serves them all, and if two equally good places disagree, neither is used."""
    for guesses in _guesses(len(shared), absolute(job), images):
        tried = ([guess.find(path) for path in paths] for guess in guesses)
        answers = [found for found in tried if any(found)]
        if answers:
            agree = all(
                _same(one, other) for answer in answers[1:] for one, other in zip(answers[0], answer, strict=True)
            )
            return answers[0] if agree else [None] * len(paths)
    return [None] * len(paths)


def _guesses(shared: int, job: Path, images: Path | None) -> Iterator[list[_Guess]]:
    """The surest first. Only `images` may stand for the dataset's own folder; elsewhere its name must match."""
    if images:
        yield from ([_Guess(images, dropped)] for dropped in range(shared + 1))
    yield [_Guess(None)]
    yield [_Guess(job)]
    bases = [job, *job.parents[:FOLDERS_ABOVE]]
    yield from ([_Guess(base, dropped) for base in bases] for dropped in range(max(shared, 1)))


def _same(one: Path | None, other: Path | None) -> bool:
    try:
        return one is None or other is None or filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
