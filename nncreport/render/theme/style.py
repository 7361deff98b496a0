"""style.css: rules for the theme's own markup, and for a few parts of the report that state no finding."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import tinycss2

from nncreport.base.errors import ConfigError
from nncreport.base.text import shorten
from nncreport.judge.theme import Style, ThemeFile
from nncreport.nnc.evaluation import Picture
from nncreport.render import sizes
from nncreport.render.theme.declarations import Declaration, declarations
from nncreport.render.theme.pictures import Inliner

# The theme's classes are renamed, so that none is one of the report's, such as the verdict's.
CLASS_PREFIX = "own-"
PLAIN = Style("", sizes.THEME_HEADER_HEIGHT, sizes.FACT.size)
_HEADER, _APPENDIX = ".theme-header", ".theme-appendix"
_TEXT = ("color", "background-color", "text-align")
_HEADING = (*_TEXT, "border-color", "border-bottom", "border-left", "padding-left")
_REPORT_PARTS = {
    "h1": _TEXT,
    "h2": _HEADING,
    "h3": _HEADING,
    "th": ("color", "background-color", "border-color"),
    "td": ("border-color",),
    "a": ("color",),
    ".kicker": _TEXT,
    ".fact": _TEXT,
}
_CLASS = re.compile(r"\.([\w-]+)")
_STEP = r"(?=[a-z.])(?:[a-z][a-z0-9]*)?(?:\.[\w-]+)*(?::(?:first-child|last-child|nth-child\((?:odd|even|\d{1,3})\)))?"
_SELECTOR = re.compile(f"{_STEP}(?:(?: | ?> ?){_STEP})*")


def read_style(file: ThemeFile, classes: Collection[str], pictures: Mapping[str, Picture]) -> Style:
    """`classes` are those that the theme's markup uses."""
    reader = _Reader(Inliner(file, pictures), classes)
    try:
        for rule in tinycss2.parse_stylesheet(file.text, skip_comments=True, skip_whitespace=True):
            reader.add(rule)
    except RecursionError as error:
        raise ConfigError.at(file.path, "theme_css_syntax") from error
    return Style("\n".join(reader.rules), reader.header_height, reader.smallest_font)


@dataclass
class _Reader:
    inliner: Inliner
    classes: Collection[str]
    rules: list[str] = field(default_factory=list)
    header_height: float = PLAIN.header_height
    smallest_font: float = PLAIN.smallest_font

    def add(self, rule: Any) -> None:
        path, line = self.inliner.file.path, rule.source_line
        if rule.type == "error":
            raise ConfigError.at(path, "theme_css_syntax", line)
        if rule.type == "at-rule":
            if rule.lower_at_keyword == "charset":
                return
            raise ConfigError.at(path, "theme_at_rule", line, name=shorten(rule.at_keyword, 40))
        found = list(declarations(rule.content, self.inliner))
        for written in tinycss2.serialize(rule.prelude).split(","):
            selector = " ".join(written.split())
            if selector in _REPORT_PARTS and set(_CLASS.findall(selector)).isdisjoint(self.classes):
                scoped, body = f".sheet {selector}", [each.for_report(_REPORT_PARTS[selector]) for each in found]
            else:
                scoped, body = self._scoped(selector, line), [self._own(selector, each) for each in found]
            self.rules.append(f"{scoped} {{ {'; '.join(body)} }}")

    def _scoped(self, selector: str, line: int) -> str:
        """It can match nothing outside the header and the appendix, since no step leads sideways."""
        first = re.split("[ >]", selector)[0]
        root = first if first in {_HEADER, _APPENDIX} else ""
        rest = selector.removeprefix(root)
        named = _CLASS.findall(rest)
        if not (_SELECTOR.fullmatch(selector) and (root or named) and all(name in self.classes for name in named)):
            path, shown = self.inliner.file.path, shorten(selector, 60)
            raise ConfigError.at(path, "theme_selector", line, selector=shown, parts=list(_REPORT_PARTS))
        return f".theme-part {root or '.theme-own '}" + _CLASS.sub(rf".{CLASS_PREFIX}\1", rest)

    def _own(self, selector: str, declaration: Declaration) -> str:
        written = declaration.for_own_markup()
        if selector == _HEADER and declaration.name == "height":
            least, most = sizes.FACT.line, sizes.THEME_HEADER_MOST_HEIGHT
            self.header_height = declaration.points or 0
            if not least <= self.header_height <= most:
                raise declaration.refusal("theme_length", least=least, most=most)
        if declaration.name == "font-size" and not selector.startswith(_APPENDIX):
            self.smallest_font = min(self.smallest_font, declaration.points or 0)
        return written
