"""The CSS properties and values that a theme may use. Nothing here can move a box out of its place."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from nncreport.base.errors import ConfigError
from nncreport.base.text import shorten
from nncreport.render import sizes
from nncreport.render.theme.pictures import Inliner

_SIDES = ("", "-top", "-right", "-bottom", "-left")
OWN_PROPERTIES = frozenset(
    {
        *(f"{box}{side}" for box in ("margin", "padding") for side in _SIDES),
        *(f"border{side}{part}" for side in _SIDES for part in ("", "-color", "-style", "-width")),
        *(f"background{part}" for part in ("", "-color", "-image", "-position", "-repeat", "-size")),
        *(f"{bound}{extent}" for bound in ("", "min-", "max-") for extent in ("width", "height")),
        *("color", "font-size", "font-style", "font-weight", "letter-spacing", "text-align", "text-decoration"),
        *("vertical-align", "white-space", "border-collapse", "border-radius", "table-layout", "box-sizing"),
        *("display", "float", "clear", "justify-content", "align-items", "gap", "break-before", "break-inside"),
    }
)
SMALLEST_FONT, LARGEST_FONT = 6, 24
_POINTS = {"pt": 1, "px": 0.75, "mm": 72 / 25.4, "cm": 72 / 2.54, "em": sizes.BODY.size, "rem": sizes.BODY.size}
_KEYWORDS = {
    "display": {"block", "inline", "inline-block", "flex", "none"},
    "break-before": {"auto", "page", "avoid"},
    "font-size": set[str](),
}
# Text of this luminance has a contrast of 4.5 on white, and of more than 3 on the darkest ground.
_LIGHTEST_TEXT, _DARKEST_GROUND = 0.183, 0.7
_WIDEST = {"border-bottom": sizes.BELOW_HEADING, "border-left": 6, "padding-left": 10}


@dataclass(frozen=True)
class Declaration:
    name: str
    tokens: Sequence[Any]
    line: int | None
    inliner: Inliner

    def refusal(self, code: str, **values: object) -> ConfigError:
        value = shorten(" ".join(token.serialize() for token in self.tokens), 60)
        return ConfigError.at(self.inliner.file.path, code, self.line, property=self.name, value=value, **values)

    @property
    def points(self) -> float | None:
        return _points(self.tokens[0]) if len(self.tokens) == 1 else None

    def for_own_markup(self) -> str:
        if self.name not in OWN_PROPERTIES:
            raise self.refusal("theme_property")
        if self.name == "font-size" and not SMALLEST_FONT <= (self.points or 0) <= LARGEST_FONT:
            raise self.refusal("theme_length", least=SMALLEST_FONT, most=LARGEST_FONT)
        if not self.tokens:
            raise self.refusal("theme_value")
        return f"{self.name}: {' '.join(map(self._written, self.tokens))}"

    def for_report(self, allowed: Collection[str]) -> str:
        """The report's own parts must stay legible, and no taller than page one reckons."""
        name = "background-color" if self.name == "background" else self.name
        if name not in allowed:
            raise self.refusal("theme_part_property", allowed=sorted(allowed))
        if name in {"color", "background-color"}:
            self._check_contrast(is_text=name == "color")
        if name in _WIDEST:
            self._check_width(_WIDEST[name])
        written = self.for_own_markup().replace(self.name, name, 1)
        # A line beneath a heading takes the place of its margin.
        return f"{written}; margin-bottom: 0" if name == "border-bottom" else written

    def _check_contrast(self, *, is_text: bool) -> None:
        colour = parse_color(self.tokens[0]) if len(self.tokens) == 1 else None
        if not isinstance(colour, RGBA):
            raise self.refusal("theme_value")
        luminance = _luminance(colour)
        if colour.alpha < 1 or (luminance > _LIGHTEST_TEXT if is_text else luminance < _DARKEST_GROUND):
            raise self.refusal("theme_contrast")

    def _check_width(self, most: float) -> None:
        lengths = [_points(token) for token in self.tokens if token.type in {"dimension", "number", "percentage"}]
        if len(lengths) != 1 or lengths[0] is None or lengths[0] > most:
            raise self.refusal("theme_length", least=0, most=most)

    def _written(self, token: Any) -> str:
        """Written anew from its meaning, so that nothing unchecked reaches the page."""
        if (address := _address(token)) is not None and self.name in {"background", "background-image"}:
            return f"url({self.inliner.uri(address, self.line)})"
        if isinstance(colour := parse_color(token), RGBA):
            red, green, blue = (round(255 * min(max(each, 0), 1)) for each in colour[:3])
            return f"#{red:02x}{green:02x}{blue:02x}" + (f"{round(255 * colour.alpha):02x}" if colour.alpha < 1 else "")
        if (points := _points(token)) is not None:
            if not 0 <= points <= sizes.FULL_WIDTH:
                raise self.refusal("theme_length", least=0, most=sizes.FULL_WIDTH)
            return f"{round(points, 2):g}pt"
        if token.type == "percentage" and 0 <= token.value <= 100:
            return f"{token.value:g}%"
        if token.type == "number" and self.name == "font-weight" and token.int_value in range(100, 1000, 100):
            return str(token.int_value)
        if token.type == "ident" and self._is_keyword(token.lower_value):
            return str(token.lower_value)
        raise self.refusal("theme_value")

    def _is_keyword(self, word: str) -> bool:
        return word.isascii() and word.replace("-", "").isalpha() and word in _KEYWORDS.get(self.name, {word})


def declarations(content: Any, inliner: Inliner, line: int | None = None) -> Iterator[Declaration]:
    """`line` is that of a `style` attribute, whose own lines count from 1."""
    for node in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if node.type != "declaration":
            raise ConfigError.at(inliner.file.path, "theme_css_syntax", line or node.source_line)
        tokens = [token for token in node.value if token.type not in {"whitespace", "comment"}]
        yield Declaration(shorten(node.lower_name, 60), tokens, line or node.source_line, inliner)


def _points(token: Any) -> float | None:
    if token.type == "dimension" and token.lower_unit in _POINTS:
        return float(token.value * _POINTS[token.lower_unit])
    return 0 if token.type == "number" and token.value == 0 else None


def _address(token: Any) -> str | None:
    if token.type == "function" and token.lower_name == "url":
        return "".join(each.value for each in token.arguments if each.type == "string")
    return token.value if token.type == "url" else None


def _luminance(colour: RGBA) -> float:
    """As WCAG 2 defines it."""
    channels = (min(max(each, 0), 1) for each in colour[:3])
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
