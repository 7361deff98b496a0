import os
import shutil
from types import SimpleNamespace

import pytest
from support import FIXTURES

from nncreport.cli.main import run
from nncreport.render.pdf import browser


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("SOURCE_DATE_EPOCH", "NNCREPORT_DEBUG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process."""

    def call(*arguments):
        code = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return call


@pytest.fixture
def sample(tmp_path):
    """Copies a sample job, so that a test may change it or write into it."""

    def copy(name):
        return shutil.copytree(FIXTURES / name, tmp_path / name, ignore=shutil.ignore_patterns("nncreport"))

    return copy


@pytest.fixture(scope="session")
def chromium():
    found = browser.find()
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Edge, Chrome or Chromium is installed")
    return found
