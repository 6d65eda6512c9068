"""A scenario: a game, its seats and whichever cards are known. Every change makes a new one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.setup import Setup, _from_discards, set_up
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.play.game import Game
from pokerlab.reader import Variant
from pokerlab.reader.sentences import read_rule
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Scenario:
    """Hands are in the order that they are dealt. A ``folded`` seat's known cards count as dead.

    With a ``game``, it stands for that game as ``seat`` sees it, since the cards alone cannot
    tell its history. ``simplified`` says what is lost when a change leaves only the cards.
    """

    base: Variant
    variant: Variant  # with the house rules
    hands: tuple[Cards, ...]
    board: Cards = ()
    table: Cards = ()
    dead: Cards = ()
    seated: tuple[int, ...] = ()  # from the dealer's left, if that is not seat 0
    folded: frozenset[int] = frozenset()
    stand_pat: bool = False
    simplified: tuple[str, ...] = ()
    game: Game | None = None
    seat: int | None = None
    outs_of: int | None = field(default=None, compare=False)  # the seat chosen, if one has been

    @classmethod
    def of(cls, setup: Setup) -> Self:
        hands = setup.hands + ((),) * (len(setup.stacks) - len(setup.hands))
        return cls(setup.variant, setup.variant, hands, setup.board, setup.table, setup.dead)

    @property
    def rules(self) -> tuple[str, ...]:
        """The house rules."""
        return self.variant.sheet.rules[len(self.base.rules) :]

    @property
    def order(self) -> tuple[int, ...]:
        return self.seated or tuple(range(len(self.hands)))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seat that each entry of an answer belongs to."""
        if self.game:
            return tuple(range(len(self.hands)))
        return tuple(seat for seat in self.order if seat not in self.folded)

    @property
    def zones(self) -> dict[str, Cards]:
        """The cards of each zone, named as the table's slots are."""
        held = {f"seat:{seat}": hand for seat, hand in enumerate(self.hands)}
        return held | {"common": self.board, "table": self.table}

    @property
    def pins(self) -> dict[str, Any]:
        """The cards as the arguments of ``odds``, without those that say nothing."""
        mucked = [c for seat in sorted(self.folded) for c in self.hands[seat] if c != UNKNOWN]
        given = {
            "hands": [_written(self.hands[seat]) for seat in self.playing],
            "board": _written(self.board),
            "table": _written(self.table),
            "dead": _written((*self.dead, *mucked)),
        }
        return {name: value for name, value in given.items() if value}

    @property
    def question(self) -> tuple[Game | Variant, dict[str, Any]]:
        """The subject and the options of ``odds``."""
        if self.game:
            return self.game.branch(), {"seat": self.seat}
        return self.variant, self.pins | ({"draws": "call"} if self.stand_pat else {})

    def room(self, zone: str) -> int:
        """The most cards that can be given for a zone."""
        plan = self.variant.plan
        room = plan.supply.received
        if not zone.startswith("seat"):
            room = plan.room("common" if zone == "common" else "table")
        return len(plan.deck) if room is None else room

    # Changes

    def with_card(self, slot: str, card: Card) -> Self:
        """A card that lies elsewhere moves here, and leaves an unknown one behind."""
        zone, place = self._slot(slot)
        freed = self._without({card})
        held = list(padded(freed.zones[zone], place + 1))
        held[place] = card
        return freed._with_zones({zone: tuple(held)})._checked()

    def with_dead(self, card: Card) -> Self:
        """A card taken out of play from wherever it lies, or put back if it was dead."""
        freed = self._without({card})
        return (freed if card in self.dead else replace(freed, dead=(*self.dead, card)))._checked()

    def with_seats(self, seats: int) -> Self:
        seats = whole(seats, "The number of seats")
        set_up(self.variant, seats, seed=0)
        added = range(len(self.hands), seats)
        return replace(
            self,
            hands=(*self.hands[:seats], *[()] * len(added)),
            seated=(*(seat for seat in self.order if seat < seats), *added),
            folded=frozenset(seat for seat in self.folded if seat < seats),
        )._checked()

    def with_fold(self, seat: int) -> Self:
        """A seat folded, or back in if it had."""
        folded = self.folded ^ {whole(seat, "A seat", 0, len(self.hands) - 1)}
        if len(self.hands) - len(folded) < (least := self.variant.min_players):
            raise PokerError(f"At least {least} seats must stay in. Add a seat first.")
        return replace(self, folded=folded)._checked()

    def with_rules(self, rules: Sequence[str]) -> Self:
        for rule in rules:
            try:
                read_rule(rule)
            except PokerError as error:
                raise PokerError(f"{quoted(rule, 120)} cannot be read: {error}") from None
        return self.playing_by(self.base, self.base.with_rules(rules) if rules else self.base)

    def playing_by(self, base: Variant, variant: Variant) -> Self:
        """The same cards in another game, as far as its deck and its deal have them."""
        changed = replace(self, base=base, variant=variant)
        changed = changed._without(set(self.variant.plan.deck) - set(variant.plan.deck))
        zones = {zone: held[: changed.room(zone)] for zone, held in changed.zones.items()}
        return changed._with_zones(zones)._checked()

    def cleared(self) -> "Scenario":
        return Scenario(self.base, self.variant, ((),) * len(self.hands), outs_of=self.outs_of)

    def dealt(self, rng: Random) -> "Scenario":
        """Random cards for all that is dealt face up, or to the players, before the first bet."""
        plan, fresh = self.variant.plan, self.cleared()
        held = opening = 0
        for node in (step.node for step in plan.steps):
            if held and not isinstance(node, n.Deal | n.Lay):
                break
            held += len(faces(node))
            if isinstance(node, n.Lay) and node.zone == "common" and node.up:
                opening += node.count
        # With every card known there would be nothing to ask.
        whole_hand = held == len(hand_faces(plan)) and len(plan.layout) == opening
        held -= whole_hand and held > 1 and not plan.find(n.Draw)
        # A card that sets off a trigger could force a redeal, or add cards to a hand.
        telling = {c for step in plan.triggers for c in getattr(step.node, "cards", None) or ()}
        deck = rng.sample(plan.deck, len(plan.deck))
        pack = iter(sorted(deck, key=telling.__contains__))
        hands = tuple(tuple(next(pack) for _ in range(held)) for _ in self.hands)
        board = tuple(next(pack) for _ in range(opening))
        with suppress(PokerError):
            return replace(fresh, hands=hands, board=board)._checked()
        return fresh

    def _slot(self, slot: str) -> tuple[str, int]:
        zone, _, place = str(slot).rpartition(":")
        if zone not in self.zones or not place.isdecimal() or int(place) >= self.room(zone):
            raise PokerError(
                f"The deal has no place for a card at {quoted(slot)}. Press Undo or choose another."
            )
        return zone, int(place)

    def _without(self, gone: set[Card]) -> Self:
        zones = {
            zone: tuple(UNKNOWN if card in gone else card for card in held)
            for zone, held in self.zones.items()
        }
        return replace(self._with_zones(zones), dead=tuple(c for c in self.dead if c not in gone))

    def _with_zones(self, changed: dict[str, Cards]) -> Self:
        *hands, board, table = map(_trimmed, (self.zones | changed).values())
        return replace(self, hands=tuple(hands), board=board, table=table, game=None)

    def _checked(self) -> Self:
        pinned = replace(self, game=None)
        set_up(pinned.variant, len(pinned.hands), seed=0)  # folded seats need a place too
        set_up(pinned.variant, seed=0, **pinned.pins)
        return pinned


