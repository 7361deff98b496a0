"""What page one says to do about a fail, and what another threshold would cost."""

from dataclasses import replace
from fractions import Fraction

from nncreport.judge.notes import describe_score
from nncreport.render.page_one.next_step import step
from nncreport.render.page_one.sheet import Remark
from nncreport.tasks.classification.advice.advice import Advice, Setting
from nncreport.tasks.classification.counting.in_use import false_alarms_in_use, misses_in_use
from nncreport.tasks.classification.pages import zone_advice
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.sentences import describe_amount, describe_price, describe_setting


def after_fail(view: ClassParts, *, brief: bool = False) -> Remark:
    """A `brief` one gives only the price of a grey zone, and points to the rest."""
    words, advice, pointer = view.words, view.details.advice, view.see("what_if")
    if advice and advice.flags_everything:
        return step(words, "improve", words("next.flags_everything", name=advice.group.name), pointer)
    if advice and advice.recommended:
        return _another_threshold(view, advice, advice.recommended, brief=brief)
    if advice and advice.remedy == "items":
        return step(words, "more_items", words("next.threshold_and_items"), pointer)
    if advice and advice.remedy == "model":
        return step(
            words, "improve", words("zone.none_would_do" if view.counts.reviewed else "next.no_threshold"), pointer
        )
    if advice:
        return step(words, "settle_open", words("next.threshold_unknown"), pointer)
    return step(words, "improve", pointer=view.see("mistakes"))


def offer(view: ClassParts, advice: Advice, setting: Setting) -> str:
    """Another threshold: its price first, and then what it buys."""
    words = view.words
    if setting.zone:
        return zone_advice.offer(view, advice, setting, setting.zone)
    gain = words(
        "next.threshold_passes",
        name=advice.group.name,
        score=describe_score(setting.at_least or Fraction(0), setting.scale),
        effect=describe_setting(view.scheme, advice.group, setting),
    )
    return words.sentences(*_price(view, advice, setting), gain)


def _another_threshold(view: ClassParts, advice: Advice, setting: Setting, *, brief: bool) -> Remark:
    if zone := setting.zone:
        key = "try_zone" if zone_advice.is_free(view, advice, setting, zone) else "weigh_zone"
        if brief:
            return step(view.words, key, zone_advice.price(view, advice, setting, zone), view.see("what_if"))
        exact = view.words("page.exact", comparison=zone_advice.rule(view, advice, setting, zone))
        return replace(step(view.words, key, offer(view, advice, setting), view.see("what_if")), exact=exact)
    is_free = describe_price(view.scheme, advice, setting).code == "price.none"
    remark = step(view.words, "try_threshold" if is_free else "weigh_threshold", offer(view, advice, setting))
    return replace(remark, pointer=view.see("what_if"), exact=view.exact(setting.comparison))


def _price(view: ClassParts, advice: Advice, setting: Setting) -> list[str]:
    """Among the items tested, and in real use where the config describes it."""
    outlook, today = view.details.outlook, advice.settings["today"]
    price, tally = describe_price(view.scheme, advice, setting), view.counts.tally(advice.group.members)
    if price.code == "price.none":
        return [view.words.show(price)]
    is_alarms = setting.false_alarms > today.false_alarms
    total = tally.others if is_alarms else tally.actual
    tested = view.words(f"{price.code}_of", total=total, **price.values)
    if outlook is None:
        return [tested]
    if is_alarms:
        amounts = [false_alarms_in_use(outlook, tally, each.false_alarms) for each in (today, setting)]
    else:
        amounts = [misses_in_use(outlook, tally, each.misses) for each in (today, setting)]
    before, after = map(describe_amount, amounts)
    return [tested, view.words("price.in_use", volume=outlook.conditions.volume, before=before, after=after)]
