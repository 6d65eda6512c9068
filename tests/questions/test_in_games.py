"""Questions inside a game, against formulas, published counts, every deal of a small deck, and
games that are played one at a time."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from math import comb
from pathlib import Path
from typing import NamedTuple

import pytest
from matplotlib.figure import Figure

import pokerlab as pl
from pokerlab.cards import DECK, cards
from pokerlab.probability.questions.in_games.counting import Counting

HOLDEM, STUD, DRAW = "Texas Hold'em", "Seven Card Stud", "Five Card Draw"


def ways(*pairs):
    top, bottom = pairs[:-1], pairs[-1]
    total = 1
    for pair in top:
        total *= comb(*pair)
    return Fraction(total, comb(*bottom))


@pytest.mark.parametrize(
    ("event", "options", "expected"),
    [
        (
            "someone is dealt AA",
            {"players": 9},
            Fraction(9 * 6, 1326) - Fraction(36 * 6, 1326 * 1225),
        ),
        ("I am dealt pocket aces", {}, Fraction(6, 1326)),
        ("you get two suited cards", {}, Fraction(12, 51)),
        ("seat 0 is dealt QQ+, AKs, 76s-54s, A5o", {}, Fraction(18 + 4 + 12 + 12, 1326)),
        (
            "the dealer is dealt a pocket pair",
            {"game": "Pineapple"},
            1 - Fraction(48 * 44, 51 * 50),
        ),
        ("nobody has an ace", {"players": 6}, ways((48, 12), (52, 12))),
        (
            "an opponent has an ace",
            {"hands": ["Ks Kd"], "players": 9},
            1 - ways((46, 16), (50, 16)),
        ),
        ("the flop has no aces", {"hands": ["Ks Kd"]}, ways((46, 3), (50, 3))),
        ("the flop is monotone", {}, 4 * ways((13, 3), (52, 3))),
        ("the river is a heart", {"hands": ["Ah Kh"], "board": "2h 7h 9c Js"}, Fraction(9, 46)),
        ("I make a flush", {"hands": ["Ah Kh"], "board": "2h 7h 9c"}, 1 - ways((38, 2), (47, 2))),
        ("I flop a set", {"given": "I have a pocket pair"}, 2 * 4 * 4 * ways((12, 2), (50, 3))),
        ("I flop a flush", {"hands": ["9h 2h"]}, ways((11, 3), (50, 3))),
        ("seat 1 is dealt rolled-up trips", {"game": STUD}, Fraction(52, comb(52, 3))),
        ("seat 1 is dealt a pocket pair", {"game": STUD}, Fraction(3, 51)),
        ("my door card is an ace", {"game": STUD}, Fraction(1, 13)),
        ("I am dealt two hearts", {"game": DRAW}, ways((13, 2), (39, 3), (52, 5))),
        ("I am dealt a pair", {"game": "Jacks or Better"}, Fraction(1_098_240, comb(52, 5))),
        ("I am dealt a badugi", {"game": "Badugi"}, Fraction(13 * 12 * 11 * 10, comb(52, 4))),
        ("there is a redeal", {"game": "Out at Home"}, 1 - ways((40, 4), (52, 4))),
        ("there is a redeal", {}, 0),
        ("no queen is dealt face up", {"game": STUD, "players": 4}, ways((48, 16), (52, 16))),
        ("the queen of spades is dealt", {"game": STUD, "players": 4}, Fraction(28, 52)),
        ("seat 1 has the ace of spades in the hole", {"game": STUD}, Fraction(3, 52)),
        ("seat 1 shows the ace of spades", {"game": STUD}, Fraction(4, 52)),
        ("I am dealt a flush", {"game": "Five Card Stud"}, Fraction(5108, comb(52, 5))),
        ("I have four aces", {}, ways((48, 3), (52, 7))),
        ("I flop a flush draw", {"given": "I am dealt AKs"}, ways((11, 2), (39, 1), (50, 3))),
        (
            "another player has a higher pair",
            {"given": "I am dealt JJ", "players": 2},
            Fraction(18, 1225),
        ),
        ("I make a flush", {"game": DRAW, "hands": ["Ah Jh 8h 4h 2c"]}, Fraction(9, 47)),
        ("I make quads", {"game": DRAW, "hands": ["As Ad 9c 7h 2d"]}, ways((45, 1), (47, 3))),
        ("I draw three cards", {"game": DRAW, "hands": ["As Ad 9c 7h 2d"]}, 1),
        ("I am dealt no wild cards", {"game": "Dr Pepper"}, ways((40, 5), (52, 5))),
        # OEIS A002879
        ("seat 0 makes a flush", {}, Fraction(4_047_644, comb(52, 7))),
        (
            "seat 3 ends with quads or better",
            {"game": STUD},
            Fraction(41_584 + 224_848, comb(52, 7)),
        ),
        ("seat 0 makes a royal flush", {}, 4 * ways((47, 2), (52, 7))),
    ],
)
def test_formulas(event, options, expected):
    found = pl.chance(event, **{"game": HOLDEM} | options)
    assert found.fraction == expected
    assert found.formula is None or found.formula.value == expected


def test_the_working_is_inclusion_and_exclusion():
    found = pl.chance("someone is dealt AA", game=HOLDEM, players=9)
    assert found.working == "9 × 6 / C(52,2) - C(9,2) × 6 / (C(52,2) × C(50,2))"
    assert found.question == "The chance that at least one player is dealt AA"


def test_a_hand_with_wilds_has_the_published_counts():
    """OEIS A053086."""
    game = pl.variant("Five Card Stud").with_rules("Deuces are wild.")
    counts = pl.distribution("seat 0's hand", game=game).fractions * comb(52, 5)
    assert list(counts[["five of a kind", "flush", "one pair"]]) == [672, 14_472, 1_225_008]


def test_winning_agrees_with_the_odds():
    options = {"hands": ["As 2s 3d Kd", "Ah 2h Qc Qd"], "board": "4c 7d Ks"}
    odds = pl.odds("Omaha High/Low", **options)
    for verb, chances in (("wins", odds.win), ("ties", odds.tie), ("scoops", odds.scoop)):
        found = pl.chance(f"seat 0 {verb}", game="Omaha High/Low", **options)
        assert found.exact and found.value == pytest.approx(chances[0])
    share = pl.distribution("seat 1's share", game="Omaha High/Low", **options)
    assert share.mean_fraction == odds.fractions[1]


def test_winning_is_exact_wherever_the_odds_are():
    odds = pl.odds(HOLDEM, ["AKs", "QQ"])
    won, lost = (
        pl.chance(f"seat 0 {x}", game=HOLDEM, hands=["AKs", "QQ"]) for x in ("wins", "loses")
    )
    assert odds.exact and won.exact
    assert (won.value, lost.value) == pytest.approx(odds.win)


def test_the_page_s_examples_run():
    page = Path(__file__).parents[2] / "docs" / "questions-in-games.md"
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert names["aces"].exact


# Every deal of a small deck


class Deal(NamedTuple):
    hands: tuple
    flop: tuple = ()
    turn: str = ""
    river: str = ""

    @property
    def board(self):
        return (*self.flop, self.turn, self.river)

    def best(self, seat):
        return best(frozenset((*self.hands[seat], *self.board)))

    def beats(self, seat):
        return self.best(seat) > self.best(1 - seat)


best = cache(lambda held: pl.best_hand(sorted(held)))


def count(held, sign):
    return sum(sign in card for card in held)


def hands_from(deck, seats):
    if not seats:
        yield (), deck
    for hand in combinations(deck, 2) if seats else ():
        for others, left in hands_from([x for x in deck if x not in hand], seats - 1):
            yield (hand, *others), left


NINE, ELEVEN = cards("As Ah Ad Kh Ks Qh Jh Th 2h"), cards("As Ah Ad Ks Kh Kd Qh Qs 7h 7c 2h")


@cache
def whole_deals():
    return [
        Deal(hands, tuple(x for x in left if x not in last), *last)
        for hands, left in hands_from(NINE, 2)
        for last in permutations(left, 2)
    ]


@cache
def first_cards():
    return [Deal(hands) for hands, _ in hands_from(ELEVEN, 3)]


def table(deck, players):
    return {"game": HOLDEM, "players": players, "dead": [x for x in DECK if x not in deck]}


def paired(hand):
    return hand[0].rank == hand[1].rank


EVENTS = {
    "seat 0 wins": lambda x: x.beats(0),
    "the dealer loses or ties": lambda x: not x.beats(1),
    "the pot is split": lambda x: x.best(0) == x.best(1),
    "seat 1 beats seat 0": lambda x: x.beats(1),
    "seat 0 wins with a full house": lambda x: x.beats(0) and x.best(0).category == "full house",
    "the winning hand is a flush": lambda x: max(x.best(0), x.best(1)).category == "flush",
    "the winner is dealt AA": lambda x: any(
        count(x.hands[s], "A") == 2 and not x.beats(1 - s) for s in (0, 1)
    ),
    "seat 0 makes a straight": lambda x: x.best(0).category == "straight",
    "seat 0 has AKs and makes a flush": lambda x: (
        {*x.hands[0]} in ({"As", "Ks"}, {"Ah", "Kh"}) and x.best(0).category == "flush"
    ),
    "seat 0 makes aces full": lambda x: x.best(0).name.startswith("full house, aces"),
    "nobody makes a flush or better": lambda x: all(
        x.best(s) < best(cards("2c 3c 4c 5c 7c")) for s in (0, 1)
    ),
    "seat 0 flops a set": lambda x: (
        paired(x.hands[0]) and best(x.hands[0] + x.flop).category == "three of a kind"
    ),
    "seat 1 has two pair by the turn": lambda x: (
        best((*x.hands[1], *x.flop, x.turn)).category == "two pair"
    ),
    "the flop has an ace and the river is not a heart": lambda x: (
        count(x.flop, "A") and "h" not in x.river
    ),
    "the turn pairs the board": lambda x: count(x.flop, x.turn[0]),
    "seat 1 wins half the pot": lambda x: x.best(0) == x.best(1),
    "the turn or the river is a king": lambda x: "K" in x.turn + x.river,
    "someone has AK and the board has three hearts": lambda x: (
        count(x.board, "h") == 3
        and any(count(hand, "A") == count(hand, "K") == 1 for hand in x.hands)
    ),
}
STARTS = {
    "someone is dealt a pocket pair": lambda x: any(map(paired, x.hands)),
    "at least two players are dealt KK+": lambda x: (
        sum(paired(h) and h[0].rank > 12 for h in x.hands) > 1
    ),
    "everyone has a heart": lambda x: all(count(hand, "h") for hand in x.hands),
    "exactly one player is dealt suited cards": lambda x: (
        sum(a.suit == b.suit for a, b in x.hands) == 1
    ),
    "someone is dealt AKs or 77": lambda x: any(
        (count(h, "A") == count(h, "K") == 1 and h[0].suit == h[1].suit) or count(h, "7") == 2
        for h in x.hands
    ),
    "seat 1 has an ace and nobody else has a king": lambda x: (
        count(x.hands[1], "A") and not count(x.hands[0] + x.hands[2], "K")
    ),
    "someone is dealt an ace and someone else is dealt a king": lambda x: any(
        count(a, "A") and count(b, "K") for a, b in permutations(x.hands, 2)
    ),
    "seat 1 has a higher pair than seat 2": lambda x: (
        all(map(paired, x.hands[1:])) and x.hands[1][0].rank > x.hands[2][0].rank
    ),
    "someone has QQ but nobody has two hearts": lambda x: (
        any(count(h, "Q") == 2 for h in x.hands) and all(count(h, "h") < 2 for h in x.hands)
    ),
}


def share(deals, test, given=lambda _: True):
    met = [bool(test(deal)) for deal in deals if given(deal)]
    return Fraction(sum(met), len(met))


@pytest.fixture(params=["counted", "listed"])
def _either_way(request, monkeypatch):
    if request.param == "listed":
        monkeypatch.setattr(Counting, "best", lambda *_: None)


@pytest.mark.usefixtures("_either_way")
def test_events_match_every_deal():
    for tests, deals, options in (
        (EVENTS, whole_deals, table(NINE, 2)),
        (STARTS, first_cards, table(ELEVEN, 3)),
    ):
        for event in tests:
            assert pl.chance(event, **options).fraction == expected(event, deals), event


@cache
def expected(event, deals):
    found = share(deals(), (EVENTS | STARTS)[event])
    assert 0 < found < 1
    return found


@pytest.mark.usefixtures("_either_way")
def test_conditions_match_every_deal():
    found = pl.chance("seat 0 wins", given="he is dealt a pocket pair", **table(NINE, 2))
    assert found.fraction == share(
        whole_deals(), lambda x: x.beats(0), lambda x: paired(x.hands[0])
    )
    found = pl.chance("another player has a pair down given I have AA", **table(ELEVEN, 3))
    assert found.fraction == share(
        first_cards(),
        lambda x: any(map(paired, x.hands[1:])),
        lambda x: count(x.hands[0], "A") == 2,
    )


@pytest.mark.usefixtures("_either_way")
def test_joint_tables_match_every_deal():
    def check(found, rows):
        cells = found.fractions.stack()
        assert dict(cells[cells > 0]) == {
            x: Fraction(n, len(rows)) for x, n in Counter(rows).items()
        }

    asked = "seat 0's hand", "the number of aces on the board"
    check(
        pl.distribution(asked, **table(NINE, 2)),
        [(x.best(0).category, count(x.board, "A")) for x in whole_deals()],
    )
    asked = "the number of players dealt an ace", "the number of hearts seat 2 holds"
    rows = [
        (sum(count(h, "A") > 0 for h in x.hands), count(x.hands[2], "h")) for x in first_cards()
    ]
    check(pl.distribution(asked, **table(ELEVEN, 3)), rows)


def test_a_simulation_is_near_the_count():
    for event in ("seat 0 wins with a full house", "seat 0 flops a set"):
        found = pl.chance(event, exact=False, deals=20_000, **table(NINE, 2))
        assert found.value == pytest.approx(expected(event, whole_deals), abs=4 * found.stderr)
        assert found.fraction is None and found.value == found.simulate(20_000).value


def test_a_function_is_handed_the_deal():
    def flush(deal):
        assert deal == deal.hands[0] + deal.board and deal.starts[0] == cards("Ah Kh")
        return count(deal, "h") > 4 and deal.shares[0] == 1

    found = pl.chance(flush, game=HOLDEM, hands=["Ah Kh", "Qs Qd"], board="2h 7h 9c Js")
    assert found.fraction == Fraction(9, 44)
    with pytest.raises(pl.PokerError, match="The function failed"):
        pl.chance(lambda deal: deal[99], game=HOLDEM, deals=5)


# Games with choices and triggers


@pytest.mark.parametrize("name", [DRAW, "Baseball", "Heaven and Hell"])
def test_against_games_played_one_at_a_time(name):
    games = [pl.Game(name, 3, seed=seed, policy="call").finish() for seed in range(150)]
    asked = {
        "seat 0 makes two pair or worse": lambda x: (
            x.result.high[0] is not None and x.result.high[0] < best(cards("2c 2d 2h 3c 4d"))
        ),
        "at least two players have a king": lambda x: sum(count(h, "K") > 0 for h in x.hands) > 1,
    }
    for event, test in asked.items():
        found = pl.chance(event, game=name, players=3, draws="call", exact=False, deals=4_000)
        assert found.value == pytest.approx(
            share(games, test), abs=3.5 * found.stderr * (4_000 / 150) ** 0.5
        )


def test_a_bonus_card_is_not_counted_as_if_it_never_came():
    found = pl.chance("seat 0 is dealt an ace", game="Baseball", deals=500)
    assert not found.exact and "any that those bring" in repr(found)


def test_later_cards_are_given_that_the_deal_finishes():
    found = pl.chance("the board has a king", game="Out at Home", deals=500)
    assert found.value == 0 and "given that the deal finishes" in repr(found)
    redeal = pl.chance("there is a redeal", game="Out at Home")
    played = pl.chance("there is a redeal", game="Out at Home", policy="call", deals=150)
    assert played.value == pytest.approx(redeal.value, abs=4 * played.stderr)


def test_a_game_is_seen_from_its_seat():
    game = pl.Game(DRAW, 3, hands=["", "As Ad 9c 5h 2d", "Ah Ac"], seed=1, policy="call")
    while len(game.hands[2]) < 5:
        game.step()
    found = pl.chance("someone else is dealt an ace", game=game, seat=1)
    assert found.fraction == 1 - ways((45, 10), (47, 10)) and "As Ad" in found.setting
    assert "Ah" not in repr(found)
    assert pl.chance("seat 2 is dealt an ace", game=game).fraction == 1


SAID_BACK = {
    "What is the probability that I am dealt ace-king suited?": "seat 0 is dealt AKs",
    "one of the four players has a pocket pair": "exactly one player is dealt a pocket pair",
    "nobody else was dealt AA or KK": "no other player is dealt a hand in the range AA, KK",
    "the dealer has a flush": "seat 3 makes a flush",
    "the dealer has a heart": "seat 3 holds at least one heart",
    "I complete my flush by the turn": "seat 0 has a flush by the turn",
    "two or more players make a flush or better": "at least two players make a flush or better",
    "seat 1 makes no pair": "seat 1 makes high card",
    "the hand ends in a tie": "the pot is split",
    "a straight": "seat 0 makes a straight",
}


@pytest.mark.parametrize("typed", SAID_BACK)
def test_a_question_is_said_back(typed):
    found = pl.chance(typed, game=HOLDEM, exact=False, deals=10)
    assert found.question == f"The chance that {SAID_BACK[typed]}"


def test_every_game_answers_or_says_why_not():
    for game in list(pl.variants())[::12]:
        assert pl.distribution(
            "the winning hand", game=game, deals=20
        ).probabilities.sum() == pytest.approx(1)
        assert 0 < pl.chance("someone is dealt a heart", game=game, deals=20).value <= 1
        try:
            assert 0 < pl.chance("the flop has a red card", game=game, deals=20).value <= 1
        except pl.PokerError as error:
            assert "no flop" in str(error)


def test_ranges_in_the_hands():
    found = pl.chance("seat 1 is dealt AA", game=HOLDEM, hands=["As Kd", "QQ+"])
    assert found.fraction == Fraction(3, 3 + 3 + 6)


def test_answers_draw_themselves():
    for event in (
        "someone is dealt AA",
        "seat 0 makes a flush",
        "the flop has an ace",
        "seat 0 wins",
    ):
        found = pl.chance(event, game=HOLDEM, hands=["Ah Kh", "Qs Qd"], board="2h")
        assert found.plot(ax=Figure().subplots(), deals=200).patches
    hands = pl.distribution("the winning hand", game="Razz", deals=500)
    assert "7 high" in hands._repr_html_() and hands.plot(ax=Figure().subplots()).patches


@pytest.mark.parametrize(
    ("event", "options", "words"),
    [
        ("seat 0 levitates", {}, "stops at 'levitates'"),
        ("seat 7 wins", {}, "no seat 7"),
        ("the flop has an ace", {"game": STUD}, "no common cards"),
        ("seat 0 makes a low", {}, "no such hand"),
        ("seat 0 wins the low", {}, "No low hand"),
        ("seat 0's up cards have an ace", {}, "up cards"),
        ("they win", {}, "not clear who"),
        ("the flop wins", {}, "not understood"),
        ("all nine players have an ace", {"players": 6}, "counts 9 players"),
        ("seat 0 wins", {"given": "three players are dealt AA"}, "None of|No deal"),
        ("seat 0 has a king", {"given": "three players are dealt AA"}, "No deal"),
        ("seat 0 wins", {"given": "seat 0 is dealt AA", "hands": ["", "As Ad", "Ah"]}, "No deal"),
        ("the pot is split", {"exact": True, "deals": None}, "no exact answer"),
        ("seat 0 wins", {"game": pl.Game(HOLDEM, policy="call").finish()}, "is over"),
    ],
)
def test_refusals(event, options, words):
    with pytest.raises(pl.PokerError, match=words):
        pl.chance(event, **{"game": HOLDEM, "deals": 500} | options)


def test_a_hand_that_loses_is_a_condition():
    found = pl.chance("pocket aces lose", **table(NINE, 2))
    assert found.fraction == share(
        whole_deals(), lambda x: x.beats(1), lambda x: count(x.hands[0], "A") == 2
    )


def test_folds_and_draws_follow_the_policy():
    def timid(view, decision, rng):
        if decision.seat == 0 and decision.verb == "bet":
            return f"bet {decision.least}"
        if "fold" in decision.options:
            return "fold" if decision.seat == 1 else "call"
        return decision.passive

    options = {"game": DRAW, "players": 3, "policy": timid, "deals": 5}
    assert pl.chance("seat 1 folds and seat 2 stands pat", **options).value == 1
    assert pl.distribution("the number of players who fold", **options).mean == 1
    with pytest.raises(pl.PokerError, match="policy="):
        pl.chance("seat 0 folds", game=DRAW)
    with pytest.raises(pl.PokerError, match="just one draw"):
        pl.chance("seat 0 stands pat", game="2-7 Triple Draw")
