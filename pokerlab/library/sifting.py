"""Telling rule sheets from other documents, whose headings would otherwise pass for games."""

import re
from itertools import compress, islice

from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted
from pokerlab.reader.sentences import read_rule, understood
from pokerlab.reader.sheet import MAX_RULE_LENGTH, Sheet

_FEW = 3  # headings with no game that may be slips in a file of sheets
_OPENING = 20  # rules, among which a game shows what it is
_TABLE_TALK = re.compile(r"\b(?:cards?|deal[st]?|bets?|wild|pot|hands?|showdown)\b", re.I)
_DEALING = re.compile(
    r"\b(?:deal[st]?|gets?|given?|receives?)\b.{0,60}\bcards?\b|cards? each", re.I
)
_WINNING = re.compile(r"\b(?:wins?|winner|showdown|(?:takes?|splits?) the pot)\b", re.I)


def sifted(sheets: list[Sheet], *, chosen: bool) -> tuple[list[Sheet], str]:
    """A text's games, and a message about any headings left out. It raises if there is no game.

    A short file that was ``chosen`` by name is taken at its word, unlike one met in a folder.
    """
    likely = [_game_like(sheet) or (len(sheets) <= _FEW and _listed(sheet)) for sheet in sheets]
    games = list(compress(sheets, likely))
    others = len(sheets) - len(games)
    if not others or others < len(games) or (chosen and others <= _FEW):
        return sheets, ""
    if not any(map(_surely_game, games)):
        raise PokerError(
            "The file holds no rule sheet. A sheet lists its rules, such as "
            "'1. Deal each player five cards face down.'"
        )
    if others <= _FEW:
        return sheets, ""
    left = islice(
        (quoted(sheet.name) for sheet, game in zip(sheets, likely, strict=True) if not game), _FEW
    )
    names = listed([*left, f"{others - _FEW:,} more"])
    return games, f"The headings {names} have no rule sheet, and are skipped."


def _opening(sheet: Sheet) -> list[str]:
    """The first rules, leaving out rows of tables."""
    return [rule[:MAX_RULE_LENGTH] for rule in sheet.rules[:_OPENING] if " | " not in rule]


def _listed(sheet: Sheet) -> bool:
    """A numbered list in the words of the card table, which in a long document may be anything."""
    return sheet.numbered and any(map(_TABLE_TALK.search, _opening(sheet)))


def _game_like(sheet: Sheet) -> bool:
    text = " ".join(_opening(sheet))
    return bool(_DEALING.search(text) and _WINNING.search(text)) or _surely_game(sheet)


def _surely_game(sheet: Sheet) -> bool:
    if sheet.number is not None:
        return True
    read = [read_rule(rule) for rule in _opening(sheet) if understood(rule)]
    return len(read) > 1 or any(node.footprint.gains for nodes in read for node in nodes)
