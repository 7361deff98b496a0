"""Plain data as YAML."""

from typing import Any

import yaml


def as_yaml(data: Any, *, one_line: bool = False) -> str:
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=one_line or None, width=10**6)
    return text.removesuffix("...\n").strip() if one_line else text
