"""Which of a job's model files was evaluated, and whether training has changed it since."""

import re
from collections.abc import Mapping
from datetime import datetime

from nncreport.base.errors import InputError
from nncreport.base.text import detect_encoding, path_parts
from nncreport.nnc.entry import Entry
from nncreport.nnc.evaluation_log import EvaluationLog, first_moment
from nncreport.nnc.locate import Located
from nncreport.nnc.training import TRAINING_LOGS

MOST_MODELS = 20
_EVALUATED_COPY = "result_evaluate.nnp"
_EVALUATED_BY_DEFAULT = ("results.nnp", "results.nnpt", _EVALUATED_COPY)
_MAYBE_LAST_EPOCH = ("result.nnp", "result_train.nnp")
_BEST_EPOCH = re.compile(r"results_best_(\d{1,9})\.nnp")
_NAMED_BY_NNC = re.compile(r"results?(_train(_best|_last)?|_(best|current)_\d+)?\.nnpt?")
# Not every line: Desktop goes on to log its exports and uploads, which leave the model as it is.
_TRAINING_STEP = re.compile(r"[\d:] Training\b|Train with contexts|\b[Ee]poch \d|nnabla_cli train\b")


def evaluated_models(located: Located, log: EvaluationLog) -> list[Entry]:
    """The one that was evaluated. Where nothing tells which that was, all that it may have been."""
    if located.entry.members and located.entry.path.suffix.lower() == ".nnp":
        return [Entry(located.entry.path)]
    models = {name: entry for name, entry in located.neighbours.items() if name.endswith((".nnp", ".nnpt"))}
    if log.command.model:
        preferred = [path_parts(log.command.model)[-1].lower(), _EVALUATED_COPY]
        # A user may have renamed the model, but another of NNC's own names is another model.
        others = [name for name in models if not _NAMED_BY_NNC.fullmatch(name)]
    else:
        preferred, others = _likeliest_first(models), list(models)
    names = [name for name in preferred if name in models][:1] or others[:MOST_MODELS]
    return [models[name] for name in names]


def refuse_retrained(files: Mapping[str, Entry], log: EvaluationLog) -> None:
    """By the times in the logs, since copying a folder changes those of its files."""
    evaluated = log.last_run_started
    if evaluated is None:
        return
    for entry in (files[name] for name in TRAINING_LOGS if name in files):
        trained = _last_training_step(entry)
        if trained and trained > evaluated:
            times = {"trained": trained.isoformat(" ", "seconds"), "evaluated": evaluated.isoformat(" ", "seconds")}
            raise InputError.at(entry.shown, "retrained", None, **times)


def _likeliest_first(models: Mapping[str, Entry]) -> list[str]:
    """Desktop evaluates the best epoch, and keeps it beside a `result.nnp` that may be the last."""
    is_desktop = any(name in models for name in _MAYBE_LAST_EPOCH)
    epochs = {name: int(found[1]) for name in models if is_desktop and (found := _BEST_EPOCH.fullmatch(name))}
    return [*_EVALUATED_BY_DEFAULT, *sorted(epochs, key=lambda name: -epochs[name]), *_MAYBE_LAST_EPOCH]


def _last_training_step(log: Entry) -> datetime | None:
    try:
        data = log.read()
    except InputError:
        return None
    lines = data.decode(detect_encoding(data), errors="replace").splitlines()
    moments = (first_moment(line) for line in reversed(lines) if _TRAINING_STEP.search(line))
    return next(filter(None, moments), None)
