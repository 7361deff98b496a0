"""The fields of a result of release 1.0.0. Every later release writes them too."""

from collections.abc import Iterator, Sequence

from nncreport.base.json_data import Json

RELEASE = "1.0.0"
_TOP = """
    format job title language verdict rows matrix mcc classes average accuracy sides must_catch misses false_alarms
    miss_rate false_alarm_rate criteria skipped_slices field slices selections rule notes advice baseline provenance
    """
_INSIDE = {
    "provenance": """
    report_id version created files config columns output scores encoding evaluated dataset completeness nnc_matrix
    best_epoch epochs max_epoch parameters multiply_adds
    """,
    "rule": "kind of comparison",
    "advice": "threshold of ranges remedy settings",
    "baseline": "job paired paired_by fixed broken p_value sides rule figures parts unusable",
    "notes": "code message",
    "criteria": """
    number metric of label per where slice min max max_drop confidence status reason value count total bound
    items_needed baseline_value
    """,
}
_DEEPER = """
    #lot above at_least average_precision best_f class column cost cost_of_flagging_everything
    cost_of_flagging_nothing currency f_measure fn fp high labels line low lowest_cost name nearest negative
    no_misses positive precision rankings recall recommended roc_auc role sha256 share support tn today tp up_to
    volume
    """
# That release knew only classifiers, so a result of another task has just these of its fields.
_OF_EVERY_TASK = ("format", "job", "title", "language", "verdict", "rows", "criteria", "notes", "provenance")
_OF_ANY_BASELINE = ("baseline", "baseline.job")
NAMES = frozenset(" ".join([_TOP, *_INSIDE.values(), _DEEPER]).split())


def is_claimed_by(result: Json) -> bool:
    return bool(result["provenance"].get("version") == RELEASE)


def wrote(path: Sequence[str | int]) -> bool:
    """Whether it had the field at `path`. A name alone does not tell: classes had a `name`, and criteria had none."""
    keys = [step for step in path if isinstance(step, str)]
    if len(keys) == 2 and keys[0] in _INSIDE:
        return keys[1] in _INSIDE[keys[0]].split()
    return path[-1] in NAMES


def missing_from(result: Json) -> list[str]:
    lacking = [prefix + name for prefix, found, names in _objects(result) for name in names if name not in found]
    if "task" in result["provenance"].get("config", ()):
        lacking = [name for name in lacking if name.partition(".")[0] in _OF_EVERY_TASK or name in _OF_ANY_BASELINE]
    if not isinstance(result.get("notes"), list):
        lacking.append("notes")
    return list(dict.fromkeys(lacking))


def added_to(result: Json) -> list[str]:
    added = (prefix + name for prefix, found, names in _objects(result) for name in found if name not in names)
    return list(dict.fromkeys(added))


def _objects(result: Json) -> Iterator[tuple[str, Json, list[str]]]:
    yield "", result, _TOP.split()
    for key, names in _INSIDE.items():
        inner = result.get(key)
        for found in inner if isinstance(inner, list) else [inner]:
            if found is not None:
                yield f"{key}.", found, names.split()
