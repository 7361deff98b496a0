"""What page one tells the signer in sentences: the verdict, how sure it is, and what a signature means."""

from collections.abc import Sequence
from dataclasses import dataclass

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.render import in_full
from nncreport.render.page_one.front import Front
from nncreport.render.page_one.sheet import Pointer, Remark, SignOff, VerdictBox
from nncreport.render.view import View
from nncreport.render.waivers import WaiverWords

_USUAL_BOXES = ("prepared", "checked", "approved")


@dataclass(frozen=True)
class Signer:
    view: View
    front: Front

    def box(self, doubts: Sequence[Message], most_doubts: int) -> VerdictBox:
        view, words, assessment = self.view, self.view.words, self.view.assessment
        condition = view.phrases.condition(assessment.rule, assessment.verdict, plain=True)
        shown = [Remark(*words.note(doubt)) for doubt in doubts[:most_doubts]]
        if rest := len(doubts) - len(shown):
            more = words("page.more_doubts", n=rest, section=self.view.section_numbers["record"])
            shown.append(Remark(pointer=Pointer(more, "record")))
        is_pass, exact = assessment.verdict == "pass", view.exact_rule()
        caveat = words("page.conditional") if condition else ""
        if doubts:
            caveat = self.front.caveat or words("page.doubted", n=len(doubts))
        stated = Remark(lead=condition, exact=exact) if is_pass else Remark(text=condition, exact=exact)
        reason = view.phrases.reason(assessment.judgement, assessment.evidence.whole, brief=True)
        return VerdictBox(
            verdict=assessment.verdict,
            headline=view.phrases.headline(assessment.verdict),
            caveat=caveat if is_pass else "",
            reason=words.sentences(reason, WaiverWords(view).request()),
            worst_case=self.front.worst_case,
            condition=stated if condition else None,
            doubts=shown,
        )

    def sign_off(self, *, has_doubts: bool) -> SignOff | None:
        words, assessment = self.view.words, self.view.assessment
        is_pass, names = assessment.verdict == "pass", assessment.presentation.sign_off
        if names is None:
            boxes = [
                words(f"page.boxes.{key}") for key in ("prepared", "checked", "approved" if is_pass else "decided")
            ]
        else:
            boxes = [self._box(name) for name in names]
        has_condition = is_pass and self.view.phrases.condition(assessment.rule, assessment.verdict)
        meaning = words.sentences(
            words("sign.doubted" if is_pass and has_doubts else f"sign.{assessment.verdict}"),
            words("sign.only_on_condition") if has_condition else "",
        )
        condition = self.view.phrases.deployment(assessment.rule, plain=True) if has_condition else ""
        if WaiverWords(self.view).active:
            condition = words("waivers.as_above")
        return SignOff(meaning, condition, boxes) if boxes else None

    def _box(self, name: str) -> str:
        is_usual = name.lower() in _USUAL_BOXES
        return self.view.words(f"page.boxes.{name.lower()}") if is_usual else shorten(name, in_full.SIGNER)
