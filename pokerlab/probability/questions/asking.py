"""``chance`` and ``distribution``: any question about cards, in English or as a function."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace as changed
from importlib import import_module
from itertools import islice
from typing import Any, TypeAlias

from pokerlab.cards import Card, CardsLike
from pokerlab.errors import PokerError, in_python, several
from pokerlab.hands.wilds import WildsLike
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Chance, Distribution
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.players import TABLE_GRAMMAR
from pokerlab.probability.questions.reading import read_question
from pokerlab.probability.questions.setup import Setup
from pokerlab.probability.questions.working import general_term, tallied, working
from pokerlab.probability.solving import Method

Question: TypeAlias = str | Callable[[tuple[Card, ...]], Any]
_OF_A_DECK = {"cards": None, "deck": None, "jokers": 0, "decks": 1, "replace": False}
_GAME_WORDS = re.compile(
    r"\b(?i:seats?|flop|river|board|hole|pocket|wins?|redeal)\b|\b[AKQJT]{2}[so]?\b(?<!AT)"
)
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
    are taken out, and ``replace`` puts each card back. ``players`` each get so many cards.
    With a ``game``, the question is about a deal of it, and the options are those of ``odds``.

    The answer is counted if that is quick, and otherwise simulated. ``exact`` insists on either.

    >>> chance("exactly two aces", cards=5).working
    'C(4,2) × C(48,3) / C(52,5)'
    """
    options, method = dict(locals()), Method.checked(deals, exact, seed)
    if game is not None:
        answer: Chance = _in_games().chance(event, given, method, **_for_a_game(options))
        return answer
    setup = _set_up([event], "event", options)
    asked, found = setup.asked, setup.solve(setup.nodes, method)
    fraction = Chance(asked, found).fraction
    if fraction in (0, 1):
        note = f"This is {'certain' if fraction else 'impossible'}."
        return Chance(changed(asked, notes=(note, *asked.notes)), found)
    if fraction is None:
        return Chance(asked, found)
    parts = setup.placed(setup.nodes[0]), setup.placed(setup.given), setup.dealing
    return Chance(asked, found, working(*parts) or tallied(*parts, fraction))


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
    many: Any = quantity if several(quantity) else [quantity]
    typed = list(islice(many, 3))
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
    setup = _set_up(typed, "quantity", options)
    asked, found = setup.asked, setup.solve(setup.nodes, method)
    named = found.exact and len(typed) == 1 and setup.given == t.CERTAIN
    formula = general_term(setup.placed(setup.nodes[0]), setup.dealing) if named else None
    return Distribution(asked, found, formula)


def _in_games() -> Any:
    return import_module("pokerlab.probability.questions.in_games")


def _for_a_game(options: dict[str, Any]) -> dict[str, Any]:
    for name, usual in _OF_A_DECK.items():
        if type(options[name]) is not type(usual) or options[name] != usual:
            raise PokerError(f"A game deals its own cards from its own deck, so leave out {name}=.")
    return {name: options[name] for name in (*_OF_A_GAME, "dead")}


def _set_up(typed: Sequence[object], kind: str, options: dict[str, Any]) -> Setup:
    for name in _OF_A_GAME:
        if options[name] is not None and name != "players":
            raise PokerError(f"{name}= is for a question inside a game. Name one with game=.")
    conditions = [] if options["given"] is None else [_read(options["given"], "event")]
    return Setup([_read(x, kind) for x in typed], conditions, options)


def _read(typed: object, kind: str) -> Reading:
    try:
        return read_question(typed, kind, TABLE_GRAMMAR)
    except PokerError as error:
        if isinstance(typed, str) and _GAME_WORDS.search(typed):
            way = in_python(" For a question inside a game, name one with game=.")
            raise PokerError(f"{error}{way}") from None
        raise
