# Installed by nncreport. Remove it with `nncreport plugin uninstall`.
"""Writes the selected job's report. Runs in NNC's own Python 3.10, so it uses the standard library alone."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

PYTHON = ""


def main() -> None:
    arguments = _parser().parse_args()
    output, job = Path(arguments.output), Path.cwd()
    if output.suffix.lower() not in {".html", ".pdf"}:
        sys.exit("The output must be an .html or a .pdf file.")
    report = job / "nncreport" / f"{job.name}-report{output.suffix.lower()}"
    is_copy = output.resolve() != report.resolve()
    try:
        if is_copy:
            # NNC opens this file afterwards, and must never open an earlier run's.
            output.unlink(missing_ok=True)
        before = _stamp(report)
        _run_nncreport(job, arguments)
        if _stamp(report) in {before, None}:
            sys.exit("No report was written.")
        if is_copy:
            output.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(report, output)
    except OSError as error:
        sys.exit(f"{error}. Close the report if it is open. If nncreport has moved, install this plugin again.")
    print("Acceptance report completed successfully.")


def _parser() -> argparse.ArgumentParser:
    """NNC builds its dialog from this help text."""
    parser = argparse.ArgumentParser(
        description="Acceptance report\n\nJudges this job by its pass criteria and opens the report.",
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("-c", "--config", help="pass criteria; empty for the nearest nncreport.yaml (file)")
    parser.add_argument("-b", "--baseline", help="job folder of the released model; may be empty (dir)")
    parser.add_argument("-l", "--lang", default="auto", help="language (option:auto,en,ja) default=auto")
    parser.add_argument(
        "-o",
        "--output",
        default="acceptance_report.html",
        help="HTML or PDF to open (file) default=acceptance_report.html",
    )
    return parser


def _run_nncreport(job: Path, arguments: argparse.Namespace) -> None:
    options = {"config": arguments.config, "baseline": arguments.baseline, "lang": arguments.lang}
    given = [f"--{name}={value}" for name, value in options.items() if value and value != "auto"]
    # -E keeps NNC's own PYTHONHOME and PYTHONPATH out, and -P the job's folder.
    command = [PYTHON, "-E", "-P", "-X", "utf8", "-m", "nncreport", "report", str(job), *given]
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, creationflags=no_window, check=False)
    said, encoding = (done.stdout + done.stderr).decode(errors="replace"), sys.stdout.encoding or "ascii"
    print("\n".join(said.splitlines()).encode(encoding, "backslashreplace").decode(encoding))


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_ino) if path.is_file() else None


if __name__ == "__main__":
    main()
