"""Getting more from a deal that has been played, by trying other cards for a seat's last draw.

Nobody has seen or acted on cards that a seat got face down after its last choice. Any others from
the stock would have been as likely, and the deal would have gone the same way. So the kernels can
score hundreds of such endings for less than it costs the interpreter to play one deal.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from pokerlab.cards import Card
from pokerlab.engine.showdown import side_pots
from pokerlab.probability.batch.masks import BIT
from pokerlab.probability.replay.outline import NotFixed, Outline, Slots, check
from pokerlab.probability.replay.worlds import World
from pokerlab.probability.tally import Grid, Showdowns

_MOST_TRIES, _SECONDS = 256, 100e-6  # for each deal


def redrawn(worlds: Sequence[World], seat: int, seed: int) -> Showdowns | None:
    """The same number of endings for each finished world, if all their tables lie alike."""
    question = worlds[0].question
    if (
        question.declaring
        or question.plan.footprint.does & {"kill", "match"}
        or (question.plan.footprint.unsure and question.plan.ahead(0).reads)
    ):
        return None
    try:
        check(question.plan, [])
        if not (first := _Ending(worlds[0], seat)).late:
            return None
        endings = [_Ending(world, seat) for world in worlds]
        if any((x.outline, x.late) != (first.outline, first.late) for x in endings):
            return None
        from pokerlab.probability.batch.compiled import Compiled

        source = Compiled(first.outline, detailed=False)
    except NotFixed:
        return None
    tries = max(1, min(_MOST_TRIES, int(_SECONDS / source.cost)))
    rows = np.array([x.cards for x in endings], np.int64).T.repeat(tries, axis=1)
    others = _others([x.pool for x in endings], len(first.late), tries, seed)
    swappable = np.array([x.fresh for x in endings]).repeat(tries)
    rows[first.late] = np.where(swappable, others, rows[first.late])
    dealt = np.zeros((len(source.sizes), rows.shape[1]), np.int64)
    for slot, group in source.group_of.items():
        dealt[group] |= rows[int(slot[1:])]
    moves = frozenset(move for world in worlds for move in world.moves)
    return replace(source.showdowns(dealt), moves=moves)


class _Ending:
    """A world at its showdown: an ``outline`` of slots, and the ``cards`` that fill them.

    Those in the ``late`` slots could be any of the ``pool``, if no discard went back to the deck.
    """

    def __init__(self, world: World, seat: int) -> None:
        state, hand = world.state, world.state.hands[seat]
        if not world.shown_down or state.champions or len(state.active) < 2 or state.blind:
            raise NotFixed
        rows = (*state.hands, state.board, state.table, state.exposed, state.flipped)
        number = {card: at for at, card in enumerate(dict.fromkeys(c for row in rows for c in row))}

        def named(held: Iterable[Card]) -> Slots:
            return tuple([f"?{number[card]}" for card in held])

        *hands, board, table, exposed, flipped = map(named, rows)
        self.outline = Outline(
            state.plan, tuple(hands), board, table, frozenset(named(state.up)),
            frozenset(named(state.dead)), exposed, flipped, frozenset(), (), tuple(state.active),
            tuple(side_pots(state)), state.plan.deck, {}, None,
        )  # fmt: skip
        since = list(world.guessed.items())[world.last_chose.get(seat, len(world.guessed)) :]
        late = [
            card
            for card, place in since
            if place and place[0] == seat and card in hand and not state.public(card)
        ]
        self.fresh = world.fresh
        self.cards = [BIT[card] for card in number]
        self.late = [number[card] for card in late]
        self.pool = [BIT[card] for card in (*late, *state.stock)]


def _others(pools: Sequence[Sequence[int]], count: int, tries: int, seed: int) -> Grid:
    """So many different cards from each pool, so many times. The first goes evenly through it."""
    sizes = np.array([len(pool) for pool in pools]).repeat(tries)
    starts = np.cumsum([0, *map(len, pools)])[:-1].repeat(tries)
    rolls = np.random.default_rng(seed).random((count, len(sizes)))
    rolls[0] = (np.arange(len(sizes)) % tries + rolls[0]) / tries
    picks = np.empty((count, len(sizes)), np.int64)
    for turn in range(count):
        picks[turn] = np.minimum(rolls[turn] * (sizes - turn), sizes - turn - 1)
        for taken in np.sort(picks[:turn], axis=0):
            picks[turn] += picks[turn] >= taken
    return np.asarray(np.concatenate(pools)[starts + picks], np.int64)
