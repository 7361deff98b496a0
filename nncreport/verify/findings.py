"""What a verification found, and how two results are compared."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from nncreport.messages import Message
from nncreport.render.figures import Json
from nncreport.text import shorten
from nncreport.version import VERSION

_ABSENT = "(absent)"


@dataclass
class Findings:
    agreed: list[Message] = field(default_factory=list)
    differences: list[Message] = field(default_factory=list)
    unchecked: list[Message] = field(default_factory=list)

    def check(self, name: str, differences: list[Message]) -> None:
        self.differences += differences
        self.agreed += [] if differences else [Message(f"verify.agreed.{name}")]

    def skip(self, name: str, /, **values: object) -> None:
        self.unchecked.append(Message(f"verify.unchecked.{name}", **values))


def differing_figures(result: Json, expected: Json, wording: str) -> list[Message]:
    """Where a stored result is not as expected. One from an earlier release may lack the fields added since."""
    is_whole = result["provenance"]["version"] == VERSION
    return [
        Message(f"verify.differs.{wording}", field=path.lstrip("."), stored=_shown(stored), found=_shown(found))
        for path, stored, found in _walk("", result, expected)
        if is_whole or stored is not _ABSENT
    ]


def _walk(path: str, stored: object, expected: object) -> Iterator[tuple[str, object, object]]:
    if stored == expected:
        return
    if isinstance(stored, dict) and isinstance(expected, dict):
        for key, value in expected.items():
            yield from _walk(f"{path}.{key}", stored.get(key, _ABSENT), value)
    elif isinstance(stored, list) and isinstance(expected, list) and len(stored) == len(expected):
        for index, pair in enumerate(zip(stored, expected, strict=True)):
            yield from _walk(f"{path}[{index}]", *pair)
    elif not (isinstance(stored, float) and isinstance(expected, float) and math.isclose(stored, expected)):
        yield path, stored, expected


def _shown(value: object) -> str:
    return shorten(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), 60)
