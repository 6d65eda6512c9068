"""``chance`` and ``distribution``: any question about cards, in English or as a function."""

from collections.abc import Callable, Sequence
from dataclasses import replace as changed
from importlib import import_module
from typing import Any, TypeAlias

from pokerlab.cards import CARDS, Card, CardsLike
from pokerlab.cards import cards as read_cards
from pokerlab.english import counted, listed
from pokerlab.errors import PokerError, quoted, several, switch, whole
from pokerlab.hands.wilds import WildsLike
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Asked, Chance, Distribution, Found
from pokerlab.probability.questions.dealing import MOST_CARDS, Dealing, built_deck
from pokerlab.probability.questions.leaves import Node
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.reading import read_question
from pokerlab.probability.questions.saying import conventions, kind_said, places_said, said
from pokerlab.probability.questions.solving import solve
from pokerlab.probability.questions.working import general_term, tallied, working
from pokerlab.probability.solving import Method

Question: TypeAlias = str | Callable[[tuple[Card, ...]], Any]
_OF_A_DECK = {"cards": None, "deck": None, "jokers": 0, "decks": 1, "replace": False}
_OF_A_GAME = ("game", "players", "hands", "board", "table", "seat", "draws", "policy")


def chance(
    event: Question,
    *,
    given: Question | None = None,
    cards: int | None = None,
    deck: WildsLike = None,
    jokers: int = 0,
    decks: int = 1,
    replace: bool = False,
    dead: CardsLike = None,
    game: Any = None,
    players: int | None = None,
    hands: Any = None,
    board: CardsLike = None,
    table: CardsLike = None,
    seat: int | None = None,
    draws: Any = None,
    policy: Any = None,
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
) -> Chance:
    """The chance of an event, which is English or a function of a tuple of cards.

    So many ``cards`` are dealt, or else the whole deck. ``deck`` is a size (``36``), a range
    (``"7-A"``) or the ranks or cards to keep. ``jokers`` and ``decks`` add to it, ``dead`` cards
    are taken out, and ``replace`` puts each card back. With a ``game``, the question is about a
    deal of it, and the other options are those of ``odds``.

    The answer is counted if that is quick, and otherwise simulated. ``exact`` insists on either.

    >>> chance("exactly two aces", cards=5).working
    'C(4,2) × C(48,3) / C(52,5)'
    """
    options, method = dict(locals()), Method.checked(deals, exact, seed)
    if game is not None:
        answer: Chance = _in_games().chance(event, given, method, **_for_a_game(options))
        return answer
    asked, condition, dealing = _asked([read_question(event, "event")], options)
    found = asked.solve(asked.nodes, method)
    answer, (node,) = Chance(asked, found), asked.nodes
    if answer.fraction is None or not isinstance(node, t.Event):
        return answer
    if answer.fraction in (0, 1):
        note = f"This is {'certain' if answer.fraction else 'impossible'}."
        return Chance(changed(asked, notes=(note, *asked.notes)), found)
    formula = working(node, condition, dealing) or tallied(
        node, condition, dealing, answer.fraction
    )
    return Chance(asked, found, formula)


def distribution(
    quantity: Question | Sequence[Question],
    other: Question | None = None,
    *,
    given: Question | None = None,
    cards: int | None = None,
    deck: WildsLike = None,
    jokers: int = 0,
    decks: int = 1,
    replace: bool = False,
    dead: CardsLike = None,
    game: Any = None,
    players: int | None = None,
    hands: Any = None,
    board: CardsLike = None,
    table: CardsLike = None,
    seat: int | None = None,
    draws: Any = None,
    policy: Any = None,
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
) -> Distribution:
    """The chance of each value of a quantity, or the joint table of two. Options are as for
    ``chance``. A quantity is English or a function of a tuple of cards.

    >>> distribution("the position of the first ace").mean
    10.6
    """
    options, method = dict(locals()), Method.checked(deals, exact, seed)
    typed: list[Any] = (
        [x for x, _ in zip(quantity, range(3), strict=False)] if several(quantity) else [quantity]
    )  # type: ignore[arg-type]
    typed += [] if other is None else [other]
    if not 1 <= len(typed) <= 2:
        raise PokerError(
            "Give one quantity, such as 'the number of aces', or two for a joint table."
        )
    if game is not None:
        answer: Distribution = _in_games().distribution(
            tuple(typed), given, method, **_for_a_game(options)
        )
        return answer
    asked, condition, dealing = _asked([read_question(x, "quantity") for x in typed], options)
    found = asked.solve(asked.nodes, method)
    first, formula = asked.nodes[0], None
    if found.exact and len(typed) == 1 and condition == t.CERTAIN and isinstance(first, t.Quantity):
        formula = general_term(first, dealing)
    return Distribution(asked, found, formula)


def _in_games() -> Any:
    return import_module("pokerlab.probability.questions.in_games")


def _for_a_game(options: dict[str, Any]) -> dict[str, Any]:
    for name, usual in _OF_A_DECK.items():
        if type(options[name]) is not type(usual) or options[name] != usual:
            raise PokerError(f"A game deals its own cards from its own deck, so leave out {name}=.")
    return {name: options[name] for name in (*_OF_A_GAME, "dead")}


