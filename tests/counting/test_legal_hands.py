"""The count of legal hands, against enumeration and against sums done by hand."""

import re
from itertools import combinations
from math import comb, prod

import pytest

import pokerlab as pl
from pokerlab.engine import holdings
from pokerlab.explaining.places import spread_of
from pokerlab.probability.counts.legal_hands import legal_hands


def enumerated(view, side):
    """Try every set of the real cards against the limits that the engine scores by."""
    ranking = view.plan.rankings[side]
    options = [x.parts for x in holdings.options(view, view.hands[0], side)]
    options = [[(set(cards), least, most) for cards, least, most in parts] for parts in options]
    cards = {card for parts in options for held, _, _ in parts for card in held}

    def legal(hand):
        for parts in options:
            taken = [len(held.intersection(hand)) for held, _, _ in parts]
            if sum(taken) == len(hand) and all(
                least <= count <= most for count, (_, least, most) in zip(taken, parts, strict=True)
            ):
                return True
        return False

    for size in range(len(cards) if ranking.adds_up else ranking.size, -1, -1):
        if found := sum(map(legal, combinations(cards, size))):
            return found


def as_drawn(game):
    """The end of a real deal, with the cards that chance took or gave put back as drawn."""
    spread = spread_of(game.plan)
    for seed in range(40):
        view = pl.Game(game, game.min_players, seed=seed, policy="call").finish().view()
        if view.result.showdown and len(view.board) >= len(spread.common):
            break
    if not legal_hands(game.plan).varies:
        return view
    spare = [card for card in game.plan.deck if card not in view.board + view.hands[0]]
    hand = (*view.hands[0], *spare)[: len(spread.kept)]
    return view._replace(hands=(hand,), board=view.board[: len(spread.common)], dead=frozenset())


@pytest.mark.parametrize("game", pl.variants(), ids=str)
def test_every_count_and_its_working(game):
    hands, view = legal_hands(game.plan), as_drawn(game)
    sides = [side for side in game.plan.sides if side in ("high", "low")]
    assert hands.total == max(enumerated(view, side) for side in sides)

    lines = [line.replace(",", "") for line in hands.sums if not line.startswith("In all")]
    assert sum(int(line.split()[-1]) for line in lines) == hands.total * hands.typical
    for line in lines:
        words, *_, result = line.split(" = ")
        chosen = [comb(int(n), int(k)) for k, n in re.findall(r"(\d+) of (\d+)", words)]
        sets = [int(n) for n in re.findall(r"(\d+) sets? of", words)]
        assert prod(chosen + sets) == int(result), line


def count(game):
    return legal_hands(pl.variant(game).plan)


@pytest.mark.parametrize(
    ("game", "total"),
    [
        ("Hurricane", 1),
        ("Seven Card Stud", comb(7, 5)),
        ("Pineapple", comb(7, 5)),
        ("Nine Card Omaha", comb(9, 2) * comb(5, 3)),
        # No common, one of 8, one of 16 pairs within reach, or one of 8 runs of three.
        ("Circle", 1 + 5 * 8 + 10 * 16 + 10 * 8),
        # Four in hand with one of 9, or with 2 or 3 from one of 6 lines.
        ("Bingo", 9 + 4 * 6 * 3 + 6 * 6),
    ],
)
def test_counts_done_by_hand(game, total):
    assert count(game).total == total
    assert not count(game).varies


def test_the_working_is_shown():
    assert count("Omaha Hold'em").sums == ("2 of 4 down cards × 3 of 5 commons = 6 × 10 = 60",)
    assert "8 × 56 = 448" in count("Circle").overlap
    assert "448 − 167 = 281" in count("Circle").overlap
    assert "no hand fits two groups" in count("Two Five").overlap


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("Dream Hold'em", f"more commons. One more makes it {comb(8, 5)}."),
        ("Baseball", f"more cards. One more makes it {comb(8, 5)}."),
        ("Heaven and Hell", "Killed cards"),
        ("Checkerboard", "thrown out"),
        ("Butcher Boy", "different numbers"),
        ("Barn/Burn", "For low, a player has 1 legal hand"),
    ],
)
def test_a_count_that_varies_says_so(game, words):
    assert count(game).varies
    assert words in str(count(game))


def test_a_huge_count_needs_no_enumeration():
    game = pl.read(
        "1. Deal each player twelve cards face down.\n2. Lay twenty common cards face up.\n"
        "3. The best hand wins."
    )
    assert count(game).total == comb(32, 5)
