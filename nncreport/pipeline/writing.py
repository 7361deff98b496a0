"""Rendering the formats that were asked for, and saying exactly what became of each file."""

import errno
import os.path
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from nncreport.base import progress
from nncreport.base.errors import Error, OutputError, cause
from nncreport.base.messages import Message, Problem
from nncreport.base.windows_paths import file_name, for_writing
from nncreport.judge.assessment import AnyAssessment
from nncreport.pipeline.atomic import replace_files
from nncreport.pipeline.formats import EXTENSIONS
from nncreport.pipeline.rendering import renderers


@dataclass(frozen=True)
class Written:
    """`earlier` are files of this name that are still from an earlier run, asked for or not."""

    paths: dict[str, Path]
    problems: tuple[Problem, ...]
    failed: tuple[Path, ...]
    earlier: tuple[Path, ...]
    warnings: tuple[Problem, ...] = ()

    def or_raise(self) -> dict[str, Path]:
        if self.problems:
            raise OutputError(*self.problems, *still_earlier(path for path in self.failed if path in self.earlier))
        return self.paths


def output_path(folder: Path, name: str) -> Path:
    return for_writing(folder / file_name(name))


def report_paths(folder: Path, job: str) -> dict[str, Path]:
    return {name: output_path(folder, f"{job}-report.{extension}") for name, extension in EXTENSIONS.items()}


def existing(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(filter(os.path.isfile, paths))


def still_earlier(paths: Iterable[Path]) -> list[Problem]:
    return [Problem(Message("earlier_file"), path) for path in paths]


def write_report(assessment: AnyAssessment, folder: Path, formats: Iterable[str], language: str) -> Written:
    warnings: list[Problem] = []
    by_format = renderers(assessment, language, warnings.append)
    paths = report_paths(folder, assessment.provenance.job)
    form = assessment.presentation.form
    as_form = [name for name, path in paths.items() if form and _is_same_file(form, path)]
    written = write_formats(by_format | dict.fromkeys(as_form, _spare_the_form), paths, formats)
    earlier = tuple(path for path in written.earlier if path not in map(paths.get, as_form))
    return replace(written, earlier=earlier, warnings=tuple(warnings))


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _spare_the_form() -> bytes:
    raise OutputError.at(None, "form_is_output")


def write_formats(
    by_format: Mapping[str, Callable[[], bytes]], paths: Mapping[str, Path], formats: Iterable[str]
) -> Written:
    contents: dict[Path, bytes] = {}
    problems: list[Problem] = []
    wanted = {name: paths[name] for name in formats}
    for name, path in wanted.items():
        progress.announce("pdf" if name == "pdf" else "writing")
        try:
            contents[path] = by_format[name]()
        except Error as error:
            problems += [replace(problem, file=problem.file or path) for problem in error.problems]
    failures = replace_files(contents)
    problems += [write_problem(path, error) for path, error in failures.items()]
    done = {name: path for name, path in wanted.items() if path in contents and path not in failures}
    failed = tuple(path for name, path in wanted.items() if name not in done)
    return Written(done, tuple(problems), failed, existing(path for name, path in paths.items() if name not in done))


def write_problem(path: Path, error: OSError) -> Problem:
    if error.errno in {errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", None)}:
        code = "disk_full"
    elif isinstance(error, PermissionError):
        code = "file_locked"
    else:
        code = "not_written"
    return Problem(Message(code, cause=cause(error)), path)
