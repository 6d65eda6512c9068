"""From a .phh or .phhs file to the record of a game."""

import tomllib
from decimal import Decimal
from pathlib import PurePath

from pokerlab.english import counted
from pokerlab.errors import PokerError, in_python, quoted
from pokerlab.files import decode, typed_path
from pokerlab.play.phh.fields import Fields, HandHistory
from pokerlab.play.record import Record

MOST_BYTES = 5_000_000


def is_history(path: object) -> bool:
    return PurePath(typed_path(path)).suffix.lower() in (".phh", ".phhs")


class HistoryFile:
    """A file's ``hands``. If it has several, each is under a heading, such as [1]."""

    def __init__(self, name: str, content: bytes) -> None:
        self.name, found = name, _parsed(name, content)
        if not found:
            raise PokerError(f"{name} is empty, or has only comments. It holds no hand.")
        headed = all(isinstance(fields, dict) for fields in found.values())
        self.hands: dict[str, Fields] = found if headed else {"1": found}

    def read(self, hand: int | str | None = None) -> tuple[Record, list[str]]:
        """A hand at its last action, and anything about it that deserves a warning."""
        first, *others = self.hands
        heading = first if hand is None and not others else str(hand)
        if heading not in self.hands:
            span = quoted(first) + (f" to {quoted(others[-1])}" if others else "")
            call = f", as in Game.open(path, hand={first if first.isdecimal() else quoted(first)})"
            raise PokerError(
                f"{self.name} has {counted(len(self.hands), 'hand')}, headed {span}. Choose one"
                f"{in_python(call)}."
            )
        name = f"hand {heading} of {self.name}" if others else self.name
        try:
            return HandHistory(self.hands[heading]).played()
        except PokerError as error:
            raise PokerError(f"Cannot replay {name}. {error}") from None


def _parsed(name: str, content: bytes) -> Fields:
    if len(content) > MOST_BYTES:
        raise PokerError(
            f"{name} is over the limit of {MOST_BYTES // 10**6} MB for a hand history. Copy the "
            "hand that you need to a file of its own."
        )
    try:
        if (text := decode(content)) is not None:
            return tomllib.loads(text, parse_float=Decimal)
        why = "it is not text"
    except tomllib.TOMLDecodeError as error:
        why = f"it is not TOML: {error}"
    except RecursionError:
        why = "it is nested too deeply"
    except (ValueError, ArithmeticError):
        why = "it holds a number that is far too long"
    raise PokerError(f"{name} is damaged, or is not a hand history: {why}.")
