"""Doing ahead of time what would keep a first visitor waiting."""

import pokerlab as pl
from pokerlab.probability.batch import kernels


def warm() -> str:
    """Compile every kernel and build matplotlib's font list. Returns the kernels' folder."""
    folder: str | None = kernels.deal.stats.cache_path
    if folder is None:
        raise pl.PokerError(
            "There is nowhere to keep the compiled kernels. Set NUMBA_CACHE_DIR to a folder that "
            "you can write to."
        )
    # Between them the games need every way of scoring a hand.
    for game in pl.variants():
        odds = pl.odds(game, players=2, deals=100, draws="call", progress=False)
    odds.plot()
    pl.odds("Texas Hold'em", ["Ah Kh", "QQ+"], deals=100, progress=False)
    pl.odds("Five Card Draw", deals=1000, progress=False)  # which plays many deals at once
    pl.odds("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7d 9s", exact=True, progress=False)
    return folder