def faces(node: n.Node) -> list[bool]:
    """Whether each card that a step gives every player lies face up."""
    if isinstance(node, n.Deal):
        return [node.face == "up"] * node.count
    return [True] * isinstance(node, n.Push | n.Market | n.PassAround | n.Gather)


def hand_faces(plan: Plan) -> list[bool]:
    return [up for step in plan.steps for up in faces(step.node)] or [False]


def padded(held: Cards, length: int) -> Cards:
    return (*held, *[UNKNOWN] * (length - len(held)))


def _trimmed(held: Iterable[Card]) -> Cards:
    kept = list(held)
    while kept[-1:] == [UNKNOWN]:
        kept.pop()
    return tuple(kept)


def _written(held: Cards) -> str:
    return " ".join(_trimmed(held))


# A position from a game


def position(game: Game, seat: int | None) -> Scenario:
    """A game as a seat sees it. Nothing here but ``game`` itself depends on a hidden card."""
    view = game.view(seat)
    plan, variant = view.plan, view.variant
    past = [step.node for step in plan.steps[: view.step + 1]] if any(view.hands) else []
    past += [step.node for step in plan.steps if past and isinstance(step.node, n.Loop)]
    ahead = [step.node for step in plan.steps[view.step + _has_drawn(view) :]]
    choosing = [node for node in past if _chooses(node)]
    stand_pat = bool(choosing) and not any(map(_chooses, ahead))
    stand_pat &= all(isinstance(node, n.Draw) and 0 in node.counts for node in choosing)

    hands, dead = list(view.hands), list(view.gone)
    if not any(isinstance(node, n.Draw) for node in past):
        # The deal starts again from the top, where these cards are still in their hands.
        for who, card in _lost(game, view):
            if card in dead and len(hands[who]) < (plan.supply.received or len(plan.deck)):
                dead.remove(card)
                hands[who] += (card,)
    folded = frozenset(range(len(hands))).difference(view.active)
    notes = _lost_in_pins(view, past, stand_pat=stand_pat)
    if len(view.active) < variant.min_players:
        folded = frozenset(range(len(hands))).difference(view.seated)
        notes.append("The seats that have folded are back in.")
    stacked = _from_discards(plan.steps, len(hands) - len(folded))
    board = [UNKNOWN if place in stacked else card for place, card in enumerate(view.board)]
    order = (*view.seated, *(who for who in range(len(hands)) if who not in view.seated))
    scenario = Scenario(
        variant, variant, tuple(hands), tuple(board), view.table, tuple(dead), order, folded,
        stand_pat, tuple(notes), seat=view.seat,
    )  # fmt: skip
    zones = {zone: held[: scenario.room(zone)] for zone, held in scenario.zones.items()}
    scenario = scenario._with_zones(zones)
    if not notes:
        try:
            return scenario._checked()
        except PokerError as error:
            scenario = replace(scenario, simplified=(str(error),))
    return replace(scenario, game=game.branch())


