"""What `init` asks of a task: a first config for a job."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from nncreport.base.words import Words
from nncreport.nnc.locate import Source

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Wishes:
    """What the user has said before any question is asked."""

    preset: str | None = None
    must_catch: tuple[str, ...] = ()
    scores: str | None = None
    encoding: str | None = None
    task: str | None = None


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

    def interview(self, dialogue: Dialogue, words: Words) -> "Starter":
        """This config, with the user's answers on whatever is still open."""

    def text(self, words: Words, language: str | None) -> str:
        """The commented YAML. `language` is the value of that key, if it is to have one."""


Start = Callable[[Source, Wishes], Starter]
