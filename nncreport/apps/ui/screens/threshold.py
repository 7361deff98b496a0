"""Choosing the threshold and the grey zone."""

from flask import render_template

from nncreport.apps.ui.context import job_screen

blueprint = job_screen("threshold")


@blueprint.get("")
def page() -> str:
    return render_template("ui/threshold.html")
