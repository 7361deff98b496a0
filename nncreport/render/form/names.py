"""Checks a placeholder's names against the result's schema, so that a typo shows even where there is no value."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from jinja2 import nodes

from nncreport.base.json_data import Json
from nncreport.base.messages import Message
from nncreport.render.form.values import CriterionText, ReportText, WaiverText

# The name for one entry in a repeated row, and the list that it comes from.
REPEATED = {"criterion": "criteria", "waiver": "waivers"}


class PlaceholderError(Exception):
    """A mistake in a placeholder, until the cell is known."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.message = Message(code, **values)


def check_names(node: nodes.Node) -> None:
    for each in node.find_all((nodes.Name, nodes.Getattr, nodes.Getitem)):
        _shapes(each)
    for comparison in node.find_all(nodes.Compare):
        _check_choices([comparison.expr, *(operand.expr for operand in comparison.ops)])


def _check_choices(sides: list[nodes.Expr]) -> None:
    """`'NG' if verdict == 'fial' else 'OK'` would pass every model."""
    shapes = _alternatives(shape for side in sides for shape in _shapes(side))
    choices = [choice for shape in shapes for choice in shape.get("enum", ()) if choice]
    for side in sides if choices else ():
        for word in side.items if isinstance(side, nodes.List | nodes.Tuple) else [side]:
            if isinstance(word, nodes.Const) and word.value not in choices:
                raise PlaceholderError("form_unknown_value", value=str(word.value), choices=choices)


@cache
def _schema() -> Json:
    schema: Json = json.loads(files("nncreport").joinpath("schemas", "result.schema.json").read_bytes())
    entries = {"criterion": {"$ref": "#/$defs/CriterionFields"}, "waiver": {"$ref": "#/$defs/WaiverFields"}}
    schema.setdefault("properties", {}).update(entries, text=_shape_of(ReportText))
    schema["$defs"]["CriterionFields"]["properties"]["text"] = _shape_of(CriterionText)
    schema["$defs"]["WaiverFields"]["properties"]["text"] = _shape_of(WaiverText)
    return schema


def _shape_of(text: type[ReportText | CriterionText | WaiverText]) -> Json:
    return {"properties": {field.name: {"type": "string"} for field in fields(text)}}


def _alternatives(shapes: Iterable[Json]) -> Iterator[Json]:
    for shape in shapes:
        yield shape
        if "$ref" in shape:
            yield from _alternatives([_schema()["$defs"][shape["$ref"].rpartition("/")[2]]])
        for keyword in ("anyOf", "oneOf", "allOf"):
            yield from _alternatives(shape.get(keyword, ()))


def _shapes(node: nodes.Node) -> list[Json]:
    """The schemas that the value may have; none where only the value itself can tell."""
    match node:
        case nodes.Name():
            return _step([_schema()], node.name)
        case nodes.Getattr():
            return _step(_shapes(node.node), node.attr)
        case nodes.Getitem(arg=nodes.Const(value=key)):
            return _step(_shapes(node.node), key)
    return []


def _step(parents: list[Json], key: object) -> list[Json]:
    shapes = list(_alternatives(parents))
    if not shapes or any(shape.get("type") == "object" and "properties" not in shape for shape in shapes):
        return []
    if isinstance(key, int):
        found = [shape["items"] for shape in shapes if "items" in shape]
    else:
        found = [shape["properties"][key] for shape in shapes if key in shape.get("properties", ())]
    if found:
        return found
    known = [name for shape in shapes for name in shape.get("properties", ())]
    if near := get_close_matches(str(key), known, n=1):
        raise PlaceholderError("form_mistyped", name=str(key), near=near[0])
    raise PlaceholderError("form_unknown_name", name=str(key))
