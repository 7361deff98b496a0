"""A history as the bytes of each format."""

from collections.abc import Callable
from functools import cache

from nncreport.history.page import HistoryView
from nncreport.history.result import history_result
from nncreport.records.result import as_bytes

FORMATS = ("html", "pdf", "json", "xlsx")


def history_renderers(view: HistoryView) -> dict[str, Callable[[], bytes]]:
    @cache
    def as_json() -> bytes:
        return as_bytes(history_result(view.teller))

    def pdf() -> bytes:
        from nncreport.render.pdf import print_pdf

        return print_pdf(lambda _: view.page, {"nncreport-history.json": as_json()}, view.teller.history.created)

    def xlsx() -> bytes:
        from nncreport.history.workbook import history_book
        from nncreport.render.workbook.writer import as_xlsx

        return as_xlsx(history_book(view))

    return {"html": lambda: view.page.encode(), "pdf": pdf, "json": as_json, "xlsx": xlsx}
