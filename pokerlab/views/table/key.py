"""The line under the table: what is wild or dead, and what the marks on the cards mean."""

from pokerlab.cards import Card, rank_name
from pokerlab.engine.view import View
from pokerlab.english import listed
from pokerlab.views.canvas.card_art import GOLD
from pokerlab.views.canvas.drawing import SQUEEZE, Shape, Text, text_width, wrapped
from pokerlab.views.table.bands import ROLES
from pokerlab.views.table.measures import LINE
from pokerlab.views.table.slots import FAINT, Slots

_SIDES = {"high": "H plays for high", "low": "L for low", "card": "S is the split card"}
_SIDES |= {"split": "S for the split hand"}
_MARGIN = 12


def key(slots: Slots, width: float, top: float, height: float) -> list[Shape]:
    """Draw it after the cards. The facts come first, and the hint if there is room."""
    room, rows, y = width - 2 * _MARGIN, int(height // LINE), top + LINE / 2 - 1
    lines = wrapped(" · ".join(_facts(slots)), room / SQUEEZE, 13)
    lines[rows - 1 :] = [" ".join(lines[rows - 1 :])] * (len(lines) >= rows)
    shapes: list[Shape] = [
        Text(_MARGIN, y + row * LINE, line, 13, GOLD, fit=room) for row, line in enumerate(lines)
    ]
    left = room - (text_width(lines[-1], 13) + 20 if len(lines) == rows else 0)
    if (hint := _hint(slots)) and SQUEEZE * text_width(hint, 13) < left:
        y += (rows - 1) * LINE
        shapes.append(Text(width - _MARGIN, y, hint, 13, FAINT, "end", fit=left))
    return shapes


def _facts(slots: Slots) -> list[str]:
    view = slots.view
    high, low = view.wilds(side="high"), view.wilds(side="low")
    sets = [("", high)] if high == low else [(" for high", high), (" for low", low)]
    facts = [f"Wild{side}: {_cards_named(view, wild)}" for side, wild in sets if wild]
    if view.killed:
        facts.append("Dead: " + listed(rank_name(r, plural=True) for r in sorted(view.killed)))
    facts += [f"{band} is {ROLES[band]}" for band in sorted(slots.bands_seen)]
    return facts + [f"Deal {view.deal}"] * (view.deal > 1) + ["● is a deal won"] * any(view.marks)


def _hint(slots: Slots) -> str:
    if not slots.light.tags:
        return "A blue corner means face down" * slots.down_seen
    sides = [_SIDES[side] for side in slots.view.plan.sides if side in _SIDES]
    return ", ".join(sides) if sides[1:] else "Ringed cards play"


def _cards_named(view: View, cards: frozenset[Card]) -> str:
    """Whole ranks by name, and then the odd cards."""
    ranks = {card.rank for card in cards} - {c.rank for c in view.plan.deck if c not in cards}
    names = [rank_name(rank, plural=True) if rank else "jokers" for rank in sorted(ranks)]
    odd = sorted((card for card in cards if card.rank not in ranks), key=lambda card: card.code)
    return listed([*names, *dict.fromkeys(card.pretty for card in odd)])
