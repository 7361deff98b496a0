"""`nncreport plugin`."""

from pathlib import Path

from nncreport.apps.cli.terminal import Terminal
from nncreport.apps.plugin.install import install, uninstall


def run(terminal: Terminal, action: str, nnc_folder: Path) -> int:
    words = terminal.words
    if action == "install":
        terminal.say(words("plugin.installed", path=install(nnc_folder, words.language)))
    elif removed := uninstall(nnc_folder):
        terminal.say(words("plugin.uninstalled", path=removed))
    else:
        terminal.say(words("plugin.absent"))
    return 0
