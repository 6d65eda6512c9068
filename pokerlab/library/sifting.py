"""Telling rule sheets from other documents, whose headings would otherwise pass for games."""

import re

from pokerlab.errors import PokerError, listed, quoted
from pokerlab.rules.nodes import Deal
from pokerlab.rules.reader import read_rule, understood
from pokerlab.rules.sheet import MAX_RULE_LENGTH, Sheet

_FEW = 3  # headings with no game that may be slips in a file of sheets
_OPENING = 20  # rules, among which a game shows what it is
_NUMBER = r"[0-9]+|one|two|three|four|five|six|seven|eight|nine|ten"
_CARDS = rf"(?:{_NUMBER}) (?:[\w-]+ ){{0,2}}cards?"
_DEALS = re.compile(
    rf"\b(?:(?:deals?|dealt|gets?|given?|receives?) (?:\w+ ){{0,4}}{_CARDS}"
    rf"|{_CARDS},? (?:\w+ ){{0,3}}(?:dealt|each|down))\b",
    re.I,
)


def sifted(sheets: list[Sheet], *, chosen: bool) -> tuple[list[Sheet], str]:
    """A text's games, and a message about any headings left out. It raises if there is no game.

    A short file that was ``chosen`` by name is taken at its word, unlike one met in a folder.
    """
    others = sum(not _game_like(sheet) for sheet in sheets)
    if others * 2 <= len(sheets) or (chosen and others <= _FEW):
        return sheets, ""
    sure = list(map(_surely_game, sheets))
    if not any(sure):
        raise PokerError(
            "The file holds no rule sheet. A sheet lists its rules, such as "
            "'1. Deal each player five cards face down.'"
        )
    if others <= _FEW:
        return sheets, ""
    left = [quoted(sheet.name) for sheet, game in zip(sheets, sure, strict=True) if not game]
    names = listed([*left[:_FEW], f"{len(left) - _FEW:,} more"])
    kept = [sheet for sheet, game in zip(sheets, sure, strict=True) if game]
    return kept, f"The headings {names} have no rule sheet, and are skipped."


def _opening(sheet: Sheet) -> list[str]:
    """The first rules, leaving out rows of tables."""
    return [rule[:MAX_RULE_LENGTH] for rule in sheet.rules[:_OPENING] if " | " not in rule]


def _game_like(sheet: Sheet) -> bool:
    rules = _opening(sheet)
    return sheet.number is not None or any(map(_DEALS.search, rules)) or any(map(understood, rules))


def _surely_game(sheet: Sheet) -> bool:
    nodes = (node for rule in _opening(sheet) if understood(rule) for node in read_rule(rule))
    return sheet.number is not None or any(isinstance(node, Deal) for node in nodes)
