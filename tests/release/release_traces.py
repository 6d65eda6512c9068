"""What a game does at the table, as lines that two versions of pokerlab can compare.

A trace holds the cards, the questions, their options and the stacks, and no narration. Released
code runs this file too, so it uses only documented names, and makes its own choices.
"""

import hashlib
from random import Random

import pokerlab as pl

DEALT = ("deal", "common", "table", "flip", "discard", "pass", "take", "kill")
QUITS = ("fold", "out", "redeal")


def tables(fewest, most, seeds=1):
    """Ways to sit down: the fewest and the most seats, deep and short, and a match with blinds."""
    for turn in range(seeds):
        rng = Random(f"{fewest} {most} {turn}")
        between = min(max(fewest, 3 + turn % 2), most)
        short = [rng.randint(1, 12) for _ in range(most)]
        limit = ("no", "pot", "fixed")[turn % 3]
        for table in (
            {"stacks": [200] * fewest},
            {"stacks": [200] * most},
            {"stacks": short[:fewest]},
            {"stacks": short},
            {
                "stacks": [rng.randint(5, 60) for _ in range(between)],
                "stakes": {"blinds": [1, 2], "limit": limit},
                "until": 3,
            },
        ):
            yield table | {"seed": rng.randrange(10**6)}


def seated(variant, table):
    """A game in which every seat waits to be told what to do."""
    options = table | {"humans": range(len(table["stacks"]))}
    if "stakes" in table:
        options["stakes"] = pl.Stakes(**table["stakes"])
    return (pl.Match if "until" in table else pl.Game)(variant, **options)


def position(game):
    hands = " | ".join(" ".join(hand) for hand in game.hands)
    middle = f"board {' '.join(game.board)}; table {' '.join(game.table)}"
    return f"{hands}; {middle}; stacks {game.stacks}; pot {game.pot}"


def trace(game, *, recorded=False):
    """Play to the end, by the choices ``recorded`` in the game or else by seeded ones."""
    rng, lines, told = Random(game.seed), [], 0
    while True:
        decision = game.advance().decision
        events = game.events
        moved = [f"{x.seat}:{card}" for x in events[told:] if x.kind in DEALT for card in x.cards]
        lines.append(f"cards {' '.join(moved)}; {position(game)}")
        told = len(events)
        if decision is None:
            return [*lines, f"shares {' '.join(map(str, game.result.shares))}"]
        options, view = decision.options, game.view(decision.seat)
        seen = " ".join(card for row in (*view.hands, view.board, view.table) for card in row)
        lines.append(
            f"seat {decision.seat} sees {seen}; {decision.kind} at {decision.cost}: {options}"
        )
        game.step() if recorded else game.act(_choice(options, decision, rng))


def _choice(options, decision, rng):
    """Anything legal, but seldom enough to end the deal before its later rules are reached."""
    roll = rng.random()
    if decision.kind == "bet" and roll < 0.7:
        return decision.passive
    answer = options[int(rng.random() * len(options))]
    return decision.passive if answer in QUITS and roll > 0.8 else answer


def digest(traces):
    text = "\n".join(line for lines in traces for line in lines)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
