"""A question about a game, in plain words."""

import re

from pokerlab.english import plural, spelled
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.saying import said, who_has

_THEM = g.seat_said(g.THEM)
_VERBS = {
    "starting cards have": "is dealt",
    "starting cards do not have": "is not dealt",
    "up cards have": "shows",
    "own cards have": "holds",
    "own cards do not have": "does not hold",
}
_PLURAL = {"is": "are", "has": "have", "does": "do"}


def spoken(node: t.Event | t.Quantity) -> str:
    """With "seat 0 is dealt an ace" for "seat 0's starting cards have an ace"."""
    text = re.sub(" in (the (board|table|flop))", r" on \1", said(node))
    return re.sub(f"'s ({'|'.join(_VERBS)})", lambda found: f" {_VERBS[found[1]]}", text)


@said.register
def _cards(node: g.Named | g.InRange | g.Pocket, who: t.Subject = t.DEALT) -> str:
    if isinstance(node, g.InRange):
        return f"{who_has(who)}{'a hand in the range ' * (not node.text.isalnum())}{node.text}"
    return f"{who_has(who)}{node.goal.words if isinstance(node, g.Named) else node.words}"


@said.register
def _verb(node: g.Verb, who: t.Subject = t.DEALT) -> str:
    return said(node.event, who)


@said.register
def _shows(node: g.Shows, _: t.Subject = t.DEALT) -> str:
    start = "the winning hand is" if node.seat == g.WINNER else f"{g.seat_said(node.seat)} makes"
    return f"{start} {node.goal.words}"


@said.register
def _so_far(node: g.SoFar, _: t.Subject = t.DEALT) -> str:
    seat, hand = g.seat_said(node.own.seat), node.goal.words
    return f"{seat} has {hand} by {node.shared.words}" if node.shared else f"{seat} is dealt {hand}"


@said.register
def _fares(node: g.Fares, _: t.Subject = t.DEALT) -> str:
    how = "gets some of the pot" if node.how == "is paid" else node.how
    side = f" for {node.side}" * bool(node.side)
    return f"{g.seat_said(node.seat)} {how}{side}" + (
        f" with {node.goal.words}" if node.goal else ""
    )


@said.register
def _takes(node: g.Takes, _: t.Subject = t.DEALT) -> str:
    return f"{g.seat_said(node.seat)} gets exactly 1/{node.ways} of the pot"


@said.register
def _pairs_board(node: g.PairsBoard, _: t.Subject = t.DEALT) -> str:
    return f"{node.card.words} pairs the board"


@said.register
def _beats(node: g.Beats, _: t.Subject = t.DEALT) -> str:
    verb = "loses to" if node.behind else "beats"
    return f"{g.seat_said(node.seat)} {verb} {g.seat_said(node.other)}"


@said.register
def _of_the_pot(node: g.Redeal | g.Split, _: t.Subject = t.DEALT) -> str:
    return "there is a redeal" if isinstance(node, g.Redeal) else "the pot is split"


def _what_they_do(event: t.Event, *, many: bool) -> str | None:
    """The verbs of an event about a player, if it can be put with no subject."""

    def verb(found: re.Match[str]) -> str:
        return _PLURAL.get(found[1], found[1].removesuffix("s")) if many else found[1]

    text = spoken(event)
    bare = re.sub(rf"(?:^|(?<=and )|(?<=or )){_THEM} (\w+)", verb, text)
    return bare if text.startswith(f"{_THEM} ") and _THEM not in bare else None


@said.register
def _crowd(node: g.Crowd, _: t.Subject = t.DEALT) -> str:
    if node == g.Crowd(g.Fares(g.THEM, "is paid"), besides=node.besides):
        return "the number of winners"
    does = _what_they_do(node.event, many=True)
    clause = f"who {does}" if does else f"for whom {spoken(node.event)}"
    return f"the number of {_noun(node, 2)} {clause}"


def _noun(crowd: g.Crowd, count: int) -> str:
    return plural("other player" if crowd.who == "other" else crowd.who, count)


@said.register
def _several(node: g.Several, _: t.Subject = t.DEALT) -> str:
    least, most, count = spelled(node.least), spelled(node.most), node.most
    if node.every or not node.most:
        amount, count = "every" if node.every else "no", 1
    elif node.most == t.MANY:
        amount, count = f"at least {least}", node.least
    else:
        between = f"{least} to {most}" if node.least else f"at most {most}"
        amount = f"exactly {least}" if node.least == node.most else between
    who = f"{amount} {_noun(node.crowd, count)}"
    does = _what_they_do(node.crowd.event, many=count != 1)
    return f"{who} {does}" if does else f"for {who}, {spoken(node.crowd.event)}"


@said.register
def _hand_of(node: g.HandOf, _: t.Subject = t.DEALT) -> str:
    whose = "the winning" if node.seat == g.WINNER else f"{g.seat_said(node.seat)}'s"
    return f"{whose} {f'{node.side} ' * (node.side not in ('', 'high'))}hand"


@said.register
def _wilds(node: g.Wilds, _: t.Subject = t.DEALT) -> str:
    verb = "is dealt" if node.zone == "start" else "holds"
    return f"the number of wild cards that {g.seat_said(node.seat)} {verb}"


@said.register
def _discards(node: g.Discards, _: t.Subject = t.DEALT) -> str:
    verb = "draws" if node.drawn else "discards"
    return f"the number of cards that {g.seat_said(node.seat)} {verb}"


@said.register
def _folds(node: g.Folds, _: t.Subject = t.DEALT) -> str:
    return f"{g.seat_said(node.seat)} folds"


@said.register
def _higher_pair(node: g.HigherPair, _: t.Subject = t.DEALT) -> str:
    return f"{g.seat_said(node.seat)} is dealt a higher pair than {g.seat_said(node.besides)}"


@said.register
def _share(node: g.Share, _: t.Subject = t.DEALT) -> str:
    return f"{g.seat_said(node.seat)}'s share of the pot"