def _has_drawn(view: View) -> bool:
    """Whether the step in hand is the game's only draw, and everyone has their new cards."""
    plan, full = view.plan, len(hand_faces(view.plan))
    drawn = all(view.drew[who] is not None and len(view.hands[who]) == full for who in view.active)
    return drawn and plan.find(n.Draw) == [plan.steps[view.step].node]


def _chooses(node: n.Node) -> bool:
    """Whether a step does more than put the next cards of the deck in fixed places."""
    match node:
        case n.Deal():
            return bool(node.switch)
        case n.Flip():
            return node.chooser is not None
    fixed = n.Lay | n.Drop | n.Kill | n.Bet | n.Pay | n.Declare | n.Showdown | n.HoldUp
    return not isinstance(node, fixed | n.Redeal | n.Loop)


def _lost(game: Game, view: View) -> list[tuple[int, Card]]:
    """The cards that seats were seen to discard or lose in this deal."""
    lost: list[tuple[int, Card]] = []
    for event in game.events:
        if event.kind == "shuffle":
            lost.clear()
        elif event.kind in ("discard", "kill") and event.seat is not None:
            lost += [(event.seat, card) for card in event.seen_by(view.seat).cards]
    return lost


def _lost_in_pins(view: View, past: list[n.Node], *, stand_pat: bool) -> list[str]:
    """Each way in which the cards alone ask another question than the game does."""
    plan, notes = view.plan, []
    if stand_pat:
        notes.append("The hands count as dealt, and everyone stands pat. Known discards are dead.")
    elif any(map(_chooses, past)):
        notes.append(
            "The deal starts again with these hands, so its draws, passes and other choices are "
            "all made again, by the 'sensible' policy."
        )
    if any(isinstance(node, n.Loop) for node in past):
        notes.append("Repeated rules start again, and may not go round as often.")
    if any(isinstance(node, n.Kill) for node in past):
        notes.append(
            "Killed cards are dealt and killed again, and an unknown card may be of a killed rank."
        )
    hints = any(getattr(node, "needs", None) for node in past) or any(
        getattr(step.node, "event", "") in ("quads", "wild") for step in plan.triggers
    )
    if hints and view.seat is not None and past:
        notes.append("What the rules have given away about the hidden cards is forgotten.")
    # A folded seat is then no more than some dead cards.
    apart = not (plan.triggers or plan.tames or any(w.pick.zone == "shown" for w in plan.wilds))
    apart &= not any(_chooses(x.node) or isinstance(x.node, n.Loop | n.Kill) for x in plan.steps)
    if len(view.active) < len(view.seated) and not apart:
        notes.append("Folded seats are dealt out: their known cards are dead and set nothing off.")
    if any(isinstance(x, n.Deal | n.Offer) for t in plan.triggers for x in _effects(t) if past):
        notes.append("Extra cards that a rule gave are dealt again, in the order of each hand.")
    if any(not view.stacks[seat] for seat in view.active):
        notes.append("Nobody is all in, so there are no side pots.")
    if view.result or any(isinstance(x, n.Declare | n.Redeal) for x in past):
        notes.append("The deal is played out again: nobody else folds, and the cards speak.")
    return notes


def _effects(trigger: n.Step) -> tuple[n.Action, ...]:
    return getattr(trigger.node, "then", ())
