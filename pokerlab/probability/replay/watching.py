"""Which card outs are about."""

from dataclasses import dataclass

from pokerlab.cards import UNKNOWN
from pokerlab.engine.events import Event
from pokerlab.engine.state import State
from pokerlab.probability.replay.worlds import World


@dataclass(frozen=True)
class NextCard:
    """Picks out the next unknown card to come to light. Hands left ``blank`` are passed over."""

    to: int | str | None = None
    blank: frozenset[tuple[int, int | None]] = frozenset()

    def __call__(self, event: Event, world: World) -> bool:
        card, seat = event.cards[0], world.past.seat
        if event.kind not in ("deal", "common", "table", "flip") or not world.unknown(card):
            return False
        # Pinned commons are known before they are turned up, but are taken in that order.
        hidden = event.seen_by(seat).cards[0] is UNKNOWN or (event.witnesses == () and self.blank)
        if hidden or self.to not in (None, _destination(event, world.state)):
            return False
        to, number = world.guessed.get(card) or ("", 0)
        return self.blank.isdisjoint([(to, number), (to, None)])


def _destination(event: Event, state: State) -> int | str | None:
    if event.slot is None:
        return event.seat
    return "board" if event.cards[0] in state.board else "table"
