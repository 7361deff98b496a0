"""Headings as they were meant: after a sorted view, in either letter case, and among several outputs."""

import pytest
from support import FIXTURES, judge, refusal, write_text

from nncreport.nnc.header import find_header

FAULTS = FIXTURES / "faults"


def headings(text):
    return [heading.text for heading in find_header(text).headings]


def test_saved_while_sorted_is_the_clean_file():
    saved, clean = judge(FAULTS / "saved-while-sorted"), judge(FAULTS / "desktop-model")
    assert [each["name"] for each in saved["classes"]] == ["Good", "Defective"]
    assert (saved["matrix"], saved["verdict"]) == (clean["matrix"], clean["verdict"])


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "clean",
    [
        ["x:image", "y:label;Good;Defective", "y'"],
        ["y", "#lot", "y'__0", "y'__1"],
        ["y:label;Good;Defective", "y'", "#lot"],
        ["y'", "y"],
        ["Index", "classIndex", "classIndex'"],
        ["y", "y'", "Index"],
    ],
)
def test_the_marks_of_a_sorted_view_are_undone(clean, delimiter):
    header = f"Index{delimiter}".join(["", *clean])
    assert headings(f"{header}\n{delimiter.join('1' * (len(clean) + 1))}\n") == ["", *clean]


def test_marks_that_outlive_their_column():
    assert headings("y:labelIndex,y'__0Index,y'__1\n0,1,0\n") == ["y:label", "y'__0", "y'__1"]


@pytest.mark.parametrize(
    "header",
    ["Index,y,y'", "Index,y:Index,y'", "Index,classIndex,classIndex'", "Index,Index'", "#lotIndex,y:a;B;PriceIndex,y'"],
)
def test_a_dataset_s_own_index_is_left(header):
    assert headings(f"{header}\n1,1,1\n") == header.split(",")


@pytest.mark.parametrize(
    "text",
    [
        "Index,y'=0Index,y'=1Index,Recall\ny=1,4,39,0.9\nAccuracy,0.89,,\ny=0,50,7,0.8\n",
        "Index,Index,y'=0Index,y'=1Index,Recall\n2,y=1,4,39,0.9\n6,Accuracy,0.89,,\n1,y=0,50,7,0.8\n",
    ],
)
def test_a_sorted_matrix(tmp_path, text):
    assert judge(write_text(tmp_path / "m.csv", text))["matrix"] == [[50, 7], [4, 39]]


def test_an_exact_output_wins(tmp_path):
    file = write_text(tmp_path / "r.csv", "y,Y,y',Y'\n0,1,0.1,0.2\n")
    assert judge(file, {"output": "y"})["matrix"] == [[1, 0], [0, 0]]
    assert judge(file, {"output": "Y"})["matrix"] == [[0, 0], [1, 0]]


def test_an_input_in_another_case_is_no_label(tmp_path):
    assert judge(write_text(tmp_path / "r.csv", "Y,y,y'\n1,0,0.1\n"))["matrix"] == [[1, 0], [0, 0]]
    assert judge(write_text(tmp_path / "r.csv", "Y,y'\n1,0.1\n"))["matrix"] == [[0, 0], [1, 0]]


def test_a_word_with_two_readings_is_refused(tmp_path):
    file = write_text(tmp_path / "r.csv", "Ok,OK,Ok',OK'\n0,1,0.1,0.2\n")
    assert refusal(file, {"output": "ok"}).code == "several_outputs"
    assert refusal(write_text(file, "Ok,OK,ok'\n0,1,0.1\n")).code == "ambiguous_label"


@pytest.mark.parametrize(
    ("columns", "word", "meant"),
    [("#Lot,#lot", "lot", "#lot"), ("#Lot,#lot", "LOT", None), ("LOT,#lot", "lot", None), ("a,#Lot", "lot", "#Lot")],
)
def test_the_column_that_a_word_means(columns, word, meant):
    found = find_header(f"{columns},y,y'\n").find(word)
    assert (found and found.text) == meant


@pytest.mark.parametrize(
    "text",
    [
        (FAULTS / "picture-and-class" / "output_result.csv").read_text(encoding="utf-8"),
        "x,y,x',y'\n1,0,0.9,0.1\n0.5,1,0.4,0.9\n",
        "x__0,x__1,y,x'__0,x'__1,z',y'\n1,1,0,1,1,0,0.1\n0,1,1,0,1,0,0.9\n",
    ],
    ids=["picture", "regression", "multi-label"],
)
def test_only_an_output_that_can_be_judged_is_offered(cli, tmp_path, text):
    file = write_text(tmp_path / "output_result.csv", text)
    assert str(refusal(file)).endswith("`output: y`. These can be judged: y.")
    assert str(refusal(file, {"output": "w"})).endswith("one of: y.")
    assert cli("init", tmp_path).code == 0
    assert judge(tmp_path)["matrix"] == [[1, 0], [0, 1]]


def test_with_no_output_to_offer_the_cause_is_named(tmp_path):
    assert refusal(write_text(tmp_path / "r.csv", "x,y,x',y'\na.png,0.5,b.png,0.4\n")).code == "regression"
