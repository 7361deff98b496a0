"""A project's jobs."""

from flask import render_template

from nncreport.apps.ui.context import project, project_screen

blueprint = project_screen("jobs")


@blueprint.get("")
def page() -> str:
    return render_template("ui/jobs.html", jobs=project().jobs())
