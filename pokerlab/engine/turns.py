"""Whose turn comes first."""

from pokerlab.engine import holdings
from pokerlab.engine.state import State
from pokerlab.rules.nodes import Opener


def best_showing(state: State, side: str) -> int:
    """The seat with the best hand showing. A tie goes to the one nearest the dealer's left."""
    return max(state.active, key=lambda seat: holdings.showing(state, state.hands[seat], side))


def called(state: State) -> int:
    """The latest round's last bettor or raiser, or else the dealer's left."""
    return state.active[0] if state.called is None else state.called


def first_to_act(state: State, opener: Opener) -> int:
    """The seat that a rule names. If it has folded, the turn passes left."""
    match opener:
        case "high" | "low":
            return best_showing(state, opener)
        case "raiser" if state.raiser is not None:
            return state.raiser
        case "left of called":
            return state.left_of(called(state))
        case "mover" if state.mover is not None:
            return state.mover
        case "rotating":
            return state.next_turn("opening")
        case "dealer":
            return state.seated[-1]
    return state.active[0]
