"""What if. Expected odds are counted by hand from the cards left, or come from the game itself."""

import threading
from concurrent.futures import CancelledError
from dataclasses import replace
from fractions import Fraction

import pytest
from lab_user import Asker

import pokerlab as pl
from pokerlab.probability.position import position
from pokerlab.widgets.what_if import widget as module
from pokerlab.widgets.what_if.tabletop import frame
from pokerlab.widgets.what_if.worker import Worker


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("pokerlab.widgets.what_if.worker.PAUSE", 0)
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 2000)


def flush_draw():
    """Nine hearts, three aces and three kings win for seat 0: 15 of 44 cards."""
    return Asker("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c 4s")


def until(game, kind, times=1):
    while sum(event.kind == kind for event in game.events) < times:
        game.step()
    return game


def folding(seat):
    """A policy that bets until this seat has folded to a bet, and then checks."""

    def policy(view, decision, rng):
        if decision.kind == "bet" and seat in view.active:
            wanted = "fold" if decision.seat == seat and any(view.bets) else "bet"
            return next((x for x in decision.options if x.startswith(wanted)), decision.passive)
        return decision.passive

    return policy


def test_equity_hands_and_outs_follow_each_change():
    user = flush_draw()
    assert user.widget.odds.fractions[0] == Fraction(15, 44)
    assert dict(user.answer["hands"]["sides"]["high"])["flush"]["0"] == pytest.approx(9 / 44)
    outs = user.answer["outs"]
    assert (outs["slot"], len(outs["seats"]["0"]["outs"])) == ("common:4", 15)
    assert "Nobody folds" in " ".join(user.answer["equity"]["assumptions"])

    user.do("dead", "3h")
    assert user.widget.odds.fractions[0] == Fraction(14, 43)
    user.do("card", ["common:4", "As"])
    assert user.equity == {0: 1, 1: 0}
    assert "no outs" in user.answer["outs"]["none"]
    user.do("card", ["common:4", "??"])
    user.do("dead", "3h")
    assert user.widget.odds.fractions[0] == Fraction(15, 44)


def test_a_card_in_use_moves_and_undo_puts_it_back():
    user = flush_draw()
    cards = user.do("card", ["seat:1:0", "Ah"])["cards"]
    assert cards["seat:1:0"] == "Ah" and "seat:0:0" not in cards and cards["seat:0:1"] == "Kh"
    assert user.do("dead", "Kh")["dead"] == ("Kh",) and "seat:0:1" not in user.frame["cards"]
    user.do("undo")
    assert user.do("undo")["cards"] == flush_draw().frame["cards"]
    assert not user.frame["undo"]


def test_seats_folds_and_house_rules():
    user = flush_draw()
    user.do("players", 3)
    user.do("card", ["seat:2:0", "3h"])
    user.do("card", ["seat:2:1", "5h"])
    user.do("fold", 2)
    assert user.equity[0] == pytest.approx(13 / 42)
    # Without flushes only the three aces and three kings are left.
    user.do("rule", "Straights and flushes do not count.")
    assert user.equity[0] == pytest.approx(6 / 42)
    assert user.run_code() == user.widget.odds
    assert user.do("unrule", "Straights and flushes do not count.")["rules"] == ()
    # Cards that a rule takes out of the deck become unknown.
    cards = user.do("rule", "Remove the twos through sixes from the deck.")["cards"]
    assert set(cards.values()) == {"Ah", "Kh", "Qs", "Qd", "7h", "9c"}
    assert len(user.screen.deck) == 32


@pytest.mark.parametrize(
    ("what", "value", "said"),
    [
        ("players", 24, "maximum of 23"),
        ("players", 2.5, "whole number"),
        ("fold", 0, "At least 2 seats"),
        ("card", ["seat:5:0", "As"], "no place"),
        ("card", ["common:5", "As"], "no place"),
        ("card", ["seat:0:0", "X1"], "not in the deck"),
        ("rule", "Wild cards go to the moon", "to the moon"),
        ("rule", "Use a standard 52 card deck.", "changes nothing"),
        ("rule", "A low hand must be eight or better.", "no low hand wins"),
    ],
)
def test_a_refused_change_says_why_and_loses_nothing(what, value, said):
    user = flush_draw()
    before = user.frame
    after = user.do(what, value)
    assert said in after["error"]
    assert (after["table"], after["stamp"]) == (before["table"], before["stamp"])
    assert not after["fixes"]


