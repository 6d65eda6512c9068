"""Telling ranges from cards among the hands of a question, and fitting them to its game."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from pokerlab.cards import DECK, CardsLike, cards
from pokerlab.engine.setup import Setup
from pokerlab.english import counted, plural
from pokerlab.errors import PokerError, quoted, several
from pokerlab.hands.ranges import Combo, Range, looks_like_range, read_range
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.starts import opening
from pokerlab.rules.plan import Plan


def opening_cards(plan: Plan) -> int:
    """How many cards every player is dealt before anyone bets or chooses anything."""
    steps = plan.steps[: opening(plan)]
    return sum(len(step.footprint.gains) for step in steps if step.footprint.sure)


def takes_ranges(plan: Plan) -> bool:
    """Whether a hand starts as two cards from one deck."""
    return opening_cards(plan) == 2 and not plan.twins


def cards_or_range(hand: CardsLike, plan: Plan) -> CardsLike | Range:
    """Whatever can be one hand in this game is that hand, so ``AhKh, AsKs`` is one in Omaha."""
    if not isinstance(hand, str):
        if hand is None or not several(hand):
            return hand
        hand = list(hand)
        if not all(isinstance(part, str) for part in hand):
            return hand
    text = hand if isinstance(hand, str) else " ".join(hand)
    try:
        held = cards(text, unknown=True)
    except PokerError:
        return read_range(text) if looks_like_range(text) else hand
    too_many = len(held) > (plan.supply.received or len(held)) or len(set(held)) < len(held)
    no_such_joker = any(card.joker and card not in plan.deck for card in held)  # "JK"
    if (too_many or no_such_joker) and takes_ranges(plan):
        with suppress(PokerError):
            return read_range(text)
    return hand


def cards_and_ranges(
    hands: Iterable[CardsLike], plan: Plan
) -> tuple[list[CardsLike], dict[int, Range]]:
    """Each seat's cards, with None for a seat that has a range, and those ranges by seat."""
    read = [cards_or_range(hand, plan) for hand in hands]
    ranges = {seat: hand for seat, hand in enumerate(read) if isinstance(hand, Range)}
    return [None if isinstance(hand, Range) else hand for hand in read], ranges


def _left(setup: Setup, held: Range) -> tuple[Combo, ...]:
    return held.among(set(setup.variant.plan.deck) - {*setup.pins.values(), *setup.dead})


def fitted(setup: Setup, typed: Mapping[int, Range]) -> Ranges | None:
    """What the known cards leave of each seat's range. "random" is just an unknown hand."""
    plan, name = setup.variant.plan, setup.variant.name
    combos = {}
    for seat, held in typed.items():
        if held.anything:
            continue
        whose = f"Seat {seat}'s range, {quoted(held.text)},"
        if not takes_ranges(plan):
            start = counted(opening_cards(plan))
            why = "uses two decks" if plan.twins else f"starts each player with {start}"
            raise PokerError(
                f"{whose} is for a game that starts with two cards from one deck, and {name} "
                f"{why}. Give cards with their suits, as in 'As Kd', and ?? for any card."
            )
        if not held.among(plan.deck):
            raise PokerError(f"{whose} has no hand that is in the deck that {name} uses.")
        combos[seat] = _left(setup, held)
        if not combos[seat]:
            raise PokerError(
                f"{whose} has no combination left: each needs a card that is in another hand, in "
                "the middle or dead. Widen the range, or change those cards."
            )
    return Ranges.of(combos) if combos else None


def described(setup: Setup, typed: Mapping[int, Range]) -> Iterator[str]:
    """How many combinations each range has, and how they are dealt."""
    plan = setup.variant.plan
    plain = takes_ranges(plan) and set(plan.deck) <= set(DECK)
    for seat, held in typed.items():
        if plain or not held.anything:
            every, left = len(held.among(plan.deck)), len(_left(setup, held))
            fewer = f", and the known cards leave {left:,}" * (left < every)
            yield f"Seat {seat}'s range has {every:,} {plural('combination', every)}{fewer}."
    yield from dict.fromkeys(note for held in typed.values() for note in held.notes)
    if narrow := sum(not held.anything for held in typed.values()):
        yield (
            "Every way to deal the ranges with no card twice is equally likely."
            if narrow > 1
            else "Every combination that is left is equally likely."
        )
