"""Hands dealt to several players with no game, as in bridge, and the halves of a deck."""

from functools import reduce
from typing import Any

from pokerlab.english import ORDINALS, listed, plural, spelled
from pokerlab.errors import PokerError, in_python
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.grammar import Grammar
from pokerlab.probability.questions.phrases import DECK_GRAMMAR
from pokerlab.probability.questions.phrases.numbers import Amount
from pokerlab.probability.questions.saying import said

_COMPASS = ("South", "West", "North", "East")


class Players(t.Subject):
    """The cards of one player, or of several put together. The first is 0."""

    seats: tuple[int, ...]
    name: str
    bridge: bool = False  # whether the name means that there are four

    @property
    def words(self) -> str:
        return self.name


class Several(t.Subject):
    """So many of the players, or each if there is no ``amount``."""

    amount: Amount | None = None

    @property
    def words(self) -> str:
        return "they"

    def having(self, event: t.Event) -> t.Event:
        return SoMany(self.amount, event)

    def measured(self, quantity: t.Quantity) -> None:
        return None


class Halves(t.Subject):
    """Each of some halves of the deck. The top is 0, and the bottom 1."""

    which: tuple[int, ...]

    @property
    def words(self) -> str:
        return "each half" if self.which[1:] else f"the {('top', 'bottom')[self.which[0]]} half"

    def having(self, event: t.Event) -> t.Event:
        return t.joined(t.All, (t.Of(Halves((half,)), event) for half in self.which))

    def measured(self, quantity: t.Quantity) -> t.Quantity | None:
        return None if self.which[1:] else t.Of(self, quantity)


def halved(part: Any, deck: int) -> Any:
    """The places of a half, now that the deck is known."""
    if not isinstance(part, Halves):
        return part
    if deck % 2:
        raise PokerError(f"A deck of {deck} has no halves. Say 'the first {deck // 2} cards'.")
    return t.Places(tuple(range(1, deck + 1))[part.which[0] * deck // 2 :][: deck // 2])


class SoMany(t.Event):
    amount: Amount | None
    event: t.Event


class HowMany(t.Quantity):
    """The number of players whose hands an event is true of."""

    event: t.Event


class _Named(t.Subject):
    name: str

    @property
    def words(self) -> str:
        return self.name


@said.register
def _so_many_said(node: SoMany, who: t.Subject = t.DEALT) -> str:
    whose = said(node.event, _Named("their hand"))
    names = {None: "each player", Amount(1): "some player", Amount(0, 0): "no player"}
    if node.amount and node.amount not in names:
        return said(node.amount(HowMany(node.event)))
    plain = whose.count("their hand") == 1 and whose.startswith("their hand has")
    name = names[node.amount]
    return whose.replace("their hand", name) if plain else f"for {name}, {whose}"


@said.register
def _how_many_said(node: HowMany, who: t.Subject = t.DEALT) -> str:
    return f"the number of players for whom {said(node.event, _Named('their hand'))}"


def _together(one: Players, other: Players) -> Players | None:
    name = f"{one.name} together with {other.name}"
    both = Players(one.seats + other.seats, name, one.bridge or other.bridge)
    return None if one.seats == other.seats else both


def _numbered(number: int) -> Players | None:
    return (
        Players((number - 1,), f"the {ORDINALS[number - 1]} player's hand")
        if number <= len(ORDINALS)
        else None
    )


TABLE_GRAMMAR = Grammar(DECK_GRAMMAR)
TABLE_GRAMMAR.phrases["player"] |= {
    **{
        f"({name}|{name}'s hand)": Players((seat,), f"{name}'s hand", True)
        for seat, name in enumerate(_COMPASS)
    },
    "[my|their] (partner|partner's hand)": Players((2,), "North's hand", True),
    "<number:ordinal> player|player <number:count>": _numbered,
    "a (given|particular|specified) player": Players((0,), "the first player's hand"),
}
TABLE_GRAMMAR.phrases["subject"] |= {
    "<player>": lambda player: player,
    "<one:player> and <other:player> (together|combined|between them)": _together,
    "each [of] [4] (player|hand)|everyone|(all|allthe) [4] (player|hand)": Several(),
    "someone|anyone|a player|one of <_:the> player|some hand": Several(Amount(1)),
    "(top|first|upper) half of deck|(top|upper) half": Halves((0,)),
    "(bottom|second|lower) half of deck|(bottom|lower) half": Halves((1,)),
    "(each half|both halves) [of deck]": Halves((0, 1)),
    "nobody": Several(Amount(0, 0)),
    "<amount> [of] (player|hand)": lambda amount: Several(
        Amount(1) if amount.bare and amount.least == 1 else amount
    ),
}
TABLE_GRAMMAR.phrases["measure"] |= {
    "(number of|how many) player (with <event:holdings>|[who|that] <event:deeds>)": HowMany,
}
TABLE_GRAMMAR.phrases["term"] |= {
    "~<measure> ((held by|dealt to) <subject:player>|[that] <subject:player> (has|hold|get))": (
        lambda measure, subject: subject.measured(measure)
    ),
}


def speaks_of_players(nodes: list[Any]) -> bool:
    return t.has(nodes, Players, SoMany, HowMany)


def seat_count(nodes: list[Any], players: int | None) -> int:
    named = [x for node in nodes for x in node.parts(Players)]
    if players is None and not any(x.bridge for x in named):
        raise PokerError(
            "The question speaks of players. "
            + in_python(
                'Name a game, as in game="Texas Hold\'em", or say how to deal, as in players=4, '
                "cards=13.",
                otherwise="Ask it about a game.",
            )
        )
    for x in named:
        if (x.bridge and players not in (None, 4)) or max(x.seats) >= (players or 4):
            way = in_python(" Change players=.")
            raise PokerError(f"With {players or 4} players, {x.name} is not dealt.{way}")
    return players or 4


def seating_said(nodes: list[Any], players: int, each: int) -> str:
    bridge = any(x.bridge for node in nodes for x in node.parts(Players))
    order = f", in the order {listed(_COMPASS)}" * bridge
    hands = f"{spelled(players)} {plural('hand', players)} of {spelled(each)}"
    return f"They make {hands}{order}. "


def seated(node: Any, players: int, each: int) -> Any:
    """The tree with each player's cards as places in the deal."""

    def hand(part: Any, *seats: int) -> t.Of:
        if speaks_of_players([part]):
            raise PokerError("One player's hand cannot hold another's. Say each part in full.")
        return t.Of(t.Places(tuple(x * each + at + 1 for x in seats for at in range(each))), part)

    def down(part: Any) -> Any:
        return seated(part, players, each)

    match node:
        case t.Constant():
            return node
        case t.Of(Players(seats), part):
            return hand(part, *seats)
        case SoMany(None, event):
            return t.All(tuple(hand(event, seat) for seat in range(players)))
        case SoMany(Amount() as amount, event):
            return down(amount(HowMany(event)))
        case HowMany(event):
            hands: list[t.Quantity] = [hand(event, seat) for seat in range(players)]
            return reduce(lambda a, b: t.Sum(a, "+", b), hands)
        case t.Compare(left, _, right) | t.Sum(left, _, right) if speaks_of_players([node]):
            return node.but(left=down(left), right=down(right))
        case t.Not(event):
            return t.Not(down(event))
        case t.All(events) | t.AnyOf(events):
            return type(node)(tuple(map(down, events)))
    return hand(node, 0)
