"""Our counts at NNC's rule against the matrix that NNC itself saved."""

import numpy as np

from nncreport.nnc.evaluation import Job
from nncreport.tasks.classification.counting.counts import confusion_matrix
from nncreport.tasks.classification.counting.decision import Decider


def second_opinion(job: Job, decider: Decider) -> str | None:
    """agrees, or the likely cause of a difference: threshold, tie, dropped or stale. None without NNC's matrix."""
    if job.rows is None or job.nnc_matrix is None:
        return None
    size = max(len(job.labels), len(job.nnc_matrix))
    theirs = np.pad(job.nnc_matrix, (0, size - len(job.nnc_matrix)))
    truth, scores = job.rows.truth, job.rows.scores
    if np.array_equal(confusion_matrix(truth, decider.by_nnc, size), theirs):
        return "agrees"
    if job.nnc_threshold:
        return "threshold"
    if scores.single:
        ties_down = np.where(scores.values[0] == 0.5, 0, decider.by_nnc)
        if np.array_equal(confusion_matrix(truth, ties_down, size), theirs):
            return "tie"
    could_drop = (scores.single and scores.kind != "probabilities") or decider.by_nnc.max() > truth.max()
    return "dropped" if could_drop and theirs.sum() < len(truth) else "stale"
