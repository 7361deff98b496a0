"""Whether a result belongs to a job: the same files, and the same figures from them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from nncreport.base.errors import Error, InputError
from nncreport.base.json_data import Json
from nncreport.base.messages import Message
from nncreport.base.text import is_unicode
from nncreport.config.model import Config
from nncreport.judge.notes import PAGE_ONE
from nncreport.nnc.evaluation import FileRecord
from nncreport.nnc.locate import Source, find_source, project_jobs, source_at
from nncreport.pipeline.assess import Options, assess
from nncreport.records import first_release
from nncreport.records.findings import Findings, differs
from nncreport.records.mismatches import in_words, mismatches
from nncreport.tasks.protocol import Case
from nncreport.tasks.registry import read_config, result_of, task_named, task_of
from nncreport.verify.files import check_files, hashes_alone, holds, with_recorded_model
from nncreport.verify.first_release import remarks
from nncreport.verify.recount import recorded_files

_ROLES_OF_THE_CONFIG = ("config", "logo", "theme", "corrections")
# `workings` hold the figures again to the last digit, which may differ between machines.
_NOT_FIGURES = (
    "task",
    "job",
    "title",
    "language",
    "document",
    "comment",
    "waivers",
    "notes",
    "provenance",
    "baseline",
    "workings",
)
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
_NEED_THE_BASELINE = ("verdict", "criteria", "advice", "skipped_slices")
# NNC's own matrix comes and goes, fonts belong to the machine, and a waiver's standing to the day.
_NOTES_THAT_VARY = {"nnc_matrix_stale", "glyphs_missing", "waiver_expired", "waiver_not_needed"}


def check_source(result: Json, path: Path, given: Options, findings: Findings, language: str) -> None:
    source, recorded = _recorded_job(path, result["job"]), recorded_files(result)
    baseline = (given.baseline or _baseline_nearby(result, source, recorded)) if result["baseline"] else None
    outside = _ROLES_OF_THE_CONFIG if baseline else (*_ROLES_OF_THE_CONFIG, "baseline_")
    recorded = [file for file in recorded if not file.role.startswith(outside)]
    encoding, is_old = result["provenance"]["encoding"], first_release.is_claimed_by(result)
    try:
        config = read_config(result["provenance"]["config"])
        config = replace(config, baseline=None, logo=None, theme=None, form=None, gallery=False)
        config = task_named(config.task).records.restore(config, result)
        was_chosen = not is_unicode(encoding) and holds(source, recorded, "results")
        options = Options(baseline, given.images, encoding if was_chosen else None)
        assessment = assess(source, config, options)
    except Error as error:
        _check_hashes_alone(source, baseline, recorded, error, findings, is_old=is_old)
        return
    task = task_named(assessment.task)
    expected = fresh = result_of(assessment, language)
    files = recorded_files(fresh)
    if is_old:
        files = with_recorded_model(source, recorded, files, findings)
    is_whole = check_files(recorded, files, findings)
    if is_old and holds(source, recorded, "results"):
        expected = task.records.as_released(result, fresh, lambda: _reopen(source, config, options), source, findings)
    _check_figures(result, expected, fresh, findings, is_whole=is_whole)
    if result["baseline"] and not baseline:
        findings.skip("baseline", job=result["baseline"]["job"])


def _reopen(source: Source, config: Config, options: Options) -> Case:
    case = task_named(config.task).open(source, config, options.encoding, brief=False)
    if options.baseline:
        case.add_baseline(options.baseline)
    return case


def _recorded_job(path: Path, name: str) -> Source:
    """Of a project, the job that the report names, and not the one evaluated last."""
    named = [job for job in project_jobs(path) or () if job.name == name]
    return source_at(named[0]) if named else find_source(path)


def _baseline_nearby(result: Json, source: Source, recorded: Sequence[FileRecord]) -> Path | None:
    """The job of the recorded name beside this one, if it holds the recorded results."""
    path = source.folder.absolute().parent / Path(result["baseline"]["job"]).name
    with suppress(InputError, OSError, ValueError):
        return path if holds(source_at(path), recorded, "baseline_results") else None
    return None


def _check_hashes_alone(
    source: Source,
    baseline: Path | None,
    recorded: Sequence[FileRecord],
    error: Error,
    findings: Findings,
    *,
    is_old: bool,
) -> None:
    """For a source that cannot be judged: a model file alone, a changed job, or one that only 1.0.0 accepted."""
    found = list(hashes_alone(source, recorded))
    roles = [file.role for file in found]
    is_same_baseline = baseline is None or holds(find_source(baseline), recorded, "baseline_results")
    check_files([file for file in recorded if not file.role.startswith("baseline_")], found, findings)
    reason = Message(f"errors.{error.code}", **error.problems[0].message.values)
    if findings.differences or (roles == ["model"] and source.file is not None):
        findings.skip("unjudged", reason=reason)
    elif is_old and "results" in roles and is_same_baseline:
        findings.refusal = reason
        findings.skip("refused")
    else:
        raise error


def _check_figures(stored: Json, expected: Json, fresh: Json, findings: Findings, *, is_whole: bool) -> None:
    """`expected` is what the report's own release would give for the source, and `fresh` is today's result."""
    is_old = first_release.is_claimed_by(stored)
    has_max_drop = any(each["against"] == "baseline" for each in fresh["criteria"])
    lacks_baseline = bool(stored["baseline"] and not fresh["baseline"] and has_max_drop)
    comparable = _comparable(expected, lacks_baseline=lacks_baseline, is_old=is_old)
    if is_whole:
        comparable["provenance"] = {key: expected["provenance"][key] for key in _FACTS}
    is_other_file = _results_hash(stored) != _results_hash(fresh)
    causes = list(task_of(stored).records.changed_items(stored, fresh)) if is_other_file else []
    effects = in_words(mismatches(stored, comparable), comparable, "source", is_explained=is_other_file)
    if not (lacks_baseline or is_other_file):
        if is_old:
            effects += remarks.check_advice(stored, fresh, findings)
        if is_whole:
            effects += remarks.check_notes(stored, fresh, findings) if is_old else _other_notes(stored, fresh)
    findings.check("source", causes, effects)
    if is_old and (not lacks_baseline or fresh["verdict"] == "fail"):
        findings.verdict_today = fresh["verdict"]
    elif is_old:
        findings.skip("old_baseline")


def _comparable(expected: Json, *, lacks_baseline: bool, is_old: bool) -> Json:
    left_out = set(_NOT_FIGURES)
    if lacks_baseline:
        left_out.update(_NEED_THE_BASELINE)
    if is_old:
        left_out.add("advice")
    comparable = {key: value for key, value in expected.items() if key not in left_out}
    if lacks_baseline and expected.get("corrections"):
        comparable["corrections"] = {key: expected["corrections"][key] for key in ("excluded", "relabelled", "entries")}
    if expected["baseline"]:
        comparable["baseline"] = {key: value for key, value in expected["baseline"].items() if key != "job"}
    return comparable


def _results_hash(result: Json) -> list[str]:
    return [file.sha256 for file in recorded_files(result) if file.role == "results"]


def _other_notes(stored: Json, fresh: Json) -> Iterator[Message]:
    """Page one's notes, by their codes."""
    grave = set(PAGE_ONE) - _NOTES_THAT_VARY
    held, found = ({note["code"] for note in result["notes"]} & grave for result in (stored, fresh))
    if found - held:
        yield differs("notes_lacking", notes=sorted(found - held))
    if held - found:
        yield differs("notes_unfounded", notes=sorted(held - found))
