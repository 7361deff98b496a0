import tomllib

from support import ROOT


def test_every_subpackage_goes_into_the_wheel():
    """An editable install finds an unlisted subpackage, so no other test on it would notice."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT) for path in (ROOT / "nncreport").rglob("*.py")}
    assert {".".join(folder.parts) for folder in folders} - set(listed) == set()
