"""A classifier's evaluation, from its scores or from NNC's matrix."""

from dataclasses import dataclass, replace

from nncreport.base.errors import InputError
from nncreport.base.messages import Message
from nncreport.nnc.blocks import TextFile
from nncreport.nnc.evaluation import Evaluation
from nncreport.nnc.locate import Source
from nncreport.nnc.read import open_table, recall_evaluation
from nncreport.nnc.training import SideFiles
from nncreport.tasks.classification.reading.answers import Answers
from nncreport.tasks.classification.reading.matrix import looks_like_matrix, read_matrix
from nncreport.tasks.classification.reading.offer import read_or_offer
from nncreport.tasks.classification.reading.results import Reading


@dataclass(frozen=True)
class _ClassReader:
    reading: Reading

    def read(self, name: str, file: TextFile, output: str | None) -> Evaluation[Answers]:
        reading = replace(self.reading, output=self.reading.output or output)
        if looks_like_matrix(file.head):
            return read_matrix(name, file, reading.output)
        return read_or_offer(name, open_table(file), reading)

    def complete(self, job: Evaluation[Answers], side: SideFiles) -> Evaluation[Answers]:
        """Adds the matrix that NNC itself saved."""
        names = (f"confusion_matrix_{job.output}.csv".lower(), "confusion_matrix.json")
        entry = next((side.entries[name] for name in names if name in side.entries), None)
        if job.rows is None or entry is None:
            return job
        try:
            theirs = read_matrix(job.name, TextFile(entry), job.output)
        except InputError:
            side.notes.append(Message("side_file_broken", file=entry.name))
            return job
        if theirs.output != job.output:
            # On Windows, the outputs y and Y share one file name.
            return job
        side.records.append(replace(theirs.files[0], role="nnc_matrix"))
        matrix, threshold = theirs.answers.nnc_matrix, theirs.answers.nnc_threshold
        return replace(job, answers=replace(job.answers, nnc_matrix=matrix, nnc_threshold=threshold))


def read_job(source: Source, reading: Reading, *, brief: bool = False) -> Evaluation[Answers]:
    return recall_evaluation(source, _ClassReader(reading), reading.encoding, brief=brief)
