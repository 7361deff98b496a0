"""Page one answers the signer's questions, whatever the verdict."""

import pytest
from bs4 import BeautifulSoup
from support import FIXTURES, SIDES, WASHERS, job_of_matrix, write_job

import nncreport
from nncreport.render.report_page import ReportPage
from nncreport.tasks.registry import view_of

FAULTS = FIXTURES / "faults"
CAUGHT = {"metric": "recall", "of": "negative", "min": "95%"}


def page(source, config=None, language="en", **options):
    return BeautifulSoup(
        ReportPage(view_of(nncreport.evaluate(source, config, **options).assessment, language)).html(), "html.parser"
    )


def text(report, selector):
    return " ".join(" ".join(each.get_text() for each in report.select(selector)).split())


@pytest.fixture
def job(tmp_path):
    return job_of_matrix(tmp_path, [[195, 5], [4, 96]])


def test_the_accuracy_paradox_stands_in_a_box_that_is_not_green():
    report = page(FAULTS / "accuracy-paradox")
    box = text(report, ".verdict.pass.doubted")
    assert "9 of 10 Defective items were missed" in box
    assert "No criterion limits how many Defective items are missed" in box
    assert "set a limit on the misses" in text(report, ".next-step")


def test_a_threshold_fitted_to_these_items_is_a_doubt():
    assert "picked on these same items (val.csv)" in text(page(FAULTS / "chosen-on-these"), ".doubt")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("criteria", "verdict", "worst_case"),
    [
        ([CAUGHT], "pass", "9.9%"),
        ([CAUGHT | {"min": "99%"}], "fail", "9.9%"),
        ([CAUGHT | {"confidence": "95%"}], "inconclusive", "8.9%"),
        ([], "not_judged", "9.9%"),
    ],
)
def test_every_verdict_has_a_worst_case_a_next_step_and_a_decision(job, criteria, verdict, worst_case, language):
    report = page(job, SIDES | {"criteria": criteria}, language)
    assert worst_case in text(report, f".verdict.{verdict}")
    assert [len(report.select(each)) for each in (".doubted", ".next-step", ".meaning", ".tick")] == [0, 1, 1, 3]


def test_the_same_counts_have_one_bound_and_rows_differ(job):
    report = page(job, SIDES | {"criteria": [CAUGHT, CAUGHT, CAUGHT | {"confidence": "95%"}], "field": {"share": "1%"}})
    first = text(report, "#page-one")
    assert (first.count("91.1%"), first.count("90.1%")) == (3, 0)
    assert "could reach 9 missed" in first
    assert len({cell.contents[0] for cell in report.select("#page-one .criteria td:first-child")}) == 3
    assert "Plan on 2,698 in all, which is what it would likely take at the rate seen. 81 more" in text(
        report, ".next-step"
    )


def test_the_price_of_a_fix_comes_first():
    step = text(page(WASHERS / "v1"), ".next-step")
    assert step.index("from 0 to 4") < step.index("almost 0 to about 198 per 10,000") < step.index("a score of 0.34")


def test_a_condition_is_repeated_where_the_signer_decides(job):
    report = page(job, SIDES | {"criteria": [CAUGHT], "threshold": {"of": "negative", "at_least": 0.34}})
    assert text(report, ".written") == "flag as Defective from a score of 0.34"
    assert "y' >= 0.34" in text(report, ".condition .exact")


def test_a_baseline_at_a_guessed_cut_shows_no_gain():
    report = page(FAULTS / "baseline-cut" / "job")
    said = text(report, ".against")
    assert "threshold was not given" in said
    assert "from a score of 0.5" in said
    assert "gain" not in said
    assert "state the threshold" in text(report, ".next-step")


def test_what_is_cut_stands_whole_where_page_one_points(tmp_path):
    title, detail, signer, name, lot = (f"{word} {'long ' * 100}{word}" for word in ("T", "D", "S", "N", "L"))
    job = write_job(tmp_path, [0, 1], [0.1, 0.1], ["Good", name[:58] + "N"], lot=[lot, lot])
    criteria = [{"metric": "accuracy", "min": "90%", "per": "#lot"}]
    report = page(job, {"title": title, "details": {"Key": detail}, "sign_off": [signer], "criteria": criteria})
    assert report.select("header a[href='#record']")
    assert all(whole in text(report, "#record table") for whole in (title, detail, signer, name[:58] + "N", lot))


def test_every_link_leads_to_a_section():
    report = page(WASHERS / "v1", baseline=WASHERS / "v2")
    sections = [f"#{section['id']}" for section in report.select("section")]
    assert [link["href"] for link in report.select("nav a")] == sections
    assert {"#what_if", "#baseline"} <= {link["href"] for link in report.select("#page-one a")} <= set(sections)
