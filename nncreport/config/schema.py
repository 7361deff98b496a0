"""The JSON Schema of a config, from its declared keys."""

from nncreport.base.json_data import Json
from nncreport.config.keys import describe_keys
from nncreport.config.model import Config


def config_schema(kind: type[Config]) -> Json:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "nncreport config, format 1",
        **describe_keys(kind.keys()),
    }
