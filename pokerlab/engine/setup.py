"""A game's starting conditions, checked."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import category

from pokerlab.cards import UNKNOWN, Card, CardsLike, cards, check_distinct
from pokerlab.engine.dealer import Chance, Place
from pokerlab.engine.events import History
from pokerlab.engine.state import State
from pokerlab.english import counted
from pokerlab.errors import PokerError, quoted, several, whole
from pokerlab.hands.ranges import looks_like_range
from pokerlab.library import as_variant
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.rules.plan import MOST_SEATS
from pokerlab.rules.stakes import MOST_CHIPS, NO_BRING_IN

USUAL_PLAYERS = 4
USUAL_STACK = 200
MOST_SEED = 2**128
LONGEST_NAME = 100
Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Setup:
    """With the cards dealt and the choices made, this is all that a position is."""

    variant: Variant
    stacks: tuple[int, ...]
    stakes: Stakes
    seed: int
    hands: tuple[Cards, ...] = ()
    board: Cards = ()
    table: Cards = ()
    dead: Cards = ()
    names: tuple[str, ...] = ()
    history: History | None = None  # if it is a real hand

    def state(self, chance: Chance) -> State:
        """The table before its first card."""
        return State(
            self.variant, self.stacks, chance,
            stakes=self.stakes, out=self.dead, names=self.names, history=self.history,
        )  # fmt: skip

    @property
    def pins(self) -> dict[Place, Card]:
        places: list[tuple[int | str, Cards]] = [*enumerate(self.hands)]
        places += [("common", self.board), ("table", self.table)]
        return {
            (where, number): card
            for where, held in places
            for number, card in enumerate(held)
            if card is not UNKNOWN
        }


def seat_of(seat: object, players: int) -> int:
    number = whole(seat, "A seat")
    if number >= players:
        raise PokerError(f"There is no seat {quoted(number)}: they run from 0 to {players - 1}.")
    return number


def per_seat(value: object, name: str, players: int) -> list[object]:
    """An argument that is one value for all, or one for each seat."""
    values = list(value) if several(value) else [value] * players  # type: ignore[call-overload]
    if len(values) != players:
        raise PokerError(
            f"There are {players} players but {len(values)} {name}. Give one, or one each."
        )
    return values


def set_up(
    variant: Variant | str | int,
    players: int | None = None,
    *,
    seed: int | None = None,
    hands: Iterable[CardsLike] | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    stacks: int | Iterable[int] = USUAL_STACK,
    stakes: Stakes | None = None,
    names: Iterable[str] | None = None,
    history: History | None = None,
) -> Setup:
    game = as_variant(variant)
    if hands is not None and not several(hands):
        raise PokerError(
            f"hands is a list with one entry a seat, like ['As Ks', ''], not {quoted(hands)}."
        )
    held = tuple(map(_hand, () if hands is None else hands))
    chips = list(stacks) if isinstance(stacks, Iterable) and several(stacks) else stacks
    called = checked_names(names)
    if players is None:
        usual = len(called) or (max(len(held), game.min_players) if held else USUAL_PLAYERS)
        players = len(chips) if isinstance(chips, list) else usual
        if not (held or called or isinstance(chips, list)):
            players = max(game.min_players, min(players, game.max_players))
    players = whole(players, "players", 0, 10**6)
    # Card rooms seat more than the deck could serve if nobody folded.
    if not game.min_players <= players <= (MOST_SEATS if history else game.max_players):
        raise PokerError(
            f"{game.name} seats from {game.min_players} to a maximum of {game.max_players} "
            f"players, not {players}."
        )
    if len(held) > players:
        raise PokerError(f"There are {len(held)} hands but only {players} players.")
    if called and len(called) != players:
        raise PokerError(
            f"There are {players} players but {counted(len(called), 'name')}. Give one each, "
            "with '' for a seat that has none."
        )
    if stakes is not None and not isinstance(stakes, Stakes):
        raise PokerError(
            f"stakes must be a Stakes, like Stakes(blinds=(1, 2)), not {quoted(stakes)}."
        )
    if stakes and stakes.bring_in and not game.plan.brings_in:
        raise PokerError(f"{game.name} cannot be played for these stakes: {NO_BRING_IN}.")
    setup = Setup(
        game,
        tuple(
            whole(stack, "A stack", 1, MOST_CHIPS) for stack in per_seat(chips, "stacks", players)
        ),
        stakes or game.plan.stakes,
        secrets.randbelow(1_000_000) if seed is None else whole(seed, "seed", 0, MOST_SEED),
        held,
        cards(board, unknown=True),
        cards(table, unknown=True),
        cards(dead),
        called if any(called) else (),
        history,
    )
    if held or setup.board or setup.table or setup.dead:
        _check_pins(setup)
    return setup


def _hand(typed: CardsLike) -> Cards:
    try:
        return cards(typed, unknown=True)
    except PokerError:
        if not (isinstance(typed, str) and looks_like_range(typed)):
            raise
    raise PokerError(
        f"{quoted(typed)} is not a card, and a game that is played needs cards with suits, as in "
        "'As Kd'. Ranges work in questions: odds, outs, simulate, compare, choices and chance."
    )


def checked_names(given: Iterable[str] | None) -> tuple[str, ...]:
    names = () if given is None else tuple(given) if several(given) else None
    if names is None or not all(isinstance(name, str) for name in names):
        raise PokerError(f"names is a list of text, like ['Zoë', 'Ben'], not {quoted(given)}.")
    names = tuple(" ".join(name.split()) for name in names)
    for name in names:
        if len(name) > LONGEST_NAME or {category(sign) for sign in name} & {"Cc", "Cs"}:
            raise PokerError(
                f"A name is plain text of at most {LONGEST_NAME} characters, unlike {quoted(name)}."
            )
    return names


def _check_pins(setup: Setup) -> None:
    plan, name, players = setup.variant.plan, setup.variant.name, len(setup.stacks)
    places = {f"seat {seat}'s hand": hand for seat, hand in enumerate(setup.hands)}
    middle = {"the board": setup.board, "the table cards": setup.table}
    everything = places | middle | {"the dead cards": setup.dead}
    check_distinct(everything)
    for place, pinned in everything.items():
        for card in pinned:
            if card is not UNKNOWN and card not in plan.deck:
                raise PokerError(f"{card}, in {place}, is not in the deck that {name} uses.")
    rooms = [plan.supply.received] * len(places) + [plan.room("common"), plan.room("table")]
    for (place, pinned), room in zip((places | middle).items(), rooms, strict=True):
        if room is not None and len(pinned) > room:
            raise PokerError(
                f"There is room for {counted(room)} in {place} in {name}, not {len(pinned)}."
            )
    seats = plan.seats_for(len(plan.deck) - len(setup.dead))
    if seats < players:
        raise PokerError(
            f"With {counted(len(setup.dead), 'dead card')}, the deck serves at most "
            f"{counted(seats, 'player')} of {name}, not {players}."
        )
    for slot in plan.from_discards(players):
        if setup.board[slot:][:1] not in ((), (UNKNOWN,)):
            raise PokerError(
                f"Common card {slot + 1} of {name} is one of the players' discards, so it cannot "
                f"be pinned. Put {setup.board[slot]} in a hand, and ?? in its place on the board."
            )
