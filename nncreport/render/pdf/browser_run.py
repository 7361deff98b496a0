"""One run of a browser: its throw-away folder, the wait for its PDF, and the end of all its processes."""

import contextlib
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from nncreport.base.errors import OutputError
from nncreport.base.messages import Message

SECONDS_TO_PRINT = 180
SECONDS_TO_HAND_OVER = 10
SECONDS_TO_EXIT = 3
SECONDS_TO_UNLOCK = 15
_PAUSE = 0.05
# On Windows a new profile tries to log on with a blank password, and ten failed logons can lock the user's account.
# Chromium skips the try if the profile has the answer for a password no older than the present one
# (password_manager_util_win.cc). The time is the year 9000 or so, as a string of microseconds since 1601.
_LOCAL_STATE = {"password_manager": {"os_password_blank": False, "os_password_last_changed": "233500000000000000"}}


def print_page(command: Sequence[str], page: str) -> bytes:
    """`command` is the program and its flags, less those that name the profile, the page and the PDF."""
    with _throw_away_folder() as folder:
        source, printed, profile = folder / "report.html", folder / "report.pdf", folder / "profile"
        source.write_text(page, encoding="utf-8")
        profile.mkdir()
        (profile / "Local State").write_text(json.dumps(_LOCAL_STATE), encoding="utf-8")
        arguments = [*command, f"--user-data-dir={profile}", f"--print-to-pdf={printed}", source.as_uri()]
        with contextlib.closing(_Browser(profile)) as browser:
            launcher = browser.start(arguments)
            pdf = _await_pdf(browser, launcher, printed)
            if isinstance(pdf, Message):
                raise OutputError.at(None, "browser_failed", program=command[0], cause=pdf)
            # A browser that exits by itself also removes what it keeps outside the profile.
            for _ in _polling(SECONDS_TO_EXIT):
                if not browser.processes():
                    break
            return pdf


class _Browser:
    """The process that was started, any that names the profile in its command line, and all their descendants."""

    def __init__(self, profile: Path) -> None:
        # Only the random part of the path, since a relaunch may spell the rest in another way.
        self._mark = str(Path(profile.parent.name, profile.name))
        self._launcher: subprocess.Popen[bytes] | None = None
        self._known: set[psutil.Process] = set()

    def start(self, arguments: Sequence[str]) -> subprocess.Popen[bytes]:
        silent = subprocess.DEVNULL
        self._launcher = subprocess.Popen(arguments, stdin=silent, stdout=silent, stderr=silent)
        with contextlib.suppress(psutil.Error):
            self._known.add(psutil.Process(self._launcher.pid))
        return self._launcher

    def processes(self) -> set[psutil.Process]:
        """Those still running. Reading every command line is slow, so it waits until none that is known is left."""
        self._follow()
        if not self._known:
            self._search()
        return self._known

    def close(self) -> None:
        self._search()
        for _ in _polling(SECONDS_TO_EXIT):
            if not (running := self.processes()):
                break
            for process in running:
                with contextlib.suppress(psutil.Error):
                    process.kill()
        if self._launcher:
            self._launcher.kill()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._launcher.wait(SECONDS_TO_EXIT)

    def _follow(self) -> None:
        self._known = set(filter(_is_alive, self._known))
        descendants: set[psutil.Process] = set()
        for process in self._known:
            if process not in descendants:
                with contextlib.suppress(psutil.Error):
                    descendants.update(process.children(recursive=True))
        self._known.update(filter(_is_alive, descendants))

    def _search(self) -> None:
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error, OSError):
                if self._mark in " ".join(process.cmdline()):
                    self._known.add(process)
        self._follow()


def _is_alive(process: psutil.Process) -> bool:
    try:
        # Only POSIX has zombies, and on Windows a status is slow to get.
        return bool(process.is_running() and (psutil.WINDOWS or process.status() != psutil.STATUS_ZOMBIE))
    except psutil.Error:
        return False


def _await_pdf(browser: _Browser, launcher: subprocess.Popen[bytes], printed: Path) -> bytes | Message:
    """The PDF, or why there is none. Exit code 0 says nothing, since the browser may have relaunched itself."""
    last_seen = time.monotonic()
    for _ in _polling(SECONDS_TO_PRINT):
        code, is_running = launcher.poll(), bool(browser.processes())
        if pdf := _whole_pdf(printed):
            return pdf
        if is_running or code is None:
            last_seen = time.monotonic()
        elif code != 0:
            return Message("browser.exit_code", code=str(code))
        elif time.monotonic() - last_seen > SECONDS_TO_HAND_OVER:
            return Message("browser.nothing_printed")
    return Message("browser.hung", seconds=SECONDS_TO_PRINT)


def _whole_pdf(path: Path) -> bytes | None:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, PermissionError):
        # Windows refuses to open a file that is still being written.
        return None
    return data if data.rstrip().endswith(b"%%EOF") else None


@contextlib.contextmanager
def _throw_away_folder() -> Iterator[Path]:
    temporary = tempfile.TemporaryDirectory(prefix="nncreport-", ignore_cleanup_errors=True)
    folder = Path(temporary.name).absolute()
    try:
        yield folder
    finally:
        # On Windows a process that has just ended, or a virus scanner, can hold a file for a moment.
        for _ in _polling(SECONDS_TO_UNLOCK):
            temporary.cleanup()
            if not folder.exists():
                break


def _polling(seconds: float) -> Iterator[None]:
    """Yields at once, and then after each short pause until the time is up."""
    deadline = time.monotonic() + seconds
    yield
    while time.monotonic() < deadline:
        time.sleep(_PAUSE)
        yield
