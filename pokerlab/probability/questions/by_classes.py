"""Counting deals by how many cards of each class go to each group of places."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, product
from math import comb, prod
from operator import sub
from typing import Any, NamedTuple, TypeAlias

from pokerlab.cards import CARDS, Card, card_of
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import Leaf, Uncountable
from pokerlab.probability.questions.reaching import Draws, Reaching
from pokerlab.probability.questions.trackers import Lot, Tracker, tracker_for

Rows: TypeAlias = Counter[tuple[Any, ...]]
_MOST_STATES = 300_000


class Budget:
    """Steps of work, of about a microsecond each. They are counted and never timed, so that a
    question is answered in the same way on any machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int, states: int = 0, *, again: int = 0) -> None:
        """It gives up early if it could not spend as much so many times ``again``."""
        self.left -= steps
        if self.left < steps * again or states > _MOST_STATES:
            raise Uncountable


class Class(NamedTuple):
    """Cards that the question cannot tell apart: one of them, and how many are in the stock."""

    card: Card
    size: int
    fixed: tuple[int, ...]  # the places of those that are known


def classes_of(dealing: Dealing, signs: Iterable[Any]) -> list[Class]:
    tests, stock = list(signs), Counter(dealing.stock)
    alike: defaultdict[Hashable, list[Card]] = defaultdict(list)
    for card in dict.fromkeys(CARDS[card.code] for card in dealing.deck):
        alike[tuple(sign(card) for sign in tests)].append(card)
    known = [(at, CARDS[card.code]) for at, card in enumerate(dealing.fixed, 1)]
    return [
        Class(cards[0], sum(stock[x] for x in cards), tuple(at for at, x in known if x in cards))
        for cards in alike.values()
    ]


def groups_of(leaves: Iterable[Leaf], dealing: Dealing) -> list[list[int]]:
    """The unknown places that some leaf looks at, grouped by which leaves do."""
    scopes = [set(getattr(x, "places", ())) for x in dict.fromkeys(leaf.scope for leaf in leaves)]
    groups: defaultdict[tuple[bool, ...], list[int]] = defaultdict(list)
    for place in range(len(dealing.fixed) + 1, dealing.cards + 1):
        groups[tuple(place in scope for scope in scopes)].append(place)
    return [places for seen, places in groups.items() if any(seen)]


