"""The rulings that hold in every game: who opens, declaring, redeals, guts and the house rules."""

import re
from pathlib import Path

import pytest
from scripted_deals import Script, events, fractions, openers, played, start, until

import pokerlab as pl


@pytest.mark.parametrize(
    ("name", "hands", "board", "first"),
    [
        # Hidden aces do not count. Then king, ace, a pair of fives, and a pair of kings lead.
        ("Seven Card Stud", "Ac Ad 5c Ah 5d 7c | 2c 3c Kd Qh 9s Kh", "", [1, 0, 0, 1, 1]),
        # Equal cards go to the earlier seat, whatever the suits.
        ("Five Card Stud", "2c 3c 4c 6c 7d | 2d Kc 9c 5d 4h | 2h Ks 9s 5s 4s", "", [1, 1, 1, 1]),
        # A wild eight shows as an ace, then pairs the three, and later the queen.
        ("Eighty-Eight", "?? ?? Kc Qd 9d Js | ?? ?? 8c 3d 5h Qs", "", [1] * 6),
        # Four suited cards in a row are no straight or flush.
        ("Five Card Stud", "?? 5h 6h 7h 8h | ?? Kc 9d 3s 2c", "", [1, 1, 1, 1]),
        # The ace is low, until seat 1 pairs it.
        ("Razz", "?? ?? 2c 9d Kh Qs | ?? ?? Ac 3d Ad 4s", "", [1, 1, 0, 0, 0]),
        # The lowest opens, and a common pairs seat 1's two. Then seat 0 pairs a king.
        ("Oxford Stud", "?? ?? 9c Kd | ?? ?? 2c 7d", "2d Kh Js", [1, 0, 1, 1]),
        # The commons pair seat 1's seven, and then seat 0's king.
        ("Shanghai", "?? ?? ?? Kc | ?? ?? ?? 7c", "7d 9h Kd Js", [0, 1, 0, 0]),
        ("Four Forty Four", "?? ?? ?? ?? 2c 3d 7h | ?? ?? ?? ?? Kc Qd 9h", "", [0, 1, 1, 1, 1]),
        (
            "Murrumbidgee Stud",
            "?? ?? ?? 2c 3d 7h 8s 9c | ?? ?? ?? Ac Ad Kh Qs 5c",
            "",
            [0, 1, 1, 1],
        ),
        ("Three-Card Monte", "2c 3d 7h | Ac Kd Qh", "", [0, 1, 1]),
        ("The Mushroom", "2c 3c | Ac Ad", "", [0] * 5),
    ],
)
def test_the_hand_showing_opens(name, hands, board, first):
    assert openers(played(name, hands, board=board)) == first


def test_the_last_to_bet_or_raise_keeps_the_lead_through_checked_rounds():
    say = "check; check; call; check; call | check; check; call; check; raise 4 | check; bet 2"
    game = played("One Line Lebanese", "||", say + "; check; bet 2")
    assert openers(game) == [0, 0, 2, 2, 1, 1]


def test_an_opener_who_has_folded_or_is_all_in_passes_the_lead_left():
    game = played("Hold'em", "|||", "check; fold | bet 2", stacks=[50, 3, 50, 50])
    assert openers(game) == [0, 2, 2, 2]


def test_no_card_is_burnt():
    game = pl.Game("Hurricane", 26, policy="call").finish()
    assert len({card for hand in game.hands for card in hand}) == 52


def test_a_draw_from_an_empty_deck_never_returns_what_was_just_thrown():
    def draws_all(view, decision, rng):
        return decision.picking(decision.items) if decision.kind == "draw" else decision.passive

    for seed in range(5):
        game = pl.Game("Four Card Draw", 12, seed=seed, policy=draws_all).finish()
        assert events(game, "shuffle")
        for thrown in events(game, "discard"):
            assert len(set(game.hands[thrown.seat]) - set(thrown.cards)) == 4


def test_drawing_four_shows_an_ace_that_is_kept():
    game = start("Five Card Draw", "As 2c 7d 9h Jc | Ks Kh Qd Qc 3h", humans=[0, 1])
    game.act("check"), game.act("check")
    with pytest.raises(pl.PokerError):
        game.act("discard As 2c 7d 9h")
    game.act("discard 2c 7d 9h Jc")
    assert game.advance().view(1).hands[0] == ("As", "??", "??", "??", "??")
    with pytest.raises(pl.PokerError):
        game.act("discard Kh Qd Qc 3h")


# With the board 4h 3s 2c Ks 9d
SWEEPER = "Kc Kd Kh 7c 5d"  # four kings and 7-5-4-3-2
SAME_LOW = "7d 5c Jh Js Qc"  # jacks and 7-5-4-3-2
ACES = "Ac Ad 8c 6d Jd"  # aces and 8-6-4-3-2
QUEENS = "Qd Qh Tc 8d 6c"  # queens and 8-6-4-3-2
TIES_SHARE = "A tie after declaring both shares that half."


