"""After the last card: paying the pot, matching it, legs, and whether to deal again."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from pokerlab.engine import betting, dealing, holdings, pots
from pokerlab.engine.dealing import MOST_REDEALS, Redealt
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.result import Pot, Result
from pokerlab.engine.showdown import Showdown
from pokerlab.engine.state import Play, State
from pokerlab.english import counted, listed
from pokerlab.rules import nodes as n


def settle(state: State, *, last: bool) -> Play:
    """Award the pot. Raises ``Redealt`` if the game goes on."""
    plan = state.plan
    state.rule = plan.steps[-1].rule
    if state.betting and not state.legs:
        yield from betting.return_uncalled(state, state.paid)
    state.bets = [0] * len(state.bets)
    if not state.active:
        yield from _unwon(state, "in", last, _liable(state))
        return
    qualifiers = state.redeals < MOST_REDEALS
    verdict = Showdown(state, contested=state.contested, qualifiers=qualifiers)
    yield from verdict.show()
    state.result = verdict.result()
    yield state.say("showdown", state.result.why)
    before = state.chips(n.POT)
    winners = state.result.winners
    losers = [seat for seat in _liable(state) if seat not in winners]
    if not verdict.pots:
        yield from _unwon(state, "qualifies", last, losers)
        return
    matched = bool(losers and state.betting)
    if state.legs:
        if (yield from _award_leg(state, winners)):
            return
    elif not (matched and plan.guts and plan.guts.to_winner):
        yield from _pay_out(state, verdict.pots)
    if matched:
        yield from _match(state, losers, before, winners)
    if matched or state.legs:
        yield from _deal_again(state, last)


def _liable(state: State) -> list[int]:
    """Who must match the pot unless they win. To go in and then fold is to lose."""
    guts = state.plan.guts
    if not guts:
        return []
    if guts.opener:
        return [state.opener] if state.opener is not None and state.active else []
    folded = () if state.plan.settings.get("folds escape") else state.liable
    return [seat for seat in state.seated if seat in state.active or seat in folded]


def _pay_out(state: State, divided: Sequence[Pot]) -> Play:
    won: dict[int, int] = {}
    for pot in divided:
        for award in pot.awards:
            for seat, chips in zip(award.seats, award.chips, strict=True):
                won[seat] = won.get(seat, 0) + chips
    for seat, chips in won.items():
        state.pot -= chips
        state.stacks[seat] += chips
        yield state.say("win", f"Seat {seat} takes {counted(chips, 'chip')}.", seat, amount=chips)


def _match(state: State, seats: Sequence[int], cost: int, winners: Sequence[int] = ()) -> Play:
    state.rule, guts = next(state.plan.ruled(n.MatchPot))
    for seat in seats:
        if guts.to_winner and winners:
            paid = min(cost, state.stacks[seat])
            state.stacks[seat] -= paid
            for winner, chips in zip(winners, pots.portions(paid, len(winners)), strict=True):
                state.stacks[winner] += chips
            to = f"seats {listed(winners)}" if winners[1:] else f"seat {winners[0]}"
            yield state.say("pay", f"Seat {seat} pays {paid} to {to}.", seat, amount=paid)
        elif guts.double_if_drew and state.drew.get(seat):
            yield from dealing.charge(state, seat, 2 * cost, "to match the pot twice, having drawn")
        else:
            why = ", having gone in and then folded" * (seat in state.liable - {*state.active})
            yield from dealing.charge(state, seat, cost, f"to match the pot{why}")


def _unwon(state: State, because: str, last: bool, losers: Sequence[int] = ()) -> Play:
    """Nobody went in, or nobody qualified: the pot stays for another deal."""
    plan = state.plan
    ruled = [(rule, node) for rule, node in plan.ruled(n.NoWinner) if node.because == because]
    if not state.active:
        yield state.say("note", "Nobody is in.")
    if losers:
        yield from _match(state, losers, state.chips(n.POT))
    for state.rule, node in ruled:
        if node.shared:
            yield from _share(state, tuple(state.active), "Those still in share the pot.")
            return
        if node.best_pays.times:
            yield from _best_hand_pays(state, node.best_pays)
    if state.active and not (plan.guts or ruled or state.legs):
        yield state.say("redeal", "The pot stays, and those still in are dealt again.")
        raise Redealt
    yield from _deal_again(state, last)


def _best_hand_pays(state: State, price: n.Price) -> Play:
    side, cost = state.plan.sides[0], state.chips(price)
    hands = {seat: holdings.best(state, seat, side) for seat in state.active or state.seated}
    scores = {seat: hand.score for seat, hand in hands.items() if hand is not None}
    for seat, score in scores.items():
        if score == max(scores.values()):
            held = tuple(state.hands[seat])
            state.shown.update(held)
            yield state.say("show", f"Seat {seat} had the best hand: {{cards}}.", seat, held)
            yield from dealing.charge(state, seat, cost, "into the pot")


def _deal_again(state: State, last: bool) -> Play:
    # With no pot, and nobody to play against for one, the last showdown stands.
    broke = sum(state.stacks[seat] > 0 for seat in state.seated) < 2
    if (last or broke) and not state.pot and state.result and state.result.pots and not state.legs:
        return
    if not last:
        guts = state.plan.guts
        ante = not state.pot or (guts.ante if guts else bool(state.legs))
        raise Redealt(ante=ante, everyone=True, counted=False)
    words = f"After {state.deal} deals the game stops, and the pot is shared equally."
    yield from _share(state, tuple(state.seated), words)


def _share(state: State, seats: tuple[int, ...], words: str) -> Play:
    divided = (pots.shared(state.pot, seats),)
    nobody = (None,) * len(state.stacks)
    before = state.result or Result((), (), nobody, nobody, "")
    shares = pots.shares(divided, len(nobody))
    state.result = replace(before, shares=shares, pots=divided, why=f"{before.why} {words}".strip())
    yield state.say("note", words)
    yield from _pay_out(state, divided)


def _award_leg(state: State, winners: Sequence[int]) -> Generator[Event | Decision, Any, bool]:
    """Mark the deal's winners, and say whether that has won anyone the pot."""
    for seat in winners:
        state.marks[seat] += 1
        words = (
            f"Seat {seat} has won {state.marks[seat]} of the {state.legs} deals needed for the pot."
        )
        yield state.say("note", words, seat)
    home = tuple(seat for seat in state.seated if state.marks[seat] >= state.legs)
    if not home:
        return False
    who = f"Seats {listed(home)} have" if home[1:] else f"Seat {home[0]} has"
    yield from _share(state, home, f"{who} won {counted(state.legs, 'deal')}, which takes the pot.")
    return True
