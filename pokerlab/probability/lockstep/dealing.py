"""The twin of ``engine.dealing`` and ``engine.middle``: cards arriving, and what they set off."""

from typing import Any

import numpy as np

from pokerlab.probability.batch.masks import NATURAL, Masks, count, mask_of, same_rank
from pokerlab.probability.lockstep import nouns
from pokerlab.probability.lockstep.dispatch import befall, fire, plays, seldom
from pokerlab.probability.lockstep.lying import Lying
from pokerlab.probability.lockstep.nouns import Scope
from pokerlab.probability.lockstep.room import NOBODY, Flags, Room, Tables
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.rules import nodes as n


def enough(room: Room, scope: Scope, cards: Any, at: Tables) -> Flags:
    """Extra cards come to all who are entitled to them, or to nobody."""
    if not scope.extra:
        return np.ones(len(at), bool)
    return np.asarray((cards == 0) | (room.spare(at) >= cards))


@plays(n.Deal)
def deal(room: Room, node: n.Deal, scope: Scope, at: Tables) -> None:
    if isinstance(node.to, str):
        each = count(room.active[at]) if node.shape == "pool" else np.ones(len(at), np.int64)
        due = node.count * each * enough(room, scope, node.count * each, at)
        for laid in range(1, due.max() + 1):
            some = (due >= laid) & room.playing(at)
            if not scope.extra:
                room.owed[at[some]] = due[some] - laid
            lay_one(room, node.to, at[some], up=node.face == "up")
        return
    seats = np.tile(nouns.seats(room, node.to, scope, at), (node.count, 1))
    due = (seats != NOBODY).sum(axis=0)
    if not (able := enough(room, scope, due, at)).all():
        seats, due, at = seats[:, able], due[able], at[able]
    room.owed[at] += due
    for _, seat, here in nouns.turns(seats, at):
        room.owed[here] -= 1
        deal_one(room, seat, node.face, here[room.playing(here, seat)])


def give(room: Room, seat: int, face: str, at: Tables, keep: Masks | int = 0) -> Masks:
    """Deal one card to a seat, setting nothing off."""
    cards = room.take(seat, at, keep)
    room.hold(seat, cards, at)
    room.sight(seat, face, cards, at)
    if face == "up":
        room.turn_up(cards, at)
    elif face == "blind":
        room.blind[at] |= cards
    return cards


def deal_one(room: Room, seat: int, face: str, at: Tables, keep: Masks | int = 0) -> None:
    if len(at):
        arrived(room, seat, give(room, seat, face, at, keep), at)


def arrived(room: Room, seat: int, cards: Masks, at: Tables) -> None:
    """A card has come to rest in a hand, or been turned up there."""
    if room.plan.footprint.kills:
        killed = cards & room.killed[at] != 0
        _lose(room, seat, at[killed])
        cards = cards * ~killed
    for trigger in room.plan.triggers:
        room.reckon(40, at, 2)
        met = np.flatnonzero(_befalls(room, trigger, seat, cards, at))
        met = met[room.playing(at[met], seat)]
        fire(room, trigger, at[met], seat, cards[met])
    _run_out(room, at)


def _run_out(room: Room, at: Tables) -> None:
    if "deck" in room.plan.on:
        room.stray(at[room.stock[at] == 0])


def _befalls(room: Room, trigger: n.Step, seat: int, cards: Masks, at: Tables) -> Any:
    moment = next(trigger.node.parts(n.Moment))
    if moment.what == "quads":
        _look_for_four(room, seat, at)
    if moment.cards is not None:
        cards = cards & mask_of(moment.cards)
    if moment.what == "dealt" and moment.cards:
        met = room.marks[trigger.rule, seat]
        cards = cards & ~met[at]
        met[at] |= cards
    if moment.what == "dealt":
        return cards
    if moment.what not in ("up", "shown", "wild", "pair", "trips"):
        return False
    cards = cards & room.up[at]
    if moment.what == "wild":
        return cards & Lying(room, at).wilds(seat, None)[0]
    if alike := {"pair": 2, "trips": 3}.get(moment.what):
        room.stray(at[cards & ~NATURAL != 0])
        return count(room.hands[seat, at] & room.up[at] & same_rank(cards)) == alike
    return cards


def _look_for_four(room: Room, seat: int, at: Tables) -> None:
    hand = room.hands[seat, at] & NATURAL
    seldom(room, "quads", at[hand & hand >> 16 & hand >> 32 & hand >> 48 != 0])


