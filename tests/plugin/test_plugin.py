"""The menu entry against NNC's conventions for plugins. NNC itself is not run."""

import ast
import re
import subprocess
import sys

import pytest
from support import write_text


@pytest.fixture
def plugin(cli, tmp_path):
    (tmp_path / "nnc" / "libs" / "plugins").mkdir(parents=True)
    assert cli("plugin", "install", tmp_path / "nnc").code == 0
    (path,) = (tmp_path / "nnc" / "libs" / "plugins" / "_Post_Process").iterdir()
    return path


def run_as_nnc(plugin, folder, *arguments):
    """NNC imports the file and calls main(). -S hides every installed package, as NNC's own Python does."""
    script = f"import sys; sys.path.append({str(plugin.parent)!r}); import {plugin.stem}; {plugin.stem}.main()"
    return subprocess.run([sys.executable, "-BSc", script, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_dialog_that_nnc_builds_from_the_help(plugin, tmp_path):
    ast.parse(plugin.read_text(encoding="ascii"), feature_version=(3, 10))
    _, menu_entry, _, options = run_as_nnc(plugin, tmp_path, "-h").stdout.split("\n\n")
    assert (plugin.name, menu_entry) == ("acceptance_report.py", "Acceptance report")
    found = re.findall(r"^  -\w(?: [A-Z]+)?, --(\w+) [A-Z]+\s+(.*)", options, re.MULTILINE)
    assert [name for name, _ in found] == ["config", "baseline", "lang", "output"]
    for _, text in found:
        assert re.fullmatch(r"[^,]+ \((file|dir|option:[\w,]+)\)( default=\S+)?", text)
        assert " -" not in text


def test_a_failed_verdict_still_opens_its_report(plugin, sample):
    job = sample("washers") / "v1"
    ran = run_as_nnc(plugin, job, "--output", "opened.html")
    assert ran.returncode == 0
    assert ran.stdout.endswith("completed successfully.\n")
    assert "Does not meet the criteria" in (job / "opened.html").read_text(encoding="utf-8")


def test_an_earlier_report_is_never_opened(plugin, sample):
    job = sample("diverged")
    write_text(job / "nncreport" / "diverged-report.html", "earlier")
    opened = write_text(job / "acceptance_report.html", "earlier")
    ran = run_as_nnc(plugin, job)
    assert ran.returncode == 1
    assert "has diverged" in ran.stdout
    assert not opened.exists()


def test_uninstall_removes_only_our_file(cli, plugin, tmp_path):
    assert cli("plugin", "uninstall", tmp_path / "nnc").code == 0
    assert not plugin.exists()
    write_text(plugin, "# Someone else's")
    assert [cli("plugin", action, tmp_path / "nnc").code for action in ("install", "uninstall")] == [2, 2]
    assert cli("plugin", "install", tmp_path).code == 2
