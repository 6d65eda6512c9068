"""The rules shown beside a showdown are the ones that it takes to check it."""

from dataclasses import replace
from functools import cache

from settled_deals import BUILT_IN, dealt, settled, worded

import pokerlab as pl
from pokerlab.explaining.deciding_rules import deciding_rules
from pokerlab.reader import Variant


def texts(variant, **pins):
    game = pl.Game(variant, policy="call", **pins).finish()
    return [game.variant.rules[number - 1].text for number in deciding_rules(game.view())]


@cache
def lesser_games(sheet):
    """The game without each of its standing rules in turn, where that still reads."""
    variant, found = Variant(sheet), {}
    for number in {step.rule.number for step in variant.standing}:
        rules = sheet.rules[: number - 1] + sheet.rules[number:]
        try:
            lesser = Variant(replace(sheet, rules=rules))
        except pl.PokerError:
            continue
        found |= {number: lesser} if lesser.steps == variant.steps else {}
    return found


def check(game):
    """Play the same cards and choices without a rule. If other seats win, it must be listed."""
    mattered = 0
    for first, _, _ in settled(game, most=1):
        view = first.view(None)
        listed = deciding_rules(view)
        assert listed == deciding_rules(first.view(0)) and len(listed) <= 7
        assert view.variant.steps[-1].rule.number in listed or not view.result.showdown
        for number, lesser in lesser_games(game.variant.sheet).items():
            setup = replace(game.record.setup, variant=lesser)
            try:
                twin = pl.Game.from_record(replace(game.record, setup=setup, events=0))
                other = next(settled(twin))[0].view(None)
            except (ValueError, StopIteration):  # the cards or choices no longer fit
                continue
            alike = all(getattr(view, x) == getattr(other, x) for x in ("hands", "board", "paid"))
            if alike and view.active == other.active and view.result.shares != other.result.shares:
                assert number in listed, (game.variant.text, game.seed)
                mattered += 1
    return mattered


def test_a_rule_that_changes_the_winner_is_listed():
    assert sum(check(dealt(variant, 2)) for variant in BUILT_IN) >= 10


def test_so_is_one_in_other_words():
    assert sum(check(dealt(variant, 2)) for variant in worded(every=13)) >= 1


def test_tic_tac_toe_shows_its_lines_and_its_split_card():
    game = pl.Game("Tic-Tac-Toe", seed=1, policy="call").finish()
    assert sorted(deciding_rules(game.view())) == [9, 10, 11]


def test_a_wild_rule_is_listed_only_if_a_wild_card_plays():
    game = pl.variant("Cold Hands").with_rules("Deuces are wild.", "Nines are wild.")
    showdown = game.steps[-1].rule.text
    assert texts(game, hands=["As Ah Kd 5c 3c", "Ks Kh Qd 7d 4d"]) == [showdown]
    deuces, last = texts(game, hands=["As Ah Kd 5c 3c", "Ks Kh 2d 7d 4d"])
    assert "wild" in deuces and "ine" not in deuces and last == showdown


def test_a_change_to_the_ranking_is_listed_only_when_it_tells():
    def listed(hands):
        return " ".join(texts("Short Deck Hold'em", hands=hands, board="Ks Kd 9s 7s Jh"))

    assert "flush beats a full house" in listed(["As 6s", "Kh 9d"])
    assert "flush beats a full house" not in listed(["As 6s", "Ah 6d"])


def test_a_kill_is_listed_only_if_it_cost_a_card():
    game = pl.read(
        "1. Deal each player two cards face down.\n2. Lay one table card face up.\n"
        "3. Kill the rank of that table card.\n4. Deal one common card face up.\n"
        "5. Showdown: the best hand wins."
    )
    hands = ["As Kh", "Qs Jh"]
    assert len(texts(game, hands=hands, table="2c", board="9d")) == 1
    assert texts(game, hands=hands, table="Ac", board="9d")[0].startswith("Kill")
    assert texts(game, hands=hands, table="9c", board="9d")[0].startswith("Kill")


def test_no_rule_decides_a_deal_that_the_others_give_up():
    game = pl.Game("Omaha High/Low", 2, humans=[0, 1])
    assert deciding_rules(game.view()) == ()
    game.act("bet 2")
    game.act("fold")
    assert deciding_rules(game.finish().view()) == ()


def test_a_rule_that_wins_outright_comes_first():
    assert "four of a kind" in texts("Butcher Boy", players=3, seed=1)[0]
