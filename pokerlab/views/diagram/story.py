"""A deal told in a word or two for each step, for games with no layout to show."""

from pokerlab.english import listed
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

_WORDS: dict[type[n.Node], str] = {
    n.Bet: "Bet",
    n.Push: "Keep or push 1 up",
    n.PassAround: "1 up, passed round",
    n.Gather: "Deal up to a match",
    n.Market: "Buy a card",
    n.HoldUp: "Show the others",
    n.Stack: "Stack",
    n.RollToBeat: "Turn up until ahead",
    n.Pay: "Pay",
    n.Fold: "Forced fold",
    n.Reshuffle: "Reshuffle",
    n.Redeal: "Redeal?",
    n.Loop: "Repeat",
}


def story(plan: Plan) -> list[str]:
    """Such as ``["Deal 5 down", "Bet", "Draw up to 3", "Bet", "Showdown"]``."""
    return [words for step in plan.steps if (words := _told(step.node))]


def _told(node: n.Node) -> str:
    match node:
        case n.Deal(count=count, face=face):
            either = node.keep_down or node.switch
            return f"Deal {count} {'up or down' if either else face.replace('blind', 'unseen')}"
        case n.Offer():
            return f"{'Buy' if node.price.times else 'Take'} 1 {node.face}?"
        case n.Lay():
            return f"Lay {node.count}"
        case n.Flip():
            return f"Flip {node.count}" if node.count <= 26 else "Flip the discards"
        case n.Kill():
            return "Matches fold" if node.fold else "Kill"
        case n.Draw():
            return f"Draw {_amount(node.counts)}" + f" ({node.with_ace} with an ace)" * (
                node.with_ace > node.counts[-1]
            )
        case n.Discard():
            return f"{'Keep' if node.keep else 'Discard'} {'up to ' * node.optional}{node.count}"
        case n.Pass():
            return f"Pass {sum(count for count, _ in node.moves)}"
        case n.Roll():
            return f"Turn up {_amount(node.counts)}"
        case n.Declare():
            return listed(node.choices, "or").capitalize()
        case n.Showdown():
            return "Showdown"
    return _WORDS.get(type(node), "")


def _amount(counts: tuple[int, ...]) -> str:
    if counts[-1] > 26:
        return "any" if counts[1:] else "all"
    if counts[1:] and counts == tuple(range(len(counts))):
        return f"up to {counts[-1]}"
    return listed(counts, "or")
