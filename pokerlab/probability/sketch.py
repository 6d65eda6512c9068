"""A scenario laid out as a table, by following its game's deal."""

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.view import View
from pokerlab.play.game import Game
from pokerlab.probability.scenario import Scenario, faces, hand_faces, padded
from pokerlab.rules import nodes as n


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
