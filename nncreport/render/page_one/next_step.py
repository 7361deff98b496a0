"""The one thing to do after a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from nncreport.base.messages import Message
from nncreport.judge.notes import describe_amount, describe_mistakes, describe_price, describe_score
from nncreport.judge.verdict import Outcome
from nncreport.render.page_one.sheet import Pointer, Remark
from nncreport.render.page_one.signer import Signer
from nncreport.render.phrases import deciding
from nncreport.tasks.classification.advice.adviser import Advice, Setting

_AFTER_DOUBT = {
    "catch_unguarded": "limit_misses",
    "training_data": "new_items",
    "training_data_likely": "new_items",
    "threshold_optimistic": "new_items",
    "counts_only": "check_count",
    "rows_unlike_job": "check_count",
    "completeness_unchecked": "check_count",
    "no_better_than_commonest": "review_criteria",
    "criterion_cannot_fail": "review_criteria",
    "criterion_lax": "review_criteria",
    "never_predicted": "review_criteria",
    "precision_in_use": "review_criteria",
    "slices_skipped": "add_missing",
    "no_items": "add_missing",
}
_AFTER_REASON = {
    "unprovable": "ease_limit",
    "no_items": "add_missing",
    "class_absent": "add_missing",
    "never_called": "improve",
    "no_scores": "get_scores",
    "no_baseline": "give_baseline",
    "baseline_other_items": "same_items",
    "baseline_same_results": "give_baseline",
    "baseline_cut_unknown": "baseline_cut",
}


@dataclass(frozen=True)
class NextStep:
    signer: Signer

    def after(self, doubts: Sequence[Message]) -> Remark:
        assessment = self.signer.view.assessment
        if assessment.verdict == "not_judged":
            return self._step("set_criteria")
        if assessment.verdict == "fail":
            return self._after_fail(assessment.advice)
        if assessment.verdict == "inconclusive":
            return self._after_open(deciding(assessment.judgement)[0])
        if doubts:
            return self._step(_AFTER_DOUBT.get(doubts[0].code, "settle"), n=self.signer.view.counts.rows)
        if any(note.code == "threshold_optimistic" for note in assessment.notes):
            return self._step("confirm_choice")
        return self._step("confirm_condition" if assessment.plan.cut else "decide")

    def _step(self, key: str, text: str = "", pointer: Pointer | None = None, **values: object) -> Remark:
        words = self.signer.view.words
        return Remark(words("next.lead", step=Message(f"next.{key}", **values)), text, pointer)

    def _after_open(self, outcome: Outcome) -> Remark:
        phrases = self.signer.view.phrases
        if outcome.reason not in {"too_few_items", "support_short"}:
            return self._step(_AFTER_REASON.get(outcome.reason or "", "settle_open"))
        wanted, group = phrases.items_wanted(outcome), phrases.counted_group(outcome.check)
        if outcome.reason == "too_few_items" and outcome.items_likely is None:
            return self._step("improve", wanted)
        return self._step("more_of", wanted, name=group.name) if group else self._step("more_items", wanted)

    def _after_fail(self, advice: Advice | None) -> Remark:
        words, pointer = self.signer.view.words, self.signer.see("what_if")
        if advice and advice.flags_everything:
            return self._step("improve", words("next.flags_everything", name=advice.group.name), pointer)
        if advice and advice.recommended:
            return self._another_threshold(advice, advice.recommended)
        if advice and advice.remedy == "items":
            return self._step("more_items", words("next.threshold_and_items"), pointer)
        if advice and advice.remedy == "model":
            return self._step("improve", words("next.no_threshold"), pointer)
        if advice:
            return self._step("settle_open", words("next.threshold_unknown"), pointer)
        return self._step("improve", pointer=self.signer.see("mistakes"))

    def offer(self, advice: Advice, setting: Setting) -> str:
        """Another threshold: its price first, and then what it buys."""
        view, words = self.signer.view, self.signer.view.words
        gain = words(
            "next.threshold_passes",
            name=advice.group.name,
            score=describe_score(setting.at_least or Fraction(0), setting.scale),
            effect=describe_mistakes(view.scheme, advice.group, setting.misses, setting.false_alarms),
        )
        return words.sentences(*self._price(advice, setting), gain)

    def _another_threshold(self, advice: Advice, setting: Setting) -> Remark:
        is_free = describe_price(self.signer.view.scheme, advice, setting).code == "price.none"
        step = self._step("try_threshold" if is_free else "weigh_threshold", self.offer(advice, setting))
        return replace(step, pointer=self.signer.see("what_if"), exact=self.signer.exact(setting.comparison))

    def _price(self, advice: Advice, setting: Setting) -> list[str]:
        """Among the items tested, and in real use where the config describes it."""
        view, outlook, today = self.signer.view, self.signer.view.assessment.outlook, advice.settings["today"]
        price, tally = describe_price(view.scheme, advice, setting), view.counts.tally(advice.group.members)
        if price.code == "price.none":
            return [view.words.show(price)]
        is_alarms = setting.false_alarms > today.false_alarms
        total = tally.others if is_alarms else tally.actual
        tested = view.words(f"{price.code}_of", total=total, **price.values)
        if outlook is None:
            return [tested]
        volume = outlook.conditions.volume
        in_use = volume - outlook.to_catch if is_alarms else outlook.to_catch
        counts = (today.false_alarms, setting.false_alarms) if is_alarms else (today.misses, setting.misses)
        before, after = (describe_amount(count / total * in_use) for count in counts)
        return [tested, view.words("price.in_use", volume=volume, before=before, after=after)]
