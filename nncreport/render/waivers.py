"""Waivers in sentences, for page one, their own section and the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass

from nncreport.base.messages import Message
from nncreport.judge.notes import first_few
from nncreport.judge.paperwork import Waiver, waived_numbers
from nncreport.judge.verdict import Outcome, worst
from nncreport.render.view import View

Sentence = tuple[str, str]


@dataclass(frozen=True)
class WaiverWords:
    """Each sentence is a bold lead and the rest."""

    view: View

    @property
    def active(self) -> list[Waiver]:
        return [waiver for waiver in self.view.assessment.waivers if waiver.standing == "active"]

    def subject(self, waiver: Waiver) -> Iterator[Sentence]:
        """The criterion and by how much it is missed; for a waiver that is not needed, only the criterion."""
        words, phrases = self.view.words, self.view.phrases
        cited = [each for each in self._criteria if each[0].check.number in waiver.numbers]
        for outcomes in [each for each in cited if worst(each).status != "pass"] or cited[:1]:
            outcome, unmet = worst(outcomes), sum(each.status != "pass" for each in outcomes)
            lead = words("waivers.subject", what=self._title(outcome), status=words(f"status.{outcome.status}"))
            others = words("waivers.others", n=unmet - 1) if unmet > 1 else ""
            yield lead, words.sentences(phrases.explain(outcome, brief=True), others) if unmet else ""

    def grounds(self, waiver: Waiver) -> Iterator[Sentence]:
        words = self.view.words
        yield words("waivers.reason"), waiver.reason
        for number, condition in enumerate(waiver.conditions, 1):
            yield words("waivers.condition", number=number), condition
        if not waiver.conditions:
            yield words("waivers.conditions"), words("waivers.no_conditions")

    def end(self, waiver: Waiver) -> Sentence:
        words = self.view.words
        return words("waivers.until"), words.date(waiver.until) if waiver.until else words("waivers.no_end")

    def uncovered(self) -> str:
        """The criteria that are not met and have no waiver in force."""
        waived = waived_numbers(self.view.assessment.waivers)
        unmet = (outcome for outcome in map(worst, self._criteria) if outcome.status != "pass")
        titles = [self._named(outcome) for outcome in unmet if outcome.check.number not in waived]
        return self.view.words("waivers.uncovered", n=len(titles), criteria=first_few(titles)) if titles else ""

    def request(self) -> str:
        """One sentence to stand by the verdict."""
        if not self.active:
            return ""
        return self.view.words("waivers.asked_for_some" if self.uncovered() else "waivers.asked_for_all")

    @property
    def _criteria(self) -> list[tuple[Outcome, ...]]:
        return self.view.assessment.judgement.by_criterion

    def _title(self, outcome: Outcome) -> str:
        check, phrases = outcome.check, self.view.phrases
        what = check.name or phrases.criterion(check)
        return self.view.words("criterion.scoped", what=what, scope=phrases.required(check))

    def _named(self, outcome: Outcome) -> Message:
        return Message("waivers.listed", what=self._title(outcome))
