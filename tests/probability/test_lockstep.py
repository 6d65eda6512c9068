"""Games with choices, played a room at a time, against the interpreter on the same cards."""

import random
from concurrent.futures import ProcessPoolExecutor
from math import comb

import pytest
from lockstep_twin import agrees, sampler

import pokerlab as pl
from pokerlab.cards import DECK
from pokerlab.probability.lockstep.source import Lockstep, Sitting
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.watching import NextCard

NAMED = [
    "Five Card Draw",
    "Pineapple",
    "Three Card Guts",
    "2-7 Triple Draw",
    "Badugi",
    "Baseball",
    "Texas League",
]


def test_nine_catalogue_games_in_ten_are_batched_and_agree_with_the_interpreter():
    slow = []
    for variant in pl.variants():
        room = sampler(variant, players=min(variant.max_players, 6))
        if isinstance(room, Lockstep):
            assert agrees(room, 40) < 4, variant.name
        slow += [variant.name] * isinstance(room, Interpreted)
    assert len(slow) < len(pl.variants()) / 10 and not {*slow} & {*NAMED}


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Five Card Draw", "Add two jokers to the deck."),
        ("Five Card Draw", "The high spade in the hole splits the pot."),
        ("2-7 Triple Draw", "Deuces are wild."),
        ("Badugi", "Threes are wild."),
        ("Roll Your Own", "Your lowest down card names the wild rank for you."),
        ("Baseball", "The rank that follows the last queen is wild."),
        ("Seven Card Stud", "Whenever a player gets a jack face up, they must fold."),
        ("Crazy Pineapple", "The last common card is wild, as are all cards of the same rank."),
    ],
)
def test_house_rules_agree(name, rule):
    assert not agrees(sampler(pl.variant(name).with_rules(rule), players=4), 60)


@pytest.mark.parametrize("name", ["Double Draw", "Four Card Guts", "Spoiler", "Badeucy", "Badugi"])
@pytest.mark.parametrize("left", ["low cards", "two suits"])
def test_the_compiled_bot_plays_straights_flushes_and_pairs_as_the_real_one(name, left):
    gone = {"low cards": lambda card: 8 < card.rank < 14, "two suits": lambda card: card.red}[left]
    agrees(sampler(name, players=2, dead=[*filter(gone, DECK)]), 120)


def test_an_empty_deck_is_made_up_from_the_discards():
    room = sampler("Threes", players=8)
    assert not agrees(room, 30)
    assert Sitting(room.source, 1, 30).room.drawn.min() > len(DECK)


@pytest.mark.parametrize(
    ("name", "hands", "options"),
    [
        ("Five Card Draw", ["As Ks Qs Js 2d Ts", "9c 9d ?? 5c"], {}),
        ("Five Card Draw", ["As Ad 7c 5h 2d", "", ""], {"draws": ["sensible", "call", "call"]}),
        ("Crazy Pineapple", ["As Kd Qd", "7c 7d 2h"], {"board": "Jd"}),
        ("Texas League", ["Ah Kh 2c", "Qs Qd"], {}),
        ("Texas League", ["JJ+, AKs", "22-55", ""], {}),
        ("Anaconda", ["As Ad Ac 2h 3h 4h 9c", "", ""], {"draws": ["sensible", "call", "call"]}),
        ("Crazy Fives", ["As Ad 7c", "2c 3c"], {}),
    ],
)
def test_pins_ranges_and_passive_players_agree(name, hands, options):
    agrees(sampler(name, hands, **options), 60)


@pytest.mark.parametrize("name", ["2-7 Triple Draw", "Baseball", "Crazy Pineapple"])
@pytest.mark.parametrize("seat", [0, None])
def test_a_game_in_progress_agrees_at_any_point(name, seat):
    game = pl.Game(name, 3, seed=2, stacks=[200, 200, 7])
    game.finish()
    points = random.Random(0).sample(range(1, len(game.events) - 12), 6)
    rooms = [sampler(game.goto(point), seat=seat) for point in points]
    assert [agrees(room, 15) for room in rooms if isinstance(room, Lockstep)]


@pytest.mark.parametrize("name", ["Baseball", "Spoiler", "Double Draw"])
@pytest.mark.parametrize(
    "watch", [NextCard(), NextCard(1), NextCard(None, frozenset({(0, 1), (1, None)}))]
)
def test_the_card_that_outs_are_about_agrees(name, watch):
    agrees(sampler(name, ["As ?? 7c", ""], watch=watch), 20)


def test_a_seat_about_to_draw_is_batched():
    game = pl.Game("Five Card Draw", 3, seed=1, policy="call")
    while (event := game.step()).kind != "stand" or event.seat:
        pass
    assert not agrees(sampler(game, seat=1), 30)


def test_what_a_room_cannot_play_is_replayed_and_never_dropped():
    rule = "If a player has four of a kind, they win at once."
    variant = pl.variant("Five Card Draw").with_rules(rule)
    room = sampler(variant, ["9c 9d 9h 5c 4d", ""])
    assert 0 < agrees(room, 150) < 20
    odds = pl.odds(variant, ["9c 9d 9h 5c 4d", ""], deals=2_000)
    assert odds.deals == odds.finished == 2_000


def test_a_bonus_card_comes_as_often_as_a_four_is_among_the_commons():
    rows = pl.simulate("Texas League", players=2, deals=20_000)
    chance = 1 - comb(48, 5) / comb(52, 5)
    found = (rows["cards"].str.count(" ") > 1).mean()
    assert found == pytest.approx(chance, abs=4 * (chance * (1 - chance) / 20_000) ** 0.5)


def test_a_sample_is_near_the_interpreters_exact_count():
    hands = ["As Ks Qs Js 2d", "9c 9d 8h 8c 4d"]
    exact = pl.odds("Five Card Draw", hands, exact=True)
    sampled = pl.odds("Five Card Draw", hands, exact=False, deals=50_000)
    assert sampled.equity[0] == pytest.approx(exact.equity[0], abs=4 * sampled.stderr[0])
    assert sampled.assumptions == exact.assumptions


def test_one_seed_gives_one_answer_on_any_executor():
    def odds(**where):
        return pl.odds("Three Card Guts", ["As Kd 2c", ""], deals=20_000, seed=5, **where)

    with ProcessPoolExecutor(1) as pool:
        assert odds(threads=1) == odds(threads=2) == odds(executor=pool)