@pytest.mark.parametrize(
    ("subject", "options"),
    [
        ("Orbitt", {}),
        ("Orbit", {"seat": 0}),
        ("Orbit", {"hands": "As Ks"}),
        ("Orbit", {"hands": ["As", "As"]}),
        ("Orbit", {"players": 40}),
        ("Orbit", {"four_colour": "yes"}),
        (pl.Game("Orbit"), {"board": "As"}),
        (pl.Game("Orbit"), {"seat": 9}),
        ([], {}),
    ],
)
def test_bad_arguments_are_refused(subject, options):
    with pytest.raises(pl.PokerError):
        pl.what_if(subject, **options)


def test_a_rule_is_refused_if_it_leaves_no_room_for_a_folded_seat():
    user = Asker("Seven Card Stud", players=5)
    user.do("fold", 4)
    after = user.do("rule", "Remove the twos through sixes from the deck.")
    assert "maximum of 4" in after["error"] and after["rules"] == ()


def test_cards_with_no_odds_say_so_in_place():
    user = Asker("Out at Home", ["As Ad", "2c 2d"], board="Kh Kd 3c 4c")
    with pytest.raises(pl.PokerError, match="redeal"):
        _ = user.widget.odds
    assert "redeal" in user.screen.answer["error"]


def test_a_kept_scenario_stays_while_the_other_changes():
    user = flush_draw()
    assert user.answer
    user.do("keep")
    user.widget.variant = "Short Deck Hold'em"
    assert user.frame["cards"]["seat:0:0"] == "Ah" and "common:0" not in user.frame["cards"]
    assert user.screen.kept["equity"]["seats"][0]["fraction"] == "15/44"
    user.do("restore")
    assert (user.widget.variant.name, user.equity[0]) == ("Texas Hold'em", 15 / 44)
    user.do("forget")
    assert user.screen.kept == {}


def test_code_carries_a_users_own_game_whatever_its_name():
    name = '<img src=x> """ \\ $5'
    rules = "1. Deal each player two cards.\n2. The best hand wins."
    user = Asker(pl.read(f"# {name}\n{rules}"), ["As Ah", "Ks"])
    assert user.run_code() == user.widget.odds
    assert user.run_code().variant == user.widget.variant.name
    assert "<img" not in user.frame["table"]


def test_only_certain_wilds_are_marked():
    def wilds(*subject, **options):
        return Asker(*subject, **options).frame["table"].count("WILD")

    # The lowest common names the wild rank, so it is not known until they all are.
    assert wilds("Cincinnati Ohio", ["3d", ""], board="3c 9d Kh Qs") == 0
    assert wilds("Cincinnati Ohio", ["3d", ""], board="3c 9d Kh Qs 8s") == 2


def test_every_catalogue_game_opens_with_every_place_clickable():
    for variant in pl.variants():
        shown = Asker(variant).frame
        middle = len(variant.layout) + len(variant.table_layout)
        assert shown["table"].count('role="button"') >= middle + 2, variant.name
        assert shown["table"].count('role="button"') == shown["table"].count("data-slot")


def test_every_share_of_a_split_pot_is_listed_with_its_margin():
    rule = "The best hand splits the pot with the highest spade in the hole."
    variant = pl.read(f"Deal each player three cards.\n{rule}")
    shown = Asker(variant, ["Ah Ad Ac", "As 2c 2d"]).answer["equity"]
    assert [row["parts"][:2] for row in shown["seats"]] == [
        [("high", 0.5, 0), ("split card", 0, 0)],
        [("high", 0, 0), ("split card", 0.5, 0)],
    ]
    assert shown["meaning"].startswith("High and split card")
    shown = Asker(variant, ["", ""]).answer["equity"]
    assert all(margin > 0 for row in shown["seats"] for *_, margin in row["parts"])


def test_the_discards_assumed_are_named_by_the_seats_on_show():
    user = Asker("Five Card Draw", ["2c 3c 4d 5d 9h", "As Ks Qs Js Ts", "9c 9d 5c 5h 2d"])
    user.do("fold", 0)
    shown = user.answer["equity"]
    assert shown["assumptions"][-2:] == ["Seat 1 stands pat.", "Seat 2 discards 2d."]
    assert shown["method"].startswith("Exact only for the play assumed")


