"""What a regression's pages are built from, and the table of targets that several of them show."""

from abc import ABC
from dataclasses import dataclass

from nncreport.render.blocks import Cell, Table, cells
from nncreport.render.view import View
from nncreport.tasks.regression.details import Details, RegressionAssessment
from nncreport.tasks.regression.pages.phrases import RegressionPhrases, describe_tolerance
from nncreport.tasks.regression.plan import RegressionPlan
from nncreport.tasks.regression.summary import Fit


@dataclass(frozen=True)
class RegressionParts(View, ABC):
    assessment: RegressionAssessment
    phrases: RegressionPhrases

    @property
    def plan(self) -> RegressionPlan:
        return self.assessment.plan

    @property
    def fit(self) -> Fit:
        return self.assessment.evidence.whole

    @property
    def details(self) -> Details:
        return self.assessment.details

    def name(self, target: int) -> str:
        return self.words.bare(self.plan.groups[target].name)

    def within(self, fit: Fit, target: int | None = None) -> Cell:
        share = fit.share_within(target)
        return Cell(self.words.percent(share.value), beside=self.phrases.counts(share), number=share.value)

    def weakest_first(self) -> list[int]:
        targets = self.fit.targets
        return sorted(range(len(targets)), key=lambda index: (targets[index].within or 0, targets[index].r2 or 0))

    def targets_table(self, most: int) -> Table:
        words, phrases, fit, plan = self.words, self.phrases, self.fit, self.plan
        rows = []
        for index in sorted(self.weakest_first()[:most]):
            errors, lean = fit.targets[index], fit.lean(index)
            row = [Cell(self.name(index), style="strong")]
            if plan.has_tolerance:
                row += [Cell(words.show(describe_tolerance(plan.targets[index]))), self.within(fit, index)]
            leaning = words(f"regression.leans.{lean}", size=phrases.size(abs(errors.bias), index))
            rows.append(row + cells(phrases.size(errors.mae, index), phrases.size(errors.max_error, index), leaning))
        counted = ("tolerance", "within") if plan.has_tolerance else ()
        head = self.head("regression.head", "target", *counted, "typical", "worst", "lean")
        return Table(head, rows, (19, 16, 21, 13, 13, 18) if counted else (34, 22, 22, 22), "groups")
