"""A decision as buttons and clickable cards, and a click as its answer."""

from collections.abc import Iterable
from typing import Any

from pokerlab.cards import ACE
from pokerlab.coach.meanings import button, confirming, with_commas
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.english import by_name
from pokerlab.errors import PokerError
from pokerlab.play.game import Game


def controls(decision: Decision, view: View, slots: Iterable[str]) -> dict[str, Any]:
    """Everything that the browser needs to offer the legal choices, and no others."""
    plain = decision.plain
    offered: dict[str, Any] = {
        "kind": decision.kind,
        "prompt": decision.prompt,
        "buttons": [
            {"answer": x, "label": by_name(button(view, decision, x), view.names)} for x in plain
        ],
    }
    everything = view.stacks[decision.seat] + view.bets[decision.seat]
    wager = "Bet" if decision.verb == "bet" else "Complete to" if decision.completes else "Raise to"
    if decision.kind == "bid":
        everything, wager = view.stacks[decision.seat], "Bid"
    if decision.most and decision.least == decision.most:
        label = with_commas(f"{wager} {decision.most}") + " (all in)" * (
            decision.most == everything
        )
        offered["buttons"].append({"answer": f"{decision.verb} {decision.most}", "label": label})
    elif decision.most:
        top = "All in" if decision.most == everything else "Most" if wager == "Bid" else "Pot"
        offered["amount"] = {"label": wager, "verb": decision.verb, "top": top}
        offered["amount"] |= {"least": decision.least, "most": decision.most}
    elif decision.counts:
        hand = enumerate(view.hands[decision.seat])
        offered["pick"] = {
            "label": confirming(view, decision),
            "slots": list(slots),
            "counts": decision.counts,
            "sizes": decision.sizes,
            "aces": [f"seat:{decision.seat}:{at}" for at, card in hand if card.rank == ACE],
        }
    return offered


def choosable(game: Game) -> dict[str, str]:
    """The slots that may be clicked for the decision in hand, and the item that each stands for."""
    decision, view = game.decision, game.view()
    if decision is None or not decision.counts:
        return {}
    if decision.kind == "flip":
        steps = (view.plan.steps[view.step], *view.plan.triggers)
        zone = next(
            x.zone for step in steps if step.rule == decision.rule and (x := step.footprint.turns)
        )
        return {f"{zone}:{int(item) - 1}": item for item in decision.items}
    hand = enumerate(view.hands[decision.seat])
    return {f"seat:{decision.seat}:{at}": card for at, card in hand if card in decision.items}


def picking(game: Game, slots: Iterable[str]) -> str:
    """The answer that these clicks give."""
    decision, items = game.decision, choosable(game)
    if decision is None:
        raise PokerError("It is not your turn.")
    chosen = tuple(items.get(slot, "") for slot in dict.fromkeys(slots))
    if not chosen or "" in chosen or not decision.allows(chosen):
        raise PokerError(f"Those cards cannot be chosen. {decision.prompt}")
    return decision.picking(chosen)
