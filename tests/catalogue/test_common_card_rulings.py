"""Rulings for particular games with common or table cards."""

import pytest
from scripted_deals import Script, events, fractions, openers, played, start, until

from pokerlab.cards import cards


def ranks(wild):
    """The ranks that are wild in all four suits, lowest first, followed by any single cards."""
    whole = [r for r in "23456789TJQKA" if all(r + suit in wild for suit in "cdhs")]
    return " ".join([*whole, *sorted(card for card in wild if card[0] not in whole)])


@pytest.mark.parametrize(
    ("say", "options", "commons"),
    [
        ("check; check; check; bet 2", {}, 5),
        ("check; check; check; check; bet 2", {}, 6),
        # An earlier bet does not count.
        ("bet 2", {}, 48),
        # Nobody is left to bet against.
        ("bet 2", {"stacks": [50, 3]}, 5),
    ],
)
def test_dream_holdem_ends(say, options, commons):
    assert len(played("Dream Hold'em", say=say, **options).board) == commons


def test_all_of_dream_holdems_commons_play():
    # The hands hold no spade, so a royal flush lies among the 48.
    result = played("Dream Hold'em", "Ac Ad | 7c 2d").result
    assert [hand.category for hand in result.high] == ["straight flush"] * 2
    assert result.shares == fractions("1/2 1/2")


@pytest.mark.parametrize(
    ("name", "board", "held"),
    [
        ("Texas League", "4c 4d 7h 8s 4h", 5),
        ("Bush League", "4c 7h 4d 8s Kc", 6),
        ("Out at Home", "7h 4c 8s 2d", 4),
    ],
)
def test_every_common_four_earns_a_free_down_card_before_the_bet(name, board, held):
    game = played(name, "4s |", board=board)
    assert [len(hand) for hand in game.hands] == [held, held]
    assert game.view().up == set(game.board)
    assert not events(game, "pay")
    for at, event in enumerate(game.events):
        if event.kind in ("common", "flip") and event.seen_by(0).cards[0][0] == "4":
            assert [(x.kind, x.seat) for x in game.events[at + 1 : at + 3]] == [
                ("deal", 0),
                ("deal", 1),
            ]


def test_a_folded_player_gets_no_bonus_card():
    game = played("Texas League", "||", "bet 2 | fold", board="4c 7h 8s Kc Qd")
    assert [len(hand) for hand in game.hands] == [3, 2, 3]


@pytest.mark.parametrize(("players", "held"), [(15, 3), (16, 2)])
def test_a_bonus_for_everyone_goes_to_all_or_to_none(players, held):
    # Three cards each and five commons need 50 cards for 15 players, and 53 for 16.
    game = played("Texas League", "|" * (players - 1), board="4c 7h 8s Kc Qd")
    assert {len(hand) for hand in game.hands} == {held}
    assert len(game.board) == 5
    assert any("No extra card" in event.text for event in game.events) == (held == 2)


@pytest.mark.parametrize(
    ("board", "flipped"), [("2c Jd 5h 6s", 1), ("Qd 2c 5h 6s", 2), ("2c 5h Kd 6s", 4)]
)
def test_out_at_home_redeals_on_any_face_card(board, flipped):
    game = until(start("Out at Home", board=board), "redeal")
    assert len(events(game, "flip")) == flipped
    assert game.events[-2].kind == "flip"


def test_out_at_home_has_no_wilds_and_an_ace_is_no_face_card():
    game = played("Out at Home", board="Ac 3d 9h Ts")
    assert (game.view().deal, game.view().wilds()) == (1, set())


def test_checkerboard_is_dealt_face_down_and_not_refilled():
    game = start("Checkerboard", board="Ah 7c 2d Ks Qh 9c")
    assert until(game, "common", 6).view(0).board == ("??",) * 6
    assert game.finish().board == ("7c", "Qh")


@pytest.mark.parametrize(
    ("name", "board", "table", "wild"),
    [
        ("Spit in the Ocean", "7h", "", "7"),
        ("Orbit", "?? " * 8 + "Jc", "", "J"),
        ("Circle Jerk II", "?? " * 6 + "Jc", "", "J"),
        ("Criss Cross", "?? ?? ?? ?? Jc", "", "J"),
        ("Big V", "?? ?? ?? ?? Jc", "", "J"),
        ("Bingo", "?? ?? ?? ?? Jc", "", "J"),
        ("The Leg", "?? ?? Jc", "", "J"),
        ("Cage Match", "2c 3c 4c 5c 6c 7c 8c 9c", "", "3 5 7 9"),
        ("Wheel of Fortune", "", "", "Qd Kd"),
        ("Wheel of Fortune II", "", "", "Qh Kd"),
        ("Pyramid II", "", "", ""),
        ("Pyramid", "", "2c 3c 4c 5c Jd Qd", "J Q"),
        ("Cincinnati Ohio", "Ac 9d Kh 7s 5c", "", "5"),
        ("Little Opposite", "Kc 3h 9s 4d 6c", "", "6 9"),
        ("Little Opposite", "Ac 3h 9s 4d Kc", "", "9 K"),
        # The lowest rank in both colours, twice in one colour, and too few of the other colour.
        ("Little Opposite", "Kc 3h 9s 3c 6c", "", ""),
        ("Little Opposite", "Kc 3h 9s 3d 6c", "", "6 9"),
        ("Little Opposite", "Kh 3h 9s 4d 6d", "", "9"),
        ("Little Opposite", "Kh 3h 9d 4d 6d", "", ""),
        # The two lowest black commons are a pair.
        ("Little Opposite", "Kc 3h 6s 4d 6c", "", "6"),
    ],
)
def test_what_is_wild(name, board, table, wild):
    assert ranks(played(name, board=board, table=table).view().wilds()) == wild


