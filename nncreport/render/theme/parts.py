"""What a theme adds to a report: its style, its header, its appendix, and the record of its phrases."""

import re
from dataclasses import dataclass

from bs4 import Tag
from markupsafe import Markup

from nncreport.base.errors import ConfigError
from nncreport.base.json_data import Json
from nncreport.base.words import Words
from nncreport.judge.theme import Theme, ThemeFile
from nncreport.render import sizes
from nncreport.render.fonts import count_lines
from nncreport.render.theme import markup, sandbox

_NOT_SHOWN = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->|<[^<>]*>", re.DOTALL)
_A_VERDICT = re.compile(
    r"\b(pass(ed)?|fail(ed)?|meets? the criteria)\b|不?合格(?!基準|条件|品)|判定保留", re.IGNORECASE
)


@dataclass(frozen=True)
class Parts:
    """All of it is safe to embed."""

    css: Markup
    header: Markup
    header_height: float
    appendix: Markup


def build(theme: Theme, result: Json, words: Words) -> Parts:
    def filled(file: ThemeFile | None) -> Markup:
        return Markup(markup.cleaned(sandbox.run(file, result, words), file, theme.pictures).strip() if file else "")

    header = filled(theme.header)
    if theme.header:
        _refuse_typed_verdict(theme.header)
        least_height = _lines(markup.parse(header), theme.style.smallest_font) * theme.style.smallest_font
        if least_height * sizes.THEME_LINE > theme.style.header_height:
            height, most = round(theme.style.header_height), sizes.THEME_HEADER_MOST_HEIGHT
            raise ConfigError.at(theme.header.path, "theme_header_too_tall", height=height, most=most)
    return Parts(Markup(theme.style.css), header, theme.style.header_height, filled(theme.appendix))


def _refuse_typed_verdict(header: ThemeFile) -> None:
    """A header copied from an earlier report would say "pass" above any verdict."""
    shown = _NOT_SHOWN.sub(lambda found: " " + "\n" * found[0].count("\n"), header.text)
    if found := _A_VERDICT.search(shown):
        line = shown[: found.start()].count("\n") + 1
        raise ConfigError.at(header.path, "theme_header_judges", line, word=found[0])


def _lines(tag: Tag, font: float) -> int:
    """The fewest lines that this can take. Cells stand side by side, and so may whatever the theme styles."""
    children = tag.find_all(True, recursive=False)
    stacked = [each for each in children if each.name in {*markup.BLOCKS, "table", "thead", "tbody", "tr", "th", "td"}]
    if not stacked:
        text = " ".join(tag.get_text().split())
        return max(count_lines(text, font, sizes.FULL_WIDTH), len(tag.find_all("br")) + bool(text))
    heights = [_lines(each, font) for each in stacked]
    may_be_a_row = any(each.name in {"div", "th", "td"} for each in stacked)
    return max(heights) if may_be_a_row else sum(heights)
