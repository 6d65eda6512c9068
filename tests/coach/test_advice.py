"""The coach's numbers against the odds and brute force, and its advice against its reasons."""

import dataclasses
import re
from concurrent.futures import CancelledError
from itertools import combinations
from pathlib import Path
from threading import Event

import pytest

import pokerlab as pl
from pokerlab.cards import DECK, cards
from pokerlab.coach import weighing
from pokerlab.coach.advising import advise
from pokerlab.coach.playouts import Playouts
from pokerlab.engine.state import State
from pokerlab.widgets.stepper.turn import controls

HOLDEM, NO_LIMIT = "Texas Hold'em", pl.Stakes(ante=5, limit="no")
OPEN_HOLDEM = """# Open
1. Deal each player two cards face up.
2. Deal four common cards face up.
3. Bet, starting left of the dealer.
4. Deal one common card face up.
5. Showdown: the best hand wins.
"""


def quick(game):
    return advise(game, effort=0.25)


def played(variant, actions, players=2, **options):
    """Everyone is a person. "*" checks or calls."""
    options.setdefault("seed", 1)
    game = pl.Game(variant, players, humans=range(players), **options)
    for action in actions.split(", ") if actions else ():
        game.act(game.advance().decision.passive if action == "*" else action)
    return game.advance()


def river(hand, board, last="bet 2", **options):
    return played(HOLDEM, "*, " * 6 + last, hands=["", hand], board=board, **options)


def sheet(*rules):
    return pl.read("# Test\n" + "".join(f"{at}. {rule}\n" for at, rule in enumerate(rules, 1)))


SECRET_GUTS = sheet(
    "Deal each player three cards face down.", "Everyone declares in or out at the same time.",
    "Bet.", "Showdown: the best hand wins.", "Players who stayed in and lost match the pot.",
)  # fmt: skip


# The numbers


@pytest.mark.parametrize(("bet", "action"), [(2, "call"), (10, "fold")])
def test_a_flush_draw_on_the_turn_has_nine_outs_and_calls_only_at_the_right_price(bet, action):
    game = played(
        pl.read(OPEN_HOLDEM), f"bet {bet}", hands=["As Ad", "5h 4h"], board="Kh 9h 2c Js",
        stakes=NO_LIMIT,
    )  # fmt: skip
    advice = game.advice()
    assert (advice.chance, advice.margin) == (pytest.approx(9 / 44), 0)
    assert advice.price == bet / (10 + 2 * bet)
    assert (advice.action, advice.close) == (action, False)
    assert "9 of the 44 unseen cards would give you a flush" in advice.why
    assert f"Calling {bet} to win {10 + bet} needs" in advice.why


def test_the_chance_on_the_river_is_that_of_brute_force_and_less_against_a_bet():
    hand, board = "Kd 8c", "Kh 9h 2c Js 4d"
    mine = pl.best_hand(f"{hand} {board}")
    unseen = [card for card in DECK if card not in cards(f"{hand} {board}")]
    theirs = [pl.best_hand([*two, *cards(board)]) for two in combinations(unseen, 2)]
    share = sum((mine > x) + (mine == x) / 2 for x in theirs) / len(theirs)
    checked, bet = river(hand, board, "check").advice(), river(hand, board).advice()
    assert checked.chance == pytest.approx(share, abs=checked.margin)
    assert bet.chance_at_random == pytest.approx(share, abs=bet.margin)
    assert bet.chance < share - bet.margin
    assert "given the betting" in bet.why
    assert any("Against random hands" in note for note in bet.assumptions)


@pytest.mark.parametrize(
    ("name", "turns"),
    [("Seven Card Stud", 7), ("Omaha High/Low", 4), ("Criss Cross", 3), ("Follow the Queen", 3),
     ("Heaven and Hell", 6), ("Five Card Draw", 0), ("Baseball", 0), ("Indian Poker", 0)],
)  # fmt: skip
def test_the_chance_against_random_hands_is_that_of_the_odds(name, turns):
    # The compiler is not worth waiting for: a sample under 300 deals is left to the interpreter.
    game = played(name, ", ".join("*" * turns), players=3, seed=5)
    advice = advise(game, effort=0.5)
    odds = game.odds(advice.seat, deals=299, exact=False, progress=False)
    margin = (advice.margin**2 + (1.96 * odds.stderr[advice.seat]) ** 2) ** 0.5
    assert advice.chance_at_random == pytest.approx(odds.equity[advice.seat], abs=1.3 * margin)


