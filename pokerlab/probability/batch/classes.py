"""Counting every deal by classes, where suits matter only for flushes and none is special."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from pokerlab.hands.rankings import FLUSH
from pokerlab.probability.batch.boards import Boards
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.batch.deals import Reading
from pokerlab.probability.batch.groups import groups_of
from pokerlab.probability.batch.masks import RANK_BITS, Masks, count, mask_of
from pokerlab.probability.batch.pots import BATCH
from pokerlab.probability.tally import Grid, Tally

_SIZES = range(3, 9)  # of a board. Fewer cards are as quickly listed.
_MOST_MATCHUPS, _MOST_CLASSES = 300_000, 4_000_000
_BOARDS, _CLASS = 2e-3, 60e-9  # seconds to make one matchup's classes, and for each of them


class Classes:
    """The largest group of unknown cards is the *board*, and a deal of the others a *matchup*.

    Matchups that differ only in the names of suits are counted once, and so are like boards.
    """

    def __init__(self, source: Compiled, board: int) -> None:
        self.source, self.board = source, board
        self.deck = mask_of(source.outline.unseen)
        slots: dict[int, tuple[str, ...]] = {}
        for slot, group in source.group_of.items():
            slots[group] = (*slots.get(group, ()), slot)
        del slots[board]
        self._others = groups_of(source.outline, list(slots.values()))
        self._rows = {group: self._others.group_of[held[0]] for group, held in slots.items()}

    @staticmethod
    def of(source: Compiled, seconds: float) -> "Classes | None":
        """The classes, if they apply, and counting them is quicker than so many seconds."""
        outline, plan, sizes = source.outline, source.outline.plan, source.sizes
        board = int(sizes[: source.groups.free].argmax()) if source.groups.free else None
        by_suit = plan.wilds or plan.split_card or outline.deaths or outline.barred
        usual = all(
            x.kind == "poker" and not (x.suits or x.home_hands) for x in source.rankings.values()
        )
        if by_suit or not usual or source.detailed or outline.watched or plan.deck[-1].joker:
            return None
        if board is None or sizes[board] not in _SIZES:
            return None
        classes = Classes(source, board)
        return classes if classes._prepared(seconds) else None

    def _prepared(self, seconds: float) -> bool:
        renamings = self._renamings()
        if self._others.size > min(_MOST_MATCHUPS, len(renamings) * seconds / _BOARDS):
            return False
        listed = np.hstack([self._others.listed(x, BATCH) for x in self._others.parts(BATCH)])
        matchups = np.zeros((len(self.source.sizes), listed.shape[1]), np.int64)
        matchups[list(self._rows)] = listed[list(self._rows.values())]
        self.matchups, self.counts = _alike(matchups, renamings)
        self.needs = self._needs()
        worst = Boards(self.deck, int(self.source.sizes[self.board]), self.needs.min(axis=0))
        usual = self._boards(int(self.needs.sum(axis=1).argmin())).most()
        each = _BOARDS + usual * (_CLASS + self.source.cost_to_count)
        fits = usual <= _MOST_CLASSES and worst.most() <= 4 * _MOST_CLASSES
        return fits and len(self.counts) * each <= seconds

    def _parts(self, dealt: Grid) -> Iterator[tuple[int, list[tuple[Masks, int]]]]:
        """For each way in which a seat can make a flush: its size, and each part with its limit."""
        reading = Reading(self.source.outline, self.source.unions(dealt))
        for side, ranking in self.source.rankings.items():
            for seat in self.source.outline.active if ranking.allows(FLUSH) else ():
                for choice in reading.choices(seat, side):
                    yield ranking.size, [(part.cards, part.most) for part in choice.parts]

    def _renamings(self) -> list[tuple[int, ...]]:
        """The ways to rename the suits that change no seat's known cards, nor the deck."""
        nothing = np.zeros((len(self.source.sizes), 1), np.int64)
        known = [int(cards[0]) for _, parts in self._parts(nothing) for cards, _ in parts]
        lanes = [[x >> 16 * suit & RANK_BITS for x in (self.deck, *known)] for suit in range(4)]
        return [order for order in permutations(range(4)) if [lanes[x] for x in order] == lanes]

    def _needs(self) -> Grid:
        """For each matchup and suit, the fewest cards of the board that anyone's flush needs."""
        needs = np.full((len(self.counts), 4), _SIZES.stop)
        lanes = RANK_BITS << 16 * np.arange(4, dtype=np.int64)
        for size, parts in self._parts(self.matchups):
            held = sum(count((cards[:, None] & lanes).ravel()).clip(max=n) for cards, n in parts)
            needs = np.minimum(needs, size - np.reshape(held, needs.shape))
        return needs

    def _boards(self, matchup: int) -> Boards:
        deck = self.deck & ~int(np.bitwise_or.reduce(self.matchups[:, matchup]))
        return Boards(deck, int(self.source.sizes[self.board]), self.needs[matchup].tolist())

    def parts(self) -> range:
        return range(len(self.counts))

    def tallied(self, matchup: int) -> dict[int, Tally]:
        """One of the ``parts``."""
        boards, counts = self._boards(matchup).classes()
        if not self.source.contest:  # which alone takes deals of many counts at one go
            order = np.argsort(counts)
            boards, counts = boards[order], counts[order]
        tally = Tally()
        for start in range(0, len(boards), BATCH):
            cards = boards[start : start + BATCH]
            dealt = self.matchups[:, [matchup]].repeat(len(cards), axis=1)
            dealt[self.board] = cards
            times = counts[start : start + BATCH] * self.counts[matchup]
            tally.add(self.source.tally(dealt, times))
        return {0: tally}


def _alike(matchups: Grid, renamings: list[tuple[int, ...]]) -> tuple[Grid, Masks]:
    """One matchup of each set that are renamings of each other, and the size of the set."""
    if matchups.shape[1] == 1:
        return matchups, np.ones(1, np.int64)
    least, deals = matchups, np.arange(matchups.shape[1])
    for order in renamings[1:]:
        lanes = ((matchups >> 16 * old & RANK_BITS) << 16 * new for new, old in enumerate(order))
        renamed = np.asarray(sum(lanes))
        first = (renamed != least).argmax(axis=0)
        least = np.where(renamed[first, deals] < least[first, deals], renamed, least)
    return np.unique(least, axis=1, return_counts=True)
