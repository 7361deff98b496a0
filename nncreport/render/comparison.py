"""A comparison of jobs as JSON, a table, and a page."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from nncreport.contest import Comparison, Entrant
from nncreport.render.blocks import Block, Cell, Charts, Section, Table, Terms, aside, cells, heading
from nncreport.render.charts import AMBER, FULL, GREEN, GREY, RED, Axis, Chart, Plot, axis_to
from nncreport.render.figures import Json, criterion, headline_figures
from nncreport.render.html import render_page
from nncreport.render.phrases import MARKS, Phrases, words_for
from nncreport.render.result import as_bytes, change, decision_rule
from nncreport.text import shorten
from nncreport.verdict import worst
from nncreport.version import FORMAT, VERSION
from nncreport.words import Words

MOST_CRITERIA = 4
MOST_TAGS = 3
_DOTS = {"pass": (GREEN, False), "inconclusive": (AMBER, True), "not_judged": (GREY, True), "fail": (RED, True)}


@dataclass(frozen=True)
class ComparisonEdition:
    comparison: Comparison
    language: str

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
        key = "some_pass" if passed else "none_pass" if self.best.judgement.outcomes else "not_judged"
        lead = self.words(f"compare.{key}", n=passed, total=len(entrants), job=self.best.name)
        condition = self.phrases.condition(self.best.plan, self.best.rule, self.best.judgement.verdict)
        return self.words.sentences(lead, condition, self.phrases.summary(self.best.counts))

    @cached_property
    def cautions(self) -> list[tuple[str, str]]:
        found = []
        for standing in ("tied", "ahead", "other_items", "unknown_items"):
            if names := [entrant.name for entrant in self.comparison.entrants if entrant.standing == standing]:
                found.append(
                    (
                        self.words(f"compare.{standing}.lead", n=len(names)),
                        self.words(f"compare.{standing}.text", jobs=names),
                    )
                )
        if len(self.comparison.entrants) > 1:
            found.append(
                (
                    self.words("compare.flattered.lead"),
                    self.words("compare.flattered.text", n=len(self.comparison.entrants)),
                )
            )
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
        figures = len(head) - 2
        return Table(
            head,
            [self._row(rank, each) for rank, each in enumerate(entrants, 1)],
            (21, 11, *[68 / figures] * figures),
            "dense small",
            2,
        )

    @cached_property
    def page(self) -> str:
        words, comparison = self.words, self.comparison
        blocks: list[Block] = [Terms(self.cautions), *([Charts([chart])] if (chart := self._chart()) else [])]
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
        return render_page(
            "listing.html",
            words=words,
            kicker=words("compare.kicker"),
            title=title,
            facts=" · ".join(filter(None, facts)),
            created=comparison.created.isoformat(),
            footer=f"{shorten(title, 40)} · {words.date(comparison.created)}",
            section=Section("compare", self.finding, blocks),
        )

    def pdf(self) -> bytes:
        from nncreport.render.pdf import print_pdf

        return print_pdf(
            lambda _: self.page, {"nncreport-comparison.json": as_bytes(self.result)}, self.comparison.created
        )

    @cached_property
    def _has_sizes(self) -> bool:
        return any(entrant.parameters for entrant in self.comparison.entrants)

    def _row(self, rank: int, entrant: Entrant) -> list[Cell]:
        words, verdict, pair = self.words, entrant.judgement.verdict, entrant.plan.scheme.pair
        standing = "" if entrant.standing in {"best", "behind"} else words(f"compare.standing.{entrant.standing}")
        row = [
            Cell(f"{rank}. {shorten(entrant.name, 50)}", standing, "strong" if rank == 1 else ""),
            Cell(f"{MARKS[verdict]} {words(f'compare.verdict.{verdict}')}", style=verdict),
        ]
        for outcome in map(worst, entrant.judgement.by_criterion[:MOST_CRITERIA]):
            missed = outcome.status != "pass"
            row.append(
                Cell(f"{MARKS[outcome.status]} " * missed + self.phrases.result(outcome), style=outcome.status * missed)
            )
        for index in range(2 if self.best.plan.scheme.pair else 0):
            row += [
                Cell(words.percent(entrant.counts.figure(name, pair[index]).value if pair else None))
                for name in ("recall", "precision")
            ]
        size = [f"{entrant.parameters:,}" if entrant.parameters else "–"] if self._has_sizes else []
        return row + cells(words.percent(entrant.counts.figure("accuracy").value), *size)

    def _chart(self) -> Chart | None:
        """Only the jobs on the same items as the best, whose counts can stand side by side."""
        words, scheme = replace(self.words, name_width=24), self.best.plan.scheme
        entrants = [
            each
            for each in self.comparison.entrants
            if each.standing != "other_items" and each.plan.scheme.labels == scheme.labels
        ]
        if scheme.pair:
            group, other = scheme.pair
            tallies = {each.name: each.counts.tally(group.members) for each in entrants}
            points = {name: (float(tally.wrongly_called), float(tally.missed)) for name, tally in tallies.items()}
            names: dict[str, object] = {"name": group.name, "other": other.name}
            key = "chart_catch" if scheme.catch else "chart_neutral"
            y_axis = axis_to(max(y for _, y in points.values()) * 1.1)
        else:
            points = {
                each.name: (float(each.parameters or 0) if self._has_sizes else rank, _first_figure(each))
                for rank, each in enumerate(entrants, 1)
            }
            names = {"name": self.criteria_key[0] if self.criteria_key else words("metrics.accuracy.term")}
            key = "chart_size" if self._has_sizes else "chart_rank"
            y_axis = self._figure_axis([y for _, y in points.values()])
        plot = Plot(axis_to(max(x for x, _ in points.values())), y_axis, FULL, 170)
        for verdict, (colour, hollow) in reversed(_DOTS.items()):
            own = [points[each.name] for each in entrants if each.judgement.verdict == verdict]
            plot.dots(own, colour, words(f"compare.verdict.{verdict}"), hollow=hollow)
        for rank, each in enumerate(self.comparison.entrants[:MOST_TAGS], 1):
            if each.name in points:
                plot.tag(points[each.name], str(rank))
        return (
            plot.chart(words(f"compare.{key}.title", **names), words(f"compare.{key}.axis", **names), self.finding)
            if len(points) > 1
            else None
        )

    def _figure_axis(self, values: list[float]) -> Axis:
        axis = axis_to(max(values), low=min(values), whole=False)
        is_share = not self.best.plan.checks or self.best.plan.checks[0].metric.unit in {"rate", "share"}
        return Axis(axis.ticks, lambda value: f"{value * 100:.4g}%") if is_share else axis


def _first_figure(entrant: Entrant) -> float:
    criteria = entrant.judgement.by_criterion
    return float((worst(criteria[0]).figure if criteria else entrant.counts.figure("accuracy")).value or 0)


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
        "against_best": {"standing": entrant.standing, **change(entrant.change)},
        "sha256": entrant.sha256,
    }
