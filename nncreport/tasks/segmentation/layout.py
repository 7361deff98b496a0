"""Which columns of a result file hold the truth, the model's pictures and NNC's own pixel counts."""

from dataclasses import dataclass, replace

from nncreport.base.errors import InputError
from nncreport.base.text import fold, shorten
from nncreport.nnc.header import Header, Heading
from nncreport.nnc.pictures import is_picture
from nncreport.nnc.table import CsvTable
from nncreport.tasks.segmentation.marking import BRIGHTEST

_COUNTS = ("overlap", "union")


@dataclass(frozen=True)
class Layout:
    """In `table`, every column that the network wrote counts as an output, though NNC need not end its name in `'`.

    `column` is the name of the judged output as the file has it. It has either `outputs` with their `truth`, or
    `overlap` with `union`, or both.
    """

    table: CsvTable
    column: str
    truth: Heading | None
    outputs: tuple[Heading, ...]
    overlap: tuple[Heading, ...]
    union: tuple[Heading, ...]

    @property
    def output(self) -> str:
        return self.column.removesuffix("'")

    @property
    def class_names(self) -> list[str]:
        return self.truth.class_names if self.truth else []


def find_layout(table: CsvTable, wanted: str | None) -> Layout:
    shown, header = table.file.entry.shown, _with_unmarked_outputs(table.header)
    if not header.outputs:
        raise InputError.at(shown, "no_outputs")
    table = replace(table, header=header)
    overlap, union = (tuple(_named(header, name)) for name in _COUNTS)
    if [each.index for each in overlap] != [each.index for each in union]:
        raise InputError.at(shown, "counts_unpaired", overlap=len(overlap), union=len(union))
    drawn = [name for name in header.outputs if all(_holds_pictures(header, each) for each in header.of(f"{name}'"))]
    name = _chosen(table, [name for name in drawn if header.labels_of(name)] or drawn, wanted, has_counts=bool(overlap))
    truth = _truth(header, name)
    if name is None or (truth is None and overlap):
        layout = Layout(table, "overlap", truth, (), overlap, union)
    elif truth is None:
        raise InputError.at(shown, "not_masks")
    else:
        outputs = tuple(header.of(f"{name}'"))
        column = f"{name}'" if Heading.parse(0, outputs[0].text).is_output else name
        layout = Layout(table, column, truth, outputs, overlap, union)
    for channels in (layout.outputs, overlap):
        _check_channels(table, channels)
    return layout


def recognises(table: CsvTable) -> bool:
    """An autoencoder's picture has the name of the first input, and a mask does not."""
    try:
        layout = find_layout(table, None)
    except InputError:
        return False
    header = layout.table.header
    if layout.overlap:
        return not any(header.labels_of(name) for name in header.scored_outputs)
    return len(header.labelled_outputs) == 1 and layout.truth != header.inputs[0]


def _with_unmarked_outputs(header: Header) -> Header:
    """In NNC's U-Net samples, all that follows the truth is the network's, with an apostrophe or without."""
    if not all(any(fold(each.variable) == name for each in header.headings) for name in _COUNTS):
        return header
    truth = max((each.position for each in header.headings if fold(each.variable) == "y"), default=len(header.headings))

    def marked(heading: Heading) -> Heading:
        is_drawn = heading.position > truth and _holds_pictures(header, heading)
        is_written = is_drawn or fold(heading.variable) in _COUNTS
        is_unmarked = is_written and not (heading.is_output or heading.is_comment)
        return replace(heading, variable=f"{heading.variable}'") if is_unmarked else heading

    return replace(header, headings=tuple(map(marked, header.headings)))


def _named(header: Header, name: str) -> list[Heading]:
    return next((header.of(f"{each}'") for each in header.outputs if fold(each) == name), [])


def _holds_pictures(header: Header, heading: Heading) -> bool:
    return is_picture(header.first_row[heading.position] if heading.position < len(header.first_row) else "")


def _chosen(table: CsvTable, drawn: list[str], wanted: str | None, *, has_counts: bool) -> str | None:
    """None stands for NNC's counts. Beside those, `result` is a picture for the eye and holds no scores."""
    shown = table.file.entry.shown
    drawn = [name for name in drawn if not (has_counts and fold(name) == "result")]
    choices = [*drawn, *(["overlap"] if has_counts else [])]
    if not choices:
        raise InputError.at(shown, "not_masks" if table.header.first_row else "no_rows")
    if wanted is None and len(drawn) > 1:
        raise InputError.at(shown, "several_outputs", first=drawn[0], outputs=drawn)
    bare = (wanted or choices[0]).removesuffix("'")
    alike = [bare] if bare in choices else [name for name in choices if fold(name) == fold(bare)]
    if len(alike) != 1:
        raise InputError.at(shown, "unknown_output", output=shorten(bare, 60), outputs=choices)
    return alike[0] if alike[0] in drawn else None


def _truth(header: Header, output: str | None) -> Heading | None:
    """One picture. Several are a mask for each label, which cannot be judged."""
    variables = header.labels_of(output or "y") or (header.labels_of("y") if _named(header, "union") else [])
    headings = header.of(variables[0]) if len(variables) == 1 else []
    return headings[0] if len(headings) == 1 and _holds_pictures(header, headings[0]) else None


def _check_channels(table: CsvTable, channels: tuple[Heading, ...]) -> None:
    numbers = [each.index for each in channels]
    if numbers not in ([None], list(range(len(channels)))) or len(channels) > BRIGHTEST:
        column = shorten(channels[0].text, 60)
        raise InputError.at(table.file.entry.shown, "channels_unfit", column=column, limit=BRIGHTEST - 1)
