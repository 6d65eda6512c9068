"""The kernels against the interpreter on the same deals, and against a peer."""

import random
from fractions import Fraction

import numpy as np
import poker_equity
import pytest

import pokerlab as pl
from pokerlab.cards import DECK
from pokerlab.probability.asking import ask
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.batch.masks import CARD_AT
from pokerlab.probability.replay.interpreted import Dice, Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.solving import source_for

HOUSE = [
    ("Texas Hold'em", "Add two jokers to the deck."),
    ("Seven Card Stud", "Your lowest down card names the wild rank for you."),
    ("Razz", "Deuces are wild."),
    ("Heaven and Hell", "A hand must use exactly two down cards."),
    ("Heaven and Hell", "The lowest common card names the wild rank."),
    ("Checkerboard", "The last common card flipped is wild, as are all cards of the same rank."),
    ("Omaha High/Low", "Nines are wild."),
    ("Razz", "Aces are low in low hands."),
]


def same_deals(variant, players, deals):
    """Deal with the kernel, then pin each deal's cards in a game that the interpreter plays."""
    question = ask(variant, players=players, detailed=True).question
    source = source_for(question)
    if not isinstance(source, Compiled):
        return False
    dealt = source.dealt(1, deals)
    fast, union, outline = source.showdowns(dealt), source.unions(dealt), source.outline
    for deal in range(deals):

        def named(slots, deal=deal):
            return [CARD_AT[union((slot,))[deal]] for slot in slots]

        hands, board, table = map(named, outline.hands), named(outline.board), named(outline.table)
        pinned = ask(variant, list(hands), board=board, table=table, draws="call", detailed=True)
        slow = Interpreted(pinned.question, Tracer(pinned.question).survey()).sample(0, 1)
        where = variant.name, fast.cards[deal]
        for side, shares in slow.shares.items():
            ours = [Fraction(int(x), fast.unit) for x in fast.shares[side][:, deal]]
            assert ours == [Fraction(int(x), slow.unit) for x in shares[:, 0]], where
        assert fast.alone[:, deal].tolist() == slow.alone[:, 0].tolist(), where
        if slow.finished[0]:
            for side, scores in slow.scores.items():
                assert fast.scores[side][:, deal].tolist() == scores[:, 0].tolist(), where
            assert fast.cards[deal][:2] == slow.cards[0][:2], where
    return True


@pytest.mark.parametrize("variant", pl.variants(), ids=str)
def test_kernel_and_interpreter_give_the_same_shares(variant):
    for players in (2, min(variant.max_players, 8)):
        if not same_deals(variant, players, 12):
            # Its deal depends on the cards or on choices, so the interpreter is all there is.
            odds = pl.odds(variant, players=players, deals=15, exact=False)
            assert sum(odds.equity) == pytest.approx(1)


@pytest.mark.parametrize(("name", "rule"), HOUSE)
def test_house_rules_stay_on_the_fast_path(name, rule):
    assert same_deals(pl.variant(name).with_rules(rule), 4, 40)


@pytest.mark.parametrize(
    "rules",
    [
        "The lowest hand wins.\nAces are low in low hands.",
        "Bet. You need a pair of jacks or better to open.\nThe best hand wins.",
        "Bet.\nThe best hand wins.\n"
        "If the opener does not win, they match the pot and there is a redeal for all.",
    ],
)
def test_rules_that_change_only_the_ranking_or_the_chips_stay_on_the_fast_path(rules):
    assert same_deals(pl.read(f"Deal each player five cards.\n{rules}"), 3, 40)


def test_low_aces_give_the_odds_of_ace_to_six():
    def odds(rule):
        variant = pl.read(f"Deal each player seven cards.\nThe lowest hand wins.\n{rule}")
        return pl.odds(variant, ["As 2d 3c", "4h 6d 7c"], deals=5000)

    assert odds("Aces are low in low hands.") == odds("Low hands are ranked ace-to-six.")


def test_an_empty_hand_wins_at_the_kill_that_empties_it():
    variant = pl.variant(993).with_rules("Remove the twos through sixes from the deck.")
    assert same_deals(variant, 4, 60)


@pytest.mark.parametrize(
    "name",
    ["Twister", "Extreme Oposites", "Checkerboard", "Pyramid", "Tic-Tac-Toe", "Yeltson", 993],
)
def test_games_fixed_in_advance_take_the_fast_path(name):
    assert isinstance(source_for(ask(name, players=4).question), Compiled)


@pytest.mark.parametrize("name", ["Texas League", "Phil D. Void", "Ebola", "Five Card Draw"])
def test_games_that_depend_on_the_cards_do_not(name):
    assert isinstance(source_for(ask(name, players=4).question), Interpreted)


def test_counting_visits_every_deal_once():
    question = ask("Texas Hold'em", ["As ??", ""], board="2c 3c 4c", dead=DECK[12:42]).question
    source = source_for(question)
    source.batch = 1_000
    rows = []
    source.showdowns = rows.append
    for start in source.parts():
        source.counted(start)
    deals = np.concatenate(rows, axis=1)
    assert deals.shape[1] == len(np.unique(deals, axis=1).T) == 18 * 136 * 105
    assert (deals.sum(axis=0) == np.bitwise_or.reduce(deals)).all()


def test_dice_never_give_a_barred_card():
    dice = Dice(0)
    assert {dice.card(DECK, set(DECK[2:])) for _ in range(60)} == {0, 1}


SHARED = [
    ("holdem", "Texas Hold'em", 2, 3),
    ("short_deck", "Short Deck Hold'em", 2, 3),
    ("omaha", "Omaha Hold'em", 4, 3),
    ("omaha_five", "Ped", 5, 3),
    ("omaha_six", "Big Omaha", 6, 3),
    ("omaha_hi_lo", "Omaha High/Low", 4, 3),
    ("courchevel", "Courchevel", 5, 3),
    ("stud", "Seven Card Stud", 6, 0),
    ("stud_hi_lo", "Seven Card Stud High/Low", 6, 0),
    ("razz", "Razz", 6, 0),
    ("deuce_seven", "2-7 Single Draw", 4, 0),
    ("five_card_draw", "Five Card Draw", 4, 0),
    ("badugi", "Badugi", 3, 0),
]


@pytest.mark.parametrize(("key", "name", "held", "commons"), SHARED)
def test_exact_answers_equal_poker_equitys(key, name, held, commons):
    rng = random.Random(key)
    for players in (2, 2, 2, 3):
        deck = rng.sample(pl.variant(name).plan.deck, 30)
        hands = ["".join(deck[held * seat :][:held]) for seat in range(players)]
        board, dead = "".join(deck[20:][:commons]), "".join(deck[25:])
        ours = pl.odds(name, hands, board=board, dead=dead, exact=True, draws="call")
        theirs = poker_equity.exact_from_text(key, hands, board, dead)["players"]
        assert ours.equity == pytest.approx([seat["equity"] for seat in theirs], abs=1e-12)
        assert ours.scoop == pytest.approx([seat["scoop"] for seat in theirs], abs=1e-12)


def test_ace_king_against_queens_before_the_flop():
    odds = pl.odds("Texas Hold'em", ["AhKh", "QsQd"])
    theirs = poker_equity.exact_from_text("holdem", ["AhKh", "QsQd"])
    assert odds.exact and odds.deals == theirs["samples"] == 1_712_304
    assert odds.fractions == tuple(Fraction(x) / odds.deals for x in theirs["share_sum"])
    assert odds.tie == pytest.approx([seat["tie"] for seat in theirs["players"]])
