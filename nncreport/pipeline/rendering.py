"""An assessment or a comparison as the bytes of each format."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from nncreport.base.errors import OutputError
from nncreport.base.json_data import Json
from nncreport.base.messages import Problem
from nncreport.config.dump import as_yaml
from nncreport.judge.assessment import AnyAssessment
from nncreport.judge.contest import Comparison
from nncreport.nnc.items import fetch_again
from nncreport.records import embedding
from nncreport.records.comparison import comparison_result
from nncreport.records.result import as_bytes
from nncreport.render.comparison import ComparisonView
from nncreport.render.csv_file import as_csv
from nncreport.render.junit import junit
from nncreport.render.view import View
from nncreport.tasks.registry import phrases_for, result_of, task_named, view_of


def renderers(
    assessment: AnyAssessment, language: str, warn: Callable[[Problem], None] = lambda _: None
) -> dict[str, Callable[[], bytes]]:
    """Each format imports what it needs when it is asked for, so that none slows the others."""
    view = view_of(assessment, language)
    report = _Report(view)
    return {
        "html": report.html,
        "pdf": report.pdf,
        "json": lambda: report.result,
        "junit": lambda: junit(view),
        "csv": lambda: _csv(view),
        "xlsx": lambda: _xlsx(view, warn),
    }


@dataclass(frozen=True)
class _Report:
    """The formats that carry the result. What they share is made once."""

    view: View

    def html(self) -> bytes:
        return embedding.sealed(self._page(result=self.result), self._digest).encode()

    def pdf(self) -> bytes:
        from nncreport.records.seal import seal
        from nncreport.render.pdf import print_pdf

        provenance = self.view.assessment.provenance
        attachments = {
            embedding.RESULT_ATTACHMENT: self.result,
            embedding.CONFIG_ATTACHMENT: as_yaml(dict(provenance.config)).encode(),
        }
        return print_pdf(
            lambda engine: self._page(engine=engine),
            attachments,
            provenance.created,
            lambda draft: seal(draft, self._digest),
        )

    @cached_property
    def result(self) -> bytes:
        return as_bytes(result_of(self.view.assessment, self.view.words.language))

    @cached_property
    def _digest(self) -> str:
        return embedding.result_digest(json.loads(self.result))

    @cached_property
    def _page(self) -> Callable[..., str]:
        from nncreport.render.report_page import ReportPage

        return ReportPage(self.view).html


def _csv(view: View) -> bytes:
    origin = view.assessment.origin
    if origin is None:
        raise OutputError.at(None, "csv_needs_scores")
    return as_csv(*view.mistakes_table(lambda rows: fetch_again(origin, rows)))


def _xlsx(view: View, warn: Callable[[Problem], None]) -> bytes:
    form = view.assessment.presentation.form
    return _filled_form(form, view, warn) if form else _workbook(view)


def _filled_form(form: Path, view: View, warn: Callable[[Problem], None]) -> bytes:
    from nncreport.render.form.filling import fill_form
    from nncreport.render.workbook.packing import dated

    filled, warnings = fill_form(form, view, result_of(view.assessment, view.words.language))
    for warning in warnings:
        warn(warning)
    return dated(filled, view.assessment.provenance.created)


def _workbook(view: View) -> bytes:
    from nncreport.render.workbook.report import report_book
    from nncreport.render.workbook.writer import as_xlsx

    origin = view.assessment.origin
    return as_xlsx(report_book(view, partial(fetch_again, origin) if origin else None))


def comparison_view(comparison: Comparison, language: str, links: Mapping[str, str]) -> ComparisonView:
    return ComparisonView(comparison, phrases_for(comparison.task, comparison.entrants[0].plan, language), links)


def comparison_json(view: ComparisonView) -> Json:
    return comparison_result(view.comparison, view.words, task_named(view.comparison.task).records.headline)


def comparison_renderers(view: ComparisonView) -> dict[str, Callable[[], bytes]]:
    def pdf() -> bytes:
        from nncreport.render.pdf import print_pdf

        # A PDF travels without the folders around it, so it has no links.
        page = replace(view, links={}).page
        attachments = {"nncreport-comparison.json": as_bytes(comparison_json(view))}
        return print_pdf(lambda _: page, attachments, view.comparison.created)

    def xlsx() -> bytes:
        from nncreport.render.workbook.comparison import comparison_book
        from nncreport.render.workbook.writer import as_xlsx

        return as_xlsx(comparison_book(view))

    return {
        "html": lambda: view.page.encode(),
        "pdf": pdf,
        "json": lambda: as_bytes(comparison_json(view)),
        "xlsx": xlsx,
    }
