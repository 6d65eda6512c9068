"""The twin of ``engine.dispatch``. Tables that meet an effect with no twin go astray."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pokerlab.engine.dispatch import MOST_NESTED, MOST_REPEATS
from pokerlab.probability.batch.masks import Masks
from pokerlab.probability.lockstep.nouns import Scope, seats
from pokerlab.probability.lockstep.room import Room, Tables
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.rules import nodes as n

Twin = TypeVar("Twin", bound=Callable[[Room, Any, Scope, Tables], None])
_TWINS: dict[type[n.Node], Callable[[Room, Any, Scope, Tables], None]] = {}


def plays(kind: type[n.Effect]) -> Callable[[Twin], Twin]:
    def register(twin: Twin) -> Twin:
        _TWINS[kind] = twin
        return twin

    return register


def perform(room: Room, effects: Sequence[n.Node], scope: Scope, at: Tables) -> None:
    for effect in effects:
        if not len(at := at[room.playing(at)]):
            return
        room.reckon(20, at, 2)
        try:
            if type(effect) not in _TWINS:
                raise NotFixed
            _TWINS[type(effect)](room, effect, scope, at)
        except NotFixed:
            room.stray(at)


def fire(
    room: Room, trigger: n.Step, at: Tables, seat: int | None = None, cards: Masks | None = None
) -> None:
    """Do what a rule says, now that its moment has come."""
    if not len(at):
        return
    card, who = room.zeros(), next(trigger.node.parts(n.Moment)).who
    card[at] = 0 if cards is None else cards
    if seat is not None and who != n.ALL:
        at = at[(seats(room, who, Scope(card=card), at) == seat).any(axis=0)]
    room.repeats[at] += 1
    room.nested += 1
    room.stray(at[(room.repeats[at] > MOST_REPEATS) | (room.nested > MOST_NESTED)])
    perform(room, [trigger.node], Scope(() if seat is None else (seat,), True, card=card), at)
    room.nested -= 1


def befall(room: Room, what: str, at: Tables, seat: int | None = None) -> None:
    for trigger in room.plan.on.get(what, ()):
        fire(room, trigger, at[room.playing(at)], seat)


def seldom(room: Room, what: str, at: Tables) -> None:
    """A moment that is too rare to need a twin has come."""
    if what in room.plan.on:
        room.stray(at)
