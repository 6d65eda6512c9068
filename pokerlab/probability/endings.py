"""Batches of deals as they end, for questions that look at more than who wins."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import CARDS, TWINS
from pokerlab.hands import Ranking
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.batch.deals import Reading
from pokerlab.probability.batch.masks import BIT, count
from pokerlab.probability.batch.pots import qualified
from pokerlab.probability.batch.scoring import best_scores, work
from pokerlab.probability.goals import Scores
from pokerlab.probability.replay.outline import Outline, Slots
from pokerlab.probability.tally import NO_SHOW, Cards, Grid, Showdowns
from pokerlab.rules.plan import Plan

Codes: TypeAlias = NDArray[np.int8]
"""A row of card codes for each deal, with -1 for no card."""

Places: TypeAlias = tuple[int, ...] | None
_CODE = {str(card): card.code for card in (*CARDS, *TWINS.values())}
_CODE_AT = np.full(65, -1, np.int8)  # by a bit's exponent, which is 0 for no bit
_CODE_AT[[bit.bit_length() for bit in BIT.values()]] = [card.code for card in BIT]


class Ends:
    """The zones are a seat's "start", "hand", "up" and "down", and the "board" and "table"."""

    size: int
    rehearsal = False  # whether there are no cards, and only the asking matters

    @property
    def shown(self) -> Showdowns:
        raise NotImplementedError

    def codes(self, zone: str, seat: int | None = None, places: Places = None) -> Codes:
        """A zone's cards, or those at some of its ``places``."""
        raise NotImplementedError

    def wilds(self, seat: int) -> NDArray[np.int64]:
        """How many wild cards a seat holds at the end."""
        raise NotImplementedError

    def scores(self, seat: int, side: str) -> Scores:
        """The hand that a seat shows. It is negative for none."""
        return np.where(self.shown.finished, self.shown.scores[side][seat], NO_SHOW)


class Written(Ends):
    """Deals from any source, which has written out their cards if it was asked to."""

    def __init__(self, shown: Showdowns) -> None:
        self._shown, self.size = shown, shown.total.shape[1]
        self._read: dict[tuple[str, int | None], Codes] = {}

    @property
    def shown(self) -> Showdowns:
        return self._shown

    def codes(self, zone: str, seat: int | None = None, places: Places = None) -> Codes:
        if (zone, seat) not in self._read:
            rows = [_names(cards, zone, seat or 0) for cards in self._shown.cards or ()]
            lengths = np.fromiter(map(len, rows), int, self.size)
            codes = np.full((self.size, lengths.max(initial=1)), -1, np.int8)
            there = np.arange(codes.shape[1]) < lengths[:, None]
            codes[there] = [_CODE[name] for name in chain.from_iterable(rows)]
            self._read[zone, seat] = codes
        codes = self._read[zone, seat]
        if places is None:
            return codes
        padded = np.pad(codes, ((0, 0), (0, max(places, default=0) + 1)), constant_values=-1)
        return padded[:, places or (-1,)]

    def wilds(self, seat: int) -> NDArray[np.int64]:
        return np.array([cards.wilds[seat] for cards in self._shown.cards or ()], np.int64)


def _names(cards: Cards, zone: str, seat: int) -> list[str]:
    if zone in ("board", "table"):
        return (cards.board if zone == "board" else cards.table).split()
    if zone == "start":
        return cards.starts[seat].split()
    held, up = cards.hands[seat].split(), cards.up.split()
    return held if zone == "hand" else [card for card in held if (card in up) == (zone == "up")]


def slots_of(outline: Outline, zone: str, seat: int | None, places: Places = None) -> Slots:
    if zone in ("board", "table", "shown"):
        lying = {"board": outline.board, "table": outline.table, "shown": outline.exposed}[zone]
        lying = lying if places is None else tuple(lying[at] for at in places)
        return tuple(slot for slot in lying if zone != "board" or slot not in outline.dead)
    held = (outline.starts if zone == "start" else outline.hands)[seat or 0]
    whole = zone in ("start", "hand")
    return tuple(slot for slot in held if whole or (slot in outline.up) == (zone == "up"))


