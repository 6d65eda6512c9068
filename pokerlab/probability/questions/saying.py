"""A tree in plain words: a clause for an event, and a noun phrase for a quantity."""

from collections.abc import Iterable
from functools import cache, singledispatch
from itertools import product

from pokerlab.cards import ACE, DECK, JACK, JOKERS, SUIT_NAMES, rank_name
from pokerlab.english import ORDINALS, listed, plural, spelled
from pokerlab.hands.rankings import HIGH_CARD, PAIR, STRAIGHT_FLUSH, TRIPS
from pokerlab.probability.questions import tree as t
from pokerlab.reader.phrases.nouns import of_ranks, of_suits
from pokerlab.rules.nodes import CardSet

_AMOUNTS = {"=": "exactly", ">=": "at least", "<=": "at most", ">": "more than", "<": "fewer than"}
_RELATIONS = {"=": "", ">=": "at least ", "<=": "at most ", ">": "more than ", "<": "less than "}
_SIGNS = {"+": "plus", "-": "minus", "*": "times"}


@cache
def _names() -> dict[CardSet, tuple[str, str]]:
    """The singular and plural of each set of cards that has a name, the plainest first."""
    ranks = {of_ranks(range(2, ACE + 1)): "card{0}", of_ranks(range(JACK, ACE)): "face card{0}"}
    ranks |= {of_ranks([r]): rank_name(r) + ("{0}" if r != 6 else "{1}") for r in range(2, ACE + 1)}
    for low, high in product(range(1, ACE + 1), repeat=2):
        if 2 <= high - low < 12:
            run = of_ranks(r if r > 1 else ACE for r in range(low, high + 1))
            ranks.setdefault(run, f"card{{0}} from {rank_name(low)} to {rank_name(high)}")
    suits = {of_suits(0, 1, 2, 3): "{}", of_suits(1, 2): "red {}", of_suits(0, 3): "black {}"}
    suits |= {of_suits(suit): "{} of " + name for suit, name in enumerate(SUIT_NAMES)}
    names = {t.ANY_CARD: ("card", "cards"), frozenset(JOKERS): ("joker", "jokers")}
    names |= {of_suits(suit): (name[:-1], name) for suit, name in enumerate(SUIT_NAMES)}
    names[frozenset(DECK)] = "ordinary card", "ordinary cards"
    for (of_suit, suit), (of_rank, rank) in product(suits.items(), ranks.items()):
        one, many = (suit.format(rank.format(*ends)) for ends in (("", ""), ("s", "es")))
        if " from " in rank and " of " in suit:
            name = suit.removeprefix("{} of ")
            one, many = (rank.replace("card{0}", x) for x in (name[:-1], name))
        names.setdefault(of_suit & of_rank, (one, many))
    return names


def _kinds(cards: CardSet) -> list[CardSet]:
    """Named sets that make up the cards, in an order in which no colour seems to reach the next."""

    def order(kind: CardSet) -> tuple[object, ...]:
        coloured = _names()[kind][0].startswith(("red", "black"))
        return len(kind) > 1, coloured, -len(kind), -max(kind).rank, -max(kind).suit

    left, found = set(cards), []
    fitting = [kind for kind in _names() if kind <= cards]
    while left:
        found.append(max(fitting, key=lambda kind: (len(kind & left), -len(_names()[kind][0]))))
        left -= found[-1]
    return sorted(found, key=order)


def kind_said(cards: CardSet, count: int = 1) -> str:
    """As in "red king" or "aces or kings"."""
    others = t.ANY_CARD - cards
    if not cards:
        return f"{plural('card', count)} of no kind"
    if cards not in _names() and cards >= frozenset(JOKERS) and len(others) < len(cards):
        return f"{plural('card', count)} other than {_any_of(others, 2)}"
    kinds = _kinds(cards)
    if kinds[1:] and any(" " in _names()[kind][0] for kind in kinds):
        return (
            f"{plural('card', count)} that {'is' if count == 1 else 'are'} {_any_of(cards, count)}"
        )
    return listed((_names()[kind][count != 1] for kind in kinds), "or")


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeo' else 'a'} {noun}"


def _any_of(cards: CardSet, count: int = 1) -> str:
    """As in "a heart or the ace of spades"."""
    if t.ANY_CARD > cards > frozenset(JOKERS) and len(cards) > 30:
        return f"anything but {_any_of(t.ANY_CARD - cards, count)}"
    named = ((kind, *_names()[kind]) for kind in _kinds(cards))
    words = (f"the {a}" if len(x) == 1 else _a(a) if count == 1 else many for x, a, many in named)
    return listed(words, "or") or "nothing"


