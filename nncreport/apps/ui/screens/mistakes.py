"""Looking through the misjudged items."""

from flask import render_template

from nncreport.apps.ui.context import job_screen

blueprint = job_screen("mistakes")


@blueprint.get("")
def page() -> str:
    return render_template("ui/mistakes.html")
