import json
import runpy
from functools import cache
from importlib.resources import files

import pytest
import yaml
from jsonschema import Draft202012Validator
from support import FIXTURES, ROOT, WASHERS, judge


@cache
def validator(name):
    schema = json.loads(files("nncreport").joinpath(f"schemas/{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def closed(schema):
    """The published schema allows fields of later releases. This one finds the fields that it fails to describe."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    strictness = {"additionalProperties": False} if "properties" in schema else {}
    return strictness | {key: closed(value) for key, value in schema.items()}


@pytest.mark.parametrize(
    ("name", "config"),
    [
        ("washers/v1", FIXTURES / "format-1" / "config.yaml"),
        ("washers/v2", None),
        ("progression", FIXTURES / "progression" / "nncreport.yaml"),
        (
            "digits-10",
            {"criteria": [{"metric": "roc_auc", "of": "each", "min": 0.9}], "baseline": FIXTURES / "digits-10"},
        ),
        ("wine-ja_Confusion_Matrixes.csv", {"negative": [1], "baseline": FIXTURES / "wine-ja"}),
        ("logits-single", {"scores": "values"}),
    ],
)
def test_real_results(name, config):
    result = judge(FIXTURES / name, config)
    Draft202012Validator(closed(validator("result").schema)).validate(result)
    validator("config").validate(result["provenance"]["config"])


def test_the_result_schema_can_fail():
    stored = json.loads((FIXTURES / "format-1" / "v1-report.json").read_bytes())
    assert validator("result").is_valid(stored)
    assert not validator("result").is_valid(stored | {"verdict": "fine"})


@pytest.mark.parametrize(
    "path",
    [*sorted((ROOT / "configs").glob("*.yaml")), WASHERS / "nncreport.yaml", FIXTURES / "format-1" / "config.yaml"],
)
def test_real_configs(path):
    validator("config").validate(yaml.safe_load(path.read_bytes()))


@pytest.mark.parametrize(
    "criterion",
    [
        {"metric": "accuracy"},
        {"metric": "accuracy", "min": 95},
        {"metric": "miss_rate", "max": 0.5},
        {"metric": "recall", "min": 0.9},
        {"metric": "acuracy", "min": 0.9},
    ],
)
def test_the_config_schema_finds_slips(criterion):
    assert not validator("config").is_valid({"criteria": [criterion]})


def test_the_published_schemas_are_the_generated_ones():
    generated = runpy.run_path(str(ROOT / "scripts" / "make_schemas.py"))["schemas"]()
    names = [path.name.removesuffix(".schema.json") for path in (ROOT / "nncreport" / "schemas").glob("*.json")]
    assert {name: validator(name).schema for name in names} == generated, "Run scripts/make_schemas.py."


def test_only_the_fields_of_the_first_release_are_required():
    result = judge(WASHERS / "v1")
    del result["criteria"][0]["items_likely"]
    assert validator("result").is_valid(result)
    del result["criteria"][0]["items_needed"]
    assert not validator("result").is_valid(result)


def test_a_real_comparison(cli, tmp_path):
    cli("compare", WASHERS, "-o", tmp_path, "--format", "json")
    (path,) = tmp_path.glob("*.json")
    comparison = json.loads(path.read_bytes())
    Draft202012Validator(closed(validator("comparison").schema)).validate(comparison)
    del comparison["jobs"][0]["matrix"]
    assert not validator("comparison").is_valid(comparison)
