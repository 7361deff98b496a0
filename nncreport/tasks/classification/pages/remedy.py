"""What page one says to do about a fail, and what another threshold would cost."""

from dataclasses import dataclass, replace
from fractions import Fraction

from nncreport.judge.notes import describe_score
from nncreport.render.page_one.next_step import step
from nncreport.render.page_one.sheet import Remark
from nncreport.tasks.classification.advice.adviser import Advice, Setting
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.sentences import describe_amount, describe_mistakes, describe_price


@dataclass(frozen=True)
class Remedy:
    view: ClassParts

    def after_fail(self, advice: Advice | None) -> Remark:
        words, pointer = self.view.words, self.view.see("what_if")
        if advice and advice.flags_everything:
            return step(self.view.words, "improve", words("next.flags_everything", name=advice.group.name), pointer)
        if advice and advice.recommended:
            return self._another_threshold(advice, advice.recommended)
        if advice and advice.remedy == "items":
            return step(self.view.words, "more_items", words("next.threshold_and_items"), pointer)
        if advice and advice.remedy == "model":
            return step(self.view.words, "improve", words("next.no_threshold"), pointer)
        if advice:
            return step(self.view.words, "settle_open", words("next.threshold_unknown"), pointer)
        return step(self.view.words, "improve", pointer=self.view.see("mistakes"))

    def offer(self, advice: Advice, setting: Setting) -> str:
        """Another threshold: its price first, and then what it buys."""
        view, words = self.view, self.view.words
        gain = words(
            "next.threshold_passes",
            name=advice.group.name,
            score=describe_score(setting.at_least or Fraction(0), setting.scale),
            effect=describe_mistakes(view.scheme, advice.group, setting.misses, setting.false_alarms),
        )
        return words.sentences(*self._price(advice, setting), gain)

    def _another_threshold(self, advice: Advice, setting: Setting) -> Remark:
        is_free = describe_price(self.view.scheme, advice, setting).code == "price.none"
        remark = step(self.view.words, "try_threshold" if is_free else "weigh_threshold", self.offer(advice, setting))
        return replace(remark, pointer=self.view.see("what_if"), exact=self.view.exact(setting.comparison))

    def _price(self, advice: Advice, setting: Setting) -> list[str]:
        """Among the items tested, and in real use where the config describes it."""
        view, outlook, today = self.view, self.view.details.outlook, advice.settings["today"]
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
