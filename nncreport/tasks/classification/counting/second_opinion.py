"""Our counts at NNC's rule against the matrix that NNC itself saved."""

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.tasks.classification.counting.counts import confusion_matrix
from nncreport.tasks.classification.counting.decision import Decider
from nncreport.tasks.classification.reading.answers import Answers


def second_opinion(answers: Answers, truth: Ints, decider: Decider) -> str | None:
    """agrees, or the likely cause of a difference: threshold, tie, dropped or stale. None without NNC's matrix."""
    if answers.nnc_matrix is None:
        return None
    size = max(len(answers.labels), len(answers.nnc_matrix))
    theirs = np.pad(answers.nnc_matrix, (0, size - len(answers.nnc_matrix)))
    scores = decider.scores
    if np.array_equal(confusion_matrix(truth, decider.by_nnc, size), theirs):
        return "agrees"
    if answers.nnc_threshold:
        return "threshold"
    if scores.single:
        ties_down = np.where(scores.values[0] == 0.5, 0, decider.by_nnc)
        if np.array_equal(confusion_matrix(truth, ties_down, size), theirs):
            return "tie"
    could_drop = (scores.single and scores.kind != "probabilities") or decider.by_nnc.max() > truth.max()
    return "dropped" if could_drop and theirs.sum() < len(truth) else "stale"
