"""The values of `where` against the cells that a job has."""

from collections.abc import Iterator, Mapping

from nncreport.base.messages import Message, Problem
from nncreport.config.model import Config, Word
from nncreport.judge.slices import lookalikes, matches, slice_names
from nncreport.nnc.evaluation import Column


def selection_problems(config: Config, columns: Mapping[str, Column]) -> Iterator[Problem]:
    for column, word in _selections(config, columns):
        found = matches(word.text, column)
        if word.whole_line in column.values:
            yield word.place.problem("read_as_comment", word=word.whole_line)
        elif len(found) > 1:
            names = slice_names(column.values)
            yield word.place.problem("ambiguous_word", word=word.text, readings=[names[code] for code in found])


def selection_notes(config: Config, columns: Mapping[str, Column]) -> Iterator[Message]:
    """Two spellings of one lot would leave a part of it unjudged."""
    for column, word in _selections(config, columns):
        if others := lookalikes(word.text, column):
            yield Message("similar_slices", column=column.name.lstrip("#"), value=word.text, others=others)
            return


def _selections(config: Config, columns: Mapping[str, Column]) -> list[tuple[Column, Word]]:
    pairs = (pair for criterion in config.criteria for pair in criterion.where)
    return [(columns[column.text], value) for column, value in pairs]
