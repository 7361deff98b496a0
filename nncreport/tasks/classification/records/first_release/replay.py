"""The result that release 1.0.0 would give for a source, and what has been corrected in it since."""

import re
from dataclasses import dataclass, replace

from nncreport.base.json_data import Json
from nncreport.base.text import path_parts
from nncreport.judge.evidence import Evidence
from nncreport.judge.slices import WHOLE
from nncreport.nnc.evaluation_log import read_log
from nncreport.nnc.locate import Source, locate
from nncreport.records.findings import Findings
from nncreport.records.mismatches import walk
from nncreport.tasks.classification.baseline import Released
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.field import outlook_of
from nncreport.tasks.classification.model import Model
from nncreport.tasks.classification.plan import ClassPlan
from nncreport.tasks.classification.records.figures import baseline_parts, whole_figures
from nncreport.tasks.classification.records.first_release.counting import counts_then, parts_then
from nncreport.tasks.classification.records.first_release.judging import CountsThen, figures_then
from nncreport.tasks.classification.records.loading import stored_plan

_DATASET = re.compile(r'\s(?:-d|--dataset)[ =](?:"([^"\n]+)"|(\S+))')


@dataclass(frozen=True)
class Replay:
    """`fresh` is today's result for the source, and `evidence` is what that was judged on."""

    stored: Json
    fresh: Json
    evidence: Evidence[Counts]
    findings: Findings

    def result(self, source: Source, model: Model, released: Released | None) -> Json:
        """The advice and the notes cannot be worked out again as they were, so they are today's."""
        plan, evidence = stored_plan(self.stored), self._evidence(model, released)
        then = self.fresh | figures_then(plan, evidence, outlook_of(plan, evidence.whole))
        then["provenance"] = self.fresh["provenance"] | {"dataset": self._dataset(source)}
        if released:
            then["baseline"] = self._baseline(plan, evidence, released)
        self._note_corrections(then)
        return self._with_names(then)

    def _evidence(self, model: Model, released: Released | None) -> Evidence[Counts]:
        today = self.evidence
        if not model.has_rows:
            return today
        parts = parts_then(model)
        evidence = replace(today, parts=counts_then(model, parts, today.parts))
        if released and released.aligned and today.baseline:
            evidence = replace(evidence, baseline=counts_then(released.aligned, parts, today.baseline))
        return evidence

    def _baseline(self, plan: ClassPlan, evidence: Evidence[Counts], released: Released) -> Json:
        today, model = released.model.count(), released.model
        whole = (counts_then(model, {}, today) if model.has_rows else today)[WHOLE]
        baseline: Json = self.fresh["baseline"]
        return baseline | {
            "figures": whole_figures(plan.scheme, CountsThen(whole.matrix, whole.rankings)),
            "parts": evidence.baseline and baseline_parts(evidence.baseline, plan),
        }

    def _dataset(self, source: Source) -> str | None:
        """It was read from the log without mending a line that NNC had broken."""
        located, today = locate(source), self.fresh["provenance"]["dataset"]
        found = _DATASET.search(read_log(located.neighbours).text or "") if not located.stranger else None
        parts = path_parts(found[1] or found[2]) if found else []
        then = parts[-1] if parts else None
        if then != today:
            self.findings.correct("dataset", stored=then or "–", found=today or "–")
        return then

    def _with_names(self, then: Json) -> Json:
        """A class name kept the word Index, which NNC adds to the heading of a sorted column."""
        classes = []
        for old, new in zip(then["classes"], self.fresh["classes"], strict=True):
            is_corrected = old["name"] != new["name"] and old["name"].removesuffix("Index") in {new["name"], ""}
            if is_corrected:
                self.findings.correct("class_name", stored=old["name"], found=new["name"])
                then["rule"] = then["rule"] | {"of": self.stored["rule"]["of"]}
                if then["baseline"]:
                    then["baseline"]["rule"] = then["baseline"]["rule"] | {"of": self.stored["baseline"]["rule"]["of"]}
            classes.append(old if is_corrected else old | {"name": new["name"]})
        return then | {"classes": classes}

    def _note_corrections(self, then: Json) -> None:
        def parts(result: Json) -> list[object]:
            found = [*(result["slices"] or ()), *(result["selections"] or ())]
            return [(part["where"], part["column"], part["value"], part["rows"]) for part in found]

        ranked = ("classes", "sides", "slices", "selections")
        paths = (each.path for key in ranked for each in walk(then[key], self.fresh[key]))
        if then["matrix"] != self.fresh["matrix"]:
            self.findings.correct("cut")
        if parts(then) != parts(self.fresh):
            self.findings.correct("slices")
        elif any({"roc_auc", "average_precision"} & set(path) for path in paths):
            self.findings.correct("ranking")
        if any(each["reason"] == "baseline_cut_unknown" for each in self.fresh["criteria"]):
            self.findings.correct("baseline_cut")
