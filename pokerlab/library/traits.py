"""What a game is made of: its mechanisms, and how alike two games are."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise

from pokerlab.library.meaning import actions, standing
from pokerlab.reader import Variant
from pokerlab.rules import nodes

# A node that is not listed is a mechanism under its own name. None is too common to tell apart.
_CALLED: dict[str, str | None] = {
    "Deal": None,
    "Bet": None,
    "Showdown": None,
    "Setting": None,
    "BeatTable": "beating the table",
    "Blank": "cards that do not count",
    "Declare": "declaring",
    "Deck": "changed deck",
    "Discard": "discarding",
    "Draw": "drawing",
    "Drop": "killed cards",
    "Flip": "flipping",
    "Fold": "forced folds",
    "Gather": "passing",
    "Kill": "killed cards",
    "Loop": "repeating until",
    "MadeOf": "limits on a hand",
    "Market": "buying cards",
    "MatchPot": "matching the pot",
    "NoWinner": "redeals",
    "Offer": "buying cards",
    "Outranks": "changed ranking",
    "Pass": "passing",
    "PassAround": "passing",
    "Pay": "fees",
    "Push": "passing",
    "Qualify": "qualifiers",
    "Rank": "changed ranking",
    "Redeal": "redeals",
    "Reshuffle": "reshuffling",
    "Roll": "rolling cards",
    "RollToBeat": "rolling cards",
    "Stack": "rolling cards",
    "Tame": "wilds: cancelled",
    "Unbeatable": "changed ranking",
    "Use": "limits on a hand",
    "When": "triggers",
    "Win": "instant wins",
}


def mechanisms(game: Variant) -> tuple[str, ...]:
    """The devices that a game uses, in finer detail than its tags."""
    found = (name for step in (*game.steps, *game.standing) for name in _mechanisms(step.node))
    return tuple(sorted(set(found)))


def _mechanisms(node: nodes.Node) -> Iterator[str]:
    kind = type(node).__name__
    if isinstance(node, nodes.Wild):
        if node.bug:
            yield "the bug"
        elif node.holding or node.pick.zone in ("hand", "down", "up", "group"):
            yield "wilds: personal"
        else:
            yield "wilds: fixed" if node.pick.zone == "deck" else "wilds: set by a card"
    elif isinstance(node, nodes.Lay):
        yield f"layout: {node.shape}"
    elif name := _CALLED.get(kind, re.sub(r"(?<=.)(?=[A-Z])", " ", kind).lower()):
        yield name
    if isinstance(node, nodes.Bet) and node.duty:
        yield "forced bets"
    for action in getattr(node, "then", ()):
        yield from ["bonus cards"] if isinstance(action, nodes.Deal) else _mechanisms(action)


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
    kinds = [type(node) for node in done]
    order = pairwise(kinds)
    return Counter([*every, *map(type, every), *order, *mechanisms(game)])
