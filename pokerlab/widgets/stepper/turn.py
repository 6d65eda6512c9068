"""A decision as buttons and clickable cards, and a click as its answer."""

import re
from collections.abc import Iterable
from typing import Any

from pokerlab.cards import ACE, Card
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.english import by_name
from pokerlab.errors import PokerError
from pokerlab.play.game import Game

_CARD = re.compile(r"\b(?:[2-9TJQKA][cdhs]\b'?|X[1-9]\b)")
_PRICED = {"call": "Call {}", "pay": "Pay {}", "buy": "Buy for {}", "bring in": "Bring in for {}"}
_LABELS = {
    ("guts", "in"): "I'm in",
    ("guts", "out"): "I'm out",
    ("face", "up"): "Face up",
    ("face", "down"): "Face down",
    ("offer", "stand pat"): "No card",
    ("offer", "take"): "Take a card",
    ("roll", "stand pat"): "Turn up none",
    ("market", "buy deck"): "Buy from the deck",
    ("trade", "stand pat"): "No trade",
    ("rank", "name none"): "Name no rank",
    ("redeal", "redeal"): "Call a redeal",
}
_CONFIRM = {"draw": "Discard and draw", "roll": "Turn up", "flip": "Turn up", "stack": "Put next"}
_CONFIRM |= {"sort": "Set aside", "trade": "Offer"}


def controls(decision: Decision, view: View, slots: Iterable[str]) -> dict[str, Any]:
    """Everything that the browser needs to offer the legal choices, and no others."""
    plain = decision.plain
    offered: dict[str, Any] = {
        "kind": decision.kind,
        "prompt": decision.prompt,
        "buttons": [
            {"answer": x, "label": by_name(_label(decision, x), view.names)} for x in plain
        ],
    }
    everything = view.stacks[decision.seat] + view.bets[decision.seat]
    wager = "Bet" if decision.verb == "bet" else "Complete to" if decision.completes else "Raise to"
    if decision.kind == "bid":
        everything, wager = view.stacks[decision.seat], "Bid"
    if decision.most and decision.least == decision.most:
        label = f"{wager} {decision.most}" + " (all in)" * (decision.most == everything)
        offered["buttons"].append({"answer": f"{decision.verb} {decision.most}", "label": label})
    elif decision.most:
        top = "All in" if decision.most == everything else "Most" if wager == "Bid" else "Pot"
        offered["amount"] = {"label": wager, "verb": decision.verb, "top": top}
        offered["amount"] |= {"least": decision.least, "most": decision.most}
    elif decision.counts:
        hand = enumerate(view.hands[decision.seat])
        swap = decision.kind == "draw" and "swap" in view.plan.steps[view.step].footprint.does
        offered["pick"] = {
            "label": "Swap" if swap else _CONFIRM.get(decision.kind, decision.verb.capitalize()),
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


def _label(decision: Decision, answer: str) -> str:
    if answer in _PRICED and decision.cost:
        return _PRICED[answer].format(decision.cost)
    if answer == "fold" and decision.forfeit:
        return f"Fold and pay {decision.forfeit}"
    words = _CARD.sub(lambda card: Card(card[0]).pretty, answer)
    return _LABELS.get((decision.kind, answer), words[0].upper() + words[1:])
