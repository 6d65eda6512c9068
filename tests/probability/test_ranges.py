"""Ranges: the notation against eval7, and the deals against brute force."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import pokerlab as pl
from pokerlab.cli import main
from pokerlab.hands.ranges import read_range
from pokerlab.probability import ranged
from pokerlab.probability.asking import ask
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.tally import Tally, tally_of

HOLDEM = "Texas Hold'em"
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:eval7")


def combos(text):
    return {frozenset(combo) for combo in read_range(text).combos}


def fitting(texts, known=""):
    """Every deal of some ranges with no card twice, the slow way."""
    for hands in product(*(read_range(text).combos for text in texts)):
        held = [*known.split(), *(card for hand in hands for card in hand)]
        if len(set(held)) == len(held):
            yield hands


@pytest.mark.parametrize(
    "text",
    ["QQ+, AKs, A5o", "AK", "ATs+", "KTo+", "Q8+", "22-66", "A2s-A5s", "AhKh, JJ", "T9s+, 32o"],
)
def test_the_notation_agrees_with_eval7(text):
    eval7 = pytest.importorskip("eval7")
    assert combos(text) == {frozenset(map(str, hand)) for hand, _ in eval7.HandRange(text).hands}


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("76s-54s", "76s, 65s, 54s"),
        ("53o \u2013 75o", "75o, 64o, 53o"),
        ("a10S+;1010+ 109s", "ATs, AJs, AQs, AKs, TT, JJ, QQ, KK, AA, T9s"),
        ("KK+, AA, AsAh, KA, AKs,", "AA, KK, AKs, AKo"),
        ("A♠ K♠, Ah Kh; AdKd AcKc", "AKs"),
        ("Any two cards", "22+, 32, 42+, 52+, 62+, 72+, 82+, 92+, T2+, J2+, Q2+, K2+, A2+"),
    ],
)
def test_other_ways_to_write_a_range(text, plain):
    assert combos(text) == combos(plain)


@pytest.mark.parametrize(
    ("hands", "options", "said"),
    [
        (["AAs"], {}, "neither suited nor offsuit"),
        (["AKs-Q9s"], {}, "ends that do not match"),
        (["AKs-ATo"], {}, "ends that do not match"),
        (["AA-AK"], {}, "ends that do not match"),
        (["QQ+, AKx"], {}, "'AKx' in 'QQ\\+, AKx' is not a hand"),
        (["QQ+, As"], {}, "not two different cards"),
        (["AA:0.5"], {}, "weight or a percentage"),
        (["15%"], {}, "weight or a percentage"),
        (["not AA"], {}, "'not' in"),
        (["AA, " * 3000], {}, "at most 10,000 characters"),
        (["As Kd Qh Jc"], {}, "room for 2 cards"),
        (["AA", "As Ah"], {"board": "Ad"}, "no combination left"),
        (["AA"] * 3, {}, "cannot all be dealt at once"),
        (["A2+"] * 5, {}, "cannot all be dealt at once"),
        (["AKs", "AKs", "AsAh, AdAc", "KsKd, KhKc"], {}, "cannot all be dealt at once"),
        (["22"], {"variant": "Short Deck Hold'em"}, "no hand that is in the deck"),
        (["AA"], {"variant": "Omaha Hold'em"}, "starts each player with 4 cards"),
        (["AA"], {"variant": "Seven Card Stud"}, "starts each player with 3 cards"),
    ],
)
def test_refusals(hands, options, said):
    with pytest.raises(pl.PokerError, match=said):
        pl.odds(**{"variant": HOLDEM, "hands": hands} | options)


def test_a_played_game_says_where_ranges_work():
    with pytest.raises(pl.PokerError, match="Ranges work in questions: odds"):
        pl.Game(HOLDEM, hands=["QQ+", "As Kd"])


@pytest.mark.parametrize(
    ("game", "hand", "seats"),
    [
        (HOLDEM, "As", None),
        (HOLDEM, "2s 2d", None),
        (HOLDEM, "As Kd, ", None),
        (HOLDEM, "AsKs, AhKh", (0,)),
        (HOLDEM, "JK", (0,)),
        (HOLDEM, ["QQ+", "AKs"], (0,)),
        ("Omaha Hold'em", "AsKs, AhKh", None),
        ("Omaha Hold'em", "random", None),
    ],
)
def test_whatever_can_be_a_hand_is_one(game, hand, seats):
    ranges = ask(game, [hand, ""]).question.ranges
    assert (ranges and ranges.seats) == seats


def test_the_answer_shows_the_range_and_counts_it():
    odds = pl.odds(HOLDEM, ["Qh Qs", "tt+"])
    assert odds.exact and odds.hands == ("Qh Qs", "tt+") and round(odds.equity[0], 2) == 0.50
    assert "Seat 1's range has 30 combinations, and the known cards leave 25." in odds.assumptions
    assert "76s+ is just 76s" in repr(pl.odds(HOLDEM, ["76s+", ""], deals=10))


@pytest.mark.parametrize("board", ["", "2h 7h Tc", "2h 7h Tc Js"])
def test_equity_agrees_with_eval7(board):
    eval7 = pytest.importorskip("eval7")
    text, deals = "TT+, AQs+, KQo, 98s", 200_000
    mine, common = ([eval7.Card(card) for card in x.split()] for x in ("Ah Kh", board))
    theirs = eval7.py_hand_vs_range_monte_carlo(mine, eval7.HandRange(text), common, deals)
    for exact in (None, False):
        odds = pl.odds(HOLDEM, ["Ah Kh", text], board=board, exact=exact)
        assert odds.exact == (exact is None)
        assert odds.equity[0] == pytest.approx(theirs, abs=6 * 0.5 / deals**0.5)


def test_three_ranges_on_the_river_match_brute_force():
    texts, board = ["AA, KQs", "AK, QQ", "KK+, AQs"], "2h 7h Kh 9c Js"
    shares, deals = [Fraction(0)] * 3, list(fitting(texts, f"{board} Qc"))
    score = {x: pl.best_hand([*x, *board.split()]).score for x in set().union(*deals)}
    for deal in deals:
        winners = [at for at, x in enumerate(deal) if score[x] == max(map(score.get, deal))]
        for seat in winners:
            shares[seat] += Fraction(1, len(winners) * len(deals))
    odds = pl.odds(HOLDEM, texts, board=board, dead="Qc")
    assert (odds.deals, list(odds.fractions)) == (len(deals), shares)


def test_the_interpreter_counts_what_the_kernels_do():
    hands, board = ["AKs, QhQd", "AsAh, KhKd"], "2h 7h Qc 9c Js"
    question, tally = ask(HOLDEM, hands, board=board).question, Tally()
    for shown in Interpreted(question, Tracer(question).survey()).counted(10_000):
        tally.add(tally_of(shown))
    assert (
        tally.sums["high", 0] / tally.finished == pl.odds(HOLDEM, hands, board=board).fractions[0]
    )


@pytest.mark.parametrize("way", ["blindly", "by rank", "by card"])
def test_every_deal_that_fits_is_equally_likely(way):
    texts = ["AKs, QsQh, AsAh", "AhAd, KK", "AQs, KsQs"]
    ranges = Ranges.of({seat: read_range(text).combos for seat, text in enumerate(texts)})
    hands = [np.array(held) for held in ranges.hands]
    dealer = ranged._Blindly(hands)
    if way != "blindly":
        dealer = ranged._Counted(hands, by_rank=way == "by rank")
    dealt = dealer.tried(np.random.default_rng(1), 200_000)
    seen = Counter(map(tuple, dealt[:, :20_000].T.tolist()))
    assert len(seen) == len(list(fitting(texts))) == ranges.ways
    assert set(seen) == set(map(tuple, ranges.numbered(0, ranges.ways).T.tolist()))
    expected = seen.total() / len(seen)
    chi_square = sum((count - expected) ** 2 / expected for count in seen.values())
    assert chi_square < len(seen) + 4 * (2 * len(seen)) ** 0.5


@pytest.mark.parametrize(("game", "deals"), [(HOLDEM, 2000), ("Texas League", 200)])
def test_one_range_blocks_another(game, deals):
    # Aces leave the other seat one pair of aces and six of deuces; kings leave it twelve pairs.
    rows = pl.simulate(game, ["AA, KK", "AA, 22"], deals=deals, seed=1)
    aces = rows[rows["seat"] == 0]["cards"].str.startswith("A").mean()
    assert aces == pytest.approx(7 / 19, abs=3.5 * 0.49 / deals**0.5)


def test_either_card_may_be_the_one_that_shows():
    rows = pl.simulate("Five Card Stud", ["AKo", ""], deals=1000)
    firsts = Counter(cards[0] + cards[3] for cards in rows[rows["seat"] == 0]["cards"])
    assert firsts.keys() == {"AK", "KA"} and abs(firsts["AK"] - 500) < 65


@pytest.mark.parametrize(("text", "seats"), [("QQ+", 6), ("TT+, AQ+", 9), ("random", 23)])
def test_a_full_table_of_like_ranges_has_equal_chances(text, seats):
    odds = pl.odds(HOLDEM, [text] * seats, deals=5000)
    assert all(abs(x - 1 / seats) < 4 * se for x, se in zip(odds.equity, odds.stderr, strict=True))


def test_a_short_deck_has_fewer_combinations():
    odds = pl.odds("Short Deck Hold'em", ["22+", "A2s+"], deals=10)
    assert [note.split()[4] for note in odds.assumptions[:2]] == ["54", "32"]


def test_outs_are_weighted_by_what_the_range_blocks():
    outs = pl.outs(HOLDEM, ["Ah Kh", "QQ"], board="2h 7h 9c Js")
    assert outs.chance["3c"] == pytest.approx(1 / 44) and outs.chance["Qc"] == pytest.approx(1 / 88)
    rough = pl.outs(HOLDEM, ["Ah Kh", "QQ"], board="2h 7h 9c Js", exact=False, deals=50_000)
    assert rough.chance["Qc"] == pytest.approx(1 / 88, abs=0.002)


@pytest.mark.parametrize("draws", ["call", "sensible"])
def test_choices_against_a_range(draws):
    rules = "Deal each player two cards.\nEveryone may draw one card.\nThe best hand wins."
    found = pl.choices(pl.read(rules), ["Ks Kd", "QQ, AA"], draws=draws, exact=False, deals=150)
    pat, drawn = found.odds[found.best], found.odds["discard Kd"]
    assert pat.hands[1] == "QQ, AA" and abs(pat.equity[0] - 1 / 2) < 4 * pat.stderr[0]
    assert abs(drawn.equity[0] - 1 / 2 * 2 / 48) < 4 * drawn.stderr[0]


def test_compare_and_the_command_line(capsys):
    table = pl.compare(HOLDEM, ["AA", "AA"], players=[2, 3], question="equity", deals=4000)
    assert table.iloc[0, 0] == pytest.approx(0.5, abs=0.01)
    assert main(["odds", HOLDEM, "JJ", "QQ+, AKs", "--deals", "100"]) == 0
    assert "QQ+, AKs" in capsys.readouterr().out


def test_one_seed_gives_one_answer_anywhere():
    question = {"variant": HOLDEM, "hands": ["JJ+, AK", "TT+", "AQs+"], "deals": 300_000}
    with ThreadPoolExecutor(2) as pool:
        assert pl.odds(**question, threads=1) == pl.odds(**question, executor=pool)
