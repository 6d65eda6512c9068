"""Short cuts for a question that would be the same if the suits traded names."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import comb

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.by_classes import Budget, Rows, by_classes
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import Leaf, Uncountable, everywhere
from pokerlab.reader.phrases.nouns import of_ranks, of_suits

_SUITS = t.Groups("suit")
_ONE_SUIT = t.compared(_SUITS, "=", 1)


def _suits_alike(nodes: Iterable[t.Node], dealing: Dealing) -> bool:
    parts = [part for node in nodes for part in node.parts(t.Part)]
    kinds = [x for part in parts for x in part.values().values() if isinstance(x, frozenset)]
    ordinary = [{card for card in kind if card.rank} for kind in kinds]
    named = any(kind != of_ranks(card.rank for card in kind) for kind in ordinary)
    named |= any(isinstance(x, t.Extreme) and x.by != "rank" for x in parts)
    suits = [sorted(card.rank for card in dealing.deck if card.suit == suit) for suit in range(4)]
    odd = dealing.fixed or any(card.joker for card in dealing.deck)
    return suits.count(suits[0]) == 4 and not (named or odd)


def in_one_suit(nodes: Sequence[t.Node], given: t.Event, dealing: Dealing) -> tuple[t.Event, int]:
    """A condition of "suited" is four times "all spades": that condition, and the four."""
    first = next((x for x in t.conjuncts(given) if getattr(x, "part", x) == _ONE_SUIT), None)
    if not first or t.has(first, t.Only, t.Beside) or not _suits_alike((*nodes, given), dealing):
        return given, 1
    spades = first.mapped(lambda x: t.every(of_suits(3)) if x == _ONE_SUIT else x)
    return t.All(tuple(spades if x == first else x for x in t.conjuncts(given))), 4


def by_suits_used(leaves: Mapping[Leaf, float], dealing: Dealing, budget: Budget) -> Rows:
    """For a poker hand and its number of suits: count in decks of one to four suits, and then
    include and exclude."""
    suits = Leaf(everywhere(dealing), _SUITS)
    others = {leaf: most for leaf, most in leaves.items() if leaf != suits}
    plain = (t.Makes, t.Category, t.Count, t.Total, t.Extreme)
    fits = all(x.scope == suits.scope and isinstance(x.measure, plain) for x in others)
    graded = t.has(others, t.Makes, t.Category)
    if not (suits in leaves and fits and graded and _suits_alike(others, dealing)):
        raise Uncountable
    rows: Rows = Counter()
    at = list(leaves).index(suits)
    for kept in range(1, 5):
        deck = tuple(card for card in dealing.deck if card.suit < kept)
        if len(deck) < dealing.cards and not dealing.replace:
            continue
        within = by_classes(others, Dealing(deck, dealing.cards, dealing.replace), budget)
        for used in range(kept, 5):
            times = comb(4, used) * comb(used, kept) * (-1) ** (used - kept)
            rows.update({(*row[:at], used, *row[at:]): times * x for row, x in within.items()})
    return +rows
