"""The report as HTML: page one, then the sections that have something to show."""

from nncreport.judge.assessment import Assessment
from nncreport.records import embedding
from nncreport.render import record
from nncreport.render.fonts import fit
from nncreport.render.html import body_text, render_page
from nncreport.render.page_one import layout as page_one
from nncreport.render.phrases import Phrases, words_for
from nncreport.render.view import View
from nncreport.tasks.classification.pages import baseline, detail, engineers, mistakes, what_if

# The results in detail give every class name in full, so the sections after them may cut a long one.
LATER_SECTIONS = (what_if.build, mistakes.build, baseline.build, engineers.build, record.build)
_DIGEST_GOES_HERE = "0" * 64
_FOOTER_SIZE = 7


def report_page(
    assessment: Assessment, language: str, *, result: bytes | None = None, engine: str | None = None
) -> str:
    """A page to keep embeds its `result`; one to print names its `engine`."""
    words, provenance = words_for(assessment.plan, language), assessment.provenance
    view = View(assessment, words, Phrases(words, assessment.plan.scheme), engine)
    sections = [detail.build(view), *filter(None, (build(view.terse) for build in LATER_SECTIONS))]
    first = page_one.build(view, {section.key: number for number, section in enumerate(sections, 1)})
    if not first.shows_every_outcome:
        sections[0] = detail.with_criteria(view.terse, sections[0])
    title, job = fit(first.title, _FOOTER_SIZE, 190), fit(provenance.job, _FOOTER_SIZE, 120)
    page = render_page(
        "report.html",
        words=words,
        title=first.title,
        created=provenance.created.isoformat(),
        footer=words("page.footer", title=title, job=job, id=provenance.report_id),
        first=first,
        sections=sections,
        embedding=embedding,
        digest=_DIGEST_GOES_HERE,
        data=result and embedding.for_script(result),
    )
    return page.replace(
        f'content="{_DIGEST_GOES_HERE}" data-digest', f'content="{embedding.text_digest(body_text(page))}"', 1
    )