def _nth(place: int) -> str:
    if place < 0:
        return "last" if place == -1 else f"{_nth(-place)} to last"
    ending = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return ORDINALS[place - 1] if place <= len(ORDINALS) else f"{place}{ending}"


def places_said(places: tuple[int, ...]) -> str:
    size, in_a_row = len(places), places == tuple(range(places[0], places[-1] + 1))
    if size > 1 and in_a_row and (places[0] == 1 or places[-1] == -1):
        return f"the {'first' if places[0] == 1 else 'last'} {spelled(size)} cards"
    if size > 2 and in_a_row:
        return f"the {_nth(places[0])} to {_nth(places[-1])} cards"
    return f"the {listed(map(_nth, places))} {plural('card', size)}"


def mark_said(mark: t.Position) -> str:
    only = len(mark.cards) == 1 and mark.nth == 1
    return _any_of(mark.cards) if only else f"the {_nth(mark.nth)} {kind_said(mark.cards)}"


def _several(who: t.Subject) -> bool:
    return who.plural or (isinstance(who, t.Places | t.Beside | t.Only) and who.size != 1)


def who_has(who: t.Subject, negative: bool = False) -> str:
    verbs = ("do not have", "does not have") if negative else ("have", "has")
    return f"{who.words} {verbs[not _several(who)]} "


def _level(level: t.Level) -> str:
    name, rank = t.CATEGORIES[level[0]], level[1]
    if not rank:
        return _a(name) if name.endswith(("flush", "house", "straight")) else name
    if (name, rank) == (STRAIGHT_FLUSH, ACE):
        return "a royal flush"
    if name in (PAIR, TRIPS):
        return f"a {'pair' if name == PAIR else 'set'} of {rank_name(rank, plural=True)}"
    return f"{rank_name(rank)} high" if name == HIGH_CARD else _a(f"{rank_name(rank)}-high {name}")


def _made(event: t.Makes) -> str:
    if event.least >= t.UNBEATEN:
        return "better than five of a kind"
    if event.below == t.UNBEATEN:
        return f"{_level(event.least)} or better"
    if event.least == t.WORST and event.below != (1, 0):
        return f"worse than {_level(event.below)}"
    top = t.CATEGORIES[event.least[0]] == STRAIGHT_FLUSH
    return _level(event.least) + " (and nothing better)" * (not top)


def _group(groups: t.Groups, count: int) -> str:
    if groups == t.Groups("rank", 2, 2):
        return plural("pair", count)
    if (groups.least, groups.most) == (1, t.MANY):
        return f"{'different ' * (count != 1)}{plural(groups.by, count)}"
    if not groups.most:
        return plural("void" if groups.by == "suit" else f"missing {groups.by}", count)
    least, most = spelled(groups.least), spelled(groups.most)
    sizes = {t.MANY: f"at least {least}", groups.least: f"exactly {least}"}
    size = sizes.get(groups.most, f"{least} to {most}" if groups.least else f"at most {most}")
    last = groups.least if groups.most == t.MANY else groups.most
    return f"{plural(groups.by, count)} with {size} {plural('card', last)}"