def test_a_common_card_serves_every_seats_outs_at_once():
    user = flush_draw()
    assert user.answer["outs"]["seat"] == 0  # who is behind
    user.do("outs", 1)
    outs = user.screen.answer["outs"]
    assert (outs["seat"], len(outs["seats"]["1"]["outs"])) == (1, 29)


# Positions from a game


def test_in_stud_the_next_card_goes_to_the_seat_whose_outs_are_shown():
    game = pl.Game("Five Card Stud", hands=["2c Kh Kd 9s", "As Ad 7c 4h"], seed=1, policy="call")
    user = Asker(until(game, "deal", 8), seat=1)
    outs = user.answer["outs"]
    assert (outs["place"], outs["slot"]) == ("seat 1's next card", "seat:1:4")
    assert outs["seats"]["1"]["hands"]["Ah"] == "three of a kind, aces"
    user.do("outs", 0)
    outs = user.answer["outs"]
    assert (outs["place"], outs["slot"]) == ("seat 0's next card", "seat:0:4")
    assert outs["seats"]["0"]["hands"]["Ks"] == "three of a kind, kings"
    user.do("dead", "3d")
    assert user.answer["outs"]["place"] == "seat 0's next card"


def test_a_position_keeps_its_seat_numbers_and_the_folded_cards_are_dead():
    hands = ["Ah Kh", "3h 5h", "Qs Qd"]
    game = pl.Game("Texas Hold'em", hands=hands, board="2h 7h 9c 4s", policy=folding(1))
    user = Asker(until(game, "common", 4))
    assert (user.frame["folded"], user.frame["own"]) == ([1], False)
    assert user.equity == pytest.approx({0: 13 / 42, 2: 29 / 42})
    assert user.run_code().fractions == (Fraction(13, 42), Fraction(29, 42))
    assert "seats 0 and 2" in user.widget.code


@pytest.mark.parametrize(
    ("name", "mine", "theirs", "middle", "kind", "times"),
    [
        ("Texas Hold'em", "Ah Kh", ["Qs Qd", "3c 8d"], {"board": "2h 7h 9c 4s"}, "common", 4),
        (
            "Heaven and Hell",
            "Ah Kh 2c 2d 9s",
            ["Qs Qd 3c 3d 4c", "8s 8d 7c 7d Jc"],
            {"board": "5c 5d 6c 6d Tc", "table": "Ks Td Th Ts 6h"},
            "kill",
            1,
        ),
    ],
)
def test_a_seats_view_is_the_same_whatever_is_hidden(name, mine, theirs, middle, kind, times):
    seen = []
    for seed, hand in enumerate(theirs):
        game = pl.Game(name, hands=[mine, hand], seed=seed, humans=0, policy="call", **middle)
        while sum(event.kind == kind for event in game.events) < times:
            game.act(game.decision.passive) if game.decision else game.step()
        user = Asker(game)
        seen.append((user.sent, user.widget.code))
        assert not set(hand.split()) & set(user.frame["cards"].values())
    assert seen[0] == seen[1]


def test_a_kill_uses_the_games_own_odds_until_a_card_is_changed():
    game = pl.Game("Heaven and Hell", hands=["Ah Kh 2c 2d 9s", ""], table="Ks", seed=1)
    user = Asker(until(game, "kill"), seat=0)
    assert user.frame["own"] and user.widget.odds == game.odds(seat=0) == user.run_code()
    assert "killed rank" in " ".join(user.frame["simplified"])
    changed = user.do("card", ["seat:0:0", "Ad"])
    assert not changed["own"] and changed["simplified"]
    assert changed["cards"]["seat:0:4"] == "Kh" and "# Killed cards" in user.widget.code
    assert user.do("undo")["own"]


def test_after_the_draw_a_changed_hand_stands_pat_and_discards_are_dead():
    hands = ["As Ah 2c 7d 9h 3s 4s Jd", "Ks Kh Qc Qd 5h 6c"]
    game = pl.Game("Five Card Draw", hands=hands, humans=[0, 1], seed=1)
    for action in ("check", "check", "discard 2c 7d 9h", "discard 5h", "check", "check"):
        game.act(action)
    user = Asker(until(game.branch(humans=()).goto(0), "deal", 14))
    assert user.equity == {0: 0, 1: 1} and user.run_code().equity == (0, 1)
    assert set(user.do("card", ["seat:0:2", "??"])["dead"]) == {"2c", "7d", "9h", "5h"}
    # Against kings up, two aces and three jacks and three fours are left among 39 cards.
    assert user.widget.odds.fractions[0] == Fraction(8, 39)
    assert user.run_code() == user.widget.odds


