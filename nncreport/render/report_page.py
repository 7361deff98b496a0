"""The report as HTML: page one, then the sections that have something to show."""

from dataclasses import replace

from nncreport.records import embedding
from nncreport.render import paperwork, record
from nncreport.render.blocks import Section, Table, cells, heading
from nncreport.render.criteria import with_criteria
from nncreport.render.fonts import fit
from nncreport.render.html import body_text, render_page
from nncreport.render.page_one import layout as page_one
from nncreport.render.page_one.paperwork import document_number
from nncreport.render.sizes import FOOTER_SIZE
from nncreport.render.view import View

_DIGEST_GOES_HERE = "0" * 64
_FOOTER_TITLE_WIDTH, _FOOTER_JOB_WIDTH = 190, 120


def report_page(view: View, *, result: bytes | None = None, engine: str | None = None) -> str:
    """A page to keep embeds its `result`; one to print names its `engine`."""
    words, provenance = view.words, view.assessment.provenance
    sections = [*view.sections(), *paperwork.sections(view), _with_replacements(view, record.build(view.terse, engine))]
    theme = view.theme_parts()
    if theme and theme.appendix:
        sections.append(Section("appendix", words("theme.appendix"), []))
    numbers = {section.key: number for number, section in enumerate(sections, 1)}
    first = page_one.build(replace(view, section_numbers=numbers))
    if not first.shows_every_outcome:
        sections[0] = with_criteria(view.terse, sections[0])
    title = fit(first.title, FOOTER_SIZE, _FOOTER_TITLE_WIDTH)
    job = fit(provenance.job, FOOTER_SIZE, _FOOTER_JOB_WIDTH)
    page = render_page(
        "report.html",
        words=words,
        title=first.title,
        created=provenance.created.isoformat(),
        footer=words("page.footer", title=title, job=job, id=provenance.report_id),
        document=document_number(view.assessment.presentation.document, words),
        first=first,
        sections=sections,
        theme=theme,
        embedding=embedding,
        digest=_DIGEST_GOES_HERE,
        data=result and embedding.for_script(result),
    )
    return page.replace(
        f'content="{_DIGEST_GOES_HERE}" data-digest', f'content="{embedding.text_digest(body_text(page))}"', 1
    )


def _with_replacements(view: View, section: Section) -> Section:
    """A reader can always find out which words are the theme's."""
    if not view.words.replacements:
        return section
    rows = [cells(*pair) for pair in view.words.replacements]
    table = Table(view.head("theme", "standard", "used"), rows, (26, 74), "dense", text_columns=2)
    return replace(section, blocks=[*section.blocks, heading(view.words("theme.phrases")), table])
