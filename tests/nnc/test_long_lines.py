import pytest
from support import judge, refusal, write_text

LIMIT = 8_388_608


def file_with_line(tmp_path, length, end="\n", rows_before=2):
    lines = ["#note,y,y'", *["a,0,0.1"] * rows_before, ",1,0.9".rjust(length, "a"), "", "a,0,0.1"]
    return write_text(tmp_path / "r.csv", end.join(lines))


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_limit_is_exact(tmp_path, end):
    assert judge(file_with_line(tmp_path, LIMIT, end))["rows"] == 4
    error = refusal(file_with_line(tmp_path, LIMIT + 1, end))
    assert (error.code, error.problems[0].line) == ("line_too_long", 4)


@pytest.mark.parametrize(("length", "rows_before"), [(14_000_000, 0), (20_000_000, 3), (9_000_000, 200_000)])
def test_the_refusal_names_the_long_line(tmp_path, length, rows_before):
    error = refusal(file_with_line(tmp_path, length, rows_before=rows_before))
    assert (error.code, error.problems[0].line) == ("line_too_long", rows_before + 2)


def test_a_first_line_past_the_limit(tmp_path):
    error = refusal(write_text(tmp_path / "r.csv", "a" * LIMIT + ",y,y'\n,0,0.1\n"))
    assert (error.code, error.problems[0].line) == ("line_too_long", 1)
