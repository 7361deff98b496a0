"""Checks English and Japanese reports against PDF/A-3a. Needs `verapdf` on the PATH; conda-forge has it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nncreport

FIXTURES = Path(__file__).parent.parent / "fixtures"
# Pictures, a logo and a baseline; Japanese names; ten classes; counts alone.
CASES = {
    "washers/v1": FIXTURES / "format-1" / "config.yaml",
    "wine-ja": None,
    "digits-10": None,
    "wine-ja_Confusion_Matrixes.csv": None,
}


def job_with_heat_map(folder: Path) -> Path:
    classes = range(30)
    rows = [[label, *(int(label // 2 * 2 == each) for each in classes)] for label in classes]
    lines = [["y", *(f"y'__{label}" for label in classes)], *rows]
    (folder / "many.csv").write_text("\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8")
    return folder / "many.csv"


def main() -> int:
    verapdf = shutil.which("verapdf") or sys.exit("verapdf is not on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        reports = [nncreport.evaluate(FIXTURES / source, config) for source, config in CASES.items()]
        reports.append(nncreport.evaluate(job_with_heat_map(Path(folder))))
        pdfs = [each.write(Path(folder, lang), "pdf", lang)["pdf"] for each in reports for lang in ("en", "ja")]
        return subprocess.run([verapdf, "--flavour", "3a", "--format", "text", "--verbose", *pdfs]).returncode


if __name__ == "__main__":
    sys.exit(main())
