"""The interpreter: one generator that plays a variant's steps from the ante to the last chip."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pokerlab.engine import betting, dealing, exchanges, holdings, middle, rounds
from pokerlab.engine.dealing import Decided, Redealt
from pokerlab.engine.events import Event
from pokerlab.engine.settling import settle
from pokerlab.engine.state import Play, State
from pokerlab.english import listed
from pokerlab.rules import nodes as n

MOST_DEALS = 50  # of a game that replays itself, such as guts
MOST_LOOPED = 2000  # steps that open-ended repeats may add to a deal


def _lowest_folds(state: State, _: n.Fold) -> Play:
    # The weakest high hand, which with more than five cards up is not the best low.
    seat = min(state.active, key=lambda seat: holdings.showing(state, state.hands[seat], "high"))
    return dealing.fold(state, [seat], "shows the lowest hand and folds")


_ACTIONS: dict[type[n.Node], Callable[[State, Any], Play]] = {
    n.Bet: betting.betting_round,
    n.Deal: rounds.deal,
    n.Declare: exchanges.declare,
    n.Discard: exchanges.discard,
    n.Draw: exchanges.draw,
    n.Drop: middle.drop,
    n.Flip: middle.flip,
    n.Fold: _lowest_folds,
    n.Gather: rounds.gather,
    n.HoldUp: exchanges.hold_up,
    n.Kill: middle.kill,
    n.Lay: middle.lay,
    n.Market: rounds.market,
    n.Offer: rounds.offer_round,
    n.Pass: exchanges.pass_cards,
    n.PassAround: rounds.pass_around,
    n.Pay: lambda state, node: dealing.pay(state, node, list(state.active)),
    n.Push: rounds.push,
    n.Redeal: dealing.redeal,
    n.Reshuffle: middle.reshuffle,
    n.Roll: exchanges.roll,
    n.RollToBeat: exchanges.roll_to_beat,
    n.Stack: exchanges.stack,
}


def play(state: State) -> Play:
    """A whole game."""
    yield from play_for_pot(state)
    yield end(state)


def end(state: State, words: str = "The game is over") -> Event:
    assert state.result
    net = tuple(now - before for now, before in zip(state.stacks, state.bought_in, strict=True))
    state.result, state.over = replace(state.result, net=net), True
    ahead = [f"seat {seat} is up {chips}" for seat, chips in enumerate(net) if chips > 0]
    return state.say("end", f"{words}: {listed(ahead) or 'everyone is even'}.")


def play_for_pot(state: State, *, ante: bool = True) -> Play:
    """Deal, and deal again if the rules say so, until the pot is gone."""
    deals = 1
    while True:
        if ante and state.betting:
            yield from betting.post(state)
        try:
            yield from play_deal(state)
            yield from settle(state, last=deals >= MOST_DEALS * max(state.legs, 1))
            return
        except Redealt as again:
            ante = again.ante
            deals += not again.counted
            state.redeals += again.counted
            if state.legs and not again.counted:
                state.move_button()
            yield new_deal(state, everyone=again.everyone)


def new_deal(state: State, *, everyone: bool) -> Event:
    """Gather the cards. If ``everyone`` is dealt in, they all have the same claim on the pot."""
    if everyone:
        state.active = list(state.seated)
        state.paid, state.bets = [0] * len(state.paid), [0] * len(state.paid)
        state.blinds_from = None
    state.deal += 1
    state.rule = None
    state.gather_cards()
    state.chance.reshuffled()
    return state.say("shuffle", f"The whole deck is shuffled for deal {state.deal}.")


def play_deal(state: State) -> Play:
    """The steps of one deal, up to its showdown. Raises ``Redealt`` if the cards are thrown in."""
    steps, looped = state.plan.steps, 0
    with suppress(Decided):
        while state.contested:
            step = steps[state.step]
            node, state.rule, state.owed = step.node, step.rule, 0
            if isinstance(node, n.Showdown):
                yield from _before_showing(state)
                return
            if not isinstance(node, n.Loop):
                yield from _ACTIONS[type(node)](state, node)
            elif looped < MOST_LOOPED and _goes_round(state, node):
                looped += node.back
                state.step -= node.back + 1
            state.step += 1


def _before_showing(state: State) -> Play:
    plan = state.plan
    for _ in range(plan.beat_table.fresh if plan.beat_table else 0):
        yield from dealing.lay_one(state, "table", up=True)
    for hand in plan.unbeatable:
        commons = holdings.face_up(state, "common")
        state.champions += tuple(
            seat
            for seat in state.active
            if len(hand.cards.intersection(state.hands[seat] + commons)) >= hand.count
        )


def _goes_round(state: State, loop: n.Loop) -> bool:
    plan, body = state.plan, range(state.step - loop.back, state.step)
    needs = [plan.supply.needs[i].cards(len(state.active)) for i in body]
    # A step that deals only while cards last needs just one to be worth repeating.
    lasting = [isinstance(plan.steps[i].node, n.Gather | n.Offer) for i in body]
    if any(needs) and state.spare < sum(
        1 if x else need for x, need in zip(lasting, needs, strict=True)
    ):
        return False
    match loop.until:
        case "bet":
            return not state.opened
        case "declined":
            return state.taken
        case "all up":
            return any(state.own(seat, "down") for seat in state.active)
    return True