@pytest.mark.parametrize(
    ("stacks", "actions", "cost", "win"),
    [
        ([200, 200, 200], "bet 10", 10, 35),  # with the call of the seat still to act
        ([200, 9, 200], "bet 50", 4, 19),  # seat 2 is not expected to call so much
        ([200, 200, 9], "bet 20, call", 4, 23),
        ([8, 200, 200], "all in, raise 12", 12, 30),
    ],
)
def test_the_price_counts_only_the_chips_that_the_seat_can_win(stacks, actions, cost, win):
    game = played(HOLDEM, actions, players=3, stacks=stacks, stakes=NO_LIMIT)
    advice = quick(game)
    assert advice.price == cost / (cost + win)
    assert f"Calling {cost} to win {win} " in advice.why


def test_the_price_is_that_of_call_value():
    game = played(HOLDEM, "bet 2, raise 4", players=5, stacks=[200, 200, 4, 2, 200])
    value = pl.call_value(game, deals=20, progress=False)
    assert quick(game).price == value.needed


def test_a_side_pot_counts_for_a_hand_that_cannot_win_the_main_one():
    game = played(
        pl.read(OPEN_HOLDEM), "all in, raise 40", players=3, hands=["Ks Kd", "3c 3d", "As Ad"],
        board="Kh Kc 9h 7s 2d", stacks=[10, 45, 45], stakes=NO_LIMIT,
    )  # fmt: skip
    advice = game.advice()
    # A main pot of 30 is lost, and a side pot of 70 is won unless one of two threes comes.
    assert advice.chance == pytest.approx(0.7 * 40 / 42)
    assert (advice.price, advice.action) == (0.4, "call")


def test_guts_weighs_the_pot_against_matching_it():
    strong, weak = (
        played("Three Card Guts", "", players=4, hands=[hand]) for hand in ("As Ad Kc", "7s 4d 2c")
    )
    assert [quick(x).action for x in (strong, weak)] == ["in", "out"]
    # Going in makes one more loser, whose 4 chips are worth 1 to each seat in the next deal.
    assert quick(weak).price == (4 - 1) / (4 + 4)
    assert "Risking 4 to win 4" in quick(weak).why


def test_a_fold_that_must_match_the_pot_anyway_is_no_saving():
    advice = quick(played(SECRET_GUTS, "in, in, bet 2"))
    # Folding matches a pot of 2, once the bet has gone back. Calling and losing costs 2 and 6.
    # The next pot is then 6 in place of 2, and half of it is the seat's.
    assert advice.price == (2 + 6 - 2 - (6 - 2) / 2) / (6 + 6)
    assert "folding costs 2" in advice.why


@pytest.mark.parametrize(("redeal", "action"), [("redeal", "call"), ("redeal for all", "fold")])
def test_a_pot_that_will_stay_is_worth_a_call_only_if_a_fold_is_dealt_out(redeal, action):
    rules = sheet(
        "Deal each player five cards face up.", "Bet, starting left of the dealer.",
        "Showdown: the best hand wins.", "A hand must be three of a kind or better to win.",
        f"If nobody qualifies, {redeal}.",
    )  # fmt: skip
    advice = played(rules, "bet 2", hands=["As Ad 9c 5h 2d", "Ks Qd 9h 5d 2c"]).advice()
    assert advice.action == action
    assert any("the pot stays for another" in note for note in advice.assumptions)


