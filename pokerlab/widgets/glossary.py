"""The glossary, for a widget's script."""

import json
from functools import cache

from pokerlab.english import plural
from pokerlab.vocabulary.terms import terms
from pokerlab.widgets.parts import asset


@cache
def glossary_script() -> str:
    """The terms and ``explained``, to put before a script that has parts.js in it."""
    marked = [
        term._asdict() | {"marks": [*term.marks, *map(plural, term.marks)]}
        for term in terms()
        if term.marks
    ]
    needed = ("word", "means", "marks", "only", "never", "name")
    data = [{key: term[key] for key in needed if term[key]} for term in marked]
    return f"const GLOSSARY = {json.dumps(data, ensure_ascii=False)};\n{asset('glossary.js')}\n"
