"""Runs nncreport a few hundred times under load, then kills it at random points. Usage: stress.py [RUNS [KILLS]]"""

import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXIT_CODES = {"washers/v2": 0, "washers/v1": 1, "digits-10": 0, "diverged": 2, "interrupted": 2, "regression": 2}
HANG_SECONDS = 300
LONGEST_WRITE_SECONDS = 0.004


def start(source: Path, out: Path, formats: str, language: str = "en") -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "nncreport", "report", source, "-o", out, "--format", formats, "--lang", language]
    environment = os.environ | {"SOURCE_DATE_EPOCH": "0"}
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)


def large_sources(folder: Path) -> dict[Path, int]:
    """Large enough to be parsed by several threads: one sound, and one with a bad byte near its end."""
    rows = b"x:image,y,y'\n" + b"./a.png,0,0.25\n./b.png,1,0.75\n" * 100_000
    (folder / "sound.csv").write_bytes(rows)
    (folder / "bad.csv").write_bytes(rows + b"./\xff.png,1,0.75\n")
    return {folder / "sound.csv": 0, folder / "bad.csv": 2}


def count_wrong_exit_codes(folder: Path, runs: int) -> int:
    cases = list(({FIXTURES / name: code for name, code in EXIT_CODES.items()} | large_sources(folder)).items())

    def is_wrong(number: int) -> bool:
        source, expected = cases[number % len(cases)]
        formats = "html,pdf,json" if number % 5 == 0 else "html,json"
        return start(source, folder / "crowded", formats).wait(HANG_SECONDS) != expected

    with ThreadPoolExecutor(3 * (os.cpu_count() or 1)) as pool:
        return sum(pool.map(is_wrong, range(runs)))


def count_torn_files(folder: Path, kills: int) -> tuple[int, int]:
    """Each run is killed a random moment after its first draft appears. Also counts the kills that left one."""
    source, formats, out = FIXTURES / "washers" / "v2", "html,pdf,json", folder / "killed"
    whole = set()
    for language in ("en", "ja"):
        start(source, out, formats, language).wait(HANG_SECONDS)
        whole |= {path.read_bytes() for path in out.glob("v2-report.*")}
    chance, torn, in_mid_write = random.Random(0), 0, 0
    for _ in range(kills):
        left, process = set(out.glob("*.tmp")), start(source, out, formats, chance.choice(("en", "ja")))
        while process.poll() is None and not set(out.glob("*.tmp")) - left:
            pass
        time.sleep(chance.uniform(0, LONGEST_WRITE_SECONDS))
        process.kill()
        process.wait()
        in_mid_write += bool(set(out.glob("*.tmp")) - left)
        torn += sum((out / f"v2-report.{name}").read_bytes() not in whole for name in formats.split(","))
    return torn, in_mid_write


def main(runs: int = 300, kills: int = 50) -> int:
    with tempfile.TemporaryDirectory() as folder:
        wrong = count_wrong_exit_codes(Path(folder), runs)
        print(f"{runs} runs into one folder: {wrong} wrong exit codes")
        torn, in_mid_write = count_torn_files(Path(folder), kills)
        print(f"{kills} kills, {in_mid_write} of them in mid-write: {torn} torn files")
    return 1 if wrong or torn else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
