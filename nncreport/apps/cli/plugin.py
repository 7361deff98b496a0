"""`nncreport plugin`."""

from pathlib import Path

from nncreport.apps.cli.terminal import Terminal
from nncreport.apps.plugin.install import install, uninstall


def run(terminal: Terminal, action: str, nnc_folder: Path) -> int:
    path = install(nnc_folder, terminal.words.language) if action == "install" else uninstall(nnc_folder)
    terminal.say(terminal.words(f"plugin.{action}ed", path=path) if path else terminal.words("plugin.absent"))
    return 0
