"""The door. Other programs on this computer, and pages in the same browser, can also reach the loopback."""

import hmac
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info

from werkzeug.wrappers import Request, Response

from nncreport.base.words import Words, languages

LOOPBACK = "127.0.0.1"
_HOST_NAMES = (LOOPBACK, "localhost")
_HTTP_PORT = "80"


class Guard:
    """Lets in a request whose path starts with the key, that names this server, and that no other site has sent.

    The key is in the path and not in a cookie, since a browser gives a cookie to every port of a host.
    """

    def __init__(self, app: WSGIApplication, key: str) -> None:
        self._app, self._key = app, key

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ, shallow=True)
        if _is_from_our_page(request) and self._takes_key(environ):
            return self._app(environ, start_response)
        words = Words(request.accept_languages.best_match(languages(), default="en"))
        return Response(words("ui.shut_out"), 403, {"Cache-Control": "no-store"})(environ, start_response)

    def _takes_key(self, environ: WSGIEnvironment) -> bool:
        given = shift_path_info(environ) or ""
        return hmac.compare_digest(given.encode(), self._key.encode())


def _is_from_our_page(request: Request) -> bool:
    port = request.environ["SERVER_PORT"]
    hosts = {name if port == _HTTP_PORT else f"{name}:{port}" for name in _HOST_NAMES}
    host = request.headers.get("Host")
    return host in hosts and request.origin in {None, f"http://{host}"}
