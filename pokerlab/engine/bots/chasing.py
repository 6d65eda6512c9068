"""The last draw against hands that lie face up, where the usual draw may be no use."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Protocol

from pokerlab.cards import JOKERS, UNKNOWN, Card
from pokerlab.engine import holdings
from pokerlab.engine.bots.keeping import MADE, wants
from pokerlab.engine.decision import Decision
from pokerlab.hands import best_score
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Cards = tuple[Card, ...]
MOST_HELD = 7  # beyond which there are too many draws to weigh


class Seated(holdings.Position, Protocol):
    """All that a choice needs if it looks only at its own hand, the face-up cards and the pot."""

    @property
    def pot(self) -> int: ...
    @property
    def active(self) -> Sequence[int]: ...


@lru_cache(maxsize=1024)
def _decisive(plan: Plan, step: int) -> bool:
    """Whether the best hand wins it all, and this step is the last to change one."""
    later = (each.node for each in plan.steps[step + 1 :])
    return (
        plan.supply.up_cards
        and len(plan.sides) == 1
        and not ("place" in plan.settings or plan.rankings[plan.sides[0]].adds_up)
        and all(isinstance(node, n.Bet | n.Declare | n.Roll | n.Showdown) for node in later)
    )


def chase(view: Seated, decision: Decision, worst: list[Card], usual: Cards) -> Cards:
    """The cards to throw: the ``usual`` ones, unless the hands in sight call for others."""
    hand = view.hands[decision.seat]
    if not _decisive(view.plan, view.step) or len(hand) > MOST_HELD or UNKNOWN in hand:
        return usual
    race = _Race(view, decision.seat)
    if (lead := race.score(hand) - race.bar) >= 0:
        return () if lead and race.settled and decision.plain else usual
    if len(usual) > 1 and any(race.outs(usual)):
        return usual
    sizes = [size for size in decision.sizes if size * decision.cost * 2 <= view.pot]
    draws = [x for size in sizes for x in combinations(worst, size) if decision.allows(x)]
    # Outs are quick to count, so first try the draws that one card could make good.
    likely = [x for x in draws if len(x) == 1 or x == tuple(worst[: len(x)])]
    chance = {gone: sum(race.outs(gone)) * len(gone) for gone in likely}
    if any(chance.values()):
        return max(chance, key=lambda gone: (chance[gone], gone == usual))
    if usual and race.could_win(usual, len(usual)):
        return usual
    return next((gone for gone in draws if race.could_win(gone, len(gone))), usual)


class _Race:
    """One hand against ``bar``, the best that its rivals are seen to have."""

    def __init__(self, view: Seated, seat: int) -> None:
        self.view, self.hand, self.side = view, view.hands[seat], view.plan.sides[0]
        self.bar, self.settled = -1, not (view.plan.qualifiers or view.plan.beat_table)
        for other in view.active:
            if other == seat:
                continue
            seen = [card if card in view.up else UNKNOWN for card in view.hands[other]]
            drawn = view.active.index(other) < view.active.index(seat)
            self.settled &= drawn and UNKNOWN not in seen
            # A high can only get better, but a low counts only once it is whole and will stay so.
            if self.side == "high" or (
                UNKNOWN not in seen and (drawn or wants(view, seen).made == MADE)
            ):
                self.bar = max(self.bar, self.score(seen))

    def score(self, held: Sequence[Card], wild: Cards = ()) -> int:
        ways = holdings.options(self.view, [*held, *wild], self.side)
        ways = [way._replace(wild=way.wild.union(wild)) for way in ways] if wild else ways
        return best_score(ways, self.view.plan.rankings[self.side])

    def could_win(self, gone: Cards, perfect: int) -> bool:
        """Whether so many perfect cards would do it."""
        kept = [card for card in self.hand if card not in gone]
        return self.score(kept, JOKERS[-perfect:]) > self.bar

    def outs(self, gone: Cards) -> Iterable[bool]:
        """Whether each unseen card would do it alone."""
        if (len(gone) > 1 and self.side == "low") or not self.could_win(gone, 1):
            return ()
        view, kept = self.view, [card for card in self.hand if card not in gone]
        seen = {*self.hand, *view.exposed, *view.flipped}
        return (self.score([*kept, x]) > self.bar for x in view.plan.deck if x not in seen)
