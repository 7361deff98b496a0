import hashlib

import pytest
from support import judge, note_codes, write_job, write_text

import nncreport

NETWORK = """\
training_config {{
  max_epoch: 3
  save_best: true
}}
dataset {{
  name: "Training"
  uri: "C:\\\\data\\\\{}.csv"
}}
dataset {{
  name: "Validation"
  uri: "C:\\\\data\\\\{}.csv"
}}
optimizer {{
  dataset_name: "Training"
}}
monitor {{
  name: "valid_error"
  dataset_name: "Validation"
}}
"""


@pytest.fixture
def job(tmp_path):
    return write_job(tmp_path, [0, 1], [0.1, 0.9])


def test_what_the_job_says_of_itself(job):
    write_text(job / "result.ini", "[result]\nbest_epoch=1\nepoch=1\nmax_epoch=250\n[statistics]\nCostParameter=785\n")
    write_text(job / "results.nnp", "weights")
    result = judge(job)
    facts = [result["provenance"][key] for key in ("evaluated", "dataset", "best_epoch", "parameters")]
    assert facts == ["2026-01-05T09:00:00", "test.csv", 1, 785]
    model = {"name": "results.nnp", "role": "model", "sha256": hashlib.sha256(b"weights").hexdigest()}
    assert model in result["provenance"]["files"]
    assert "training_stopped" in note_codes(result)


@pytest.mark.parametrize(
    ("training", "validation", "notes"),
    [("test", "other", {"training_data"}), ("other", "test", {"best_epoch_items"}), ("one", "other", set())],
)
def test_items_that_shaped_the_model(job, training, validation, notes):
    write_text(job / "net.nntxt", NETWORK.format(training, validation))
    assert note_codes(judge(job)) - {"few_items"} == notes


def test_a_nan_written_as_zero_is_not_drawn(job):
    write_text(job / "monitoring_report.yml", "0:\n  valid_error: 0.4\n1:\n  valid_error: 0.0\n")
    write_text(job / "log.txt", "Validation error is Nan\nTraining Incompleted.\n")
    report = nncreport.evaluate(job)
    assert report.assessment.provenance.facts.training.history == {"valid_error": ((1, 0.4),)}
    assert "training_diverged" in note_codes(report.to_dict())


@pytest.mark.parametrize("name", ["result.ini", "monitoring_report.yml", "net.nntxt", "confusion_matrix.json"])
def test_a_broken_side_file_costs_a_note(job, name):
    write_text(job / name, "{[broken")
    result = judge(job)
    assert result["rows"] == 2
    assert "side_file_broken" in note_codes(result)


def test_repeated_picture(tmp_path):
    file = write_text(tmp_path / "r.csv", "x,y,y'\na.png,0,0.1\nb.png,1,0.9\na.png,0,0.1\n")
    assert "repeated_pictures" in note_codes(judge(file))
