from fractions import Fraction

import pytest

from nncreport.base.numerals import percent


@pytest.mark.parametrize(
    ("count", "total", "shown"),
    [(240, 245, "97.96%"), (245, 250, "98.0%"), (99_999, 100_000, "99.999%"), (1, 10**6, "0.0001%"), (5, 5, "100%")],
)
def test_percent(count, total, shown):
    assert percent(Fraction(count, total), [Fraction(98, 100)]) == shown


def test_a_shown_figure_stays_on_its_side_of_the_limit():
    limit = Fraction(9725, 10_000)
    for total in range(1, 3000):
        for value in (Fraction(int(limit * total) + step, total) for step in (0, 1)):
            assert (Fraction(percent(value, [limit])[:-1]) / 100 >= limit) == (value >= limit)