def as_shown(plan: Plan, side: str, scores: Scores) -> Scores:
    """In a split game, a low is shown only if it qualifies."""
    barred = side == "low" and side in plan.qualifiers and len(plan.scored) > 1
    return qualified(plan, side, scores) if barred else scores


class Filled(Ends):
    """An outline with its slots dealt. Nothing is scored until it is asked for."""

    def __init__(self, source: "Narrowed", reading: Reading, dealt: Grid | None = None) -> None:
        self.source, self.reading, self._dealt = source, reading, dealt
        self.size, self.rehearsal = len(reading.none), dealt is None
        self.nanoseconds = 0  # that a deal has taken so far, as reckoned

    @cached_property
    def shown(self) -> Showdowns:
        if self._dealt is not None:
            return self.source.showdowns(self._dealt)
        self.nanoseconds += self.source.rehearse_showdown(self.reading)
        none = np.zeros((len(self.reading.outline.hands), 1), np.int64)
        sides = dict.fromkeys(self.reading.plan.sides, none)
        return Showdowns(1, sides, none > 0, sides, self.source.rankings)

    def codes(self, zone: str, seat: int | None = None, places: Places = None) -> Codes:
        slots = slots_of(self.reading.outline, zone, seat, places)
        kind = {"board": "common", "start": "shown", "table": "shown"}.get(zone, zone)
        codes = np.full((max(len(slots), 1), self.size), -1, np.int8)
        self.nanoseconds += 30 * len(slots)
        left = None if self.source.ordered else self.reading.live(kind, slots)
        for at, slot in enumerate(slots):
            if left is None:
                card = self.reading.live(kind, (slot,))
            else:
                card = left & -left
                left = left ^ card
            codes[at] = _CODE_AT[np.frexp(card)[1]]
        return codes.T

    def wilds(self, seat: int) -> NDArray[np.int64]:
        wild, bugs = self.reading.wilds(seat, None)
        return count(self.reading.cards("hand", seat) & (wild | bugs))

    def scores(self, seat: int, side: str) -> Scores:
        if self.source.whole:
            return super().scores(seat, side)
        return as_shown(
            self.reading.plan, side, self.scored(seat, side, self.source.rankings[side])
        )

    def scored(self, seat: int, side: str, ranking: Ranking) -> Scores:
        """A seat's best hand by any ranking."""
        if seat not in self.reading.outline.active:
            return np.full(self.size, NO_SHOW, np.int64)
        choices = self.reading.choices(seat, side)
        self.nanoseconds += sum(work(x, ranking, bool(self.reading.plan.wilds)) for x in choices)
        if self._dealt is None:
            return np.zeros(1, np.int64)
        return best_scores(choices, ranking, self.reading.short(choices))


class Narrowed(Compiled):
    """Deals only the cards that ``look`` asks for, and only tells apart those that it does.

    ``whole`` plays the showdown of every deal, and ``ordered`` keeps each zone's cards in order.
    """

    def __init__(
        self,
        outline: Outline,
        look: Callable[[Filled], object],
        *,
        whole: bool = False,
        ordered: bool = False,
    ) -> None:
        self.look, self.whole, self.ordered = look, whole, ordered
        super().__init__(outline, detailed=False)

    def _rehearse(self, reading: Reading) -> float:
        rehearsal = Filled(self, reading)
        self.look(rehearsal)
        return (60 + rehearsal.nanoseconds) / 1e9

    def rehearse_showdown(self, reading: Reading) -> int:
        return round(1e9 * super()._rehearse(reading))

    def listed(self, start: int) -> Grid:
        return self.groups.listed(start, self.batch)

    def filled(self, dealt: Grid) -> Filled:
        return Filled(self, Reading(self.outline, self.unions(dealt)), dealt)
