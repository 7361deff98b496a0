"""Whether a result belongs to a job: the same files, and the same figures from them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from nncreport.config.load import load_config
from nncreport.errors import Error, InputError
from nncreport.job import FileRecord
from nncreport.messages import Message
from nncreport.nnc.entry import Entry, files_in
from nncreport.nnc.locate import Source, find_source, locate, project_jobs, source_at
from nncreport.notes import PAGE_ONE
from nncreport.pipeline.assess import Options, assess
from nncreport.render.figures import Json
from nncreport.render.result import result as result_of
from nncreport.text import is_unicode
from nncreport.verify.findings import Findings, differing_figures
from nncreport.verify.recount import recorded_files

_NOT_OF_THE_JOB = ("config", "logo", "baseline_")
_NOT_FIGURES = ("job", "title", "language", "notes", "provenance", "baseline")
_FACTS = (
    "output",
    "scores",
    "evaluated",
    "dataset",
    "completeness",
    "best_epoch",
    "epochs",
    "parameters",
    "multiply_adds",
)


def check_source(result: Json, path: Path, baseline: Path | None, findings: Findings) -> None:
    source, recorded = _recorded_job(path, result["job"]), recorded_files(result)
    baseline = (baseline or _baseline_nearby(result, source, recorded)) if result["baseline"] else None
    outside = _NOT_OF_THE_JOB[:2] if baseline else _NOT_OF_THE_JOB
    recorded = [file for file in recorded if not file.role.startswith(outside)]
    try:
        fresh = _recompute(result, source, baseline, recorded)
    except Error as error:
        _check_hashes_alone(source, recorded, error, findings)
        return
    is_whole = _check_files(recorded, recorded_files(fresh), findings)
    expected = _comparable(result, fresh, has_baseline=baseline is not None, is_whole=is_whole)
    findings.check("source", differing_figures(_with_grave_notes(result), expected, "source"))
    if result["baseline"] and not baseline:
        findings.skip("baseline", job=result["baseline"]["job"])


def _recorded_job(path: Path, name: str) -> Source:
    """Of a project, the job that the report names, and not the one evaluated last."""
    named = [job for job in project_jobs(path) or () if job.name == name]
    return source_at(named[0]) if named else find_source(path)


def _baseline_nearby(result: Json, source: Source, recorded: Sequence[FileRecord]) -> Path | None:
    """The job of the recorded name beside this one, if it holds the recorded results."""
    path = source.folder.absolute().parent / Path(result["baseline"]["job"]).name
    with suppress(InputError, OSError, ValueError):
        return path if _holds(source_at(path), recorded, "baseline_results") else None
    return None


def _holds(source: Source, recorded: Sequence[FileRecord], role: str) -> bool:
    found = locate(source).entry.record(role)
    return any((file.role, file.sha256) == (role, found.sha256) for file in recorded)


def _recompute(result: Json, source: Source, baseline: Path | None, recorded: Sequence[FileRecord]) -> Json:
    provenance = result["provenance"]
    config = replace(load_config(provenance["config"]), baseline=None, logo=None, gallery=False)
    was_chosen = not is_unicode(provenance["encoding"]) and _holds(source, recorded, "results")
    return result_of(
        assess(source, config, Options(baseline, None, provenance["encoding"] if was_chosen else None)), "en"
    )


def _check_files(recorded: Sequence[FileRecord], found: Sequence[FileRecord], findings: Findings) -> bool:
    """Whether the source has every recorded file and no other."""
    differences, is_whole = [], True
    for file in recorded:
        same_role = [each for each in found if each.role == file.role]
        if not same_role:
            findings.skip("file", file=file.name)
            is_whole = False
        elif all(each.sha256 != file.sha256 for each in same_role):
            differences.append(Message("verify.differs.file", file=file.name))
    roles = {"nnc_matrix", *(file.role for file in recorded)}
    for file in (file for file in found if file.role not in roles):
        findings.skip("new_file", file=file.name)
        is_whole = False
    findings.check("files", differences)
    return is_whole


def _check_hashes_alone(source: Source, recorded: Sequence[FileRecord], error: Error, findings: Findings) -> None:
    """For a source that cannot be judged. A model file alone is one, and is still worth checking."""
    found = list(_hashes(source, recorded))
    is_model = [file.role for file in found] == ["model"] and source.file is not None
    _check_files(recorded, found, findings)
    if not (findings.differences or is_model):
        raise error
    findings.skip("unjudged", reason=Message(f"errors.{error.code}", **error.problems[0].message.values))


def _hashes(source: Source, recorded: Sequence[FileRecord]) -> Iterator[FileRecord]:
    try:
        located = locate(source)
        if located.entry.name.lower().endswith((".nnp", ".nnpt")):
            raise InputError.at(located.entry.path, "no_result_in_archive")
        yield located.entry.record("results")
        neighbours = located.neighbours
    except InputError:
        if source.file and any(file.role == "model" for file in recorded):
            yield Entry(source.file).record("model")
        neighbours = {} if source.file else files_in(source.folder)
    for file in recorded:
        entry = neighbours.get(file.name.rpartition("/")[2].lower())
        if entry and file.role != "results" and not file.role.startswith("baseline_"):
            yield entry.record(file.role)


def _comparable(stored: Json, fresh: Json, *, has_baseline: bool, is_whole: bool) -> Json:
    """What needs an absent file is left out. The verdict has already been checked against the stored counts."""
    expected = {key: value for key, value in fresh.items() if key not in _NOT_FIGURES}
    needs_baseline = (
        stored["baseline"] and not has_baseline and any(each["max_drop"] is not None for each in fresh["criteria"])
    )
    if needs_baseline:
        expected = {
            key: value
            for key, value in expected.items()
            if key not in {"verdict", "criteria", "advice", "skipped_slices"}
        }
    if has_baseline:
        expected["baseline"] = {key: value for key, value in fresh["baseline"].items() if key != "job"}
    if is_whole:
        expected["provenance"] = {key: fresh["provenance"][key] for key in _FACTS}
    if is_whole and not needs_baseline and stored["provenance"]["version"] == fresh["provenance"]["version"]:
        expected["notes"] = _grave(fresh["notes"])
    return expected


def _with_grave_notes(result: Json) -> Json:
    return result | {"notes": _grave(result["notes"])}


def _grave(notes: Iterable[Json]) -> str:
    """The codes of page one's notes. NNC's own matrix comes and goes, so the note on it does not count."""
    return " ".join(note["code"] for note in notes if note["code"] in PAGE_ONE and note["code"] != "nnc_matrix_stale")
