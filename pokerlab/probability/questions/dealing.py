"""How the cards are dealt: from what deck, how many, and whether they go back."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pokerlab.cards import CARDS, JOKERS, MAX_JOKERS, Card, CardsLike, cards, pretty
from pokerlab.english import counted, plural, spelled
from pokerlab.errors import PokerError, quoted, several, whole
from pokerlab.hands.wilds import WildsLike
from pokerlab.probability.decks import read_deck

MOST_DECKS, MOST_CARDS = 8, 500


@dataclass(frozen=True)
class Dealing:
    """So many ``cards`` from a ``deck``, in which a card may be repeated. Any ``fixed`` cards are
    known to come first: they are part of the deck, and count among the cards."""

    deck: tuple[Card, ...]
    cards: int
    replace: bool = False
    fixed: tuple[Card, ...] = ()

    @cached_property
    def stock(self) -> tuple[Card, ...]:
        """The cards that may yet be dealt."""
        left = Counter(CARDS[card.code] for card in self.deck)
        return tuple((left - Counter(CARDS[card.code] for card in self.fixed)).elements())

    @property
    def unknown(self) -> int:
        return self.cards - len(self.fixed)

    @property
    def whole(self) -> bool:
        """Whether every card of the deck is dealt."""
        return self.cards == len(self.deck) and not self.replace

    def said(self, dead: tuple[Card, ...] = ()) -> str:
        jokers = sum(card.joker for card in self.deck)
        deck = f"a deck of {len(self.deck)}" + f" that includes {counted(jokers, 'joker')}" * bool(
            jokers
        )
        deck += f", which lacks {pretty(dead)}" * bool(dead)
        if self.whole:
            return f"A{deck[1:]}{',' * bool(dead)} is shuffled, and all of it is dealt."
        dealt = f"{spelled(self.cards).capitalize()} {plural('card', self.cards)}"
        back = ", and each is put back before the next" * self.replace
        return f"{dealt} {'is' if self.cards == 1 else 'are'} dealt from {deck}{back}."


def built_deck(deck: WildsLike, jokers: object, decks: object, dead: CardsLike) -> tuple[Card, ...]:
    """The deck that the options name. A list of cards is taken as it is, repeats and all."""
    if isinstance(deck, str) and len(deck) > 20 * MOST_CARDS:
        raise PokerError(f"A deck can have up to {MOST_CARDS} cards, and {quoted(deck)} is longer.")
    if several(deck) and not isinstance(deck, Mapping):
        deck = list(islice(deck, MOST_CARDS + 1))  # type: ignore[arg-type]
    try:
        listed = cards(deck) if isinstance(deck, str | list) else ()
    except PokerError:
        listed = ()
    ordinary = [card for card in listed if not card.joker]
    as_typed = len(ordinary) < len(listed) or len({card.code for card in listed}) < len(listed)
    kept = [CARDS[card.code] for card in listed] if as_typed else list(read_deck(deck))
    kept *= whole(decks, "decks", 1, MOST_DECKS)
    spare = [joker for joker in JOKERS if joker not in kept]
    kept += spare[: whole(jokers, "jokers", 0, min(len(spare), MAX_JOKERS))]
    if len(kept) > MOST_CARDS:
        raise PokerError(f"A deck can have up to {MOST_CARDS} cards, not {len(kept):,}.")
    for card in cards(dead):
        if CARDS[card.code] not in kept:
            raise PokerError(
                f"dead= has {card} more often than the deck does. Take it out of dead=."
            )
        kept.remove(CARDS[card.code])
    if not kept:
        raise PokerError("Every card is dead, so none can be dealt. Take some out of dead=.")
    return tuple(sorted(kept, key=lambda card: card.code))
