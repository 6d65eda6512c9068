"""Worked deals for rules that have no code of their own. What happens comes from the rules."""

from pathlib import Path

import pytest

import pokerlab as pl

WIN = "Showdown: the best hand wins."
DOWN, UP = "Deal each player two cards face down.", "Deal each player one card face up."


def read(*rules):
    return pl.read("\n".join(f"{at}. {rule}" for at, rule in enumerate(rules, 1)))


def played(rules, hands, *actions, **options):
    game = pl.Game(read(*rules), hands=hands, humans=range(len(hands)), policy="call", **options)
    for action in actions:
        game.act(action)
    return game.finish()


def held(game):
    return [" ".join(hand) for hand in game.hands]


def test_a_queen_makes_everyone_pass_at_once():
    rules = [DOWN, UP, WIN, "If a queen is dealt face up, each player passes one card to the left."]
    game = played(rules, ["2c 3c 4c", "5d 6d Qd", "7h 8h 9h"], "pass 2c", "pass Qd", "pass 8h")
    assert held(game) == ["3c 4c 8h", "5d 6d 2c", "7h Qd 9h"]
    assert "Qd" in game.view().up


def test_a_condition_may_come_last():
    game = played([DOWN, UP, "Redeal if a queen is dealt face up.", WIN], ["2c 3c Qs", "5d 6d 7d"])
    assert [event.kind for event in game.events][5:8] == ["deal", "redeal", "shuffle"]


def test_only_the_dealer_discards_and_a_folded_dealer_does_not():
    rules = [DOWN, "Bet.", "The dealer discards one card.", WIN]
    hands = ["2c 3c", "5d 6d", "7h 8h"]
    assert held(played(rules, hands, *["check"] * 3, "discard 8h")) == ["2c 3c", "5d 6d", "7h"]
    assert held(played(rules, hands, "bet", "call", "fold")) == hands


def test_the_dealers_card_counts_once_towards_the_seats():
    five = "Deal each player five cards."
    assert read(five, "Deal the dealer two cards.", WIN).max_players == 10
    assert read(five, "Deal the dealer three cards.", WIN).max_players == 9


@pytest.mark.parametrize(
    ("rule", "net"),
    [
        ("If you hold a heart, you must pay 3 chips.", (-4, -1, 5)),
        ("Unless you hold a heart, you must pay 3 chips.", (-1, -4, 5)),
        ("Each player pays 2 chips for each heart they hold.", (-5, -1, 6)),
        ("Everyone pays 1 chip for each player still in.", (-4, -4, 8)),
        ("If the dealer holds a pair or better, everyone else pays the pot.", (-4, -4, 8)),
        ("If the dealer holds a heart, everyone else pays the pot.", (-1, -1, 2)),
        ("If a player holds two pair or better, the dealer folds.", (-1, -1, 2)),
        ("Anyone who holds an ace must fold.", (-1, 2, -1)),
        ("If a player holds a heart, they win.", (2, -1, -1)),
        (
            "If the pot is at least 3 chips, first the dealer pays 1 chip, "
            "and then the dealer folds.",
            (-1, 3, -2),
        ),
    ],
)
def test_conditions_players_and_prices_combine(rule, net):
    assert played([DOWN, rule, WIN], ["2h 3h", "Kd Qd", "As Ac"]).result.net == net


@pytest.mark.parametrize(
    ("rule", "actions", "shares"),
    [
        ("If nobody opens, twos are wild.", ["check", "check"], (1, 0)),
        ("If nobody opens, twos are wild.", ["bet", "call"], (0, 1)),
        ("Twos are wild unless someone bets.", ["bet", "call"], (0, 1)),
        ("If a player gets a five face up, twos are wild.", [], (1, 0)),
        ("Twos are wild unless a five is dealt face up.", [], (0, 1)),
        ("If the dealer holds a king, twos are wild.", [], (1, 0)),
        ("If you hold a king, twos are wild.", [], (0, 1)),
    ],
)
def test_wilds_hang_on_any_condition(rule, actions, shares):
    game = played([DOWN, UP, "Bet.", rule, WIN], ["2c Ad 9h", "Ks Kd 5c"], *actions)
    assert game.result.shares == shares


