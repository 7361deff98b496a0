"""Reading from a job what its first config needs."""

from dataclasses import replace

from nncreport.base.errors import InputError
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.locate import Source
from nncreport.tasks.classification.config.bind import Vocabulary
from nncreport.tasks.classification.config.start_columns import find_offers
from nncreport.tasks.classification.config.starter import ClassStarter
from nncreport.tasks.classification.reading.answers import Answers
from nncreport.tasks.classification.reading.reader import read_job
from nncreport.tasks.classification.reading.results import Reading
from nncreport.tasks.presets import load_preset
from nncreport.tasks.starter import Starter, Wishes

DEFAULT_PRESET = "inspection"


def start(source: Source, wishes: Wishes) -> Starter:
    job, outputs = _read(source, Reading(wishes.output, scores=wishes.scores, encoding=wishes.encoding))
    offers = find_offers(job)
    vocabulary = Vocabulary(job.answers.labels, job.answers.names, column_names=offers.slices)
    starter = ClassStarter(
        vocabulary, load_preset(wishes.preset or DEFAULT_PRESET), outputs, wishes.scores, offered=offers.keys
    )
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
