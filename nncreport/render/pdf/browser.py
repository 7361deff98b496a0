"""A PDF printed by Edge, Chrome or Chromium: the same pages and attachments, but not PDF/A."""

import io
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import pypdf

from nncreport.errors import OutputError, cause
from nncreport.render.embedding import SEAL_ATTACHMENT

SECONDS = 180
_COMMANDS = (
    "msedge",
    "microsoft-edge",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "chromium",
    "chromium-browser",
)
_WINDOWS_FOLDERS = ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = ("Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe")
_MAC_PROGRAMS = ("Microsoft Edge", "Google Chrome", "Chromium")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-extensions",
    "--disable-sync",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--font-render-hinting=none",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
)


def find() -> Path | None:
    if chosen := os.environ.get("NNCREPORT_BROWSER"):
        candidates = [chosen]
    else:
        roots = filter(None, map(os.environ.get, _WINDOWS_FOLDERS))
        candidates = [str(Path(root, program)) for root in roots for program in _WINDOWS_PROGRAMS]
        candidates += [*_COMMANDS, *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _MAC_PROGRAMS)]
    return next((Path(found) for found in map(shutil.which, candidates) if found), None)


def engine(program: Path) -> str:
    name = program.stem.lower()
    return "Microsoft Edge" if "edge" in name else "Google Chrome" if "chrome" in name else "Chromium"


def print_pdf(
    program: Path, page: str, attachments: Mapping[str, bytes], seal: Callable[[bytes], bytes] | None = None
) -> bytes:
    try:
        # On Windows the browser's helper processes can hold the profile for a moment after it has exited.
        with tempfile.TemporaryDirectory(prefix="nncreport-", ignore_cleanup_errors=True) as folder:
            pdf = _print(program, page, Path(folder))
        return _attach(pdf, {**attachments, SEAL_ATTACHMENT: seal(pdf)} if seal else attachments)
    except subprocess.SubprocessError as error:
        raise OutputError.at(None, "browser_failed", program=program, cause=type(error).__name__) from error
    except (OSError, pypdf.errors.PyPdfError) as error:
        raise OutputError.at(None, "browser_failed", program=program, cause=cause(error)) from error


def _print(program: Path, page: str, folder: Path) -> bytes:
    source, printed = folder / "report.html", folder / "report.pdf"
    source.write_text(page, encoding="utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [
        str(program),
        *_FLAGS,
        *as_root,
        f"--user-data-dir={folder / 'profile'}",
        f"--print-to-pdf={printed}",
        source.as_uri(),
    ]
    silent = subprocess.DEVNULL
    subprocess.run(command, stdin=silent, stdout=silent, stderr=silent, timeout=SECONDS, check=True)
    return printed.read_bytes()


def _attach(pdf: bytes, attachments: Mapping[str, bytes]) -> bytes:
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    for name, data in sorted(attachments.items()):
        writer.add_attachment(name, data)
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()