def splits(size: int, room: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each way to give out up to so many cards, with a limit for each who gets some."""
    if not room:
        yield ()
        return
    for first in range(min(size, room[0]) + 1):
        yield from ((first, *rest) for rest in splits(size - first, room[1:]))


def by_classes(leaves: Mapping[Leaf, float], dealing: Dealing, budget: Budget) -> Rows:
    """The weight of each row of the leaves' values."""
    graded = [leaf for leaf in leaves if isinstance(leaf.measure, t.Makes | t.Category)]
    others = [leaf for leaf in leaves if leaf not in graded]
    hands: defaultdict[Leaf, set[t.Level]] = defaultdict(lambda: {t.WORST})
    for leaf in graded:
        each = [(place, 0) for place in range(len(t.CATEGORIES))]
        steps = (
            (leaf.measure.least, leaf.measure.below) if isinstance(leaf.measure, t.Makes) else each
        )
        hands[leaf.but(measure=t.Category())] |= {x for x in steps if x < t.UNBEATEN}
    ladders = [sorted(levels) for levels in hands.values()]
    budget.spend(1000 * prod(map(len, ladders)))
    groups, draws = groups_of(leaves, dealing), Draws()

    # Count the hands that reach each level, and take away those that reach the next.
    exact: Rows = Counter()
    climbs = [*product(*(range(len(ladder)) for ladder in ladders))]
    for done, rungs in enumerate(climbs, 1):
        before = budget.left
        reach = [
            Reaching(hand, ladder[rung], dealing.deck, draws)
            for hand, ladder, rung in zip(hands, ladders, rungs, strict=True)
            if rung
        ]
        trackers = [tracker_for(leaf, leaves[leaf], dealing.deck) for leaf in others]
        for row, weight in _count([*trackers, *reach], groups, dealing, budget).items():
            if all(row[len(others) :]):
                for down in product(*((0, 1) if rung else (0,) for rung in rungs)):
                    exact[row[: len(others)], tuple(map(sub, rungs, down))] += weight * (-1) ** sum(
                        down
                    )
        if (before - budget.left) * (len(climbs) - done) // 2 > budget.left:
            raise Uncountable

    rows: Rows = Counter()
    for (row, rungs), weight in (+exact).items():
        values = dict(zip(others, row, strict=True))
        levels = {
            hand: ladder[rung] for hand, ladder, rung in zip(hands, ladders, rungs, strict=True)
        }
        for leaf in graded:
            level, made = levels[leaf.but(measure=t.Category())], leaf.measure
            values[leaf] = (
                made.least <= level < made.below if isinstance(made, t.Makes) else level[0]
            )
        rows[tuple(values[leaf] for leaf in leaves)] += weight
    return rows


def _lots(trackers: Sequence[Tracker], dealing: Dealing) -> list[tuple[list[Class], Lot]]:
    classes = classes_of(dealing, (tracker.sign for tracker in trackers))
    if any(tracker.by_rank for tracker in trackers):
        ranked = sorted(
            classes_of(dealing, [lambda x: x.rank, *(x.sign for x in trackers)]),
            key=lambda x: x.card.rank,
        )
        lots = [list(lot) for _, lot in groupby(ranked, lambda x: x.card.rank)]
        alike = _alike(trackers, dealing)
    else:
        by_suit = any(tracker.by_suit for tracker in trackers)
        lots, alike = (
            [[x] for x in sorted(classes, key=lambda x: (x.card.suit * by_suit, x.size))],
            (),
        )
    later = (tuple(x.card for lot in lots[at + 1 :] for x in lot) for at in range(len(lots)))
    return [
        (lot, Lot(lot[0].card.rank, rest, alike)) for lot, rest in zip(lots, later, strict=True)
    ]


def _alike(trackers: Sequence[Tracker], dealing: Dealing) -> tuple[tuple[int, ...], ...]:
    """The suits that could trade places unnoticed by all but the one tracker that follows suits."""
    if sum(tracker.by_suit for tracker in trackers) != 1:
        return ()
    stock, fixed = Counter(dealing.stock), {x.code for x in dealing.fixed}

    def look(suit: int) -> list[object]:
        cards = [card_of(rank, suit) for rank in range(2, 15)]
        signs = [
            card in x.leaf.only if x.by_suit else x.sign(card) for x in trackers for card in cards
        ]
        return [*signs, *(card if card.code in fixed else stock[card] for card in cards)]

    looks = [look(suit) for suit in range(4)]
    sets = {tuple(suit for suit in range(4) if looks[suit] == x) for x in looks}
    return tuple(suits for suits in sets if len(suits) > 1)


class _Choice(NamedTuple):
    counts: tuple[tuple[int, ...], ...]  # for each class, the cards that go to each group
    used: tuple[int, ...]  # by each group
    ways: int


def _choices(
    lot: list[Class],
    sizes: Sequence[int],
    replace: bool,
    budget: Budget,
    rooms: set[tuple[int, ...]] | None,
) -> list[_Choice]:
    """Each way to deal from a lot. The last of all must fill one of the ``rooms`` that are left."""
    found = [_Choice((), (0,) * len(sizes), 1)]
    for _, size, _ in lot:
        grown: list[_Choice] = []
        for counts, used, ways in found:
            options = splits(t.MANY * bool(size) if replace else size, list(map(sub, sizes, used)))
            if rooms is not None:
                options = ((n, *x) for x in rooms for n in range(min(sizes[0], size - sum(x)) + 1))
            for split in options:
                budget.spend(10, 4 * len(grown))
                more = tuple(map(sum, zip(used, split, strict=True)))
                if replace:
                    picks = size ** sum(split) * prod(map(comb, more, split))
                else:
                    picks = prod(comb(size - sum(split[:at]), n) for at, n in enumerate(split))
                grown.append(_Choice((*counts, split), more, ways * picks))
        found = grown
    return found


def _count(
    trackers: Sequence[Tracker], groups: list[list[int]], dealing: Dealing, budget: Budget
) -> Rows:
    """A state is the room left in each group, and what each tracker remembers.

    Without replacement, the largest group is left out of the state. A weight then holds a count for
    every size of that group, side by side in one long integer, so that one shift deals to them all.
    """
    groups = sorted(groups, key=len, reverse=True)
    sizes, stock = [len(group) for group in groups], len(dealing.stock)
    packed = int(bool(sizes) and not dealing.replace)
    most = sizes[0] if packed else 0
    width = prod(comb(stock, min(size, stock // 2)) for size in sizes).bit_length() + 1
    heavy = 1 + width * most // 3000  # long weights cost more
    by_rank = any(tracker.by_rank for tracker in trackers)
    states: list[list[Any]] = [[tracker.start] for tracker in trackers]
    table = {(tuple(sizes[packed:]), (0,) * len(trackers)): 1}
    for classes, lot in _lots(trackers, dealing):
        stock -= sum(x.size for x in classes)
        rooms = {room for room, _ in table} if packed and not stock and not classes[1:] else None
        choices = _choices(classes, sizes, dealing.replace, budget, rooms)
        work = len(table) * len(choices) * (len(trackers) + 3) // 4 * heavy
        budget.spend(work, again=len({card.rank for card in lot.later or ()}) // 2 * by_rank)
        moves = [
            _moves(
                x, states[at], {key[1][at] for key in table}, classes, choices, groups, lot, budget
            )
            for at, x in enumerate(trackers)
        ]

        grown: defaultdict[Any, int] = defaultdict(int)
        for room, cases in groupby(sorted(table), lambda key: key[0]):
            budget.spend(2 * len(choices))
            fits = [_fit(room, x, packed, most, width, stock, dealing.replace) for x in choices]
            for key in cases:
                budget.spend(0, len(grown) * heavy)
                weight, nexts = table[key], map(dict.__getitem__, moves, key[1])
                afters = zip(*nexts, strict=True) if trackers else [()] * len(choices)
                for fit, after in zip(fits, afters, strict=True):
                    if fit and (kept := weight << fit[2] & fit[3]):
                        grown[fit[0], after] += kept * fit[1]
        table = grown
    rows: Rows = Counter()
    for (room, numbers), weight in table.items():
        if not any(room):
            row = (x.value(known[n]) for x, known, n in zip(trackers, states, numbers, strict=True))
            rows[tuple(row)] += weight >> width * most
    return +rows


def _fit(
    room: tuple[int, ...],
    choice: _Choice,
    packed: int,
    most: int,
    width: int,
    stock: int,
    replace: bool,
) -> tuple[tuple[int, ...], int, int, int] | None:
    """The room after a choice, its ways, its shift, and a mask of the sizes that can be filled."""
    left = tuple(map(sub, room, choice.used[packed:]))
    if min(left, default=0) < 0 or (sum(left) > stock and not (replace and stock)):
        return None
    if not packed:
        return left, choice.ways * prod(map(comb, room, choice.used)), 0, -1
    least = max(most + sum(left) - stock, 0)
    return (
        left,
        choice.ways,
        width * choice.used[0],
        (1 << width * (most + 1)) - (1 << width * least),
    )


def _moves(
    tracker: Tracker,
    states: list[Any],
    reached: set[int],
    classes: list[Class],
    choices: list[_Choice],
    groups: list[list[int]],
    lot: Lot,
    budget: Budget,
) -> dict[int, list[int]]:
    """For each state that is reached, its number after each choice. ``states`` is renewed."""
    places = set(getattr(tracker.leaf.scope, "places", ()))
    seen = [at for at, group in enumerate(groups) if group[0] in places]
    known = [sum(at in places for at in x.fixed) for x in classes]
    takes = []
    for choice in choices:
        counts = (
            sum(split[at] for at in seen) + n for split, n in zip(choice.counts, known, strict=True)
        )
        takes.append(tuple((x.card, n) for x, n in zip(classes, counts, strict=True) if n))
    distinct = {taken: at for at, taken in enumerate(dict.fromkeys(takes))}
    budget.spend(3 * len(takes) + len(reached) * (tracker.work * len(distinct) + len(takes) // 10))
    steps, which = tracker.stepper(list(distinct), lot), [distinct[taken] for taken in takes]
    numbers: dict[Any, int] = {}
    moves = {}
    for old in reached:
        after = [numbers.setdefault(x, len(numbers)) for x in steps(states[old])]
        moves[old] = after if len(distinct) == len(takes) else [after[at] for at in which]
    states[:] = numbers
    return moves