def test_the_bots_rough_guess_serves_when_no_deal_fits(monkeypatch):
    monkeypatch.setattr(weighing, "MOST", 0.05)
    monkeypatch.setattr(Playouts, "every", lambda *_: None)
    monkeypatch.setattr(Playouts, "sample", lambda self, _: setattr(self, "work", self.work + 1))
    advice = river("Ah Kh", "Qh Jh Th 2c 3d").advice()
    assert (advice.action, advice.price) == ("raise 4", 2 / 6)
    assert any("rough guess" in note for note in advice.assumptions)
    assert played("Five Card Draw", "*, *", hands=["As Ad Ac Ah 2c"]).advice().margin >= 0.2


# The advice


def test_the_nuts_never_fold_and_a_dead_hand_never_calls():
    board = "Qh Jh Th 2c 3d"
    assert quick(river("Ah Kh", board, "all in", stakes=NO_LIMIT)).action == "call"
    assert quick(river("Ah Kh", board)).action == "raise 4"
    assert quick(river("2d 4c", "Ah Kh Qh Jh Th", "all in", stakes=NO_LIMIT)).action == "call"
    dead = played(
        pl.read(OPEN_HOLDEM), "bet 2", hands=["Ks Kd", "5h 4h"], board="Kh Kc 9h Js",
        stakes=pl.Stakes(ante=90),
    ).advice()  # fmt: skip
    assert (dead.action, dead.chance, dead.close) == ("fold", 0, False)


def test_a_weak_hand_does_not_count_on_a_crowd_calling_an_all_in():
    game = played(HOLDEM, "all in", players=6, hands=["", "8h 7h"], stakes=NO_LIMIT)
    advice = quick(game)
    assert advice.action == "fold"
    assert advice.price > 0.45


@pytest.mark.parametrize(
    ("name", "hand", "action", "words"),
    [
        ("Five Card Draw", "As Ks Qs Js 2d", "discard 2d", "8 of the 47|9 of the 47"),
        ("Five Card Draw", "9s 8d 7c 6h 5s", "stand pat", "a straight"),
        ("2-7 Single Draw", "7s 5d 4c 2h Ks", "discard Ks", "K-7-5-4-2 low"),
        (
            "Badugi",
            "As 2d 3c Kc",
            "discard Kc",
            "10 of the 48 unseen cards would give you a badugi",
        ),
        ("Dr Pepper", "2s 4d Ac 9h 7s", "discard 9h 7s", r"three of a kind \(aces\), with 2♠ 4♦"),
    ],
)
def test_draws_follow_the_games_own_ranking(name, hand, action, words):
    advice = quick(played(name, "*, *", hands=[hand]))
    assert advice.action == action
    assert re.search(words, advice.why)


@pytest.mark.parametrize(
    ("hand", "board", "words"),
    [
        ("9d 8c", "Kh 9h 2c 4s", r"3 of the 46 .* two pair and 2 more .* three of a kind \(not"),
        ("Ad Kc", "7h 9s 2c 4d", r"6 of the 46 unseen cards would give you a pair \("),
        ("9h 8h", "7h 6h 2c Kd", "9 of the 46 .* a flush and 6 more would give a straight"),
        ("2c 2d", "6h 7s 8d 9c", "^(?!.*(straight|two pair))"),
        ("Jc 2d", "6h 7s 8d 9c", "4 of the 46 unseen cards would give you a straight"),
        ("2c 3d", "Ah Ad 8h 8s", r"two pair \(aces and eights\) that everyone shares\."),
    ],
)  # fmt: skip
def test_cards_that_help_everyone_alike_are_not_outs(hand, board, words):
    game = played(HOLDEM, "*, *, *, *, bet 2", hands=["", hand], board=board)
    assert re.search(words, quick(game).why)


@pytest.mark.parametrize(
    ("name", "actions", "hands", "words"),
    [
        ("Razz", "*, *, *, *", ["3c 8d 3h Js 5c", "Kc Kd Qc Qd Jd"], "J-8-5-3 towards a low"),
        ("Indian Poker", "", ["2c", "Kd"], "your own cards, but are up against K♦"),
        ("Pyramid II", "", ["As Ad Ac Kd Kh"], "must use a common card that is yet to be seen"),
    ],
)
def test_a_hand_is_described_by_what_will_count(name, actions, hands, words):
    assert words in advise(played(name, actions, hands=hands), effort=0.02).why


