"""The README and the general pages: their examples run, and their links lead somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import pokerlab as pl

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("*/README.md")]
PAGES += ROOT.glob("notebooks/*/README.md")


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/rule-language.md"])
def test_the_examples_run(page):
    blocks = re.findall(r"```python\n(.*?)```", text_of(page), re.S)
    assert blocks
    exec("\n".join(blocks), {})


def test_every_public_name_is_documented_and_loads():
    page = text_of("docs/api.md")
    assert [name for name in pl.__all__ if not re.search(rf"pl\.{name}\b", page)] == []
    assert all(callable(getattr(pl, name)) for name in pl.__all__)


def test_links_lead_to_pages_and_headings():
    for page in (page for page in PAGES if not page.parent.name.startswith(".")):
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {link}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", text_of(target), re.M)
                slugs = [re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings]
                assert anchor in slugs, f"{page.name}: {link}"


def test_the_examples_in_docstrings_run():
    paths = [path for path in ROOT.glob("pokerlab/**/*.py") if ">>> " in text_of(path)]
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    results = {name: doctest.testmod(import_module(name)) for name in modules}
    assert results
    assert [name for name, result in results.items() if result.failed] == []
