"""What "sensible" wins from the other policies, and how long it thinks. CPU time, one thread.

Each result is a heads-up match at the game's own stakes, with a moving dealer and stacks too deep
to run out, so the deals are independent.
"""

from collections import defaultdict
from random import Random
from statistics import fmean, median
from time import process_time

import pokerlab as pl
from pokerlab.bots import sensible
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View

GAMES = {
    "common-card": ("Texas Hold'em", 800),
    "stud": ("Seven Card Stud", 600),
    "draw": ("Five Card Draw", 1200),
    "lowball": ("2-7 Triple Draw", 600),
    "declare": ("Crazy Fives", 500),
    "guts": ("Three Card Guts", 1000),
}
CARD_CHOICES = ("draw", "discard", "pass", "push", "flip")


def _winnings(family: str, rival: str) -> tuple[str, str, str]:
    name, deals = GAMES[family]
    match = pl.Match(name, until=deals, stacks=[10**9] * 2, policy=["sensible", rival], seed=1)
    ours = match.finish().standings().loc[0]
    return (
        f'"sensible" against "{rival}": {name} ({family}), {deals:,} deals',
        f"{ours.per_deal:+.2f} ± {1.96 * ours.stderr:.2f} chips a deal (95%)",
        "above 0",
    )


def _thinking() -> list[tuple[str, str, str]]:
    spent: dict[str, list[float]] = defaultdict(list)

    def timed(view: View, decision: Decision, rng: Random) -> str:
        start = process_time()
        answer = sensible(view, decision, rng)
        spent[decision.kind].append(process_time() - start)
        return answer

    games, showdowns = [], []
    for variant in pl.variants():
        for seed in range(3):
            start = process_time()
            game = pl.Game(variant, seed=seed, policy=timed).finish()
            games.append(process_time() - start)
            showdowns.append(game.result.showdown)
    cards = [seconds for kind in CARD_CHOICES for seconds in spent[kind]]
    return [
        (
            '"sensible": a bet, mean over the catalogue',
            f"{fmean(spent['bet']) * 1e3:.1f} ms",
            "none",
        ),
        ('"sensible": a choice of cards', f"{fmean(cards) * 1e6:.0f} µs", "none"),
        (
            "A whole game between four such bots",
            f"median {median(games) * 1e3:.0f} ms, slowest {max(games) * 1e3:.0f} ms; "
            f"{fmean(showdowns):.0%} end in a showdown",
            "none",
        ),
    ]


def rows() -> list[tuple[str, str, str]]:
    """(work, measured, target) for each benchmark."""
    thinking = _thinking()
    return [*(_winnings(family, x) for family in GAMES for x in ("call", "random")), *thinking]


if __name__ == "__main__":
    for row in rows():
        print(" | ".join(row))