def test_flips_go_on_from_one_that_a_card_set_off():
    flip = "turn up the next common card"
    rules = [DOWN, "Lay four common cards face down.", UP, f"{flip}.", "Bet.", WIN]
    variant = read(*rules, f"If a player gets an ace face up, {flip}.")
    game = pl.Game(variant, hands=["2c 3c Ac", "4d 5d 6d"], board="7h 8h 9h Th", humans=0).advance()
    assert game.view(0).board == ("7h", "8h", "??", "??")


def test_a_repeat_ends_on_any_condition():
    rules = [DOWN, UP, "Repeat the last rule until a queen is dealt face up.", WIN]
    assert held(played(rules, ["2c 3c 4c 5c 6c", "2d 3d 4d Qd 6d"])) == [
        "2c 3c 4c 5c",
        "2d 3d 4d Qd",
    ]


def test_rules_that_set_each_other_off_come_to_an_end():
    again = "If a red card is dealt face up, they must draw one up card."
    variant = read("Remove the black cards from the deck.", UP, WIN, again)
    game = pl.Game(variant, 2, seed=1, policy="call").finish()
    assert sum(game.stacks) == 400 and any("too often" in event.text for event in game.events)


def test_odds_take_in_what_a_payment_gives_away():
    variant = read(
        "Deal each player one card.",
        "Each player pays 1 chip for each heart they hold.",
        "Bet.",
        WIN,
    )
    game = pl.Game(variant, hands=["Ts", "2h"], humans=0).advance()
    # Of thirteen hearts, eight lose to a ten and one ties with it.
    assert game.odds(0).equity[0] == pytest.approx(17 / 26)


def test_odds_take_in_a_condition_that_was_not_met():
    variant = read(
        "Deal each player one card.",
        "If the dealer holds an ace, everyone pays 1 chip.",
        "Bet.",
        WIN,
    )
    game = pl.Game(variant, hands=["Ks", "2h"], humans=0).advance()
    # No ace: of the other 47 cards, three kings tie and 44 lose.
    assert game.odds(0).equity[0] == pytest.approx((44 + 3 / 2) / 47)


def test_odds_count_the_antes_towards_the_pot():
    variant = read(
        "Deal each player one card.", "If the pot is at least 2 chips, twos are wild.", WIN
    )
    assert pl.odds(variant, ["2c", "Ks"]).equity == (1, 0)


def paid(game):
    """The chips that rules have taken from each seat."""
    fees = [event for event in game.events if event.kind == "pay"]
    return [sum(x.amount for x in fees if x.seat == seat) for seat in range(len(game.hands))]


@pytest.mark.parametrize(
    ("rule", "chips"),
    [
        ("Each player pays 2 chips if they hold a spade.", [2, 0, 0]),
        ("Each player pays 2 chips unless they hold a spade.", [0, 2, 2]),
        ("Each player pays 2 chips if a player holds a spade.", [2, 2, 2]),
        ("Each player pays 1 chip for each player still in if they hold a spade.", [3, 0, 0]),
        ("The dealer pays 2 chips if they hold a spade.", [0, 0, 0]),
        ("The dealer pays 2 chips if they hold a club.", [0, 0, 2]),
        ("The dealer pays 2 chips if they get a king face up.", [0, 0, 0]),
        ("The dealer pays 2 chips if they get a nine face up.", [0, 0, 2]),
        ("Each player pays 2 chips if they get a king face up.", [0, 2, 0]),
        ("Each player pays 2 chips unless they get a king face up.", [2, 0, 2]),
        ("A player pays 2 chips if they get a king face up.", [0, 2, 0]),
        ("If the dealer gets a red card face up, everyone else pays 2 chips.", [2, 2, 0]),
        ("If a player gets a king face up, the next player pays 2 chips.", [0, 0, 2]),
        ("Anyone holding an ace in the hole pays 2 chips.", [2, 0, 0]),
        ("Anyone with an ace showing pays 2 chips.", [0, 0, 0]),
        ("Anyone who holds no hearts pays 2 chips.", [2, 0, 2]),
        ("If the pot is more than 3 chips, the dealer pays 2 chips.", [0, 0, 0]),
        ("If the pot is at most 3 chips, the dealer pays 2 chips.", [0, 0, 2]),
        ("If more than two players are left, the dealer pays 2 chips.", [0, 0, 2]),
        ("If no queen has been dealt face up, the dealer pays 2 chips.", [0, 0, 2]),
    ],
)
def test_a_condition_is_about_the_players_that_english_makes_it(rule, chips):
    assert paid(played([DOWN, UP, rule, WIN], ["As 3d 4d", "5h 6d Kd", "7c 8d 9d"])) == chips


