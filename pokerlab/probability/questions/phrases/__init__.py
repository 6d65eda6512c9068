"""The wordings of questions about cards dealt from a deck."""

from pokerlab.probability.questions.phrases import (
    clauses,
    framing,
    holdings,
    joining,
    measures,
    sorts,
)
from pokerlab.probability.questions.phrases.numbers import DECK_GRAMMAR

__all__ = ["DECK_GRAMMAR", "clauses", "framing", "holdings", "joining", "measures", "sorts"]
