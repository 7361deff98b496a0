"""Saving a job's config, after any question that the user has to answer first."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from flask import abort, request

from nncreport.apps.ui.context import job, job_screen
from nncreport.apps.ui.project import Job
from nncreport.base.errors import OutputError
from nncreport.base.json_data import Json
from nncreport.config.document import ConfigText
from nncreport.config.load import raise_problems
from nncreport.pipeline.atomic import replace_files
from nncreport.pipeline.writing import write_problem
from nncreport.tasks.registry import read_config

_TURN = Lock()

blueprint = job_screen("saving")


@blueprint.post("")
def save() -> Json:
    asked = request.get_json()
    if not (
        isinstance(asked, dict) and isinstance(asked.get("changes"), dict) and isinstance(asked.get("version"), str)
    ):
        abort(400)
    return save_changes(job(), asked["changes"], asked["version"])


def save_changes(job: Job, changes: Mapping[str, Any], version: str) -> Json:
    """Gives the new `version` and `values`. A route that calls it is asked with `saveConfig(..., {address})`."""
    with _TURN:
        current = ConfigText.read(job.config_path)
        if current.version != version:
            raise OutputError.at(current.path, "config_changed")
        new = current.changed(changes, list(read_config(current.changed(changes)).keys()))
        raise_problems(list(read_config(new).problems))
        for path, error in replace_files({new.path: new.data}).items():
            raise OutputError(write_problem(path, error))
        return {"version": new.version, "values": new.values}
