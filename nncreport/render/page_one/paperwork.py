"""The company's parts of page one: the document's identity, the engineer's comment and the waivers."""

from collections.abc import Iterator

from nncreport.base.words import Words
from nncreport.judge.paperwork import Document
from nncreport.render.page_one.front import Excerpt, WaiverDetail
from nncreport.render.page_one.sheet import Comment, Pointer, Remark, Waivers
from nncreport.render.view import View
from nncreport.render.waivers import WaiverWords


def issuer(document: Document | None) -> str:
    return " · ".join(filter(None, (document.company, document.department))) if document else ""


def document_number(document: Document | None, words: Words) -> str:
    """With its revision, as it stands on every page."""
    held = {"number": document.number, "revision": document.revision} if document else {}
    return " · ".join(words(f"document.{key}", value=value) for key, value in held.items() if value)


def opening(text: str, excerpt: Excerpt) -> str:
    """The text itself if it fits the excerpt, and else its start, without blank lines."""
    if len(text) <= excerpt.characters and text.count("\n") < excerpt.lines:
        return text
    lines = [line for line in text.split("\n") if line.strip()]
    start = "\n".join(lines[: excerpt.lines])[: excerpt.characters]
    return start if start == "\n".join(lines) else f"{start.rstrip()}…"


def comment(view: View, excerpt: Excerpt) -> Comment | None:
    whole = view.assessment.presentation.comment
    if not whole:
        return None
    shown = opening(whole, excerpt)
    is_cut = shown.split() != whole.split()
    lines = [line for line in shown.split("\n") if line.strip()]
    return Comment("\n".join(lines), _pointer(view, "comment.continued", "comment") if is_cut else None)


def waivers(view: View, detail: WaiverDetail) -> Waivers | None:
    """Nothing after a pass, where a waiver is only noted."""
    assessment, said = view.assessment, WaiverWords(view)
    if not (assessment.waivers and assessment.judgement.unmet):
        return None
    remarks = [] if detail == "none" else list(_active(said, is_whole=detail == "whole"))
    remarks += [Remark(*view.words.note(note)) for note in assessment.notes if note.code == "waiver_expired"]
    if detail == "none":
        remarks = [Remark(remark.lead) for remark in remarks]
    is_cut = detail != "whole" and said.active
    rest = _pointer(view, "waivers.too_long", "waivers") if is_cut else None
    title = view.words("waivers.title_asked" if said.active else "waivers.title_none")
    return Waivers(title, remarks, said.uncovered(), rest)


def _active(said: WaiverWords, *, is_whole: bool) -> Iterator[Remark]:
    for waiver in said.active:
        yield from (Remark(*sentence) for sentence in said.subject(waiver))
        for label, text in (*(said.grounds(waiver) if is_whole else ()), said.end(waiver)):
            yield Remark(text=said.view.words("page.detail", key=label, value=" ".join(text.split())))


def _pointer(view: View, key: str, section: str) -> Pointer:
    return Pointer(view.words(key, section=view.section_numbers[section]), section)
