"""Many deals as a tidy DataFrame."""

from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from threading import Event
from typing import Any

import numpy as np
import pandas as pd

from pokerlab.cards import CardsLike
from pokerlab.engine.result import side_name
from pokerlab.errors import PokerError
from pokerlab.hands import category_of
from pokerlab.hands.naming import hand_name
from pokerlab.play.game import Policies
from pokerlab.play.match import Match
from pokerlab.probability.asking import Hands, Subject, ask, assumptions
from pokerlab.probability.progress import Progress
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.solving import (
    Method,
    Sampler,
    in_the_running,
    noticed,
    pieces,
    sampler_for,
    seeds,
    source_for,
    usual_deals,
)
from pokerlab.probability.tally import Move, Showdowns
from pokerlab.probability.winnings import Purse, has_payments, net_note, purse_of
from pokerlab.probability.workers import Workers
from pokerlab.rules import Stakes

USUAL_DEALS, MOST_ROWS = 10_000, 5_000_000
_BATCH = 2_000
_MOST_UNFINISHED = 2_000  # in a row


def simulate(
    variant: Subject,
    hands: Hands = None,
    *,
    players: int | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    seat: int | None = None,
    deals: int | None = None,
    seed: int | None = 0,
    policy: Policies | None = None,
    draws: Policies = "sensible",
    stakes: Stakes | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    stop: Event | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for each finished deal and seat. It takes what ``odds`` takes.

    The columns are ``deal``, ``seat``, ``cards``, ``board``, ``category``, ``hand``, ``wilds``
    (held), ``share``, ``won``, ``redeals`` (thrown in before this deal), ``start`` (the cards
    dealt before the first bet or choice) and ``net`` (chips won or lost, at these ``stakes``).
    A game with table cards adds ``table``, a high-low game ``low_category`` and ``low_hand``, and
    any split pot each side's share, such as ``high_share``. ``attrs["assumptions"]`` says how the
    deals were played.

    >>> simulate("Bingo", players=4, deals=100).groupby("deal")["share"].sum().round(9).unique()
    array([1.])
    """
    method, workers = Method.checked(deals, None, seed), Workers(threads, executor, stop, progress)
    asked = ask(
        variant, hands, players=players, board=board, table=table, dead=dead, seat=seat,
        policy=policy, draws=draws, stakes=stakes, detailed=True,
    )  # fmt: skip
    seats, now = len(asked.hands), asked.question.past.now
    if now.result or not in_the_running(now):
        raise PokerError("This deal is over, so nothing is left to simulate. Use undo() first.")
    if (method.deals or 0) * seats > MOST_ROWS:
        raise PokerError(
            f"{method.deals:,} deals of {seats} seats would pass the limit of {MOST_ROWS:,} rows. "
            "Ask for fewer, or use odds(), which keeps only totals."
        )
    question = asked.question
    found = source_for(question)
    if question.policy and has_payments(question.plan) and not isinstance(found, Interpreted):
        found = Interpreted(question, Tracer(question).survey())
    source = sampler_for(found, method.deals, workers)
    # A match's earlier deals are no part of this one's winnings.
    before = variant.history().iloc[-1, :seats] if isinstance(variant, Match) else ()
    purse = purse_of(question, tuple(map(int, before)))
    wanted = method.deals or min(USUAL_DEALS, usual_deals(source.cost))
    work = partial(_rows, source, purse, asked.name)
    done = workers.map(work, pieces(method.seed, wanted, min(source.batch, _BATCH)), threaded=False)
    frames, moves = [], set[Move]()
    bar = Progress(f"Simulating {asked.name}", wanted, show=progress)
    with noticed(found, workers), closing(done), bar:
        for frame, made in done:
            frames.append(frame)
            moves |= made
            bar.advance(len(frame) // seats)
    rows = pd.concat(frames, ignore_index=True)
    if not asked.question.plan.table_layout:
        del rows["table"]
    redeals = bool(rows["redeals"].any())
    notes = (*assumptions(asked, moves, redeals=redeals), net_note(question))
    rows.attrs = {"variant": asked.name, "assumptions": notes}
    return rows


def _rows(
    source: Sampler, purse: Purse, name: str, piece: tuple[int, int, int]
) -> tuple[pd.DataFrame, set[Move]]:
    """Deal until enough have finished, counting those thrown in on the way."""
    seed, start, wanted = piece
    frames, moves, waiting, more = [], set[Move](), 0, seeds(seed)
    while wanted:
        shown = source.sample(next(more), wanted)
        moves |= shown.moves
        kept = np.flatnonzero(shown.finished)
        if len(kept):
            redeals = np.diff(kept, prepend=-1 - waiting) - 1
            frames.append(_frame(shown.only(kept), purse, start, redeals))
        waiting = wanted - 1 - kept[-1] if len(kept) else waiting + wanted
        if waiting >= _MOST_UNFINISHED:
            raise PokerError(
                f"{waiting:,} deals of {name} in a row ended in a redeal, or with nobody winning. "
                "Change the cards or the rule that causes it."
            )
        start, wanted = start + len(kept), wanted - len(kept)
    return pd.concat(frames), moves


def _frame(shown: Showdowns, purse: Purse, start: int, redeals: Any) -> pd.DataFrame:
    seats, deals = shown.total.shape
    assert shown.cards
    hands, wilds, boards, tables, played, starts, *_ = zip(*shown.cards, strict=True)
    columns: dict[str, Any] = {
        "deal": np.arange(start, start + deals).repeat(seats),
        "seat": np.tile(np.arange(seats), deals),
        "cards": [hand for row in hands for hand in row],
        "board": np.array(boards, object).repeat(seats),
        "table": np.array(tables, object).repeat(seats),
    }
    for place, (side, ranking) in enumerate(shown.rankings.items()):
        prefix = f"{side}_" * bool(place)
        scores, where = np.unique(shown.scores[side].T.ravel(), return_inverse=True)
        for column, words in (("category", category_of), ("hand", hand_name)):
            names = [words(max(score, -1), ranking) for score in scores.tolist()]
            columns[prefix + column] = np.array(names, object)[where]
    columns["wilds"] = np.ravel(wilds)
    shares = {"share": shown.total}
    for side, grid in shown.shares.items() if len(shown.shares) > 1 else ():
        shares[f"{side_name(side)} share".replace(" ", "_")] = grid
    for column, grid in shares.items():
        columns[column] = np.asarray(grid.T.ravel() / shown.unit, float)
    columns["won"] = columns["share"] > 0
    columns["redeals"] = (redeals + played).repeat(seats)
    columns["start"] = [cards for row in starts for cards in row]
    columns["net"] = purse.net(shown).T.ravel()
    return pd.DataFrame(columns)
