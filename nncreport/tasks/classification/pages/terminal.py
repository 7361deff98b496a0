"""A classifier's figures for a terminal."""

from nncreport.render.phrases import Phrases
from nncreport.tasks.classification.details import ClassAssessment
from nncreport.tasks.classification.sentences import describe_zone


def figure_lines(assessment: ClassAssessment, phrases: Phrases) -> list[str]:
    words, counts = phrases.words, assessment.evidence.whole
    accuracy = counts.figure("accuracy")
    lines = [words("summary.accuracy", value=words.percent(accuracy.value), counts=phrases.counts(accuracy))]
    for group in assessment.plan.scheme.pair or ():
        figures = {name: counts.figure(name, group) for name in ("recall", "precision")}
        values = {name: words.percent(found.value) for name, found in figures.items()}
        values |= {f"{name}_counts": phrases.counts(found) for name, found in figures.items()}
        name = words.bare(group.name)
        titled = words("summary.side", name=name, side=words(f"sides.{group.side}")) if group.side else name
        lines.append(words("summary.group", name=titled, **values))
    return lines


def advice_lines(assessment: ClassAssessment, phrases: Phrases) -> list[str]:
    """Two config lines stand alone, so that they can be pasted together."""
    note = next((note for note in assessment.notes if note.code == "threshold_would_pass"), None)
    if note is None:
        return []
    words, advice, line = phrases.words, assessment.details.advice, assessment.details.threshold_line or ""
    zone = advice.recommended.zone if advice and advice.recommended else None
    if zone is None:
        return [words("summary.advice", line=line, effect=note.values["effect"])]
    empty = "" if zone.reviews else words.show(describe_zone(zone))
    return [words.sentences(empty, words("zone.advice", effect=note.values["effect"])), *line.splitlines()]
