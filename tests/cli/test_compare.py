import json

import pytest
from support import pdf_pages, write_job, write_text

CONFIG = "negative: Defective\nmust_catch: negative\ncriteria: [{metric: recall, of: negative, min: 90%}]"


@pytest.fixture
def project(tmp_path):
    def job(name, misses, false_alarms, good=50):
        scores = [0.9] * false_alarms + [0.1] * (good - false_alarms + misses) + [0.9] * (50 - misses)
        write_job(tmp_path / "p.files" / name, [0] * good + [1] * 50, scores)

    job("best", 0, 30)
    job("close", 1, 30)
    job("misses", 10, 0)
    job("elsewhere", 2, 0, good=60)
    write_text(tmp_path / "p.files" / "broken" / "output_result.csv", "y,y'\n0,nan\n")
    write_text(tmp_path / "nncreport.yaml", CONFIG)
    return write_text(tmp_path / "p.sdcproj", "")


def test_ranking(cli, project):
    ran = cli("compare", project, "--json", "--format=json")
    result = json.loads(ran.out)
    assert ran.code == 0
    assert [(job["name"], job["verdict"], job["against_best"]["standing"]) for job in result["jobs"]] == [
        ("best", "pass", "best"),
        ("close", "pass", "tied"),
        ("elsewhere", "pass", "other_items"),
        ("misses", "fail", "behind"),
    ]
    assert [(each["name"], each["code"]) for each in result["skipped"]] == [("broken", "diverged")]


def test_the_page_and_the_table(cli, project, tmp_path):
    ran = cli("compare", project, "-o", tmp_path / "out")
    (page,) = pdf_pages(tmp_path / "out" / "p-comparison.pdf")
    for said in ("3 of 4 jobs meet", "cannot be told apart", "other items", "flattered", "ranked by verdict", "broken"):
        assert said in page
        assert said in ran.out + ran.err


def test_jobs_with_different_configs_are_not_mixed(cli, project):
    write_text(project.with_suffix(".files") / "misses" / "nncreport.yaml", "criteria: [{metric: accuracy, min: 1%}]")
    ran = cli("compare", project)
    assert ran.code == 2
    assert "Choose one for all with -c" in ran.err


@pytest.mark.parametrize("command", [["compare"], ["watch", "--once"]])
def test_a_pass_names_the_threshold_that_it_needs(cli, project, command):
    write_text(project.with_name("nncreport.yaml"), CONFIG + "\nthreshold: {of: negative, at_least: 0.3}")
    ran = cli(*command, project, "--format=json")
    assert "Only if deployed with this threshold: Defective when y' >= 0.3" in ran.out
