"""Naming a job's classes, and resolving the config's words for classes and sides. Nothing is guessed."""

from collections import Counter
from dataclasses import dataclass, field, replace

from nncreport.config import values
from nncreport.config.model import Config, Word
from nncreport.config.nodes import hint
from nncreport.messages import Name, Problem
from nncreport.plan import Group, Scheme
from nncreport.text import fold

SIDES = ("positive", "negative")


@dataclass
class Resolver:
    """`sides_written` keeps a mistake in the sides from being told again by every word that uses them."""

    scheme: Scheme
    problems: list[Problem] = field(default_factory=list)
    sides_written: bool = False

    def group(self, word: Word, *, sides: bool = True, others: tuple[str, ...] = ()) -> Group | None:
        """The one group that a word means. `others` are further words to suggest."""
        readings = self.readings(word, sides=sides)
        if len({group.members for group in readings.values()}) > 1:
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
            found |= {f"{{side: {side.side}}}": side for side in scheme.sides if side.side == fold(word.text)}
        if word.reading in {None, "class"}:
            exact = [index for index, name in enumerate(scheme.names) if name == word.text]
            alike = exact or [index for index, name in enumerate(scheme.names) if fold(name) == fold(word.text)]
            found |= {f"{{class: {scheme.names[index]}}}": scheme.classes[index] for index in alike}
        label = values.label(word.text)
        if word.reading in {None, "label"} and label is not None and label in scheme.labels:
            found[f"{{label: {label}}}"] = scheme.classes[scheme.labels.index(label)]
        return found


def resolve_scheme(config: Config, labels: tuple[int, ...], header_names: tuple[str, ...]) -> Resolver:
    resolver = Resolver(Scheme(labels, ()), sides_written=not config.written_keys.isdisjoint(SIDES))
    resolver.scheme = Scheme(labels, _names(config, dict(zip(labels, header_names, strict=True)), resolver.problems))
    if sides := _sides(config, resolver):
        resolver.scheme = replace(resolver.scheme, positive=sides[0], negative=sides[1])
        resolver.scheme = replace(resolver.scheme, catch=_catch(config.must_catch, resolver))
    return resolver


def _names(config: Config, in_header: dict[int, str], problems: list[Problem]) -> tuple[str, ...]:
    names = {label: name or str(label) for label, name in in_header.items()}
    header_labels = {fold(name): label for label, name in in_header.items() if name}
    given: set[str] = set()
    for label, word in config.classes.items():
        if label not in names:
            problems.append(word.place.problem("unknown_label", label=str(label), labels=list(map(str, names))))
        elif fold(word.text) in header_labels and fold(in_header[label]) != fold(word.text):
            problems.append(word.place.problem("name_moved", name=word.text, label=str(header_labels[fold(word.text)])))
        elif word.text in given:
            problems.append(word.place.problem("name_repeated", name=word.text))
        else:
            names[label] = word.text
            given.add(word.text)
    uses = Counter(names.values())
    return tuple(name if uses[name] == 1 else f"{name} ({label})" for label, name in names.items())


def _sides(config: Config, resolver: Resolver) -> tuple[Group, Group] | None:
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


def _catch(word: Word | None, resolver: Resolver) -> Group | None:
    group = resolver.group(word) if word else None
    side = next((side for side in resolver.scheme.sides if group and side.members == group.members), None)
    if word and group and side is None:
        resolver.problems.append(word.place.problem("not_a_side", word=word.text))
    return side
