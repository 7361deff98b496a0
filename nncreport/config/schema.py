"""The JSON Schema of a config, from its declared keys."""

from collections.abc import Iterable

from nncreport.base.json_data import Json
from nncreport.config.keys import describe_keys
from nncreport.config.model import Config

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def config_schema(kinds: Iterable[type[Config]]) -> Json:
    """`kinds` are the configs of all tasks."""
    return {
        "$schema": DIALECT,
        "title": "nncreport config, format 1",
        "anyOf": [{"title": kind.task, **describe_keys(kind.keys())} for kind in kinds],
    }
