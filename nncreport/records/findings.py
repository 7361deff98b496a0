"""What a verification found."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nncreport.base.messages import Message


@dataclass
class Findings:
    """`causes` are the differences that explain the others, which are their `effects`.

    `corrections` tell where a report is as its release wrote it, and this release would write something else.
    `verdict_today` is set where they were worked out, and `refusal` where the job can no longer be judged.
    """

    agreed: list[Message] = field(default_factory=list)
    causes: list[Message] = field(default_factory=list)
    effects: list[Message] = field(default_factory=list)
    unchecked: list[Message] = field(default_factory=list)
    corrections: list[Message] = field(default_factory=list)
    verdict_today: str | None = None
    refusal: Message | None = None

    @property
    def differences(self) -> list[Message]:
        return [*self.causes, *self.effects]

    @property
    def lists(self) -> dict[str, list[Message]]:
        """What there is to tell, under the names of its headings."""
        lists = {
            "differs": self.differences,
            # A report that was edited is not excused by what a later release corrects.
            "corrected": [] if self.differences else self.corrections,
            "agreed": self.agreed,
            "unchecked": self.unchecked,
        }
        return {name: messages for name, messages in lists.items() if messages}

    def outcome(self, stored_verdict: object) -> str:
        if self.differences:
            return "different"
        if self.refusal:
            return "refused"
        return "same" if self.verdict_today in (None, stored_verdict) else "overturned"

    def check(self, name: str, causes: Iterable[Message] = (), effects: Iterable[Message] = ()) -> None:
        before = len(self.differences)
        self.causes += causes
        self.effects += effects
        if len(self.differences) == before:
            self.agreed.append(Message(f"verify.agreed.{name}"))

    def skip(self, name: str, /, **values: object) -> None:
        self.unchecked.append(Message(f"verify.unchecked.{name}", **values))

    def correct(self, name: str, /, **values: object) -> None:
        correction = Message(f"verify.corrected.{name}", **values)
        if correction not in self.corrections:
            self.corrections.append(correction)


def differs(name: str, /, **values: object) -> Message:
    return Message(f"verify.differs.{name}", **values)