@pytest.mark.parametrize(
    ("board", "high", "low"),
    [
        ("2h 5c 8s Jd Kc", "5 8", "2 J"),
        ("2h 5c 8s Kd Kc", "5 8", ""),
        ("2h 2c 8s Jd Ac", "", "2 J"),
    ],
)
def test_extreme_opposites_has_wilds_for_each_side(board, high, low):
    view = played("Extreme Opposites", board=board).view()
    assert [ranks(view.wilds(side=side)) for side in ("high", "low")] == [high, low]


@pytest.mark.parametrize(
    ("name", "flips"), [("Orbit", 9), ("Criss Cross", 5), ("The Leg", 5), ("Cage Match", 5)]
)
def test_a_hidden_common_makes_nothing_wild(name, flips):
    game = until(start(name), "flip", flips - 1)
    assert not game.view().wilds() and not events(game, "wild")
    assert len(until(game, "flip").view().wilds()) == 4


@pytest.mark.parametrize("name", ["Orbit", "Floater II"])
def test_no_bet_follows_the_last_card(name):
    assert events(played(name), "flip", "common", "check")[-1].kind != "check"


def test_twisters_wild_rank_belongs_to_the_group_used():
    # Seat 0's nines are wild only in 1-2-3, and seat 1's fours only in 4-5-6.
    hands = "9c 9d Ac Ad 2h | 4c 4d Qc Qd 3h"
    result = played("Twister", hands, board="Kc 9h 7s Jd 4h 6s 8c Td").result
    assert [hand.name for hand in result.high] == ["five of a kind, aces", "five of a kind, queens"]


def test_spoilers_discards_are_unseen_and_come_before_the_third_bet():
    game = until(start("Spoiler"), "discard", 2)
    assert (len(events(game, "flip")), len(events(game, "check"))) == (3, 4)
    assert events(game, "discard")[0].seen_by(1).cards == ("??",) * 3


@pytest.mark.parametrize("players", [2, 5, 7])
def test_make_its_discards_start_the_board(players):
    game = played("Omaha High/Low Make It", "|" * (players - 1))
    thrown = {event.cards[0] for event in events(game, "discard")}
    assert len(thrown) == players
    assert [card in thrown for card in game.board] == [at < players for at in range(5)]


def test_make_its_discards_are_shuffled():
    games = (played("Cold Omaha", "Ac | Kc", seed=seed) for seed in range(12))
    assert {game.board[:2] for game in games} == {("Ac", "Kc"), ("Kc", "Ac")}


def test_pineapple_discards_and_courchevel_shows_a_common_before_the_first_bet():
    assert [len(hand) for hand in until(start("Pineapple"), "check").hands] == [2, 2]
    assert len(until(start("Courchevel"), "check").view().up) == 1


def test_a_killed_rank_goes_publicly_and_stays_dead():
    hands = "Kc 2c 3d 7h 8d | 9c 9d Tc Jd 5h"
    game = start("Heaven and Hell", hands, board="Kh 8c Ks 6d 4s", table="Kd Qd Ac Ad Qc")
    until(game, "check", 3)
    assert [event.seen_by(1).cards for event in events(game, "kill")] == [("Kh",), ("Kc",)]
    assert game.view().dead == {"Kh"}  # the hidden king gives nothing away
    assert game.finish().board == ("8c", "6d", "4s")


def test_an_empty_hand_plays_the_commons_and_counts_no_points():
    hands, table = "Ac Ad 9s 4d Jh | Kc 6h 3s Td 8h", "Ah 9c 4s 9d Jc"
    result = played("Use and Lose", hands, board="2c 2d 2h 7s 7d", table=table).result
    assert result.high[0].category == "full house"
    assert result.shares == fractions("3/4 1/4")


def test_a_short_hand_is_worse_for_high_and_better_for_low():
    # Every common dies. Seat 0 is left with 7-5-3, and seat 1 with 7-5-3-2.
    hands, table = "7c 5c 3c Kc Qc | 7d 5d 3d 2d Kd", "Kh Qh Jh Th 9h"
    for say, shares in ("high | high", (0, 1)), ("low | low", (1, 0)):
        game = played("Heaven and Hell", hands, say, board="Ks Qs Js Ts 9s", table=table)
        assert game.result.shares == shares


