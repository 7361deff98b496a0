"""Counts of mistakes as sentences, before a language is chosen."""

from fractions import Fraction

from nncreport.base import numerals
from nncreport.base.messages import Message
from nncreport.judge.check import Group
from nncreport.judge.notes import describe_score
from nncreport.tasks.classification.advice.advice import Advice, Setting, Zone
from nncreport.tasks.classification.plan import Scheme


def describe_price(scheme: Scheme, advice: Advice, setting: Setting) -> Message:
    """The kind of mistake that another threshold would make commoner, and the work that its grey zone gives people."""
    today, own, other = advice.settings["today"], advice.group.name, scheme.rest(advice.group).name
    if setting.zone:
        alarms = Message("price.false_alarms", before=today.false_alarms, after=setting.false_alarms)
        work = describe_zone(setting.zone)
        return Message("zone.price", alarms=alarms, work=work) if setting.false_alarms > today.false_alarms else work
    if setting.false_alarms > today.false_alarms:
        key = "price.false_alarms" if scheme.catch else "price.neutral"
        return Message(key, name=other, other=own, before=today.false_alarms, after=setting.false_alarms)
    if setting.misses > today.misses:
        key = "price.misses" if scheme.catch else "price.neutral"
        return Message(key, name=own, other=other, before=today.misses, after=setting.misses)
    return Message("price.none")


def describe_mistakes(scheme: Scheme, group: Group, misses: int, false_alarms: int) -> Message:
    """Only a config that says which side to catch brings the words miss and false alarm."""
    if scheme.catch:
        counted = {"misses": Message("count.misses", n=misses), "alarms": Message("count.false_alarms", n=false_alarms)}
        return Message("count.both", **counted)
    return Message("count.neutral", name=group.name, other=scheme.rest(group).name, n=misses, reverse=false_alarms)


def describe_setting(scheme: Scheme, group: Group, setting: Setting) -> Message:
    if not setting.misses_known:
        return Message("count.alarms_alone", alarms=Message("count.false_alarms", n=setting.false_alarms))
    return describe_mistakes(scheme, group, setting.misses, setting.false_alarms)


def describe_effect(scheme: Scheme, group: Group, setting: Setting) -> Message:
    """What a setting gives. With a grey zone, a miss that a person catches is no loss."""
    zone = setting.zone
    if zone is None or not setting.misses_known:
        return describe_setting(scheme, group, setting)
    escapes, alarms = Message("zone.escapes", n=zone.escapes), Message("count.false_alarms", n=setting.false_alarms)
    return Message("zone.effect", escapes=escapes, alarms=alarms, n=zone.reviews)


def describe_zone(zone: Zone) -> Message:
    edge = describe_score(zone.review.at_least, zone.review.scale)
    return Message("zone.holds", edge=edge, n=zone.reviews) if zone.reviews else Message("zone.empty", edge=edge)


def describe_escapes(group: Group, escaped: int, total: int) -> Message:
    if not total:
        return Message("finding.untested", name=group.name)
    return Message("finding.escapes", name=group.name, n=escaped, total=total, share=Fraction(escaped, total))


def describe_errors(scheme: Scheme, group: Group | None, wrong: int, total: int) -> Message:
    """A sentence such as: 8 of 250 Defective items were missed (3.2%)."""
    if not total:
        return Message("finding.untested", name=group.name) if group else Message("reasons.no_items")
    values = {"n": wrong, "total": total, "share": Fraction(wrong, total)}
    if group is None:
        return Message("finding.all", **values)
    if scheme.catch and group.members == scheme.catch.members:
        return Message("finding.missed", name=group.name, **values)
    if scheme.catch and group.members == scheme.rest(scheme.catch).members:
        return Message("finding.flagged", name=group.name, **values)
    if len(scheme.labels) == 2 or group.side:
        return Message("finding.pair", name=group.name, other=scheme.rest(group).name, **values)
    return Message("finding.class", name=group.name, **values)


def describe_amount(expected: float) -> Message:
    """An expected number of items. A test with no mistake does not show that there will be none."""
    return Message("count.about", amount=numerals.amount(expected)) if expected else Message("count.almost_none")
