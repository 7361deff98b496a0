"""The criteria that a first config starts from. Each preset is a file in `configs/`."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import yaml

from nncreport.base.errors import ConfigError
from nncreport.base.text import fold
from nncreport.config.model import DEFAULT_TASK


@dataclass(frozen=True)
class Preset:
    """With `must_catch`, the first criterion is the share of that side to catch."""

    name: str
    criteria: list[dict[str, Any]]
    must_catch: str | None = None
    task: str = DEFAULT_TASK


def preset_names() -> list[str]:
    names = (entry.name for entry in files("nncreport.configs").iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def load_preset(wanted: str) -> Preset:
    name = fold(wanted).replace("_", "-")
    if name not in preset_names():
        raise ConfigError.at(None, "unknown_preset", name=wanted, choices=preset_names())
    text = files("nncreport.configs").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return Preset(name, **yaml.safe_load(text))
