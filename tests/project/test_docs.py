import json
import re
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from support import ROOT

from nncreport.tasks.registry import read_config

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *MANUAL]
CONFIG_PAGES = [ROOT / "docs" / "config.md", ROOT / "docs" / "ja" / "config.md"]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    links = re.findall(r'(?:\]\(|src="|href=")([^)"\s]+)', text)
    return [unquote(link) for link in links if not urlsplit(link).scheme]


def target_of(page, link):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(page, link):
    target, anchor = target_of(page, link), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors(target))


def whole_configs(page):
    """An example that sets criteria stands alone, so a reader can copy it as it is."""
    examples = [text for kind, text in FENCED.findall(page.read_text(encoding="utf-8")) if kind == "yaml"]
    return [text for text in examples if "criteria" in (yaml.safe_load(text) or {})]


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    if isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from keys_in(inner)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_resolves(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_a_readme_links_to_every_page():
    linked = {target_of(readme, link) for readme in PAGES[:2] for link in relative_links(readme)}
    assert [name_of(page) for page in MANUAL if page.resolve() not in linked] == []


@pytest.mark.parametrize("page", [page for page in PAGES if whole_configs(page)], ids=name_of)
def test_every_whole_config_is_read(page, tmp_path):
    path = tmp_path / "nncreport.yaml"
    for text in whole_configs(page):
        path.write_text(text, encoding="utf-8")
        assert read_config(path).criteria


@pytest.mark.parametrize("page", CONFIG_PAGES, ids=name_of)
def test_the_config_page_names_every_key(page):
    schema = json.loads((ROOT / "nncreport" / "schemas" / "config.schema.json").read_text(encoding="utf-8"))
    keys = set(keys_in(schema))
    named = re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", prose(page))))
    assert {"must_catch", "tolerance", "until"} <= keys
    assert keys - set(named) == set()
