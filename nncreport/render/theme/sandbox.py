"""Running a theme's template on the result, in Jinja2's sandbox and within a budget."""

import re
import traceback
from collections.abc import Iterable, Sized
from typing import Any

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined, UndefinedError, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from nncreport.base import limits
from nncreport.base.errors import ConfigError, cause
from nncreport.base.json_data import Json
from nncreport.base.text import printable, shorten
from nncreport.base.words import Words
from nncreport.judge.theme import ThemeFile

DASH = "–"
_FILTERS = (
    *("abs", "default", "e", "escape", "first", "float", "int", "last", "length", "list", "lower", "max", "min"),
    *("rejectattr", "selectattr", "sort", "trim", "upper"),
)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_LOOP_FIELDS = {"index", "index0", "first", "last", "length"}
_LARGEST_NUMBER = 10**18
_WIDE_FORMAT = re.compile(r"%[^a-zA-Z%]*(\d{3}|[*(])")


class _OverBudgetError(Exception):
    """The template does too much work or writes too much."""


class _Sandbox(SandboxedEnvironment):
    """Reaches the result's fields and nothing of Python's, and does arithmetic on numbers only."""

    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%"})

    def __init__(self, words: Words) -> None:
        super().__init__(undefined=StrictUndefined, autoescape=True, optimized=False, finalize=_one_value)
        self.steps = 0
        self.globals = {"range": self.globals["range"]}
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {"percent": words.percent, "round": round, "join": _join, "format": _format, "_spend": _spend}

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, LoopContext) and argument in _LOOP_FIELDS:
            return getattr(obj, argument)
        try:
            return obj[argument]
        except (LookupError, TypeError):
            is_method = isinstance(obj, dict) and argument in ("items", "keys", "values")
            return getattr(obj, argument) if is_method else self.undefined(name=str(argument))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            return _format(left, right)
        if operator == "*" and any(isinstance(each, str | list | tuple) for each in (left, right)):
            raise SecurityError("only numbers can be multiplied")
        return super().call_binop(context, operator, left, right)


@pass_context
def _spend(context: Context, value: object) -> object:
    sandbox = context.environment
    assert isinstance(sandbox, _Sandbox)
    sandbox.steps += 10 + (len(value) if isinstance(value, Sized) and not isinstance(value, Undefined) else 0)
    if sandbox.steps > limits.THEME_STEPS or (isinstance(value, int) and abs(value) > _LARGEST_NUMBER):
        raise _OverBudgetError
    return value


class _Metered(NodeTransformer):
    """Makes every value pay for its size, which bounds loops and growing texts alike."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        is_value = isinstance(node, nodes.Expr) and not isinstance(node, nodes.TemplateData | nodes.Slice)
        if not is_value or getattr(node, "ctx", "load") != "load":
            return node
        return nodes.Filter(node, "_spend", [], [], None, None, lineno=node.lineno)


def _one_value(value: object) -> object:
    if value is None:
        return DASH
    if not isinstance(value, str | int | float | Undefined):
        raise TypeError("this stands for several values" + (f": {', '.join(value)}" if isinstance(value, dict) else ""))
    return value


def _join(values: Iterable[object], separator: str = "") -> str:
    texts = [str(_one_value(value)) for value in values]
    if len(texts) * len(str(separator)) > limits.THEME_OUTPUT:
        raise _OverBudgetError
    return str(separator).join(texts)


def _format(pattern: str, *values: object) -> str:
    if _WIDE_FORMAT.search(pattern):
        raise _OverBudgetError
    return DASH if None in values else pattern % values


def run(file: ThemeFile, result: Json, words: Words) -> str:
    sandbox, pieces, length = _Sandbox(words), [], 0
    try:
        tree = sandbox.parse(file.text)
        _check(tree, file)
        metered = _Metered().visit(tree).set_environment(sandbox)
        for piece in sandbox.from_string(metered).generate(result):
            pieces.append(piece)
            if (length := length + len(piece)) > limits.THEME_OUTPUT:
                raise _OverBudgetError
    except _OverBudgetError as error:
        raise ConfigError.at(file.path, "theme_too_much", _line(error), **output_limits()) from None
    except UndefinedError as error:
        raise ConfigError.at(file.path, "theme_unknown_name", _line(error), cause=shorten(cause(error), 120)) from error
    except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, AttributeError) as error:
        raise ConfigError.at(file.path, "theme_template", _line(error), cause=shorten(cause(error), 200)) from error
    except (RecursionError, SyntaxError) as error:
        raise ConfigError.at(file.path, "theme_too_much", **output_limits()) from error
    return "\n".join(map(printable, "".join(pieces).split("\n")))


def output_limits() -> dict[str, int]:
    return {"characters": limits.THEME_OUTPUT, "elements": limits.THEME_ELEMENTS}


def _check(tree: nodes.Template, file: ThemeFile) -> None:
    for node in tree.find_all(nodes.Node):
        is_other_statement = isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)
        if is_other_statement or isinstance(node, nodes.Pow) or getattr(node, "recursive", False) or _nests(node):
            raise ConfigError.at(file.path, "theme_statement", node.lineno)


def _nests(node: nodes.Node) -> bool:
    """A list of variables could hold itself twice, again and again."""
    is_collection = isinstance(node, nodes.List | nodes.Dict | nodes.Tuple)
    return is_collection and any(name.ctx == "load" for name in node.find_all(nodes.Name))


def _line(error: Exception) -> int | None:
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"]
    return lines[-1] if lines else None
