"""Saving a job's config, after any question that the user has to answer first."""

import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from flask import abort, g, render_template, request
from flask.typing import ResponseReturnValue

from nncreport.apps.ui.context import job, job_screen, state, words
from nncreport.apps.ui.project import Job
from nncreport.apps.ui.questions.easing import easings
from nncreport.apps.ui.questions.elsewhere import what_happened
from nncreport.apps.ui.questions.trial import Trial
from nncreport.apps.ui.state import State
from nncreport.base.errors import ConfigError, Error, OutputError, cause
from nncreport.base.json_data import Json
from nncreport.base.messages import Message, Problem
from nncreport.base.windows_paths import for_writing, real_path
from nncreport.config.document import ConfigText
from nncreport.config.load import raise_problems
from nncreport.config.merging import on_top
from nncreport.config.plain import as_text
from nncreport.pipeline.atomic import replace_if
from nncreport.pipeline.writing import write_problem
from nncreport.tasks.registry import read_config

blueprint = job_screen("saving")


@dataclass
class Question(Exception):
    """The page asks it, and sends the same request again with `answer` if the user goes on.

    An answer names the versions that were asked about, so it is void once either has changed.
    """

    name: str
    answer: Json
    content: object


@blueprint.app_errorhandler(Question)
def _ask(question: Question) -> ResponseReturnValue:
    html = render_template(f"ui/saving_{question.name}.html", content=question.content)
    return {"question": {"name": question.name, "answer": question.answer, "html": html}}, 409


def _versions_shown(_state: State) -> dict[str, ConfigText]:
    return {}


@blueprint.before_app_request
def _remember_version() -> None:
    """Any page of a job may show it, and only with its text can a later change from elsewhere be told apart."""
    if "job" in g:
        with suppress(Error):
            _remember(ConfigText.read(job().config_path))


def _remember(written: ConfigText) -> None:
    state().service(_versions_shown)[written.version] = written


@blueprint.post("")
def save() -> Json:
    changes, version = _sent("changes", dict), _sent("version", str)
    if changes is None or version is None:
        abort(400)
    return save_changes(job(), changes, version)


def save_changes(job: Job, changes: Mapping[str, Any], version: str) -> Json:
    """Gives the new `version` and `values`, or raises a `Question`, which needs no catching.

    A route that calls it is asked with `saveConfig(..., {address})`, since the answers come in the request.
    """
    current = _readable(job)
    start, own = _starting_point(job, current, as_text(changes), version)
    new = _changed(start, own)
    if new.version != current.version:
        _check(job, start, new)
        if not _write(job, current, new):
            return save_changes(job, changes, version)
    _remember(new)
    return {"version": new.version, "values": new.values}


def _sent(name: str, kind: type) -> Any:
    body = request.get_json(silent=True)
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, kind) else None


def _readable(job: Job) -> ConfigText:
    try:
        current = ConfigText.read(job.config_path)
        _ = current.values
    except ConfigError as error:
        raise ConfigError(Problem(Message("config_broken")), *error.problems) from error
    return current


def _starting_point(job: Job, current: ConfigText, changes: Json, version: str) -> tuple[ConfigText, Json]:
    """The text to change, and how. A file that was deleted comes back as the page knew it."""
    if version == current.version or current.changed(changes) is current:
        return current, changes
    base = _base(current, version)
    if _sent("onto", str) != current.version:
        raise Question("elsewhere", {"onto": current.version}, what_happened(job, base, current, changes, words()))
    if base is None:
        return current, changes
    return (current, on_top(base.values, changes, current.values)) if current.version else (base, changes)


def _base(current: ConfigText, version: str) -> ConfigText | None:
    known = state().service(_versions_shown).get(version) if version else ConfigText(current.path, "", "")
    with suppress(ConfigError):
        if known and known.values is not None:
            return replace(known, path=current.path)
    return None


def _changed(start: ConfigText, changes: Json) -> ConfigText:
    """The order of the keys is that of the task which the changed config names."""
    return start.changed(changes, list(read_config(start.changed(changes)).keys()))


def _check(job: Job, start: ConfigText, new: ConfigText) -> None:
    saved, trial = Trial(job, start), Trial(job, new)
    if isinstance(trial.outcome, Error) and not _is_fault_of_job(trial.outcome, saved):
        raise trial.outcome
    raise_problems(list(read_config(new).problems))
    agreed = f"{start.version} {new.version}"
    if _sent("agreed", str) != agreed and (found := easings(saved, list(_seen(job, start)), trial, words())):
        raise Question("eased", {"agreed": agreed}, found)


def _is_fault_of_job(error: Error, saved: Trial) -> bool:
    """A job that cannot be read is no reason to refuse criteria, which are the whole project's."""
    return not isinstance(error, ConfigError) and isinstance(saved.outcome, Error) and saved.outcome.code == error.code


def _seen(job: Job, start: ConfigText) -> Iterator[Trial]:
    for changes in _sent("seen", list) or [_sent("seen", dict)]:
        if isinstance(changes, dict):
            with suppress(ConfigError):
                yield Trial(job, start.changed(changes))


def _write(job: Job, current: ConfigText, new: ConfigText) -> bool:
    """False if the file has changed again since it was read."""
    path = for_writing(real_path(new.path)) if new.path.is_symlink() else for_writing(new.path)
    try:
        if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
            raise OutputError.at(new.path, "config_read_only")
        return replace_if(path, new.data, lambda: ConfigText.read(job.config_path) == current)
    except PermissionError as error:
        raise OutputError.at(new.path, "config_locked", cause=cause(error)) from error
    except OSError as error:
        raise OutputError(write_problem(new.path, error)) from error
