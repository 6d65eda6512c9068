"""A seat's odds against brute force over every order of a tiny deck, played through ``Game``."""

import pickle
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

import pokerlab as pl
from pokerlab.cards import DECK, cards
from pokerlab.probability.asking import ask
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Survey, Tracer
from pokerlab.probability.solving import source_for
from pokerlab.probability.tally import Tally, tally_of

KILL = "Kill the rank of that table card."
EMPTY_WINS = "If a player loses every card, they win at once."
SHOW = "Showdown, high hand wins."


def rules(*lines):
    return pl.read("\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1)))


def stacked(variant, deck, order):
    """A game whose cards come in this order, for its first deal."""
    game = pl.Game(variant, 2, dead=[c for c in DECK if c not in deck], policy="call", seed=0)
    return pl.Game.from_record(replace(game.record, cards=tuple(order)), policy="call")


def seen(game):
    return [event.seen_by(0).text for event in game.events]


def brute_force(variant, deck, order, events):
    """Seat 0's equity and the chance of a redeal, over all orders that look the same to it."""
    truth = stacked(variant, deck, order).goto(events)
    own = {
        at: c for at, c in enumerate(order) if any(c in e.seen_by(0).cards for e in truth.events)
    }
    own = {at: card for at, card in own.items() if at in (0, 2) or card not in order[1:4:2]}
    total, finished, redealt = Fraction(0), 0, 0
    for rest in permutations([card for card in deck if card not in own.values()]):
        more = iter(rest)
        game = stacked(variant, deck, [own.get(at) or next(more) for at in range(len(deck))])
        if seen(game.goto(events)) != seen(truth):
            continue
        while not game.over and game.step().kind != "redeal":
            pass
        if game.over:
            total, finished = total + game.result.shares[0], finished + 1
        else:
            redealt += 1
    return truth, total / finished, redealt / (finished + redealt)


def until(variant, deck, order, kind):
    game = stacked(variant, deck, order)
    while game.step().kind != kind:
        pass
    return len(game.events)


KILLING = rules(
    "Deal each player two cards face down.",
    "Lay one table card face up.",
    KILL,
    "Bet.",
    "Deal one common card face up.",
    SHOW,
)
BONUS = rules(
    "Deal each player one card face down.",
    "Deal one common card face up.",
    "Bet.",
    "Deal one common card face up.",
    SHOW,
    "Whenever a common four appears, everyone gets one more card face down.",
)
REDEAL = rules(
    "Deal each player one card face down.",
    "Deal two common cards face down.",
    "Flip one common card face up.",
    "Bet.",
    "Flip one common card face up.",
    SHOW,
    "Whenever a common face card appears, redeal.",
)
FOLDING = rules(
    "Deal each player two cards face down.",
    "Lay one table card face up. Anyone holding that rank must fold.",
    "Bet.",
    "Deal one common card face up.",
    SHOW,
)
CASES = {
    "no king was discarded": (KILLING, "Qs 9d 9h Ad Ks Kd Kh Qd 2c", "check"),
    "a king was discarded": (KILLING, "Qs Kd 9h Ad Ks 9d Kh Qd 2c", "check"),
    "the kill has only been announced": (KILLING, "Qs 9d 9h Ad Ks Kd Kh Qd", "note"),
    "nobody had to fold": (FOLDING, "Qs 9d 9h Ad Ks Kd Kh Qd 2c", "check"),
    "a bonus may come": (BONUS, "Qs Ad 9h 4c 4d Qd 9d", "check"),
    "a bonus has come": (BONUS, "Qs Ad 4c 9h 9d 4d Qd As", "check"),
    "a redeal may come": (REDEAL, "9s Ad 5c Kd Kh 9d 5d", "check"),
}


@pytest.mark.parametrize("case", CASES)
def test_conditioning_matches_brute_force(case):
    variant, order, kind = CASES[case]
    deck = cards(order)
    game, equity, redeal = brute_force(variant, deck, deck, until(variant, deck, deck, kind))
    exact = game.odds(seat=0, exact=True)
    assert exact.fractions[0] == equity
    assert exact.redeal == pytest.approx(redeal)
    sampled = game.odds(seat=0, exact=False, deals=1500)
    assert abs(sampled.equity[0] - equity) < 4 * sampled.stderr[0]


def counted(question, survey):
    """Seat 0's equity over every world, by the interpreter."""
    total = Tally()
    for shown in Interpreted(question, survey).counted(10**6):
        total.add(tally_of(shown))
    return total.sums["high", 0] / total.finished


@pytest.mark.parametrize("extra", [(), (EMPTY_WINS,)])
def test_barring_killed_ranks_equals_plain_rejection_at_every_event(extra):
    table, deal = "Lay one table card face up.", "Deal each player one card face down."
    variant = rules(deal, table, KILL, "Bet.", table, KILL, "Bet.", table, KILL, SHOW, *extra)
    deck = cards("As 9d Qh Ks Qs 2c Kd Qd")

    def second_folds(view, decision, rng):
        wanted = {0: "bet 2", 1: "fold"}.get(view.seat)
        return wanted if wanted in decision.options else decision.passive

    dead = [card for card in DECK if card not in deck]
    game = pl.Game(variant, 3, dead=dead, policy=second_folds, seed=0)
    game = pl.Game.from_record(replace(game.record, cards=tuple(deck)), policy=second_folds).goto(4)
    while not game.view().result:
        question = ask(game, seat=0).question
        plain = counted(question, Survey(order=question.blanks))
        assert counted(question, Tracer(question).survey()) == plain
        assert game.odds(seat=0, exact=True).fractions[0] == plain
        game.step()


def test_a_pinned_bonus_card_means_that_a_four_came():
    deck = cards("Qs Ad 9h 4c 4d Qd 9d")
    shares = [
        game.result.shares[0]
        for rest in permutations(deck[2:])
        for order in [("Qs", *rest[:2], "Ad", *rest[2:]), ("Qs", *rest[:3], "Ad", *rest[3:])]
        for game in [stacked(BONUS, deck, cards(order)).finish()]
        if game.hands[0][1:2] == ("Ad",)
    ]
    odds = pl.odds(BONUS, ["Qs Ad", ""], dead=[c for c in DECK if c not in deck], exact=True)
    assert odds.fractions[0] == sum(shares) / len(shares)


def test_an_opponent_who_discarded_nothing_holds_no_king():
    game = pl.Game(
        "Heaven and Hell", 2, hands=["As 2d 3c 5h 9c"], table="Kd", seed=1, policy="call"
    )
    while game.step().kind != "note":
        pass
    assert game.step().kind == "check"
    found = pl.belief(game, 0, 1, holds="K", prior="unseen")
    assert found.posterior["holds K"] == found.likelihood["holds K"] == 0
    assert game.board[0].rank != 13
    # Three kings among the 45 unseen cards, of which the opponent has five.
    assert found.prior["holds K"] == pytest.approx(1 - (40 * 39 * 38) / (45 * 44 * 43))
    assert isinstance(source_for(ask(game, seat=0).question), Compiled)


def swapped(game, seat):
    """The same game with the cards that a seat has not seen changed about, if it looks the same."""
    known = {card for event in game.events for card in event.seen_by(seat).cards}
    killed = game.view().killed
    hidden = [c for c in game.variant.plan.deck if c not in known and c.rank not in killed]
    swap = dict(zip(hidden, hidden[7:] + hidden[:7], strict=True))
    record = replace(
        pl.Game(game.variant, game.players, seed=99).record,
        cards=tuple(swap.get(card, card) for card in game.record.cards),
        choices=tuple(" ".join(swap.get(w, w) for w in x.split()) for x in game.record.choices),
    )
    twin = pl.Game.from_record(record, policy="call")
    try:
        twin.goto(len(game.events))
    except pl.PokerError:
        return None
    alike = [e.seen_by(seat).cards for e in twin.events] == [
        e.seen_by(seat).cards for e in game.events
    ] and [e.kind for e in twin.events] == [e.kind for e in game.events]
    return twin if alike and twin.hands != game.hands else None


@pytest.mark.parametrize(
    "name",
    [
        *("Texas Hold'em", "Orbit", "Seven Card Stud", "Heaven and Hell", "Phil D. Void", "Ebola"),
        *("Texas League", "Out at Home", "Omaha High/Low Make It", "Spoiler", "Badugi", "Molly"),
    ],
)
def test_a_seats_odds_ignore_cards_hidden_from_it(name):
    compared = 0
    for seed in range(4):
        length = len(pl.Game(name, 3, seed=seed, policy="random").finish().events)
        for events in (length // 3, 2 * length // 3):
            game = pl.Game(name, 3, seed=seed, policy="random").goto(events)
            if twin := swapped(game, 1):
                options = {"seat": 1, "deals": 20, "draws": "call"}
                assert twin.odds(**options) == game.odds(**options)
                compared += 1
    assert compared


def test_which_cards_an_opponent_discarded_is_hidden_too():
    found = []
    for discard in ("discard 2c 3c", "discard Kd Kh"):
        hands = ["As Ad 7c 8d 9h", "2c Kd 3c Kh 5s"]
        game = pl.Game("Five Card Draw", hands=hands, seed=1, humans=[0, 1])
        for action in ("check", "check", "stand pat", discard):
            game.act(action)
        found.append(game.advance().odds(seat=0, deals=5000))
    assert found[0] == found[1]


def test_a_seat_knows_that_its_own_discard_is_among_the_commons():
    game = pl.Game("Omaha High/Low Make It", 2, seed=2, humans=[0], policy="call")
    while game.advance().decision.kind != "discard":
        game.act(game.decision.passive)
    (card,) = game.act(game.decision.options[0]).cards
    rows = pl.simulate(game, seat=0, deals=30)
    assert rows["board"].str.contains(card).all()


def test_a_question_holds_no_hidden_card():
    game = pl.Game("Seven Card Stud", 3, seed=5, policy="call").goto(25)
    past = pickle.loads(pickle.dumps(ask(game, seat=0).question)).past
    assert {d.card or "??" for d in past.draws} == {
        card for event in game.events for card in event.seen_by(0).cards
    }


@pytest.mark.parametrize("variant", list(pl.variants())[::4], ids=str)
def test_odds_follow_a_game_to_its_result(variant):
    game = pl.Game(variant, 3, seed=3, policy="random").finish()
    assert game.odds().fractions == game.odds(seat=2).fractions == game.result.shares
    for events in range(len(game.events) - 1, 0, -max(len(game.events) // 4, 1)):
        game.goto(events)
        for seat in (None, 0):
            odds = game.odds(seat=seat, deals=8, draws="call")
            assert sum(odds.equity) == pytest.approx(1)
            out = set(range(3)) - set(game.view().active or range(3))
            assert game.view().result or not any(odds.equity[seat] for seat in out)


def test_side_pots_count_by_their_chips():
    hands = ["As Ah", "Ad Ac", "Ks Kh", "Qs Qh"]
    game = pl.Game(
        "Texas Hold'em", hands=hands, board="2c 7d 9c Jd", stacks=[50, 50, 200, 200],
        stakes=pl.Stakes(ante=0, blinds=(1, 2), limit="no"), humans=range(4),
    )  # fmt: skip
    for action in ("raise 200", "call", "call", "call"):
        game.act(action)
    while len(game.board) < 4:
        game.step()
    by_river = [
        pl.Game(
            "Texas Hold'em", hands=hands, board=f"2c 7d 9c Jd {river}", stacks=[50, 50, 200, 200],
            stakes=pl.Stakes(ante=200), policy="call",
        ).finish().result.shares
        for river in DECK
        if river not in " ".join([*hands, "2c 7d 9c Jd"])
    ]  # fmt: skip
    assert game.odds().fractions == tuple(
        sum(shares) / 40 for shares in zip(*by_river, strict=True)
    )


def test_a_match_is_asked_about_its_current_deal():
    match = pl.Match("Texas Hold'em", until=3, players=3, seed=1, policy="call")
    while match.view().deal < 2 or len(match.board) < 3:
        match.step()
    hands = [" ".join(hand) for hand in match.hands]
    assert match.odds().fractions == pl.odds("Texas Hold'em", hands, board=match.board).fractions
    assert sum(match.odds(seat=0, deals=20, policy="call").equity) == pytest.approx(1)
