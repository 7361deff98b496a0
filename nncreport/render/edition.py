"""One assessment in one language, in every format."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from nncreport.config.export import as_yaml
from nncreport.judge.assessment import Assessment
from nncreport.records import embedding
from nncreport.records.result import as_bytes, result
from nncreport.tasks.classification.records.figures import Json


@dataclass(frozen=True)
class Edition:
    """Each format imports what it needs when it is asked for, so that none slows the others."""

    assessment: Assessment
    language: str

    @property
    def renderers(self) -> dict[str, Callable[[], bytes]]:
        return {"html": self.html, "pdf": self.pdf, "json": lambda: self.json, "junit": self.junit, "csv": self.csv}

    @cached_property
    def result(self) -> Json:
        return result(self.assessment, self.language)

    @cached_property
    def json(self) -> bytes:
        return as_bytes(self.result)

    def html(self) -> bytes:
        from nncreport.render.report_page import report_page

        return embedding.sealed(report_page(self.assessment, self.language, result=self.json), self.json).encode()

    def pdf(self) -> bytes:
        from nncreport.records.seal import seal
        from nncreport.render.pdf import print_pdf
        from nncreport.render.report_page import report_page

        provenance = self.assessment.provenance
        attachments = {
            embedding.RESULT_ATTACHMENT: self.json,
            embedding.CONFIG_ATTACHMENT: as_yaml(dict(provenance.config)).encode(),
        }
        return print_pdf(
            lambda engine: report_page(self.assessment, self.language, engine=engine),
            attachments,
            provenance.created,
            lambda draft: seal(draft, self.json),
        )

    def junit(self) -> bytes:
        from nncreport.render.junit import junit

        return junit(self.assessment, self.language)

    def csv(self) -> bytes:
        from nncreport.render.mistakes_csv import mistakes_csv

        return mistakes_csv(self.assessment, self.language)
