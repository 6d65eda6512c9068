"""What the widgets call the players, where nobody has named them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from pokerlab.english import YOU
from pokerlab.library.names import loose
from pokerlab.play.game import Game

# None is a word of poker, as Jack, Max and Pat are. The second is for when the first is taken.
_STAND_INS = (
    "Ana Ada", "Ben Bea", "Cleo Cai", "Dev Dora", "Eva Eli", "Finn Faye", "Gia Gus", "Hugo Hana",
    "Ivy Ian", "Jon Jia", "Kim Kofi", "Leo Lena", "Mia Milo", "Noor Ned", "Omar Olga", "Pia Paul",
    "Quinn Qi", "Rosa Raj", "Sam Sia", "Tara Tom", "Uma Ugo", "Vic Vera", "Wren Wei", "Xia Xavi",
    "Yara Yuri", "Zak Zara",
)  # fmt: skip


def called(
    given: Sequence[str], players: int, *, humans: Sequence[int] = (), stand_ins: bool = False
) -> tuple[str, ...]:
    """The names on show: those given, "You" for a lone person, and any stand-ins for the rest.

    A stand-in goes with its seat, so it stays the same as people sit down and get up.
    """
    names = [*given, *[""] * players][:players]
    taken = {loose(name) for name in names if name}
    if len(humans) == 1 and not names[humans[0]] and loose(YOU) not in taken:
        names[humans[0]] = YOU
    for seat in range(players) if stand_ins else ():
        usual = _STAND_INS[seat].split()
        offered = chain(usual, (f"{usual[0]} {number}" for number in count(2)))
        names[seat] = names[seat] or next(name for name in offered if loose(name) not in taken)
    return tuple(names) if any(names) else ()


def renamed(game: Game, names: tuple[str, ...], events: int | None = None) -> Game:
    """A copy of a game with other names, where it stands or after so many events."""
    record = game.record
    at = record.events if events is None else events
    record = replace(record, setup=replace(record.setup, names=names), events=at)
    return Game.from_record(record, policy=game.policies, humans=game.humans)