def test_a_later_deal_of_a_match_is_written_out_as_code():
    stakes = pl.Stakes(blinds=(1, 2))
    match = pl.Match("Five Card Draw", until=3, players=3, seed=4, stakes=stakes, policy="random")
    match.finish()
    match.goto(max(at for at, e in enumerate(match.events) if e.kind == "showdown") + 1)
    user = Asker(match)
    assert "pl.Match(" in user.widget.code and user.run_code() == match.odds()


@pytest.mark.parametrize("variant", list(pl.variants())[::6], ids=str)
def test_cards_alone_are_used_only_where_they_give_the_games_own_odds(variant):
    game = pl.Game(variant, min(3, variant.max_players), seed=2, policy=folding(1)).finish()
    for share, seat in ((0.5, None), (0.8, None), (0.8, game.players - 1)):
        game.goto(int(share * len(game.finish().events)))
        scenario = position(game, seat)
        assert frame(replace(scenario, game=None), four_colour=False)["table"]
        if scenario.game:
            assert scenario.simplified
            continue
        subject, options = scenario.question
        pinned, own = pl.odds(subject, **options, deals=300), game.odds(seat, deals=300)
        for at, who in enumerate(scenario.playing):
            error = 4 * (pinned.stderr[at] + own.stderr[who]) + 1e-9
            assert pinned.equity[at] == pytest.approx(own.equity[who], abs=error)


# Slow answers


def test_a_slow_answer_blocks_nothing_and_never_replaces_a_newer_one(monkeypatch):
    began, release, stops, real = threading.Event(), threading.Event(), [], module.answers

    def slow_at_first(scenario, stop):
        stops.append(stop)
        if len(stops) == 1:
            began.set()
            release.wait(30)
        yield from real(scenario, threading.Event())  # deaf to being stopped

    monkeypatch.setattr(module, "answers", slow_at_first)
    user, shown = flush_draw(), []
    user.screen.observe(lambda change: shown.append(change["new"]), "answer")
    user.do("shown")
    assert began.wait(30)
    user.do("card", ["common:4", "3c"])
    assert user.do("card", ["common:4", "As"])["cards"]["common:4"] == "As"
    assert stops[0].is_set() and "equity" not in user.screen.answer
    release.set()
    assert user.equity == {0: 1, 1: 0} and len(stops) == 2
    assert {x["equity"]["seats"][0]["equity"] for x in shown if "equity" in x} == {1}


def test_a_worker_reports_compiling_and_failure_and_prints_nothing(capfd):
    from numba.core import event

    def job(stop):
        with event.trigger_event("numba:compile"):
            yield {"half": 1}
        raise KeyError("lost")

    reports = []
    worker = Worker(reports.append)
    worker.start(job)
    worker.wait()
    assert "Compiling" in reports[0]["notice"]
    assert reports[1] == {"half": 1, "notice": ""} and "KeyError('lost')" in reports[2]["error"]
    assert capfd.readouterr() == ("", "")


def test_a_question_that_waits_for_an_older_ones_compiling_says_so():
    from numba.core import event

    began, release, reports = threading.Event(), threading.Event(), []

    def compiling(stop):
        with event.trigger_event("numba:compile"):
            began.set()
            release.wait(30)
        yield {"old": 1}

    worker = Worker(reports.append)
    worker.start(compiling)
    assert began.wait(30)
    reports.clear()
    worker.start(lambda stop: iter([{"new": 1}]))
    release.set()
    worker.wait()
    assert "Compiling" in reports[0]["notice"] and reports[1:] == [{"new": 1, "notice": ""}]


def test_a_draw_game_is_shown_roughly_and_then_closely(monkeypatch):
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 100_000)
    monkeypatch.setattr("pokerlab.widgets.what_if.figures.outs_for", lambda *_: ())
    user, shown = Asker("Five Card Draw", ["As Ad", ""]), []
    user.screen.observe(lambda change: shown.append(change["new"]), "answer")
    assert user.widget.odds == user.run_code() and max(user.widget.odds.stderr) < 0.0025
    margins = {x["rough"]: x["equity"]["seats"][0]["margin"] for x in shown if "equity" in x}
    assert [*margins] == [True, False] and 0.02 > margins[True] > margins[False]


