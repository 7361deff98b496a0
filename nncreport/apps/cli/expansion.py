"""What a shell does to a path elsewhere, and cmd.exe and PowerShell leave to the program.

click's own expansion would take the job `run[2]` for the pattern that matches `run2`.
"""

import glob
import os
import re
import sys
from pathlib import Path

from nncreport.base.errors import InputError
from nncreport.base.windows_paths import for_reading

SHELL_EXPANDS = sys.platform != "win32"
_VARIABLE = re.compile(r"%([^%]+)%|\$(\w+)|\$\{(\w+)\}")


def expand_all(paths: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(match for path in paths for match in _expand(path))


def expand_one(path: Path) -> Path:
    matches = _expand(path)
    if len(matches) > 1:
        raise InputError.at(path, "several_matches", paths=matches)
    return matches[0]


def _expand(path: Path) -> list[Path]:
    """A pattern that matches nothing stays as it is, and is then not found."""
    if SHELL_EXPANDS or _exists(path):
        return [path]
    # Windows hands over "my job\" as: my job"
    path = _with_variables(Path(str(path).removesuffix('"')))
    return _matches(path) or [path]


def _with_variables(path: Path) -> Path:
    """Only a whole name stands for a variable or for the home folder, and only if nothing has that name."""
    result = Path()
    for index, name in enumerate(path.parts):
        if _exists(result / name):
            result /= name
        elif index == 0 and name == "~":
            result = Path.home()
        elif variable := _VARIABLE.fullmatch(name):
            result /= os.environ.get(variable[1] or variable[2] or variable[3]) or name
        else:
            result /= name
    return result


def _matches(path: Path) -> list[Path]:
    """The wildcards are * and ?, which no name on Windows can hold."""
    pattern = str(path.relative_to(path.anchor))
    if "*" not in pattern and "?" not in pattern:
        return []
    found = glob.glob(pattern.replace("[", "[[]"), root_dir=path.anchor or None, recursive=True)  # noqa: PTH207
    return sorted(Path(path.anchor, match) for match in found)


def _exists(path: Path) -> bool:
    return os.path.lexists(for_reading(path))
