"""What a comparison of jobs asks of their task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from nncreport.base.messages import Message
from nncreport.render.blocks import Cell


@dataclass(frozen=True)
class Plane:
    """Two kinds of mistake as the axes of a chart."""

    point: Callable[[Any], tuple[float, float]]
    title: str
    x_title: str
    y_title: str


class Contest(Protocol):
    """Each `summary` is the task's own."""

    def heads(self) -> list[Cell]:
        """The headings of the figures that every job is shown with."""

    def figures(self, plan: Any, summary: Any) -> list[Cell]: ...

    def mistakes(self, job: str, summary: Any, *, in_all: bool) -> Message:
        """The counts that a finding rests on: `in_all`, or by kind."""

    def plane(self) -> Plane | None: ...
