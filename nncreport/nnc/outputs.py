"""Which of a network's outputs a config means."""

from collections.abc import Sequence
from pathlib import Path

from nncreport.base.errors import InputError
from nncreport.base.text import fold
from nncreport.nnc.header import normalise


def choose_output(available: Sequence[str], wanted: str | None, file: Path) -> str:
    """A name that is spelled exactly wins over one that differs in letter case."""
    found = list(available)
    if wanted is not None:
        word = normalise(wanted).removesuffix("'")
        found = [word] if word in available else [name for name in available if fold(name) == fold(word)]
    if not found:
        raise InputError.at(file, "unknown_output", output=wanted, outputs=list(available))
    if len(found) > 1:
        raise InputError.at(file, "several_outputs", outputs=found, first=found[0])
    return found[0]
