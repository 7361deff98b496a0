"""Naming a job's classes, and resolving the config's words for classes and sides. Nothing is guessed."""

from collections import Counter
from dataclasses import dataclass, field, replace

from nncreport.base.messages import Name, Problem
from nncreport.base.text import fold
from nncreport.config import values
from nncreport.config.nodes import hint
from nncreport.config.word import Word
from nncreport.judge.check import Group
from nncreport.tasks.classification.config.keys import SIDES, ClassConfig, SideNames
from nncreport.tasks.classification.plan import Scheme


@dataclass
class Resolver:
    """`sides_written` keeps a mistake in the sides from being told again by every word that uses them."""

    scheme: Scheme
    problems: list[Problem] = field(default_factory=list)
    sides_written: bool = False

    def group(self, word: Word, *, sides: bool = True, others: tuple[str, ...] = ()) -> Group | None:
        """The one group that a word means. `others` are further words to suggest."""
        readings = self.readings(word, sides=sides)
        if word.whole_line in self.scheme.names:
            self.problems.append(word.place.problem("read_as_comment", word=word.whole_line))
        elif len({group.members for group in readings.values()}) > 1:
            self.problems.append(word.place.problem("ambiguous_word", word=word.text, readings=list(readings)))
        elif readings:
            return next(iter(readings.values()))
        elif not (sides and word.reading in {None, "side"} and fold(word.text) in SIDES):
            choices = [*(SIDES if sides and self.sides_written else ()), *others, *self.scheme.names]
            self.problems.append(word.place.problem("unknown_class", word=word.text, hint=hint(word.text, choices)))
        elif not self.sides_written:
            self.problems.append(word.place.problem("sides_needed"))
        return None

    def readings(self, word: Word, *, sides: bool = True) -> dict[str, Group]:
        """What the word could mean, each under the spelling that would settle it."""
        scheme, found = self.scheme, dict[str, Group]()
        if sides and word.reading in {None, "side"}:
            called_so = (side for side in scheme.sides if fold(word.text) in {side.side, self._own_name(side)})
            found |= {f"{{side: {side.side}}}": side for side in called_so}
        if word.reading in {None, "class"}:
            exact = [index for index, name in enumerate(scheme.names) if name == word.text]
            alike = exact or [index for index, name in enumerate(scheme.names) if fold(name) == fold(word.text)]
            found |= {f"{{class: {scheme.names[index]}}}": scheme.classes[index] for index in alike}
        label = values.label(word.text)
        if word.reading in {None, "label"} and label is not None and label in scheme.labels:
            found[f"{{label: {label}}}"] = scheme.classes[scheme.labels.index(label)]
        return found

    def _own_name(self, side: Group) -> str | None:
        return None if side == self.scheme.group(side.members, side.side) else fold(side.name.parts[0])


def resolve_scheme(config: ClassConfig, labels: tuple[int, ...], header_names: tuple[str, ...]) -> Resolver:
    resolver = Resolver(Scheme(labels, ()), sides_written=not config.places.keys().isdisjoint(SIDES))
    resolver.scheme = Scheme(labels, _names(config, dict(zip(labels, header_names, strict=True)), resolver.problems))
    if sides := _sides(config, resolver):
        positive, negative = _named(sides, config.side_names, resolver.problems)
        resolver.scheme = replace(resolver.scheme, positive=positive, negative=negative)
        resolver.scheme = replace(resolver.scheme, catch=_catch(config.must_catch, resolver))
    return resolver


def _names(config: ClassConfig, in_header: dict[int, str], problems: list[Problem]) -> tuple[str, ...]:
    names = {label: name or str(label) for label, name in in_header.items()}
    given: set[str] = set()
    for label, word in config.classes.items():
        if label not in names:
            problems.append(word.place.problem("unknown_label", label=str(label), labels=list(map(str, names))))
        elif (owners := _labels_named(word.text, in_header)) and label not in owners:
            problems.append(word.place.problem("name_moved", name=word.text, label=str(owners[-1])))
        elif word.text in given:
            problems.append(word.place.problem("name_repeated", name=word.text))
        else:
            names[label] = word.text
            given.add(word.text)
    uses = Counter(names.values())
    return tuple(name if uses[name] == 1 else f"{name} ({label})" for label, name in names.items())


def _labels_named(text: str, in_header: dict[int, str]) -> list[int]:
    exact = [label for label, name in in_header.items() if name == text]
    return exact or [label for label, name in in_header.items() if fold(name) == fold(text)]


def _sides(config: ClassConfig, resolver: Resolver) -> tuple[Group, Group] | None:
    if not (config.positive or config.negative):
        return None
    scheme, place = resolver.scheme, (config.negative or config.positive)[0].place
    found = [[resolver.group(word, sides=False) for word in words] for words in (config.positive, config.negative)]
    if any(None in groups for groups in found):
        return None
    everything = set(range(len(scheme.labels)))
    positive, negative = ({group.members[0] for group in groups if group} for groups in found)
    positive, negative = positive or everything - negative, negative or everything - positive
    faults = {"on_both_sides": positive & negative, "on_neither_side": everything - positive - negative}
    for code, members in faults.items():
        if members:
            resolver.problems.append(
                place.problem(code, names=[Name((scheme.names[each],)) for each in sorted(members)])
            )
    if not (positive and negative):
        resolver.problems.append(place.problem("empty_side"))
    if any(faults.values()) or not (positive and negative):
        return None
    return scheme.group(tuple(sorted(positive)), "positive"), scheme.group(tuple(sorted(negative)), "negative")


def _named(sides: tuple[Group, Group], names: SideNames, problems: list[Problem]) -> list[Group]:
    """A side cannot take a name that belongs to the other, since the report would then say the opposite."""
    named = []
    for side, other in (sides, sides[::-1]):
        word, others_word = getattr(names, side.side or ""), getattr(names, other.side or "")
        taken = [other.side or "", *other.name.parts, others_word.text if others_word else ""]
        if word and fold(word.text) in map(fold, taken):
            problems.append(word.place.problem("side_name_taken", name=word.text, side=other.side))
        named.append(replace(side, name=Name((word.text,))) if word else side)
    return named


def _catch(word: Word | None, resolver: Resolver) -> Group | None:
    group = resolver.group(word) if word else None
    side = next((side for side in resolver.scheme.sides if group and side.members == group.members), None)
    if word and group and side is None:
        resolver.problems.append(word.place.problem("not_a_side", word=word.text))
    return side
