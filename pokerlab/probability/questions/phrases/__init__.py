"""The wordings of questions about cards dealt from a deck. Each module adds to one grammar."""

from pokerlab.probability.questions.phrases import (  # noqa: F401
    clauses,
    comparisons,
    framing,
    holdings,
    joining,
    measures,
    poker_hands,
    sorts,
)
from pokerlab.probability.questions.phrases.numbers import DECK_GRAMMAR

__all__ = ["DECK_GRAMMAR"]
