"""A comparison of jobs as JSON, a table, and a page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.base.words import Words
from nncreport.judge.contest import Comparison, Entrant
from nncreport.judge.verdict import worst
from nncreport.records.result import as_bytes, change, decision_rule
from nncreport.render.blocks import Block, Cell, Table, Terms, aside, cells, heading
from nncreport.render.charts import FULL
from nncreport.render.comparison_chart import comparison_chart
from nncreport.render.fonts import text_width
from nncreport.render.listing import Listing
from nncreport.render.phrases import MARKS, Phrases, words_for
from nncreport.tasks.classification.counting.difference import Difference, Gap
from nncreport.tasks.classification.records.figures import Json, criterion, headline_figures
from nncreport.version import FORMAT, VERSION

MOST_CRITERIA = 4
_TABLE_FONT_SIZE = 7.5
_FINDINGS = {"pass": "some_pass", "inconclusive": "none_proven", "fail": "none_pass", "not_judged": "not_judged"}
# The findings that speak for a job which ranks lower, and so stand above the table.
_WORTH_A_LOOK = (
    "fewer_of_both",
    "fewer_misses",
    "fewer_misses_more_alarms",
    "fewer_misses_far_more_alarms",
    "fewer_alarms",
    "more_misses_fewer_alarms",
    "far_more_misses_fewer_alarms",
    "fewer_mistakes",
    "fewer_mistakes_unevenly",
    "other_mistakes",
)


@dataclass(frozen=True)
class ComparisonEdition:
    """`links` lead from the page to the jobs' own reports."""

    comparison: Comparison
    language: str
    links: Mapping[str, str] = field(default_factory=dict)

    @property
    def renderers(self) -> dict[str, Callable[[], bytes]]:
        return {"html": lambda: self.page.encode(), "pdf": self.pdf, "json": lambda: as_bytes(self.result)}

    @property
    def best(self) -> Entrant:
        return self.comparison.entrants[0]

    @cached_property
    def words(self) -> Words:
        return words_for(self.best.plan, self.language)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.words, self.best.plan.scheme)

    @cached_property
    def result(self) -> Json:
        skipped = self.comparison.skipped
        return {
            "format": FORMAT,
            "jobs": [_job(rank, entrant) for rank, entrant in enumerate(self.comparison.entrants, 1)],
            "skipped": [
                {"name": name, "reason": self.words.problem(why), "code": why.message.code} for name, why in skipped
            ],
            "provenance": {
                "version": VERSION,
                "created": self.comparison.created.isoformat(),
                "config": self.best.config,
            },
        }

    @cached_property
    def finding(self) -> str:
        entrants = self.comparison.entrants
        passed = sum(entrant.judgement.verdict == "pass" for entrant in entrants)
        key = _FINDINGS[self.best.judgement.verdict]
        lead = self.words(f"compare.{key}", n=passed, total=len(entrants), job=self.best.name)
        condition = self.phrases.condition(self.best.plan, self.best.rule, self.best.judgement.verdict)
        return self.words.sentences(lead, condition, self.phrases.summary(self.best.counts))

    @cached_property
    def cautions(self) -> list[tuple[str, str]]:
        words, entrants, found = self.words, self.comparison.entrants, []
        for finding in (*_WORTH_A_LOOK, "tied", "other_items", "unknown_items"):
            if own := [entrant for entrant in entrants if _finding(entrant) == finding]:
                lead = words(f"compare.against.{finding}.lead", n=len(own))
                if finding in _WORTH_A_LOOK:
                    found.append((lead, self._side_by_side(own, in_all="mistakes" in finding)))
                else:
                    found.append((lead, words(f"compare.against.{finding}.text", jobs=[each.name for each in own])))
        if len(entrants) > 1:
            found.append((words("compare.flattered.lead"), words("compare.flattered.text", n=len(entrants))))
        return found

    @cached_property
    def criteria_key(self) -> list[str]:
        """What the numbered columns stand for."""
        checks = [outcomes[0].check for outcomes in self.best.judgement.by_criterion[:MOST_CRITERIA]]
        return [
            self.words(
                "compare.key",
                number=check.number,
                what=self.phrases.criterion(check),
                required=self.phrases.required(check),
            )
            for check in checks
        ]

    @cached_property
    def table(self) -> Table:
        words, entrants = self.words, self.comparison.entrants
        head = cells(words("compare.head.job"), words("compare.head.verdict"))
        head += [
            Cell(words("compare.head.criterion", number=number)) for number in range(1, len(self.criteria_key) + 1)
        ]
        for group in self.best.plan.scheme.pair or ():
            head += [
                Cell(words(f"metrics.{name}.term"), shorten(words.bare(group.name), 18))
                for name in ("recall", "precision")
            ]
        head += cells(words("metrics.accuracy.term"), *([words("compare.head.size")] if self._has_sizes else []))
        rows = [self._row(rank, each) for rank, each in enumerate(entrants, 1)]
        return Table(head, rows, _widths(head, rows), "dense small ranking", text_columns=2)

    @cached_property
    def page(self) -> str:
        words, comparison = self.words, self.comparison
        blocks: list[Block] = [Terms(self.cautions)]
        if chart := comparison_chart(comparison.entrants, self.phrases, self.finding):
            blocks += [chart, aside(words("compare.chart_key"))]
        blocks += [
            heading(words("compare.ranking")),
            aside(words("compare.rule")),
            *map(aside, self.criteria_key),
            self.table,
        ]
        if comparison.skipped:
            rows = [cells(name, words.problem(why)) for name, why in comparison.skipped]
            blocks += [heading(words("compare.skipped")), Table([], rows, (24, 76), "dense", text_columns=2)]
        title = shorten(comparison.presentation.title or comparison.name, 90)
        facts = [
            words("compare.jobs", n=len(comparison.entrants)),
            words("page.config", file=self.best.config) if self.best.config else "",
        ]
        return Listing(
            kicker=words("compare.kicker"),
            title=title,
            facts=" · ".join(filter(None, facts)),
            finding=self.finding,
            blocks=blocks,
            created=comparison.created,
            footer=f"{shorten(title, 40)} · {words.date(comparison.created)}",
        ).page(words)

    def pdf(self) -> bytes:
        from nncreport.render.pdf import print_pdf

        # A PDF travels without the folders around it, so it has no links.
        page = replace(self, links={}).page
        return print_pdf(lambda _: page, {"nncreport-comparison.json": as_bytes(self.result)}, self.comparison.created)

    @cached_property
    def _has_sizes(self) -> bool:
        return any(entrant.parameters for entrant in self.comparison.entrants)

    def _row(self, rank: int, entrant: Entrant) -> list[Cell]:
        words, verdict, pair = self.words, entrant.judgement.verdict, entrant.plan.scheme.pair
        against = words(f"compare.against.{_finding(entrant)}.label") if rank > 1 else ""
        link = self.links.get(entrant.name, "")
        row = [
            Cell(f"{rank}. {shorten(entrant.name, 50)}", against, "strong" if rank == 1 else "", link=link),
            Cell(f"{MARKS[verdict]} {words(f'compare.verdict.{verdict}')}", style=verdict),
        ]
        for outcome in map(worst, entrant.judgement.by_criterion[:MOST_CRITERIA]):
            if outcome.status == "pass":
                row.append(Cell(self.phrases.result(outcome)))
            else:
                row.append(Cell(f"{MARKS[outcome.status]} {self.phrases.result(outcome)}", style=outcome.status))
        for index in range(2 if self.best.plan.scheme.pair else 0):
            row += [
                Cell(words.percent(entrant.counts.figure(name, pair[index]).value if pair else None))
                for name in ("recall", "precision")
            ]
        size = [f"{entrant.parameters:,}" if entrant.parameters else "–"] if self._has_sizes else []
        return row + cells(words.percent(entrant.counts.figure("accuracy").value), *size)

    def _side_by_side(self, entrants: list[Entrant], *, in_all: bool) -> str:
        """The counts that a finding rests on."""
        jobs = [self._mistakes_of(entrant, in_all=in_all) for entrant in entrants]
        return self.words("compare.counts.against", jobs=jobs, first=self._mistakes_of(self.best, in_all=in_all))

    def _mistakes_of(self, entrant: Entrant, *, in_all: bool) -> Message:
        scheme, job = self.best.plan.scheme, shorten(entrant.name, 50)
        mistakes = entrant.counts.tally(None).missed
        if scheme.pair is None or (scheme.catch and in_all):
            return Message("compare.counts.mistakes", job=job, mistakes=mistakes)
        group, other = scheme.pair
        tally = entrant.counts.tally(group.members)
        if scheme.catch:
            return Message("compare.counts.catch", job=job, misses=tally.missed, alarms=tally.wrongly_called)
        names = {"name": group.name, "other": other.name}
        counts = {"mistakes": mistakes, "missed": tally.missed, "called": tally.wrongly_called}
        return Message("compare.counts.sides", job=job, **names, **counts)


