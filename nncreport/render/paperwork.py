"""The sections in which the engineer's comment and the waivers stand whole."""

from collections.abc import Iterator

from nncreport.render.blocks import Block, Section, Table, Text, aside, cells, heading, paragraph
from nncreport.render.page_one.front import SHORTEST_EXCERPT
from nncreport.render.page_one.paperwork import opening
from nncreport.render.view import View
from nncreport.render.waivers import WaiverWords


def sections(view: View) -> Iterator[Section]:
    comment, words = view.assessment.presentation.comment, view.words
    if view.assessment.waivers:
        yield Section("waivers", words("waivers.finding"), list(_waivers(view)))
    if comment and opening(comment, SHORTEST_EXCERPT) != comment:
        yield Section("comment", words("comment.finding"), [Text("quoted", comment)])


def _waivers(view: View) -> Iterator[Block]:
    said = WaiverWords(view)
    for number, waiver in enumerate(view.assessment.waivers, 1):
        yield heading(view.words(f"waivers.standing.{waiver.standing}", number=number))
        yield from (paragraph(view.words.sentences(*sentence)) for sentence in said.subject(waiver))
        rows = [cells(*sentence) for sentence in (*said.grounds(waiver), said.end(waiver))]
        yield Table([], rows, (16, 84), "grounds", text_columns=2)
    if uncovered := said.uncovered():
        yield paragraph(uncovered)
    yield aside(view.words("waivers.as_of", date=view.words.date(view.assessment.provenance.created)))
