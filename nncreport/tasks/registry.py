"""Finding a task by its name. This is the only way in, so nothing else has to know which tasks there are."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from nncreport.base.json_data import Json
from nncreport.config.load import load_config
from nncreport.config.model import Config
from nncreport.judge.assessment import AnyAssessment
from nncreport.judge.check import Plan
from nncreport.records.result import assemble
from nncreport.render.phrases import Phrases, words_for
from nncreport.render.view import View
from nncreport.tasks.protocol import Task

DEFAULT_TASK = "classification"


def task_named(name: str = DEFAULT_TASK) -> Task:
    task: Task = import_module(f"nncreport.tasks.{name}.task").TASK
    return task


def read_config(source: Path | Mapping[str, Any] | None) -> Config:
    return load_config(source, task_named().config)


def phrases_for(task: str, plan: Plan, language: str) -> Phrases:
    return task_named(task).phrases(words_for(plan, language), plan)


def view_of(assessment: AnyAssessment, language: str) -> View:
    task = task_named(assessment.task)
    words = replace(words_for(assessment.plan, language), replacements=assessment.presentation.replacements)
    view = task.view(assessment, task.phrases(words, assessment.plan))
    return replace(view, result=partial(result_of, assessment, language))


def result_of(assessment: AnyAssessment, language: str) -> Json:
    """The JSON result. The language is that of its notes."""
    return assemble(assessment, words_for(assessment.plan, language), task_named(assessment.task).records.store)