@pytest.mark.parametrize(
    ("hands", "say", "shares"),
    [
        ([SWEEPER, ACES, QUEENS], "both | high | low", "1 0 0"),
        # A tie for low loses the high half too.
        ([SWEEPER, ACES, SAME_LOW], "both | high | low", "0 1/2 1/2"),
        # The equal low is not in that contest.
        ([SWEEPER, ACES, SAME_LOW], "both | low | high", "1 0 0"),
        # The failure leaves high unclaimed.
        ([SWEEPER, SAME_LOW], "both | low", "0 1"),
        # Seat 0 beats seat 1 both ways, fails all the same, and both go together.
        ([SWEEPER, ACES, SAME_LOW, QUEENS], "both | both | low | high", "0 0 1/2 1/2"),
        # Each wins one side, so both fail and the cards speak.
        ([ACES, SAME_LOW], "both | both", "1/2 1/2"),
        ([SWEEPER, SAME_LOW], "both | both", "3/4 1/4"),
        ([SWEEPER, ACES], "low | low", "1 0"),
        ([ACES, QUEENS, SAME_LOW], "low | low | high", "1/4 1/4 1/2"),
    ],
)
def test_declaring(hands, say, shares):
    game = played("Lame Brain", "|".join(hands), say, board="4h 3s 2c Ks 9d")
    assert game.result.shares == fractions(shares)


def test_both_is_settled_pot_by_pot():
    # The tied low is all in for 1, so seat 0 fails in the main pot of 3 and sweeps the side pot.
    hands, say = "|".join([SWEEPER, ACES, SAME_LOW]), "bet 2; both | call; high | low"
    game = played("Lame Brain", hands, say, board="4h 3s 2c Ks 9d", stacks=[9, 9, 1])
    assert game.stacks == (6 + 4, 6 + 2, 1)


def test_both_can_be_declared_only_where_the_rules_list_it():
    script = Script()
    start("Padre High/Low", say=script).finish()
    assert script.asked[-1].options == ("declare high", "declare low")


@pytest.mark.parametrize("say", ["high | low", "low | low"])
def test_a_declared_low_that_does_not_qualify_wins_nothing(say):
    hands = "Kc Kd Qs Js Tc | 9c 7d 5h 3s 2c"
    game = played("Two Five", hands, say, board="Kh Qd 9h Jd 4c")
    assert game.result.shares == (1, 0)


def test_odd_chips_go_to_high_and_then_to_the_dealers_left():
    # Seven chips: four for high, and three shared by two equal lows.
    hands = "As 2s Jd Td | Kc Kd Qs Js | Ad 2d Qc Jc ||||"
    say, stacks = "bet 2 | | | fold | fold | fold | fold", [3, 1, 1, 3, 3, 3, 3]
    game = played("Omaha High/Low", hands, say, board="3h 5h 8c Ks Kh", stacks=stacks)
    assert game.stacks[:3] == (2 + 2, 4, 1)


def test_a_redeal_keeps_the_pot_and_those_still_in():
    hands = "?? ?? Ac Ad Ah As ||"
    game = until(start("Control", hands, "bet 2; redeal | call | fold"), "redeal")
    before = len(game.events)
    until(game, "deal")
    assert (game.pot, game.view().active, game.view().stock) == (7, (0, 1), 51)
    later = game.finish().events[before:]
    assert not [event for event in later if event.kind == "ante" or event.seat == 2]


def test_redeals_stop_after_fifty():
    game = start("Control", say="redeal;" * 60 + "|" + "redeal;" * 60).finish()
    assert len(events(game, "redeal")) == 50
    assert sum(game.result.shares) == 1


def second_deal(variant, hands, say, stacks=20, **options):
    """The pot and the stacks as the second deal starts."""
    game = start(variant, hands, say, stacks=stacks, **options)
    until(until(game, "shuffle"), "deal")
    assert game.view().active == tuple(range(game.players))
    return game.pot, game.stacks


@pytest.mark.parametrize(
    ("say", "stacks", "after"),
    [
        # Each loser pays the 4 that was won, and nobody antes into that.
        ("in | out | in | in", 20, (8, (23, 19, 15, 15))),
        # The equal pairs share it, and neither matches.
        ("in | in | in | out", 20, (4, (21, 21, 15, 19))),
        ("in | out | in | out", [20, 20, 3, 20], (2, (23, 19, 0, 19))),
        ("out | out | out | out", 20, (4, (19, 19, 19, 19))),
    ],
)
def test_guts_matching(say, stacks, after):
    hands = "Ac Ad 5c | Ah As 5d | Kc Kd 2c | 9c 7d 3h"
    assert second_deal("Three Card Guts", hands, say, stacks=stacks) == after


def test_a_lone_player_in_ends_a_guts_game():
    assert played("Three Card Guts", "||", "out | in | out").result.net == (-1, 2, -1)


