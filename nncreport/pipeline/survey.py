"""What a job offers to a form that is being filled in. It is read once for each state of the result file."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from nncreport.base.errors import ConfigError, InputError
from nncreport.base.json_data import Json
from nncreport.base.messages import Problem
from nncreport.nnc.blocks import TextFile
from nncreport.nnc.locate import Source, locate
from nncreport.nnc.read import open_table
from nncreport.pipeline.opening import likely_task
from nncreport.tasks.presets import Preset
from nncreport.tasks.registry import task_named
from nncreport.tasks.starter import Choices, Starter, Wishes

MOST_VALUES_LISTED = 50


@dataclass(frozen=True)
class Survey:
    """`columns` are the `#` columns, each with its values unless they are too many to choose from.

    A job that cannot be read as this task has `problems` and no `starter`.
    """

    choices: Choices = field(default_factory=Choices)
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    starter: Starter | None = None
    problems: tuple[Problem, ...] = ()

    def criteria_of(self, preset: Preset, caught: Collection[int]) -> list[Json]:
        return self.starter.criteria_of(preset, caught) if self.starter else preset.criteria


def survey(source: Source, task: str, scores: str | None = None, output: str | None = None) -> Survey:
    found = _survey(source, task, Wishes(scores=scores, output=output), _stamp(source))
    if found.problems:
        # A file that was locked may be free by the next look.
        _survey.cache_clear()
    return found


def task_it_looks_like(source: Source) -> str:
    """Unlike `likely_task`, it refuses a job that has no results."""
    locate(source)
    return likely_task(source, None)


def _stamp(source: Source) -> tuple[int, int]:
    status = locate(source).entry.path.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _survey(source: Source, task: str, wishes: Wishes, _state_of_file: object) -> Survey:
    try:
        starter = task_named(task).start(source, wishes)
    except (ConfigError, InputError) as error:
        return Survey(problems=tuple(error.problems))
    return Survey(starter.choices, _columns(source), starter)


def _columns(source: Source) -> dict[str, tuple[str, ...]]:
    try:
        table = open_table(TextFile(locate(source).entry, None))
        headings = table.header.comments
        found: list[set[str]] = [set() for _ in headings]
        for cells in table.scan(texts=headings) if headings else ():
            for values, texts in zip(found, cells.texts, strict=True):
                values.update(texts if len(values) <= MOST_VALUES_LISTED else ())
    except InputError:
        return {}
    return {
        heading.text: tuple(sorted(filter(str.strip, values))) if len(values) <= MOST_VALUES_LISTED else ()
        for heading, values in zip(headings, found, strict=True)
    }
