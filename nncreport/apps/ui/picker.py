"""The dialog in which any screen lets the user choose a folder."""

from pathlib import Path

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from nncreport.apps.ui.folders import drives, own_folders, places_in, typed_path
from nncreport.base.windows_paths import for_reading

MOST_SHOWN = 1000

blueprint = Blueprint("picker", __name__)
blueprint.add_app_template_global(own_folders)
blueprint.add_app_template_global(drives)


def given_path() -> Path:
    """The `path` in the request's JSON, as the picker gives it or as the user typed it."""
    return typed_path(given_text())


def given_text() -> str:
    text = request.json.get("path") if isinstance(request.json, dict) else None
    return text if isinstance(text, str) else abort(400)


@blueprint.post("/folders")
def listing() -> ResponseReturnValue:
    path = given_path()
    folder = path if for_reading(path).is_dir() else path.parent
    places = places_in(folder)
    shown = render_template("ui/picker_list.html", folder=folder, places=places[:MOST_SHOWN], total=len(places))
    return {"path": str(folder), "html": shown}
