"""The last draw against hands that lie face up, where the usual draw may be no use."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from pokerlab.bots.keeping import MADE, wants
from pokerlab.cards import JOKERS, UNKNOWN, Card
from pokerlab.engine import holdings
from pokerlab.engine.decision import Decision
from pokerlab.engine.state import State
from pokerlab.engine.view import View
from pokerlab.hands import Option, best_score
from pokerlab.rules.plan import Plan

Cards = tuple[Card, ...]
MOST_HELD = 7  # beyond which there are too many draws to weigh


# A choice that looks only at its own hand, the face-up cards and the pot needs no view.
Seated = View | State


@lru_cache(maxsize=1024)
def decisive(plan: Plan, step: int) -> bool:
    """Whether the best hand wins it all, and this step is the last to change one."""
    later = plan.ahead(step + 1)
    return (
        "up" in plan.ahead(0).faces
        and len(plan.sides) == 1
        and not (plan.house.place or plan.rankings[plan.sides[0]].adds_up)
        and not later.unsettled
    )


def chase(view: Seated, decision: Decision, worst: list[Card], usual: Cards) -> Cards:
    """The cards to throw: the ``usual`` ones, unless the hands in sight call for others."""
    hand = view.hands[decision.seat]
    if not decisive(view.plan, view.step) or len(hand) > MOST_HELD or UNKNOWN in hand:
        return usual
    race = _Race(view, decision.seat)
    if (lead := race.score(hand) - race.bar) >= 0:
        return () if lead and race.settled and decision.plain else usual
    if usual and any(race.outs(usual)):
        return usual
    sizes = [size for size in decision.sizes if size * decision.cost * 2 <= view.pot]
    # Outs are quick to count, so first try the draws that one card could make good.
    likely: list[Cards] = [(card,) for card in worst if 1 in sizes]
    likely += [tuple(worst[:size]) for size in sizes if size > 1 >= len(usual)]
    chance = {gone: sum(race.outs(gone)) * len(gone) for gone in likely if decision.allows(gone)}
    if any(chance.values()):
        return max(chance, key=chance.__getitem__)
    if usual and race.could_win(usual, len(usual)):
        return usual
    draws = (x for size in sizes for x in combinations(worst, size) if decision.allows(x))
    return next((gone for gone in draws if race.could_win(gone, len(gone))), usual)


class _Race:
    """One hand against ``bar``, the best that its rivals are seen to have."""

    def __init__(self, view: Seated, seat: int) -> None:
        self.view, self.hand, self.side = view, view.hands[seat], view.plan.sides[0]
        plan = view.plan
        self.ranking = plan.rankings[self.side]
        # Whether a hand is just its cards, which can then be scored without asking the rules.
        self.plain = plan.own_cards_only and not (plan.wilds or plan.blanks or plan.made_of)
        self.bar, self.settled = -1, not (plan.qualifiers or plan.beat_table)
        drawn = True
        for other in view.active:
            if other == seat:
                drawn = False
                continue
            seen = [card if card in view.up else UNKNOWN for card in view.hands[other]]
            self.settled &= drawn and UNKNOWN not in seen
            # A high can only get better, but a low counts only once it is whole and will stay so.
            if self.side == "high" or (
                UNKNOWN not in seen and (drawn or wants(view, seen).made == MADE)
            ):
                self.bar = max(self.bar, self.score(seen))

    def score(self, held: Sequence[Card], wild: Cards = ()) -> int:
        if self.plain:
            cards = [card for card in (*held, *wild) if card is not UNKNOWN]
            return best_score([Option(((cards, 0, len(cards)),), frozenset(wild))], self.ranking)
        ways = holdings.options(self.view, [*held, *wild], self.side)
        return best_score([way._replace(wild=way.wild.union(wild)) for way in ways], self.ranking)

    def could_win(self, gone: Cards, perfect: int) -> bool:
        """Whether so many perfect cards would do it."""
        kept = [card for card in self.hand if card not in gone]
        return self.score(kept, JOKERS[-perfect:]) > self.bar

    def outs(self, gone: Cards) -> Iterable[int]:
        """How many unseen cards of each kind would do it alone."""
        if (len(gone) > 1 and self.side == "low") or not self.could_win(gone, 1):
            return ()
        view, kept = self.view, [card for card in self.hand if card not in gone]
        seen, suits = {*self.hand, *view.exposed, *view.flipped}, [card.suit for card in kept]
        # One card stands for its whole rank, unless its suit could matter.
        usual = self.plain and self.ranking.kind == "poker" and not self.ranking.home_hands
        flush = self.ranking.size - 1 if usual else 0
        suited = {suit for suit in range(4) if suits.count(suit) >= flush}
        kinds: dict[object, list[Card]] = {card.rank: [] for card in kept}
        for card in view.plan.deck:
            if card not in seen:
                kinds.setdefault(card if card.suit in suited else card.rank, []).append(card)
        return (len(x) for x in kinds.values() if x and self.score([*kept, x[0]]) > self.bar)
