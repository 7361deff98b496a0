"""The command line that an evaluation's log quotes."""

import re
from dataclasses import dataclass
from itertools import takewhile

# NNC for Windows breaks the line at every " -", even inside quotes.
_BREAK = re.compile(r"\r*\n[ \t]+(?=-)")
_WORD = re.compile(r"""'[^']*'(?!\S)|(?:"[^"]*"|[^ \t"])+""")
_FLAG = re.compile(r"--?[A-Za-z_][A-Za-z_-]*(=.*)?")
_WHOLE_VALUE = re.compile(r"""["'].*|.*\.(csv|cache|nnpt?|nntxt|h5)""", re.IGNORECASE)
_DATASET_FLAGS = ("-d", "--dataset")


@dataclass(frozen=True)
class Command:
    """`words` still have their quotes, so that a quoted word is never taken for a flag."""

    words: tuple[str, ...] = ()

    @property
    def dataset(self) -> str | None:
        return self._value(*_DATASET_FLAGS)

    @property
    def model(self) -> str | None:
        paths = (self._value("-p", "--param"), self._value("-c", "--config"))
        return next((path for path in paths if path and path.lower().endswith((".nnp", ".nnpt"))), None)

    @property
    def batch_size(self) -> int | None:
        size = self._value("-b", "--batch_size") or ""
        return int(size) if re.fullmatch(r"[1-9][0-9]{0,8}", size) else None

    def _value(self, *flags: str) -> str | None:
        for position, word in enumerate(self.words):
            flag, _, attached = word.partition("=")
            if flag in flags:
                following = takewhile(lambda later: not _FLAG.fullmatch(later), self.words[position + 1 :])
                return _joined([attached, *following] if attached else list(following))
        return None


def find_command(log: str) -> Command:
    """The last `forward` command, or else the last line that names a dataset."""
    lines = (line for line in _BREAK.sub(" ", log).splitlines() if " -" in line)
    commands = [Command(tuple(_WORD.findall(line))) for line in lines]
    found = [each for each in commands if "forward" in each.words] or [each for each in commands if each.dataset]
    return found[-1] if found else Command()


def _joined(words: list[str]) -> str | None:
    """One value. A path that nothing quoted may hold spaces, and runs on to its extension or the next flag."""
    end = next((count for count, word in enumerate(words, start=1) if _WHOLE_VALUE.fullmatch(word)), len(words))
    value = " ".join(words[:end])
    is_single_quoted = value.startswith("'") and value.endswith("'")
    return (value[1:-1] if is_single_quoted else value.replace('"', "")) or None
