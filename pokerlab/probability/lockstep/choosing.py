"""The twin of ``bots.card_choices``: what the sensible and the passive players choose."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pokerlab.bots import keeping
from pokerlab.bots.card_choices import hole_wilds
from pokerlab.bots.chasing import MOST_HELD, decisive
from pokerlab.bots.totals import wants_another
from pokerlab.cards import ACE
from pokerlab.engine.exchanges import VERBS
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, PAIR, STRAIGHT, STRAIGHT_FLUSH
from pokerlab.probability.batch.masks import BIT, CARD_AT, LANES, NATURAL, Masks, count, mask_of
from pokerlab.probability.lockstep import kernels, nouns
from pokerlab.probability.lockstep.lying import Lying
from pokerlab.probability.lockstep.room import Room, Tables, by
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.probability.replay.worlds import CHIP_CHOICES
from pokerlab.probability.tally import Grid, Move
from pokerlab.rules import nodes as n

_ACES = LANES << ACE - 2
_KINDS = {
    keeping.for_high: kernels.FOR_HIGH,
    keeping.for_low: kernels.FOR_LOW,
    keeping.for_badugi: kernels.FOR_BADUGI,
}


class _Aim(NamedTuple):
    """A ``keeping.Aim`` in numbers. A category is its place in the order, best first."""

    kind: int
    size: int
    ace_low: int
    flushes: int
    own: int
    draws: int
    hold: int
    stand: int
    fair: int
    straight_flush: int
    flush: int
    straight: int
    pair: int
    high_card: int
    runs: Masks
    shapes: Grid


class Wants(NamedTuple):
    """``order`` has a row for each card, most wanted first, and gaps that count for nothing."""

    order: Grid
    kept: Masks
    made: Masks


@lru_cache(maxsize=256)
def _in_numbers(aim: keeping.Aim, draws: int) -> _Aim:
    ranking, place = aim.ranking, aim.place
    kind = _KINDS.get(aim.sort, kernels.OTHERWISE)
    shapes = np.full((6, 3), place.get(HIGH_CARD, 0), np.int64)
    for sets, name in aim.shapes.items():
        shapes[sets] = place[name]
    hold, stand = aim.low_enough(draws)
    return _Aim(
        kind, ranking.size, int(ranking.ace_low), int(aim.flushes), aim.own, draws, hold, stand,
        aim.lows[1], place.get(STRAIGHT_FLUSH, 0), place.get(FLUSH, 0), place.get(STRAIGHT, 0),
        place.get(PAIR, -1), place.get(HIGH_CARD, 0), np.array(aim.runs, np.int64), shapes,
    )  # fmt: skip


def _sorted_for(aim: keeping.Aim, lying: Lying, seat: int, draws: int) -> Wants:
    room, at = lying.room, lying.at
    hand, commons = lying.cards("hand", seat), lying.cards("common", None)
    wild = np.bitwise_or(*lying.wilds(seat, aim.side))
    plain = NATURAL & ~wild
    cards = np.stack([hand & plain, commons & plain, count((hand | commons) & wild)])
    order = np.zeros((count(cards[0]).max(), len(at)), np.int64)
    kept, made = out = np.empty((2, len(at)), np.int64)
    scratch = np.empty((2, 64), np.int64)
    kernels.wants(cards, room.held_at, at, _in_numbers(aim, draws), *scratch, order, out)
    unsure = np.flatnonzero(made == kernels.UNSURE)
    held = room.in_order(cards[0, unsure], at[unsure]).T.tolist() if len(unsure) else []
    for one, bits in zip(unsure.tolist(), held, strict=True):
        shared = [card for card, bit in BIT.items() if bit & cards[1, one]] if commons[one] else []
        own = [CARD_AT[bit] for bit in bits if bit]
        found = aim.sort(aim, own, shared, int(cards[2, one]), draws)
        order[: len(own), one] = [BIT[card] for card in found.cards]
        kept[one], made[one] = mask_of(found.cards[: found.keep]), found.made
    room.reckon(350, at, 6)
    room.reckon(15_000, unsure, 0)
    if (hand & ~plain).any():
        wilds, blanks = room.in_order(hand & wild, at), room.in_order(hand & ~NATURAL & ~wild, at)
        order, kept = np.vstack([wilds, order, blanks]), kept | hand & wild
    return Wants(order, kept, made)


def wants(room: Room, seat: int, at: Tables) -> Wants:
    plan, lying = room.plan, Lying(room, at)
    aims, draws = keeping.aims_of(plan)
    found = _sorted_for(aims[0], lying, seat, draws[room.step])
    for aim in aims[1:]:
        most = np.minimum(count(room.hands[seat, at]), aim.ranking.size)
        low = _sorted_for(aim, lying, seat, draws[room.step])
        nearer = count(low.kept) >= found.made + np.maximum(most - 2, 1)
        order = np.vstack([low.order * nearer, found.order * ~nearer])
        found = Wants(order, *np.where(nearer, low[1:], found[1:]))
    if split := plan.split_card:
        claim = nouns.cards(room, split.cards, nouns.Scope((seat,)), at)
        if (count(claim) > 1).any():
            claim = room.in_order(claim, at)[0]
        if split.cards.which in ("high", "low"):
            claim = claim * (claim & _good_claims(split, lying.ace_low) != 0)
        found = Wants(np.vstack([claim, found.order & ~claim]), found.kept | claim, found.made)
    return found


def _good_claims(split: n.SplitCard, ace_low: bool) -> int:
    values = {card: 1 if ace_low and card.rank == ACE else card.rank for card in BIT}
    high = split.cards.which == "high"
    return mask_of(card for card, value in values.items() if (value if high else ACE - value) >= 10)


def _last(order: Grid, items: Masks, most: Any, sizes: Sequence[int], with_ace: int = 0) -> Masks:
    """As many items from the end as may be chosen, up to ``most``."""
    allowed = np.isin(np.arange(65), sizes)
    chosen, gone, size = np.zeros((3, len(items)), np.int64)
    for cards in order[::-1] & items:
        gone, size = gone | cards, size + (cards != 0)
        legal = allowed[size]
        if with_ace:
            legal |= (size > sizes[-1]) & (size <= with_ace) & (items & ~gone & _ACES != 0)
        chosen = np.where(legal & (size <= most), gone, chosen)
    return chosen


def choose_cards(
    room: Room, seat: int, kind: str, items: Masks, counts: Sequence[int], at: Tables, ace: int = 0
) -> Masks:
    """Have a seat choose among as many cards at each table. ``ace`` is a draw's ``with_ace``."""
    held = int(count(items[:1])[0])
    sizes = sorted({min(size, held) for size in counts})
    if sizes in ([0], [held]):
        return items * bool(sizes[0])
    least, plan = sizes[0], room.plan
    if not room.sensible[seat]:
        chosen = np.bitwise_or.reduce(room.in_order(items, at)[:least], axis=0)
    elif kind == "draw":
        if decisive(plan, room.step):
            room.stray(at[count(room.hands[seat, at]) <= MOST_HELD])
        order, kept, _ = wants(room, seat, at)
        chosen = _last(order, items, np.maximum(count(items & ~kept), least), sizes, ace)
    elif not least:
        if kind == "discard" and plan.rankings["low" if "low" in plan.sides else "high"].adds_up:
            raise NotFixed
        chosen = 0 * items
    elif kind == "roll" and hole_wilds(plan):
        chosen = _rolled(room, seat, items, least, at)
    else:
        chosen = _last(wants(room, seat, at).order, items, least, sizes)

    def answer(one: int) -> str:
        cards = room.in_order(chosen[one : one + 1], at[one : one + 1])[:, 0].tolist()
        return " ".join([VERBS.get(kind, kind), *map(CARD_AT.__getitem__, cards)])

    note(room, seat, chosen, at, lambda one: answer(one) if chosen[one] else "stand pat")
    return np.asarray(chosen)


