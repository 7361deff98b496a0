"""Where a job's first config goes, and writing it without ever replacing a file."""

from pathlib import Path

from nncreport.base.errors import OutputError
from nncreport.base.windows_paths import for_writing
from nncreport.config.load import CONFIG_NAME, find_config
from nncreport.nnc.locate import Source
from nncreport.pipeline.writing import write_problem


def place_config(source: Source, wanted: Path | None) -> Path:
    """`wanted` is a file or a folder."""
    # A new file nearer to the job would silently take the place of the agreed criteria.
    place = wanted or find_config(source.folder) or _default_folder(source)
    path = for_writing(place / CONFIG_NAME if for_writing(place).is_dir() else place)
    if path.exists():
        raise OutputError.at(path, "file_exists")
    return path


def _default_folder(source: Source) -> Path:
    """Where `report` finds it: for every job of a project, or else in the job's own folder."""
    above = source.folder.absolute().parent
    return above if source.project or above.suffix == ".files" else source.folder


def write_config(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        stream = path.open("x", encoding="utf-8")
    except OSError as error:
        raise OutputError(write_problem(path, error)) from error
    try:
        with stream:
            stream.write(text)
    except OSError as error:
        # Half a config may still be a valid one, with fewer criteria.
        path.unlink(missing_ok=True)
        raise OutputError(write_problem(path, error)) from error
