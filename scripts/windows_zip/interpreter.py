"""conda-forge's Python, laid out like python.org's embeddable one so that it needs no activation."""

import json
import shutil
import zipfile
from pathlib import Path

from windows_zip.licences import Package
from windows_zip.tools import HERE, PYTHON_VERSION, BuildError, find, pins, run

PACKAGES = "site-packages"
_STEM = "python" + PYTHON_VERSION.replace(".", "")
_EXTENSIONS = "DLLs"
_UNUSED_EXTENSIONS = shutil.ignore_patterns("*test*", "xxlimited*", "_msi.*", "_sqlite3.*", "_tkinter.*", "*.ico")
_UNUSED_MODULES = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "tests", "distutils", "ensurepip", "idlelib", "lib2to3", "msilib"),
    *("pydoc_data", "sqlite3", "tkinter", "turtle.py", "turtledemo", "venv"),
)


def install(target: Path, scratch: Path) -> list[Package]:
    prefix = scratch / "conda"
    checksums = dict(line.split() for line in pins(HERE / "conda.txt"))
    micromamba = find("micromamba", "It fetches Windows' Python from conda-forge; see mamba.readthedocs.io.")
    channel = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"]
    run(micromamba, "create", "-q", "-y", "-p", prefix, *channel, "--no-deps", *checksums, CONDA_OVERRIDE_WIN="10")
    # micromamba adds pip of its own accord, in a site-packages that is not copied.
    packages = [_package(prefix, pin, checksum) for pin, checksum in checksums.items()]
    _copy_programs(prefix, target)
    shutil.copytree(prefix / "Lib", target / "Lib", ignore=_UNUSED_MODULES)
    # With this file, python.exe imports from these places alone, whatever the environment and the registry say.
    search_path = [f"{_STEM}.zip", _EXTENSIONS, PACKAGES]
    (target / f"{_STEM}._pth").write_text("\n".join(search_path) + "\n", encoding="ascii", newline="\r\n")
    return packages


def pack_standard_library(target: Path) -> None:
    """Explorer takes its time over each file that it unzips, and so does a virus scanner."""
    library = target / "Lib"
    with zipfile.ZipFile(target / f"{_STEM}.zip", "w", strict_timestamps=False) as packed:
        for module in sorted(library.rglob("*.pyc")):
            packed.write(module, module.relative_to(library))
    shutil.rmtree(library)


def _package(prefix: Path, pin: str, checksum: str) -> Package:
    record = prefix / "conda-meta" / f"{pin.replace('=', '-')}.json"
    facts = json.loads(record.read_text(encoding="utf-8"))
    if facts["sha256"] != checksum:
        raise BuildError(f"{pin} came with the SHA-256 {facts['sha256']}, which is not the one in conda.txt.")
    folder = Path(facts["extracted_package_dir"]) / "info" / "licenses"
    texts = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix.lower() != ".docx"
    }
    return Package(facts["name"], facts["version"], "conda-forge", texts)


def _copy_programs(prefix: Path, target: Path) -> None:
    shutil.copytree(prefix / _EXTENSIONS, target / _EXTENSIONS, ignore=_UNUSED_EXTENSIONS)
    for program in [prefix / "python.exe", *prefix.glob("*.dll")]:
        shutil.copy(program, target)
    # Windows looks for an extension's DLLs beside it, and never on PATH.
    for library in prefix.glob("Library/bin/*.dll"):
        if not (target / library.name).exists():
            shutil.copy(library, target / _EXTENSIONS)
