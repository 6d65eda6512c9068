"""A finished deal, step by step, and everyone's chances at any point of it.

The chances know every card that anyone had seen by then. A card that lay face down for all is as
unknown as one in the deck, so that turning it up is news. They are found by the interpreter, so
that a review never waits for a compiler.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain
from math import hypot
from threading import Event as Signal
from typing import TypeAlias

from pokerlab.bots import sensible
from pokerlab.cards import UNKNOWN, Card
from pokerlab.coach.playouts import LEAVING
from pokerlab.coach.tells import Estimate
from pokerlab.engine.dealer import Dealer, Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.state import State
from pokerlab.engine.view import View, view_of
from pokerlab.explaining.deal_events import begins_deal
from pokerlab.play.record import Record
from pokerlab.probability.asking import Asked
from pokerlab.probability.odds import as_odds
from pokerlab.probability.replay.history import Drawn, Past
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Survey
from pokerlab.probability.replay.worlds import Luck, Question, World
from pokerlab.probability.solving import Method, count_if_wanted
from pokerlab.probability.tally import Z, tally_of
from pokerlab.probability.workers import Workers

_FEWEST_DEALS = 20
_SHIFTING = 3  # how much slower a hand is to score if its cards have stand-ins


@dataclass(frozen=True, eq=False)
class Point:
    """The table between two steps, its cards that nobody has seen, and any ``coming`` next."""

    state: State
    unseen: frozenset[Card]
    coming: tuple[Card, ...] = ()

    def with_back_in(self, seats: Collection[int]) -> "Point":
        state = self.state.snapshot()
        state.active = [x for x in state.seated if x in state.active or x in seats]
        return Point(state, self.unseen)


@dataclass
class Stage:
    """One step of a deal. It has no ``after`` if the deal ended in the course of it."""

    before: Point
    start: int  # the number of events before it
    after: Point | None = None
    events: list[Event] = field(default_factory=list)
    choices: dict[int, tuple[Decision, str]] = field(default_factory=dict)  # by the events before

    @property
    def gave_up(self) -> dict[int, int]:
        """The seats that chose to fold or stay out, each with the position just after."""
        left = self.after.state.active if self.after else ()
        return {
            asked.seat: at + 1
            for at, (asked, answer) in self.choices.items()
            if answer in LEAVING and asked.seat not in left
        }


Chances: TypeAlias = Sequence[Estimate]  # each seat's expected share of the pot


class Deal:
    """The ``stages`` of the last deal in a record, and the table at its ``end``."""

    def __init__(self, record: Record) -> None:
        self._dealer = Dealer(0, {}, list(record.cards))
        self._from_stock: set[Card] = set()
        self._told = 0
        self.stages: list[Stage] = []
        state = record.setup.state(self)
        state.on_step = self._on_step
        self._play(record, state)
        self.end: View = view_of(state, None)

    def _play(self, record: Record, state: State) -> None:
        script, answers = record.script(state), iter(record.choices)
        self.stages = [Stage(self._point(state), 0)]
        while self._told < record.events:
            item = next(script)
            while isinstance(item, Decision):
                answer = item.read(next(answers))
                self.stages[-1].choices.setdefault(self._told, (item, answer))
                item = script.send(answer)
            state.remember(item)
            self._told += 1
            if begins_deal(item) or (item.kind in ("ante", "blind") and not state.dealt):
                self.stages = [Stage(self._point(state), self._told)]
            else:
                self.stages[-1].events.append(item)

    def _on_step(self, state: State) -> None:
        self.stages[-1].after = point = self._point(state)
        self.stages.append(Stage(point, self._told))

    def _point(self, state: State) -> Point:
        middle = self._from_stock.intersection(state.board + state.table) - state.up
        blind = () if "hold-up" in state.plan.footprint.does else state.blind
        unseen = middle.union(blind) - state.shown - state.dead
        unseen -= {card for _, card in state.glimpsed}
        kept = state.snapshot()
        kept.history = None
        return Point(kept, frozenset(unseen))

    def draw(self, pool: list[Card], place: Place | None) -> Card:
        card = self._dealer.draw(pool, place)
        laid = place is not None and isinstance(place[0], str)
        (self._from_stock.add if laid else self._from_stock.discard)(card)
        return card

    def reshuffled(self) -> None:
        self._from_stock.clear()


class _Reshuffled(Interpreted):
    """In each world, the cards that nobody has seen are dealt afresh."""

    def __init__(self, point: Point) -> None:
        state = point.state
        placed = {*chain(*state.hands, state.board, state.table, state.on_top, state.muck)}
        placed = placed.union(state.out) - point.unseen
        self._stock = [card for card in state.plan.deck if card not in placed]
        self._unseen = point.unseen | {UNKNOWN}
        draws = tuple(Drawn(card, state.step, True) for card in point.coming)
        past = Past(state, view_of(state, None), ante=False, draws=draws)
        super().__init__(Question(past, (sensible,) * len(state.hands)), Survey())
        if state.plan.twins or state.plan.partly_wild:
            self.cost, self.cost_to_try = self.cost * _SHIFTING, self.cost_to_try * _SHIFTING

    def world(self, luck: Luck) -> World:
        world = World(self.question, luck, {}, stock=list(self._stock))
        state, blind = world.state, self.question.past.start.blind
        state.blind -= self._unseen
        for seat, row in (*enumerate(state.hands), (None, state.board), (None, state.table)):
            for at, card in enumerate(row):
                if card in self._unseen and (card is not UNKNOWN or seat in (None, *state.active)):
                    row[at] = state.stock.pop(luck.card(state.stock, self.question.seen))
                    state.blind |= {row[at]} if card in blind else set()
        if labels := self.question.past.start.labels:
            pairs = zip(chain(*self.question.past.start.hands), chain(*state.hands), strict=True)
            state.labels = {new: labels[old] for old, new in pairs if old in labels}
        return world


class Hindsight:
    """Finds chances, and adds up the seconds ``spent``, as reckoned and never measured."""

    def __init__(self, stop: Signal | None = None) -> None:
        self.spent = 0.0
        self._workers = Workers(1, stop=stop, progress=False)
        self._sources: dict[Point, Interpreted] = {}
        self._latest: dict[Point, tuple[int, Chances]] = {}

    def chances(self, point: Point, seconds: float, seed: int = 0) -> Chances:
        """A deal that nobody wins is worth nothing. Another seed gives an independent look."""
        used, found = self._latest.get(point, (seed, ()))
        if not found or (used != seed and any(x.margin for x in found)):
            found = self._reckoned(point, seconds, seed)
            self._latest[point] = seed, found
        return found

    def _reckoned(self, point: Point, seconds: float, seed: int) -> Chances:
        self._workers.check()
        if point not in self._sources:
            self._sources[point] = new = _Reshuffled(point)
            self.spent += new.tries * new.cost_to_try
        source = self._sources[point]
        counted = count_if_wanted(source, Method(), self._workers, "", seconds)
        deals = max(int(seconds / source.cost), _FEWEST_DEALS)
        tally = counted[0] if counted else tally_of(source.sample(seed, deals))
        self.spent += tally.deals * source.cost
        hands = ("",) * len(point.state.hands)
        odds = as_odds(Asked(source.question, hands, True, hands), tally, bool(counted))
        won, doubt = 1 - odds.redeal, odds.redeal_stderr * bool(odds.redeal)
        return [
            Estimate(share * won, Z * hypot(stderr * won, share * doubt))
            for share, stderr in zip(odds.equity, odds.stderr, strict=True)
        ]
