"""The report on a test with no item to catch. It tells of false alarms, and of no figure that would flatter."""

from dataclasses import replace

from nncreport.render.blocks import Block, Section, Table, aside, heading
from nncreport.render.charts import GREY
from nncreport.render.page_one.front import Front, Room
from nncreport.render.view import Fetch, RecordParts
from nncreport.render.workbook.model import Line, Sheet
from nncreport.tasks.anomaly.view import AnomalyView
from nncreport.tasks.classification.pages import streams
from nncreport.tasks.classification.pages.detail import rate_row
from nncreport.tasks.classification.pages.terminal import figure_lines


class GoodOnlyView(AnomalyView):
    @property
    def has_overall_figures(self) -> bool:
        return False

    def front(self, room: Room) -> Front:
        """The first panel would count no misses among no items."""
        front, words, (catch, other) = super().front(room), self.words, self.phrases.sides
        tally = self.counts.tally(other.members)
        lead, caption = words("anomaly.panel_unknown"), words("finding.untested", name=catch.name)
        panels = [
            replace(panel, lead=lead, rest="", caption=caption, colour=GREY) if index == 0 else panel
            for index, panel in enumerate(front.panels)
        ]
        worst = words("anomaly.worst_alarms", rate=self.worst_case.of_mistakes(tally.missed, tally.actual))
        return replace(front, caveat=words("anomaly.but_misses_unknown"), worst_case=worst, panels=panels, groups=None)

    def sections(self) -> list[Section]:
        return [self._detail() if each.key == "detail" else each for each in super().sections()]

    def sheets(self, fetch: Fetch | None) -> list[Sheet]:
        overall, *others = super().sheets(fetch)
        return [replace(overall, parts=[*overall.parts, Line(self._only_alarms(), "aside")]), *others]

    def record_parts(self) -> RecordParts:
        return replace(super().record_parts(), glossary=self.glossary_of(("miss_rate", "false_alarm_rate")))

    def terminal_lines(self) -> tuple[str, list[str]]:
        against, lines = super().terminal_lines()
        flattering = figure_lines(self.assessment, self.phrases)
        return against, [line for line in lines if line not in flattering]

    def _detail(self) -> Section:
        words, catch = self.words, self.phrases.sides[0]
        rows = [rate_row(self.terse, name, catch) for name in ("miss_rate", "false_alarm_rate")]
        blocks: list[Block] = [
            *streams.blocks(self),
            heading(words("detail.overall")),
            Table(self.head("detail.head", "", "value", "range"), rows, (48, 32, 20)),
            aside(words.sentences(words("detail.ranges"), self._only_alarms())),
            heading(words("anomaly.spreads")),
            self.spreads(),
            aside(self.about_score(None)),
        ]
        return Section("detail", self.phrases.summary(self.counts), blocks)

    def _only_alarms(self) -> str:
        return self.words("anomaly.only_alarms", name=self.phrases.sides[0].name)
