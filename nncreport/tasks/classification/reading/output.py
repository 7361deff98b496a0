"""Which columns of a result file hold the truth and the scores to judge."""

from dataclasses import dataclass
from pathlib import Path

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.nnc.header import Header, Heading
from nncreport.nnc.outputs import choose_output


@dataclass(frozen=True)
class Output:
    name: str
    truth: list[Heading]
    scores: list[Heading]

    @property
    def class_names(self) -> list[str]:
        if len(self.truth) > 1:
            return self.truth[0].class_names or [heading.label for heading in self.truth]
        return self.truth[0].class_names


def find_output(header: Header, wanted: str | None, file: Path) -> Output:
    if len(header.headings) > limits.COLUMNS:
        raise InputError.at(file, "too_many_columns", line=header.lines, limit=limits.COLUMNS)
    name = choose_output(header.outputs if wanted else header.labelled_outputs or header.outputs[:1], wanted, file)
    labels = header.labels_of(name)
    if len(labels) > 1:
        raise InputError.at(file, "ambiguous_label", line=header.lines, variable=name, columns=labels)
    output = Output(name, header.of(labels[0]) if labels else [], header.of(f"{name}'"))
    if any(map(header.holds_paths, output.scores)):
        raise InputError.at(file, "image_output", column=output.scores[0].name)
    if not output.truth:
        raise InputError.at(file, "no_label", line=header.lines, variable=name)
    if len(output.scores) > limits.CLASSES:
        raise InputError.at(file, "too_many_classes", line=header.lines, limit=limits.CLASSES)
    _check_columns(output, file, header.lines)
    if line := header.stray_row([*output.truth, *output.scores]):
        raise InputError.at(file, "row_above_header", line=line, header=str(header.lines))
    return output


def _check_columns(output: Output, file: Path, line: int) -> None:
    for columns in (output.truth, output.scores):
        indexes = [heading.index for heading in columns]
        lone_label = columns is output.truth and indexes == [0]
        if indexes != [None] and not lone_label and indexes != list(range(max(len(columns), 2))):
            raise InputError.at(file, "column_gap", line=line, columns=[heading.name for heading in columns])
    if len(output.truth) > 1 and len(output.truth) != len(output.scores):
        raise InputError.at(file, "column_mismatch", line=line, labels=len(output.truth), n=len(output.scores))
