"""Writing a job's report, and what follows it."""

from flask import render_template

from nncreport.apps.ui.context import job_screen

blueprint = job_screen("release")


@blueprint.get("")
def page() -> str:
    return render_template("ui/release.html")
