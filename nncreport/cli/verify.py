"""`nncreport verify`."""

from pathlib import Path

from nncreport.cli.terminal import Terminal
from nncreport.verify.stored import open_stored
from nncreport.verify.verification import verify

MOST_DIFFERENCES = 200


def run(terminal: Terminal, report: Path, against: Path | None, baseline: Path | None) -> int:
    stored = open_stored(report)
    provenance = stored.result["provenance"]
    config = provenance.get("config")
    terminal.follow_config(config.get("language") if isinstance(config, dict) else None)
    findings, words = verify(stored, report, against, baseline), terminal.words
    outcome = "different" if findings.differences else "same"
    lines = [
        words(
            f"verify.{outcome}",
            id=provenance["report_id"],
            n=len(findings.differences),
            verdict=stored.result.get("verdict"),
        )
    ]
    lists = {
        "differs": findings.differences[:MOST_DIFFERENCES],
        "agreed": findings.agreed,
        "unchecked": findings.unchecked,
    }
    for name, messages in lists.items():
        if messages:
            lines += [words(f"verify.{name}.title"), *(f"  - {words.show(message)}" for message in messages)]
    terminal.say(*lines)
    return 1 if findings.differences else 0
