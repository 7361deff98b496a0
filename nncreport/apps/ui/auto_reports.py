"""While a project is open, a thread writes the report of each job that NNC finishes."""

import time
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from nncreport.apps.ui.project import Project
from nncreport.apps.ui.state import State
from nncreport.apps.watch.arrivals import Arrivals, Delivery
from nncreport.apps.watch.watcher import ROUND_SECONDS
from nncreport.base.errors import Error

# Looking over a large project on a share is slow, and must leave the computer to NNC and to the screens.
_REST_PER_SECOND_OF_LOOKING = 20
_LONGEST_REST = 30


class AutoReports:
    def __init__(self, state: State) -> None:
        self._state = state
        self._followed: dict[Project, Arrivals] = {}
        self._lock = Lock()

    def follow(self, project: Project) -> None:
        arrivals = Arrivals(_folders(project), self._state.explain_crash)
        with self._lock:
            if self._followed.setdefault(project, arrivals) is arrivals:
                Thread(target=self._keep_watch, args=(project, arrivals), daemon=True).start()

    def deliveries(self, project: Project) -> dict[str, Delivery]:
        return dict(self._followed[project].deliveries) if project in self._followed else {}

    def _keep_watch(self, project: Project, arrivals: Arrivals) -> None:
        state, rest = self._state, ROUND_SECONDS
        while not state.stopping.wait(rest):
            with suppress(Error, OSError):
                start = time.monotonic()
                due = arrivals.due(_folders(project))
                rest = ROUND_SECONDS + min(_REST_PER_SECOND_OF_LOOKING * (time.monotonic() - start), _LONGEST_REST)
                for job in due:
                    with state.writing:
                        if not state.stopping.is_set():
                            arrivals.report(job, state.language)


def _folders(project: Project) -> list[Path]:
    return [job.folder for job in project.jobs().values()]
