"""What the request in hand is about: the app's state, its language, and the project and job in its address."""

from typing import Any

from flask import Blueprint, abort, current_app, g

from nncreport.apps.ui.project import Job, Project
from nncreport.apps.ui.state import State
from nncreport.base.words import Words

STATE = "nncreport"


def state() -> State:
    found: State = current_app.extensions[STATE]
    return found


def words() -> Words:
    """A sentence that speaks of flags and commands is reworded under `instead.app`."""
    return Words(state().language, speaker="app")


def project() -> Project:
    found: Project = g.project
    return found


def job() -> Job:
    found: Job = g.job
    return found


def project_screen(name: str) -> Blueprint:
    """Its views ask `project()`, and `url_for` fills in the same project unless it is given another."""
    return _within(Blueprint(name, __name__, url_prefix=f"/<project>/{name}"))


def job_screen(name: str) -> Blueprint:
    """Its views ask `job()` too."""
    return _within(Blueprint(name, __name__, url_prefix=f"/<project>/job/<job>/{name}"))


def _within(screen: Blueprint) -> Blueprint:
    screen.url_value_preprocessor(_find_subjects)
    screen.url_defaults(_name_subjects)
    return screen


def _find_subjects(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    """A name in an address is only ever looked up, and never joined to a path."""
    values = values or {}
    g.project = state().projects.get(values.pop("project")) or abort(404)
    if "job" in values:
        g.job = project().jobs().get(values.pop("job")) or abort(404)


def _name_subjects(endpoint: str, values: dict[str, Any]) -> None:
    if "project" not in values:
        values["project"] = project().id
    if "job" not in values and current_app.url_map.is_endpoint_expecting(endpoint, "job"):
        values["job"] = job().name
