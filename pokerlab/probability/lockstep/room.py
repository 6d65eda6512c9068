"""The twin of ``engine.state``: the cards at many tables that play one game side by side.

Whatever is done is done at some ``Tables``, and other arguments have an entry for each of those.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.dealer import Place
from pokerlab.engine.state import State
from pokerlab.probability.batch.masks import Masks, count
from pokerlab.probability.lockstep import kernels
from pokerlab.probability.replay.watching import NextCard
from pokerlab.probability.tally import Grid, Move

Tables: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]
NOBODY = -1
PLAYING, WON, THROWN_IN, ASTRAY = range(4)


def by(values: NDArray[Any]) -> Iterator[tuple[int, Any]]:
    """Each different value, and an index of the entries that have it."""
    if len(values) and values.min() == values.max():
        yield int(values[0]), slice(None)
        return
    for value in np.unique(values).tolist():
        yield value, np.flatnonzero(values == value)


class Room:
    """A table is ``ASTRAY`` once it meets something that only the interpreter can play."""

    def __init__(self, state: State, seed: int, size: int, sensible: tuple[bool, ...]) -> None:
        self.state, self.plan = state.snapshot(), state.plan
        self.seed = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
        self.sensible = sensible  # for each seat; the others are passive
        seats = len(state.hands)
        self.everywhere = np.arange(size)
        # Not a method, which would keep the room alive through its own dictionaries.
        self.zeros: Callable[[], Masks] = lambda: np.zeros(size, np.int64)
        self.fate = np.full(size, PLAYING, np.int8)
        self.step, self.nested, self.time = state.step, 0, 0
        self.hands = np.zeros((seats, size), np.int64)
        self.middle = {zone: np.zeros((0, size), np.int64) for zone in ("common", "table")}
        self.laid = {zone: self.zeros() for zone in self.middle}
        self.stock, self.on_top, self.muck = self.zeros(), self.zeros(), self.zeros()
        self.up, self.blind, self.exposed = self.zeros(), self.zeros(), self.zeros()
        self.dead, self.killed = self.zeros(), self.zeros()
        # Rows a power of two apart would fight over the same lines of the processor's cache.
        self.held_at, self.shown_at = np.empty((2, 64, size + 16), np.int32)
        self.active = self.zeros() + sum(1 << seat for seat in state.active)
        self.named = self.zeros() + (*state.named, NOBODY)[0]
        self.turn = {x: self.zeros() + state.turn.get(x, NOBODY) for x in ("next", "rotating")}
        self.drew = np.array([self.zeros() + state.drew.get(x, -1) for x in range(seats)])
        self.owed, self.repeats = self.zeros(), self.zeros() + state.repeats
        self.opened = np.full(size, state.opened is not False)
        self.taken = np.full(size, state.taken)
        self.marks: defaultdict[object, Masks] = defaultdict(self.zeros)  # of what is done once
        self.drawn = self.zeros()
        self.dealt: defaultdict[int | str, Masks] = defaultdict(self.zeros)
        self.pins: dict[Place, Masks | int] = {}
        self.reserved = self.zeros()  # the pinned cards that are still to come
        self.known = self.zeros()  # the cards that the question gave, unless dealt again
        self.watch: NextCard | None = None
        self.viewer: int | None = None
        self.watched, self.passed_over = self.zeros(), self.zeros()
        self.moves: list[tuple[Move, Tables]] = []
        self.work = self.calls = 0  # nanoseconds at its tables, and the calls that they share

    def reckon(self, nanoseconds: int, at: Tables, calls: int = 1) -> None:
        """Default sample sizes go by the work done, and must not follow the clock."""
        self.work += nanoseconds * len(at)
        self.calls += calls

    # Who is playing

    def playing(self, at: Tables, seat: int | None = None) -> Flags:
        going: Flags = self.fate.take(at) == PLAYING
        return going if seat is None else going & (self.active.take(at) & 1 << seat != 0)

    def stray(self, at: Tables) -> None:
        self.fate[at] = ASTRAY

    def seatings(self, at: Tables) -> Iterator[tuple[State, Any]]:
        """A stand-in for each group of tables that have the same players in, and its index."""
        state, turn = self.state, self.turn
        keys = self.active[at]
        for seats in (self.named, *turn.values()):
            keys = keys << 6 | seats[at] + 1
        for _, some in by(keys):
            one = at[some][0]
            self.reckon(30, at[some], 3)
            state.active = [seat for seat in state.seated if self.active[one] >> seat & 1]
            state.named = (int(self.named[one]),) if self.named[one] >= 0 else ()
            state.turn = {duty: int(x[one]) for duty, x in turn.items() if x[one] >= 0}
            yield state, some
            for duty, seat in state.turn.items():
                if duty in turn:
                    turn[duty][at[some]] = seat

    # Cards

    def draw(self, pools: Masks, at: Tables) -> Masks:
        """A card at random from each pool."""
        cards = np.empty(len(at), np.int64)
        kernels.draw(pools, at, self.seed, self.drawn, cards)
        self.known[at] &= ~cards
        self.reckon(70, at, 2)
        return cards

    def take(self, to: int | str, at: Tables, keep: Masks | int = 0) -> Masks:
        """The next card. An empty deck is made up from the discards, but for those to ``keep``."""
        stock, on_top = self.stock[at], self.on_top[at]
        if not stock.all():
            back = (self.muck[at] & ~keep) * (stock | on_top == 0)
            stock |= back
            self.muck[at] ^= back
        pools, cards = stock, np.zeros(len(at), np.int64)
        blank, hidden = self.watch.blank if self.watch else frozenset(), np.zeros(len(at), bool)
        if self.pins or blank:
            numbers, pools = self.dealt[to][at], stock & ~self.reserved[at]
            self.dealt[to][at] += 1
            for number, some in by(numbers):
                pin = self.pins.get((to, number), 0)
                cards[some] = pin if isinstance(pin, int) else pin[at[some]]
                hidden[some] = bool(blank & {(to, number), (to, None)})
        if stacked := on_top.any():
            pools, cards = np.where(on_top, on_top, pools), cards * (on_top == 0)
        if cards.any():
            self.reserved[at] &= ~cards
            free = np.flatnonzero(cards == 0)
            cards[free] = self.draw(pools[free], at[free])
        else:
            cards = self.draw(pools, at)
        self.stock[at] = stock & ~cards
        if stacked:
            self.on_top[at] = on_top & ~cards
        if blank:
            self.passed_over[at] = self.passed_over[at] & ~cards | cards * (hidden & (on_top == 0))
        if not cards.all():
            self.stray(at[cards == 0])
        return cards

    def sight(self, to: int | str, face: str, cards: Masks, at: Tables) -> None:
        """Cards have come to a seat or the middle, and may be those that outs are about."""
        if not (watch := self.watch) or watch.to not in (
            None,
            {"common": "board"}.get(str(to), to),
        ):
            return
        own = face == "down" and isinstance(to, int)
        if face == "up" or (
            self.viewer in (None, to) if own else self.viewer is None and not watch.blank
        ):
            cards = cards & ~(self.known[at] | self.passed_over[at])
            self.watched[at] = np.where(self.watched[at], self.watched[at], cards)

    def spare(self, at: Tables) -> Masks:
        due = self.plan.supply.due[self.step]
        needed = due.each * count(self.active[at]) + due.more + self.owed[at]
        return count(self.stock[at] | self.on_top[at]) - needed

    def hold(self, seat: int, cards: Masks, at: Tables) -> None:
        """One card goes to the end of a hand."""
        self.hands[seat, at] |= cards
        self._stamp(self.held_at, cards, at)

    def lay(self, zone: str, cards: Masks, at: Tables, slots: Masks | None = None) -> None:
        """One card goes to the next place in the middle, or to one of the ``slots``."""
        if slots is None:
            slots = self.laid[zone][at]
            self.laid[zone][at] += 1
        if len(at) and slots.max() == len(self.middle[zone]):
            self.middle[zone] = np.vstack([self.middle[zone], self.zeros()])
        self.middle[zone][slots, at] = cards

    def turn_up(self, cards: Masks, at: Tables, *, on_table: bool = False) -> None:
        self.up[at] |= cards
        self.blind[at] &= ~cards
        if not on_table:
            self.exposed[at] |= cards
        self._stamp(self.shown_at, cards, at)

    def throw_away(self, cards: Masks, at: Tables, pile: Masks) -> None:
        pile[at] |= cards
        for marks in (self.up, self.blind, self.dead):
            marks[at] &= ~cards

    def in_order(self, cards: Masks, at: Tables, *, shown: bool = False) -> Grid:
        """A row for each place in the order that cards are held, or were ``shown``."""
        out = np.zeros((count(cards).max(initial=0), len(at)), np.int64)
        stamps = self.shown_at if shown else self.held_at
        kernels.line_up(cards, stamps, at, *np.empty((2, 64), np.int64), out)
        self.reckon(20 * len(out), at)
        return out

    def _stamp(self, stamps: NDArray[np.int32], cards: Masks, at: Tables) -> None:
        self.time += 1
        kernels.stamp(stamps, at, cards, self.time)
