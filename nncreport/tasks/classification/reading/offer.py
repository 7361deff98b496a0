"""When the config must name an output, only those that can be judged are offered."""

from dataclasses import replace

from nncreport.base.errors import InputError
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.table import CsvTable
from nncreport.tasks.classification.reading.answers import Answers
from nncreport.tasks.classification.reading.results import Reading, read_results

MOST_OUTPUTS_TRIED = 20
_ASKS_FOR_OUTPUT = {"several_outputs", "unknown_output"}
_MENDED_BY_SCORES_KEY = {"ambiguous_score", "label_for_one_score", "not_probabilities", "values_need_one_score"}


def read_or_offer(name: str, table: CsvTable, reading: Reading) -> Evaluation[Answers]:
    try:
        return read_results(name, table, reading)
    except InputError as error:
        if error.code not in _ASKS_FOR_OUTPUT:
            raise
        code = error.code
    outputs = _usable_outputs(name, table, reading)
    raise InputError.at(table.file.entry.shown, code, output=reading.output, outputs=outputs, first=outputs[0])


def _usable_outputs(name: str, table: CsvTable, reading: Reading) -> list[str]:
    """Those that read as they are come first. If there is none to offer, the likeliest one's refusal is raised."""
    header = table.header
    candidates = sorted(
        header.labelled_outputs or header.outputs, key=lambda output: output not in header.scored_outputs
    )
    usable, mendable, refusals = [], [], []
    for output in candidates[:MOST_OUTPUTS_TRIED]:
        try:
            read_results(name, table, replace(reading, output=output))
            usable.append(output)
        except InputError as refusal:
            refusals.append(refusal)
            if refusal.code in _MENDED_BY_SCORES_KEY:
                mendable.append(output)
    if not usable and not mendable:
        raise refusals[0]
    return usable + mendable
