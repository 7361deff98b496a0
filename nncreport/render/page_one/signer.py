"""What page one tells the signer in sentences: the verdict, how sure it is, and what a signature means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.render import in_full
from nncreport.render.page_one.sheet import Pointer, Remark, SignOff, VerdictBox
from nncreport.render.phrases import deciding
from nncreport.render.view import View
from nncreport.tasks.classification.plan import Group

LONGEST_EXACT = 200
_USUAL_BOXES = ("prepared", "checked", "approved")


@dataclass(frozen=True)
class Signer:
    view: View
    section_numbers: Mapping[str, int]

    def box(self, doubts: Sequence[Message], most_doubts: int) -> VerdictBox:
        view, words, assessment = self.view, self.view.words, self.view.assessment
        condition = view.phrases.condition(assessment.plan, assessment.rule, assessment.verdict, plain=True)
        shown = [Remark(*words.note(doubt)) for doubt in doubts[:most_doubts]]
        if rest := len(doubts) - len(shown):
            more = words("page.more_doubts", n=rest, section=self.section_numbers["record"])
            shown.append(Remark(pointer=Pointer(more, "record")))
        is_pass, exact = assessment.verdict == "pass", self.exact(assessment.rule.comparison)
        caveat = self._caveat(doubts) if doubts else words("page.conditional") if condition else ""
        stated = Remark(lead=condition, exact=exact) if is_pass else Remark(text=condition, exact=exact)
        reason = view.phrases.reason(assessment.judgement, view.counts, brief=True)
        return VerdictBox(
            verdict=assessment.verdict,
            headline=view.phrases.headline(assessment.verdict),
            caveat=caveat if is_pass else "",
            reason=reason,
            worst_case=self._worst_case(),
            condition=stated if condition else None,
            doubts=shown,
        )

    def baseline(self) -> Remark | None:
        view, baseline = self.view, self.view.assessment.baseline
        if baseline is None:
            return None
        lead, *rest = view.phrases.changes(baseline, view.counts, cut_known=view.assessment.plan.baseline_cut_known)
        rule = view.words("baseline.rule", rule=view.phrases.plain_rule(baseline.rule))
        return Remark(text=view.words.sentences(lead, *rest, rule), pointer=self.see("baseline"))

    def sign_off(self, *, has_doubts: bool) -> SignOff | None:
        words, assessment = self.view.words, self.view.assessment
        is_pass, names = assessment.verdict == "pass", assessment.presentation.sign_off
        if names is None:
            boxes = [
                words(f"page.boxes.{key}") for key in ("prepared", "checked", "approved" if is_pass else "decided")
            ]
        else:
            boxes = [self._box(name) for name in names]
        has_condition = is_pass and assessment.plan.cut and assessment.rule.group
        meaning = words.sentences(
            words("sign.doubted" if is_pass and has_doubts else f"sign.{assessment.verdict}"),
            words("sign.only_on_condition") if has_condition else "",
        )
        condition = self.view.phrases.plain_rule(assessment.rule) if has_condition else ""
        return SignOff(meaning, condition, boxes) if boxes else None

    def see(self, section: str) -> Pointer | None:
        number = self.section_numbers.get(section)
        return Pointer(self.view.words("page.see", section=number), section) if number else None

    def exact(self, comparison: str | None) -> str:
        return self.view.words("page.exact", comparison=shorten(comparison, LONGEST_EXACT)) if comparison else ""

    def _caveat(self, doubts: Sequence[Message]) -> str:
        catch = self.view.scheme.catch
        tally = self.view.counts.tally(catch.members if catch else None)
        if doubts[0].code == "catch_unguarded" and tally.missed:
            return self.view.words("page.but_misses", n=tally.missed, total=tally.actual)
        return self.view.words("page.doubted", n=len(doubts))

    def _box(self, name: str) -> str:
        is_usual = name.lower() in _USUAL_BOXES
        return self.view.words(f"page.boxes.{name.lower()}") if is_usual else shorten(name, in_full.SIGNER)

    def _worst_case(self) -> str:
        """How bad the main rate could be, after its counts unless the verdict's reason has given those."""
        view, group = self.view, self._main_group()
        tally = view.counts.tally(group.members if group else None)
        counted = (
            ""
            if self._reason_counts(group)
            else view.words("page.overall", finding=view.phrases.errors(view.counts, group))
        )
        if not tally.actual:
            return counted
        key = "misses" if view.scheme.catch else "group" if group else "all"
        rate = view.worst_case.of_mistakes(tally.missed, tally.actual)
        return view.words.sentences(
            counted, view.words(f"page.worst.{key}", rate=rate, name=group.name if group else "")
        )

    def _main_group(self) -> Group | None:
        """The side to catch, or of two groups the one that could be worse; None stands for all items."""
        scheme = self.view.scheme
        if scheme.catch or scheme.pair is None:
            return scheme.catch
        tallies = {group: self.view.counts.tally(group.members) for group in scheme.pair}
        worst_rate = self.view.worst_case.of_mistakes
        rates = {group: worst_rate(tally.missed, tally.actual) for group, tally in tallies.items() if tally.actual}
        return max(rates, key=rates.__getitem__)

    def _reason_counts(self, group: Group | None) -> bool:
        """Whether the verdict's reason gives the mistakes of this group in the whole test."""
        view = self.view
        if view.assessment.verdict in {"pass", "not_judged"}:
            return True
        first = deciding(view.assessment.judgement)[0]
        return not view.phrases.scope(first) and view.phrases.errors(view.counts, group) in view.phrases.explain(first)
