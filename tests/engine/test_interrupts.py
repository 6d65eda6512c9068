"""Ctrl-C at any line leaves a game that goes on as if nothing had happened."""

import contextlib
import sys
from pathlib import Path
from random import Random

import pytest

import pokerlab as pl

ENGINE = tuple(str(Path(pl.__file__).parent / folder) for folder in ("engine", "play"))


def interrupted(work, lines):
    """Do some work, with Ctrl-C after so many lines of the engine. Returns how many ran."""
    ran = 0

    def trace(frame, event, _):
        nonlocal ran
        if not frame.f_code.co_filename.startswith(ENGINE):
            return None
        ran += event == "line"
        if event == "line" and ran == lines:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            work()
    finally:
        sys.settrace(before)
    return ran


def draw(**options):
    return pl.Game("Five Card Draw", 3, seed=4, policy="random", **options)


def match():
    return pl.Match("Hurricane", until=3, players=3, seed=2, policy="random")


# An interrupt can also land in a generator that is being closed, where Python only reports it.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    ("start", "work"),
    [
        (draw, lambda game: game.finish()),
        (match, lambda game: game.finish()),
        (lambda: draw(humans=2), lambda game: game.advance()),
        (lambda: draw().finish(), lambda game: game.undo()),
        (lambda: match().finish(), lambda game: game.goto(20)),
    ],
    ids=["finish", "match", "advance", "undo", "goto"],
)
def test_a_game_goes_on_as_if_uninterrupted(start, work, tmp_path):
    whole, game = start().finish(), start()
    total = interrupted(lambda: work(game), 0)
    for lines in Random(1).sample(range(1, total + 1), 150):
        game = start()
        interrupted(lambda game=game: work(game), lines)
        if lines % 10 == 0:
            game.save(tmp_path / "game.json")
            assert pl.Game.open(tmp_path / "game.json").events == game.events
        assert (game.finish().events, game.stacks) == (whole.events, whole.stacks), lines
        assert getattr(game, "deals", 0) == getattr(whole, "deals", 0)


def test_a_second_ctrl_c_while_it_recovers(monkeypatch):
    def strike(*_):
        raise KeyboardInterrupt

    game = draw().goto(8)
    with monkeypatch.context() as patch:
        patch.setattr("pokerlab.engine.dealer.Dealer.draw", strike)
        with pytest.raises(KeyboardInterrupt):
            game.finish()
    assert game.hands == draw().goto(8).hands
    assert game.finish().events == draw().finish().events


def test_an_interrupted_undo_stays_where_it_was():
    game = draw().finish()
    interrupted(game.undo, 300)
    assert game.over
