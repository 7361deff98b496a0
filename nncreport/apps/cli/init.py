"""`nncreport init`."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from nncreport.apps.cli.terminal import Terminal
from nncreport.base import limits
from nncreport.base.errors import ConfigError, InputError, OutputError
from nncreport.base.text import fold
from nncreport.config.load import CONFIG_NAME, find_config
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.locate import Source, find_source
from nncreport.pipeline.writing import write_problem
from nncreport.tasks.classification.config.bind import Vocabulary
from nncreport.tasks.classification.config.starter import Starter, load_preset
from nncreport.tasks.classification.reading.answers import Answers
from nncreport.tasks.classification.reading.reader import read_job
from nncreport.tasks.classification.reading.results import Reading
from nncreport.windows_paths import for_writing

MOST_CLASSES_LISTED = 30
_Answer = TypeVar("_Answer")


def run(
    terminal: Terminal,
    source: Path,
    file: Path | None,
    preset: str | None,
    must_catch: tuple[str, ...],
    scores: str | None,
    encoding: str | None,
) -> int:
    found = find_source(source)
    path = _place(found, file)
    job, outputs = _read(found, Reading(scores=scores, encoding=encoding))
    comments = _columns_to_slice_by(job)
    starter = Starter(
        Vocabulary(job.answers.labels, job.answers.names, column_names=comments), load_preset(preset), outputs, scores
    )
    if must_catch:
        starter = starter.catching(must_catch)
    elif starter.preset.must_catch and sys.stdin and sys.stdin.isatty():
        starter = _interview(terminal, starter)
    _write_new(path, starter.text(terminal.words, language=terminal.asked_for))
    terminal.say(
        terminal.words("summary.written", path=path),
        terminal.words("init.next" if starter.has_criteria else "init.fill_in"),
    )
    return 0


def _place(source: Source, file: Path | None) -> Path:
    """By default where `report` finds it: for every job of a project, or else in the job's own folder."""
    above = source.folder.absolute().parent
    if file is None:
        # A new file nearer to the job would silently take the place of the agreed criteria.
        file = find_config(source.folder) or (above if source.project or above.suffix == ".files" else source.folder)
    path = for_writing(file / CONFIG_NAME if for_writing(file).is_dir() else file)
    if path.exists():
        raise OutputError.at(path, "file_exists")
    return path


def _read(source: Source, reading: Reading) -> tuple[Evaluation[Answers], tuple[str, ...]]:
    """The job, and its outputs where the config must name one. The first is taken."""
    try:
        return read_job(source, reading, brief=True), ()
    except InputError as error:
        outputs = error.problems[0].message.values.get("outputs")
        if not isinstance(outputs, list):
            raise
    return read_job(source, replace(reading, output=outputs[0]), brief=True), tuple(outputs)


def _columns_to_slice_by(job: Evaluation[Answers]) -> tuple[str, ...]:
    """The comment columns that `slices` would accept."""
    if job.rows is None:
        return ()
    items, most = job.rows.items, _most_slices(job)
    is_small = len(job.rows.truth) <= most
    unique = (column for column in items.comment_columns if items.comment_columns.count(column) == 1)
    return tuple(column for column in unique if is_small or len(set(items.comments(column))) <= most)


def _most_slices(job: Evaluation[Answers]) -> int:
    """The whole job takes the cells of one slice."""
    return min(limits.SLICES, limits.SLICE_CELLS // len(job.answers.labels) ** 2 - 1)


def _interview(terminal: Terminal, starter: Starter) -> Starter:
    words, scheme = terminal.words, starter.scheme
    listed = zip(scheme.labels[:MOST_CLASSES_LISTED], scheme.classes, strict=False)
    terminal.warn(words("init.classes"), *(f"  {label}: {words.bare(group.name)}" for label, group in listed))

    def catching(answer: str) -> Starter:
        with suppress(ConfigError):
            return starter.catching([answer])
        return starter.catching(list(filter(str.strip, re.split("[,、，]", answer))) or [answer])

    chosen = _ask(terminal, words("init.ask_class"), catching)
    if chosen is None:
        return starter

    def demanding(answer: str) -> Starter:
        is_bare_percentage = re.fullmatch(r"([2-9]|[1-9]\d|100)(\.\d+)?", fold(answer))
        return chosen.demanding(f"{answer}%" if is_bare_percentage else answer)

    return _ask(terminal, words("init.ask_share", default=chosen.criteria[0]["min"]), demanding) or chosen


def _ask(terminal: Terminal, question: str, take: Callable[[str], _Answer]) -> _Answer | None:
    """Asks until the answer is usable or empty."""
    while True:
        terminal.prompt(question)
        answer = sys.stdin.readline().strip()
        try:
            return take(answer) if answer else None
        except ConfigError as error:
            terminal.warn(terminal.words.problem(replace(error.problems[0], key=None)))


def _write_new(path: Path, text: str) -> None:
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
