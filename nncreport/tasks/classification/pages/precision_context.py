"""What a reader needs to know to weigh a criterion on precision."""

from fractions import Fraction

from nncreport.judge.verdict import Outcome
from nncreport.tasks.classification.metrics import metric_of
from nncreport.tasks.classification.notes import precision_in_use
from nncreport.tasks.classification.pages.cells import ClassParts


def precision_context(view: ClassParts, outcome: Outcome) -> str:
    """Precision moves with the share of the class, which is seldom the same in a test as in use."""
    group, outlook, words = outcome.check.group, view.details.outlook, view.words
    counts = view.assessment.evidence.parts.get(outcome.part)
    if metric_of(outcome.check).among != "called" or group is None or counts is None or not counts.rows:
        return ""
    share = words("criterion.share", share=Fraction(counts.tally(group.members).actual, counts.rows))
    in_use = precision_in_use(outlook, view.scheme, outcome.check)
    if in_use is None or in_use.value is None:
        return share
    # A test with no such mistake does not show that every answer will be right.
    key, value = ("criterion.in_use_low", in_use.low) if in_use.value == 1 else ("criterion.in_use", in_use.value)
    return words(key, value=words.percent(value))
