"""What would work here, yet fail on Windows or with other versions of our libraries."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import ImageFont

from pokerlab.views.canvas import raster

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = {x.name: x.specifier for x in map(Requirement, PROJECT["dependencies"])}


def nodes(*folders):
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path.relative_to(ROOT).as_posix(), node


def leaves_encoding_to_the_locale(call):
    """Ruff's rule sees only the calls whose types it can tell, and no subprocesses."""
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    given = [*call.args, *named.values()]
    if "encoding" in named:
        return False
    match call.func:
        case ast.Attribute(attr="read_text"):
            return not call.args
        case ast.Attribute(attr="write_text"):
            return len(call.args) == 1
        case ast.Attribute(attr="open"):
            return any(re.fullmatch(r"'[rwax]\+?t?'", ast.unparse(x)) for x in given)
    return any(ast.unparse(named[x]) == "True" for x in {"text", "universal_newlines"} & {*named})


@pytest.mark.parametrize(
    ("code", "caught"),
    [
        ("(a / b).read_text()", True),
        ("a.write_text(b)", True),
        ("a.open('w')", True),
        ("run(a, text=True)", True),
        ("a.read_text('utf-8')", False),
        ("a.open('rb')", False),
        ("run(a, text=True, encoding='utf-8')", False),
    ],
)
def test_a_missing_encoding_is_recognised(code, caught):
    assert leaves_encoding_to_the_locale(ast.parse(code, mode="eval").body) == caught


def test_every_text_read_and_write_names_its_encoding():
    found = nodes("pokerlab", "tests", "scripts", "benchmarks")
    calls = ((path, node) for path, node in found if isinstance(node, ast.Call))
    assert [f"{path}:{x.lineno}" for path, x in calls if leaves_encoding_to_the_locale(x)] == []


def test_every_library_that_is_imported_is_required_with_a_lowest_version():
    imported = set()
    for _, node in nodes("pokerlab"):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(node.module)
    outside = {name.split(".")[0] for name in imported} - sys.stdlib_module_names - {"pokerlab"}
    sources = packages_distributions()
    assert {canonicalize_name(sources[name][0]) for name in outside} - REQUIRED.keys() == set()
    assert [name for name, allowed in REQUIRED.items() if ">=" not in str(allowed)] == []


def test_kernels_that_drop_a_threads_messages_are_ruled_out():
    assert "7.0.1" not in REQUIRED["ipykernel"]


def test_fonts_are_named_as_the_oldest_pillow_needs(monkeypatch):
    # Pillow 10.1 takes a str or bytes, and raises TypeError for a Path.
    monkeypatch.setattr(ImageFont, "truetype", lambda file, _: file)
    assert isinstance(raster._font.__wrapped__(12, False), str)
