"""Laying out, flipping and killing the cards in the middle of the table."""

from collections.abc import Sequence

from pokerlab.cards import Card, rank_name
from pokerlab.engine import holdings
from pokerlab.engine.dealing import announce_wilds, bury, fold, lay_one, lose, revealed
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.state import Play, State
from pokerlab.engine.turns import called
from pokerlab.english import counted, listed
from pokerlab.rules import nodes as n


def lay(state: State, node: n.Lay) -> Play:
    for left in range(node.count, 0, -1):
        state.owed = left - 1
        yield from lay_one(state, node.zone, up=node.up)


def flip(state: State, node: n.Flip) -> Play:
    cards = state.middle(node.zone)
    slots = [slot for slot in node.slots if slot < len(cards) and cards[slot] not in state.up]
    seat = None
    if node.chooser:
        seat = state.round_from(called(state) if node.chooser == "called" else state.seated[-1])[0]
    if seat is not None and len(slots) > node.count:
        prompt = f"Choose {counted(node.count, node.zone + ' card')} to turn up."
        places = tuple(str(slot + 1) for slot in slots)
        question = Decision(
            seat, "flip", prompt, state.rule, (), "flip", 0, 0, 0, places, (node.count,)
        )
        slots = [int(place) - 1 for place in question.picked((yield question))]
    for slot in slots[: node.count]:
        card, name = cards[slot], f"{node.zone} card {slot + 1}"
        state.turn_up(card, on_table=node.zone == "table")
        words = (
            f"{name.capitalize()} is turned up" if seat is None else f"Seat {seat} turns up {name}"
        )
        yield Event("flip", seat, (card,), state.rule, words + ": {cards}.", slot=slot)
        yield from revealed(state, node.zone, card)


def drop(state: State, node: n.Drop) -> Play:
    card = next((card for card in state.exposed[::-1] if card in state.board), None)
    if card in node.cards and card not in state.dead:
        yield bury(state, "common", card, "this rule discards it")
        yield from announce_wilds(state)


def kill(state: State, node: n.Kill) -> Play:
    killers = holdings.picked(state, node.pick)
    if node.fold:
        ranks = {card.rank for card in killers}
        seats = [s for s in state.active if any(card.rank in ranks for card in state.hands[s])]
        if seats:
            yield from fold(state, seats, "holds that rank and must fold")
        return
    yield from _kill(state, killers)
    while node.replace and state.stock and state.dead and state.spare > 0:
        zone: n.Middle = "common" if state.dead.intersection(state.board) else "table"
        cards = state.middle(zone)
        slot = next(slot for slot, card in enumerate(cards) if card in state.dead)
        yield from lay_one(state, zone, up=True, slot=slot)
        if zone == "table":
            yield from _kill(state, [cards[slot]])


def _kill(state: State, killers: Sequence[Card]) -> Play:
    fresh = sorted({card.rank for card in killers if card.rank} - state.killed)
    if fresh:
        state.killed.update(fresh)
        names = listed(rank_name(rank, plural=True) for rank in fresh)
        yield state.say("note", f"{names.capitalize()} are dead for the rest of the deal.")
    for card in holdings.face_up(state, "common"):
        if card.rank in state.killed:
            yield bury(state, "common", card, f"{rank_name(card.rank, plural=True)} are dead")
    for card in holdings.face_up(state, "table"):
        if card not in killers and any(card.rank == killer.rank > 0 for killer in killers):
            yield bury(state, "table", card, "its rank has come up again")
    yield from lose(state, *state.active)
    yield from announce_wilds(state)


def reshuffle(state: State, _: n.Reshuffle) -> Play:
    state.stock += state.muck
    state.muck = {}
    yield state.say("shuffle", "The discards are shuffled back into the deck.")
