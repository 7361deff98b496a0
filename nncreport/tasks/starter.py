"""What `init` asks of a task: a first config for a job."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from nncreport.base.json_data import Json
from nncreport.base.words import Words
from nncreport.nnc.locate import Source
from nncreport.tasks.presets import Preset

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Wishes:
    """What the user has said before any question is asked."""

    preset: str | None = None
    must_catch: tuple[str, ...] = ()
    scores: str | None = None
    encoding: str | None = None
    task: str | None = None
    output: str | None = None


@dataclass(frozen=True)
class Choices:
    """What a job lets a form choose from.

    `classes` are the names by label, and `targets` the lowest and highest true value by name. `settings` are the keys
    that a first config starts with, and `offered` has the column that seems to fit a key.
    """

    classes: Mapping[int, str] = field(default_factory=dict)
    targets: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    outputs: tuple[str, ...] = ()
    scores: tuple[Json, ...] = ()
    settings: Json = field(default_factory=dict)
    offered: Mapping[str, str] = field(default_factory=dict)


class Dialogue(Protocol):
    """A person who can be asked."""

    def tell(self, *lines: str) -> None: ...

    def ask(self, question: str, take: Callable[[str], _Answer]) -> _Answer | None:
        """Asks until `take` raises no ConfigError. None for an empty answer."""


class Starter(Protocol):
    """A first config that is yet to be written."""

    @property
    def has_criteria(self) -> bool:
        """False while the user has something to fill in before a job can be judged."""

    @property
    def choices(self) -> Choices: ...

    def criteria_of(self, preset: Preset, caught: Collection[int]) -> list[Json]:
        """A preset's criteria as they fit this job, when the classes with these labels must be caught."""

    def interview(self, dialogue: Dialogue, words: Words) -> "Starter":
        """This config, with the user's answers on whatever is still open."""

    def text(self, words: Words, language: str | None) -> str:
        """The commented YAML. `language` is the value of that key, if it is to have one."""


Start = Callable[[Source, Wishes], Starter]
