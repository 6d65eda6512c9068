"""Choosing the best cards when the rules limit which may play together."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from pokerlab.cards import ACE, Card
from pokerlab.errors import PokerError
from pokerlab.hands.building import ANY_SUIT, BUG, WILD, Builder, builder
from pokerlab.hands.rankings import Ranking
from pokerlab.hands.scores import NO_HAND, badugi_score, half_points

Part: TypeAlias = tuple[Sequence[Card], int, int]
"""Some cards, and the least and the most of them that a hand may use."""

# Some cards as their tally, and a bit for each suit that all of them could be.
_Pick: TypeAlias = tuple[int, int]


class Option(NamedTuple):
    """One legal way to make a hand, from parts that share no card.

    A bug is an ace, or completes a straight or flush; in a low it is fully wild. A joker that is
    neither wild nor a bug is a blank, and never plays.
    """

    parts: tuple[Part, ...]
    wild: frozenset[Card] = frozenset()
    bugs: frozenset[Card] = frozenset()

    def playable(self, held: Iterable[Card]) -> list[Card]:
        return [card for card in held if card.rank or card in self.wild or card in self.bugs]

    def is_wild(self, card: Card, ranking: Ranking) -> bool:
        return card in self.wild or (ranking.low and card in self.bugs)


def best_score(options: Iterable[Option], ranking: Ranking) -> int:
    """The score of the best legal hand, or -1 if there is none. Greater is better."""
    return best_option(options, ranking)[0]


def best_option(options: Iterable[Option], ranking: Ranking) -> tuple[int, Option | None]:
    """The best score and the first option to reach it. A player plays five if they can."""
    best, winner = (0, NO_HAND), None
    build = builder(ranking) if ranking.kind == "poker" else None
    for option in options:
        if build:
            found = _poker(option, build)
        elif ranking.target:
            found = 0, ranking.target.score(c for part in option.parts for c in part[0] if c.rank)
        elif ranking.kind == "badugi":
            found = 0, best_badugi(option, ranking)[0]
        else:
            found = 0, _points(option, ranking)
        if found > best:
            best, winner = found, option
    return best[1], winner


def _poker(option: Option, build: Builder) -> tuple[int, int]:
    """The number of cards that play, and their score."""
    parts, wild, bugs = option
    ranking, tallies = build.ranking, build.tallies
    size = ranking.size
    suits = [0, 0, 0, 0]
    loose = total = fewest = reach = 0
    limits = []
    for held, least, most in parts:
        count = len(held)
        for card in held:
            if card in wild:
                loose += WILD
            elif card in bugs:
                loose += WILD if ranking.low else BUG
            elif card in tallies:
                suits[card.suit] += tallies[card]
            elif card.rank:
                raise PokerError(f"{card} is not in the deck that the {ranking.name} ranking uses.")
            else:
                count -= 1
        most = most if most < count else count
        if least > most:
            return 0, NO_HAND
        total, fewest, reach = total + count, fewest + least, reach + most
        limits.append((least, most, count))
    if fewest > size:
        return 0, NO_HAND
    playing = size if size < reach else reach
    for least, most, count in limits:
        if (most < count and most < size) or (least and least > playing - (total - count)):
            return playing, _limited(option, tuple(limits), playing, build)
    return playing, build.best(sum(suits) + loose, suits)


def _limited(
    option: Option, limits: tuple[tuple[int, int, int], ...], playing: int, build: Builder
) -> int:
    """Try every legal choice of cards, counting as one those that no ranking can tell apart."""
    parts = [
        tuple(_pick(card, option, build) for card in option.playable(held))
        for held, _, _ in option.parts
    ]
    mixed = build.mixed
    one_suit = build.one_suit if build.has_flushes and playing == build.ranking.size else mixed
    best = NO_HAND
    for shares in _shares(limits, playing):
        *others, last = map(_picks, parts, shares)
        first = others[0] if others else ((0, ANY_SUIT),)
        for more in others[1:]:
            first = tuple({(a + b, s & t) for a, s in first for b, t in more})
        best = max(
            best, *[(one_suit if s & t else mixed)[a + b] for a, s in first for b, t in last]
        )
    return best


def _pick(card: Card, option: Option, build: Builder) -> _Pick:
    if card in option.wild:
        return WILD, ANY_SUIT
    if card in option.bugs:
        return WILD if build.ranking.low else BUG, ANY_SUIT
    return build.tallies[card], 1 << card.suit


@lru_cache(maxsize=1024)
def _shares(limits: tuple[tuple[int, int, int], ...], playing: int) -> list[tuple[int, ...]]:
    """Each way to share out the hand's cards among the parts."""
    ranges = [range(least, min(most, playing) + 1) for least, most, _ in limits]
    return [shares for shares in product(*ranges) if sum(shares) == playing]


