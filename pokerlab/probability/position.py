"""A game in progress as a scenario, and what is lost if only its cards are kept."""

from dataclasses import replace

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.setup import _from_discards
from pokerlab.engine.view import View
from pokerlab.errors import PokerError
from pokerlab.play.game import Game
from pokerlab.probability.scenario import Scenario, hand_faces
from pokerlab.rules import nodes as n


def position(game: Game, seat: int | None) -> Scenario:
    """A game as a seat sees it. Nothing here but ``game`` itself depends on a hidden card."""
    view = game.view(seat)
    plan, variant = view.plan, view.variant
    past = [step.node for step in plan.steps[: view.step + 1]] if any(view.hands) else []
    past += [step.node for step in plan.steps if past and isinstance(step.node, n.Loop)]
    ahead = [step.node for step in plan.steps[view.step + _has_drawn(view) :]]
    choosing = [node for node in past if _chooses(node)]
    stand_pat = bool(choosing) and not any(map(_chooses, ahead))
    stand_pat &= all(isinstance(node, n.Draw) and 0 in node.counts for node in choosing)

    hands, dead = list(view.hands), list(view.gone)
    if not any(isinstance(node, n.Draw) for node in past):
        # The deal starts again from the top, where these cards are still in their hands.
        for who, card in _lost(game, view):
            if card in dead and len(hands[who]) < (plan.supply.received or len(plan.deck)):
                dead.remove(card)
                hands[who] += (card,)
    folded = frozenset(range(len(hands))).difference(view.active)
    notes = _lost_in_pins(view, past, stand_pat=stand_pat)
    if len(view.active) < variant.min_players:
        folded = frozenset(range(len(hands))).difference(view.seated)
        notes.append("The seats that have folded are back in.")
    stacked = _from_discards(plan.steps, len(hands) - len(folded))
    board = [UNKNOWN if place in stacked else card for place, card in enumerate(view.board)]
    order = (*view.seated, *(who for who in range(len(hands)) if who not in view.seated))
    scenario = Scenario(
        variant, variant, tuple(hands), tuple(board), view.table, tuple(dead), order, folded,
        stand_pat, tuple(notes), seat=view.seat,
    )  # fmt: skip
    zones = {zone: held[: scenario.room(zone)] for zone, held in scenario.zones.items()}
    scenario = scenario.with_zones(zones)
    if not notes:
        try:
            return scenario.checked()
        except PokerError as error:
            scenario = replace(scenario, simplified=(str(error),))
    return replace(scenario, game=game.branch())


def _has_drawn(view: View) -> bool:
    """Whether the step in hand is the game's only draw, and everyone has their new cards."""
    plan, full = view.plan, len(hand_faces(view.plan))
    drawn = all(view.drew[who] is not None and len(view.hands[who]) == full for who in view.active)
    return drawn and plan.find(n.Draw) == [plan.steps[view.step].node]


def _chooses(node: n.Node) -> bool:
    """Whether a step does more than put the next cards of the deck in fixed places."""
    match node:
        case n.Deal():
            return bool(node.switch)
        case n.Flip():
            return node.chooser is not None
    fixed = n.Lay | n.Drop | n.Kill | n.Bet | n.Pay | n.Declare | n.Showdown | n.HoldUp
    return not isinstance(node, fixed | n.Redeal | n.Loop)


def _lost(game: Game, view: View) -> list[tuple[int, Card]]:
    """The cards that seats were seen to discard or lose in this deal."""
    lost: list[tuple[int, Card]] = []
    for event in game.events:
        if event.kind == "shuffle":
            lost.clear()
        elif event.kind in ("discard", "kill") and event.seat is not None:
            lost += [(event.seat, card) for card in event.seen_by(view.seat).cards]
    return lost


def _lost_in_pins(view: View, past: list[n.Node], *, stand_pat: bool) -> list[str]:
    """Each way in which the cards alone ask another question than the game does."""
    plan, notes = view.plan, []
    if stand_pat:
        notes.append("The hands count as dealt, and everyone stands pat. Known discards are dead.")
    elif any(map(_chooses, past)):
        notes.append(
            "The deal starts again with these hands, so its draws, passes and other choices are "
            "all made again, by the 'sensible' policy."
        )
    if any(isinstance(node, n.Loop) for node in past):
        notes.append("Repeated rules start again, and may not go round as often.")
    if any(isinstance(node, n.Kill) for node in past):
        notes.append(
            "Killed cards are dealt and killed again, and an unknown card may be of a killed rank."
        )
    hints = any(getattr(node, "needs", None) for node in past) or any(
        getattr(step.node, "event", "") in ("quads", "wild") for step in plan.triggers
    )
    if hints and view.seat is not None and past:
        notes.append("What the rules have given away about the hidden cards is forgotten.")
    # A folded seat is then no more than some dead cards.
    apart = not (plan.triggers or plan.tames or any(w.pick.zone == "shown" for w in plan.wilds))
    apart &= not any(_chooses(x.node) or isinstance(x.node, n.Loop | n.Kill) for x in plan.steps)
    if len(view.active) < len(view.seated) and not apart:
        notes.append("Folded seats are dealt out: their known cards are dead and set nothing off.")
    if any(isinstance(x, n.Deal | n.Offer) for t in plan.triggers for x in _effects(t) if past):
        notes.append("Extra cards that a rule gave are dealt again, in the order of each hand.")
    if any(not view.stacks[seat] for seat in view.active):
        notes.append("Nobody is all in, so there are no side pots.")
    if view.result or any(isinstance(x, n.Declare | n.Redeal) for x in past):
        notes.append("The deal is played out again: nobody else folds, and the cards speak.")
    return notes


def _effects(trigger: n.Step) -> tuple[n.Action, ...]:
    return getattr(trigger.node, "then", ())