def _asked(readings: list[Reading], options: dict[str, Any]) -> tuple[Asked, t.Event, Dealing]:
    for name in _OF_A_GAME:
        if options[name] is not None:
            raise PokerError(f"{name}= is for a question inside a game. Name one with game=.")
    nodes = tuple(reading.part for reading in readings)
    conditions = [] if options["given"] is None else [read_question(options["given"], "event")]
    readings = readings + conditions
    events = [x.given for x in readings if x.given] + [x.part for x in conditions]
    given = t.joined(t.All, events)
    dealing, sized = _dealing(readings, [*nodes, given], options)
    given_words = said(given) if events else ""
    setting = dealing.said(read_cards(options["dead"]))

    def solved(nodes: Sequence[Node], method: Method) -> Found:
        found = solve(nodes, given, dealing, method)
        if not found.weights and found.exact:
            raise PokerError(
                f"The condition cannot happen: it is impossible that {given_words}. {setting} "
                "Change given=, or the cards."
            )
        if not found.weights:
            raise PokerError(
                f"The condition, that {given_words}, was never met in the simulation. Either it "
                "cannot happen, or it is so rare that it needs more deals=."
            )
        return found

    notes = (*_remarks([*nodes, given], dealing, sized), *conventions([*nodes, given]))
    return (
        Asked(nodes, tuple(map(said, nodes)), given_words, setting, solved, notes),
        given,
        dealing,
    )


def _parts(nodes: Sequence[Node]) -> list[t.Part]:
    return [part for node in nodes for part in node.parts(t.Part)]


def _dealing(
    readings: list[Reading], nodes: list[Node], options: dict[str, Any]
) -> tuple[Dealing, bool]:
    """How to deal, by the options and the words together, and whether either said how many."""
    options["dead"] = read_cards(options["dead"])
    deck = built_deck(options["deck"], options["jokers"], options["decks"], options["dead"])
    for size in {reading.deck for reading in readings} - {
        None,
        len(deck) + len(options["dead"]),
        len(deck),
    }:
        raise PokerError(
            f"The question speaks of a deck of {size}, but this has {len(deck)}. Set deck=."
        )
    if (
        not isinstance(options["replace"], bool | int)
        and type(options["replace"]).__name__ != "bool"
    ):
        raise PokerError(f"replace must be True or False, not {quoted(options['replace'])}.")
    back = {x.replace for x in readings} - {None} | (
        {True} if switch(options["replace"], "replace") else set()
    )
    if len(back) > 1:
        raise PokerError("The cards cannot be dealt both with and without replacement. Choose one.")
    replace = True in back
    sizes = {x.cards for x in readings if x.cards} | {
        x.cards for x in _parts(nodes) if isinstance(x, t.Handful)
    }
    if options["cards"] is not None:
        sizes.add(whole(options["cards"], "cards", 1))
    if len(sizes) > 1:
        raise PokerError(
            f"The question and cards= must agree, but they speak of {listed(sorted(sizes))} cards. "
            "For a part of the hand, say 'the first two cards'."
        )
    if replace and not sizes:
        raise PokerError(
            "With replacement the deck never runs out. Say how many to deal, with cards=."
        )
    dealing = Dealing(deck, max(sizes, default=len(deck)), replace)
    if dealing.cards > (MOST_CARDS if replace else len(deck)):
        limit = (
            f"At most {MOST_CARDS} cards can be dealt"
            if replace
            else f"A deck of {len(deck)} cannot deal so many"
        )
        raise PokerError(f"{limit}: cards={quoted(dealing.cards)} is too high.")
    for part in _parts(nodes):
        if isinstance(part, t.Places) and max(map(abs, part.places)) > dealing.cards:
            raise PokerError(
                f"The question speaks of {places_said(part.places)}, but the deal has only "
                f"{counted(dealing.cards)}. Deal more, with cards=."
            )
    return dealing, bool(sizes)


def _remarks(nodes: list[Node], dealing: Dealing, sized: bool) -> list[str]:
    """What a reader might otherwise be surprised by."""
    parts, notes = _parts(nodes), []
    if not sized and not any(isinstance(x, t.Places | t.Position | t.Neighbours) for x in parts):
        notes.append("For a hand rather than the whole deck, say how many cards, as in cards=5.")
    for part in parts:
        if isinstance(part, t.Count | t.Position | t.Complete):
            there = sum(CARDS[card.code] in part.cards for card in dealing.deck)
            if not there and len(part.cards) < 30:
                notes.append(
                    f"This deck has no {kind_said(part.cards, 1 if len(part.cards) == 1 else 2)}."
                )
            others = len(dealing.deck) - there
            if isinstance(part, t.Position) and (
                dealing.replace or dealing.cards - others < abs(part.nth)
            ):
                notes.append(
                    "A card that does not come has the position 'none', after all that do."
                )
        if isinstance(part, t.Makes | t.Category):
            if dealing.cards > 5:
                notes.append("A poker hand is the best that any five of the cards make.")
            if dealing.cards < 5:
                notes.append("A straight or a flush takes five cards.")
            if any(card.joker for card in dealing.deck):
                notes.append("Jokers are wild.")
    return list(dict.fromkeys(notes))
