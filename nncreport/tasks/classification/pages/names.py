"""The whole names of classes and sides that an earlier page may have shortened."""

from collections.abc import Iterable, Iterator

from nncreport.base.messages import Name
from nncreport.judge.check import Group
from nncreport.tasks.classification.pages.cells import ClassParts


def classes_of_sides(view: ClassParts) -> Iterator[tuple[Group, str]]:
    """Each side that is shown by something other than the names of all its classes, with those names."""
    for side in view.scheme.labelled.pair or ():
        names = [view.scheme.labelled.names[member] for member in side.members]
        is_joined_names = view.words.bare(side.name) == view.words("format.slash").join(names)
        is_its_one_class = len(names) == 1 and side.name.parts == tuple(names)
        if not (is_joined_names or is_its_one_class):
            yield side, view.words("format.comma").join(names)


def shortened_classes(view: ClassParts) -> Iterator[tuple[str, str]]:
    """The sides' own names, then the classes from the weakest."""
    return shortened_in_order(view, view.counts.weakest())


def shortened_in_order(view: ClassParts, classes: Iterable[int]) -> Iterator[tuple[str, str]]:
    scheme = view.scheme
    of_sides = (side.name.parts[0] for side in scheme.sides)
    for name in dict.fromkeys([*of_sides, *(scheme.names[index] for index in classes)]):
        if (shown := view.terse.words.bare(Name((name,)))) != name:
            yield shown, name
