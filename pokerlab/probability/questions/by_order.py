"""Counting deals one place at a time, for questions such as where the first ace comes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from functools import cache
from math import perm
from typing import Any

from pokerlab.cards import CARDS, Card
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.by_classes import Budget, Rows, by_classes, classes_of
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import Leaf, Uncountable, everywhere, is_ordered
from pokerlab.probability.questions.trackers import Lot, tracker_for


class _Watcher:
    """A leaf's state is whether its value is settled, and what it remembers."""

    start: Any

    def sign(self, card: Card) -> Hashable:
        raise NotImplementedError

    def step(self, state: Any, card: Card, place: int) -> tuple[bool, Any]:
        raise NotImplementedError

    def value(self, state: Any) -> Any:
        raise NotImplementedError


class _Position(_Watcher):
    """The places of the latest cards of the kind. Only a count back from the end needs them."""

    start = ()

    def __init__(self, mark: t.Position) -> None:
        self._cards, self._nth = mark.cards, mark.nth

    def sign(self, card: Card) -> bool:
        return card in self._cards

    def step(self, state: tuple[int, ...], card: Card, place: int) -> tuple[bool, Any]:
        if card not in self._cards:
            return False, state
        if self._nth < 0:
            return False, (*state, place)[self._nth :]
        done = len(state) + 1 == self._nth
        return done, (place * done, *state)

    def value(self, state: tuple[int, ...]) -> float:
        return state[0] if len(state) == abs(self._nth) else t.NEVER


class _Neighbours(_Watcher):
    start = 0, (False, False)

    def __init__(self, kinds: t.Neighbours, ceiling: float) -> None:
        self._kinds, self._ceiling = kinds, ceiling

    def sign(self, card: Card) -> tuple[bool, bool]:
        return card in self._kinds.one, card in self._kinds.other

    def step(self, state: Any, card: Card, place: int) -> tuple[bool, Any]:
        (count, (one, other)), now = state, self.sign(card)
        count += (one and now[1]) or (other and now[0])
        return count >= self._ceiling, (count, now)

    def value(self, state: Any) -> Any:
        return state[0]


class _Scoped(_Watcher):
    """Any other measure, with the number of marks passed."""

    def __init__(self, leaf: Leaf, ceiling: float, dealing: Dealing) -> None:
        self._scope, self._tracker = leaf.scope, tracker_for(leaf, ceiling, dealing.deck)
        self._marked = leaf.scope.mark.cards if isinstance(leaf.scope, t.Beside) else frozenset()
        self.start = 0, self._tracker.start

    def sign(self, card: Card) -> Hashable:
        return self._tracker.sign(card), card in self._marked

    def step(self, state: Any, card: Card, place: int) -> tuple[bool, Any]:
        marks, held = state
        if isinstance(self._scope, t.Places):
            looks, done = place in self._scope.places, place >= max(self._scope.places, default=0)
        else:
            side, nth = self._scope.side, self._scope.mark.nth
            past, marks = marks == nth, min(marks + (card in self._marked), nth)
            looks = {"before": marks < nth, "at": marks == nth}.get(side, past)
            done = {"after": False, "next": past}.get(side, marks == nth)
        return done, (marks, self._tracker.step(held, [(card, 1)], Lot()) if looks else held)

    def value(self, state: Any) -> Any:
        return self._tracker.value(state[1])


def _watcher(leaf: Leaf, ceiling: float, dealing: Dealing) -> _Watcher:
    from_the_end = isinstance(leaf.scope, t.Beside) and leaf.scope.mark.nth < 0
    if from_the_end or isinstance(leaf.measure, t.Makes | t.Category | t.Run):
        raise Uncountable
    if isinstance(leaf.measure, t.Position):
        return _Position(leaf.measure)
    if isinstance(leaf.measure, t.Neighbours):
        return _Neighbours(leaf.measure, ceiling)
    return _Scoped(leaf, ceiling, dealing)


def by_order(leaves: Mapping[Leaf, float], dealing: Dealing, budget: Budget) -> Rows:
    """The weight of each row of the leaves' values. A deal stops once all are settled."""
    watchers = [_watcher(leaf, ceiling, dealing) for leaf, ceiling in leaves.items()]
    classes = classes_of(dealing, (watcher.sign for watcher in watchers))
    start = tuple((False, watcher.start) for watcher in watchers)
    table = {(tuple(x.size for x in classes), start): 1}
    rows: Rows = Counter()
    for place in range(1, dealing.cards + 1):
        budget.spend(len(table) * len(classes) * 3, len(table))
        known = [at for at, x in enumerate(classes) if place in x.fixed]
        to_come = min(dealing.cards - place, dealing.unknown)
        stock = len(dealing.stock) - dealing.unknown + to_come
        endings = len(dealing.stock) ** to_come if dealing.replace else perm(stock, to_come)

        @cache
        def after(states: Any, at: int, place: int = place) -> Any:
            budget.spend(8 * len(watchers))
            new = tuple(
                state if state[0] else watcher.step(state[1], classes[at].card, place)
                for watcher, state in zip(watchers, states, strict=True)
            )
            if place < dealing.cards and not all(done for done, _ in new):
                return new, None
            return new, tuple(x.value(state) for x, (_, state) in zip(watchers, new, strict=True))

        grown: defaultdict[Any, int] = defaultdict(int)
        for (left, states), weight in table.items():
            for at in known or range(len(classes)):
                if not (ways := 1 if known else left[at]):
                    continue
                new, row = after(states, at)
                if row is not None:
                    rows[row] += weight * ways * endings
                elif known or dealing.replace:
                    grown[left, new] += weight * ways
                else:
                    grown[(*left[:at], ways - 1, *left[at + 1 :]), new] += weight * ways
        table = grown
    return rows


def hand_then_order(leaves: Mapping[Leaf, float], dealing: Dealing, budget: Budget) -> Rows:
    """Count the hands first, and then the orders of each, which are all equally likely.

    So a question may join something involved about the whole hand, such as its category, to
    something about the places of a few kinds of card.
    """
    hand = everywhere(dealing)
    placed = {x: most for x, most in leaves.items() if is_ordered(x) or x.scope != hand}
    unplaced = {x: most for x, most in leaves.items() if x not in placed}
    simple = all(isinstance(x.measure, t.Count | t.Position | t.Neighbours) for x in placed)
    if dealing.fixed or not (placed and unplaced and simple):
        raise Uncountable
    signs = [_watcher(leaf, most, dealing).sign for leaf, most in placed.items()]
    *kinds, rest = sorted(classes_of(dealing, signs), key=lambda x: x.size)
    counts = [
        Leaf(hand, t.Count(frozenset(x for x in CARDS if all(f(x) == f(kind.card) for f in signs))))
        for kind in kinds
    ]
    wanted = unplaced | dict.fromkeys(counts, t.NEVER)

    @cache
    def orders(*held: int) -> Rows:
        cards = [kind.card for kind, n in zip(kinds, held, strict=True) for _ in range(n)]
        cards += [rest.card] * (dealing.cards - len(cards))
        return by_order(placed, Dealing(tuple(cards), len(cards)), budget)

    rows: Rows = Counter()
    for row, weight in by_classes(wanted, dealing, budget).items():
        values = dict(zip(wanted, row, strict=True))
        found = orders(*(values[count] for count in counts))
        budget.spend(3 * len(found))
        for more, ways in found.items():
            values.update(zip(placed, more, strict=True))
            rows[tuple(values[leaf] for leaf in leaves)] += weight * ways
    return rows