def test_barn_burn_wants_the_smallest_total_and_not_seven():
    hands, table = "7c 9s 9h 4d Jh | Ac Kd 4h 4c Js", "Th 9c 4s 9d Jc"
    assert played("Barn/Burn", hands, "low | low", table=table).result.shares == (0, 1)


def test_phil_d_void_replaces_commons_first_and_until_nothing_changes():
    # The second nine's replacement kills sevens. The common seven's replacement is a dead nine.
    game = played(
        "Phil D. Void",
        "7d 2c 3c 4c 5c | Qd Qh Qs 6d 6h",
        board="7c Kc Kd Kh Ks  9h 8c",
        table="9c 9d Ac Jc Tc  7h",
    )
    assert game.board == ("8c", "Kc", "Kd", "Kh", "Ks")
    assert sorted(card[0] for card in game.table) == sorted("97AJT")
    assert game.hands[0] == ("2c", "3c", "4c", "5c")

    game = played("Phil D. Void", board="Kc 9h Kd Kh Ks  8c", table="9c 9d Ac Jc Tc  7h")
    assert [event.cards[0] for event in events(game, "common", "table")[10:]] == ["8c", "7h"]


def test_phil_d_void_stops_replacing_when_the_deck_is_empty():
    # Eight players leave two cards, for three dead commons.
    board, table = "9c 9d 9h Kc Kd  Qc Qd", "2c 3c 4c 5c 9s"
    game = played("Phil D. Void", "|" * 7, board=board, table=table)
    assert game.board == ("Qc", "Qd", "Kc", "Kd")


def test_ganguine_ends_at_once_and_is_shared():
    hands = "Ac 9s 9h 4d 4h | Ad As 9d 4c 5c | 5d 5h Kc Kd Kh"
    game = played("Ganguine Corollary", hands, table="5s 9c 4s Ah")
    assert game.result.shares == fractions("1/2 1/2 0")
    assert len(events(game, "flip")) == 8 and not events(game, "declare")


def test_ganguine_is_no_use_to_a_folded_player():
    hands, say = "Kc Kd Kh Ks Qc | Ac Ad As 9s 9h | 2c 3d 5h 7s 8c", "bet 2 | fold"
    game = played("Ganguine Corollary", hands, say, board="Jc Jd Th 6c 6d", table="Ah 9c 4s 4d 4h")
    assert game.result.shares == (1, 0, 0)


def test_an_instant_winner_who_is_all_in_takes_only_the_main_pot():
    hands, say = "Ac Ad As 9s 9h | Kc Kd Kh Ks Qc | 2c 3d 5h 7s 8c", "| bet 2 | call"
    game = played(
        "Ganguine Corollary", hands, say, board="Jc Jd", table="Ah 9c", stacks=[1, 10, 10]
    )
    # Four kings and 8-7-5-3-2 split the side pot of 4.
    assert game.stacks == (3, 9, 9)


def test_pyramid_kills_commons_and_wild_cards_too():
    game = played("Pyramid", "Ac Kd Qh Js 8c |", board="Ad 7c 4h", table="Ah 9c 9d 4s 2c As")
    assert game.board == ("7c",)
    assert set(game.result.high[0].cards) == set(cards("Kd Qh Js 8c 7c"))


def test_the_player_called_flips_and_the_next_must_bet():
    script = Script("| raise 4")
    game = start("Tic-Tac-Toe", "||", script).finish()
    choosers = [asked.seat for asked in script.asked if asked.kind == "flip"]
    assert choosers == [1, 2, 0]  # the last two outer cards leave no choice
    assert [event.seat for event in events(game, "flip")][:8] == [1, 1, 2, 2, 0, 0, 1, 1]
    assert openers(game) == [0, 2, 0, 1, 2, 0]
    assert script.asked[0].options == ("bet 2",)
    assert len(events(game, "bet")) == 5 and len(events(game, "check")) == 3


@pytest.mark.parametrize(
    ("hands", "say", "shares"),
    [
        ("Kc Kh Ks | Ad 3c 5h | Kd 3s 5s", "", "1/2 1/2 0"),
        ("Kc Kh Ks | Ad 3c 5h | Kd 3s 5s", "| fold", "1/2 0 1/2"),
        ("Kc Kh Ks | Ac 3c 5h | Qh 3s 5s", "", "1 0 0"),
    ],
)
def test_tic_tac_toes_split_card(hands, say, shares):
    game = played("Tic-Tac-Toe", hands, say, board="7c 9h Js  Tc 2d 8h  8s Jh 9c")
    assert game.result.shares == fractions(shares)


def test_the_lowest_straight_in_a_stripped_deck():
    short = played("Short Deck Hold'em", "Ac 6d | 9c 9d", board="7h 8s 9h Kc Qd").result
    assert (short.high[0].category, short.shares) == ("straight", (1, 0))
    for name in ("Shanghai", "Shanghai IV"):
        result = played(name, "Ac 7d Kh Qs |", board="8c 9d Th Kc").result
        assert result.high[0].category == "one pair"
