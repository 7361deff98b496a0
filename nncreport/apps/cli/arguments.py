"""The commands and their arguments, with help in the user's language. A command's module is imported when it runs."""

from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from nncreport.apps.cli.expansion import expand_all, expand_one
from nncreport.base.messages import Message, Problem
from nncreport.base.text import nearest
from nncreport.base.words import Words, languages
from nncreport.pipeline.formats import DEFAULT_FORMATS
from nncreport.version import VERSION


def _expanded(_context: click.Context, _parameter: click.Parameter, given: Path | tuple[Path, ...] | None) -> object:
    if isinstance(given, tuple):
        return expand_all(given)
    return expand_one(given) if given else None


_PATH: dict[str, Any] = {"type": click.Path(path_type=Path, readable=False), "callback": _expanded}
_OPTIONS: dict[str, tuple[list[str], dict[str, Any]]] = {
    "config": (["-c", "--config"], {**_PATH, "metavar": "FILE"}),
    "out": (["-o", "--out"], {**_PATH, "metavar": "DIR"}),
    "file": (["-o", "--out"], {**_PATH, "metavar": "FILE"}),
    "formats": (["--format"], {"metavar": "LIST", "multiple": True, "default": DEFAULT_FORMATS}),
    "as_json": (["--json"], {"is_flag": True}),
    "baseline": (["--baseline"], {**_PATH, "metavar": "SOURCE"}),
    "images": (["--images"], {**_PATH, "metavar": "DIR"}),
    "encoding": (["--encoding"], {"metavar": "NAME"}),
    "require_criteria": (["--require-criteria"], {"is_flag": True}),
    "once": (["--once"], {"is_flag": True}),
    "preset": (["--preset"], {"metavar": "NAME"}),
    "must_catch": (["--must-catch"], {"metavar": "CLASS", "multiple": True}),
    "scores": (["--scores"], {"type": click.Choice(["logits", "values"])}),
}
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "source": _PATH,
    "sources": {**_PATH, "nargs": -1, "required": True, "metavar": "SOURCE..."},
    "folder": _PATH,
    "report": _PATH,
    "against": {**_PATH, "required": False, "metavar": "[SOURCE]"},
    "action": {"type": click.Choice(["install", "uninstall"])},
    "nnc_folder": _PATH,
}
_COMMANDS = {
    "report": "source config out formats as_json baseline images encoding require_criteria",
    "init": "source file preset must_catch scores encoding",
    "compare": "sources config out formats as_json encoding",
    "watch": "folder config out formats once baseline images encoding",
    "verify": "report against baseline",
    "plugin": "action nnc_folder",
}


class _NoSuchCommand(click.UsageError):
    """Its message is the word that was typed."""


class _Group(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.commands:
            raise _NoSuchCommand(cmd_name, ctx)
        return self.commands[cmd_name]


def language_asked_for(arguments: Sequence[str]) -> str | None:
    """Read ahead of the parser, whose own help and complaints are in that language too."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    return next((value.lower() for flag, value in pairwise(words) if flag == "--lang"), None)


def build_commands(words: Words) -> click.Group:
    group = _Group("nncreport", help=words("help.about"), epilog=words("help.epilog"))
    group.params.append(_telling(["--version"], lambda _: f"nncreport {VERSION}", words("help.options.version")))
    for name, parameters in _COMMANDS.items():
        group.add_command(_command(name, parameters.split(), words))
    for command in (group, *group.commands.values()):
        _add_language_and_help(command, words)
    return group


def usage_problem(error: click.UsageError) -> Problem:
    """click's complaint in our own words, since click has them only in English."""
    command = error.ctx.command_path if error.ctx else "nncreport"
    if isinstance(error, click.NoSuchOption):
        detail = Message("usage.unknown", word=error.option_name, hint=_suggest(error.option_name, error.possibilities))
    elif isinstance(error, _NoSuchCommand):
        detail = Message("usage.command", word=error.message, hint=_suggest(error.message, list(_COMMANDS)))
    elif isinstance(error, click.MissingParameter) and error.param:
        detail = Message("usage.missing", name=error.param.human_readable_name)
    elif isinstance(error, click.BadParameter) and error.param and isinstance(error.param.type, click.Choice):
        detail = Message("usage.choice", name=error.param.opts[-1], choices=list(error.param.type.choices))
    elif isinstance(error, click.BadOptionUsage):
        detail = Message("usage.value", name=error.option_name)
    else:
        detail = Message("usage.other", cause=error.format_message())
    return Problem(Message("usage", detail=detail, command=command))


def _suggest(word: str, choices: Sequence[str] | None) -> Message | str:
    near = nearest(word, choices or ())
    return Message("hints.nearest", word=near) if near else ""


def _command(name: str, parameters: list[str], words: Words) -> click.Command:
    def call(**values: object) -> int:
        terminal = click.get_current_context().obj
        with terminal.progress:
            code: int = import_module(f"nncreport.apps.cli.{name}").run(terminal, **values)
        return code

    own = words.entry(f"help.commands.{name}")

    def parameter(key: str) -> click.Parameter:
        if key in _ARGUMENTS:
            return click.Argument([key], **_ARGUMENTS[key])
        flags, settings = _OPTIONS[key]
        return click.Option([*flags, key], help=own.get(key) or words(f"help.options.{key}"), **settings)

    return click.Command(
        name, callback=call, params=list(map(parameter, parameters)), help=own["about"], short_help=own["short"]
    )


def _add_language_and_help(command: click.Command, words: Words) -> None:
    class Formatter(click.HelpFormatter):
        def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
            super().write_usage(prog, args, words("help.headings.Usage"))

        def write_heading(self, heading: str) -> None:
            super().write_heading(words.entry("help.headings").get(heading, heading))

    command.context_class = type("Context", (click.Context,), {"formatter_class": Formatter})
    choice = click.Choice(languages(), case_sensitive=False)
    click.option("--lang", type=choice, expose_value=False, help=words("help.options.lang"))(command)
    command.params.append(_telling(["-h", "--help"], click.Context.get_help, words("help.options.help")))


def _telling(flags: list[str], text: Callable[[click.Context], str], about: str) -> click.Option:
    """A flag that prints and exits. click's own would answer a closed pipe with the exit code that means "fail"."""

    def tell(context: click.Context, _: click.Parameter, is_given: bool) -> None:
        if is_given:
            context.obj.say(text(context))
            context.exit()

    return click.Option(flags, is_flag=True, is_eager=True, expose_value=False, callback=tell, help=about)
