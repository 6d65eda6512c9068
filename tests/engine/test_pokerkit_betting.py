"""Random hold'em hands with uneven stacks, played in step with PokerKit.

POKERLAB_PEER_HANDS sets how many hands are played at each limit.
"""

import os
from collections import Counter
from random import Random

import pokerkit as pk
import pytest

import pokerlab as pl
from pokerlab.cards import DECK

HANDS = int(os.environ.get("POKERLAB_PEER_HANDS", "150"))
STRUCTURES = {
    "fixed": pk.BettingStructure.FIXED_LIMIT,
    "pot": pk.BettingStructure.POT_LIMIT,
    "no": pk.BettingStructure.NO_LIMIT,
}
BY_HAND = (pk.Automation.CARD_BURNING, pk.Automation.HOLE_DEALING, pk.Automation.BOARD_DEALING)


def peer_of(stakes, stacks, hands):
    def street(at):
        cap = stakes.raises + (at > 0 or not stakes.blinds) if stakes.limit == "fixed" else None
        holes, board = (False, False) * (at == 0), (0, 3, 1, 1)[at]
        return pk.Street(False, holes, board, False, pk.Opening.POSITION, stakes.bet(at), cap)

    peer = pk.State(
        tuple(step for step in pk.Automation if step not in BY_HAND),
        pk.Deck.STANDARD,
        (pk.StandardHighHand,),
        tuple(map(street, range(4))),
        STRUCTURES[stakes.limit],
        True,
        stakes.ante,
        stakes.blinds or 0,
        0,
        stacks,
        len(stacks),
    )
    for hand in hands:
        peer.deal_hole("".join(hand))
    return peer


def next_decision(peer, board):
    """Deal the peer's board up to a real choice. It asks a lone player with chips to check."""
    while peer.status:
        if peer.can_deal_board():
            dealt = len(peer.board_cards)
            peer.deal_board("".join(board[dealt : max(3, dealt + 1)]))
        elif peer.checking_or_calling_amount == 0 and not any(
            peer.statuses[seat] and peer.stacks[seat]
            for seat in peer.player_indices
            if seat != peer.actor_index
        ):
            peer.check_or_call()
        else:
            return peer.actor_index
    return None


class Round:
    """The card-room rule on reopening the betting, kept apart from both engines."""

    def __init__(self, stakes, street):
        self.street, self.stakes = street, stakes
        self.high = stakes.blinds[1] if stakes.blinds and not street else 0
        self.full = stakes.bet(street)
        self.wagers, self.short, self.acted = int(self.high > 0), False, {}

    def record(self, seat, action):
        if action[-1].isdigit():
            rise = int(action.split()[1]) - self.high
            self.high += rise
            self.short |= rise < self.full
            self.wagers += rise >= self.full
            self.full = max(self.full, rise)
        self.acted[seat] = self.high

    def may_raise(self, seat, peer):
        reach = {s: peer.stacks[s] + peer.bets[s] for s in peer.player_indices if peer.statuses[s]}
        return (
            min(reach.pop(seat), max(reach.values())) > self.high
            and (seat not in self.acted or self.high - self.acted[seat] >= self.full)
            and (self.stakes.limit != "fixed" or self.wagers <= self.stakes.raises)
        )


def deal_at_random(limit, rng):
    players = rng.randint(2, 6)
    # Heads-up with equal blinds, PokerKit has the big blind act first.
    blinds = rng.choice([(1, 2), (2, 5), (3, 3 + (players == 2)), None])
    size = blinds[1] if blinds else 4
    stakes = pl.Stakes(
        ante=rng.choice([0, 0, 1, 2] if blinds else [1, 3]),
        blinds=blinds,
        limit=limit,
        bets=(size, size, 2 * size) if limit == "fixed" else size,
    )
    stacks = [rng.randint(1, rng.choice([12, 40, 150])) for _ in range(players)]
    if blinds:
        # A short big blind is called in full here and not in PokerKit: see test_betting.py.
        stacks[players > 2] += stakes.ante + size
    cards = rng.sample(DECK, 2 * players + 5)
    return stakes, stacks, [cards[5 + 2 * s : 7 + 2 * s] for s in range(players)], cards[:5]


def play_both(limit, seed, seen):
    rng = Random(seed)
    stakes, stacks, hands, board = deal_at_random(limit, rng)
    game = pl.Game(
        "Texas Hold'em", hands=hands, board=board, stacks=stacks, stakes=stakes,
        humans=range(len(stacks)),
    )  # fmt: skip
    peer, now = peer_of(stakes, stacks, hands), Round(stakes, 0)
    while (seat := next_decision(peer, board)) is not None:
        ours = game.advance().decision
        if peer.street_index != now.street:
            now = Round(stakes, peer.street_index)
        assert (ours.seat, ours.cost) == (seat, peer.checking_or_calling_amount)
        assert ("fold" in ours.options) == peer.can_fold()
        assert bool(ours.most) == now.may_raise(seat, peer)
        theirs = (
            peer.min_completion_betting_or_raising_to_amount or 0,
            peer.max_completion_betting_or_raising_to_amount or 0,
        )
        actions = [*ours.plain, ours.passive, ours.passive]
        if (ours.least, ours.most) != theirs:
            assert now.short and not (ours.most and theirs[1])
            seen["only we may raise" if ours.most else "only PokerKit may raise"] += 1
        elif ours.most:
            sizes = (ours.least, ours.least, rng.randint(ours.least, ours.most))
            actions += [f"{ours.verb} {size}" for size in (*sizes, ours.most)[: rng.randint(1, 4)]]
        game.act(action := rng.choice(actions))
        now.record(seat, action)
        seen["decisions"] += 1
        if action == "fold":
            peer.fold()
        elif action in ("check", "call"):
            peer.check_or_call()
        else:
            peer.complete_bet_or_raise_to(int(action.split()[1]))
    assert game.advance().over
    seen["side pots"] += len(game.result.pots) > 1
    if list(game.stacks) != peer.stacks:
        # PokerKit gives all of a pot's odd chips to one player, and we give one each.
        odd = sum(pot.amount % len(pot.awards[0].seats) for pot in game.result.pots)
        assert any(len(pot.awards[0].seats) > 1 for pot in game.result.pots)
        assert sum(abs(a - b) for a, b in zip(game.stacks, peer.stacks, strict=True)) <= 2 * odd - 2
        seen["odd chips"] += 1


@pytest.mark.parametrize("limit", STRUCTURES)
def test_turns_options_and_stacks_agree_with_pokerkit(limit):
    seen = Counter()
    for seed in range(HANDS):
        play_both(limit, seed, seen)
    print(limit, dict(seen))
    assert seen["decisions"] > 4 * HANDS
    assert seen["side pots"] > HANDS / 4
