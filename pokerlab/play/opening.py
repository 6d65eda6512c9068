"""Telling a saved game from a hand history from rule sheets, and opening the first two."""

import os
import re
import warnings
from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import islice
from os import PathLike
from pathlib import PurePath

from pokerlab.english import seats
from pokerlab.errors import PokerError, in_python
from pokerlab.files import MAX_BYTES, decode, read_file
from pokerlab.library.sources import holds_sheets
from pokerlab.play.game import Game, Policies
from pokerlab.play.phh.reading import HistoryFile
from pokerlab.play.saving import restored

_SAVED, _HISTORY = "saved game", "hand history"
_ENDINGS = {".json": _SAVED, ".phh": _HISTORY, ".phhs": _HISTORY}
_SIGNS = {
    _SAVED: re.compile(r"""\A\s*\{\s*["“']|"format": ?"pokerlab game\""""),
    _HISTORY: re.compile(r"^[ \t]*(?:actions|starting_stacks)[ \t]*=[ \t]*\[", re.M),
}
_POKER_SITE = re.compile(r"^\*\*\* ?(?:HOLE CARDS|SUMMARY) ?\*\*\*", re.M)
_MOST_TRIED = 50  # hands at the top of a file, for one that can be replayed
_TAKEN_OVER = (
    "It was played with a bot that a file cannot hold. Where the saved choices end, the "
    '"sensible" bot takes over.'
)


@dataclass(frozen=True)
class Opened:
    """A file's game, ready to show: a saved one where it stood, and a real hand at its start."""

    game: Game
    name: str
    doubts: tuple[str, ...] = ()
    hand: str = ""  # its heading, in a file of several
    _file: HistoryFile | None = None

    @property
    def hands(self) -> list[str]:
        """The headings to choose from, if there is a choice."""
        return list(self._file.hands) if self._file and self.hand else []

    @property
    def said(self) -> str:
        name = f"hand {self.hand} of {self.name}" if self.hand else self.name
        return " ".join([f"Opened {name}.", *self.doubts])

    def other(self, hand: str) -> "Opened":
        """Another of the file's ``hands``."""
        return self if self._file is None else _real_hand(self._file, hand)


def open_upload(name: str, content: bytes) -> Opened | None:
    """The game in an uploaded file, or ``None`` if the file is to be read as rule sheets."""
    kind = _kind(name, content, _named(name))
    if kind is None:
        return None
    if kind == _HISTORY:
        return _first_sound_hand(HistoryFile(name, content))
    game, taken_over = restored(name, content)
    return Opened(game, name, (_TAKEN_OVER,) if taken_over else ())


def names_a_file(given: object, games: Container[object] = ()) -> bool:
    """Whether an argument is the path of a file to open, and not the name of one of the games."""
    if not isinstance(given, str):
        return isinstance(given, PathLike)
    if PurePath(given).suffix.lower() in _ENDINGS:
        return True
    return given not in games and bool(_named(given) or os.path.isfile(os.path.expanduser(given)))


def open_to_show(path: str | PathLike[str]) -> Game:
    """A saved game where it stood, or a real hand at its start."""
    game, kind = _open(path, None, None)
    return game.goto(0) if kind == _HISTORY else game


def open_game(
    path: str | PathLike[str], *, policy: Policies | None = None, hand: int | str | None = None
) -> Game:
    return _open(path, policy, hand)[0]


def _open(
    path: str | PathLike[str], policy: Policies | None, hand: int | str | None
) -> tuple[Game, str]:
    name, content = read_file(path, MAX_BYTES)
    kind = _kind(name, content, _named(os.fsdecode(path)) or _SAVED)
    if kind is None:
        way = in_python("Read it with pl.load.", otherwise="Use Upload, at the top of the lab.")
        raise PokerError(f"{name} is not a saved game, for it holds rules and not JSON. {way}")
    if kind == _HISTORY:
        record, doubts = HistoryFile(name, content).read(hand)
        if doubts:
            warnings.warn(f"{name}: {' '.join(doubts)}", stacklevel=4)
        return Game.from_record(record, policy="sensible" if policy is None else policy), kind
    if hand is not None:
        raise PokerError("hand= picks one hand from a .phhs file. Leave it out for a saved game.")
    game, taken_over = restored(name, content, policy)
    if taken_over:
        warnings.warn(
            f"A policy function played {seats(taken_over)} in {name}, and code is never saved. "
            'Where the record ends, "sensible" takes over, unless you give Game.open a policy=.',
            stacklevel=4,
        )
    return game, kind


def _first_sound_hand(file: HistoryFile) -> Opened:
    """A bad hand at the top of a file must not keep the others from being offered."""
    faults: list[str] = []
    for hand in islice(file.hands, _MOST_TRIED):
        try:
            opened = _real_hand(file, hand)
        except PokerError as error:
            faults.append(str(error))
            continue
        more = [f"In all, {len(faults)} hands were passed over."] * (len(faults) > 1)
        return replace(opened, doubts=(*opened.doubts, *faults[:1], *more))
    raise PokerError(faults[0])


def _real_hand(file: HistoryFile, hand: str) -> Opened:
    record, doubts = file.read(hand)
    game = Game.from_record(replace(record, events=0))
    return Opened(game, file.name, tuple(doubts), hand if len(file.hands) > 1 else "", file)


def _named(name: str) -> str | None:
    """What a name says that a file is, even under the ending that an editor or a mailer adds."""
    return _ENDINGS.get(PurePath(name.lower().removesuffix(".txt")).suffix)


def _kind(name: str, content: bytes, named: str | None) -> str | None:
    """By its content. A file that shows no sign is damaged, and its name says what it was."""
    if len(content) > MAX_BYTES:
        return named
    text = decode(content) or ""
    for kind, sign in _SIGNS.items():
        if sign.search(text):
            return kind
    if _POKER_SITE.search(text):
        raise PokerError(
            f"{name} is a hand history in a poker site's own format, and pokerlab reads only the "
            "PHH format. Convert it to a .phh file first."
        )
    return None if named is None or holds_sheets(content) else named
