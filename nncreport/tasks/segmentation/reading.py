"""A segmentation's result file: its rows, its classes, and the way to its pictures or NNC's own pixel counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Floats, Ints
from nncreport.base.errors import InputError
from nncreport.base.messages import Message
from nncreport.config.load import raise_problems
from nncreport.config.selections import selection_problems
from nncreport.nnc.blocks import TextFile
from nncreport.nnc.evaluation import Evaluation, Facts, FileRecord, Rows
from nncreport.nnc.linked import LinkedFiles
from nncreport.nnc.locate import Source
from nncreport.nnc.read import open_table, recall_evaluation
from nncreport.nnc.rows import read_rows
from nncreport.nnc.training import SideFiles
from nncreport.tasks.classification.config.bind import Vocabulary, bind
from nncreport.tasks.segmentation.config import MaskConfig
from nncreport.tasks.segmentation.layout import Layout, find_layout
from nncreport.tasks.segmentation.plan import MaskPlan, mask_plan
from nncreport.tasks.segmentation.tallies import Tallies

_MOST_PIXELS = 10**10


@dataclass(frozen=True)
class Masks:
    """It has either `files` or NNC's `counted` pixels. One channel is the score of the second of two classes."""

    layout: Layout
    channels: int
    files: LinkedFiles | None
    counted: Tallies | None

    @property
    def labels(self) -> tuple[int, ...]:
        return tuple(range(max(self.channels, 2)))

    @property
    def names(self) -> tuple[str, ...]:
        names = self.layout.class_names
        return tuple(names) if len(names) == len(self.labels) else ("",) * len(self.labels)

    @property
    def column(self) -> str:
        """The one that a rule compares."""
        return self.layout.column + ("__1" if self.channels == 2 else "")


Job = Evaluation[Masks]


@dataclass(frozen=True)
class _MaskReader:
    source: Source
    output: str | None
    columns: tuple[str, ...]

    def read(self, name: str, file: TextFile, output: str | None) -> Job:
        layout = find_layout(open_table(file, needs_output=False), self.output or output)
        channels = self._drawn_channels(layout)
        counts = () if channels else (*layout.overlap, *layout.union)
        rows, numbers = read_rows(layout.table, (), counts, self.columns, lambda _, *read: _admit(layout, *read))
        if channels and layout.truth:
            masks = Masks(
                layout, channels, LinkedFiles(self.source, layout.table, [layout.truth, *layout.outputs]), None
            )
        else:
            masks = Masks(layout, len(layout.overlap), None, _counted(numbers))
        return Evaluation(
            name,
            layout.output if channels else "overlap",
            len(rows.truth),
            masks,
            rows,
            Facts(encoding=file.encoding, scores="probabilities" if channels else None),
            (FileRecord(file.entry.recorded_name, file.sha256, "results"),),
            () if channels else (Message("pixels_only"),),
        )

    def complete(self, job: Job, side: SideFiles) -> Job:
        return job

    def _drawn_channels(self, layout: Layout) -> int:
        """0 where NNC's counts must serve: the file names no pictures, or the job came without any."""
        if not layout.outputs:
            return 0
        files = LinkedFiles(self.source, layout.table, layout.outputs[:1])
        if layout.overlap and all(_is_missing(files, row) for row in (0, len(files) // 2, len(files) - 1)):
            return 0
        is_in_colour = files.rows([0])[0].pixels(layout.outputs[0]).ndim == 3
        return 3 if is_in_colour and len(layout.outputs) == 1 else len(layout.outputs)


def _is_missing(files: LinkedFiles, row: int) -> bool:
    try:
        files.rows([row])
    except InputError as error:
        # Any other fault is this row's own, such as a row of totals, which names no picture.
        if error.code != "linked_output_missing":
            raise
        return True
    return False


def _admit(layout: Layout, numbers: Floats, lines: Sequence[int]) -> Ints:
    """A picture's class is not known before its mask is read, so every row gets the same."""
    overlap, union = np.split(numbers, 2)
    is_sound = (np.floor(overlap) == overlap) & (np.floor(union) == union) & (overlap >= 0) & (overlap <= union)
    if len(unsound := np.argwhere(~(is_sound & (union <= _MOST_PIXELS)).T)):
        row, column = unsound[0].tolist()
        values = {"overlap": f"{overlap[column, row]:g}", "union": f"{union[column, row]:g}"}
        raise InputError.at(layout.table.file.entry.shown, "counts_unfit", lines[row], **values)
    return np.zeros(len(lines), dtype=np.int64)


def _counted(numbers: Floats) -> Tallies:
    overlap, union = (each.T.astype(np.int64) for each in np.split(numbers, 2))
    classes = overlap.shape[1]
    return Tallies(((1,),) if classes == 1 else tuple((label,) for label in range(classes)), overlap, union)


def rows_of(job: Job) -> Rows:
    assert job.rows, "a segmentation always has its rows"
    return job.rows


def read_job(
    source: Source, output: str | None, encoding: str | None, columns: Sequence[str] = (), *, brief: bool = False
) -> Job:
    return recall_evaluation(source, _MaskReader(source, output, tuple(columns)), encoding, brief=brief)


def read_under(source: Source, config: MaskConfig, encoding: str | None, *, brief: bool) -> tuple[Job, MaskPlan]:
    """A job before its pictures are measured, and the config applied to it."""
    try:
        job = read_job(source, config.output, encoding, [word.text for word in config.columns], brief=brief)
    except InputError:
        raise_problems(list(config.problems))
        raise
    masks, rows = job.answers, rows_of(job)
    vocabulary = Vocabulary(masks.labels, masks.names, rows.headings, rows.column_names)
    plan = mask_plan(config, bind(config.for_classes, vocabulary), has_pictures=masks.files is not None)
    raise_problems(list(selection_problems(config, rows.columns)))
    return job, plan
