"""Which files count, and what becomes of the others."""

import io
import json
import shutil

import pypdf
import pytest
from filed import file_report, told
from support import FIXTURES, WASHERS, write_text

from nncreport.records.stored import open_stored

OLD = FIXTURES / "format-1"


def edited(path, target, edit):
    result = json.loads(path.read_bytes())
    edit(result)
    return write_text(target, json.dumps(result))


def skipped(history):
    return {each["file"]: each["code"] for each in history["skipped"]}


def test_each_report_of_the_first_release_counts_once(cli, tmp_path):
    shutil.copytree(OLD, tmp_path / "品証" / "写し")
    text = (OLD / "v1-report.json").read_text(encoding="utf-8")
    write_text(tmp_path / "saved in Notepad.JSON", text.replace("\n", "\r\n"), "utf-8-sig")
    history, page = told(cli, tmp_path, tmp_path / "品証" / "写し" / "v1-report.pdf")
    assert [(each["job"], each["verdict"], len(each["files"])) for each in history["releases"]] == [
        ("v2", "pass", 1),
        ("v1", "fail", 4),
    ]
    assert history["skipped"] == []
    assert "Some faults of nncreport 1.0.0" in page


def test_a_wrong_verdict_of_the_first_release_is_not_repeated(cli, tmp_path):
    shutil.copy(FIXTURES / "release-1.0.0" / "absent-class.json", tmp_path)
    history, page = told(cli, tmp_path)
    assert [(each["verdict"], each["verdict_today"]) for each in history["releases"]] == [("fail", "inconclusive")]
    assert "nncreport 1.0.0 misjudged this." in page


def test_the_later_version_speaks_where_two_copies_disagree(cli, tmp_path):
    shutil.copy(FIXTURES / "release-1.0.0" / "where-case.json", tmp_path)
    file_report(tmp_path, 1, FIXTURES / "faults" / "where-case", None)
    history, page = told(cli, tmp_path)
    assert [each["verdict"] for each in history["releases"]] == ["fail"]
    assert "A copy written by nncreport 1.0.0 says: ✓ Meets the criteria." in page


def test_an_earlier_history_is_passed_over(cli, tmp_path):
    shutil.copy(OLD / "v1-report.json", tmp_path)
    told(cli, tmp_path)
    assert told(cli, tmp_path)[0]["skipped"] == []


def test_bad_files_are_listed_and_stop_nothing(cli, tmp_path):
    good = file_report(tmp_path, 1, WASHERS / "v1", None)
    edited(good, tmp_path / "edited.json", lambda result: result.update(verdict="pass"))
    edited(good, tmp_path / "newer.json", lambda result: result.update(format=99))
    edited(good, tmp_path / "undated.json", lambda result: result["provenance"].update(evaluated="soon"))
    (tmp_path / "cut.pdf").write_bytes((OLD / "v1-report.pdf").read_bytes()[:9000])
    write_text(tmp_path / "empty.html", "")
    write_text(tmp_path / "list.json", "[1]")
    history, page = told(cli, tmp_path)
    assert [each["verdict"] for each in history["releases"]] == ["fail"]
    assert skipped(history) == {
        "edited.json": "does_not_verify",
        "newer.json": "newer_format",
        "undated.json": "damaged_result",
        **dict.fromkeys(("cut.pdf", "empty.html", "list.json"), "not_a_report"),
    }
    assert all(f"{each['file']}: {each['reason']}" in page for each in history["skipped"])
    assert "Some files (6) were not used, so releases may be missing." in page


def test_a_page_is_trusted_over_a_json_file(cli, tmp_path):
    shutil.copy(OLD / "v1-report.html", tmp_path)
    edited(OLD / "v1-report.json", tmp_path / "a.json", lambda result: result.update(notes=[]))
    for number in range(30):
        write_text(tmp_path / f"other{number}.json", "{}")
    history, page = told(cli, tmp_path)
    assert skipped(history)["a.json"] == "contradicts_copy"
    assert "1 more is listed in the JSON." in page


def test_many_pdfs_are_checked_by_their_attachments(cli, tmp_path):
    for number in range(11):
        shutil.copy(OLD / "v2-report.pdf", tmp_path / f"{number}.pdf")
    history, page = told(cli, tmp_path)
    assert [(each["verdict"], each["pages_checked"]) for each in history["releases"]] == [("pass", False)]
    assert "The printed pages of the PDFs (11) were not read" in page


def test_a_pdf_that_lost_a_page_is_found_without_reading_all_the_others(cli, tmp_path, pdf_engine, monkeypatch):
    monkeypatch.setattr("nncreport.history.filed.MOST_PDFS_READ_IN_FULL", 0)
    cli("report", FIXTURES / "wine-ja_Confusion_Matrixes.csv", "-o", tmp_path, "--format=pdf")
    (whole,) = tmp_path.glob("*.pdf")
    assert open_stored(whole, read_pages=False).result == open_stored(whole).result
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(whole.read_bytes()))
    writer.remove_page(1)
    writer.write(tmp_path / "short.pdf")
    for flags, is_checked in (((), False), (("--check-pages",), True)):
        history, _ = told(cli, tmp_path, *flags)
        assert skipped(history) == {"short.pdf": "does_not_verify"}
        assert history["releases"][0]["pages_checked"] == is_checked


@pytest.mark.parametrize(("name", "said"), [("", "No report that verifies"), ("absent", "absent")])
def test_nothing_to_tell(cli, tmp_path, name, said):
    write_text(tmp_path / "other.json", "{}")
    ran = cli("history", tmp_path / name)
    assert ran.code == 2
    assert said in ran.err
    assert not (tmp_path / "nncreport").exists()


def test_a_filed_report_is_never_replaced(cli, tmp_path):
    report = shutil.copy(OLD / "v1-report.json", tmp_path / "history.json")
    ran = cli("history", tmp_path, "-o", tmp_path)
    assert ran.code == 2
    assert "the history would replace it" in ran.err
    assert report.read_bytes() == (OLD / "v1-report.json").read_bytes()
