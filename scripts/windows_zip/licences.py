"""One file of licences for each package, and an index of them."""

import codecs
import html
from dataclasses import dataclass
from pathlib import Path
from string import Template

from windows_zip.tools import HERE, BuildError


@dataclass(frozen=True)
class Package:
    """`licences` has each licence and notice that came with it, under its path in the package."""

    name: str
    version: str
    origin: str
    licences: dict[str, bytes]


def write(packages: list[Package], folder: Path) -> None:
    if bare := [each.name for each in packages if not any(text.strip() for text in each.licences.values())]:
        raise BuildError(f"No licence came with {', '.join(bare)}, so the zip cannot be passed on.")
    folder.mkdir()
    for package in packages:
        _write_texts(package, folder / _file_name(package))
    index = Template((HERE / "files" / "licenses.html").read_text(encoding="utf-8"))
    rows = [_row(package) for package in sorted(packages, key=lambda each: each.name)]
    (folder / "index.html").write_text(index.substitute(rows="\n".join(rows)), encoding="utf-8")


def _write_texts(package: Package, target: Path) -> None:
    parts = []
    for path, text in package.licences.items():
        # Microsoft's licence binds in its rich text, which cannot be joined to the rest.
        if path.lower().endswith(".rtf"):
            target.with_suffix(".rtf").write_bytes(text)
            parts.append(f"==== {path} is {target.stem}.rtf, beside this file.\n")
        else:
            parts.append(f"==== {path}\n\n{_decoded(text)}\n")
    target.write_text("\n".join(parts), encoding="utf-8-sig", newline="\r\n")


def _file_name(package: Package) -> str:
    return f"{package.name}-{package.version}.txt"


def _row(package: Package) -> str:
    name, version, link = map(html.escape, [package.name, package.version, _file_name(package)])
    return f'<tr><td><a href="{link}">{name}</a></td><td>{version}</td><td>{package.origin}</td></tr>'


def _decoded(data: bytes) -> str:
    try:
        text = data.decode("utf-16" if data.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252")
    return text.replace("\r\n", "\n")
