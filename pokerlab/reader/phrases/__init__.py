"""The rule language, a family of wordings to a module. Importing it fills the grammar."""

from pokerlab.reader.phrases import (
    betting,
    dealing,
    exchanges,
    limits,
    middle,
    nouns,
    rankings,
    totals,
    triggers,
    wilds,
    winning,
)

__all__ = [
    "betting",
    "dealing",
    "exchanges",
    "limits",
    "middle",
    "nouns",
    "rankings",
    "totals",
    "triggers",
    "wilds",
    "winning",
]
