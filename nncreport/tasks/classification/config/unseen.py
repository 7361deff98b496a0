"""A config applied to a job that is not there yet: its classes are those that the config itself speaks of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from nncreport.base import limits
from nncreport.base.errors import ConfigError
from nncreport.base.messages import Message, Problem
from nncreport.base.text import fold
from nncreport.config.word import Word
from nncreport.tasks.classification.config.bind import Vocabulary, bind
from nncreport.tasks.classification.config.demands import Meanings
from nncreport.tasks.classification.config.keys import SIDES, ClassConfig
from nncreport.tasks.classification.plan import ClassPlan


@dataclass(frozen=True)
class Unseen:
    config: ClassConfig

    def plan(self, others: str) -> ClassPlan:
        """`others` is the name for the classes that the config does not speak of."""
        config, names = self.config, self._names()
        if self._leaves_classes_unnamed(len(names)):
            is_taken = fold(others) in map(fold, names.values())
            names[-limits.CLASSES] = f"{others}*" if is_taken else others
        columns = {word.text: word.text for word in config.columns}
        without_cuts = replace(config, threshold=None, baseline_threshold=None, review=None)
        try:
            return bind(without_cuts, Vocabulary(tuple(names), tuple(names.values()), columns))
        except ConfigError as error:
            if not config.problems and self._meanings.mixes_labels_and_names(self._class_words()):
                raise ConfigError(Problem(Message("plan_needs_classes"), config.path)) from error
            raise

    @property
    def lists_every_class(self) -> bool:
        """As far as can be told: `classes` may also name only some."""
        return len(self.config.classes) > 1 and self._names().keys() == self.config.classes.keys()

    @property
    def _meanings(self) -> Meanings:
        return Meanings(self.config)

    def _names(self) -> dict[int, str]:
        """A class that is known by its name alone gets a label that no job has."""
        names = {label: word.text for label, word in sorted(self.config.classes.items())}
        spare_labels = count(limits.CLASSES)
        for word in self._class_words():
            label = self._meanings.label(word)
            if label is not None:
                names.setdefault(label, "")
            elif fold(word.text) not in map(fold, names.values()):
                names[next(spare_labels)] = word.text
        return names

    def _class_words(self) -> Iterator[Word]:
        config = self.config
        yield from (*config.negative, *config.positive)
        yield from filter(None, (criterion.where.true_class for criterion in config.criteria))
        for word in filter(None, (config.must_catch, *(criterion.of for criterion in config.criteria))):
            is_keyword = word.reading in {None, "side"} and fold(word.text) in {*SIDES, "each", "average"}
            if not (is_keyword or self._meanings.side_called(word)):
                yield word

    def _leaves_classes_unnamed(self, named: int) -> bool:
        config, meanings = self.config, self._meanings
        if config.positive and config.negative:
            return False
        side, other = SIDES if config.positive else SIDES[::-1]
        catch = config.must_catch
        if catch and not meanings.side_called(catch) and meanings.side_of(catch) == other:
            # That one class is the whole of the other side.
            return False
        return not self.lists_every_class or len(meanings.members(side)) == named