def exchanged(room: Room, at: Tables) -> None:
    """Cards have been discarded or passed, which may empty a hand or complete a four."""
    for seat, hands in enumerate(room.hands):
        seldom(room, "empty", at[hands[at] == 0])
        _look_for_four(room, seat, at)
    _look_again(room, at)


def _look_again(room: Room, at: Tables) -> None:
    for trigger in room.plan.on.get("dealt", ()):
        if not next(trigger.node.parts(n.Moment)).cards:
            fire(room, trigger, at[room.playing(at)])


def lay_one(room: Room, zone: str, at: Tables, *, up: bool, slots: Masks | None = None) -> Masks:
    """Deal one card to the middle: to the next place, or in place of those in ``slots``."""
    cards = room.take(zone, at)
    if slots is not None:
        room.throw_away(room.middle[zone][slots, at], at, room.muck)
    room.lay(zone, cards, at, slots)
    if up:
        _reveal(room, zone, cards, at)
    else:
        room.sight(zone, "down", cards, at)
    _run_out(room, at)
    return cards


def _reveal(room: Room, zone: str, cards: Masks, at: Tables) -> None:
    room.turn_up(cards, at, on_table=zone == "table")
    room.sight(zone, "up", cards, at)
    if zone == "table":
        befall(room, "table", at)
    else:
        room.dead[at] |= cards & room.killed[at]
        alive = cards & room.killed[at] == 0
        cards, at = cards[alive], at[alive]
        for trigger in room.plan.triggers:
            moment = next(trigger.node.parts(n.Moment))
            if moment.what in ("common", "shown"):
                met = (cards & mask_of(moment.cards or ()) != 0) & room.playing(at)
                fire(room, trigger, at[met], cards=cards[met])
    _look_again(room, at)


def flip(room: Room, node: n.Show, at: Tables) -> None:
    turn = node.cards
    lying = Lying(room, at).slots(turn.zone, turn.slots or ()) & ~room.up[at]
    if turn.place or (node.by and ((lying != 0).sum(axis=0) > turn.count).any()):
        raise NotFixed
    for cards in lying * ((lying != 0).cumsum(axis=0) <= turn.count):
        down = (cards & ~room.up[at] != 0) & room.playing(at)
        _reveal(room, turn.zone, cards[down], at[down])


def take(room: Room, pick: n.Cards, seat: int, at: Tables) -> None:
    """A player takes a table card, and those after it close up."""
    table = room.middle["table"][:, at]
    if pick.which == "chosen" or (table & ~NATURAL).any():
        raise NotFixed
    cards = table[pick.slots[0]] if pick.slots else nouns.cards(room, pick, Scope(), at)
    if (count(cards) != 1).any():
        raise NotFixed
    after = (table == cards).cumsum(axis=0) > 0
    room.middle["table"][:, at] = np.where(after, np.vstack([table[1:], 0 * cards]), table)
    room.laid["table"][at] -= 1
    room.hold(seat, cards, at)
    room.stray(at[cards & room.up[at] == 0])
    room.turn_up(cards, at)
    if pick.slots:
        lay_one(room, "table", at, up=True)
    arrived(room, seat, cards, at)


@plays(n.Kill)
def kill(room: Room, node: n.Kill, _: Scope, at: Tables) -> None:
    killers = nouns.cards(room, node.cards, Scope(), at)
    if not node.cards.ranks:
        room.dead[at] |= killers
        return
    _kill(room, killers, at)
    while node.replace and len(at):
        at = at[room.playing(at) & (room.stock[at] != 0) & (room.dead[at] != 0)]
        at = left = at[room.spare(at) > 0]
        for zone, lying in room.middle.items():
            dead = lying[:, left] & room.dead[left] != 0
            if (here := dead.any(axis=0)).any():
                cards = lay_one(room, zone, left[here], up=True, slots=dead.argmax(axis=0)[here])
                if zone == "table":
                    _kill(room, cards, left[here])
            left = left[~here]


def _kill(room: Room, killers: Masks, at: Tables) -> None:
    lying, ranks = Lying(room, at), same_rank(killers)
    room.killed[at] |= ranks
    room.dead[at] |= lying.cards("common", None) & room.killed[at]
    room.dead[at] |= lying.cards("table", None) & ranks & ~killers
    for seat in range(len(room.hands)):
        _lose(room, seat, at[room.playing(at, seat)])


def _lose(room: Room, seat: int, at: Tables) -> None:
    hand = room.hands[seat, at]
    lost = hand & room.killed[at]
    room.hands[seat, at] = hand ^ lost
    room.throw_away(lost, at, room.muck)
    seldom(room, "empty", at[(lost != 0) & (lost == hand)])
