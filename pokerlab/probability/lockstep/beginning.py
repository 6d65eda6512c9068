"""Seating a room for a question: its pins and ranges, or a game in progress with blanks filled."""

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from operator import or_

import numpy as np

from pokerlab.bots import sensible
from pokerlab.cards import Card
from pokerlab.engine import nouns
from pokerlab.engine.dealer import Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.settling import call_all
from pokerlab.engine.showdown import side_pots
from pokerlab.engine.state import State
from pokerlab.probability.batch.masks import BIT, LANES, Masks, mask_of
from pokerlab.probability.lockstep.room import Room
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import NotFixed, Tracer
from pokerlab.probability.replay.watching import NextCard
from pokerlab.probability.replay.worlds import CHIP_CHOICES, Misfit, Question
from pokerlab.probability.tally import Grid
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan


class _Paused(Exception):
    pass


Rest = list[tuple[n.Node, tuple[int, ...]]]
"""What is left of a step: each effect, and the seat that it is for."""


class _ToAPause(Tracer):
    """Plays on with placeholders to the end of the step in hand, or until a room can finish it."""

    rest: Rest | None = None

    def _on_step(self, state: State) -> None:
        super()._on_step(state)
        if not self.in_past:
            raise _Paused

    def draw(self, pool: list[Card], place: Place | None) -> Card:
        state, begun = self.state, self.begun[-1]
        node, left = state.plan.steps[state.step].node, state.owed + 1
        steady = not (self.in_past or state.nested) and begun.active == state.active
        if not steady or not isinstance(node, n.Deal) or not node.footprint.sure:
            return super().draw(pool, place)
        if isinstance(node.to, str):
            self.rest = [(node.but(count=left, shape="line"), ())]
        else:
            seats = [*nouns.seats(state, node.to, nouns.Scope()) * node.count][-left:]
            self.rest = [(node.but(count=1, to=n.THEM), (seat,)) for seat in seats]
        raise _Paused

    def _decide(self, asked: Decision) -> str:
        if self.in_past or asked.kind in CHIP_CHOICES:
            return super()._decide(asked)
        state = self.state
        node = state.plan.steps[state.step].node
        if (
            not isinstance(node, n.Each)
            or node != n.Each(n.ALL, node.do[:1])
            or _minded(state.plan, node)
        ):
            raise NotFixed
        if (
            not isinstance(node.do[0], n.Draw | n.Move)
            or len(node.footprint.moves) != 1
            or asked.kind == "stack"
        ):
            raise NotFixed
        self.rest = [(node.do[0], (x,)) for x in state.active[state.active.index(asked.seat) :]]
        raise _Paused


def _minded(plan: Plan, step: n.Node) -> bool:
    """Whether it could matter to a step which cards it deals or turns up."""
    return bool(plan.triggers or plan.footprint.kills or step.footprint.reads)


class Beginning:
    """The ``state`` to play on from. If its step is under way, the ``rest`` is still to do."""

    def __init__(self, source: Interpreted) -> None:
        self.source, question = source, source.question
        self.state, self.starts = question.past.start.snapshot(), question.past.starts
        self.rest: Rest = []
        self.watched: list[Card] = []
        self.blanks: list[tuple[Card, int]] = []  # in the order dealt, with the cards barred to it
        if question.past.sights:
            self._catch_up(question)
        state = self.state
        hurdle = state.went_in and state.plan.may_go_unwon
        if state.champions or state.once or len(state.active) < 2:
            raise NotFixed
        call_all(state)
        self.pots = tuple(side_pots(state))
        uneven = "fold" in state.plan.footprint.does or state.plan.house.sweep
        if uneven and (hurdle or self.pots[1:]):
            raise NotFixed

    def _catch_up(self, question: Question) -> None:
        tracer = _ToAPause(question)
        state, plan = tracer.state, question.plan
        if not tracer.survey().complete:
            raise NotFixed
        step, up = plan.steps[state.step].node, set(state.up)
        with suppress(_Paused):
            with suppress(Misfit):
                tracer.play_on()
            raise NotFixed  # The deal is as good as over.
        if _minded(plan, step) and (tracer.guessed or up != state.up):
            raise NotFixed
        self.rest = tracer.rest or []
        self.state, self.starts = state, tracer.starts.dealt(state)
        self.watched = [tracer.watched] if tracer.watched else []
        self.blanks = [(tracer.filled[at], mask_of(barred)) for at, barred in self.source.blanks]
        self.blanks += [(card, 0) for card in tracer.guessed]

    def seated(self, seed: int, ranged: Grid, orders: Masks) -> tuple[Room, list[Grid]]:
        """A room, and each seat's starting cards there if they have all been dealt."""
        question, state = self.source.question, self.state
        room = Room(
            state, seed, len(orders), tuple(policy is sensible for policy in question.draws)
        )
        at, none = room.everywhere, room.zeros()
        unseen, filled = none + mask_of(self.source.unseen), dict[Card, Masks]()
        for blank, barred in self.blanks:
            filled[blank] = room.draw(unseen & ~barred, at)
            room.stray(at[filled[blank] == 0])
            unseen &= ~filled[blank]

        def each(cards: Iterable[Card]) -> list[Masks]:
            return [filled[card] if card in filled else none + BIT.get(card, 0) for card in cards]

        def all_of(cards: Iterable[Card]) -> Masks:
            return reduce(or_, each(cards), none.copy())

        room.stock = all_of(card for card in state.stock if card not in self.source.unseen) | unseen
        for seat, hand in enumerate(state.hands):
            for cards in each(hand):
                room.hold(seat, cards, at)
        for zone in room.middle:
            for cards in each(state.middle(zone)):
                room.lay(zone, cards, at)
        for on_table, shown in enumerate((state.exposed, state.flipped)):
            for cards in each(shown):
                room.turn_up(cards, at, on_table=bool(on_table))
        piles = state.up, state.blind, state.dead, state.muck, state.on_top
        room.up, room.blind, room.dead, room.muck, room.on_top = map(all_of, piles)
        room.killed += sum(LANES << rank - 2 for rank in state.killed)
        for seat in state.seated:
            room.marks["pushed", seat] += seat in state.used
        if isinstance(question.watch, NextCard):
            room.watch, room.viewer = question.watch, question.past.seat
            room.watched = all_of(self.watched)
        self._pin(room, ranged, orders)
        return room, [np.array(each(hand), np.int64).reshape(-1, len(at)) for hand in self.starts]

    def _pin(self, room: Room, ranged: Grid, orders: Masks) -> None:
        question = self.source.question
        room.pins = {place: BIT[card] for place, card in question.pins.items()}
        room.pins |= question.ranges.by_place(ranged, orders) if question.ranges else {}
        for cards in room.pins.values():
            room.reserved |= cards
        room.known[:] = ~mask_of(self.source.unseen) | mask_of(question.pins.values())
