"""Setting a room that plays in lockstep against the interpreter, on the same cards."""

from dataclasses import replace

import numpy as np

from pokerlab.probability.asking import ask
from pokerlab.probability.lockstep.room import ASTRAY
from pokerlab.probability.lockstep.source import Lockstep, Sitting
from pokerlab.probability.solving import sampler_for, source_for
from pokerlab.probability.workers import Workers


def sampler(subject, *hands, watch=None, **options):
    question = replace(ask(subject, *hands, detailed=True, **options).question, watch=watch)
    return sampler_for(source_for(question), None, Workers(progress=False))


def agrees(room, tables):
    """Have the interpreter play every table again. Says how many the room had left to it."""
    assert isinstance(room, Lockstep)
    sitting = Sitting(room.source, 1, tables)
    played, fits = np.flatnonzero(sitting.room.fate != ASTRAY), sitting.fits.copy()
    fast, sitting.fits[:] = sitting.shown, True
    sitting.shown = replace(fast, moves=frozenset())
    slow = sitting.replayed(played)
    assert sitting.fits.tolist() == fits.tolist()
    assert fast.moves == slow.moves
    fast, slow = (shown.only(played[fits[played]]) for shown in (fast, slow))
    for side, shares in fast.shares.items():
        assert (shares * slow.unit).tolist() == (slow.shares[side] * fast.unit).tolist()
    assert fast.watched.tolist() == slow.watched.tolist()
    assert fast.alone.tolist() == slow.alone.tolist()
    fast, slow = (shown.only(np.flatnonzero(slow.finished)) for shown in (fast, slow))
    assert fast.cards == slow.cards
    for side, scores in fast.scores.items():
        assert scores.clip(-1).tolist() == slow.scores[side].clip(-1).tolist()
    return tables - len(played)
