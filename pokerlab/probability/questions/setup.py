"""A question about a deck, with its options checked and its assumptions spelled out."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from pokerlab.cards import ACE, CARDS, cards
from pokerlab.english import counted, listed
from pokerlab.errors import PokerError, in_python, quoted, whole
from pokerlab.probability.questions import players
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Asked, Found
from pokerlab.probability.questions.dealing import MOST_CARDS, Dealing, built_deck
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.saying import conventions, kind_said, places_said, said
from pokerlab.probability.questions.solving import solve
from pokerlab.probability.questions.tree import Node
from pokerlab.probability.solving import Method

_MOST_PLAYERS = 26


class Setup:
    """The ``nodes`` asked for, the condition ``given``, and the ``dealing`` that the options and
    the words together call for."""

    def __init__(
        self, readings: list[Reading], conditions: list[Reading], options: dict[str, Any]
    ) -> None:
        dead = cards(options["dead"])
        deck = built_deck(options["deck"], options["jokers"], options["decks"], dead)

        def fitted(node: Any) -> Any:
            halves = t.has(node, players.Halves)
            return node.mapped(lambda x: players.halved(x, len(deck))) if halves else node

        self.nodes = tuple(fitted(reading.part) for reading in readings)
        self._readings = readings + conditions
        events = [x.given for x in self._readings if x.given] + [x.part for x in conditions]
        self.given = fitted(t.joined(t.All, events))
        trees = [*self.nodes, self.given]
        self._parts = [part for node in trees for part in node.parts(t.Part)]

        for size in {x.deck for x in self._readings} - {None, len(deck) + len(dead), len(deck)}:
            raise PokerError(
                f"The question speaks of a deck of {size}, but this has {len(deck)}. "
                + in_python("Set deck=.", otherwise="Choose another deck.")
            )
        seats = options["players"]
        self._seats = None if seats is None else whole(seats, "players", 1, _MOST_PLAYERS)
        if players.speaks_of_players(trees):
            self._seats = players.seat_count(trees, self._seats)
        elif self._seats:
            raise PokerError(
                "players= is for a question inside a game, named with game=, or for one that "
                "speaks of players, such as 'each player has an ace'."
            )
        replace, size = self._replace(options["replace"]), self._size(options["cards"])
        if replace and not size:
            raise PokerError(
                f"With replacement the deck never runs out. Say how many to deal{_with_cards()}."
            )
        self._each = size or max(len(deck) // (self._seats or 1), 1)
        self.dealing = Dealing(deck, self._each * (self._seats or 1), replace)
        self._check_enough()

        setting = self.dealing.said(dead)
        if self._seats:
            setting += f" {players.seating_said(trees, self._seats, self._each)}"
        notes = (
            *dict.fromkeys(self._remarks(sized=bool(size or self._seats))),
            *conventions(trees),
        )
        given, words = said(self.given) if events else "", tuple(map(said, self.nodes))
        if self._seats and "the hand" in " ".join((given, *words)):
            notes = ("'The hand' is the first of them.", *notes)
        self.asked = Asked(self.nodes, words, given, setting, self.solve, notes)

    def _replace(self, option: object) -> bool:
        if not isinstance(option, bool | np.bool_):
            raise PokerError(f"replace must be True or False, not {quoted(option)}.")
        wanted = {x.replace for x in self._readings} - {None} | ({True} if option else set())
        if len(wanted) > 1:
            raise PokerError("Cards cannot be dealt both with and without replacement. Choose one.")
        return True in wanted

    def _size(self, option: object) -> int | None:
        sizes = {x.cards for x in self._readings if x.cards}
        sizes |= {x.cards for x in self._parts if isinstance(x, t.Handful)}
        name = in_python("cards", otherwise="The number of cards")
        sizes |= set() if option is None else {whole(option, name, 1, MOST_CARDS)}
        if len(sizes) > 1:
            raise PokerError(
                in_python(
                    "The question and cards= must agree, but they speak", otherwise="This speaks"
                )
                + f" of {listed(sorted(sizes))} cards. "
                "For a part of the hand, say 'the first two cards'."
            )
        return max(sizes, default=None)

    def _check_enough(self) -> None:
        dealt, deck = self.dealing.cards, len(self.dealing.deck)
        if dealt > (MOST_CARDS if self.dealing.replace else deck):
            raise PokerError(
                f"A deck of {deck} cannot deal {dealt:,} cards. Deal fewer{_with_cards()}."
            )
        for part in self._parts:
            if isinstance(part, t.Places) and max(map(abs, part.places)) > self._each:
                raise PokerError(
                    f"The question speaks of {places_said(part.places)}, but the hand has only "
                    f"{counted(self._each)}. Deal more{_with_cards()}."
                )

    def _remarks(self, *, sized: bool) -> Iterator[str]:
        """What a reader might otherwise be surprised by."""
        deck = self.dealing.deck
        if not (sized or t.has(self._parts, t.Places, t.Position, t.Neighbours)):
            example = in_python(", as in cards=5")
            yield f"For a hand rather than the whole deck, say how many cards{example}."
        for part in self._parts:
            if isinstance(part, t.Count | t.Position | t.Complete):
                there = sum(CARDS[card.code] in part.cards for card in deck)
                if not there and len(part.cards) < 30:
                    yield f"This deck has no {kind_said(part.cards, len(part.cards))}."
                sure = 0 if self.dealing.replace else self._each - (len(deck) - there)
                if isinstance(part, t.Position) and sure < abs(part.nth):
                    yield "A card that does not come has the position 'none', after all that do."
            if isinstance(part, t.Makes | t.Category):
                if self._each > 5:
                    yield "A poker hand is the best that any five of the cards make."
                if self._each < 5:
                    yield "A straight or a flush takes five cards."
                if ACE in (ranks := {card.rank for card in deck}) and 2 not in ranks:
                    yield "With no twos in the deck, an ace is never low in a straight."
                if any(card.joker for card in deck):
                    yield "Jokers are wild."

    def placed(self, node: Any) -> Any:
        """The tree with no players in it, but only places in the deal."""
        return players.seated(node, self._seats, self._each) if self._seats else node

    def solve(self, nodes: Sequence[Node], method: Method) -> Found:
        found = solve(list(map(self.placed, nodes)), self.placed(self.given), self.dealing, method)
        if not found.weights and found.exact:
            raise PokerError(
                f"The condition cannot happen: it is impossible that {self.asked.given}. "
                f"{self.asked.setting} Change the condition, or the cards."
            )
        if not found.weights:
            raise PokerError(
                f"The condition, that {self.asked.given}, was never met in the simulation. Either "
                f"it cannot happen, or it is so rare that it needs more deals{in_python('=')}."
            )
        return found


def _with_cards() -> str:
    return in_python(", with cards=")
