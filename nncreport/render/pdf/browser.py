"""PDF/A-3b by Edge, Chrome or Chromium, with the same pages and attachments as WeasyPrint's."""

import os
import shutil
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path

import pypdf

from nncreport.base.errors import OutputError, cause
from nncreport.records.embedding import SEAL_ATTACHMENT
from nncreport.render.pdf import archival, browser_run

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
    # On Windows the browser would start again as another process: out of compatibility mode, or without elevation.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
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
    """The name for the record."""
    name = program.stem.lower()
    product = "Microsoft Edge" if "edge" in name else "Google Chrome" if "chrome" in name else "Chromium"
    return f"{product} ({archival.CONFORMANCE})"


def command(program: Path) -> list[str]:
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return [str(program), *_FLAGS, *as_root]


def print_pdf(
    program: Path,
    page: str,
    attachments: Mapping[str, bytes],
    created: datetime,
    seal: Callable[[bytes], bytes] | None = None,
) -> bytes:
    try:
        pdf = browser_run.print_page(command(program), page)
        if seal:
            attachments = {**attachments, SEAL_ATTACHMENT: seal(pdf)}
        return archival.as_pdfa(pdf, attachments, created)
    except (OSError, pypdf.errors.PyPdfError) as error:
        raise OutputError.at(None, "browser_failed", program=program, cause=cause(error)) from error
