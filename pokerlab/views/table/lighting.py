"""Which cards to light at a showdown, read from its result."""

from typing import NamedTuple

from pokerlab.cards import Card
from pokerlab.engine.view import View
from pokerlab.hands import Hand

_TAGS = {"high": "H", "low": "L", "card": "S"}


class Shown(NamedTuple):
    """A hand that was shown for one side of the pot. The table's own hand has no seat."""

    side: str
    seat: int | None
    hand: Hand
    won: bool


class Lighting(NamedTuple):
    """The cards that play, each with its tag, and what the wilds became."""

    tags: dict[Card, str]
    became: dict[Card, tuple[Card, ...]]


def winners(view: View) -> list[tuple[str, int]]:
    """Each side that was won, and by whom, main pot first."""
    pots = view.result.pots if view.result else ()
    found = (
        (view.plan.sides[0] if award.side == "all" else award.side, seat)
        for pot in pots
        for award in pot.awards
        for seat in award.seats
    )
    return list(dict.fromkeys(found))


def shown_hands(view: View) -> list[Shown]:
    """The hands that contest each side: the winners, and then the rest from best to worst."""
    result, won = view.result, winners(view)
    if result is None or not result.showdown:
        return []
    found: list[Shown] = []
    sides = [side for side in view.plan.sides if side in ("high", "low")]
    for place, side in enumerate(sides):
        hands = [
            Shown(side, seat, hand, (side, seat) in won)
            for seat, hand in enumerate(result.high if side == "high" else result.low)
            if hand is not None
            and (view.declared[seat] in (None, side, "both") or (side, seat) in won)
        ]
        hands += [Shown(side, None, hand, not won) for hand in result.table_hands[place:][:1]]
        found += sorted(hands, key=lambda shown: (not shown.won, -shown.hand.score))
    return found


def lighting(view: View, focus: int | None = None) -> Lighting:
    """The winners' cards, or those of the seat in ``focus``. Every player's wilds are resolved."""
    tags: dict[Card, str] = {}
    became: dict[Card, tuple[Card, ...]] = {}
    if view.result is None or not view.result.showdown:
        return Lighting(tags, became)
    split, led = len(view.plan.sides) > 1, set()

    def light(card: Card, side: str) -> None:
        tag = _TAGS[side] * split
        tags[card] = tags.get(card, "").removesuffix(tag) + tag

    for side, seat, hand, won in shown_hands(view):
        chosen = won if focus is None else seat == focus
        # Winners may use different commons, or one wild differently: the first has the say.
        leads = chosen and side not in led
        led |= {side} if chosen else set()
        for card, role in zip(hand.cards, hand.stands_for, strict=True):
            own = card not in view.board
            if chosen and (own or leads):
                light(card, side)
            if card in hand.wilds and (own or leads):
                became[card] = (*became.get(card, ()), role)
    for seat, claim in enumerate(view.result.split_cards):
        if claim and (("card", seat) in winners(view) if focus is None else seat == focus):
            light(claim, "card")
    return Lighting(tags, became)
