"""Setting the classes and the criteria."""

from flask import render_template

from nncreport.apps.ui.context import job_screen

blueprint = job_screen("criteria")


@blueprint.get("")
def page() -> str:
    return render_template("ui/criteria.html")
