"""Finding the pictures that a result file names, after the dataset has moved or on another PC."""

import filecmp
import os.path
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nncreport.base.text import path_parts
from nncreport.base.windows_paths import absolute, for_reading
from nncreport.nnc.memory import depends_on

FOLDERS_ABOVE = 4
THUMBNAIL_PIXELS = 192
_PICTURE = re.compile(r"\.(png|jpe?g|bmp|gif|tiff?|webp)$", re.IGNORECASE)
_REMOTE = re.compile(r"[\\/]{2}|[A-Za-z][A-Za-z0-9+.-]+:")
_ABSOLUTE = re.compile(r"[\\/]|[A-Za-z]:")


@dataclass(frozen=True)
class Guess:
    """The dataset is under `base`, once the first `dropped` parts of each path are left out."""

    base: Path | None
    dropped: int = 0

    def find(self, written: str) -> Path | None:
        parts = path_parts(written)[self.dropped :]
        if self.base is None:
            usable = Path(written).is_absolute() and not is_remote(written)
        else:
            usable = not (is_rooted(written) and self.dropped == 0) and not any(":" in part for part in parts)
        if not usable:
            return None
        path = for_reading(self.base.joinpath(*parts) if self.base else Path(written))
        depends_on(path)
        # os.path.isfile, unlike Path.is_file, also answers False for a name that the system refuses.
        return path if os.path.isfile(path) else None  # noqa: PTH113


def is_remote(written: str) -> bool:
    return bool(_REMOTE.match(written))


def is_rooted(written: str) -> bool:
    return is_remote(written) or bool(_ABSOLUTE.match(written))


def is_picture(written: str | None) -> bool:
    return bool(written and _PICTURE.search(written))


def find_pictures(paths: Sequence[str], shared: Sequence[str], job: Path, images: Path | None) -> list[Path | None]:
    """Each path's file. One place serves them all, and if two equally good places disagree, neither is used."""
    for equally_sure in guesses(len(shared), absolute(job), images):
        tried = ([guess.find(path) for path in paths] for guess in equally_sure)
        answers = [found for found in tried if any(found)]
        if answers:
            agree = all(
                same_file(one, other) for answer in answers[1:] for one, other in zip(answers[0], answer, strict=True)
            )
            return answers[0] if agree else [None] * len(paths)
    return [None] * len(paths)


def guesses(shared: int, job: Path, images: Path | None) -> Iterator[list[Guess]]:
    """The surest first. Only `images` may stand for the dataset's own folder; elsewhere its name must match."""
    if images:
        yield from ([Guess(images, dropped)] for dropped in range(shared + 1))
    yield [Guess(None)]
    yield [Guess(job)]
    bases = [job, *job.parents[:FOLDERS_ABOVE]]
    yield from ([Guess(base, dropped) for base in bases] for dropped in range(max(shared, 1)))


def same_file(one: Path | None, other: Path | None) -> bool:
    try:
        return one is None or other is None or filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
