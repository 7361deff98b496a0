"""The rarer mistakes in a config, each with its own message."""

import pytest
from support import job_of_matrix, refusal, write_text

SIDES = "negative: Defective\nmust_catch: negative\n"
NAMES = ("Good", "Defective", "each")


@pytest.fixture
def job(tmp_path):
    return job_of_matrix(tmp_path / "job", [[5, 1, 0], [1, 5, 0], [0, 0, 5]], NAMES)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("title: [a, b]", "expected_text"),
        ("field: often", "expected_mapping"),
        (SIDES + "field: {share: 1%, costs: {miss: 5%, false_alarm: 1}}", "expected_amount"),
        ("classes: {Good: 0}", "expected_label"),
        ("negative: {label: 1, class: Good}", "expected_reference"),
        ("criteria: [{min: 90%}]", "missing_key"),
        ("criteria: [{metric: support, of: average, min: 5}]", "average_unfit"),
        ("criteria: [{metric: recall, of: each, min: 90%}]", "keyword_is_class"),
        ("scores: values\nthreshold: {of: Good, at_least: 0.3}", "threshold_on_values"),
        ("positive: Good\nnegative: Defective", "on_neither_side"),
        ("positive: Good\nmust_catch: Defective", "not_a_side"),
        ("sign_off: [a, b, c, d, e, f, g, h, i]", "too_many_signatures"),
        ("scores: values", "values_need_one_score"),
        ("output: z", "unknown_output"),
    ],
)
def test_refused(job, text, code):
    write_text(job / "nncreport.yaml", text)
    assert refusal(job).code == code


def test_a_line_that_cannot_be_decoded(job):
    (job / "nncreport.yaml").write_bytes(b"\xef\xbb\xbftitle: a\nlanguage: \x81\n")
    error = refusal(job)
    assert (error.code, error.problems[0].line) == ("config_encoding", 2)


def test_a_python_value_that_no_config_can_hold(job):
    assert "a value of type object" in str(refusal(job, {"title": object()}))
