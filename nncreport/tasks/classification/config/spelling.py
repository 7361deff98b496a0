"""Classes, sides and cuts as lines for a config."""

from fractions import Fraction

from nncreport.base.numerals import exact
from nncreport.base.text import fold, printable
from nncreport.config.dump import as_yaml
from nncreport.config.word import Place, Word
from nncreport.judge.check import CUT_KEYS, Group, Scale
from nncreport.tasks.classification.config.scheme import Resolver
from nncreport.tasks.classification.plan import Scheme


def threshold_line(scheme: Scheme, group: Group, at_least: Fraction | None, scale: Scale) -> str:
    of = as_yaml(spell(scheme, group), one_line=True)
    return f"threshold: {{of: {of}, {CUT_KEYS[scale]}: {exact(at_least or Fraction(0))}}}"


def spell(scheme: Scheme, group: Group) -> str | dict[str, str | int]:
    """A word for a class or a side that has no other reading."""
    text = group.side or group.name.parts[0]
    readings = Resolver(scheme).readings(Word(text, Place(None, None, "")))
    is_plain = text == printable(text).strip() and fold(text) not in {"each", "average"} and text[:1] not in "“‘"
    if is_plain and {reading.members for reading in readings.values()} == {group.members}:
        return text
    return {"side": group.side} if group.side else {"label": scheme.labels[group.members[0]]}
