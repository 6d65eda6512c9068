"""A tree taken apart for counting: each ``Of`` is pushed down to the things that look at cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from pokerlab.cards import CARDS
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.tree import Node
from pokerlab.probability.questions.vectors import Array, Deals, values_of

Scope: TypeAlias = t.Places | t.Beside
_MEASURES = (t.Count, t.Groups, t.Length, t.Run, t.Pattern, t.Extreme, t.Total, t.Category, t.Makes)


class Uncountable(Exception):
    """The question has a part that cannot be counted in this way, or is too much work."""


class Leaf(t.Event, t.Quantity):
    """One measure of the cards in a scope, whose places all count from the top. It looks ``only``
    at some kinds of card."""

    scope: Scope
    measure: Node
    only: t.CardSet = t.ANY_CARD


def everywhere(dealing: Dealing) -> t.Places:
    return t.Places(tuple(range(1, dealing.cards + 1)))


def pushed(
    node: Node, dealing: Dealing, scope: Scope | None = None, only: t.CardSet = t.ANY_CARD
) -> Any:
    """The same tree with nothing but ``Leaf``s to look at the cards."""
    scope = scope or everywhere(dealing)
    plain = scope == everywhere(dealing) and only == t.ANY_CARD

    def down(part: Node) -> Any:
        return pushed(part, dealing, scope, only)

    match node:
        case t.Constant():
            return node
        case t.Compare(t.Position() as mark, relation, t.Constant(place)) if (
            plain and (mark := _from_the_top(mark, dealing)).nth > 0
        ):
            return _as_counts(mark, relation, place, dealing)
        case t.Compare(left, _, right) | t.Sum(left, _, right):
            return node.but(left=down(left), right=down(right))
        case t.Not(event):
            return t.Not(down(event))
        case t.All(events) | t.AnyOf(events):
            return type(node)(tuple(map(down, events)))
        case t.Of(t.Dealt() | t.Handful(), part):
            return down(part)
        case t.Of(t.Only(kind), part):
            return pushed(part, dealing, scope, only & kind)
        case t.Of(t.Places(places), part) if isinstance(scope, t.Places) and only == t.ANY_CARD:
            outer = scope.places
            inner = tuple(outer[at - (at > 0)] for at in places if abs(at) <= len(outer))
            return pushed(part, dealing, t.Places(inner))
        case t.Of(t.Beside(side, mark), part) if plain:
            return pushed(part, dealing, t.Beside(side, _from_the_top(mark, dealing)))
        case t.Complete(kind):
            wanted = [CARDS[card.code] for card in dealing.deck if CARDS[card.code] in kind]
            if not dealing.replace:
                return down(t.compared(t.Count(kind), ">=", len(wanted)))
            each = (t.compared(t.Count(frozenset([x])), ">=", wanted.count(x)) for x in wanted)
            return down(t.joined(t.All, each))
        case t.Position() if plain:
            return Leaf(scope, _from_the_top(node, dealing))
        case t.Neighbours() if plain:
            return Leaf(scope, node)
        case t.Count(kind):
            return Leaf(scope, t.Count(kind & only))
    if not isinstance(node, _MEASURES):
        raise Uncountable
    return Leaf(scope, node, only)


def _from_the_top(mark: t.Position, dealing: Dealing) -> t.Position:
    """In a whole deck, the last ace is the fourth."""
    there = sum(CARDS[card.code] in mark.cards for card in dealing.deck)
    known = dealing.whole and 0 < -mark.nth <= there
    return t.Position(mark.cards, there + 1 + mark.nth) if known else mark


def _as_counts(mark: t.Position, relation: str, place: int, dealing: Dealing) -> t.Event:
    """The second ace comes by the tenth card if the first ten cards have two aces."""

    def count(first: int, last: int) -> Leaf:
        places = range(max(first, 1), min(last, dealing.cards) + 1)
        return Leaf(t.Places(tuple(places)), t.Count(mark.cards))

    if relation == "=":
        before = t.compared(count(1, place - 1), "=", mark.nth - 1)
        return t.All((before, t.compared(count(place, place), "=", 1)))
    by = t.compared(count(1, place - (relation in ("<", ">="))), ">=", mark.nth)
    return by if relation[0] == "<" else t.Not(by)


def _inside(node: Node) -> Sequence[Node]:
    if isinstance(node, t.Compare | t.Sum):
        return node.left, node.right
    return (node.event,) if isinstance(node, t.Not) else getattr(node, "events", ())


def uses(nodes: Iterable[Node], parent: Node | None = None) -> Iterator[tuple[Leaf, Node | None]]:
    """Each leaf, with the node above it."""
    for node in nodes:
        yield from [(node, parent)] if isinstance(node, Leaf) else uses(_inside(node), node)


def ceilings(nodes: Iterable[Node]) -> dict[Leaf, float]:
    """Each leaf, in order, with the value beyond which the trees cannot tell one from another."""
    found: dict[Leaf, float] = {}
    for leaf, parent in uses(nodes):
        ceiling = t.NEVER
        if isinstance(parent, t.Compare) and isinstance(parent.right, t.Constant):
            ceiling = parent.right.value + (parent.relation not in (">=", "<"))
        found[leaf] = max(found.get(leaf, 0), ceiling)
    return found


def evaluated(
    nodes: Iterable[Node], leaves: Mapping[Leaf, Sequence[Any]], rows: int
) -> list[Array]:
    """Each tree's values, from those of its leaves."""
    known: dict[Node, Array] = {leaf: np.array(values) for leaf, values in leaves.items()}
    deals = Deals(np.zeros((rows, 0), np.int8), known=known)
    return [values_of(node, deals) for node in nodes]


def is_ordered(leaf: Leaf) -> bool:
    """Whether it takes dealing the cards one by one."""
    return isinstance(leaf.scope, t.Beside) or isinstance(leaf.measure, t.Position | t.Neighbours)
