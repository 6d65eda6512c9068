"""Only the rule core, its readers and its interpreters tell one kind of effect from another."""

import ast
from pathlib import Path

from pokerlab.rules import nodes as n

PACKAGE = Path(__file__).parents[2] / "pokerlab"
CORE = ("rules/", "reader/", "prose/", "engine/", "probability/lockstep/")
# Rule differences compare nodes, and have shorter words for a deal or a ranking that changes.
# The fast path has a twin of the engine for one trigger, and for wilds.
KNOWN = {
    "library/changes.py": {"Deal", "CountsAs", "House", "Rank"},
    "library/meaning.py": {"Deal", "CountsAs"},
    "probability/replay/outline.py": {"If", "Win"},
    "probability/batch/holdings.py": {"CountsAs"},
}


def test_everything_else_asks_the_footprint():
    kinds = {x.__name__ for base in (n.Node, n.Effect) for x in base.__subclasses__()} - {"Effect"}
    found = {}
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).as_posix()
        if name.startswith(CORE):
            continue
        tree = [*ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
        used = {
            x.attr
            for x in tree
            if getattr(getattr(x, "value", 0), "id", "") in ("n", "nodes")
            and isinstance(x, ast.Attribute)
        }
        imports = (x for x in tree if isinstance(x, ast.ImportFrom) and "nodes" in str(x.module))
        used |= {alias.name for x in imports for alias in x.names}
        if used & kinds:
            found[name] = used & kinds
    assert found == KNOWN
