"""The first screen: choosing a project and the language, NNC's menu, and ending the app."""

import os
from pathlib import Path

from flask import Blueprint, abort, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue

from nncreport.apps.plugin.install import install, uninstall
from nncreport.apps.ui.context import state, words
from nncreport.apps.ui.opening import open_at
from nncreport.apps.ui.picker import given_path, given_text
from nncreport.apps.ui.preferences import Preferences
from nncreport.apps.ui.project import Project
from nncreport.base.errors import Error
from nncreport.base.windows_paths import for_reading
from nncreport.base.words import languages

blueprint = Blueprint("start", __name__)


@blueprint.get("/")
def page() -> str:
    preferences = _preferences()
    recent = [Project(path) for path in preferences.recent]
    return render_template("ui/start.html", recent=recent, sample=_sample(), nnc_folder=preferences.nnc_folder)


@blueprint.get("/vanished")
def vanished() -> ResponseReturnValue:
    """Apart from the page, since a share that is away takes long to say so."""
    return {"paths": [str(path) for path in _preferences().recent if not os.path.exists(for_reading(path))]}  # noqa: PTH110


@blueprint.post("/open")
def open_project() -> ResponseReturnValue:
    screen = open_at(state(), given_path())
    return {"address": url_for(screen.endpoint, **screen.values)}


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    _preferences().remove_recent(Path(given_text()))
    return {}


@blueprint.post("/language/<language>")
def set_language(language: str) -> ResponseReturnValue:
    state().language = language if language in languages() else abort(404)
    _preferences().keep(language=language)
    return {}


@blueprint.post("/menu/add")
def add_to_menu() -> ResponseReturnValue:
    folder = given_path()
    install(folder, state().language)
    return _done_in(folder, "added")


@blueprint.post("/menu/remove")
def remove_from_menu() -> ResponseReturnValue:
    folder = given_path()
    return _done_in(folder, "removed" if uninstall(folder) else "absent")


@blueprint.post("/quit")
def quit_app() -> ResponseReturnValue:
    response = jsonify({})
    response.call_on_close(state().quit)
    return response


def _preferences() -> Preferences:
    return Preferences(state().home)


def _sample() -> Project | None:
    named = os.environ.get("NNCREPORT_SAMPLE")
    try:
        return Project.at(Path(named)) if named else None
    except (Error, OSError):
        return None


def _done_in(nnc_folder: Path, outcome: str) -> ResponseReturnValue:
    _preferences().keep(nnc_folder=nnc_folder)
    return {"path": str(nnc_folder), "text": words()(f"ui_start.menu.{outcome}")}
