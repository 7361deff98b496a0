"""Remakes nncreport/schemas from the declared config keys and result fields."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import get_args, get_type_hints, is_typeddict

import msgspec

from nncreport.base.json_data import Json
from nncreport.config.schema import config_schema
from nncreport.history.result import HistoryResult
from nncreport.records.comparison_shape import ComparedJob, ComparisonResult
from nncreport.records.plan import PlanResult
from nncreport.records.shape import ADDED
from nncreport.tasks.registry import task_named
from nncreport.version import COMPARISON_FORMAT, HISTORY_FORMAT, PLAN_FORMAT, REPORT_FORMAT

SCHEMAS = Path(__file__).parent.parent / "nncreport" / "schemas"


def schemas() -> dict[str, Json]:
    task = task_named()
    return {
        "config": config_schema(task.config),
        "result": result_schema(task.records.result_type),
        "comparison": comparison_schema(task.records.compared_job_type),
        "plan": document(f"nncreport test plan, format {PLAN_FORMAT}", PlanResult, definitions(PlanResult)),
        "history": document(f"nncreport history, format {HISTORY_FORMAT}", HistoryResult, definitions(HistoryResult)),
    }


def result_schema(result_type: type) -> Json:
    return document(f"nncreport result, format {REPORT_FORMAT}", result_type, definitions(result_type))


def comparison_schema(job_type: type) -> Json:
    defined = definitions(ComparisonResult, job_type)
    defined[ComparedJob.__name__] = defined.pop(job_type.__name__)
    return document(f"nncreport comparison, format {COMPARISON_FORMAT}", ComparisonResult, defined)


def document(title: str, root: type, defined: Json) -> Json:
    top = defined.pop(root.__name__)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **top, "title": title, "$defs": defined}


def definitions(*roots: type) -> Json:
    _, defined = msgspec.json.schema_components(roots)
    for declaration in {found for root in roots for found in declarations_in(root)}:
        annotate(defined[declaration.__name__], declaration)
    return defined


def declarations_in(hint: object) -> Iterator[type]:
    if is_typeddict(hint):
        yield hint
    for inner in get_type_hints(hint).values() if is_typeddict(hint) else get_args(hint):
        yield from declarations_in(inner)


def annotate(definition: Json, declaration: type) -> None:
    """Adds what each field's annotation says beyond its type."""
    for name, hint in get_type_hints(declaration, include_extras=True).items():
        description, *extras = hint.__metadata__
        definition["properties"][name]["description"] = description
        for extra in extras:
            if extra is ADDED:
                definition["required"].remove(name)
            else:
                definition["properties"][name].update(extra)


if __name__ == "__main__":
    for name, schema in schemas().items():
        text = json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
        (SCHEMAS / f"{name}.schema.json").write_text(text, encoding="utf-8", newline="\n")
