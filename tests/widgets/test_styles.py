"""Every widget's stylesheet applies to the whole page, so none may restyle another's parts."""

import re
from collections import defaultdict
from pathlib import Path

import pokerlab as pl

WIDGETS = Path(pl.__file__).parent / "widgets"
NAME = re.compile(r"pl-[a-z-]+")


def test_no_two_widgets_give_one_class_name_to_different_things():
    makers = defaultdict(set)
    for script in WIDGETS.glob("*/*.js"):
        # A name after a dot only looks for an element.
        for name in re.findall(r"(?<!\.)\bpl-[a-z-]+", script.read_text(encoding="utf-8")):
            makers[name].add(script.parent.name)
    clashes = []
    for sheet in WIDGETS.glob("*/*.css"):
        rules = re.sub(r"/\*.*?\*/|@[^{]*\{", "", sheet.read_text(encoding="utf-8"), flags=re.S)
        for selectors in re.findall(r"([^{}]+)\{", rules):
            for selector in re.split(r",(?![^(]*\))", selectors):
                names = set(NAME.findall(selector)) - {"pl-widget"}
                if names and set.intersection(*(makers[x] - {sheet.parent.name} for x in names)):
                    clashes.append(f"{sheet.parent.name}/{sheet.name}: {selector.strip()}")
    assert len(makers) > 100 and clashes == []