def _rolled(room: Room, seat: int, items: Masks, wanted: int, at: Tables) -> Masks:
    """Turn up whichever cards leave the most wilds."""
    order, hand, chosen = wants(room, seat, at).order, room.hands[seat, at], 0 * items
    for _ in range(wanted):
        best, most = 0 * items, np.full(len(at), -1)
        for cards in order[::-1] & items & ~chosen:
            lying = Lying(room, at)
            lying.up |= chosen | cards
            wilds = np.where(cards, count(lying.wilds(seat, None)[0] & hand), -1)
            best, most = np.where(wilds > most, cards, best), np.maximum(wilds, most)
        chosen |= best
    return chosen


def branch(room: Room, seat: int, node: n.Choose, at: Tables) -> Masks:
    """Which of its branches a seat takes, where nothing costs anything."""
    taken, answers = np.zeros(len(at), np.int64), [x.answer for x in node.branches]
    if node.kind in CHIP_CHOICES or "fee-fold" in node.footprint.does or not answers[1:]:
        return taken
    if room.sensible[seat]:
        hand = room.hands[seat, at]
        room.stray(at[hand & room.blind[at] != 0])
        if node.kind == "offer":
            taken += wants_another(room.plan, ())
        elif node.kind == "face":
            wilds = count(np.bitwise_or(*Lying(room, at).wilds(seat, None)) & hand)
            up = (wilds > 1) & hole_wilds(room.plan)
            taken += np.where(up, answers.index("up"), answers.index("down"))
        elif node.kind in ("twist", "option"):
            _, kept, made = wants(room, seat, at)
            taken += (len(answers) - 1) * ((kept != hand) & (made != keeping.MADE))
        else:
            raise NotFixed
    note(room, seat, taken, at, lambda one: answers[taken[one]])
    return taken


def note(room: Room, seat: int, choices: Masks, at: Tables, answer: Callable[[int], str]) -> None:
    """Keep a seat's moves, up to its first with a card that is not known."""
    made = room.marks["moves", seat]
    for turn, some in by(made[at]):
        if turn >= 0:
            places = np.arange(len(at))[some]
            known = room.hands[seat, at[places]] & ~room.known[at[places]] == 0
            room.moves.append((Move(seat, turn, ""), at[places[~known]]))
            made[at[places]] = np.where(known, turn + 1, -1)
            for _, alike in by(choices[places[known]]):
                same = places[known][alike]
                room.moves.append((Move(seat, turn, answer(same[0])), at[same]))
