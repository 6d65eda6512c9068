"""A question typed with no Python around it: is it an event, a quantity or two, and about what?"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from pokerlab.english import is_you, spelled
from pokerlab.errors import PokerError
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Chance, Distribution
from pokerlab.probability.questions.asking import chance, distribution
from pokerlab.probability.questions.examples import EVENTS, QUANTITIES
from pokerlab.probability.questions.in_games.asking import EXAMPLES
from pokerlab.probability.questions.in_games.phrases import GAME, with_spans
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.reading import read_question
from pokerlab.probability.scenario import Scenario

_OF_A_DECK = {"event": EVENTS, "quantity": QUANTITIES}
_BETWEEN = re.compile(r",? (?:and|against|versus|vs\.?|by) |[,;] ?", re.IGNORECASE)
_OTHERS = re.compile(r"(?i)\b(?:opponents?|villain|others|else|(?:an)?other (?:player|seat)s?)\b")
_MOST_CUTS = 6
# Every answer about a number gives its mean, so asking for the mean is asking for the number.
_LEAD = re.compile(
    r"^(?:what is |what's |find )?(?:the )?"
    r"(?:joint (?:distribution|table) of|(?:expected value|mean|average|variance) of"
    r"|expected|average|mean) ",
    re.IGNORECASE,
)
_NUMBERS = {"zero": 0} | {spelled(number): number for number in range(1, 24)}
_NUMBER = rf"\b(?:\d{{1,3}}|{'|'.join(_NUMBERS)})\b"
_SEATS = re.compile(
    rf"\b(?:seat|player)s?\s+(?:number\s+)?{_NUMBER}"
    rf"(?:(?:,\s*{_NUMBER})*,?\s+and\s+{_NUMBER}(?!\s+(?:of|other|opponent|player|seat|people)))?",
    re.IGNORECASE,
)


class AboutAGame(PokerError):
    """A question was asked of a deck, and can only be asked of a game."""


@dataclass(frozen=True)
class Posed:
    """The arguments of ``chance``, for an ``event``, or else of ``distribution``.

    A ``scenario`` gives those that say what the game and its cards are.
    """

    event: bool
    asked: tuple[str, ...]
    options: dict[str, Any]
    scenario: Scenario | None = None

    def answer(self) -> Chance | Distribution:
        options = self.options
        if self.scenario:
            game, pins = self.scenario.question
            options = options | {"game": game} | pins
        try:
            if self.event:
                return chance(self.asked[0], **options)
            return distribution(self.asked, **options)
        except PokerError as error:
            said = self.scenario.renumbered(str(error)) if self.scenario else str(error)
            raise PokerError(said) from None

    def by_the_cards(self) -> "Posed":
        """The words for a game's cards alone, among which a folded seat has no number."""
        if self.scenario and self.scenario.game:
            pinned, given = replace(self.scenario, game=None), self.options["given"]
            with suppress(PokerError):
                *asked, given = (
                    _seated(_impersonal(part, pinned), pinned)
                    for part in (*self.asked, given or "")
                )
                return replace(self, asked=tuple(asked), options={"given": given or None})
        return self


def of_a_deck(typed: str, given: str, options: Mapping[str, Any]) -> Posed:
    """``options`` say how to deal, wherever the words do not."""
    try:
        event, parts = _understood(typed, in_game=False)
        readings = [*parts.values(), *([read_question(given, "event")] if given else [])]
    except PokerError as error:
        try:
            _understood(typed, in_game=True)
            _read(given or "a pair", "event", in_game=True)
        except PokerError:
            raise error from None
        raise AboutAGame("That is about a game, and not just some cards from a deck.") from None
    trees = [tree for reading in readings for tree in reading[:2] if tree is not None]
    sized = any(x.cards for x in readings) or any(any(x.parts(t.Handful)) for x in trees)
    said = {"cards": sized, "replace": any(x.replace is not None for x in readings)}
    kept = {name: value for name, value in options.items() if not said.get(name)}
    return Posed(event, tuple(parts), {"given": given or None} | kept)


def of_a_scenario(typed: str, given: str, scenario: Scenario) -> Posed:
    """Seats are named as they are at its table, where some may have folded."""
    typed = _seated(_unnamed(typed, scenario, partial(_understood, in_game=True)), scenario)
    given = _seated(_unnamed(given, scenario, partial(_read, kind="event", in_game=True)), scenario)
    try:
        event, parts = _understood(typed, in_game=True)
    except PokerError as error:
        raise PokerError(scenario.renumbered(str(error))) from None
    both = f"{typed} {given}"
    if not _i_is_right(scenario) and _OTHERS.search(both) and not _SEATS.search(both):
        raise PokerError(
            "It is not clear who the others are. Name a player, as in "
            f"'someone beats seat {scenario.own_seat}'."
        )
    return Posed(event, tuple(parts), {"given": given or None}, scenario)


