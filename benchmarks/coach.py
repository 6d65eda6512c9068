"""What following the coach wins from the policies, and how long advice takes. CPU time, one thread.

Each result is heads-up at the game's own stakes. Every deal is played from both seats, which
cancels some of the luck, and the coach works at a tenth of its usual effort to keep the run short.
"""

from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

import pokerlab as pl
from pokerlab.coach.advising import advise

GAMES = {
    "common-card": ("Texas Hold'em", 160),
    "stud": ("Seven Card Stud", 130),
    "draw": ("Five Card Draw", 60),
    "guts": ("Three Card Guts", 60),
}
RIVALS = {"call": "above 0", "random": "above 0", "sensible": "not clearly below 0"}
EFFORT = 0.1


def _net(name: str, rival: str, seed: int, seat: int) -> int:
    game = pl.Game(name, 2, seed=seed, policy=rival, humans=[seat])
    while not game.advance().over:
        game.act(advise(game, effort=EFFORT).action)
    return game.result.net[seat]


def _winnings(family: str, rival: str) -> tuple[str, str, str]:
    name, deals = GAMES[family]
    nets = [fmean(_net(name, rival, seed, seat) for seat in (0, 1)) for seed in range(deals)]
    return (
        f'The coach against "{rival}": {name} ({family}), {2 * deals} deals',
        f"{fmean(nets):+.2f} ± {1.96 * stdev(nets) / deals**0.5:.2f} chips a deal (95%)",
        RIVALS[rival],
    )


def _waiting() -> list[tuple[str, str, str]]:
    """One decision of each catalogue game, picked at random from a deal called to its end."""
    times, margins = [], []
    for seed, variant in enumerate(pl.variants()):
        game, turns = pl.Game(variant, seed=seed, humans=[0]), []
        while not game.advance().over and len(turns) < 20:
            turns.append(len(game.events))
            game.act(game.decision.passive)
        if turns:
            game.goto(Random(seed).choice(turns))
            start = process_time()
            margins.append(game.advice().margin)
            times.append((process_time() - start, variant.name))
    (slowest, name), seconds = max(times), [spent for spent, _ in times]
    return [
        (
            f"`advice()` in each of {len(times)} catalogue games",
            f"median {median(seconds):.2f} s, slowest {slowest:.1f} s ({name})",
            "0.5 s, and about 2 s",
        ),
        (
            "Its 95% margin",
            f"median ±{100 * median(margins):.1f} points, "
            f"nine in ten within ±{100 * quantiles(margins, n=10)[-1]:.0f}",
            "none",
        ),
    ]


def rows() -> list[tuple[str, str, str]]:
    """(work, measured, target) for each benchmark."""
    return [*_waiting(), *(_winnings(family, rival) for family in GAMES for rival in RIVALS)]


if __name__ == "__main__":
    for row in rows():
        print(" | ".join(row))
