from support import SIDES, WASHERS, judge, refusal, write_text


def test_naming_the_default_task_changes_no_id():
    plain, named = (judge(WASHERS / "v1", SIDES | extra) for extra in ({}, {"task": "Classification"}))
    assert named["task"] == plain["task"] == "classification"
    assert named["provenance"]["report_id"] == plain["provenance"]["report_id"]


def test_a_mistyped_task_is_told_alone_with_its_line(tmp_path):
    config = write_text(tmp_path / "c.yaml", "tolerance: 3\ntask: clasification\n")
    (problem,) = refusal(WASHERS / "v1", config).problems
    assert (problem.message.code, problem.line) == ("unknown_word", 2)
