"""The theme's own pictures, which are all that its markup and its style can point to."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from nncreport.base import limits
from nncreport.base.errors import ConfigError
from nncreport.base.text import fold, shorten
from nncreport.judge.theme import ThemeFile
from nncreport.nnc.evaluation import Picture
from nncreport.render.blocks import data_uri


@dataclass
class Inliner:
    """For one file. Each use of a picture is a copy of it in the page, so the uses are counted."""

    file: ThemeFile
    pictures: Mapping[str, Picture]
    used_bytes: int = 0

    def uri(self, address: str, line: int | None) -> str:
        name = fold(address).removeprefix("./").removeprefix(".\\")
        picture = self.pictures.get(name) or self.pictures.get(fold(unquote(name)))
        if picture is None:
            raise ConfigError.at(self.file.path, "theme_no_picture", line, name=shorten(address, 80))
        self.used_bytes += len(picture.data)
        if self.used_bytes > limits.THEME_INLINED_BYTES:
            raise ConfigError.at(self.file.path, "theme_too_many_pictures", line, **picture_limits())
        return data_uri(picture.data, picture.media_type)


def picture_limits() -> dict[str, int]:
    return {"limit": limits.THEME_PICTURES, "size": limits.THEME_INLINED_BYTES // 2**20}
