"""A twin that overlooked a new field of a node would give wrong odds, so every wording is tried."""

from pathlib import Path

import pytest
import release_wordings as wordings
from lockstep_twin import agrees, sampler

from pokerlab.probability.lockstep.source import Lockstep


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_room_plays_each_documented_wording_as_the_interpreter_does_or_declines():
    batched = 0
    for wording in wordings.documented(Path(__file__).parents[2]) + wordings.VARIATIONS:
        for game in wordings.hosted(wording, 1):
            if isinstance(room := sampler(game, players=game.min_players), Lockstep):
                agrees(room, 20)
                batched += 1
    assert batched > 50
