"""Rules that read, and that a released sheet may hold, but that can never act in their game.

checks.py refuses the like, but to refuse these would shut sheets that have opened before.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from pokerlab.cards import ACE
from pokerlab.hands import Ranking
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan


def idle(plan: Plan) -> dict[int, str]:
    """Why each such rule, or part of one, cannot act, by the rule's number."""
    found = {rule.number: "no common card is face down by then" for rule in plan.unrepeated}
    game = _Game(plan)
    for step in plan.standing + plan.steps:
        if why := game.lacks(step.node):
            found.setdefault(step.rule.number, why)
    return dict(sorted(found.items()))


def _parts(value: object) -> Iterator[object]:
    """A node and every node and noun phrase within it."""
    if is_dataclass(value):
        yield value
        value = tuple(getattr(value, field.name) for field in fields(value))
    for part in value if isinstance(value, tuple) else ():
        yield from _parts(part)


class _Game:
    """What a game has, for a rule to act on."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.parts = list(_parts(tuple(step.node for step in plan.standing + plan.steps)))
        effects = [x for when in plan.find(n.When) for x in when.then]
        bonuses = {x.face for x in effects if isinstance(x, n.Deal | n.Offer)}
        self.faces = {
            "up": plan.supply.up_cards or "up" in bonuses,
            "down": plan.supply.down_cards or bool(bonuses - {"up"}),
        }
        rankings = [plan.rankings[side] for side in plan.sides if side in plan.rankings]
        self.poker = [ranking for ranking in rankings if ranking.kind == "poker"]
        # The most cards that a hand is picked from, and the most that a player holds.
        held, commons = plan.supply.held, plan.room("common")
        self.held = len(plan.deck) if held is None else plan.supply.received or held
        self.cards = len(plan.deck) if held is None or commons is None else held + commons

    def lacks(self, node: n.Node) -> str | None:
        plan = self.plan
        match node:
            case n.Setting(name=name):
                return self._setting(name)
            case n.Wild(pick=n.Pick(which="paired")):
                return self._without("up") or self._without("down")
            case n.Wild() if any(not cards.intersection(plan.deck) for cards in node.holding):
                return "the deck has no such cards to hold"
            case n.Wild(pick=n.Pick(which="runs")) if self.held < 2:
                return "no player ever holds two cards"
            case n.Wild(pick=n.Pick(zone=zone)) | n.SplitCard(pick=n.Pick(zone=zone)):
                return self._without(zone)
            case n.MadeOf(zone=zone):
                return self._without(zone)
            case n.Use() if any(getattr(x, "source", "") == "down" for x in _parts(node)):
                return self._without("down")
            case n.Tame(shown=True) if not self.faces["up"] and plan.room("common") == 0:
                return "no card is ever dealt face up"
            case n.When(event="pair") if self._one_up_card():
                return "no player ever has two up cards"
            case n.When(event="quads") if self.held < 4:
                return "no player ever holds four cards"
            case n.When(event="wild") if all(
                wild.pick.zone == "down" and not wild.ranks for wild in plan.wilds
            ):
                return "only down cards are wild"
            case n.Unbeatable(count=count) if self.cards < count:
                return "no player ever has that many cards"
            case n.Outranks(better=better, worse=worse) if not self._made(better, worse):
                return "the game has no such hands"
            case n.Rank(side=None, points=(), target=None) if not self.poker:
                return "no poker hand wins in this game"
            case n.MatchPot(double_if_drew=True) if not plan.find(n.Draw):
                return "the game has no draw, so losers match the pot but never double"
            case n.Reshuffle() if not self._any(n.Draw, n.Discard, n.Push, n.PassAround, n.Kill):
                return "no card is ever discarded"
        return None

    def _setting(self, name: str) -> str | None:
        plan = self.plan
        prices = {part.unit for part in self.parts if isinstance(part, n.Price)}
        picks = {part.which for part in self.parts if isinstance(part, n.Pick)}
        match name:
            case "both ties" if not any("both" in x.choices for x in plan.find(n.Declare)):
                return "no rule lets a player declare both"
            case "folds escape" if not plan.folds_after_going_in:
                return "nobody can go in at guts and then fold"
            case "cap" if not plan.guts and "pot" not in prices:
                return "no rule has a player match the pot"
            case "limit" | "raises" if not plan.find(n.Bet):
                return "the game has no betting"
            case "bets" if not plan.find(n.Bet) and prices <= {"chip", "pot"}:
                return "the game has no betting"
            case "raises" if plan.stakes.limit != "fixed":
                return "only fixed limit caps the raises"
            case "ace low" if not any(which.endswith(("low", "high")) for which in picks):
                return "no rule picks a low or a high card"
            case "ace low" | "low aces" if not any(card.rank == ACE for card in plan.deck):
                return "the deck has no aces"
            case "low aces" if plan.rankings["low"].adds_up:
                return "the low hand is a total of points"
            case "straights" | "flushes" | "wheel" | "short straights" if not self.poker:
                return "no poker hand wins in this game"
            case "short straights" if all(ranking.size == 5 for ranking in self.poker):
                return "this is not a three- or four-card game"
            case "wheel" if not any(map(self._has_wheel, self.poker)):
                return "no hand in this game can be that straight"
        return None

    def _without(self, zone: str) -> str | None:
        card = {"up": "an up", "down": "a down"}.get(zone)
        return f"no player ever has {card} card" if card and not self.faces[zone] else None

    def _any(self, *kinds: type[n.Action]) -> bool:
        return any(isinstance(part, kinds) for part in self.parts)

    def _made(self, *categories: str) -> bool:
        return any(
            all(ranking.allows(name, min(self.cards, ranking.size)) for name in categories)
            for ranking in self.poker
        )

    def _has_wheel(self, ranking: Ranking) -> bool:
        return self._made("straight") and any(run[-1] == 1 for run in ranking.runs)

    def _one_up_card(self) -> bool:
        """Whether a single round of the deal is all that ever puts a player's card face up."""
        quiet = n.Bet | n.Declare | n.Lay | n.Flip | n.Discard | n.Showdown
        actions = [x for x in self.parts if isinstance(x, n.Action) and not isinstance(x, quiet)]
        up = [x for x in actions if isinstance(x, n.Deal) and x != n.Deal(x.count, "down")]
        others = [x for x in actions if not isinstance(x, n.Deal | n.Pay | n.Fold | n.Redeal)]
        return not others and sum(deal.count for deal in up) < 2
