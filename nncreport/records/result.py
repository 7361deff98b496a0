"""The JSON result. docs/json.md describes it, and schemas/result.schema.json holds its shape."""

import copy
import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from nncreport.base.json_data import Json
from nncreport.base.words import Words
from nncreport.judge.assessment import AnyAssessment, Provenance
from nncreport.version import FORMAT, VERSION


def assemble(assessment: AnyAssessment, words: Words, store: Callable[[Any, list[Json]], Json]) -> Json:
    """`store` gives the task's own fields."""
    notes = [{"code": note.code, "message": words.sentences(*words.note(note))} for note in assessment.notes]
    return {
        "format": FORMAT,
        "job": assessment.provenance.job,
        "title": assessment.presentation.title,
        "language": words.language,
        **store(assessment, notes),
        "provenance": _provenance(assessment.provenance),
    }


def as_text(document: Json, *, ascii_only: bool = False) -> str:
    """One line for each field, and for each entry of a list of objects."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=ascii_only, allow_nan=False)

    def field(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            return "[\n" + ",\n".join(f"    {line(entry)}" for entry in value) + "\n  ]"
        if isinstance(value, dict) and any(isinstance(inner, dict) for inner in value.values()):
            return "{\n" + ",\n".join(f"    {line(key)}: {line(inner)}" for key, inner in value.items()) + "\n  }"
        return line(value)

    return "{\n" + ",\n".join(f"  {line(key)}: {field(value)}" for key, value in document.items()) + "\n}\n"


def as_bytes(document: Json) -> bytes:
    # A file name that the system could not decode holds lone surrogates, which JSON can carry as escapes.
    return as_text(document).encode(errors="backslashreplace")


def _provenance(provenance: Provenance) -> Json:
    facts, training = provenance.facts, provenance.facts.training
    return {
        "report_id": provenance.report_id,
        "version": VERSION,
        "created": provenance.created.isoformat(),
        "files": [asdict(file) for file in provenance.files],
        "config": copy.deepcopy(provenance.config),
        "columns": dict(provenance.columns),
        "output": provenance.output,
        "scores": provenance.facts.scores,
        "encoding": facts.encoding,
        "evaluated": facts.evaluated and facts.evaluated.isoformat(timespec="seconds"),
        "dataset": facts.dataset,
        "completeness": facts.completeness,
        "nnc_matrix": provenance.second_opinion,
        **{
            name: getattr(training, name)
            for name in ("best_epoch", "epochs", "max_epoch", "parameters", "multiply_adds")
        },
    }
