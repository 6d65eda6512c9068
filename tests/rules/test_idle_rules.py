"""A rule that reads but cannot act in its game opens with a warning."""

import warnings

import pytest

import pokerlab as pl

HOLDEM, DRAW, COLD, STUD = "Texas Hold'em", "Five Card Draw", "Cold Hands", "Seven Card Stud"
BOTH = "A tie after declaring both shares that half."
PAIRED = "If you have a down card that pairs an up card, that rank is wild for you."
CAP = "Matching the pot costs at most 2 chips."
SHORT = "Straights and flushes count in three- and four-card games."
ESCAPE = "A player who goes in and then folds does not match the pot."
ONE_UP = pl.read("Deal each player two cards face down and one face up.\nThe best hand wins.")


@pytest.mark.parametrize(
    ("game", "rule", "why", "acts_in"),
    [
        (HOLDEM, BOTH, "declare both", "Spoiler"),
        (DRAW, PAIRED, "an up card", STUD),
        (COLD, PAIRED, "a down card", STUD),
        (COLD, "Your lowest down card is wild for you.", "a down card", STUD),
        (COLD, "Red eights in the hole are wild.", "a down card", DRAW),
        (HOLDEM, CAP, "match the pot", "Baseball"),
        (DRAW, CAP, "match the pot", "Three Card Guts"),
        (COLD, "Betting is no limit.", "no betting", DRAW),
        ("2-7 Single Draw", "Each round allows up to four raises.", "fixed limit", DRAW),
        (STUD, "Aces are low when picking the low card.", "picks", "Molly"),
        (HOLDEM, SHORT, "not a three", "Molly"),
        (COLD, "A hand must use exactly two down cards.", "a down card", HOLDEM),
        ("Hurricane", "A flush beats a full house.", "no such hands", HOLDEM),
        ("Badugi", "Straights and flushes do not count.", "no poker hand", DRAW),
        ("Three Card Guts", "A-6-7-8-9 is the lowest straight.", "that straight", DRAW),
        (ONE_UP, "If a player gets a face up pair, they must fold.", "two up cards", STUD),
        ("Hurricane", "If a player has four of a kind, they win.", "four cards", DRAW),
        ("Three Card Guts", ESCAPE, "fold", None),
    ],
)  # fmt: skip
def test_it_warns_and_plays_as_if_the_rule_were_not_there(game, rule, why, acts_in):
    plain = pl.variant(game)
    with pytest.warns(UserWarning, match=f"rule {len(plain.rules) + 1}, .*cannot act: .*{why}"):
        housed = plain.with_rules(rule)
    for seed in range(20):
        one, other = (pl.Game(x, 3, seed=seed, policy="call").finish() for x in (plain, housed))
        assert (one.hands, one.stacks) == (other.hands, other.stacks)
    if acts_in:
        with warnings.catch_warnings(action="error"):
            pl.variant(acts_in).with_rules(rule)


def test_each_way_of_opening_a_sheet_warns_once_at_the_users_line():
    text = pl.variant(HOLDEM).text.replace("\nNotes:", f"99. {BOTH}\n\nNotes:")
    for attempt in (lambda: pl.read(text), lambda: pl.load(text.encode())[HOLDEM]):
        with pytest.warns(UserWarning, match="cannot act") as caught:
            game = attempt()
        assert [warning.filename for warning in caught] == [__file__]
    with warnings.catch_warnings(action="error"):
        game.with_rules("Twos are wild.")


def test_a_repeat_whose_end_has_already_come():
    rules = ["Deal each player two cards.", "Deal the flop.", "Bet."]
    rules += ["Repeat the last two rules until all commons are face up.", "The best hand wins."]
    with pytest.warns(UserWarning, match="rule 4.*no common card is face down"):
        assert len(pl.Game(pl.read("\n".join(rules)), policy="call").finish().board) == 3


def test_no_built_in_game_has_one():
    assert [game.name for game in pl.variants() if game.idle] == []
