"""Compare what pokerlab derives from the rules with the variant database's own figures.

    python scripts/crosscheck.py poker.db [--list]

The database's statistics contain mistakes, so a difference is a place to look and not a verdict.
"""

import argparse
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pokerlab as pl

VARIES = (0, 98, 99)


def differences(game, players, rounds, tags):
    """Each kind of difference, with the two figures."""
    plan = game.plan
    if players not in VARIES and min(players, 26) != game.max_players:
        # The database leaves room for everyone's draw or bonus cards; pokerlab reshuffles.
        roomy = plan.supply.draw or plan.supply.held is None or "push" in plan.footprint.does
        kind = "seats, with draws or extra cards" if roomy else "seats"
        yield kind, game.max_players, players
    bets = sum("bet" in step.footprint.does for step in plan.steps)
    if 0 <= rounds < 99 and bets != rounds:
        yield "betting rounds", bets, rounds
    for tag in game.tags - tags:
        yield f"tag only in pokerlab: {tag}", "", ""
    for tag in tags - game.tags:
        yield f"tag only in the database: {tag}", "", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("database", type=Path)
    parser.add_argument("--list", action="store_true", help="name every game that differs")
    args = parser.parse_args()
    games, counts, listing = pl.load(args.database), Counter(), []
    with closing(sqlite3.connect(args.database.resolve().as_uri() + "?mode=ro", uri=True)) as db:
        for game in games:
            key = (game.number,)
            figures = db.execute("select players, rounds from variants where variant_id = ?", key)
            tags = db.execute(
                "select tag from variant_tags natural join tags where variant_id = ?", key
            )
            for kind, ours, theirs in differences(game, *figures.fetchone(), {t for (t,) in tags}):
                counts[kind] += 1
                figures_text = f": {ours} here, {theirs} there" if ours != "" else ""
                listing.append(f"{kind}: #{game.number} {game.name}{figures_text}")
    if args.list:
        print(*sorted(listing), "", sep="\n")
    print(f"{len(games)} playable games")
    for kind, count in counts.most_common():
        print(f"{count:4} {kind}")


if __name__ == "__main__":
    main()
