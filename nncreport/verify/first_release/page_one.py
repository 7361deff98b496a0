"""Whether page one, in the words of release 1.0.0, shows the embedded ID, verdict and criteria."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from nncreport.base.json_data import Json
from nncreport.base.messages import Message
from nncreport.records.findings import differs

_HEADLINES = {
    "pass": ("✓ Meets the criteria", "✓ 合格"),
    "fail": ("× Does not meet the criteria", "× 不合格"),
    "inconclusive": ("△ Not enough evidence", "△ 判定保留"),
    "not_judged": ("– No criteria set", "– 基準未設定"),
}
_STATUS = re.compile(
    r"(?P<pass>✓\s*(?:Met|達成))|(?P<fail>×\s*(?:Not\s*met|未達))|(?P<inconclusive>△\s*(?:Unproven|保留))"
)
_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_SHOWN_AS_IT_IS = {"support", "misses", "false_alarms", "mcc", "roc_auc", "average_precision"}
_COUNTS = {"support", "misses", "false_alarms"}


def page_one_differences(text: str, result: Json) -> Iterator[Message]:
    report_id, verdict = result["provenance"]["report_id"], result["verdict"]
    if squeezed(report_id) not in squeezed(text):
        yield differs("page_id", id=report_id)
    # A title or a class may itself read like a verdict or a status.
    own_words = str([result["job"], result["provenance"]["config"], result["classes"], result["slices"]])
    shown = _verdicts_in(text)
    if verdict not in shown or shown - _verdicts_in(own_words) - {verdict}:
        yield differs("page_verdict", verdict=verdict)
    elif not _STATUS.search(own_words) and not _shows_its_criteria(unicodedata.normalize("NFKC", text), result):
        yield differs("page_criteria")


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


def _verdicts_in(text: str) -> set[str]:
    text = squeezed(text)
    return {verdict for verdict, headlines in _HEADLINES.items() if any(squeezed(each) in text for each in headlines)}


def _shows_its_criteria(text: str, result: Json) -> bool:
    """Each row ends with its figures and then its status, and must be that of some criterion."""
    start, statuses = 0, set()
    for status in _STATUS.finditer(text):
        numbers = _NUMBER.findall(text, start, status.start())
        if not any(each["status"] == status.lastgroup and _ends_with(numbers, each) for each in result["criteria"]):
            return False
        start = status.end()
        statuses.add(status.lastgroup)
    return not result["criteria"] or result["verdict"] in statuses


def _ends_with(numbers: Sequence[str], criterion: Json) -> bool:
    limits, figures = _printed(criterion)
    shown = [number.replace(",", "") for number in numbers[-len(limits) - len(figures) :]]
    if len(shown) != len(limits) + len(figures):
        return False
    # A limit is printed in full, and so is a figure that has no decimals.
    places = [9] * len(limits) + [len(number.partition(".")[2]) or 9 for number in shown[len(limits) :]]
    return all(
        abs(float(number) - value) <= 0.5 * 10**-decimals + 1e-9
        for number, value, decimals in zip(shown, [*limits, *figures], places, strict=True)
    )


def _printed(criterion: Json) -> tuple[list[float], list[float]]:
    """The numbers of a row in their order: what is required, and the result."""

    def scaled(scale: int, *keys: str) -> list[float]:
        return [criterion[key] * scale for key in keys if criterion[key] is not None]

    scale = 1 if criterion["metric"] in _SHOWN_AS_IT_IS else 100
    if criterion["baseline_value"] is not None:
        basis = scaled(scale, "baseline_value")
    elif criterion["metric"] in _COUNTS:
        basis = scaled(1, "total") if criterion["total"] else []
    else:
        basis = scaled(1, "count", "total")
    limits = [*scaled(scale, "min", "max", "max_drop"), *scaled(100, "confidence")]
    return limits, [*scaled(scale, "value"), *basis, *scaled(100, "bound")]
