"""A segmentation's config as a test plan sees it."""

from dataclasses import replace

from nncreport.base.messages import Message
from nncreport.base.words import Words
from nncreport.judge.check import Check
from nncreport.judge.sizing import Outline
from nncreport.nnc.locate import Source
from nncreport.tasks.classification import outline as of_classes
from nncreport.tasks.classification.config.unseen import Unseen
from nncreport.tasks.segmentation.config import MaskConfig
from nncreport.tasks.segmentation.metrics import OfPictures
from nncreport.tasks.segmentation.plan import MaskPlan, with_marking
from nncreport.tasks.segmentation.reading import read_under


def outline(source: Source | None, config: MaskConfig, words: Words) -> Outline:
    if source:
        plan = read_under(source, config, None, brief=True)[1]
    else:
        plan = with_marking(config, Unseen(config.for_classes).plan(words("plan.others")))
    of_pictures = replace(plan, checks=tuple(check for check in plan.checks if isinstance(check.metric, OfPictures)))
    usual = of_classes.outline_of(of_pictures, config.for_classes, words)
    pools = dict(zip(of_pictures.checks, usual.pools, strict=True))
    counts_regions = any(check.metric.name == "regions_found" for check in plan.checks)
    return Outline(
        plan,
        tuple(pools.get(check) or _pool(check) for check in plan.checks),
        tuple(each for each in usual.uncounted if not (counts_regions and _is_of_sought(each, plan))),
        usual.facts,
        (
            Message("masks.plan.spread"),
            *usual.remarks[:-1],
            Message("plan.remarks.has_results" if source else "plan.remarks.unchecked"),
        ),
    )


def _pool(check: Check) -> Message:
    return Message("masks.plan.regions" if check.metric.name == "regions_found" else "masks.plan.pictures")


def _is_of_sought(pool: Message, plan: MaskPlan) -> bool:
    return pool.values.get("name") in {plan.sought.name, plan.scheme.classes[plan.sought.members[0]].name}