def _widths(head: list[Cell], rows: list[list[Cell]]) -> list[float]:
    """Percentages. Each figure gets the room that it needs, and the names get most of the rest."""
    columns = list(zip(head, *rows, strict=True))[1:]
    needed = [max(text_width(cell.text, _TABLE_FONT_SIZE) for cell in column) + 6 for column in columns]
    names = min(max(FULL - sum(needed), FULL / 7), FULL / 3)
    return [100 * names / FULL, *(100 * (1 - names / FULL) * width / sum(needed) for width in needed)]


def _finding(entrant: Entrant) -> str:
    return entrant.difference.finding if entrant.difference else entrant.standing


def _job(rank: int, entrant: Entrant) -> Json:
    scheme = entrant.plan.scheme
    return {
        "name": entrant.name,
        "rank": rank,
        "verdict": entrant.judgement.verdict,
        "rows": entrant.counts.rows,
        "matrix": entrant.counts.matrix.tolist(),
        **headline_figures(scheme, entrant.counts),
        "criteria": [criterion(outcome, scheme) for outcome in entrant.judgement.outcomes],
        "rule": decision_rule(entrant.rule),
        "parameters": entrant.parameters,
        "against_best": _against_best(entrant),
        "sha256": entrant.sha256,
    }


def _against_best(entrant: Entrant) -> Json:
    difference = entrant.difference
    return {
        "standing": entrant.standing,
        **change(difference.leading.change if difference else None),
        "finding": _finding(entrant),
        **_gaps(difference),
    }


def _gaps(difference: Difference | None) -> Json:
    def gap(found: Gap) -> Json:
        return {"count": found.count, "best": found.first_count, **change(found.change)}

    gaps: Json = dict.fromkeys(("mistakes", "misses", "false_alarms"))
    if difference:
        gaps["mistakes"] = gap(difference.mistakes)
        if difference.has_catch:
            gaps["misses"], gaps["false_alarms"] = map(gap, difference.sides)
    return gaps