def test_four_of_a_kind_counts_once_however_it_is_made():
    rule = "If a player has four of a kind, everyone else pays 5 chips."
    four = "Deal each player four cards face down."
    assert paid(played([four, rule, UP, UP, WIN], ["3s 3d 3c 3h 9c 8c", "Qc Jd 2d"])) == [0, 5]
    rules = [four, rule, "The dealer passes one card to the left.", WIN]
    assert paid(played(rules, ["3s 3d 3c 9c", "3h Qc Jd 2d"], "pass 3h")) == [0, 5]


@pytest.mark.parametrize("deed", ["discards two cards", "passes two cards to the left"])
def test_a_player_can_run_out_by_giving_cards_away(deed):
    rules = [DOWN, f"The dealer {deed}.", "If a player runs out of cards, they win.", WIN]
    assert played(rules, ["Ks Kd", "3c 4c"]).result.winners == (1,)


def test_nobody_runs_out_while_whole_hands_are_on_their_way():
    rules = [DOWN, "Each player passes two cards to the left."]
    rules += ["If a player runs out of cards, they must pay 2 chips.", WIN]
    assert paid(played(rules, ["Ks Kd", "3c 4c"])) == [0, 0]


@pytest.mark.parametrize(
    ("rule", "wilds"),
    [
        ("If you get a king face up, your lowest down card is wild for you.", ["", "2c"]),
        ("If you get a king face up, twos are wild.", ["", "2c"]),
        ("If a player gets a king face up, twos are wild.", ["2s", "2c"]),
        ("If a player holds a king, twos are wild.", ["", "2c"]),
        ("If someone holds a king, twos are wild.", ["2s", "2c"]),
    ],
)
def test_wilds_that_one_player_earns_are_theirs_alone(rule, wilds):
    view = played([DOWN, UP, rule, WIN], ["2s 5d 9d", "2c 6h Kd"]).view()
    assert [" ".join(x for x in view.hands[i] if x in view.wilds(i)) for i in (0, 1)] == wilds


@pytest.mark.parametrize(
    "rules",
    [
        ["Twos are wild unless someone holds an ace.", DOWN],
        ["If a player holds an ace, they pay 2 chips.", DOWN],
        [DOWN, "If a queen is showing, twos are wild.", UP],
        [DOWN, "Unless a queen is dealt face up, redeal.", UP],
    ],
)
def test_a_condition_before_its_cards_is_refused(rules):
    with pytest.raises(pl.PokerError, match="before any such card is dealt"):
        read(*rules, WIN)


def test_a_repeat_brings_a_condition_after_its_cards():
    rules = [DOWN, "If a queen is showing, the dealer pays 2 chips.", UP]
    game = played([*rules, "Repeat the last two rules once.", WIN], ["2c 3c Qs", "5d 6d 7d"])
    assert paid(game) == [0, 2]


@pytest.mark.parametrize(
    ("rule", "shares"),
    [("If nobody opens, the dealer wins.", (0, 1)), ("If someone bets, twos are wild.", (1, 0))],
)
def test_odds_know_that_a_round_has_just_been_checked_through(rule, shares):
    game = pl.Game(read(DOWN, "Bet.", rule, WIN), hands=["As Kd", "Qs 2d"], policy="call").finish()
    checked = max(at for at, event in enumerate(game.events, 1) if event.kind == "check")
    assert game.goto(checked).odds().fractions == shares


def test_odds_count_a_sure_payment_towards_the_pot():
    rules = [DOWN, "Everyone pays 5 chips.", "If the pot is at least 10 chips, twos are wild.", WIN]
    assert pl.odds(read(*rules), ["As Kd", "Qs 2d"]).fractions == (0, 1)


@pytest.mark.parametrize(
    ("case", "cards", "stacks"),
    [("card", [48, 4], (201, 199)), ("pass", [4, 4], (201, 199)), ("empty", [0, 1], (199, 201))],
)
def test_an_old_save_keeps_its_ruling_on_whole_hands(case, cards, stacks, tmp_path):
    """The figures are those of the release that wrote the files."""
    game = pl.Game.open(Path(__file__).parent / "saved" / f"version-1-whole-hand-{case}.json")
    assert (game.over, [len(hand) for hand in game.hands], game.stacks) == (True, cards, stacks)
    game.save(tmp_path / "again.json")
    assert pl.Game.open(tmp_path / "again.json").events == game.events
