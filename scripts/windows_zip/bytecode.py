"""Compiling ahead, so that the first start is as quick as the rest, also in a read-only folder.

A zip keeps no time zone, so bytecode that is checked against its source's time would be stale on arrival.
"""

import py_compile
import sys
import warnings
from importlib.util import cache_from_source
from pathlib import Path

from windows_zip.tools import PYTHON_VERSION, BuildError


def require_matching_python() -> None:
    if sys.implementation.cache_tag != "cpython-" + PYTHON_VERSION.replace(".", ""):
        raise BuildError(f"Run this with Python {PYTHON_VERSION}, since it compiles the bytecode for the zip's Python.")


def replace_sources(folder: Path) -> None:
    """Half as many files to unzip, with shorter paths."""
    for source in sorted(folder.rglob("*.py")):
        _compile(source, str(source.with_suffix(".pyc")), folder)
        source.unlink()


def add_beside_sources(folder: Path) -> None:
    """The product keeps its source, from which `plugin install` makes the menu entry."""
    for source in sorted(folder.rglob("*.py")):
        _compile(source, cache_from_source(str(source), optimization=""), folder)


def _compile(source: Path, target: str, folder: Path) -> None:
    with warnings.catch_warnings(action="ignore"):
        py_compile.compile(
            str(source),
            target,
            dfile=source.relative_to(folder).as_posix(),
            doraise=True,
            optimize=0,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