@pytest.mark.parametrize("death", [MemoryError, SystemExit, CancelledError])
def test_a_worker_that_dies_says_so_and_the_next_question_runs(death, monkeypatch):
    def dying(scenario, stop):
        raise death

    user = flush_draw()
    with monkeypatch.context() as patch:
        patch.setattr(module, "answers", dying)
        with pytest.raises(pl.PokerError, match=death.__name__):
            _ = user.widget.odds
    user.do("dead", "3h")
    assert user.equity[0] == 14 / 43


def test_an_answer_that_cannot_be_sent_gives_way_to_a_message_that_can():
    user, sent = flush_draw(), []

    def send(change):
        if "equity" in change["new"]:
            raise ValueError("not JSON")
        sent.append(change["new"])

    user.screen.observe(send, "answer")
    with pytest.raises(pl.PokerError, match="not JSON"):
        _ = user.widget.odds
    assert "not JSON" in sent[-1]["error"]


def test_a_worker_that_can_send_nothing_prints_why_and_the_next_question_runs(capsys):
    def send(change):
        if threading.current_thread() is not threading.main_thread():
            raise LookupError("shell_parent")

    user = flush_draw()
    user.screen.observe(send, "answer")
    with pytest.raises(pl.PokerError):
        _ = user.widget.odds
    assert "LookupError: shell_parent" in capsys.readouterr().err
    user.screen.unobserve(send, "answer")
    user.do("dead", "3h")
    assert user.equity[0] == 14 / 43


@pytest.mark.filterwarnings("error:.*cannot act")
def test_a_house_rule_that_cannot_act_is_explained_in_place():
    asker = Asker("Texas Hold'em")
    frame = asker.do("rule", "A tie after declaring both shares that half.")
    assert "no rule lets a player declare both" in frame["error"] and not frame["rules"]
    asker = Asker("Hurricane")
    asker.do("ideas")
    assert asker.screen.ideas and "A flush beats a full house." not in asker.screen.ideas


# House rules that change and remove


def marked(user):
    return [(row["kind"], row["text"]) for row in user.frame["sheet"] if row["kind"]]


def test_the_rules_are_listed_with_what_the_house_rules_changed():
    user = flush_draw()
    listed = [row["text"] for row in user.frame["sheet"]]
    assert listed == [rule.text for rule in pl.variant("Texas Hold'em").rules] and not marked(user)
    user.do("rule", "Three hole cards instead of two")
    assert marked(user) == [
        ("replaced", "Deal each player two cards face down."),
        ("changed", "Deal each player three cards face down."),
    ]
    user.do("rule", "Skip the betting before the flop")
    user.do("rule", "Sevens are wild.")
    assert len(user.frame["changes"]) == 3 and marked(user)[-1] == ("added", "Sevens are wild.")
    assert sum(text.startswith("Bet") for _, text in marked(user)) == 1


def test_one_of_several_house_rules_is_taken_back_with_the_cards_that_it_dealt():
    user, three = flush_draw(), "Three hole cards instead of two"
    user.do("rule", three)
    user.do("rule", "Straights and flushes do not count.")
    for seat, card in enumerate(("3c", "3d")):
        assert user.do("card", [f"seat:{seat}:2", card])["cards"][f"seat:{seat}:2"] == card
    # Three aces and three kings win, of the 42 cards that are left.
    assert user.equity[0] == pytest.approx(6 / 42) and user.run_code() == user.widget.odds
    frame = user.do("unrule", three)
    assert frame["rules"] == ("Straights and flushes do not count.",)
    assert "3c" not in frame["cards"].values() and user.equity[0] == pytest.approx(6 / 44)
    assert user.do("clear")["rules"] == frame["rules"]


def test_a_house_rule_that_another_needs_stays():
    user, low = Asker("Five Card Stud"), "Play it hi-lo."
    user.do("rule", low)
    user.do("rule", "The low hand is made of down cards alone.")
    frame = user.do("unrule", low)
    assert "cannot be taken back yet" in frame["error"] and len(frame["rules"]) == 2


def test_a_removed_wild_rank_is_no_longer_wild():
    # Nine, nine, king, king, king would be five of a kind, and is a full house.
    hands = ["9c 9d Kh Kd Kc 2s 7h", "Qh Qd Qc Qs 2d 5c 8h"]
    user = Asker("Baseball", hands)
    assert user.equity[0] == 1
    assert user.do("rule", "Nines aren't wild")["changes"] == ["Nines are no longer wild."]
    assert user.equity[0] == 0 and user.run_code() == user.widget.odds
