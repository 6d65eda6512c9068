"""A scenario laid out as a table, by following its game's deal."""

from itertools import count

from pokerlab.cards import UNKNOWN, Card, mint
from pokerlab.engine.imagining import Imagined
from pokerlab.engine.view import View
from pokerlab.play.game import Game
from pokerlab.probability.scenario import Scenario, hand_faces, padded


class _Sketch(View):
    """Unknown cards lie face up here, so that no rule picks a wild from among the known ones."""

    def wilds(self, seat: int | None = None, side: str | None = None) -> frozenset[Card]:
        return super().wilds(None if seat is None or UNKNOWN in self.hands[seat] else seat, side)


def sketch(scenario: Scenario) -> View:
    """The table with every place of the deal on it, and ``??`` where the card is not known."""
    plan = scenario.variant.plan
    if scenario.game:
        return scenario.game.view(scenario.seat)._replace(names=scenario.names)
    lie = hand_faces(plan)
    hands = tuple(padded(hand, len(lie)) for hand in scenario.hands)
    # Each unknown card needs a name of its own to be followed.
    blanks = (mint(f"?{number}", -1) for number in count())
    due = {
        zone: [next(blanks) if card is UNKNOWN else card for card in padded(given, len(layout))]
        for zone, given, layout in (
            ("common", scenario.board, plan.layout),
            ("table", scenario.table, plan.table_layout),
        )
    }
    now = Imagined(plan, len(plan.steps) - 1, hands, [], [], set(), set(), [], [], set(), set())
    now = now._replace(active=scenario.playing, seated=scenario.order)

    def take(zone: str, count: int) -> list[Card]:
        return [due[zone].pop(0) for _ in range(count)]

    # Follow the deal, for the rules that go by the order in which cards appear.
    dealt = count()
    for done in (step.footprint for step in plan.steps):
        for face, at in zip(done.gains if done.sure else (), dealt, strict=False):
            now.exposed.extend(hands[seat][at] for seat in scenario.playing if face == "up")
        now.follow(done, take)
    for lying, seen, zone in (
        (now.board, now.exposed, "common"),
        (now.table, now.flipped, "table"),
    ):
        lying += due[zone]
        seen += due[zone]
    now.dead.update(c for held in (*hands, now.board) for c in held if c.rank in now.killed)
    board, table, exposed, flipped = (
        tuple(card if card.code >= 0 else UNKNOWN for card in cards)
        for cards in (now.board, now.table, now.exposed, now.flipped)
    )
    blank = Game(scenario.variant, len(hands), seed=0).view()
    view = blank._replace(
        hands=hands,
        board=board,
        table=table,
        up=frozenset((*exposed, *flipped, UNKNOWN)),
        dead=frozenset(now.dead),
        killed=frozenset(now.killed),
        exposed=exposed,
        flipped=flipped,
        seated=scenario.order,
        names=scenario.names,
        active=scenario.playing,
        step=len(plan.steps) - 1,
    )
    return _Sketch(*view)
