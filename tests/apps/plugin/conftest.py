import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import write_text

STAND_IN_BROWSER = """
import sys, pypdf
writer = pypdf.PdfWriter()
drawing = pypdf.generic.ContentStream(None, writer)
drawing.set_data(b"0 0 10 10 re f")
writer.add_blank_page(595, 842).replace_contents(drawing)
writer.write(next(word.split("=", 1)[1] for word in sys.argv if word.startswith("--print-to-pdf=")))
"""


@pytest.fixture
def install(cli, tmp_path):
    def call(*options):
        (tmp_path / "nnc" / "libs" / "plugins").mkdir(parents=True, exist_ok=True)
        assert cli("plugin", "install", tmp_path / "nnc", *options).code == 0
        return tmp_path / "nnc" / "libs" / "plugins" / "_Post_Process" / "acceptance_report.py"

    return call


@pytest.fixture(scope="session")
def nnc_python():
    """The interpreter in NNC's place: the one named in NNC_PYTHON, else a working python3.8, else the suite's own."""
    oldest = shutil.which("python3.8")
    if oldest and subprocess.run([oldest, "-V"], capture_output=True).returncode != 0:
        oldest = None
    return os.environ.get("NNC_PYTHON") or oldest or sys.executable


@pytest.fixture
def nnc(nnc_python, tmp_path):
    """Runs a plugin as NNC does: in the job's folder, with no packages (-S), and with both streams in one pipe."""
    script = write_text(tmp_path / "browser.py", STAND_IN_BROWSER)
    if sys.platform == "win32":
        browser = write_text(tmp_path / "browser.bat", f'@"{sys.executable}" "%~dp0browser.py" %*\r\n', "oem")
    else:
        browser = write_text(tmp_path / "browser", f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"\n')
        browser.chmod(0o755)
    # Python's webbrowser takes the first that succeeds, so no real browser is opened.
    own = {"BROWSER": f'"{Path(sys.executable).as_posix()}" -c pass %s'}
    own |= dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA"), str(tmp_path / "preferences"))
    own |= {"PYTHONIOENCODING": "cp932", "NNCREPORT_BROWSER": str(browser)}

    def run(plugin, job, *arguments, python=nnc_python, **environment):
        environment = {**os.environ, **own, **environment}
        done = subprocess.run(
            [python, "-BS", plugin, *arguments],
            cwd=job,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return SimpleNamespace(
            panel=done.stdout.decode(environment["PYTHONIOENCODING"]), cleared=b"successfully" in done.stdout.lower()
        )

    return run
