"""Counts against published tables, and against dealing every hand of a small deck."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb

import pandas as pd
import pytest
from matplotlib.figure import Figure

from pokerlab import PokerError
from pokerlab.cards import DECK, JOKERS
from pokerlab.hands import Option, Ranking, best_score, category_of, ranking
from pokerlab.probability.frequencies import frequencies
from pokerlab.probability.progress import Progress

HIGH = ranking("high")
PARADOX = ["two pair", "three of a kind"]


def counts(*args, **options):
    return frequencies(*args, **options)["count"]


@pytest.mark.parametrize(
    ("question", "published"),
    [
        pytest.param(
            {"cards": 5},
            [0, 40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540],
            id="OEIS A002761",
        ),
        pytest.param(
            {"cards": 7},
            [
                *(0, 41_584, 224_848, 3_473_184, 4_047_644),
                *(6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460),
            ],
            id="OEIS A002879 and Brian Alspach, Poker Computations",
        ),
        pytest.param(
            {"cards": 5, "wild": "2"},
            [672, 2_552, 31_552, 12_672, 14_472, 62_232, 355_080, 95_040, 1_225_008, 799_680],
            id="OEIS A053086",
        ),
        pytest.param(
            {"cards": 5, "jokers": 1},
            [13, 204, 3_120, 6_552, 7_804, 20_532, 137_280, 123_552, 1_268_088, 1_302_540],
            id="OEIS A014404",
        ),
        pytest.param(
            {"cards": 7, "bug": True},
            [
                *(1_128, 210_964, 307_472, 4_188_528, 6_172_088),
                *(11_236_028, 7_470_676, 35_553_816, 64_221_960, 24_780_420),
            ],
            id="Brian Alspach, 7-Card Poker Hands with Joker",
        ),
    ],
)
def test_published_high_hands(question, published):
    table = frequencies(**question)
    assert list(table["count"].items()) == list(zip(HIGH.order, published, strict=True))
    assert list(table["probability"]) == [count / sum(published) for count in published]


def test_published_wild_card_paradox():
    """From curiouser.co.uk: whichever of the two ranks higher becomes the commoner."""
    found = counts(5, jokers=1, order=PARADOX)
    assert list(found.items())[6:8] == [("two pair", 205_920), ("three of a kind", 54_912)]


def test_published_three_card_hands():
    """From Brian Alspach, Poker Computations."""
    assert list(counts(3, ranking="three-card").items()) == [
        *[("straight flush", 48), ("three of a kind", 52), ("flush", 1_096)],
        *[("straight", 720), ("one pair", 3_744), ("high card", 16_440)],
    ]


def test_published_nine_card_hands():
    """From OEIS A143314, and four of a kind derived from a Wizard of Vegas forum post."""
    found = counts(9)
    assert (found["straight flush"], found["four of a kind"]) == (6_588_116, 22_247_616)


def test_published_ace_to_five_lows():
    """From Wikipedia, Poker probability. The paired hands are the remainder."""
    found = counts(5, ranking="ace-to-five")
    published = [1_024, 5_120, 15_360, 35_840, 71_680, 129_024, 215_040, 337_920, 506_880]
    assert [found[f"{top} high"] for top in "56789TJQK"] == list(found[:9]) == published
    assert found[9:].sum() == 1_281_072


def test_published_badugis():
    """From pokergeekmn.blogspot.com, January 2010."""
    found = counts(4, ranking="badugi")
    published = [24, 96, 240, 480, 840, 1_344, 2_016, 2_880, 3_960, 5_280]
    assert [found[f"{top} high"] for top in "456789TJQK"] == list(found[:10]) == published
    assert list(found.index[10:]) == ["three cards", "two cards", "one card"]


def test_ten_card_hands_are_all_counted():
    found = counts(10)
    assert found.sum() == comb(52, 10)
    assert counts(10, ranking=replace(HIGH, straights=False, flushes=False))["high card"] == (
        comb(13, 10) * 4**10
    )


def check_by_dealing(size, deck, wild, jokers, rules, bugs=0):
    wilds = frozenset((*wild, *JOKERS[bugs:]))
    dealt_by = replace(rules, ranks=[card.rank for card in deck])
    scores = Counter(
        best_score([Option(((hand, 0, size),), wilds, frozenset(JOKERS[:bugs]))], dealt_by)
        for hand in combinations((*deck, *JOKERS[:jokers]), size)
    )
    expected = Counter()
    for score in sorted(scores, reverse=True):
        expected[category_of(score, dealt_by)] += scores[score]
    found = counts(size, deck=deck, wild=wild, jokers=jokers, bug=bugs, ranking=rules)
    assert list(found[found > 0].items()) == list(expected.items())


def small_deck(rng, rules):
    """A dozen or so cards, close in rank and often long in a suit."""
    start, width = rng.randrange(13), rng.choice((4, 6, 7, 8, 13))
    usable = [card for card in DECK if card.rank in rules.ranks]
    weights = [rng.choice((1, 1, 6, 30)) for _ in range(4)]
    usable.sort(key=lambda c: ((c.rank - start) % 13 >= width, rng.random() / weights[c.suit]))
    return usable[: rng.randint(10, 13)]


NAMES = "high ace-to-five ace-to-six deuce-to-seven badugi three-card four-card short-deck"
POINTS = Ranking(kind="points", points=(4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 2))
RANKINGS = [
    *map(ranking, NAMES.split()),
    *(replace(HIGH, straights=False), replace(HIGH, flushes=False), replace(HIGH, low=True)),
    *(replace(ranking("badugi"), low=False), POINTS, replace(POINTS, low=True)),
]


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: rules.name)
def test_every_ranking_matches_dealing_every_hand(rules):
    rng = random.Random(rules.name)
    for size in range(2, 8 if rules.kind == "badugi" else 11):
        deck = small_deck(rng, rules)
        check_by_dealing(size, deck, deck[: rng.choice((0, 0, 1, 3))], rng.randrange(2), rules)


@pytest.mark.parametrize("seed", range(40))
def test_any_order_matches_dealing_every_hand(seed):
    rng = random.Random(seed)
    rules = Ranking(order=rng.sample(HIGH.order, 10), low=seed % 3 == 0, size=rng.choice((3, 5, 5)))
    deck = small_deck(rng, rules)
    check_by_dealing(rng.randint(3, 10), deck, deck[: rng.choice((0, 0, 2))], seed % 2, rules)


def check_bugs(rng, rules):
    deck = small_deck(rng, rules)[:10]
    deck = list({*deck, *rng.sample(DECK[-4:], rng.randint(1, 4))})
    deck.sort(key=lambda card: card.code)
    bugs, wild = rng.choice((1, 1, 2)), rng.sample(deck, rng.choice((0, 0, 0, 1, 2)))
    check_by_dealing(rng.randint(2, 7), deck, wild, bugs + (rng.random() < 0.2), rules, bugs)


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: rules.name)
def test_bugs_match_dealing_every_hand(rules):
    rng = random.Random(rules.name)
    for _ in range(2):
        check_bugs(rng, rules)


@pytest.mark.parametrize("seed", range(12))
def test_bugs_under_any_order(seed):
    rng = random.Random(seed)
    check_bugs(rng, Ranking(order=rng.sample(HIGH.order, 10), size=rng.choice((3, 4, 5, 5))))


@pytest.mark.parametrize(
    "options", [{"bug": 1}, {"bug": "joker"}, {"bug": True, "jokers": 1}, {"wild": "the bug"}]
)
def test_ways_to_ask_for_the_bug(options):
    found = counts(5, **options)
    # Four aces and the bug; then the natural quads, other quads with it, and three aces with it.
    assert list(found[["five of a kind", "four of a kind"]]) == [1, 624 + 12 + 4 * 48]
    assert found.sum() == comb(53, 5)


@pytest.mark.parametrize("name", ["high", "ace-to-six", "deuce-to-seven"])
def test_a_deck_of_whole_ranks_matches_dealing_every_hand(name):
    deck = [card for card in DECK if card.rank in (14, 2, 3, 4, 5)]
    check_by_dealing(6, deck, deck[:4] if name == "high" else [], 0, ranking(name))


@pytest.mark.parametrize("deck", [36, "6-A", "sixes to aces", "6789TJQKA", range(6, 15), DECK[16:]])
def test_ways_to_strip_the_deck(deck):
    found = counts(5, deck=deck)
    assert (found.sum(), found["straight flush"]) == (comb(36, 5), 5 * 4)


def test_short_deck_brings_its_own_deck_and_wheel():
    found = counts(5, ranking="short-deck")
    assert (found.sum(), found["straight flush"]) == (comb(36, 5), 6 * 4)
    assert list(found.index[3:5]) == ["flush", "full house"]


def test_short_hands_have_no_straights_or_flushes():
    found = counts(2)
    assert found[found > 0].to_dict() == {"one pair": 13 * 6, "high card": comb(13, 2) * 16}


@pytest.mark.parametrize(
    "order",
    [
        "Two Pair > trips",
        "two pair, three of a kind",
        [*HIGH.order[:6], *PARADOX, *HIGH.order[8:]],
        pd.Index([*HIGH.order[1:6], *PARADOX, *HIGH.order[8:]]),
    ],
)
def test_ways_to_give_an_order(order):
    assert counts(5, jokers=1, order=order).equals(counts(5, jokers=1, order=PARADOX))


def test_a_low_is_reordered_best_first_too():
    usual = list(counts(5, ranking="ace-to-five").index)
    swapped = [*usual[:9], "two pair", "one pair", *usual[11:]]
    for order in (swapped, ["two pair", "one pair"]):
        assert list(counts(5, ranking="ace-to-five", order=order).index) == swapped


def test_the_table_is_a_dataframe_with_a_chart():
    table = pickle.loads(pickle.dumps(frequencies(5, wild="Qd 2", jokers=1)))
    assert type(table.head()) is pd.DataFrame
    ax = table.plot(ax=Figure().subplots())
    assert [bar.get_width() for bar in ax.patches] == list(table["probability"])
    assert [label.get_text() for label in ax.get_yticklabels()] == list(table.index)
    assert ax.get_title("left") == "5 cards from 53; twos, Q♦ and one joker wild"
    usual = table.plot.bar(y="count", ax=Figure().subplots())
    assert [bar.get_height() for bar in usual.patches] == list(table["count"])


def test_chart_labels():
    labels = [text.get_text() for text in frequencies(5).plot(ax=Figure().subplots()).texts]
    assert (labels[0], labels[1], labels[-1]) == ("never", "0.00154%  (1 in 64,974)", "50.1%")


def test_an_interrupt_stops_the_count_and_spoils_nothing(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Progress, "advance", interrupt)
        frequencies(5)
    assert counts(5)["flush"] == 5_108


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"cards": 1}, "at least 2"),
        ({"cards": 11}, "2 to 10"),
        ({"cards": "5"}, "whole number"),
        ({"jokers": -1}, "at least 0"),
        ({"jokers": 10}, "at most 9"),
        ({"wild": "joker"}, "jokers="),
        ({"bug": "2"}, "number of bugs"),
        ({"bug": 10}, "at most 9"),
        ({"bug": True, "deck": "2-K"}, "counts as an ace"),
        ({"wild": "2", "deck": 36}, "this deck lacks them"),
        ({"wild": "Z"}, "not a rank or a card"),
        ({"ranking": "low"}, "no ranking called 'low'"),
        ({"deck": 53}, "multiple of 4"),
        ({"deck": True}, "whole number"),
        ({"deck": ""}, "cards to keep"),
        ({"deck": "7-Z"}, "'Z'"),
        ({"deck": "A"}, "A deck of 4 cannot deal 5"),
        ({"deck": 52, "ranking": "short-deck"}, "has no twos"),
        ({"order": ["flush"]}, "at least two"),
        ({"order": ["flush", "flush"]}, "twice"),
        ({"order": ["flush", "blaze"]}, "'blaze'"),
        ({"order": {"flush", "straight"}}, "best first"),
        ({"order": 3}, "best first"),
        ({"order": ["flush", "straight"], "ranking": "ace-to-five"}, "'flush'"),
        ({"order": PARADOX, "ranking": "badugi"}, "no categories to reorder"),
    ],
)
def test_refusals(question, words):
    with pytest.raises(PokerError, match=words):
        frequencies(**question)