def test_an_all_in_call_is_explained_with_commas_in_its_amounts():
    game = played(HOLDEM, "bet 30000", stacks=[50_000, 20_005], stakes=NO_LIMIT)
    advice = advise(game, effort=0.02)
    assert "Calling 20,000 to win 20,010 " in advice.why
    assert dict(advice.options)["Call 20,000"].startswith("Go all in for 20,000.")


def test_an_omaha_hand_is_two_cards_of_its_own():
    game = played("Omaha Hold'em", "*, " * 5 + "*", hands=["Ah Kd 7c 2s"], board="Qh 9h 5h 3h Jc")
    assert quick(game).why.startswith("You hold ace high.")


@pytest.mark.parametrize(
    ("hand", "action"), [("Ks Kd Kc Kh 2d", "declare high"), ("7s 5d 4c 3h 2d", "declare low")]
)
def test_a_declaration_goes_the_way_of_the_hand(hand, action):
    rules = sheet(
        "Deal each player five cards face down.", "Declare high, low or both.",
        "Showdown: the best high hand and the best low hand split the pot.",
    )  # fmt: skip
    advice = quick(played(rules, "", players=3, hands=[hand]))
    assert advice.action == action
    assert advice.chance >= 0.5


RARE = [
    "Each player may pay 2 chips to turn one of their up cards face down.",
    "Each player must turn up all of their down cards or fold.",
    "Once per game, each player may pay 2 chips to swap hands with another player.",
    "Each player may buy an up card for 4 chips.",
    "Each player turns up any number of their down cards.",
    "The dealer chooses how many cards each player passes to the left, from zero to four.",
    "Players may trade cards with each other.",
    "The dealer names a wild rank.",
    "The highest hand showing may call a redeal.",
    "Everyone must pay 2 chips or fold.",
    "Bet, starting left of the dealer, who must bet or fold.",
    "The bring-in is 1 chip.",
]
GAMES = ["Anaconda", "Tic-Tac-Toe", "7/27", "Ebola", "Auction", "Jacks or Better", "Mexican Sweat"]


@pytest.mark.parametrize("game", [*GAMES, *RARE])
def test_each_kind_of_decision_gets_a_legal_action_that_fits_its_reason(game):
    if game in RARE:
        game = sheet(
            "Deal each player two cards face down.", "Deal each player two cards face up.", game,
            "Bet.", "Showdown: the best hand wins.",
        )  # fmt: skip
    game, met = played(game, "", players=3, stacks=[200, 7, 30]), set()
    while not game.advance().over and game.snapshot().deal < 3:
        decision = game.decision
        if (kind := (decision.kind, "fold" in decision.plain)) in met:
            game.act(decision.options[-1] if decision.kind == "bet" else decision.passive)
            continue
        met.add(kind)
        advice = advise(game, effort=0.04)
        leaves = advice.action in ("fold", "out")
        assert advice.seat == decision.seat
        assert leaves == (advice.price is not None and advice.chance < advice.price)
        assert not (leaves and "check" in decision.plain)
        assert advice.close == ("close" in advice.why)
        assert re.fullmatch(r"[^.]*\b[Yy]our?\b[^.]*\. [^.]*\d%[^.]*\.", advice.why)
        assert advice.options and all(label and meaning for label, meaning in advice.options)
        buttons = controls(decision, game.view(decision.seat), ())["buttons"]
        on_button = {x["answer"]: x["label"] for x in buttons}.get(advice.action, advice.label)
        assert on_button.removesuffix(" (all in)") == advice.label
        game.act(advice.action)
    assert met


def test_a_kind_of_decision_that_does_not_exist_yet_is_played_out(monkeypatch):
    ask = State.ask
    monkeypatch.setattr(
        State, "ask", lambda self, seat, _, *rest, **more: ask(self, seat, "new", *rest, **more)
    )
    rules = sheet(
        "Deal each player four cards face down.", "The dealer names a suit to be wild.",
        "Showdown: the best hand wins.",
    )  # fmt: skip
    game = played(rules, "", hands=["", "Ks Qs 7s 2s"])
    assert game.decision.kind == "new"
    assert quick(game).action == "name spades"


