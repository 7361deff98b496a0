"""The sample jobs, against counts made with NumPy and matrices written by NNC Desktop."""

import json

import pytest
from support import FIXTURES, judge, note_codes, refusal

WINE = [[15, 3, 2], [3, 28, 2], [5, 9, 13]]


@pytest.mark.parametrize(
    ("name", "config", "matrix"),
    [
        ("washers/v1", {}, [[200, 0], [12, 88]]),
        ("washers/v2", {}, [[200, 0], [4, 96]]),
        ("digits-4-9", {}, [[97, 7], [0, 96]]),
        ("tumour-v1", {}, [[61, 12], [6, 121]]),
        ("tumour-v2", {}, [[66, 7], [3, 124]]),
        ("wine-ja", {}, WINE),
        ("wine-ja_Confusion_Matrixes.csv", {}, WINE),
        ("iris-onehot", {}, [[20, 0, 0], [0, 17, 0], [0, 2, 21]]),
        ("logits", {}, [[20, 0, 0], [0, 16, 1], [0, 2, 21]]),
        ("logits-single", {"scores": "logits"}, [[27, 5], [3, 65]]),
        ("two-heads", {"output": "z"}, [[74, 6], [6, 74]]),
    ],
)
def test_matrix(name, config, matrix):
    assert judge(FIXTURES / name, config)["matrix"] == matrix


@pytest.mark.parametrize(
    ("name", "config", "right", "rows"), [("digits-10", {}, 375, 400), ("two-heads", {"output": "y"}, 151, 160)]
)
def test_ten_classes(name, config, right, rows):
    accuracy = judge(FIXTURES / name, config)["accuracy"]
    assert (accuracy["count"], accuracy["total"]) == (right, rows)


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("regression", "regression", "regression"),
        ("diverged", "diverged", "nan"),
        ("unlabelled", "no_label", "label"),
        ("interrupted", "interrupted", "107 rows were found and 1,400 expected"),
        ("interrupted/output_result.csv", "interrupted", "1,400"),
        ("logits-single", "ambiguous_score", "scores: logits"),
        ("two-heads", "several_outputs", "y, z"),
        ("washers/validation.csv", "no_outputs", "dataset"),
    ],
)
def test_refused(name, code, words):
    error = refusal(FIXTURES / name)
    assert error.code == code
    assert words in str(error)


@pytest.mark.parametrize("name", ["washers/v1", "digits-10", "wine-ja", "tumour-v1", "logits"])
def test_agrees_with_nnc(name):
    assert judge(FIXTURES / name)["provenance"]["nnc_matrix"] == "agrees"


def test_rows_that_nnc_dropped_are_counted_and_explained():
    result = judge(FIXTURES / "logits-single", {"scores": "logits"})
    assert result["rows"] == 100
    assert "nnc_matrix_dropped" in note_codes(result)


def test_stale_matrix_loses_to_the_scores(sample):
    job = sample("tumour-v1")
    (job / "confusion_matrix.json").write_bytes((FIXTURES / "tumour-v2" / "confusion_matrix.json").read_bytes())
    result = judge(job / "confusion_matrix.json")
    assert result["matrix"] == [[61, 12], [6, 121]]
    assert "nnc_matrix_stale" in note_codes(result)


def test_desktop_matrix_alone(tmp_path):
    data = json.loads((FIXTURES / "wine-ja" / "confusion_matrix.json").read_bytes())
    (tmp_path / "confusion_matrix.json").write_text(json.dumps(data, indent=1), encoding="utf-8")
    result = judge(tmp_path)
    assert result["matrix"] == WINE
    assert "counts_only" in note_codes(result)
