"""The "net" and "start" columns of a simulation, against games played on the same cards."""

import pytest

import pokerlab as pl

BLINDS = pl.Stakes(blinds=(1, 3), ante=1)


def replayed(name, deal, **options):
    board = deal["board"].iloc[0]
    return pl.Game(name, hands=list(deal["cards"]), board=board, policy="call", **options).finish()


@pytest.mark.parametrize("policy", [None, "call"])
@pytest.mark.parametrize(
    ("name", "players", "stakes"),
    [
        ("Texas Hold'em", 2, None),
        ("Texas Hold'em", 5, pl.Stakes(blinds=(1, 2, 5), big_blind_ante=3)),
        ("Omaha High/Low", 5, pl.Stakes(ante=3)),
        ("Omaha High/Low", 3, BLINDS),
        ("Seven Card Stud", 3, pl.Stakes(ante=2, bring_in=3)),
    ],
)
def test_net_is_what_a_game_of_callers_pays(name, players, stakes, policy):
    rows = pl.simulate(name, players=players, stakes=stakes, policy=policy, deals=25)
    for _, deal in rows.groupby("deal"):
        assert tuple(deal["net"]) == replayed(name, deal, stakes=stakes).result.net


@pytest.mark.parametrize("name", ["Five Card Draw", "Three Card Guts", "Out at Home", "Baseball"])
def test_net_adds_up_to_nothing(name):
    for policy, deals in ((None, 20), ("random", 20), ("sensible", 2)):
        rows = pl.simulate(name, players=3, policy=policy, stakes=pl.Stakes(ante=5), deals=deals)
        assert not rows.groupby("deal")["net"].sum().any()
        assert (rows["net"].abs() >= 5).any()


def test_net_counts_the_bets_of_a_policy():
    def raiser(view, asked, rng):
        return asked.options[-1]

    hands, board = ["As Ah", "7d 2c"], "Ks Kh 9d 5c 3s"
    game = pl.Game("Texas Hold'em", hands=hands, board=board, policy=raiser, stakes=BLINDS).finish()
    rows = pl.simulate("Texas Hold'em", hands, board=board, policy=raiser, stakes=BLINDS, deals=2)
    assert game.result.net[0] > 20 and tuple(rows["net"]) == game.result.net * 2


def test_a_fee_is_paid_under_a_policy_and_said_to_be_left_out_without_one():
    game = pl.read("Deal each player five cards face down. Everyone pays 7 chips. Showdown.")
    assert pl.simulate(game, players=2, policy="call", deals=9)["net"].min() == -8
    rows = pl.simulate(game, players=2, deals=9)
    assert rows["net"].min() == -1 and "left out" in rows.attrs["assumptions"][-1]


def test_a_game_under_way_keeps_its_bets_and_its_starting_cards():
    hands = ["As Ks Qs Js 2d", "9c 9d 9h 5c 4d"]
    game = pl.Game("Five Card Draw", hands=hands, stakes=BLINDS, seed=1, humans=[0, 1])
    while game.view().drew[1] is None or len(game.hands[1]) < 5:
        asked = game.decision
        if asked is None:
            game.step()
        else:
            game.act(asked.options[1] if asked.kind == "draw" else asked.passive)
    for seat in (None, 0):
        rows = pl.simulate(game, seat=seat, deals=5)
        assert set(rows["start"][::2]) == {hands[0]} != set(rows["cards"][::2])
        assert set(rows["net"]) <= {-4, 0, 4} and rows["net"].any()
    with pytest.raises(pl.PokerError, match="stakes="):
        pl.simulate(game, stakes=BLINDS)


def test_a_match_counts_only_the_deal_under_way():
    match = pl.Match("Texas Hold'em", until=9, players=2, seed=2, policy="call", stakes=BLINDS)
    while match.deals < 3 or not match.board:
        match.step()
    for policy in (None, "call"):
        assert set(pl.simulate(match, deals=30, policy=policy)["net"].abs()) - {0} == {4}


@pytest.mark.parametrize(
    ("name", "size"), [("Texas Hold'em", 2), ("Seven Card Stud", 3), ("Five Card Stud", 2)]
)
def test_starting_cards_are_the_first_dealt(name, size):
    rows = pl.simulate(name, ["As"], players=3, deals=20)
    assert list(rows["start"]) == [" ".join(hand.split()[:size]) for hand in rows["cards"]]


@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("Five Card Draw", "As Ad 9c 5h 2d"),
        ("Pineapple", "As Ad 2c"),
        ("Heaven and Hell", "As 2d 3c 5h 9c"),
    ],
)
def test_starting_cards_outlast_draws_discards_and_kills(name, hand):
    rows = pl.simulate(name, [hand], players=2, deals=30)
    assert set(rows["start"][::2]) == {hand} != set(rows["cards"][::2])


def test_stakes_are_checked():
    with pytest.raises(pl.PokerError, match="must be a Stakes"):
        pl.simulate("Texas Hold'em", stakes=(1, 2))
