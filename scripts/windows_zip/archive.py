"""Writing the zip, within what Windows can unzip."""

import zipfile
from pathlib import Path

from windows_zip.tools import BuildError

MOST_BYTES = 160_000_000
# Explorer stops at 260 characters, and the rest is for the folder that the user unzips into.
LONGEST_NAME = 140


def pack(folder: Path, target: Path) -> Path:
    files = {path.relative_to(folder.parent).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    for name in files:
        _check_name(name)
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_suffix(".part")
    try:
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
            for name, path in files.items():
                packed.write(path, name)
        if (size := unfinished.stat().st_size) > MOST_BYTES:
            raise BuildError(f"The zip has {size:,} bytes, and may have {MOST_BYTES:,}. See unused.txt.")
        return unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def _check_name(name: str) -> None:
    if not name.isascii():
        raise BuildError(f"{name} is not ASCII, and programs that unzip do not agree on how to read such a name.")
    if len(name) > LONGEST_NAME:
        raise BuildError(f"{name} is longer than {LONGEST_NAME} characters, so Explorer may fail to unzip it.")
