"""Rankings, wilds, the best hand and why it wins. ``scores`` documents the integer score."""

from pokerlab.hands.hand import Hand, best_hand, best_of, why
from pokerlab.hands.rankings import Ranking, ranking
from pokerlab.hands.scores import category_of, hand_size, least_score
from pokerlab.hands.selection import Option, Part, best_score

__all__ = [
    "Hand",
    "Option",
    "Part",
    "Ranking",
    "best_hand",
    "best_of",
    "best_score",
    "category_of",
    "hand_size",
    "least_score",
    "ranking",
    "why",
]
