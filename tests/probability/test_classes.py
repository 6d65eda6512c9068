"""Counting by classes, and the one-kernel showdown, give just what listing every deal gives."""

from math import comb

import numpy as np
import pytest

import pokerlab as pl
from pokerlab.cards import DECK
from pokerlab.probability.asking import ask
from pokerlab.probability.batch.boards import Boards
from pokerlab.probability.batch.classes import Classes
from pokerlab.probability.batch.masks import mask_of
from pokerlab.probability.solving import source_for
from pokerlab.probability.tally import Tally, tally_of

HOLDEM = "Texas Hold'em"
SEVEN = "Deal two cards down to each player.\nBet.\nDeal seven common cards face up.\nShowdown."


def out_of_play(ranks, hands=()):
    return [card for card in DECK if card[0] in ranks and card not in " ".join(hands)]


def figures(tally):
    order = sorted(tally.strength, key=lambda name: (name[0], tally.strength[name]))
    return tally.deals, tally.weight, tally.finished, +tally.sums, +tally.hands, order


def total(tallies):
    whole = Tally()
    for tally in tallies:
        whole.add(tally)
    return whole


@pytest.mark.parametrize(
    ("game", "rules", "hands", "board", "dead"),
    [
        (HOLDEM, [], ["Ah Kh", "Qs Qd"], "", "27J"),
        (HOLDEM, [], ["7h 6h", "9h 8h", "Ac 2d", "As 2s"], "?? 5h", "JQ"),
        (HOLDEM, [], ["Ah Kh", "Qs Qd"], "Jh 9h", ""),
        (HOLDEM, [], ["Ah Ad", "KK, AKs, 9c8c"], "", "234567"),
        (HOLDEM, [], ["AKs, QQ", "JJ, AQs"], "", "2345678"),
        (HOLDEM, [], ["Ah Kh", "Qs ??"], "", "2345678"),
        (HOLDEM, ["The lowest hand wins."], ["7h 2h", "6s 4d"], "", "89TJQK"),
        ("Short Deck Hold'em", [], ["Ah 6h", "Ts 9s", "7c 7d"], "", ""),
        ("Super Hold'em", [], ["Ah Kh 9h", "Qs Js Ts", "8c 8d 7c"], "", "2345"),
        ("Omaha High/Low", [], ["Ah Kh 3d 2c", "Qs Js 9d 8d"], "", "6TJ9"),
        ("Seven Card Stud", [], ["Ah Kh Qh Jh 9h 2c 2d", "3s 4s 3d"], "", ""),
        (SEVEN, [], ["Ah Kh", "Qs Js"], "", "2345678"),
    ],
)
def test_classes_give_every_figure_that_listing_does(game, rules, hands, board, dead):
    variant = pl.read(game) if "\n" in game else pl.variant(game)
    variant = variant.with_rules(rules) if rules else variant
    asked = ask(variant, hands, board=board, dead=out_of_play(dead, hands))
    source = source_for(asked.question)
    classes = Classes.of(source, 100)
    by_class = total(classes.tallied(part)[0] for part in classes.parts())
    listed = total(tally_of(source.counted(part)) for part in source.parts())
    assert figures(by_class) == figures(listed)


@pytest.mark.parametrize("needs", [(3, 4, 5, 3), (2, 2, 1, 9), (0, 3, 0, 5), (9, 9, 9, 9)])
def test_every_board_is_in_one_class(needs):
    deck = mask_of(DECK[23:-2])
    boards, counts = Boards(deck, 5, needs).classes()
    assert counts.sum() == comb(27, 5)
    assert all(board & ~deck == 0 and board.bit_count() == 5 for board in boards.tolist())
    assert len(np.unique(boards)) == len(boards) <= Boards(deck, 5, needs).most()


@pytest.mark.parametrize("rule", ["Deuces are wild.", "The high spade in the hole splits the pot."])
def test_games_in_which_suits_or_wilds_matter_are_listed(rule):
    asked = ask(pl.variant(HOLDEM).with_rules(rule), ["Ah Kh", "Qs Qd"])
    assert Classes.of(source_for(asked.question), 100) is None


def test_aces_against_any_hand_have_their_published_equity():
    odds = pl.odds(HOLDEM, ["As Ah", "random"], exact=True)
    assert odds.deals == comb(50, 2) * comb(48, 5)
    assert round(100 * odds.equity[0], 2) == 85.20
    assert round(100 * odds.win[0], 2) == 84.93


@pytest.mark.parametrize(
    ("game", "players", "dead"),
    [
        (HOLDEM, 2, []),
        (HOLDEM, 23, []),
        (HOLDEM, 4, DECK[16:48]),
        ("Seven Card Stud", 7, []),
        ("Cold Hands", 3, []),
        ("Short Deck Hold'em", 6, []),
        (pl.read(SEVEN), 3, DECK[:32]),
        (pl.read(SEVEN), 3, [card for card in DECK if card.red]),
        (pl.variant(HOLDEM).with_rules("Straights and flushes do not count."), 3, []),
    ],
)
def test_one_kernel_adds_up_what_the_showdowns_do(game, players, dead):
    source = source_for(ask(game, players=players, dead=dead).question)
    dealt = source.dealt(1, 3000)
    quick, plain = source.tally(dealt, traced=True), tally_of(source.showdowns(dealt), traced=True)
    assert source.contest
    assert figures(quick) == figures(plain)
    for one, other in zip(quick.trace, plain.trace, strict=True):
        assert one.deals == other.deals
        assert np.allclose([one.sums, one.squares], [other.sums, other.squares])
