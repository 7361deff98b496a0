"""Which rows a user means by an item's name, a picture's path or a line number."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

import numpy as np

from nncreport.base.text import fold, path_parts, without_private_folders
from nncreport.nnc.evaluation import Column, Item, Items, Rows

_LINE = re.compile(r"line ([0-9]{1,9})")
_Found = dict[str, set[int]]


def find_rows(names: Collection[str], rows: Rows, ids: Column | None) -> _Found:
    """The rows of each name. A surer kind of name wins over a less sure one, and an exact spelling over a loose one."""
    found: _Found = {}
    for kind in _kinds_of_name(rows, ids):
        found |= kind({name for name in names if name not in found})
        if len(found) == len(names):
            break
    return found


def _kinds_of_name(rows: Rows, ids: Column | None) -> Iterator[Callable[[set[str]], _Found]]:
    """Each column is read only when the kinds before it have left a name unmatched."""
    items = rows.items
    of_ids = [[ids.values[code] for code in ids.codes.tolist()]] if ids else []
    yield partial(_by_cell, of_ids, str)
    columns = [items.comments(column) for column in items.comment_columns]
    unique = [cells for cells in columns if len(set(cells)) == len(cells)]
    paths = [] if items.picture_folder is None else _full_paths(items)
    for spell in (str, _loosely):
        yield partial(_by_cell, of_ids, spell)
        yield partial(_by_cell, unique, spell)
        yield partial(_by_path, paths, spell)
    yield partial(_by_cell, columns, str)
    yield partial(_by_line, rows)


def _by_cell(columns: Sequence[Sequence[str]], spell: Callable[[str], str], names: set[str]) -> _Found:
    rows_of: _Found = {spell(name): set() for name in names}
    for cells in columns:
        for row, cell in enumerate(map(spell, cells)):
            if cell in rows_of:
                rows_of[cell].add(row)
    return {name: rows_of[spell(name)] for name in names if rows_of[spell(name)]}


def _by_path(paths: Sequence[tuple[int, list[str]]], spell: Callable[[str], str], names: set[str]) -> _Found:
    """A whole path, or else its end, such as the file's name."""
    wanted = {name: parts for name in names if (parts := [spell(part) for part in path_parts(name)])}
    by_file: dict[str, list[tuple[int, list[str]]]] = {parts[-1]: [] for parts in wanted.values()}
    for row, parts in paths:
        if (file := spell(parts[-1])) in by_file:
            by_file[file].append((row, [spell(part) for part in parts]))
    found = {}
    for name, parts in wanted.items():
        ending_so = [(row, own) for row, own in by_file[parts[-1]] if own[-len(parts) :] == parts]
        found[name] = {row for row, own in ending_so if own == parts} or {row for row, _ in ending_so}
    return {name: rows for name, rows in found.items() if rows}


def _by_line(rows: Rows, names: set[str]) -> _Found:
    """The list of mistakes names a row so when nothing else does."""
    lines = {int(found[1]): name for name in names if (found := _LINE.fullmatch(fold(name)))}
    everything = rows.items.fetch(np.arange(len(rows.truth))) if lines else []
    return {lines[item.line]: {row} for row, item in enumerate(everything) if item.line in lines}


def _full_paths(items: Items) -> list[tuple[int, list[str]]]:
    folder = list(items.picture_folder or ())
    pictures = ((row, path) for row, paths in enumerate(items.pictures()) for path in paths.split("\n") if path)
    return [(row, folder + path.split("/")) for row, path in pictures]


def _loosely(text: str) -> str:
    """As a spreadsheet may have changed it: without the mark before a formula, leading zeros or a final .0."""
    text = fold(text).removeprefix("'")
    number = re.fullmatch(r"0*([0-9]+)(?:\.0+)?", text)
    return number[1] if number else text


def name_of(item: Item, columns: Sequence[str], naming_column: str | None) -> str:
    """A name by which `find_rows` finds this item again, and that tells nothing of where it is stored."""
    if naming_column in columns and (cell := item.comments[columns.index(naming_column)]) == without_private_folders(
        cell
    ):
        return cell
    return without_private_folders(item.picture) if item.picture else f"line {item.line}"
