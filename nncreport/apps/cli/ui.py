"""`nncreport ui`."""

import webbrowser
from pathlib import Path

import click

from nncreport.apps.cli.main import unforeseen
from nncreport.apps.cli.terminal import Terminal
from nncreport.apps.ui.server import Server
from nncreport.apps.ui.state import State


def run(terminal: Terminal, folder: Path | None, port: int, no_browser: bool) -> int:
    state = State(terminal.words.language, Path(click.get_app_dir("nncreport")), unforeseen)
    if folder:
        state.open(folder)
    server = Server(state, port)
    terminal.say(server.address)
    terminal.warn(terminal.words("ui.serving"))
    if not no_browser:
        webbrowser.open(server.address)
    server.run()
    return 0
