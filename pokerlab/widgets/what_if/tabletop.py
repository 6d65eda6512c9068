"""A scenario as the browser draws it: the table, what each slot is called, and the deck."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import Any

from pokerlab.cards import RANKS, TWINS, UNKNOWN, Card
from pokerlab.english import by_name, listed
from pokerlab.errors import quoted
from pokerlab.hands.ranges import class_of
from pokerlab.probability.scenario import Cards, Scenario, hand_faces
from pokerlab.probability.sketch import sketch
from pokerlab.views.canvas.card_art import HEIGHT, WIDTH, face
from pokerlab.views.canvas.drawing import Group, Picture
from pokerlab.views.table.felt import slots_of, table_picture
from pokerlab.widgets.what_if.house_rules import listing

Room = tuple[float, float] | None  # for the table, in pixels


def picture(
    scenario: Scenario, *, four_colour: bool, clickable: bool = False, room: Room = None
) -> Picture:
    notes = {seat: x.text for seat, x in scenario.ranges.items() if seat not in scenario.folded}
    return table_picture(
        sketch(scenario), four_colour=four_colour, clickable=clickable, notes=notes, chips=False,
        faces=True, room=room, anchor=scenario.own_seat or 0,
    )  # fmt: skip


def frame(scenario: Scenario, *, four_colour: bool, room: Room = None) -> dict[str, Any]:
    """All that the browser is told of a scenario."""
    view, variant = sketch(scenario), scenario.variant
    shown = {f"seat:{seat}": hand for seat, hand in enumerate(view.hands)}
    shown |= {"common": view.board, "table": view.table}
    lie = [] if scenario.game else hand_faces(variant.plan)
    return {
        "name": variant.name,
        "table": picture(scenario, four_colour=four_colour, clickable=True, room=room).svg(),
        "cards": {slot: card for slot, card in slots_of(view) if card != UNKNOWN},
        "dead": view.gone if scenario.game else scenario.dead,
        "lie": lie if any(lie) else [],
        "more": _more(scenario, shown),
        "players": len(scenario.hands),
        "names": scenario.names,
        "real": bool(scenario.game and scenario.game.record.setup.history),
        "seats": [variant.min_players, variant.max_players],
        "folded": sorted(scenario.folded),
        "rules": scenario.rules,
        **listing(scenario.base, variant),
        "own": scenario.game is not None,
        "seat": scenario.seat,
        "simplified": [by_name(note, scenario.names) for note in scenario.simplified],
        "takes_ranges": scenario.takes_ranges,
        "ranks": [RANKS[rank - 2] for rank in _ranks(variant.plan.deck)],
        "ranges": {str(seat): _range(scenario, seat) for seat in scenario.ranges},
    }


def _range(scenario: Scenario, seat: int) -> dict[str, Any]:
    """A range, with how many combinations it has and has left: in all, and in each class."""
    every, left = scenario.combinations(seat)
    had, has = (
        Counter(class_of(one, two) for one, two in hands if not (one.joker or two.joker))
        for hands in (every, left)
    )
    return {
        "text": scenario.ranges[seat].text,
        "every": len(every),
        "left": len(left),
        "share": len(every) / comb(len(scenario.variant.plan.deck), 2),
        "classes": {name: (had[name], has[name]) for name in had},
    }


def ranges_lost(before: Scenario, after: Scenario) -> str:
    """What to say when a house rule has taken ranges away."""
    gone = [quoted(held.text) for seat, held in before.ranges.items() if seat not in after.ranges]
    if not gone or before.base is not after.base or before.rules == after.rules:
        return ""
    return f"These rules cannot deal {listed(gone)}, which Undo brings back."


def _ranks(deck: Sequence[Card]) -> list[int]:
    return sorted({card.rank for card in deck if card.rank}, reverse=True)


def _more(scenario: Scenario, shown: dict[str, Cards]) -> dict[str, int]:
    """The next place in each zone that a draw, a bonus or a repeat could fill."""
    sizes = {zone: len(held) for zone, held in shown.items()}
    return {zone: size for zone, size in sizes.items() if size < scenario.room(zone)}


@lru_cache(maxsize=8)
def deck_of(deck: Sequence[Card], *, four_colour: bool) -> list[dict[str, Any]]:
    """Each card's art, and its row and column in a grid of suits and ranks."""
    ranks = _ranks(deck)
    jokers, twins = [card for card in deck if card.joker], {*TWINS.values()}

    def entry(card: Card) -> dict[str, Any]:
        art = Group(face(card, four_colour=four_colour), x=1, y=1)
        place = (4, jokers.index(card)) if card.joker else (3 - card.suit, ranks.index(card.rank))
        place = (place[0] + (4 + bool(jokers)) * (card in twins), place[1])
        svg = Picture(WIDTH + 2, HEIGHT + 2, [art], card.name).svg()
        return {"card": card, "name": card.name, "place": place, "svg": svg}

    return sorted(map(entry, deck), key=lambda entry: entry["place"])
