"""Where each value of a YAML text stands, so that one can be changed and the rest left as it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events

MERGE = "<<"
_NULLS = {"", "~", "null"}
_COMMENT = re.compile(r"(?<![^\s,\]}\"'])#.*")
_MARK_BEFORE_BLANK = re.compile(r"(?:(?:[\s\]}]|#.*\n)*[:-])?")


@dataclass
class Span:
    """A value and its place in the text. The `parts` of a mapping are its keys and values in turn."""

    start: int
    end: int
    value: Any
    anchor: str | None = None
    is_alias: bool = False
    is_block: bool = False
    parts: list["Span"] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))

    def walk(self) -> Iterator["Span"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def spans_of(text: str) -> Span | None:
    """The top of a text whose lines end in a line feed, or None for one with nothing in it."""
    parser = YAML(typ="base", pure=True)
    parser.version = (1, 1)
    stream = parser.parse(text)
    first = next((event for event in stream if isinstance(event, events.NodeEvent)), None)
    root = first and _Reader(text, stream).span(first)
    return root if root and root.end > root.start else None


def comments_in(text: str, root: Span) -> list[re.Match[str]]:
    found: list[re.Match[str]] = []
    position = 0
    for leaf in (span for span in root.walk() if not isinstance(span.value, dict | list)):
        # A block of prose may have a comment on the line that opens it.
        found += _COMMENT.finditer(text, position, text.index("\n", leaf.start) if leaf.is_block else leaf.start)
        position = max(position, leaf.end)
    return [*found, *_COMMENT.finditer(text, position)]


@dataclass
class _Reader:
    text: str
    stream: Iterator[Any]
    anchored: dict[str, Any] = field(default_factory=dict)
    reached: int = 0

    def span(self, event: Any) -> Span:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            self.reached = end
            return Span(start, end, self.anchored[event.anchor], event.anchor, is_alias=True)
        span = self._scalar(event) if isinstance(event, events.ScalarEvent) else self._collection(event)
        if event.anchor:
            span.anchor, self.anchored[event.anchor] = event.anchor, span.value
        self.reached = span.end
        return span

    def _scalar(self, event: Any) -> Span:
        start = event.start_mark.index
        end = start + len(self.text[start : event.end_mark.index].rstrip(" \n"))
        if start == end and (mark := _MARK_BEFORE_BLANK.match(self.text, self.reached)):
            # The parser puts a value that is left out wherever the next thing starts.
            start = end = mark.end()
        value = None if not event.style and event.value in _NULLS else event.value
        return Span(start, end, value, is_block=event.style in {"|", ">"})

    def _collection(self, opening: Any) -> Span:
        span = Span(opening.start_mark.index, 0, None, is_block=not opening.flow_style)
        self.reached = span.start
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            span.parts.append(self.span(event))
        span.end = span.parts[-1].end if span.is_block else event.end_mark.index
        is_mapping = isinstance(opening, events.MappingStartEvent)
        span.value = _merged(span.pairs) if is_mapping else [part.value for part in span.parts]
        return span


def inherited(pairs: list[tuple[Span, Span]]) -> dict[str, Any]:
    """What a mapping takes from others by `<<`."""
    given: Any = next((value.value for key, value in pairs if key.value == MERGE), [])
    sources = reversed(given if isinstance(given, list) else [given])
    return {key: value for source in sources if isinstance(source, dict) for key, value in source.items()}


def _merged(pairs: list[tuple[Span, Span]]) -> dict[str, Any]:
    return inherited(pairs) | {str(key.value): value.value for key, value in pairs if key.value != MERGE}
