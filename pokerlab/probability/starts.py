"""Starting cards: those that a seat is dealt before the first bet or choice."""

from functools import lru_cache

from pokerlab.cards import Card
from pokerlab.engine.state import State
from pokerlab.rules.plan import Plan

Held = tuple[tuple[Card, ...], ...]
_CHANGES = {"bet", "kill", "match", "loop", "reshuffle", "mid-deal", "showdown"}


@lru_cache(maxsize=64)
def opening(plan: Plan) -> int:
    """How many steps it takes to deal the starting cards. A bet before any card ends nothing."""
    end = 0
    for at, done in enumerate(step.footprint for step in plan.steps):
        if (done.asks or done.moves or done.does & _CHANGES) and (end or done.gains):
            break
        if done.gains:
            end = at + 1
    return end


class Starts:
    """Notes the starting cards, as a state's ``on_step``. ``known`` were dealt before ``state``."""

    def __init__(self, state: State, known: Held = ()) -> None:
        self._end = opening(state.plan)
        self._held, self._deal = known, state.deal if known else 0
        self(state)

    def __call__(self, state: State) -> None:
        if state.step >= self._end and state.deal != self._deal:
            self._held, self._deal = self.of(state), state.deal

    def dealt(self, state: State) -> Held:
        """The latest deal's starting cards, or nothing if some are still to come."""
        return self._held if state.deal == self._deal else ()

    def of(self, state: State) -> Held:
        """The same, or as many as the deal got to."""
        return self.dealt(state) or tuple(tuple(x) if self._end else () for x in state.hands)
