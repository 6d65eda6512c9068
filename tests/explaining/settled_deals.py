"""Deals that have been played to the point where the last chip is paid."""

import warnings
from functools import cache
from pathlib import Path

from release.release_wordings import documented, hosted

import pokerlab as pl

BUILT_IN = list(pl.variants())


@cache
def worded(every=1):
    """Games with the documented wordings, which pay and judge in ways that no built-in one does."""
    wordings = documented(Path(__file__).parents[2])[::every]
    with warnings.catch_warnings(action="ignore"):
        return [game for wording in wordings for game in hosted(wording, 1)]


def dealt(variant, seed):
    """Odd seeds have short stacks and bets at random, for folds and side pots."""
    players = max(min(4, variant.max_players), variant.min_players)
    stacks = [5 + 6 * seat for seat in range(players)] if seed % 2 else 200
    policy = "random" if seed % 2 else "call"
    return pl.Game(variant, players, seed=seed, stacks=stacks, policy=policy)


def settled(game, most=3):
    """The first few deals with a result: the table at its verdict and once all is paid, and what
    each stack has gained in that deal, other than bets that nobody called."""
    first = last = None
    gains = [0] * game.players
    while most and not game.over:
        before, event = game.stacks, game.step()
        if event.kind != "return":
            gains = [x + max(b - a, 0) for x, a, b in zip(gains, before, game.stacks, strict=True)]
        if (now := game.snapshot()).settled:
            first, last = first or now, now
        if first and (game.over or not now.settled):
            yield first, last, gains
            most, first = most - 1, None
        if event.kind == "shuffle" and event.rule is None:
            gains = [0] * game.players
