"""The checks that the suite makes on itself can fail."""

import subprocess
import sys

import pytest
from support import SIGNS_OF_A_CRASH, run_process

from nncreport.apps.cli import main
from nncreport.base.words import catalog, languages

BROKEN = "import nncreport.apps.cli.main as main; main.with_help = lambda *_: 1 / 0"


@pytest.mark.parametrize("language", languages())
def test_a_command_that_crashes_fails_its_test(cli, monkeypatch, language):
    assert SIGNS_OF_A_CRASH[1] in catalog(language)["errors"]["crash"]
    monkeypatch.setattr(main, "with_help", lambda *_: 1 / 0)
    with pytest.raises(pytest.fail.Exception, match="ZeroDivisionError"):
        cli("--lang", language)


@pytest.mark.parametrize("prelude", [BROKEN, "1 / 0"], ids=["caught", "traceback"])
def test_a_process_that_crashes_fails_its_test(prelude):
    with pytest.raises(pytest.fail.Exception, match="ZeroDivisionError"):
        run_process("--version", prelude=prelude)


def test_a_sentence_that_no_test_renders_fails_the_run():
    one_test = f"{__file__}::test_a_command_that_crashes_fails_its_test"
    options = ["-n0", "-pno:cacheprovider", "--every-sentence=errors.c"]
    ran = subprocess.run([sys.executable, "-m", "pytest", *options, one_test], capture_output=True)
    assert ran.returncode == pytest.ExitCode.TESTS_FAILED
    assert b" passed" in ran.stdout
    assert b"never rendered: errors.cancelled" in ran.stdout
    assert b"never rendered: errors.crash" not in ran.stdout
    assert b"never rendered: errors.usage" not in ran.stdout
