"""How alike two games are."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise

from pokerlab.library.meaning import actions, standing
from pokerlab.reader import Variant
from pokerlab.rules.tags import mechanisms


def likeness(game: Variant, others: Iterable[Variant]) -> Iterator[tuple[str, float]]:
    """Each other game's name, and the share of the two games' features that both have."""
    mine = _features(game)
    for other in others:
        theirs = _features(other)
        yield other.name, round((mine & theirs).total() / (mine | theirs).total(), 3)


def _features(game: Variant) -> Counter[Hashable]:
    """Each piece of meaning, its bare kind, and the kind of action that follows each other."""
    done = [piece.node for piece in actions(game)]
    every = done + [piece.node for piece in standing(game)]
    kinds = [node.subject for node in done]
    order = pairwise(kinds)
    return Counter([*every, *(node.subject for node in every), *order, *mechanisms(game.plan)])
