"""Everything that follows from a game's rules, worked out once for the engine to use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from pokerlab.cards import DECK, JOKERS, Card
from pokerlab.errors import PokerError
from pokerlab.hands import Ranking, least_score, ranking
from pokerlab.rules import nodes as n
from pokerlab.rules.layouts import Layout
from pokerlab.rules.sequence import Order, blaming
from pokerlab.rules.stakes import Stakes
from pokerlab.rules.supply import Supply
from pokerlab.rules.ways import Way, ways

N = TypeVar("N", bound=n.Node)
MOST_SEATS = 26


class Plan:
    """A game's steps, standing rules, layouts, deck, rankings and seats. Treat it as frozen.

    It is hashed by identity, which makes it the key for any cache of per-game work.
    """

    def __init__(self, rules: Sequence[n.Rule]) -> None:
        order = Order(rules)
        self._order = order
        self.unrepeated = order.unrepeated
        self.layout = order.middle["common"].layout
        self.table_layout = order.middle["table"].layout
        standing = [n.Step(r, x) for r in rules for x in r.nodes if isinstance(x, n.Standing)]
        standing += [order.legs] if order.legs else []
        self.triggers = tuple(step for step in standing if isinstance(step.node, n.When))
        effects = [x for step in self.triggers for x in getattr(step.node, "then", ())]
        for effect in effects:
            if isinstance(effect, n.Lay):
                order.middle[effect.zone].grows = True
        self.standing = tuple(self._settled(x) for step in standing for x in self._by_row(step))
        self.settings: dict[str, Any] = {x.name: x.value for x in self.find(n.Setting)}
        self.steps = tuple(map(self._housed, order.steps))
        self.showdown = self.find(n.Showdown)[-1]
        self.sides = self.showdown.sides
        self.guts, self.beat_table = self._one(n.MatchPot), self._one(n.BeatTable)
        self.split_card = self._one(n.SplitCard)

        self.deck = self._deck()
        self.supply = Supply(
            self.steps,
            bonuses=any(isinstance(x, n.Deal | n.Offer) for x in effects),
            fresh=self.beat_table.fresh if self.beat_table else 0,
        )
        self.min_players, self.max_players = self._seats()
        self.stakes = self._stakes()
        self.rankings: dict[str, Ranking] = {side: self._ranking(side) for side in ("high", "low")}
        self.wilds = self._wilds()
        self.moving_wilds = tuple(
            (rule, wild)
            for rule, wild in self.ruled(n.Wild)
            if wild.pick.zone in ("common", "table", "shown")
        )
        self.unbeatable = tuple(self.find(n.Unbeatable))
        self.tames = tuple(self.find(n.Tame))
        self.blanks = frozenset(card for blank in self.find(n.Blank) for card in blank.cards)
        self.made_of = {str(rule.side): rule.zone for rule in self.find(n.MadeOf)}
        self.ways = self._ways(effects)
        self.own_cards_only = self.room("common") == 0 and not self.find(n.Use)
        self.qualifiers = self._qualifiers()  # side: the least score that may win

    def find(self, kind: type[N]) -> list[N]:
        """Every standing rule or step of a kind, in order."""
        return [node for _, node in self.ruled(kind)]

    def ruled(self, kind: type[N]) -> Iterator[tuple[n.Rule, N]]:
        steps = self.standing if issubclass(kind, n.Standing) else self.steps
        return ((step.rule, step.node) for step in steps if isinstance(step.node, kind))

    def rule_for(self, name: str) -> n.Rule | None:
        """The rule that gives a setting."""
        return next((r for r, x in [*self.ruled(n.Setting)][::-1] if x.name == name), None)

    def room(self, zone: n.Middle) -> int | None:
        """The most cards that are dealt to a zone, or ``None`` if play can always add more."""
        dealt = self._order.middle[zone]
        if dealt.grows or (dealt.layout and any(kill.replace for kill in self.find(n.Kill))):
            return None
        if zone == "table" and self.find(n.Market):
            return None
        fresh = self.beat_table.fresh if self.beat_table and zone == "table" else 0
        return len(dealt.layout) + fresh

    @cached_property
    def folds_after_going_in(self) -> bool:
        """Whether someone who goes in at guts might be out before the showdown, and so match."""
        nodes = [step.node for step in self.steps]
        calls = [at for at, x in enumerate(nodes) if isinstance(x, n.Declare) and "in" in x.choices]
        if not calls or not self.guts or self.guts.opener:
            return False
        safe = n.Deal | n.Lay | n.Flip | n.Draw | n.Discard | n.Showdown
        return bool(self.triggers) or not all(isinstance(x, safe) for x in nodes[calls[0] + 1 :])

    @property
    def meaning(self) -> tuple[object, ...]:
        """Equal for two games that play alike, whatever their wording."""
        apart = (n.Wild, n.Use, n.Setting, n.Rank, n.Outranks, n.Qualify, n.Deck)
        switches = ("cap", "legs", "place", "ace low", "both ties", "beat or fold", "folds escape")
        return (
            self.steps,
            frozenset(step for step in self.standing if not isinstance(step.node, apart)),
            frozenset(self.wilds),
            frozenset(frozenset(way.sources) for way in self.ways),
            tuple(self.rankings[side] for side in self.sides if side in self.rankings),
            frozenset(self.qualifiers.items()),
            tuple(self.settings.get(name, False) for name in switches),
            (self.deck, self.stakes, self.min_players, self.max_players),
        )

    def _one(self, kind: type[N]) -> N | None:
        found = list(self.ruled(kind))
        for rule, node in found[1:]:
            if node != found[0][1]:
                with blaming(rule):
                    raise PokerError(f"it contradicts rule {found[0][0].number}")
        return found[0][1] if found else None

    def _by_row(self, step: n.Step) -> list[n.Step]:
        """A wild "in each row" is one wild rule for every row."""
        wild = step.node
        if not isinstance(wild, n.Wild) or wild.pick.place != "each row":
            return [step]
        rows = self._order.middle[wild.pick.zone].layout.rows
        picks = [replace(wild.pick, place=None, slots=row) for row in rows]
        return [replace(step, node=replace(wild, pick=pick)) for pick in picks] or [step]

    def _settled(self, step: n.Step) -> n.Step:
        def settle(pick: n.Pick) -> n.Pick:
            dealt = self._order.middle.get(pick.zone)
            return dealt.settle(pick) if dealt else pick

        with blaming(step.rule):
            match step.node:
                case n.Wild() as wild:
                    beyond = wild.beyond and settle(wild.beyond)
                    return replace(step, node=replace(wild, pick=settle(wild.pick), beyond=beyond))
                case n.SplitCard(suit_of=n.Pick() as pick) as split:
                    if pick.zone not in self._order.middle:
                        raise PokerError("only a common or table card can name the suit")
                    return replace(step, node=replace(split, suit_of=settle(pick)))
        return step

    def _housed(self, step: n.Step) -> n.Step:
        if isinstance(step.node, n.Draw) and self.settings.get("draw any"):
            return replace(step, node=replace(step.node, counts=tuple(range(53)), with_ace=0))
        return step

    def _deck(self) -> tuple[Card, ...]:
        changes = self.find(n.Deck)
        gone = {card for change in changes for card in change.without}
        jokers = sum(change.jokers for change in changes)
        return tuple(card for card in DECK if card not in gone) + JOKERS[:jokers]

    def _seats(self) -> tuple[int, int]:
        least, most = self.settings.get("seats", (2, MOST_SEATS))
        needed, rule = self.supply.peak(least)
        if needed > len(self.deck) or not self.deck[0].rank:
            with blaming(rule):
                raise PokerError(
                    f"{least} players would need {needed} cards by then, "
                    f"and the deck has {len(self.deck)}"
                )
        return least, max(least, min(most, self.seats_for(len(self.deck))))

    def seats_for(self, cards: int) -> int:
        """How many players a deck of so many cards can serve."""
        return next((k for k in range(MOST_SEATS, 0, -1) if self.supply.peak(k)[0] <= cards), 0)

    def _stakes(self) -> Stakes:
        names = ("ante", "blinds", "limit", "bets", "raises")
        given = {name: self.settings[name] for name in names if name in self.settings}
        if "antes" in self.settings:
            given.setdefault("ante", 1)
        return Stakes(**given)

    def _ranking(self, side: str) -> Ranking:
        low = side == "low"
        named = [
            x for x in self.find(n.Rank) if x.side in (None, side) and (low or x.name != "fewest")
        ]
        if named and named[-1].target:
            return Ranking(kind="target", low=low, target=named[-1].target)
        named = [x for x in named if not x.target]
        if named and named[-1].points:
            return Ranking(kind="points", low=low, points=named[-1].points)
        stated = [x.name for x in named if x.side and not x.points]
        name = stated[-1] if stated else "deuce-to-seven" if low else "high"
        if name == "deuce-to-seven" and self.settings.get("low aces"):
            name = "ace-to-six"
        found = ranking(name)
        ranks = tuple({card.rank for card in self.deck if card.rank})
        if found.kind != "poker":
            return replace(found, ranks=ranks)
        small = [x.name for x in named if not x.side and not x.points]
        if self.settings.get("short straights") and self.supply.held:
            cards = self.supply.held + len(self.layout)
            small = small or {3: ["three-card"], 4: ["four-card"]}.get(cards, [])
        if small:
            model = ranking(small[-1])
            found = replace(found, size=model.size, order=model.order)
        order = list(found.order)
        for rule, change in self.ruled(n.Outranks):
            with blaming(rule):
                if not {change.better, change.worse} <= set(order):
                    raise PokerError("hands of this size have no such category")
        # A later rule overrides its own opposite. Lifting one hand can undo another's lift.
        changes = list(
            {frozenset((x.better, x.worse)): (r, x) for r, x in self.ruled(n.Outranks)}.values()
        )
        for _, change in changes * len(order):
            if order.index(change.better) > order.index(change.worse):
                order.remove(change.better)
                order.insert(order.index(change.worse), change.better)
        for rule, change in changes:
            with blaming(rule):
                if order.index(change.better) > order.index(change.worse):
                    raise PokerError("it and the other rules rank the hands in a circle")
        return replace(
            found,
            order=tuple(order),
            ranks=ranks,
            straights=found.straights and self.settings.get("straights", True),
            flushes=found.flushes and self.settings.get("flushes", True),
            wheel=found.wheel and self.settings.get("wheel", 2 if 2 in ranks else 0),
        )

    def _wilds(self) -> tuple[n.Wild, ...]:
        """The wild rules, with fixed wilds of one kind merged. Jokers are wild unless told."""
        named = self.find(n.Wild)
        jokers = frozenset(card for card in self.deck if card.joker)
        if jokers and not any(jokers & (wild.pick.among or set()) for wild in named):
            named.append(n.Wild(n.Pick("deck", among=jokers)))
        merged: dict[n.Wild, n.CardSet] = {}
        for wild in named:
            if wild.pick.zone == "deck" and wild.pick.among:
                key = replace(wild, pick=n.Pick("deck"))
                merged[key] = merged.get(key, frozenset()) | wild.pick.among.intersection(self.deck)
        fixed = (replace(key, pick=n.Pick("deck", among=cards)) for key, cards in merged.items())
        return (*fixed, *dict.fromkeys(wild for wild in named if wild.pick.zone != "deck"))

    def _ways(self, effects: Sequence[n.Action]) -> tuple[Way, ...]:
        commons = self._order.middle["common"]
        last = commons.order[-1] if commons.order and not commons.grows else None
        last = None if last in commons.chosen else last
        size = max(self.rankings[side].size for side in self.sides if side in self.rankings)
        up_cards = self.supply.up_cards or any(getattr(x, "face", "") == "up" for x in effects)
        uses: list[n.Use] = []
        # A game whose only commons come from a trigger still plays them.
        layout = self.layout or Layout(spots=((0, 0),) * commons.grows)
        found = ways(uses, layout, last, size=size, up_cards=up_cards)
        for rule, use in self.ruled(n.Use):
            with blaming(rule):
                uses = list(dict.fromkeys([*uses, use]))
                found = ways(uses, layout, last, size=size, up_cards=up_cards)
                found = tuple(way for way in found if self._can_be_met(way, commons.grows))
                if not found:
                    raise PokerError("the game deals too few cards for it")
                if any(self.rankings[s].adds_up for s in self.sides if s in self.rankings):
                    raise PokerError("a point count uses every card that a player holds")
        return found

    def _can_be_met(self, way: Way, grows: bool) -> bool:
        own = sum(source.least for source in way.sources if source.zone != "common")
        shared = sum(source.least for source in way.sources if source.zone == "common")
        return own <= (self.supply.held or own) and (grows or shared <= len(self.layout))

    def _qualifiers(self) -> dict[str, int]:
        bars = {}
        for rule, qualify in self.ruled(n.Qualify):
            side = qualify.side or self.sides[0]
            with blaming(rule):
                if side not in self.sides:
                    raise PokerError(f"no {side} hand wins in this game")
                if self.rankings[side].adds_up:
                    raise PokerError("a point count has no such hands")
                needs = qualify.needs
                if side == "low" and not qualify.side and needs.category != "high card":
                    raise PokerError("the lowest hand wins here, so a high hand cannot qualify")
                bars[side] = least_score(self.rankings[side], needs.category, needs.rank)
        return bars