def test_guts_is_shared_out_after_fifty_deals():
    game = played("Three Card Guts", "||", "|".join(["out;" * 50] * 3))
    assert (game.view().deal, game.result.net) == (50, (0, 0, 0))


@pytest.mark.parametrize(
    ("table", "say", "after"),
    [
        # The table's two is wild, for three aces against seat 0's three kings.
        ("2d Ac Ad 7h", "in | in", (6, (17, 17))),
        ("2d Ac Ad 7h", "in | out", (4, (17, 19))),
        # The table's three kings and a nine tie, and a tie is the table's.
        ("3d Kh Ks 9d", "in | out", (4, (17, 19))),
        ("3d Kh Ks 8d", "in | in", (2, (21, 17))),
    ],
)
def test_mollys_table_hand(table, say, after):
    assert second_deal("Molly", "2c Kc Kd 9c | 4c 6d 8h Js", say, table=table) == after


def test_mollys_table_stays_hidden_and_never_draws():
    game = start("Molly", "2c Kc Kd 9c |", "in | out", table="3d Qh Qs 8d")
    assert until(game, "declare", 2).view(0).table == ("??",) * 4
    assert (game.finish().table, game.result.net) == (("3d", "Qh", "Qs", "8d"), (1, -1))


RING = "Kc 7d 2s 9h 4c Jd 3s 6h"
CAP = "Matching the pot costs at most 10 chips."
HOUSE_RULES = [
    # A-2-3-4-5 is ace high, or the best low, or a straight; 6-4-3-2-A is ace high or a six.
    ("Triple Draw Lowball", "Low hands are ranked ace-to-five.",
     "Ac 2d 3h 4s 5c | Ad 2h 3s 4c 6d | 7c 5d 4h 3c 2s", {}, "0 0 1", "1 0 0"),
    ("Triple Draw Lowball", "Low hands are ranked ace-to-six.",
     "Ac 2d 3h 4s 5c | Ad 2h 3s 4c 6d | 7c 5d 4h 3c 2s", {}, "0 0 1", "0 1 0"),
    ("Lame Brain", TIES_SHARE, "|".join([SWEEPER, ACES, SAME_LOW]),
     {"say": "both | high | low", "board": "4h 3s 2c Ks 9d"}, "0 1/2 1/2", "3/4 0 1/4"),
    ("Badugi", "There is no draw limit.", "Kc Qc Jc Tc Ad 2h 3s 4c | 9c 8d 7h 6s",
     {"say": "discard Kc Qc Jc Tc"}, "0 1", "1 0"),
    # In four cards, trips beat a flush, which beats a straight, which beats two pair.
    ("Four Card Draw", "Straights and flushes count in three- and four-card games.",
     "2h 5h 9h Jh | 5c 6d 7s 8c | Ac Ad Kc Kd", {}, "0 0 1", "1 0 0"),
    ("Four Card Draw", "Straights and flushes count in three- and four-card games.",
     "2h 5h 9h Jh | 3c 3d 3s 8c", {}, "0 1", "0 1"),
    # Five spades in hand, against a pair of aces.
    ("Circle", "A hand must use exactly three neighbouring common cards.",
     "As Qs Ts 8s 5s | Ac Ad Qh 8c Td", {"board": RING}, "1 0", "0 1"),
    # The wild five makes three aces. Wild aces make only three nines, below three kings.
    ("Molly", "Aces are low when picking the low card.", "Ac Ad 9c 5d | 2c Kc Kd Qh",
     {"say": "in | in", "table": "3c 4d 6h 8s"}, "1 0", "0 1"),
    ("Shanghai IV", "A flush beats a full house.", "Kc Kd 7c 8d | Ah 7h Qc 8s",
     {"board": "Kh 9h 9s Jh"}, "1 0", "0 1"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "rule", "hands", "options", "usually", "instead"), HOUSE_RULES)
def test_house_rules(name, rule, hands, options, usually, instead):
    for variant, shares in (name, usually), (pl.variant(name).with_rules(rule), instead):
        result = until(start(variant, hands, **options), "showdown").view().result
        assert result.shares == fractions(shares), result.why


def test_a_cap_on_matching_the_pot():
    stakes = pl.Stakes(ante=5)
    guts = pl.variant("Three Card Guts").with_rules(CAP)
    after = second_deal(guts, "Ac Ad 5c | Kc Kd 2c |", "in | in | out", stakes=stakes)
    assert after == (10, (30, 5, 15))
    baseball = start(pl.variant("Baseball").with_rules(CAP), "?? ?? 3c ||", stakes=stakes)
    assert until(baseball, "pay").events[-1].amount == 10


def test_the_documented_house_rules_are_those_tested_here():
    page = (Path(__file__).parents[2] / "docs" / "rulings.md").read_text(encoding="utf-8")
    section = page.split("## House rules")[1].split("\n## ")[0]
    documented = set(re.findall(r"`([A-Z][^`\n]+\.)`", section))
    assert documented == {case[1] for case in HOUSE_RULES} | {CAP}
