"""Finding a config and reading its keys."""

import hashlib
import os.path
from collections.abc import Callable, Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path, PurePath
from typing import Any, TypeVar

import yaml

from nncreport.base import limits
from nncreport.base.errors import ConfigError, cause
from nncreport.base.messages import Message
from nncreport.base.text import detect_encoding, fold, is_unicode
from nncreport.base.words import languages
from nncreport.config import values
from nncreport.config.comments import commented_out
from nncreport.config.criteria import read_criterion
from nncreport.config.model import Config, Threshold, Word
from nncreport.config.nodes import Node, Refused, compose
from nncreport.nnc.evaluation import FileRecord
from nncreport.tasks.classification.config.scheme import SIDES
from nncreport.tasks.classification.plan import Conditions

CONFIG_NAME = "nncreport.yaml"
# Notepad adds .txt, and Explorer hides it.
_SAVED_AS = (CONFIG_NAME, "nncreport.yml", "nncreport.yaml.txt")
MOST_SIGNATURES = 8
_MAY_BE_BLANK = {"title", "language", "criteria", "slices", "sign_off", "details", "logo"}
_Value = TypeVar("_Value")


def find_config(job_folder: Path) -> Path | None:
    folder = Path(os.path.abspath(job_folder))  # noqa: PTH100
    candidates = (each / name for each in (folder, *folder.parents[:2]) for name in _SAVED_AS)
    return next((path for path in candidates if path.is_file()), None)


