"""A scenario as the browser draws it: the table, what each slot is called, and the deck."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.view import View
from pokerlab.play.game import Game
from pokerlab.rules import nodes as n
from pokerlab.views.canvas.card_art import HEIGHT, WIDTH, face
from pokerlab.views.canvas.drawing import Group, Picture
from pokerlab.views.table.felt import slots_of, table_picture
from pokerlab.widgets.what_if.scenario import Cards, Scenario, faces, hand_faces, padded


class _Sketch(View):
    """Unknown cards lie face up here, so that no rule picks a wild from among the known ones."""

    def wilds(self, seat: int | None = None, side: str | None = None) -> frozenset[Card]:
        return super().wilds(None if seat is None or UNKNOWN in self.hands[seat] else seat, side)


def sketch(scenario: Scenario) -> View:
    """The table with every place of the deal on it, and ``??`` where the card is not known."""
    plan = scenario.variant.plan
    if scenario.game:
        return scenario.game.view(scenario.seat)
    lie = hand_faces(plan)
    hands = tuple(padded(hand, len(lie)) for hand in scenario.hands)
    middle = {
        "common": padded(scenario.board, len(plan.layout)),
        "table": padded(scenario.table, len(plan.table_layout)),
    }
    # Follow the deal, for the rules that go by the order in which cards appear.
    seen: dict[str, list[Card]] = {"common": [], "table": []}
    laid = dict.fromkeys(("seat", *middle), 0)
    down: dict[str, set[int]] = {"common": set(), "table": set()}
    killed: set[int] = set()
    dead: set[Card] = set()
    for node in (step.node for step in plan.steps):
        for up in faces(node):
            seen["common"] += [hands[seat][laid["seat"]] for seat in scenario.playing if up]
            laid["seat"] += 1
        match node:
            case n.Lay():
                places = range(laid[node.zone], laid[node.zone] + node.count)
                laid[node.zone] += node.count
                seen[node.zone] += [middle[node.zone][at] for at in places if node.up]
                down[node.zone].update(() if node.up else places)
            case n.Flip():
                turned = [at for at in node.slots if at in down[node.zone]][: node.count]
                down[node.zone].difference_update(turned)
                seen[node.zone] += [middle[node.zone][at] for at in turned]
            case n.Kill(fold=False):
                killed.update(card.rank for card in seen["table"][-node.pick.count :] if card.rank)
            case n.Drop():
                dead.update(node.cards.intersection(seen["common"][-1:]))
    for zone, cards in middle.items():
        seen[zone] += cards[laid[zone] :]
    dead.update(c for held in (*hands, middle["common"]) for c in held if c.rank in killed)
    blank = Game(scenario.variant, len(hands), seed=0).view()
    view = blank._replace(
        hands=hands,
        board=middle["common"],
        table=middle["table"],
        up=frozenset((*seen["common"], *seen["table"], UNKNOWN)),
        dead=frozenset(dead),
        killed=frozenset(killed),
        exposed=tuple(seen["common"]),
        flipped=tuple(seen["table"]),
        seated=scenario.order,
        active=scenario.playing,
        step=len(plan.steps) - 1,
    )
    return _Sketch(*view)


def picture(scenario: Scenario, *, four_colour: bool, clickable: bool = False) -> Picture:
    view = sketch(scenario)
    return table_picture(
        view, four_colour=four_colour, clickable=clickable, chips=False, faces=True
    )


def frame(scenario: Scenario, *, four_colour: bool) -> dict[str, Any]:
    """All that the browser is told of a scenario."""
    view, variant = sketch(scenario), scenario.variant
    shown = {f"seat:{seat}": hand for seat, hand in enumerate(view.hands)}
    shown |= {"common": view.board, "table": view.table}
    lie = [] if scenario.game else hand_faces(variant.plan)
    return {
        "name": variant.name,
        "table": picture(scenario, four_colour=four_colour, clickable=True).svg(),
        "cards": {slot: card for slot, card in slots_of(view) if card != UNKNOWN},
        "dead": view.gone if scenario.game else scenario.dead,
        "lie": lie if any(lie) else [],
        "more": _more(scenario, shown),
        "players": len(scenario.hands),
        "seats": [variant.min_players, variant.max_players],
        "folded": sorted(scenario.folded),
        "rules": scenario.rules,
        "own": scenario.game is not None,
        "seat": scenario.seat,
        "simplified": scenario.simplified,
    }


def _more(scenario: Scenario, shown: dict[str, Cards]) -> dict[str, int]:
    """The next place in each zone that a draw, a bonus or a repeat could fill."""
    sizes = {zone: len(held) for zone, held in shown.items()}
    return {zone: size for zone, size in sizes.items() if size < scenario.room(zone)}


@lru_cache(maxsize=8)
def deck_of(deck: Sequence[Card], *, four_colour: bool) -> list[dict[str, Any]]:
    """Each card's art, and its row and column in a grid of suits and ranks."""
    ranks = sorted({card.rank for card in deck if card.rank}, reverse=True)
    jokers = [card for card in deck if card.joker]

    def entry(card: Card) -> dict[str, Any]:
        art = Group(face(card, four_colour=four_colour), x=1, y=1)
        place = (4, jokers.index(card)) if card.joker else (3 - card.suit, ranks.index(card.rank))
        svg = Picture(WIDTH + 2, HEIGHT + 2, [art], card.name).svg()
        return {"card": card, "name": card.name, "place": place, "svg": svg}

    return sorted(map(entry, deck), key=lambda entry: entry["place"])
