"""The figures that page one adds to a test's counts: how bad they could be, and what they come to in real use."""

from collections.abc import Sequence

from nncreport.judge.check import Group
from nncreport.judge.worst_case import WorstCase
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.field import Outlook
from nncreport.tasks.classification.metrics import Tally


def riskiest_group(groups: Sequence[Group], counts: Counts, worst_case: WorstCase) -> Group:
    """Of the groups that have items, the one whose rate of mistakes could be highest."""
    tallies = {group: counts.tally(group.members) for group in groups}
    tested = (group for group in groups if tallies[group].actual)
    return max(tested, key=lambda group: worst_case.of_mistakes(tallies[group].missed, tallies[group].actual))


def most_mistakes_in_use(outlook: Outlook, tally: Tally, worst_case: WorstCase) -> tuple[int, int]:
    """The most misses and false alarms that the test leaves open. No test shows that there will be none."""
    misses = outlook.to_catch * worst_case.of_mistakes(tally.missed, tally.actual)
    false_alarms = _others_in_use(outlook) * worst_case.of_mistakes(tally.wrongly_called, tally.others)
    return max(round(misses), 1), max(round(false_alarms), 1)


def most_escapes_in_use(outlook: Outlook, tally: Tally, worst_case: WorstCase) -> int:
    return max(round(outlook.to_catch * worst_case.of_mistakes(tally.escaped, tally.actual)), 1)


def reviews_in_use(outlook: Outlook, tally: Tally, to_catch: int, others: int) -> float:
    """What it comes to in real use if the test sends this many items of each side to a person."""
    return misses_in_use(outlook, tally, to_catch) + false_alarms_in_use(outlook, tally, others)


def misses_in_use(outlook: Outlook, tally: Tally, misses: int) -> float:
    """What this many misses in the test come to in real use."""
    return float(misses / tally.actual) * outlook.to_catch


def false_alarms_in_use(outlook: Outlook, tally: Tally, false_alarms: int) -> float:
    """What this many false alarms in the test come to in real use."""
    return float(false_alarms / tally.others) * _others_in_use(outlook)


def _others_in_use(outlook: Outlook) -> float:
    return outlook.conditions.volume - outlook.to_catch
