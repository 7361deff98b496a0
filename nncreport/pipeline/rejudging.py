"""Judging one job again and again while its config is being changed."""

from dataclasses import dataclass

from nncreport.base.messages import Message
from nncreport.config.model import Config
from nncreport.judge.assessment import AnyAssessment
from nncreport.judge.evidence import Evidence, Summary
from nncreport.judge.verdict import Judgement
from nncreport.nnc.locate import Source
from nncreport.pipeline.assess import Options, assess_case
from nncreport.render.page_one.layout import boxed_doubts
from nncreport.tasks.protocol import Case


@dataclass(frozen=True)
class Judged:
    """What a report would say of a job under a config."""

    case: Case
    assessment: AnyAssessment

    @property
    def evidence(self) -> Evidence[Summary]:
        return self.assessment.evidence

    @property
    def judgement(self) -> Judgement:
        return self.assessment.judgement

    @property
    def doubts(self) -> list[Message]:
        """The notes that would stand in the verdict box."""
        return boxed_doubts(self.assessment)


def rejudge(source: Source, config: Config) -> Judged:
    return Judged(*assess_case(source, config, Options()))
