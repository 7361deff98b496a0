"""Recording a correction, and withdrawing one."""

from nncreport.apps.ui import live
from nncreport.apps.ui.screens.mistakes.ledger import Ledger
from nncreport.base.errors import Error, InputError
from nncreport.base.messages import Message, Problem
from nncreport.base.text import printable
from nncreport.config.corrections_editing import with_correction, without_correction
from nncreport.tasks.album import Correctable
from nncreport.tasks.registry import read_config

LONGEST_REASON = 500


def record(ledger: Ledger, item: Correctable, new_class: str | None, reason: str) -> None:
    """With no `new_class` the item is left out."""
    reason = " ".join(printable(reason).split())
    if not 0 < len(reason) <= LONGEST_REASON:
        raise InputError(Problem(Message("reason_needed", most=LONGEST_REASON), key="reason"))
    data = with_correction(ledger.sheet, item.find_name(), new_class, reason)
    ledger.refuse_unless_judged(data)
    ledger.write(data)


def withdraw(ledger: Ledger, line: int, version: str) -> None:
    """Corrections that no longer fit the job can be withdrawn one by one, though the rest still keep it unjudged."""
    if version != ledger.version or all(each.line != line for each in ledger.sheet.corrections()):
        raise InputError.at(None, "mistakes_changed")
    data = without_correction(ledger.sheet, line)
    if _can_be_judged(ledger):
        ledger.refuse_unless_judged(data)
    ledger.write(data)


def _can_be_judged(ledger: Ledger) -> bool:
    try:
        live.judged(ledger.job, read_config(ledger.config))
    except Error:
        return False
    return True
