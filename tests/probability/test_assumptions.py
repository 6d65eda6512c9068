"""What an answer says that it rests on, and questions with nothing to rest on."""

from fractions import Fraction
from math import comb

import pytest
from matplotlib.figure import Figure

import pokerlab as pl

LOWBALL, HANDS = "2-7 Single Draw", ["Jc 9d 6h 4s 3c", "7h 5d 3s 2d Kc"]


def breaks_kings(view, decision, rng):
    kings = [card for card in decision.items if card.rank == 13]
    return decision.picking(tuple(kings[:1]))


def test_every_answer_names_the_discards_of_known_hands():
    options = {"draws": breaks_kings}
    game = pl.Game(LOWBALL, hands=HANDS, policy="call").goto(12)
    odds = pl.odds(LOWBALL, HANDS, **options)
    # Seat 1 needs a four, six, eight, nine, ten or jack.
    live = sum(rank + suit not in " ".join(HANDS) for rank in "4689TJ" for suit in "cdhs")
    assert odds.exact and odds.fractions[0] == Fraction(42 - live, 42) == Fraction(22, 42)
    answers = [odds, game.odds(**options), pl.outs(LOWBALL, HANDS, **options)]
    for answer in (*answers, pl.call_value(odds, pot=2, call=1)):
        assert {"Seat 0 stands pat.", "Seat 1 discards Kc."} <= set(answer.assumptions)
        assert "exact only for the play assumed" in answer.title
    tables = pl.simulate(LOWBALL, HANDS, deals=5, **options), pl.compare(LOWBALL, HANDS, **options)
    for table in tables:
        assert "Seat 1 discards Kc." in table.attrs["assumptions"]
    assert "only for the play assumed" in repr(tables[1])
    chosen = pl.choices(LOWBALL, HANDS, deals=45, **options)
    assert [x for x in chosen.assumptions if x.startswith("Seat")] == ["Seat 1 discards Kc."]


def test_the_kernels_name_the_choices_too():
    odds = pl.odds("Pineapple", ["As Ad 7c", "Kh Qh 2d"], board="2c 5h 9h", draws="call")
    assert {"Seat 0 discards As.", "Seat 1 discards Kh."} <= set(odds.assumptions)
    assert "only for the play assumed" in odds.method
    pat = pl.odds("2-7 Triple Draw", [HANDS[0], ""], draws="call", deals=50)
    assert pat.assumptions[-1] == "Seat 0 stands pat 3 times."


def test_a_choice_that_follows_the_cards_is_not_named_as_certain():
    def by_colour(view, decision, rng):
        return decision.options[view.board[0].red]

    rules = "Deal each player three cards.\nDeal three common cards face up.\n"
    rules += "Each player discards one card."
    odds = pl.odds(
        pl.read(f"{rules}\nThe best hand wins."), ["As Ad 7c", ""], draws=by_colour, deals=40
    )
    assert odds.assumptions[-1] == "Seat 0 discards Ad or discards As, as the deal goes."


def test_a_hidden_hand_has_no_choice_named_and_no_choice_needs_no_warning():
    game = pl.Game(LOWBALL, hands=HANDS, policy="call").goto(12)
    said = game.odds(seat=0, draws=breaks_kings, deals=30).assumptions
    assert [x for x in said if x.startswith("Seat")] == ["Seat 0 stands pat."]
    assert pl.odds("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c").method == (
        "exact, over all 990 deals"
    )


def test_a_comparison_says_which_case_makes_an_assumption():
    table = pl.compare([LOWBALL, "Cold Hands"], HANDS, draws=breaks_kings)
    assert f"{LOWBALL}: Seat 1 discards Kc." in table.attrs["assumptions"]


def test_the_last_player_wins_undealt_and_the_odds_say_so():
    rules = "Deal each player one card face up.\nIf a player gets a face up heart, they must fold."
    variant = pl.read(f"{rules}\nThe best hand wins.")
    odds = pl.odds(variant, players=2, exact=True)
    # Seat 0 loses with any heart. Otherwise it wins against a heart, and half of the rest.
    assert odds.fractions[0] == Fraction(39, 52) * (Fraction(13, 51) + Fraction(38, 51) / 2)
    for answer in (odds, pl.odds(variant, players=2, policy="call", deals=5)):
        assert "wins without being dealt" in " ".join(answer.assumptions)
    assert "without being dealt" not in repr(pl.odds("Razz", deals=5))


def test_a_pot_that_is_shared_when_nobody_qualifies_is_not_redealt():
    rules = [
        "Deal each player two cards.",
        "The best hand wins.",
        "To win you must have at least a pair of twos.",
    ]
    variant = pl.read(
        "\n".join([*rules, "If nobody qualifies, share the pot among those still in."])
    )
    odds = pl.odds(variant, ["As Kd", "7c"])
    assert odds.redeal == 0 and odds.fractions[0] == Fraction(46, 49) / 2


@pytest.mark.parametrize(
    ("rule", "side", "shares"),
    [
        (
            "The best hand splits the pot with the highest spade in the hole.",
            "split card",
            [0, 0, 0.5],
        ),
        ("The best hand splits the pot with the player on their left.", "neighbour", [0, 0.5, 0]),
    ],
)
def test_every_share_of_a_split_pot_is_listed(rule, side, shares):
    question = pl.read(f"Deal each player two cards.\n{rule}"), ["Ah Ad", "2c 3s", "Ks 4d"]
    odds = pl.odds(*question)
    assert odds.table()[side].tolist() == shares and odds.table()["high"].tolist() == [0.5, 0, 0]
    legend = odds.plot(ax=Figure().subplots()).get_legend()
    assert [text.get_text() for text in legend.get_texts()] == ["equity", "high", side]
    rows = pl.simulate(*question, deals=1)
    assert rows[f"{side.replace(' ', '_')}_share"].tolist() == shares
    assert rows["high_share"].tolist() == [0.5, 0, 0]


def test_there_is_no_belief_about_a_hand_of_no_cards():
    game = pl.Game("Five Card Draw", 2, seed=1)
    for options in ({}, {"holds": "A"}, {"by": len}):
        with pytest.raises(pl.PokerError, match="No card is dealt yet"):
            pl.belief(game, **options)
    while not game.hands[0]:
        game.step()
    with pytest.raises(pl.PokerError, match="No card is dealt yet to seat 1"):
        pl.belief(game, holds="A")
    game.step()
    found = pl.belief(game, holds="A")
    assert found.prior["holds A"] == pytest.approx(1 - comb(48, 1) / 52) and "1 card" in repr(found)
    with pytest.raises(pl.PokerError, match="names no card"):
        pl.belief(game, holds="")


def test_there_is_no_belief_about_a_hand_that_was_killed():
    hands, table = ["As 2d 3c 5h 9c", "Kc Kh Ks Qc Qd"], "Kd Qh"
    game = pl.Game("Heaven and Hell", hands=hands, table=table, seed=1, policy="call").goto(20)
    while game.hands[1]:
        game.step()
    with pytest.raises(pl.PokerError, match="no cards left"):
        pl.belief(game, holds="A")
