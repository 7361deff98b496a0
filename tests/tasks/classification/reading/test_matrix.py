import pytest
from support import judge, note_codes, refusal, write_job, write_text

WINDOWS = """\
,y'__0,y'__1,Recall
y:label=0,50,7,0.8771
y:label=1,4,39,0.9069
Precision,0.9259,0.8478,
F-Measures,0.9008,0.8763,
,,,
Accuracy,0.5,,
"""


def test_only_the_counts_are_used(tmp_path):
    result = judge(write_text(tmp_path / "saved.csv", WINDOWS))
    assert result["matrix"] == [[50, 7], [4, 39]]
    assert result["accuracy"]["value"] == 0.89
    assert result["advice"] is None
    assert "counts_only" in note_codes(result)


@pytest.mark.parametrize(
    "config",
    [
        {"threshold": {"of": 1, "at_least": 0.3}, "criteria": [{"metric": "accuracy", "min": 0.5}]},
        {"criteria": [{"metric": "roc_auc", "of": 1, "min": 0.5}]},
        {"criteria": [{"metric": "accuracy", "min": 0.5, "per": "#lot"}]},
    ],
)
def test_what_needs_rows_is_inconclusive(tmp_path, config):
    result = judge(write_text(tmp_path / "saved.csv", WINDOWS), config)
    assert (result["verdict"], result["criteria"][0]["reason"]) == ("inconclusive", "no_scores")


def test_matrix_made_at_another_threshold(tmp_path):
    text = WINDOWS.replace(",y'__0,y'__1,", "TH:0.3,y'=0TH:0.3,y'=1TH:0.3,")
    assert "matrix_threshold" in note_codes(judge(write_text(tmp_path / "saved.csv", text)))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("y:label=1,4,39,0.9069\n", "", "matrix_incomplete"),
        ("=1,4,", "=1,-4,", "matrix_row"),
        ("=1,4,", "=1,4.5,", "matrix_row"),
        ("=1,4,", "=0,4,", "matrix_row"),
    ],
)
def test_refused(tmp_path, old, new, code):
    assert refusal(write_text(tmp_path / "saved.csv", WINDOWS.replace(old, new))).code == code


def test_a_tie_explains_a_difference(tmp_path):
    write_job(tmp_path, [0, 1], [0.5, 0.9])
    write_text(tmp_path / "confusion_matrix_y.csv", ",y'=0,y'=1,Recall\ny=0,1,0,1\ny=1,0,1,1\n")
    result = judge(tmp_path / "confusion_matrix_y.csv")
    assert result["matrix"] == [[0, 1], [0, 1]]
    assert "nnc_matrix_tie" in note_codes(result)
