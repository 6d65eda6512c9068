"""The "sensible" player, who knows only the rules and what its seat can see."""

from collections.abc import Callable
from random import Random

from pokerlab.engine.bots import chips, choosing
from pokerlab.engine.bots.chasing import Seated
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View

# These never look at a hidden card, so a simulation need not build a view to hide any.
OWN_HAND: dict[str, Callable[[Seated, Decision], str]] = {
    "discard": choosing.discard,
    "draw": choosing.draw,
    "pass": choosing.give_up,
    "push": choosing.push,
}
_BY_KIND: dict[str, Callable[[View, Decision], str]] = {
    **OWN_HAND,
    "bet": chips.bet,
    "declare": chips.declare,
    "face": choosing.face,
    "flip": choosing.flip,
    "guts": chips.guts,
    "market": choosing.market,
    "offer": chips.offer,
    "pay": chips.pay,
    "redeal": choosing.redeal,
    "roll": choosing.roll,
    "stack": choosing.give_up,
}


def sensible(view: View, decision: Decision, rng: Random) -> str:
    """Keep wilds and made hands, draw towards the ranking, and bet by strength. Never bluff."""
    return _BY_KIND[decision.kind](view, decision)
