"""A scenario: a game, its seats and whichever cards are known. Every change makes a new one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random
from typing import Any, Self

from pokerlab.cards import UNKNOWN, Card, CardsLike, cards
from pokerlab.engine.setup import set_up
from pokerlab.english import by_name, is_you
from pokerlab.errors import PokerError, quoted, several, whole
from pokerlab.hands.ranges import Range, read_range
from pokerlab.play.game import Game
from pokerlab.reader import Variant
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Cards = tuple[Card, ...]
_SEATS = re.compile(r"\b[Ss]eat(?: \d+|s \d+(?:, \d+)* (?:and|or) \d+)\b")


@dataclass(frozen=True)
class Scenario:
    """Hands are in the order that they are dealt. A ``folded`` seat's known cards count as dead.

    With a ``game``, it stands for that game as ``seat`` sees it, since the cards alone cannot
    tell its history. ``simplified`` says what is lost when a change leaves only the cards.
    A seat that has one of the ``ranges`` has no known cards.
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
    rules: tuple[str, ...] = ()  # the house rules, as they were typed
    outs_of: int | None = field(default=None, compare=False)  # the seat chosen, if one has been
    names: tuple[str, ...] = ()  # of the players in the game that it came from
    ranges: Mapping[int, Range] = field(default_factory=dict)  # by seat

    @classmethod
    def of(
        cls,
        variant: Variant,
        players: int | None,
        hands: Iterable[CardsLike] | None = None,
        **pins: CardsLike,
    ) -> Self:
        """From the arguments of ``odds``."""
        from pokerlab.probability.holding import cards_and_ranges

        ranges: dict[int, Range] = {}
        if hands is not None and several(hands):
            hands, ranges = cards_and_ranges(hands, variant.plan)
        setup = set_up(variant, players, seed=0, hands=hands, **pins)  # type: ignore[arg-type]
        held = setup.hands + ((),) * (len(setup.stacks) - len(setup.hands))
        scenario = cls(variant, variant, held, setup.board, setup.table, setup.dead)
        return scenario.with_ranges(ranges) if ranges else scenario

    @property
    def takes_ranges(self) -> bool:
        from pokerlab.probability.holding import takes_ranges

        return takes_ranges(self.variant.plan)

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
    def own_seat(self) -> int | None:
        """The seat that "I" means: the one called "You", or else the one that it is seen from."""
        return next((seat for seat, name in enumerate(self.names) if is_you(name)), self.seat)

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
            "hands": [
                self.ranges[seat].text if seat in self.ranges else _written(self.hands[seat])
                for seat in self.playing
            ],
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

    def combinations(self, seat: int) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
        """The hands of a seat's range that the deck has, and those that the known cards leave."""
        held, deck = self.ranges[seat], self.variant.plan.deck
        every = tuple(combinations(deck, 2)) if held.anything else held.among(deck)
        known = {card for zone in (*self.zones.values(), self.dead) for card in zone}
        return every, tuple(filter(known.isdisjoint, every))

    def renumbered(self, words: str) -> str:
        """An answer's words, with each seat called as it is at this table."""
        seats = self.playing

        def true(number: re.Match[str]) -> str:
            return str(seats[at] if (at := int(number[0])) < len(seats) else at)

        return _SEATS.sub(lambda named: re.sub(r"\d+", true, named[0]), words)

    def said(self, words: str) -> str:
        """The same, with the players' names."""
        return by_name(self.renumbered(words), self.names)

    def room(self, zone: str) -> int:
        """The most cards that can be given for a zone."""
        plan = self.variant.plan
        room = plan.supply.received
        if not zone.startswith("seat"):
            room = plan.room("common" if zone == "common" else "table")
        return len(plan.deck) if room is None else room

    # Changes

    def with_card(self, slot: str, card: Card) -> Self:
        """A card that lies elsewhere moves here, and leaves an unknown one behind.

        It takes the place of its seat's range.
        """
        zone, place = self._slot(slot)
        freed = self.without({card})
        held = list(padded(freed.zones[zone], place + 1))
        held[place] = card
        ranges = {
            seat: kept
            for seat, kept in self.ranges.items()
            if zone != f"seat:{seat}" or card == UNKNOWN
        }
        return freed.with_zones({zone: tuple(held)}).with_ranges(ranges)

    def with_hand(self, seat: int, typed: str) -> Self:
        """A seat's whole hand, typed as a range or as cards. Nothing leaves it unknown."""
        from pokerlab.probability.holding import cards_or_range

        seat = whole(seat, "A seat", 0, len(self.hands) - 1)
        others = {at: kept for at, kept in self.ranges.items() if at != seat}
        hand = cards_or_range(typed, self.variant.plan)
        if not isinstance(hand, Range):
            try:
                held = cards(hand, unknown=True)
            except PokerError:
                hand = read_range(typed)
            else:
                # Alone at its own seat, so that a refusal names that seat even if it has folded.
                set_up(self.variant, len(self.hands), seed=0, hands=[*[None] * seat, held])
                freed = self.without(set(held))
                return freed.with_zones({f"seat:{seat}": held}).with_ranges(others)
        return self.with_zones({f"seat:{seat}": ()}).with_ranges(others | {seat: hand})

    def with_ranges(self, ranges: Mapping[int, Range]) -> Self:
        """In a game that takes none, "random" is just an unknown hand."""
        kept = {at: x for at, x in sorted(ranges.items()) if not x.anything or self.takes_ranges}
        return replace(self, ranges=kept).checked()

    def with_dead(self, card: Card) -> Self:
        """A card taken out of play from wherever it lies, or put back if it was dead."""
        freed = self.without({card})
        return (freed if card in self.dead else replace(freed, dead=(*self.dead, card))).checked()

    def with_seats(self, seats: int) -> Self:
        seats = whole(seats, "The number of seats")
        set_up(self.variant, seats, seed=0)
        added = range(len(self.hands), seats)
        return replace(
            self,
            hands=(*self.hands[:seats], *[()] * len(added)),
            seated=(*(seat for seat in self.order if seat < seats), *added),
            folded=frozenset(seat for seat in self.folded if seat < seats),
            ranges={seat: kept for seat, kept in self.ranges.items() if seat < seats},
        ).checked()

    def with_fold(self, seat: int) -> Self:
        """A seat folded, or back in if it had."""
        folded = self.folded ^ {whole(seat, "A seat", 0, len(self.hands) - 1)}
        if len(self.hands) - len(folded) < (least := self.variant.min_players):
            raise PokerError(f"At least {least} seats must stay in. Add a seat first.")
        return replace(self, folded=folded).checked()

    def with_rules(self, rules: Sequence[str]) -> Self:
        """With these house rules in place of any others."""
        return self.playing_by(self.base, rules)

    def playing_by(self, base: Variant, rules: Sequence[str] = ()) -> Self:
        """The same cards and ranges in another game, as far as its deck and its deal have them."""
        variant = base.with_rules(rules) if rules else base
        changed = replace(self, base=base, variant=variant, rules=tuple(rules))
        changed = changed.without(set(self.variant.plan.deck) - set(variant.plan.deck))
        zones = {zone: held[: changed.room(zone)] for zone, held in changed.zones.items()}
        deck = variant.plan.deck
        ranges = {at: x for at, x in self.ranges.items() if changed.takes_ranges and x.among(deck)}
        return changed.with_zones(zones).with_ranges(ranges)

    def cleared(self) -> "Scenario":
        hands = ((),) * len(self.hands)
        kept: dict[str, Any] = {"rules": self.rules, "outs_of": self.outs_of, "names": self.names}
        return Scenario(self.base, self.variant, hands, **kept)

    def dealt(self, rng: Random) -> "Scenario":
        """Random cards for all that is dealt face up, or to the players, before the first bet."""
        plan, fresh = self.variant.plan, self.cleared()
        held = opening = 0
        for done in (step.footprint for step in plan.steps):
            if held and not (done.sure and done.does <= {"deal", "face", "fee"}):
                break
            held += len(done.gains) * done.sure
            if done.lays and done.turns and done.lays.zone == "common":
                opening += done.lays.count
        # With every card known there would be nothing to ask.
        whole_hand = held == len(hand_faces(plan)) and len(plan.layout) == opening
        held -= whole_hand and held > 1 and "draw" not in plan.footprint.does
        # A card that sets off a trigger could force a redeal, or add cards to a hand.
        telling = {
            c
            for x in plan.triggers
            for moment in x.node.parts(n.Moment)
            for c in moment.cards or ()
        }
        deck = rng.sample(plan.deck, len(plan.deck))
        pack = iter(sorted(deck, key=telling.__contains__))
        hands = tuple(tuple(next(pack) for _ in range(held)) for _ in self.hands)
        board = tuple(next(pack) for _ in range(opening))
        with suppress(PokerError):
            return replace(fresh, hands=hands, board=board).checked()
        return fresh

    def _slot(self, slot: str) -> tuple[str, int]:
        zone, _, place = str(slot).rpartition(":")
        if zone not in self.zones or not place.isdecimal() or int(place) >= self.room(zone):
            raise PokerError(
                f"The deal has no place for a card at {quoted(slot)}. Press Undo or choose another."
            )
        return zone, int(place)

    def without(self, gone: set[Card]) -> Self:
        zones = {
            zone: tuple(UNKNOWN if card in gone else card for card in held)
            for zone, held in self.zones.items()
        }
        return replace(self.with_zones(zones), dead=tuple(c for c in self.dead if c not in gone))

    def with_zones(self, changed: dict[str, Cards]) -> Self:
        *hands, board, table = map(_trimmed, (self.zones | changed).values())
        return replace(self, hands=tuple(hands), board=board, table=table, game=None)

    def checked(self) -> Self:
        pinned = replace(self, game=None)
        set_up(pinned.variant, len(pinned.hands), seed=0)  # folded seats need a place too
        known = set_up(pinned.variant, seed=0, **replace(pinned, ranges={}).pins)
        if ranges := {seat: x for seat, x in self.ranges.items() if seat not in self.folded}:
            from pokerlab.probability.holding import fitted

            fitted(known, ranges)
        return pinned


def hand_faces(plan: Plan) -> list[bool]:
    return [face == "up" for face in plan.hand] or [False]


def padded(held: Cards, length: int) -> Cards:
    return (*held, *[UNKNOWN] * (length - len(held)))


def _trimmed(held: Iterable[Card]) -> Cards:
    kept = list(held)
    while kept[-1:] == [UNKNOWN]:
        kept.pop()
    return tuple(kept)


def _written(held: Cards) -> str:
    return " ".join(_trimmed(held))
