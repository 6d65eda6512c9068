"""Games with pinned cards and scripted choices, for the catalogue's tests."""

from fractions import Fraction

import pokerlab as pl


class Script:
    """A policy that gives each seat's next scripted answer once it is legal, and is passive
    meanwhile. Seats are separated by "|" and one seat's answers by ";"."""

    def __init__(self, say=""):
        seats = enumerate(say.split("|"))
        self.left = {
            seat: [x.strip() for x in said.split(";") if x.strip()] for seat, said in seats
        }
        self.asked = []

    def __call__(self, view, decision, rng):
        self.asked.append(decision)
        waiting = self.left.get(decision.seat)
        try:
            answer = decision.read(waiting[0] if waiting else None)
        except pl.PokerError:
            return decision.passive
        waiting.pop(0)
        return answer

    @property
    def unused(self):
        return [answer for answers in self.left.values() for answer in answers]


def start(variant, hands="|", say="", **options):
    """A game not yet stepped. ``hands`` separates the seats with "|"."""
    policy = Script(say) if isinstance(say, str) else say
    return pl.Game(variant, hands=hands.split("|"), policy=policy, **{"seed": 1} | options)


def played(variant, hands="|", say="", **options):
    """A finished game, in which the whole script was used."""
    script = Script(say)
    game = start(variant, hands, script, **options).finish()
    assert not script.unused
    return game


def until(game, kind, times=1):
    """Step to just after an event of some kind."""
    for _ in range(times):
        while game.step().kind != kind:
            pass
    return game


def events(game, *kinds):
    return [event for event in game.events if event.kind in kinds]


def fractions(text):
    return tuple(map(Fraction, text.split()))


def openers(game):
    """Who was first to act in each betting round of a finished game."""
    found, last = [], None
    replay = game.branch().goto(0)
    while not replay.over:
        if (event := replay.step()).kind in ("check", "bet", "call", "raise"):
            view = replay.view()
            if (view.deal, view.step) != last:
                found.append(event.seat)
            last = view.deal, view.step
    return found