def _holding(event: t.Event) -> str | None:
    """What follows "has", if the event can be put that way."""
    match event:
        case t.Makes():
            return _made(event)
        case t.Complete(cards):
            return f"all the {kind_said(cards, 2)}"
        case t.Compare(t.Count(cards), ">=", t.Constant(1)) if all(
            len(x) == 1 for x in _kinds(cards)
        ):
            return _any_of(cards)
        case t.Not(t.Compare(t.Count(cards), ">=", t.Constant(1))) if len(cards) > 1:
            return f"no {kind_said(cards, 2)}"
        case t.Compare(t.Run(), "=", t.Count(t.ANY_CARD)):
            return "consecutive ranks"
        case t.Compare(t.Run(), ">=", t.Constant(n)):
            return f"at least {spelled(n)} consecutive {plural('rank', n)}"
        case t.Compare(t.Count(cards), "=", t.Constant(0)) if cards > frozenset(JOKERS):
            return f"only {kind_said(t.ANY_CARD - cards, 2)}"
        case t.Compare(t.Groups(by, 1, t.MANY), "=", t.Constant(1)):
            return f"only one {by}"
        case t.Compare(t.Groups(by, 2, t.MANY), "=", t.Constant(0)):
            return f"no two cards of the same {by}"
        case t.Compare(t.Groups(by, 2, t.MANY), ">=", t.Constant(1)):
            return f"at least two cards of the same {by}"
        case t.Compare(t.Groups(by, 0, most), "=", t.Constant(0)):
            return f"at least {spelled(most + 1)} {plural('card', most + 1)} of each {by}"
        case t.Compare(t.Length(by, True), relation, t.Constant(n)) if relation != "=":
            which = "the same" if relation[0] == ">" else "any one"
            return f"{_AMOUNTS[relation]} {spelled(n)} {plural('card', n)} of {which} {by}"
        case t.Compare(t.Count() | t.Groups() as what, relation, t.Constant(n)):
            noun = (
                kind_said(what.cards, n or len(what.cards))
                if isinstance(what, t.Count)
                else _group(what, n)
            )
            return (
                f"no {noun}"
                if (relation, n) == ("=", 0)
                else f"{_AMOUNTS[relation]} {spelled(n)} {noun}"
            )
        case t.Compare(t.Count(one), relation, t.Count(other)):
            start = {">": "more", "<": "fewer", "<=": "no more"}.get(relation)
            words = (start, "than") if start else (f"{_AMOUNTS[relation]} as many", "as")
            return f"{words[0]} {kind_said(one, 2)} {words[1]} {kind_said(other, 2)}"
    return None


def _compared(event: t.Compare, who: t.Subject) -> str:
    left, relation, right = event.left, event.relation, event.right
    match left, relation, right:
        case t.Position() as one, "<" | ">", t.Position() as other if who == t.DEALT:
            side = "before" if relation == "<" else "after"
            return f"{mark_said(one)} comes {side} {mark_said(other)}"
        case t.Sum(number, "%", t.Constant(2)), "=", t.Constant(odd):
            return f"{said(number, who)} is {'odd' if odd else 'even'}"
        case t.Sum(number, "%", t.Constant(by)), _, _:
            return f"{said(number, who)} is divisible by {by}"
        case t.Neighbours(a, b), "=" | ">=", t.Constant(n) if (relation, n) in (
            ("=", 0),
            (">=", 1),
        ):
            start = _any_of(a) if n else f"no {kind_said(a)}"
            return f"{start} is next to {_any_of(b)}" + f" in {who.words}" * (who != t.DEALT)
        case _, _, t.Constant(n):
            ranked = left.unit == "rank" and (10 < n <= ACE or n == 1)
            value = _a(rank_name(n)) if ranked else str(t.label(left, n))
            return f"{said(left, who)} is {_RELATIONS[relation]}{value}"
    words = _RELATIONS[relation] or ("equal to " if left.unit == "number" else "the same as ")
    if left.unit == "rank":
        words = words.replace("more", "higher").replace("less", "lower")
    return f"{said(left, who)} is {words}{said(right, who)}"


def _joined(events: tuple[t.Event, ...], joint: str, who: t.Subject) -> str:
    held = [_holding(event) for event in events]
    if all(held) and who.size != 1:
        plain = not any(
            f" {x} " in str(words).replace("(and", "") for words in held for x in ("and", "or")
        )
        plain &= joint == "and" or not any(str(words).startswith("no ") for words in held)
        return who_has(who) + (listed(held, joint) if plain else f", {joint} ".join(map(str, held)))

    def nested(event: t.Event) -> bool:
        inner = event.part if isinstance(event, t.Of) else event
        return isinstance(inner, t.All | t.AnyOf)

    clauses = [f"({said(x, who)})" if nested(x) else said(x, who) for x in events]
    if len(clauses) > 2 and not any("," in clause or " or " in clause for clause in clauses):
        return listed(clauses, joint)
    return f", {joint} ".join(clauses)


