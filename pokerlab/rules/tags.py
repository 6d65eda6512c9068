"""A game's tags, from its rules. The names are those of Craig O'Brien's variant database."""

from pokerlab.cards import DECK
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan


def tags(plan: Plan) -> frozenset[str]:
    whens = plan.find(n.When)
    effects = [effect for when in whens for effect in when.then]
    actions = [step.node for step in plan.steps] + effects

    def has(*kinds: type[n.Node]) -> bool:
        return any(isinstance(action, kinds) for action in actions)

    deals = [step.node for step in plan.steps if isinstance(step.node, n.Deal | n.Offer)]
    rankings = [plan.rankings[side] for side in plan.sides if side in plan.rankings]
    prices = [getattr(x, "price", None) or getattr(x, "switch", None) for x in actions]
    fees = [price for price in prices if price and price.times]
    or_fold = [x for x in actions if isinstance(x, n.Pay | n.Offer) and x.or_fold]
    pushes = plan.find(n.Push)
    found = {
        "common": plan.room("common") != 0,
        "table": plan.room("table") != 0,
        "stud": any(x.face == "up" or getattr(x, "switch", None) for x in deals)
        or has(n.Push, n.PassAround, n.Gather, n.Market),
        "draw": has(n.Draw),
        "discard": has(n.Discard) or any(not kill.fold for kill in plan.find(n.Kill)),
        "pass": has(n.Pass, n.PassAround) or any(push.to == "left" for push in pushes),
        "flip": has(n.Roll, n.RollToBeat),
        "no-peek": any(x.face == "blind" for x in deals),
        "guts": bool(plan.guts and not plan.guts.opener),
        "wilds": bool(plan.wilds),
        "dead": bool(plan.blanks),
        "limited": any(wild.bug for wild in plan.wilds),
        "jokers": any(card.joker for card in plan.deck),
        "odd-deck": not set(DECK) <= set(plan.deck),
        "high-low": plan.sides == ("high", "low"),
        "lowball": plan.sides[0] == "low",
        "split-card": "card" in plan.sides,
        "split-pot": "left" in plan.sides,
        "qualifier": bool(plan.qualifiers or plan.beat_table),
        "odd-ranks": any(r.kind != "poker" for r in rankings) or "place" in plan.settings,
        "mod-ranks": bool(plan.find(n.Outranks) or plan.find(n.Unbeatable))
        or any(r.kind == "poker" and r.size < 5 for r in rankings)
        or bool({"straights", "flushes", "wheel"} & plan.settings.keys()),
        "fee": any(fee.unit != "pot" for fee in fees) or has(n.Market),
        "match-pot": any(fee.unit == "pot" for fee in fees) or bool(plan.guts and plan.guts.opener),
        "fee-fold": bool(or_fold),
        "must-fold": has(n.Fold)
        or any(kill.fold for kill in plan.find(n.Kill))
        or "beat or fold" in plan.settings,
        "forced-bet": any(bet.duty for bet in plan.find(n.Bet)),
        "redeal": has(n.Redeal),
        "instant-win": has(n.Win),
        "legs": "legs" in plan.settings,
    }
    found["straight"] = not any(
        found[tag] for tag in ("common", "stud", "draw", "guts", "flip", "pass")
    )
    return frozenset(tag for tag, holds in found.items() if holds)
