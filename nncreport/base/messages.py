"""Things to tell the user, held as a code and values until a language is chosen."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Name:
    """The classes that a sentence speaks of as one. Each language has its own way to quote them."""

    parts: tuple[str, ...]


@dataclass(frozen=True, init=False)
class Message:
    """A key of the word files, with the values for its placeholders. The value `n` picks the plural form."""

    code: str
    values: dict[str, object]

    def __init__(self, code: str, /, **values: object) -> None:
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "values", values)


@dataclass(frozen=True)
class Problem:
    """A reason to stop, and where it is."""

    message: Message
    file: Path | None = None
    line: int | None = None
    key: str | None = None
