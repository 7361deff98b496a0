"""Opening a job as the task that its config names, and telling which task it looks like."""

from contextlib import suppress

from nncreport.base.errors import ConfigError, InputError
from nncreport.base.messages import Message, Problem
from nncreport.config.model import DEFAULT_TASK, Config
from nncreport.nnc.blocks import TextFile
from nncreport.nnc.locate import Source, locate
from nncreport.nnc.read import open_table
from nncreport.tasks.protocol import Case
from nncreport.tasks.registry import TASKS, task_named


def open_case(source: Source, config: Config, encoding: str | None, *, brief: bool) -> Case:
    """A task is never guessed, but a refusal gives the line that would name the likely one."""
    try:
        return task_named(config.task).open(source, config, encoding, brief=brief)
    except (ConfigError, InputError) as error:
        if "task" in config.places or (likely := likely_task(source, encoding)) == config.task:
            raise
        hint = Problem(Message("task_needed", kind=Message(f"task_names.{likely}"), task=likely))
        raise type(error)(*error.problems, hint) from error


def likely_task(source: Source, encoding: str | None) -> str:
    """The default, unless another task recognises the result file as its own."""
    with suppress(InputError):
        table = open_table(TextFile(locate(source).entry, encoding), needs_output=False)
        return next((name for name in TASKS if task_named(name).recognises(table)), DEFAULT_TASK)
    return DEFAULT_TASK
