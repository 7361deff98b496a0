"""The verdict for a config that is being changed, in the report's own words. `ui/verdict.html` shows it."""

from dataclasses import dataclass, replace

from nncreport.apps.ui.context import state
from nncreport.apps.ui.project import Job
from nncreport.apps.ui.state import State
from nncreport.base.messages import Message
from nncreport.base.words import Words
from nncreport.config.model import Config
from nncreport.judge.verdict import Outcome, worst
from nncreport.pipeline.rejudging import Judged, Rejudger
from nncreport.render.page_one.layout import unabridged
from nncreport.render.phrases import Phrases
from nncreport.tasks.registry import phrases_for, view_of


@dataclass(frozen=True)
class VerdictBox:
    """`look` is the verdict, or `doubted` for a pass with doubts. Each doubt is a lead and a text."""

    look: str
    headline: str
    caveat: str
    reason: str
    condition: str
    doubts: list[tuple[str, str]]
    worst_case: str = ""


@dataclass(frozen=True)
class OutcomeRow:
    """One criterion by its worst class or slice. `label` is the `status` in words, with its mark.

    `needed` says why it is unproven, and how many items would settle it.
    """

    status: str
    label: str
    title: str
    required: str
    figure: str
    counts: str
    needed: str


def judged(job: Job, config: Config) -> Judged:
    return state().service(_rejudger).judge(job.source, config)


def verdict_box(found: Judged, language: str) -> VerdictBox:
    phrases, verdict, doubts = _phrases(found, language), found.judgement.verdict, found.doubts
    words, is_pass = phrases.words, verdict == "pass"
    condition = phrases.condition(found.brief.rule, verdict, plain=True)
    caveat = words("page.doubted", n=len(doubts)) if doubts else words("page.conditional") if condition else ""
    return VerdictBox(
        look="doubted" if is_pass and doubts else verdict,
        headline=phrases.headline(verdict),
        caveat=caveat if is_pass else "",
        reason=phrases.reason(found.judgement, found.evidence.whole, brief=True),
        condition=condition,
        doubts=[_doubt(each, words) for each in doubts],
    )


def full_verdict_box(found: Judged, language: str) -> VerdictBox:
    """With how bad the main rate could be, which takes the whole assessment."""
    on_page_one = unabridged(view_of(found.assessment, language)).box
    return replace(verdict_box(found, language), worst_case=on_page_one.worst_case)


def outcome_rows(found: Judged, language: str) -> dict[int, OutcomeRow]:
    """By the criterion's number, which counts from 1."""
    phrases = _phrases(found, language)
    return {each.check.number: _row(each, phrases) for each in map(worst, found.judgement.by_criterion)}


def _doubt(note: Message, words: Words) -> tuple[str, str]:
    """Where the report gives a line for the config, the app names the blank."""
    lead, text = words.note(note)
    has_remedy = note.code in words.entry("ui.remedies")
    return lead, words(f"ui.remedies.{note.code}", **note.values) if has_remedy else text


def _rejudger(_state: State) -> Rejudger:
    return Rejudger()


def _phrases(found: Judged, language: str) -> Phrases:
    return phrases_for(found.brief.task, found.brief.plan, language)


def _row(outcome: Outcome, phrases: Phrases) -> OutcomeRow:
    check = outcome.check
    return OutcomeRow(
        status=outcome.status,
        label=phrases.status(outcome.status),
        title=phrases.named(check, phrases.title(outcome)),
        required=phrases.words.show(list(filter(None, (phrases.required(check), phrases.confidence(check))))),
        figure=phrases.result(outcome),
        counts=phrases.basis(outcome),
        needed=phrases.why_open(outcome),
    )
