"""Reading from a job what its first config needs."""

from dataclasses import replace

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.locate import Source
from nncreport.tasks.classification.config.bind import Vocabulary
from nncreport.tasks.classification.config.starter import ClassStarter, load_preset
from nncreport.tasks.classification.reading.answers import Answers
from nncreport.tasks.classification.reading.reader import read_job
from nncreport.tasks.classification.reading.results import Reading
from nncreport.tasks.starter import Starter, Wishes


def start(source: Source, wishes: Wishes) -> Starter:
    job, outputs = _read(source, Reading(scores=wishes.scores, encoding=wishes.encoding))
    vocabulary = Vocabulary(job.answers.labels, job.answers.names, column_names=_columns_to_slice_by(job))
    starter = ClassStarter(vocabulary, load_preset(wishes.preset), outputs, wishes.scores)
    return starter.catching(wishes.must_catch) if wishes.must_catch else starter


def _read(source: Source, reading: Reading) -> tuple[Evaluation[Answers], tuple[str, ...]]:
    """The job, and its outputs where the config must name one. The first is taken."""
    try:
        return read_job(source, reading, brief=True), ()
    except InputError as error:
        outputs = error.problems[0].message.values.get("outputs")
        if not isinstance(outputs, list):
            raise
    return read_job(source, replace(reading, output=outputs[0]), brief=True), tuple(outputs)


def _columns_to_slice_by(job: Evaluation[Answers]) -> tuple[str, ...]:
    """The comment columns that `slices` would accept."""
    if job.rows is None:
        return ()
    items, most = job.rows.items, _most_slices(job)
    is_small = len(job.rows.truth) <= most
    unique = (column for column in items.comment_columns if items.comment_columns.count(column) == 1)
    return tuple(column for column in unique if is_small or len(set(items.comments(column))) <= most)


def _most_slices(job: Evaluation[Answers]) -> int:
    """The whole job takes the cells of one slice."""
    return min(limits.SLICES, limits.SLICE_CELLS // len(job.answers.labels) ** 2 - 1)