@lru_cache(maxsize=256)
def _picks(held: tuple[_Pick, ...], count: int) -> tuple[_Pick, ...]:
    """The different ways to take ``count`` cards. Wilds go first: none is worse than a natural."""
    rest = [pick for pick in held if pick[0] != WILD]
    wilds = min(count, len(held) - len(rest))
    count -= wilds
    ways: list[set[_Pick]] = [{(wilds * WILD, ANY_SUIT)}, *(set() for _ in range(count))]
    for seen, (tally, suit) in enumerate(rest):
        for taken in range(min(count, seen + 1), max(0, count - len(rest) + seen), -1):
            ways[taken].update([(a + tally, s & suit) for a, s in ways[taken - 1]])
    return tuple(ways[count])


def best_badugi(option: Option, ranking: Ranking) -> tuple[int, tuple[Card, ...]]:
    """The best set of cards with no rank or suit twice, and its score."""
    size, parts = ranking.size, option.parts
    wanted = ranking.values if ranking.low else ranking.values[::-1]
    choices: list[tuple[Card, int, int, int]] = []  # card, part, value (0 if wild), what it blocks
    for part, (held, least, most) in enumerate(parts):
        playable = option.playable(held)
        if least > min(most, len(playable)):
            return NO_HAND, ()
        kept = [0] * 5
        playable.sort(key=lambda c: (ranking.value(c.rank), c.suit), reverse=not ranking.low)
        for card in playable:
            wild = card in option.wild or card in option.bugs
            # The other three cards can block only three ranks, so four to a suit are enough.
            kept[4 if wild else card.suit] += 1
            if kept[4 if wild else card.suit] <= size:
                value = 0 if wild else ranking.value(card.rank)
                choices.append((card, part, value, value and 16 << value | 1 << card.suit))
    if sum(least for _, least, _ in parts) > size:
        return NO_HAND, ()
    choices.sort(key=lambda choice: not choice[2])
    used = [0] * len(parts)

    def grow(
        start: int, taken: tuple[Card, ...], values: tuple[int, ...], blocked: int, room: int
    ) -> Iterator[tuple[int, tuple[Card, ...]]]:
        filled = [*values]
        if len(taken) > len(values):
            filled += [v for v in wanted if v not in values][: len(taken) - len(values)]
        if len(filled) == len(taken):
            yield badugi_score(sorted(filled, reverse=True), ranking), taken
        for at in range(start, len(choices)):
            card, part, value, blocks = choices[at]
            # Cards that a part must give take up room in the hand even if they do not count.
            left = room - (used[part] >= parts[part][1])
            if not blocks & blocked and used[part] < parts[part][2] and left >= 0:
                used[part] += 1
                more = (*values, value) if value else values
                yield from grow(at + 1, (*taken, card), more, blocked | blocks, left)
                used[part] -= 1

    room = size - sum(least for _, least, _ in parts)
    return max(grow(0, (), (), 0, room), key=lambda found: found[0])


def counted_rank(card: Card, option: Option, ranking: Ranking) -> int:
    """The rank that a card counts as in a point count."""
    if option.is_wild(card, ranking):
        return (min if ranking.low else max)(ranking.ranks, key=lambda r: ranking.points[r - 2])
    return ACE if card in option.bugs else card.rank


def _points(option: Option, ranking: Ranking) -> int:
    total = 0
    for held, least, _ in option.parts:
        playable = option.playable(held)
        if least > len(playable):
            return NO_HAND
        total += sum(ranking.points[counted_rank(card, option, ranking) - 2] for card in playable)
    return half_points(total, ranking)
