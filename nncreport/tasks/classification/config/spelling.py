"""Classes, sides and cuts as lines for a config."""

from nncreport.base.numerals import exact
from nncreport.base.text import fold, printable
from nncreport.config.dump import as_yaml
from nncreport.config.word import Place, Word
from nncreport.judge.check import CUT_KEYS, Group
from nncreport.tasks.classification.advice.advice import Advice
from nncreport.tasks.classification.config.scheme import Resolver
from nncreport.tasks.classification.plan import Scheme


def advised_lines(scheme: Scheme, advice: Advice) -> str | None:
    """What to paste into the config: the threshold, and beneath it the grey zone if there is one."""
    setting = advice.recommended
    if setting is None or setting.at_least is None:
        return None
    of = "" if setting.scale == "score" else f"of: {as_yaml(spell(scheme, advice.group), one_line=True)}, "
    lines = [f"threshold: {{{of}{CUT_KEYS[setting.scale]}: {exact(setting.at_least)}}}"]
    if setting.zone:
        review = setting.zone.review
        lines.append(f"review: {{{CUT_KEYS[review.scale]}: {exact(review.at_least)}}}")
    return "\n".join(lines)


def spell(scheme: Scheme, group: Group) -> str | dict[str, str | int]:
    """A word for a class or a side that has no other reading."""
    text = group.side or group.name.parts[0]
    readings = Resolver(scheme).readings(Word(text, Place(None, None, "")))
    is_plain = text == printable(text).strip() and fold(text) not in {"each", "average"} and text[:1] not in "“‘"
    if is_plain and {reading.members for reading in readings.values()} == {group.members}:
        return text
    return {"side": group.side} if group.side else {"label": scheme.labels[group.members[0]]}