def _read(typed: str, kind: str, *, in_game: bool) -> Reading:
    if in_game:
        return read_question(with_spans(typed), kind, GAME, EXAMPLES[kind])
    return read_question(typed, kind)


def _ways(typed: str) -> Iterator[tuple[str, Sequence[str]]]:
    yield "event", [typed]
    typed = _LEAD.sub("the ", typed)
    yield "quantity", [typed]
    for cut, _ in zip(_BETWEEN.finditer(typed), range(_MOST_CUTS), strict=False):
        if (first := typed[: cut.start()]) != (second := typed[cut.end() :]):
            yield "quantity", [first, second]


def _understood(typed: str, *, in_game: bool) -> tuple[bool, dict[str, Reading]]:
    """Whether it is an event, and the words and reading of each of its parts."""
    errors: dict[str, PokerError] = {}
    for kind, parts in _ways(typed):
        try:
            readings = {part: _read(part, kind, in_game=in_game) for part in parts}
        except PokerError as error:
            errors.setdefault(kind, error)
            if " could mean " in str(error) and len(parts) == 1:
                raise
        else:
            if kind == "event" and (measured := _also_a_quantity(typed, in_game=in_game)):
                return False, {typed: measured}
            return kind == "event", readings
    examples = EXAMPLES if in_game else _OF_A_DECK

    def likeness(kind: str) -> float:
        return max(SequenceMatcher(None, typed[:80].lower(), x).ratio() for x in examples[kind])

    raise errors[max(errors, key=likeness)]


def _also_a_quantity(typed: str, *, in_game: bool) -> Reading | None:
    """The winning hand is a thing to hold, but is meant as a quantity. The ace of spades is not."""
    if typed.lower().startswith("the "):
        with suppress(PokerError):
            reading = _read(typed, "quantity", in_game=in_game)
            return None if any(reading.part.parts(t.Count)) else reading
    return None


def _unnamed(typed: str, scenario: Scenario, read: Callable[[str], object]) -> str:
    """With a seat's number for each player's name, and for "I" or "you".

    A name may be a word of the question too, as Jack is, so it is first taken only as it is spelt.
    """
    typed = _impersonal(typed, scenario)
    seats = {name: seat for seat, name in enumerate(scenario.names) if name and not is_you(name)}
    loosely = {x.lower(): seat for name, seat in seats.items() for x in (name, _unaccented(name))}
    ways = [_numbered(typed, seats, str), _numbered(typed, loosely, str.lower)]
    for way in dict.fromkeys([*ways, typed]) if ways[1] != typed else ():
        with suppress(PokerError):
            read(way)
            return way
    return ways[1]


def _numbered(typed: str, seats: Mapping[str, int], level: Callable[[str], str]) -> str:
    def number(found: re.Match[str]) -> str:
        seat = seats.get(level(found[0]))
        return found[0] if seat is None else f"seat {seat}"

    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<!\w)(?<!seat )(?:{names})(?!\w)", number, typed)


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)) or name


def _impersonal(typed: str, scenario: Scenario) -> str:
    """A question's own "I" is its first seat, which need not be the person's."""
    seat = scenario.own_seat
    typed = re.sub(r"(?i)\b(i|you|we)(?:['’](?:m|re)| am| are)\b", r"\1 is", typed)
    typed = re.sub(r"(?i)\b(i|you|we)['’]ve\b", r"\1 have", typed)
    if _i_is_right(scenario):
        return typed
    typed = re.sub(r"(?i)\b(?:i|me|you|we|hero)\b(?!['’])", f"seat {seat}", typed)
    return re.sub(r"(?i)\b(?:my|your|our)\b(?! opp)", f"seat {seat}'s", typed)


def _i_is_right(scenario: Scenario) -> bool:
    return scenario.own_seat in (None, scenario.playing[unnamed_place(scenario)])


def unnamed_place(scenario: Scenario) -> int:
    """Whom a question means if it names nobody, among the seats as it numbers them."""
    return (scenario.seat or 0) if scenario.game else 0


def _seated(typed: str, scenario: Scenario) -> str:
    """With seats numbered as in a question, which has only those still in, in dealing order."""
    seats = scenario.playing
    if seats == tuple(range(len(scenario.hands))):
        return typed

    def place(number: re.Match[str]) -> str:
        seat = int(_NUMBERS.get(number[0].lower(), number[0]))
        with suppress(ValueError):
            return str(seats.index(seat))
        if seat in scenario.folded:
            raise PokerError(f"Seat {seat} has folded. Bring that seat back, or ask about another.")
        raise PokerError(f"There is no seat {seat}: they go from 0 to {len(scenario.hands) - 1}.")

    return _SEATS.sub(lambda named: re.sub(f"(?i){_NUMBER}", place, named[0]), typed)
