"""How soon the app's list of 500 jobs shows its first verdicts, asked for as its page asks."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from jobs import make_job

from nncreport.apps.cli.main import unforeseen
from nncreport.apps.ui.app import create_app
from nncreport.apps.ui.state import State

JOBS = 500


def first_rows(folder: Path) -> Iterator[tuple[str, float, float]]:
    project = folder / "many.files"
    for seed in range(JOBS):
        job = make_job(project / f"job{seed:03}", 500, 2, seed=seed)
        (job / "nncreport.yaml").replace(project / "nncreport.yaml")
    first, *_, whole = _seconds_to_each_answer(project)
    yield f"500 jobs in the app: first verdicts ({first:.2f} s) / all ({whole:.2f} s)", first / whole, 0.2


def _seconds_to_each_answer(project: Path) -> Iterator[float]:
    """From the click on Open."""
    with tempfile.TemporaryDirectory() as home:
        state = State("en", Path(home), unforeseen)
        client, start = create_app(state).test_client(), time.perf_counter()
        rows = client.post("/open", json={"path": str(project)}).get_json()["address"] + "/rows"
        answer = client.get(rows).get_json()
        while answer["judged"] < JOBS:
            answer = client.get(f"{rows}?judge").get_json()
            yield time.perf_counter() - start
        state.stopping.set()
