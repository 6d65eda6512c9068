"""A game's meaning as pieces that can be compared, with its wording set aside."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pokerlab.reader import Variant
from pokerlab.reader.sentences import read_rule, understood
from pokerlab.reader.sheet import MAX_RULE_LENGTH, MAX_RULES, Sheet
from pokerlab.rules import nodes


@dataclass(frozen=True)
class Piece:
    """A node, and the rules that it comes from."""

    node: nodes.Node
    rules: tuple[nodes.Rule, ...]


@dataclass(frozen=True)
class Unread(nodes.Action):
    """A rule that was not understood, which is the same only as the same words."""

    words: str


def actions(game: Variant) -> list[Piece]:
    """What is done, in order."""
    return _joined(Piece(step.node, (step.rule,)) for step in game.steps)


def standing(game: Variant) -> list[Piece]:
    """What holds throughout."""
    return [Piece(step.node, (step.rule,)) for step in game.standing]


def as_worded(sheet: Sheet) -> tuple[list[Piece], list[Piece]]:
    """The actions and standing rules of a sheet that need not make a game."""
    pieces = []
    for number, text in enumerate(sheet.rules[:MAX_RULES], 1):
        text = text[:MAX_RULE_LENGTH]
        meaning = read_rule(text) if understood(text) else (Unread(text.casefold().rstrip(".")),)
        pieces += [Piece(node, (nodes.Rule(number, text, meaning),)) for node in meaning]
    held = [piece for piece in pieces if isinstance(piece.node, nodes.Standing)]
    return _joined(p for p in pieces if not isinstance(p.node, nodes.Standing)), held


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Dealing one card and then another is dealing two, and likewise for flips."""
    joined: list[Piece] = []
    for piece in pieces:
        if joined and (both := _together(joined[-1].node, piece.node)):
            joined[-1] = Piece(both, tuple(dict.fromkeys(joined[-1].rules + piece.rules)))
        else:
            joined.append(piece)
    return joined


def _together(first: nodes.Node, second: nodes.Node) -> nodes.Node | None:
    match first, second:
        case nodes.Deal() as one, nodes.Deal() as other if replace(one, count=other.count) == other:
            return replace(one, count=one.count + other.count)
        case nodes.Flip(chooser=None) as one, nodes.Flip(chooser=None) as other:
            if one.zone == other.zone:
                return replace(one, slots=one.slots + other.slots, count=one.count + other.count)
    return None
