"""The HTML that a theme may hold. Anything else is refused by name, and nh3 then makes sure of it."""

import re
import warnings
from collections.abc import Mapping

import nh3
from bs4 import BeautifulSoup, Tag

from nncreport.base import limits
from nncreport.base.errors import ConfigError
from nncreport.base.text import shorten
from nncreport.judge.theme import ThemeFile
from nncreport.nnc.evaluation import Picture
from nncreport.render.theme.declarations import declarations
from nncreport.render.theme.pictures import Inliner
from nncreport.render.theme.sandbox import output_limits
from nncreport.render.theme.style import CLASS_PREFIX

BLOCKS = {"div", "p", "header", "footer", "section", "h1", "h2", "h3", "h4", "ul", "ol", "li", "dl", "dt", "dd"}
_TABLES = {"table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "colgroup", "col"}
_TAGS = BLOCKS | _TABLES | {"span", "b", "strong", "i", "em", "u", "small", "sub", "sup", "br", "hr", "img"}
# An editor puts these around a page. They are dropped.
_WRAPPERS = {"html", "head", "body", "meta", "title"}
_NUMBERS = {"colspan": 50, "rowspan": 50, "width": 672, "height": 672}
_ATTRIBUTES = {
    "*": {"class", "style", "lang"},
    "img": {"src", "alt", "width", "height"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}
_DEEPEST = 20


def classes_in(file: ThemeFile) -> set[str]:
    values = re.findall(r"""class\s*=\s*("[^"]*"|'[^']*'|[\w-]+)""", file.text, re.IGNORECASE)
    return set(re.findall(r"[\w-]+", " ".join(values)))


def parse(html: str) -> BeautifulSoup:
    with warnings.catch_warnings(action="ignore"):
        return BeautifulSoup(html, "html.parser", multi_valued_attributes=None)


def cleaned(html: str, file: ThemeFile, pictures: Mapping[str, Picture]) -> str:
    """`html` is what the template in `file` wrote."""
    soup, inliner = parse(html), Inliner(file, pictures)
    tags = soup.find_all(True)
    if len(tags) > limits.THEME_ELEMENTS or any(len(list(tag.parents)) > _DEEPEST for tag in tags):
        raise ConfigError.at(file.path, "theme_too_much", **output_limits())
    for tag in tags:
        if tag.name not in _TAGS | _WRAPPERS:
            raise ConfigError.at(file.path, "theme_markup", file.line_of(f"<{tag.name}"), what=f"<{tag.name[:40]}>")
        tag.attrs = {name: _attribute(tag, name, inliner) for name in tag.attrs} if tag.name in _TAGS else {}
        if tag.name == "img":
            tag.attrs.setdefault("alt", "")
    checked = {(name, value) for tag in tags for name, value in tag.attrs.items()}
    return nh3.clean(
        str(soup),
        tags=_TAGS,
        clean_content_tags={"script", "style", "title"},
        attributes=_ATTRIBUTES,
        attribute_filter=lambda _, name, value: value if (name, value) in checked else None,
        url_schemes={"data"},
    )


def _attribute(tag: Tag, name: str, inliner: Inliner) -> str:
    file, value = inliner.file, str(tag[name])
    line = file.line_of(f'{name}="{value}') or file.line_of(f"{name}=") or file.line_of(name)
    is_allowed = name in _ATTRIBUTES["*"] or name in _ATTRIBUTES.get(tag.name, ())
    if not is_allowed or (name in _NUMBERS and not _is_number(value, _NUMBERS[name])):
        raise ConfigError.at(file.path, "theme_markup", line, what=shorten(f'{name}="{value}"', 60))
    if name == "class":
        return " ".join(CLASS_PREFIX + each for each in value.split())
    if name == "style":
        return "; ".join(each.for_own_markup() for each in declarations(value, inliner, line))
    return inliner.uri(value, line) if name == "src" else value


def _is_number(value: str, most: int) -> bool:
    return bool(re.fullmatch("[0-9]{1,3}", value)) and int(value) <= most
