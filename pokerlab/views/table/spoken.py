"""The table and its cards in words, for those who cannot see the picture."""

from collections.abc import Sequence

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.view import View
from pokerlab.english import counted
from pokerlab.explaining.roles import role
from pokerlab.views.table.bands import ROLES


def describe(view: View, pots: str, *, chips: bool) -> str:
    """The table in words, given those for its ``pots``."""

    def named(zone: str, cards: Sequence[Card], wild: frozenset[Card]) -> str:
        words = (card_words(view, f"{zone}:{at}", card, wild) for at, card in enumerate(cards))
        return ", ".join(words) or "no cards"

    said = [f"{view.variant.name}.", *[pots] * bool(pots)]
    said += [f"Commons: {named('common', view.board, view.wilds())}."] * bool(view.board)
    said += [f"Table cards: {named('table', view.table, view.wilds())}."] * bool(view.table)
    for seat in sorted(view.seated):
        facts = [view.name(seat), *["dealer"] * (seat == view.dealer)]
        facts += [f"{view.stacks[seat]} chips"] * chips + ["folded"] * (seat not in view.active)
        facts += [f"bet {view.bets[seat]}"] * bool(view.bets[seat])
        facts += [f"declared {view.declared[seat]}"] * bool(view.declared[seat])
        facts += [f"{counted(view.marks[seat], 'deal')} won"] * bool(view.marks[seat])
        held = named(f"seat:{seat}", view.hands[seat], view.wilds(seat))
        said.append(f"{', '.join(facts)}: {held}.")
    return " ".join([*said, view.result.why] if view.result else said)


def piles(view: View, seat: int) -> list[str]:
    """For each of a seat's cards, the pile that it lies in, if they lie apart."""
    labels = view.piles[seat] if view.piles else [""] * len(view.hands[seat])
    return [label * (label not in ("paid for", "bought")) for label in labels]


def card_words(view: View, slot: str, card: Card, wild: frozenset[Card]) -> str:
    if card == UNKNOWN:
        return "an unknown card" if card in view.up else "a hidden card"
    zone, *places = slot.split(":")
    marks = ["face down"] * (card not in view.up)
    if zone == "seat" and (pile := piles(view, int(places[0]))[int(places[1])]):
        marks.append(pile)
    if card in view.dead:
        marks.append("dead")
    elif band := role(view, slot, card):
        marks.append(ROLES[band])
    elif card in wild:
        marks.append("wild")
    return card.name + f" ({', '.join(marks)})" * bool(marks)