def load_config(source: Path | Mapping[str, Any] | None) -> Config:
    if source is None:
        return Config()
    if isinstance(source, Mapping):
        return _parse(_as_yaml(source), None)
    data = _read(source)
    encoding = detect_encoding(data)
    try:
        config = _parse(data.decode(encoding).removeprefix("\ufeff"), source)
    except UnicodeDecodeError as error:
        raise ConfigError.at(source, "config_encoding", line=data[: error.start].count(b"\n") + 1) from error
    notes = () if is_unicode(encoding) else (Message("config_encoding", file=source.name, encoding=encoding),)
    return replace(config, record=FileRecord(source.name, hashlib.sha256(data).hexdigest(), "config"), notes=notes)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.CONFIG_BYTES + 1)
    except FileNotFoundError as error:
        raise ConfigError.at(path, "not_found") from error
    except OSError as error:
        raise ConfigError.at(path, "unreadable", cause=cause(error)) from error
    if len(data) > limits.CONFIG_BYTES:
        raise ConfigError.at(path, "file_too_large", limit=limits.CONFIG_BYTES // 2**20)
    return data


class _Dumper(yaml.SafeDumper):
    """Writes what a Python caller may put in a mapping as the text that a file would hold."""

    def represent_other(self, value: Any) -> yaml.Node:
        if isinstance(value, Mapping):
            return self.represent_dict(dict(value))
        if isinstance(value, PurePath | Decimal | str) or hasattr(value, "__float__"):
            return self.represent_str(str(value))
        raise ConfigError.at(None, "unusable_value", type=type(value).__name__)


_Dumper.add_multi_representer(object, _Dumper.represent_other)


def _as_yaml(mapping: Mapping[str, Any]) -> str:
    return yaml.dump(mapping, Dumper=_Dumper, sort_keys=False)


def _parse(text: str, path: Path | None) -> Config:
    root = compose(text, path)
    if root is None:
        return Config(path)
    fields = root.attempt(lambda node: node.fields(READERS)) or {}
    written = {key: node for key, node in fields.items() if not (node.is_blank and key in _MAY_BE_BLANK)}
    read = {key: node.attempt(READERS[key]) for key, node in written.items()}
    config = Config(
        path, written_keys=frozenset(written), **{key: value for key, value in read.items() if value is not None}
    )
    _check_needs(config, written)
    return replace(config, problems=tuple(root.problems), commented_out=tuple(commented_out(fields)))


def _check_needs(config: Config, written: dict[str, Node]) -> None:
    """Keys that mean nothing without another."""
    if written.keys().isdisjoint(SIDES):
        for key in {"must_catch", "side_names"} & written.keys():
            written[key].complain("sides_needed")
    if "must_catch" not in written:
        if "field" in written:
            written["field"].complain("must_catch_needed", name="field")
        for criterion in config.criteria:
            if criterion.metric.subject == "catch":
                written["criteria"].problems.append(
                    criterion.place.problem("must_catch_needed", name=criterion.metric.name)
                )
    _check_cuts(config, written)


def _check_cuts(config: Config, written: dict[str, Node]) -> None:
    if config.scores == "values" and config.threshold:
        written["threshold"].complain("threshold_on_values")
    baseline_cut = config.threshold if config.baseline_threshold == "same" else config.baseline_threshold
    if (config.baseline_scores or config.scores) == "values" and isinstance(baseline_cut, Threshold):
        written["baseline_threshold"].complain("threshold_on_values")


def _each(read: Callable[[Node], _Value]) -> Callable[[Node], tuple[_Value, ...]]:
    return lambda node: tuple(value for item in node.items() if (value := item.attempt(read)) is not None)


def _side(node: Node) -> tuple[Word, ...]:
    return _each(values.reference)(node) if node.items() else node.refuse("blank_value")


def _classes(node: Node) -> dict[int, Word]:
    if not node.is_mapping:
        return (
            dict(enumerate(map(values.word, node.items())))
            if len(node.items()) > 1
            else node.refuse("expected_mapping")
        )
    found = {}
    for key, value in node.pairs(lambda text: str(values.label(text)) if values.label(text) is not None else text):
        label = values.label(key.text())
        if label is None:
            key.complain("expected_label", value=key.text())
        elif name := value.attempt(values.word):
            found[label] = name
    return found


def _required(node: Node, readers: Mapping[str, Callable[[Node], Any]], required: tuple[str, ...]) -> dict[str, Any]:
    """A small mapping, with every mistake in it recorded before it is given up."""
    fields = node.fields(readers, required)
    read = {key: value.attempt(readers[key]) for key, value in fields.items()}
    if None in read.values() or not read.keys() >= set(required):
        raise Refused
    return read


def _threshold(node: Node) -> Threshold:
    readers = {"of": values.reference, "at_least": values.proportion, "logit_at_least": values.logit}
    read = _required(node, {**readers, "chosen_on": Node.text}, ("of",))
    if "logit_at_least" not in read:
        return Threshold(**read) if "at_least" in read else node.refuse("missing_key", name="at_least")
    if "at_least" in read:
        node.refuse("two_cuts")
    return Threshold(read["of"], read["logit_at_least"], read.get("chosen_on"), "logit")


def _baseline_threshold(node: Node) -> Threshold | str:
    return _threshold(node) if node.is_mapping else node.choice(("same", "nnc"))


def _scores(node: Node) -> str:
    return node.choice(("probabilities", "logits", "values"))


def _side_names(node: Node) -> dict[str, Word]:
    return _required(node, dict.fromkeys(SIDES, values.word), ())


def _field(node: Node) -> Conditions:
    def costs(node: Node) -> dict[str, Any]:
        return _required(node, {"miss": values.amount, "false_alarm": values.amount}, ("miss", "false_alarm"))

    def volume(node: Node) -> int:
        return int(values.count(node)) or node.refuse("out_of_range", value="0", low="1", high="1,000,000,000")

    read = _required(
        node, {"share": values.percentage, "volume": volume, "costs": costs, "currency": Node.text}, ("share",)
    )
    priced = {f"{name}_cost": cost for name, cost in read.pop("costs", {}).items()}
    return Conditions(**read, **priced)


def _sign_off(node: Node) -> tuple[str, ...]:
    if len(node.items()) > MOST_SIGNATURES:
        node.refuse("too_many_signatures", limit=MOST_SIGNATURES)
    return _each(Node.text)(node)


def _details(node: Node) -> tuple[tuple[str, str], ...]:
    return tuple((key.text(), "" if value.is_blank else value.attempt(Node.text) or "") for key, value in node.pairs())


def beside(config_file: Path | None, written: str) -> Path:
    """A path as a config gives it: relative to that file, and with either kind of slash."""
    return (config_file.parent if config_file else Path()) / written.replace("\\", "/").replace("\0", "?")


READERS: dict[str, Callable[[Node], Any]] = {
    "title": Node.text,
    "language": lambda node: fold(node.choice(languages())),
    "classes": _classes,
    "positive": _side,
    "negative": _side,
    "side_names": _side_names,
    "must_catch": values.reference,
    "output": Node.text,
    "scores": _scores,
    "threshold": _threshold,
    "criteria": _each(read_criterion),
    "slices": _each(values.word),
    "empty_slices": lambda node: node.choice(("inconclusive", "skip")),
    "baseline": lambda node: beside(node.place.file, node.text()),
    "baseline_threshold": _baseline_threshold,
    "baseline_scores": _scores,
    "field": _field,
    "gallery": values.switch,
    "sign_off": _sign_off,
    "details": _details,
    "logo": values.word,
}