@singledispatch
def said(node: t.Event | t.Quantity, who: t.Subject = t.DEALT) -> str:
    """The node in words, as said of a subject. Register any other kind of node."""
    match node:
        case t.Of(t.Places() | t.Beside() | t.Only() as subject, part) if who != t.DEALT:
            return f"{said(part, subject)}, among {who.words}"
        case t.Of(t.Handful(1), part):
            return said(part, _TheCard())
        case t.Of(subject, part):
            return said(part, who if isinstance(subject, t.Handful) else subject)
        case t.Function(call, test):
            name = getattr(call, "__name__", "")
            name = name if isinstance(name, str) and name.isidentifier() else "your function"
            return f"{name} is true of the cards" if test else f"the value of {name}"
        case t.Compare(t.Count(cards), ">=", t.Constant(1)) if who.size == 1:
            if cards > frozenset(JOKERS) and len(cards) > 30 and cards != t.ANY_CARD:
                return f"{who.words} is not {_any_of(t.ANY_CARD - cards)}"
            return f"{who.words} is {_any_of(cards)}"
        case t.Compare(t.Count(cards), "=", t.Constant(0)) if _several(who) and cards > frozenset(
            JOKERS
        ):
            each = "both" if who.size == 2 else "all"
            return f"{who.words} are {each} {_any_of(t.ANY_CARD - cards, 2)}"
        case t.Not(t.Compare(t.Count(cards), ">=", t.Constant(1))) if who.size == 1:
            return f"{who.words} is not {_any_of(cards)}"
        case t.Makes() | t.Complete() | t.Compare() | t.Not() if held := _holding(node):
            return who_has(who) + held
        case t.Compare():
            return _compared(node, who)
        case t.Not(event) if held := _holding(event):
            return who_has(who, negative=True) + held
        case t.Not(event):
            return f"it is not true that ({said(event, who)})"
        case t.All(events) | t.AnyOf(events):
            return _joined(events, "and" if isinstance(node, t.All) else "or", who)
    return _measure(node, who)


class _TheCard(t.Subject):
    @property
    def words(self) -> str:
        return "the card"

    @property
    def size(self) -> int:
        return 1


def _measure(node: t.Event | t.Quantity, who: t.Subject) -> str:
    within = f" in {who.words}" * (who != t.DEALT)
    if isinstance(who, t.Beside) and who.size != 1:
        within = f" {who.side} {mark_said(who.mark)}"
    match node:
        case t.Constant(value):
            return str(value)
        case t.Count(cards):
            return f"the number of {kind_said(cards, 2)}{within}"
        case t.Groups():
            return f"the number of {_group(node, 2).removeprefix('different ')}{within}"
        case t.Length("suit", longest):
            return f"the length of the {'longest' if longest else 'shortest'} suit{within}"
        case t.Length(by, longest):
            return f"the {'largest' if longest else 'smallest'} number of cards of one {by}{within}"
        case t.Run():
            return f"the length of the longest run of ranks{within}"
        case t.Pattern():
            return f"the suit pattern{within}"
        case t.Extreme(by, _, _) if who.size == 1:
            return f"the {by} of {who.words}"
        case t.Extreme(by, highest, _):
            return f"the {'highest' if highest else 'lowest'} {by}{within}"
        case t.Total(_, name):
            return name + within
        case t.Position():
            return f"the position of {mark_said(node)}{within}"
        case t.Neighbours(one, other):
            return f"the number of times that {_any_of(one)} is next to {_any_of(other)}{within}"
        case t.Category():
            return f"the category of {who.words}"
        case t.Sum(t.Count(cards), "/"):
            return f"the proportion of {kind_said(cards, 2)}{within}"
        case t.Sum(t.Total(), "/"):
            return f"the average rank{within}"
        case t.Sum(left, sign, right):
            a, b = (
                f"({said(x, who)})" if getattr(x, "sign", "/") != "/" else said(x, who)
                for x in (left, right)
            )
            return (
                f"{a} {_SIGNS[sign]} {b}"
                if sign in _SIGNS
                else f"the difference between {a} and {b}"
            )
    raise NotImplementedError(node)


def conventions(nodes: Iterable[t.Event | t.Quantity]) -> tuple[str, ...]:
    """What was assumed where people differ."""
    notes = []
    for part in (part for node in nodes for part in node.parts(t.Part)):
        match part:
            case t.Extreme("rank", _, ace) | t.Total((2, *_, ace), _):
                other = " Add 'with aces low' to make it 1." * (ace == ACE)
                notes.append(f"A jack counts 11, a queen 12, a king 13 and an ace {ace}.{other}")
            case t.Total((0, *_), _):
                notes.append("An ace is 4 points, a king 3, a queen 2 and a jack 1.")
            case t.Run():
                notes.append("In a run, an ace is high or low.")
            case t.Groups("rank", 2, 2):
                notes.append("A pair is exactly two cards of a rank.")
            case t.Makes((place, 0), below) if (
                t.CATEGORIES[place] == STRAIGHT_FLUSH and below[0] == place + 1
            ):
                notes.append("A royal flush counts as a straight flush.")
    return tuple(dict.fromkeys(notes))
