"""Comments that may be a slip: NNC's columns start with `#`, and so does a YAML comment."""

import re
from collections.abc import Iterator
from dataclasses import replace

import yaml

from nncreport.config.nodes import Node
from nncreport.config.word import Word

_AS_KEY = re.compile(r"(?<!\S)(#[^#:：\r\n]+)[:：]")
_AS_VALUE = re.compile(r"(?<!\S)(#[^#,\]\r\n\0]+)")


def commented_out(fields: dict[str, Node]) -> Iterator[Word]:
    """The comments that stand where the name of a column would. Only the job can tell whether they are one."""
    if slices := fields.get("slices"):
        yield from _in_slices(slices)
    for criterion in fields["criteria"].items() if "criteria" in fields else ():
        if criterion.is_mapping:
            yield from _in_criterion(criterion)


def _in_slices(slices: Node) -> Iterator[Word]:
    text, start, end = _text(slices), slices.yaml.start_mark.pointer, slices.yaml.end_mark.pointer
    end = _end_of_line(text, end) if slices.is_blank else end
    for found in _AS_VALUE.finditer(text, start, end):
        follows_a_mark = text[: found.start()].rstrip().endswith((":", ",", "["))
        if follows_a_mark and not _is_inside_text(slices.yaml, found.start()):
            yield _word(slices, found)


def _in_criterion(criterion: Node) -> Iterator[Word]:
    """A comment that is indented like a key of the criterion, or that stands among the pairs of its `where`."""
    text, mapping = _text(criterion), criterion.yaml
    wheres = [(key, value) for key, value in mapping.value if str(key.value).lower() == "where"]
    for found in _AS_KEY.finditer(text, mapping.start_mark.pointer, mapping.end_mark.pointer):
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        is_like_a_key = not before.strip() and len(before) >= mapping.start_mark.column
        is_in_where = any(key.end_mark.pointer <= found.start() <= _last_line_end(text, value) for key, value in wheres)
        if (is_like_a_key or is_in_where) and not _is_inside_text(mapping, found.start()):
            yield _word(criterion, found)


def _last_line_end(text: str, node: yaml.Node) -> int:
    """A mapping without braces reaches to the next key, so it is its last value that ends it."""
    is_block = isinstance(node, yaml.MappingNode) and not node.flow_style
    return _end_of_line(text, node.value[-1][1].end_mark.pointer) if is_block else int(node.end_mark.pointer)


def _end_of_line(text: str, position: int) -> int:
    return position + len(text[position:].partition("\n")[0])


def _is_inside_text(node: yaml.Node, position: int) -> bool:
    if isinstance(node, yaml.ScalarNode):
        return bool(node.start_mark.pointer <= position < node.end_mark.pointer)
    inner = node.value if isinstance(node, yaml.SequenceNode) else [each for pair in node.value for each in pair]
    return any(_is_inside_text(each, position) for each in inner)


def _text(node: Node) -> str:
    return str(node.yaml.start_mark.buffer)


def _word(near: Node, found: re.Match[str]) -> Word:
    line = found.string.count("\n", 0, found.start()) + 1
    return Word(found[1].strip(), replace(near.place, line=line))
