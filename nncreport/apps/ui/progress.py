"""How far a request has come, for the page that waits for it."""

from flask import Blueprint, Response, jsonify, request

from nncreport.apps.ui.context import state, words
from nncreport.apps.ui.state import State
from nncreport.base.progress import listener

_HEADER = "X-Work"

blueprint = Blueprint("progress", __name__)


def _steps(_state: State) -> dict[str, tuple[str, float | None]]:
    return {}


@blueprint.before_app_request
def _listen() -> None:
    if work := request.headers.get(_HEADER):
        steps = state().service(_steps)
        listener.set(lambda step, share: steps.update({work: (step, share)}))


@blueprint.teardown_app_request
def _stop_listening(_error: BaseException | None) -> None:
    listener.set(None)
    state().service(_steps).pop(request.headers.get(_HEADER, ""), None)


@blueprint.get("/progress")
def of_work() -> Response:
    step, share = state().service(_steps).get(request.args.get("work", ""), (None, None))
    return jsonify(text=words()(f"progress.{step}" if step else "ui.working"), share=share)
