"""The first screen: choosing a project, and the language."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from nncreport.apps.ui.context import state
from nncreport.base.words import languages

blueprint = Blueprint("start", __name__)


@blueprint.get("/")
def page() -> str:
    return render_template("ui/start.html", projects=state().projects.values())


@blueprint.post("/open")
def open_project() -> ResponseReturnValue:
    project = state().open(Path(request.form["path"]))
    return redirect(url_for("jobs.page", project=project.id), 303)


@blueprint.post("/language/<language>")
def set_language(language: str) -> ResponseReturnValue:
    state().language = language if language in languages() else abort(404)
    return {}
