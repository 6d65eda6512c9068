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
    options = table | ({"stakes": pl.Stakes(**table["stakes"])} if "stakes" in table else {})
    return (pl.Match if "until" in table else pl.Game)(variant, **options)


def by_hand(game):
    """The same game and record, stopping at every question."""
    return game.branch(humans=range(game.players))


def position(game):
    hands = " | ".join(" ".join(hand) for hand in game.hands)
    middle = f"board {' '.join(game.board)}; table {' '.join(game.table)}"
    return f"{hands}; {middle}; stacks {game.stacks}; pot {game.pot}"


class _Lines(list):
    told = 0

    def cards(self, game):
        events, self.told = game.events[self.told :], len(game.events)
        moved = [f"{x.seat}:{card}" for x in events if x.kind in DEALT for card in x.cards]
        self.append(f"cards {' '.join(moved)}; {position(game)}")

    def question(self, game, view, decision, options):
        self.cards(game)
        seen = " ".join(card for row in (*view.hands, view.board, view.table) for card in row)
        self.append(f"seat {view.seat} sees {seen}; {decision.kind} at {decision.cost}: {options}")

    def end(self, game):
        self.cards(game)
        return [*self, f"shares {' '.join(map(str, game.result.shares))}"]


def played(game):
    """A game played to its end with seeded choices, and its trace."""
    rng, lines = Random(game.seed), _Lines()

    def choose(view, decision, _):
        options = decision.options
        lines.question(game, view, decision, options)
        return _choice(options, decision, rng)

    game = game.branch(policy=choose)
    return game.finish(), lines.end(game)


def replayed(game):
    """The trace of the cards and choices that a game has on record."""
    game, lines = by_hand(game.goto(0)), _Lines()
    while decision := game.advance().decision:
        lines.question(game, game.view(decision.seat), decision, decision.options)
        game.step()
    return lines.end(game)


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
