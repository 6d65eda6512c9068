"""Exact counts for questions about many seats' cards, such as "someone is dealt AA".

Cards that the question cannot tell apart form a class, and piles are dealt one at a time, keeping
only how many of each class are left. A pile that gives its commonest answer is never dealt: by
inclusion and exclusion, only the ways for some piles to give other answers need counting.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from math import comb, factorial, perm, prod
from typing import NamedTuple, TypeAlias

import numpy as np

from pokerlab.cards import CARDS, Card
from pokerlab.probability.questions import formulas as f
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.evaluating import pairs_in
from pokerlab.probability.questions.vectors import Array
from pokerlab.rules.nodes.nouns import Part

Take: TypeAlias = tuple[tuple[int, int], ...]  # so many cards from each of some classes
Left: TypeAlias = tuple[int, ...]
Ways: TypeAlias = dict[Left, Counter[int]]  # by the cards left, and then by the sum of the answers
_MOST_TAKES, _MOST_TERMS = 30_000, 5
_SUITLESS = ((1, 0), (4, 0)), ((6, 0), (8, 0))  # a pair to trips, and a full house or quads


class OutOfReach(Exception):
    pass


class Team(NamedTuple):
    """So many piles that are alike. Each way to fill one gives an answer, and answers add up."""

    piles: int
    size: int
    answers: dict[Take, int]


def classes_for(parts: Sequence[Part], deck: Sequence[Card], size: int) -> list[list[Card]]:
    """The cards that no part tells apart, in piles of up to ``size``."""
    found: dict[Hashable, list[Card]] = {}
    # With a joker, suits decide whether five cards are a mere pair.
    size += size == 5 and any(card.joker for card in deck)
    leaves = [leaf for part in parts for leaf in part.parts(Part)]
    for card in deck:
        found.setdefault(tuple(_sees(leaf, card, size) for leaf in leaves), []).append(card)
    return list(found.values())


def _sees(leaf: Part, card: Card, size: int) -> Hashable:
    match leaf:
        case t.Count(kind) | t.Complete(kind) | t.Only(kind):
            return CARDS[card.code] in kind
        case t.Groups(by) | t.Length(by) | t.Extreme(by):
            return t.group_of(card, by)
        case t.Pattern():
            return card.suit
        case t.Total(worth):
            return card.rank and worth[card.rank - 2]
        case t.Makes(least, below) if size < 5 or (
            size == 5 and any(low <= least and below <= high for low, high in _SUITLESS)
        ):
            return card.rank
        case g.InRange(text):
            return _twin_in(text, card.code)
        case t.Of() | t.Not() | t.All() | t.AnyOf() | t.Compare() | t.Sum() | t.Constant():
            return None
        case g.Held() | g.Middle() | g.Together():
            return None
    return card.code


def _twin_in(text: str, code: int) -> int:
    """The first card that makes a hand of the range with just the same other cards."""
    pairs = pairs_in(text)
    differs = pairs != pairs[code]
    differs[:, code] = False
    np.fill_diagonal(differs, val=False)
    return int(np.argmin(differs.any(axis=1)))


def takes_of(classes: Sequence[Sequence[Card]], size: int) -> tuple[list[Take], Array]:
    """Each way to take so many cards from the classes, and a row of codes that stands for it."""
    ways = np.ones(1, object)
    for cards in classes:
        ways = np.convolve(ways, np.ones(len(cards) + 1, object))[: size + 1]
    if ways[-1] > _MOST_TAKES:
        raise OutOfReach

    def grown(start: int, wanted: int) -> Iterator[Take]:
        if not wanted:
            yield ()
        for at in range(start, len(classes)):
            for count in range(1, min(wanted, len(classes[at])) + 1):
                yield from (((at, count), *rest) for rest in grown(at + 1, wanted - count))

    takes = list(grown(0, size))
    rows = [[card.code for at, count in take for card in classes[at][:count]] for take in takes]
    return takes, np.array(rows, np.int8).reshape(len(takes), size)


class Dealer:
    """Deals teams from classes of these ``sizes``, and gives up after so many ``steps``."""

    def __init__(self, sizes: Sequence[int], teams: Sequence[Team], steps: int) -> None:
        self.sizes, self.teams, self.steps = tuple(sizes), teams, steps
        alike: list[list[int]] = []
        for at in range(len(sizes)):
            home = next((group for group in alike if self._swappable(group[0], at)), None)
            if home is None:
                alike.append(home := [])
            home.append(at)
        self._alike = [group for group in alike if group[1:]]

    def _swappable(self, one: int, other: int) -> bool:
        swap = {one: other, other: one}
        return self.sizes[one] == self.sizes[other] and all(
            team.answers[tuple(sorted((swap.get(at, at), count) for at, count in take))] == answer
            for team in self.teams
            for take, answer in team.answers.items()
        )

    def _after(self, left: Left, takes: Sequence[tuple[Take, int]]) -> Counter[tuple[Left, int]]:
        self.steps -= len(takes)
        found: Counter[tuple[Left, int]] = Counter()
        for take, answer in takes:
            ways, rest = 1, list(left)
            for at, count in take:
                ways *= comb(rest[at], count)
                rest[at] -= count
            if ways:
                for group in self._alike:
                    for at, count in zip(group, sorted([rest[x] for x in group]), strict=True):
                        rest[at] = count
                found[tuple(rest), answer] += ways
        return found

    def _layers(self, ways: Ways, team: Team, usual: int) -> Iterator[Ways]:
        """For 0, 1, 2... piles: the ways for them all to be unusual, each counted for its own
        answer and against the usual one. Cards are dealt in order."""
        takes = [(take, x - usual) for take, x in team.answers.items() if x != usual]
        orders = factorial(team.size)
        for _ in range(team.piles):
            yield ways
            if len(ways) * len(takes) > self.steps:
                raise OutOfReach
            after: Ways = defaultdict(Counter)
            for left, sums in ways.items():
                for (rest, answer), count in self._after(left, takes).items():
                    self.steps -= len(sums) // 4
                    grown = after[rest]
                    for total, weight in sums.items():
                        grown[total + answer] += weight * count * orders
                        grown[total] -= weight * count * orders
            if not (ways := after):
                return
        yield ways

    def _usual(self, team: Team) -> int:
        found: Counter[int] = Counter()
        for take, answer in team.answers.items():
            found[answer] += prod(comb(self.sizes[at], count) for at, count in take)
        return found.most_common(1)[0][0]

    def chances(self) -> dict[int, Fraction]:
        """The chance of each sum of all the piles' answers."""
        ways: Ways = {self.sizes: Counter({0: 1})}
        for team in self.teams:
            usual, after = self._usual(team), defaultdict[Left, Counter[int]](Counter)
            for unusual, layer in enumerate(self._layers(ways, team, usual)):
                for left, sums in layer.items():
                    for total, weight in sums.items():
                        after[left][total + usual * team.piles] += weight * comb(
                            team.piles, unusual
                        )
            ways = after
        deck, found = sum(self.sizes), Counter[int]()
        fewest = min(map(sum, ways))
        for left, sums in ways.items():
            scale = perm(sum(left), sum(left) - fewest)
            found.update({total: weight * scale for total, weight in sums.items()})
        return {
            x: Fraction(weight, perm(deck, deck - fewest)) for x, weight in found.items() if weight
        }

    def working(self, met: Sequence[bool]) -> f.Formula | None:
        """Inclusion and exclusion, for one team whose answers are 0 and 1. ``met`` says which
        numbers of 1s make the event."""
        (team,), deck = self.teams, sum(self.sizes)
        terms = []
        for k, layer in enumerate(self._layers({self.sizes: Counter({0: 1})}, team, 0)):
            if k > _MOST_TERMS:
                return None
            times = sum((-1) ** (k - j) * comb(k, j) * met[j] for j in range(k + 1))
            ways = sum(sums[k] for sums in layer.values()) // factorial(team.size) ** k
            hands = [f.choose(deck - j * team.size, team.size) for j in range(k)]
            seats = f.number(team.piles) if k == 1 else f.choose(team.piles, k)
            top = f.product([seats, f.number(ways)]) if k else f.number(1)
            terms.append((times, f.ratio(top, f.product(hands))))
        return f.total(terms)
