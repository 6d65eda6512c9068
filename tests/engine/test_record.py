"""A record is a position: a game built from one is the game that gave it."""

import pickle
from dataclasses import replace

import pytest

import pokerlab as pl
from pokerlab.play.snapshot import ONLOOKER

STARTS = {
    "game": lambda: pl.Game("Five Card Draw", 3, seed=4, policy="random"),
    "deals": lambda: pl.Match("Hurricane", until=3, players=3, seed=2, policy="random"),
    "two pots": lambda: pl.Match("Cold Hands", until="two pots", seed=2, policy="random"),
}
every_kind = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)


@every_kind
def test_a_game_built_from_a_record_stands_where_it_stood_and_goes_on_alike(start):
    whole = start().finish()
    for events in range(0, len(whole.events) + 1, 7):
        game = start().goto(events)
        twin = pl.Game.from_record(pickle.loads(pickle.dumps(game.record)), policy="random")
        assert (type(twin), twin.events, twin.view()) == (type(game), game.events, game.view())
        assert (twin.finish().events, repr(twin)) == (whole.events, repr(whole))


@every_kind
def test_a_record_keeps_what_was_undone(start):
    whole = start().finish()
    record = whole.branch().goto(5).record
    assert record == replace(whole.record, events=5)
    assert pl.Game.from_record(record, policy="call").finish().events == whole.events


@every_kind
def test_a_record_and_a_snapshot_stay_as_they_were_taken(start):
    game, twin = start().goto(9), start().goto(9)
    record, snapshot = game.record, game.snapshot()
    game.finish()
    assert record == twin.record
    assert [snapshot.view(seat) for seat in (None, 1)] == [twin.view(), twin.view(1)]


def test_an_onlooker_sees_only_up_cards():
    game = pl.Game("Five Card Stud", hands=["As Kd", "Qh Jc"], seed=1)
    while len(game.hands[1]) < 2:
        game.step()
    assert game.snapshot().view(ONLOOKER).hands == (("??", "Kd"), ("??", "Jc"))
