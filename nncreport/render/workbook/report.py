"""The report as a workbook."""

from nncreport.render.form.values import reservations
from nncreport.render.view import View
from nncreport.render.workbook.model import Book, Line, Sheet


def report_book(view: View) -> Book:
    assessment, words = view.assessment, view.words
    lines = [
        Line(assessment.provenance.job, "title"),
        Line(words(f"verdict.{assessment.verdict}"), "heading"),
        Line(view.phrases.reason(assessment.judgement, assessment.evidence.whole)),
        *map(Line, reservations(view)),
        *(Line(words.sentences(*words.note(note))) for note in assessment.notes),
    ]
    summary = Sheet(words("workbook.summary"), lines)
    return Book(assessment.provenance.job, [summary], words, assessment.provenance.created)