# What it may know, and what it may touch


@pytest.mark.parametrize(
    ("name", "actions", "hidden"),
    [
        (HOLDEM, "*, *, bet 2", ["As Ad", "7c 2d"]),
        ("Five Card Draw", "*, *, {}, stand pat, bet 2", ["As Ad Ac 3h 4h", "7c 2d 3h 4h Js"]),
        ("Five Card Draw", "*, *, {}", ["As Ad Ac 3h 4h", "7c 2d 3h 4h Js"]),
        (SECRET_GUTS, "{}", ["As Ad Ac", "7c 2d 4h"]),
    ],
)
def test_what_the_seat_cannot_see_makes_no_difference(name, actions, hidden):
    found = []
    for seed, (hand, policy) in enumerate(zip(hidden, ["call", "random"], strict=True)):
        secret = ("in", "out")[seed] if name is SECRET_GUTS else f"discard {hand[3 * seed :][:5]}"
        mine = "Kh Kd 9c 8s 6d"[: len(hand)]
        board = "Qs Th 5c" if name == HOLDEM else None
        options = {"hands": [hand, mine], "board": board, "seed": seed, "policy": policy}
        found.append(quick(played(name, actions.format(secret), **options)))
    assert found[0] == found[1]
    assert found[0].seat == 1


def test_asking_changes_nothing_and_gives_the_same_answer():
    asked, left = (pl.Match("Five Card Draw", until=2, seed=3, humans=[1]) for _ in range(2))
    while not asked.advance().over:
        advice = advise(asked, effort=0.05)
        assert advice == advise(asked.branch(), effort=0.05)
        for match in (asked, left):
            match.act(advice.action)
    assert asked.record == left.advance().record
    with pytest.raises(dataclasses.FrozenInstanceError):
        advice.action = "fold"


def test_a_bot_that_is_next_is_advised_as_a_person_would_be():
    person = pl.Game(HOLDEM, seed=2, humans=[0]).advance()
    bots = pl.Game(HOLDEM, seed=2).goto(len(person.events))
    assert quick(bots) == quick(person)
    assert bots.humans == ()


def test_with_no_decision_in_hand_it_says_what_to_do():
    with pytest.raises(pl.PokerError, match="Use step"):
        pl.Game(HOLDEM).advice()
    with pytest.raises(pl.PokerError, match="Use advance"):
        pl.Game(HOLDEM, humans=[0]).advice()
    with pytest.raises(pl.PokerError, match="is over"):
        pl.Game(HOLDEM, policy="call").finish().advice()


def test_it_can_be_stopped():
    stop = Event()
    stop.set()
    with pytest.raises(CancelledError):
        advise(played(HOLDEM, ""), stop=stop)


def test_a_real_hand_is_advised_to_its_showdown(tmp_path):
    stakes = pl.Stakes(blinds=(1, 2), limit="no")
    pl.Game(HOLDEM, 2, seed=1, policy="call", stakes=stakes).finish().save(tmp_path / "hand.phh")
    game, said = pl.Game.open(tmp_path / "hand.phh").branch(humans=[0, 1]).goto(0), []
    while not game.advance().over:
        said.append(advise(game, effort=0.04).action)
        game.step()
    assert said[-1] == "show"


def test_names_are_used_and_stay_text():
    advice = quick(played(HOLDEM, "bet 2", names=["<b>Zoë", "You"]))
    assert any("<b>Zoë" in note for note in advice.assumptions)
    assert "<b>Zoë" not in advice._repr_html_() and "&lt;b&gt;Zoë" in advice._repr_html_()
    assert advice.why in repr(advice)
    for words in (advice.why, *advice.assumptions, *(x.meaning for x in advice.options)):
        assert words in str(advice)
    assert [label for label, _ in advice.options] == ["Fold", "Call 2", "Raise to 4"]


def test_the_manual_quotes_what_its_example_says():
    page, names = (Path(__file__).parents[2] / "docs/coach.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert names["advice"].why in page.replace("\n> ", " ")
