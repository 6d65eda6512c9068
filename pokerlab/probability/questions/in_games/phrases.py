"""The wordings of questions about a game: those about a deck, with players and a board added."""

import re
from typing import Any

from pokerlab.cards import ACE, RANKS, rank_name
from pokerlab.errors import PokerError
from pokerlab.hands.ranges import read_range
from pokerlab.hands.rankings import PAIR, TRIPS
from pokerlab.probability.goal_phrases import GOALS
from pokerlab.probability.goals import Goal
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.grammar import Grammar, Word
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.nodes import Verb
from pokerlab.probability.questions.in_games.players import (
    Each,
    Player,
    Players,
    Within,
    said_of,
)
from pokerlab.probability.questions.phrases import DECK_GRAMMAR
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.phrases.holdings import alike, unlike
from pokerlab.probability.questions.phrases.joining import Unclear, negated
from pokerlab.probability.questions.phrases.measures import COUNT
from pokerlab.probability.questions.phrases.numbers import Amount
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_ranks

GAME = Grammar(DECK_GRAMMAR)
PHRASES, phrase = GAME.phrases, GAME.phrase

# A hand's name means the game's own hand, and the verb says which cards are meant.
for _kind in ("holding", "a holding"):
    _poker = re.compile(r"[<:]hands?>|ranks> or better|rank list> suited")
    PHRASES[_kind] = {x: to for x, to in PHRASES[_kind].items() if not _poker.search(x)}
PHRASES["deed"] = {x: to for x, to in PHRASES["deed"].items() if "holdings>" not in x}
PHRASES["whole hand"] = {"[a] hand": t.DEALT}
PHRASES.update({kind: dict(known) for kind, known in GOALS.phrases.items()})
GAME.single_words |= GOALS.single_words


def _named(goal: Goal) -> g.Named:
    return g.Named(goal)


PHRASES["a holding"] |= {"~<goal>": _named}
PHRASES["holding"] |= {
    "~(no|without) <goal:named hand>": lambda goal: (
        None if goal == Goal(PAIR) else t.Not(g.Named(goal))
    ),
    "~nothing": g.Named(Goal("high card")),
}

# Starting hands

_CLASS = "(?:10|[2-9tjqka]){2}[so]?"
_SPAN = re.compile(
    rf"\b({_CLASS})\s?[-\u2010-\u2015\u2212]\s?({_CLASS})\b(?! (?:high|point))", re.I
)


def with_spans(text: str) -> str:
    """The words of a question lose their hyphens, which in "76s-54s" mean something."""
    return _SPAN.sub(r"\1 through \2", text)


def _range(text: str) -> g.InRange | None:
    try:
        read_range(text)
    except PokerError:
        return None
    return g.InRange(text)


def _hand_class(word: Word) -> str | None:
    found = re.fullmatch(_CLASS, word.typed.lower())
    return re.sub("[tjqka]", lambda x: x[0].upper(), found[0]) if found else None


GAME.single_words["hand class"] = _hand_class
PHRASES["range part"] |= {
    "<it:hand class>": same,
    "<it:hand class> (+|or better)": lambda it: f"{it}+",
    "<it:hand class> (through|to) <last:hand class>": lambda it, last: f"{it}-{last}",
    "<it:hand class> suited": lambda it: f"{it}s",
    "<it:hand class> (offsuit|off suit|unsuited)": lambda it: f"{it}o",
}
PHRASES["range text"] |= {
    "<it:range part>": same,
    "<it:range part> (·|[·] or) <rest:range text>": lambda it, rest: f"{it}, {rest}",
}
_PAIRED = t.compared(t.Groups("rank", 2), ">=", 1)


def _sign(rank: int) -> str:
    return RANKS[rank - 2]


def _two_ranks(high: int, low: int, suits: str = "") -> g.InRange | None:
    return g.InRange(_sign(high) + _sign(low) + suits) if high > low else None


def _pocket(rank: int, *, better: bool = False) -> g.Pocket:
    pair = (
        g.InRange(f"{_sign(rank) * 2}+")
        if better
        else t.compared(t.Count(of_ranks([rank])), ">=", 2)
    )
    return g.Pocket(pair, f"pocket {rank_name(rank, plural=True)}{' or better' * better}")


PHRASES["a holding"] |= {
    "[a hand (in|from)] [range] <text:range text>": _range,
    "[a|any] (down|wired) pair|a pair down": g.Pocket(_PAIRED, "a pocket pair"),
    "[a pair of] down <rank:many of a rank>|a down pair of <rank:many of a rank>": _pocket,
    "down <rank:many of a rank> or (better|higher)": lambda rank: _pocket(rank, better=True),
    "[a] suited (connector|connectors)": g.InRange("AKs-32s"),
    "a suited <it:rank>": lambda it: g.InRange("A2s+") if it == ACE else None,
    "[a] <high:rank> [−] <low:rank> [<suits:suit letter>]"
    "|[a] <suits:suit letter> <high:rank> <low:rank>": _two_ranks,
    "a (higher|bigger|better) [down] pair": g.HigherPair(g.THEM),
    "a (higher|bigger|better) [down] pair than <besides:one seat>": lambda besides: g.HigherPair(
        g.THEM, besides
    ),
    "big slick": g.InRange("AK"),
    "[a] rolled up [trips|3 of a kind|set|hand]": Verb("is dealt", g.Named(Goal(TRIPS))),
    "rolled up <it:many of a rank>": lambda it: Verb("is dealt", g.Named(Goal(TRIPS, (it,) * 3))),
}
PHRASES["holding"] |= {
    "[a|2] <it:suitedness> (card|hand|down card)": same,
    "<amount> wild [card]": lambda amount: amount(g.Wilds(g.THEM)),
    "[a] double suited [card|hand]": t.compared(t.Groups("suit", 2), ">=", 2),
    "a wild [card]": t.compared(g.Wilds(g.THEM), ">=", 1),
}
PHRASES["suit letter"] |= {"suited": "s", "offsuit|off suit|unsuited": "o"}
PHRASES["suitedness"] |= {
    "suited": alike("suit"),
    "offsuit|unsuited": unlike("suit"),
}
PHRASES["likeness"] |= {
    "paired": _PAIRED,
    "unpaired": unlike("rank"),
    "monotone|[all] one suit": alike("suit"),
    "2 (tone|toned)": t.compared(t.Groups("suit"), "=", 2),
}

# Who


def _typed(**meanings: int) -> Any:
    return lambda word: meanings.get(word.typed.lower().replace("’", "'"))


def _numbers(word: Word) -> int | None:
    return int(word.plain[:-1]) if re.fullmatch(r"\d{1,3}s", word.plain) else None


GAME.single_words["pronoun"] = _typed(
    **dict.fromkeys(("i", "i'm", "me", "you", "we", "hero"), g.ME),
    **dict.fromkeys(("he", "she", "they", "it"), g.SAME),
)
GAME.single_words["whose"] = _typed(
    **dict.fromkeys(("my", "your", "our", "hero's"), g.ME),
    **dict.fromkeys(("his", "her", "their", "its"), g.SAME),
    **dict.fromkeys(("dealer's", "button's"), g.DEALER),
)
GAME.single_words["number's"] = _numbers
PHRASES["one seat"] |= {
    "<it:pronoun>|(seat|player|player in seat) [number] <it:number>": same,
    "dealer|button|last (seat|player)": g.DEALER,
    "a (given|particular|specific) player|first (player|seat)": 0,
}
PHRASES["whose"] |= {"(seat|player) <it:number's>": same}
PHRASES["seat list"] |= {
    "[seat] <it:number>": lambda it: (it,),
    "[seat] <it:number> · <rest:seat list>": lambda it, rest: (it, *rest),
}
_PLAYERS = "(player|seat|people|hand|of (us|them|player))"
_OTHERS = (
    "(other player|other seat|others|opponent|opponents|of (my|their) opponents|of other player)"
)
_ANYONE, _OTHER = g.Crowd(t.CERTAIN), g.Crowd(t.CERTAIN, "other")


def _so_many(amount: Amount, crowd: g.Crowd) -> Players | None:
    most = t.MANY if amount.most is None else amount.most
    return None if amount.only else Players(g.Several(crowd, amount.least, most))


def _each(*seats: int) -> Each:
    return Each(tuple(map(Player, seats)))


PHRASES["who"] |= {
    "<seat:one seat>": Player,
    "[both] <a:one seat> and <b:one seat> [both|each]": lambda a, b: _each(a, b),
    "[either] <a:one seat> or <b:one seat>": lambda a, b: _each(a, b).but(joint=t.AnyOf),
    "[both] seat <a:seat list> and <b:number> [both|all|each]": lambda a, b: _each(*a, b),
    "<amount> of [my|their] <size:count> (other player|others|opponents)": lambda amount, size: (
        _so_many(amount, _OTHER.but(size=size))
    ),
    "<amount> of <size:count> player": lambda amount, size: _so_many(
        amount, _ANYONE.but(size=size)
    ),
    "(all|allthe|each of) <size:count> player": lambda size: Players(
        g.Several(_ANYONE.but(size=size), every=True)
    ),
    "neither player": Players(g.Several(_ANYONE.but(size=2), 0, 0)),
    "(someone|anyone|a player) [at table]": Players(g.Several(_ANYONE)),
    "nobody [at table]": Players(g.Several(_ANYONE, 0, 0)),
    "everyone [at table]|(each|all|allthe) (player|seat)": Players(g.Several(_ANYONE, every=True)),
    "both player": Players(g.Several(_ANYONE.but(size=2), every=True)),
    f"<amount> {_PLAYERS} [at table]": lambda amount: _so_many(amount, _ANYONE),
    "(someone|anyone) else|another (player|seat)|(a|my|their) opponent|villain": Players(
        g.Several(_OTHER)
    ),
    "nobody else": Players(g.Several(_OTHER, 0, 0)),
    f"everyone else|(each|all|allthe) [my|their] {_OTHERS}": Players(g.Several(_OTHER, every=True)),
    f"<amount> {_OTHERS}": lambda amount: _so_many(amount, _OTHER),
    "[a] winner|winning player": Players(g.Several(g.Crowd(t.CERTAIN, "winner"))),
}

# Which cards

PHRASES["own cards"] |= {
    "<seat:whose> <zone:own> card": g.Held,
    "<seat:whose> own card": lambda seat: g.Held("hand", seat),
    "<seat:whose> (card showing|exposed card)": lambda seat: g.Held("up", seat),
}
PHRASES["street"] |= {name: name for name in g.STREETS}
PHRASES["middle"] |= {
    "common": g.Middle("board"),
    "table [card]": g.Middle("table"),
    "<street> [card]": lambda street: g.Middle("board", street),
}
PHRASES["subject"] |= {
    "<it:who>|<it:middle>|<it:own cards>": same,
    "<seat:whose> ([last|best] hand|card)": Player,
    "<seat:whose> (start|dealt) (hand|card)": lambda seat: Player(seat, "is dealt"),
    "(winning|best|winner's) hand": Player(g.WINNER, "makes"),
    "<seat:whose> <places:some cards>": lambda seat, places: _within(g.Held("nth", seat), places),
    "<seat:whose> <places> <zone:own> card": lambda seat, places, zone: Within(
        g.Held(zone, seat), t.Places(places)
    ),
    "<seat:whose> door card": lambda seat: Within(g.Held("up", seat), t.Places((1,))),
    "<places:some cards> (on|of|in) <zone:middle>": lambda places, zone: _within(zone, places),
    "[either] <a:middle> or <b:middle>": lambda a, b: Each((a, b), t.AnyOf),
    "[both] <a:middle> and <b:middle> [both|each]": lambda a, b: (
        Each((a, b)) if a.size == b.size == 1 else None
    ),
    "<places> common": lambda places: Within(g.Middle("board"), t.Places(places)),
}


def _within(zone: t.Subject, places: t.Subject) -> Within | None:
    return Within(zone, places) if isinstance(places, t.Places) else None


# What they do

PHRASES["verb"] |= {
    "[is|am|get|has been] [both|each|all] dealt|start with|get|pick up": "is dealt",
    "has|hold|contain|is hold|(consist|consists) of": "has",
    "show|is showing": "shows",
    "make|hit|hits|hitting|complete|completes|(end|ends|ending|finish|finishes) [up] with"
    "|(improve|improves) to": "makes",
}
PHRASES["by a street"] |= {"(by|on|at|after) <it:street>": same, "(by|at) (end|showdown)": ""}
_FLOPS = "(flop|flops|flopping|flopped)"


def _does(verb: Any, event: t.Event, street: str | None = None) -> t.Event | None:
    """ "Gets a flush" is the hand that is made, and "gets an ace" a card that is dealt."""
    if street and verb == "is dealt":
        return None
    return Verb("has" if street == "" and verb == "is dealt" else verb, event, street or "")


def _lying(event: t.Event, face: str) -> t.Event | None:
    pocket = face == "down" and event == g.Named(Goal(PAIR))  # that has a wording of its own
    return None if pocket else g.Held(face, g.THEM).having(event)


PHRASES["did"] |= {
    "~<verb> <event:holdings> [<street:by a street>]": _does,
    "(make|hit|hits|complete|completes|(end|ends) [up] with) [my|their]"
    " <goal:wanted> [<street:by a street>]": (
        lambda goal, street="": Verb("makes", g.Named(goal), street)
    ),
    "get <goal> [<street:by a street>]": lambda goal, street="": Verb(
        "makes", g.Named(goal), street
    ),
    f"~{_FLOPS} <event:holdings>": lambda event: Verb("makes", event, "flop"),
    f"{_FLOPS} <goal:wanted>": lambda goal: Verb("makes", g.Named(goal), "flop"),
    "[is|am|get] dealt <it:ranks>": lambda it: Verb("is dealt", g.Named(Goal(PAIR, (it, it)))),
    "<it:fares>": same,
    "<fares> (with|holding|hold) <event:holdings>": lambda fares, event: _with(fares, event),
    "(beat|beating) <other:one seat>": lambda other: g.Beats(g.THEM, other),
    "(lose|losing) to <other:one seat>": lambda other: g.Beats(g.THEM, other, behind=True),
    "has a better hand than <other:one seat>": lambda other: g.Beats(g.THEM, other),
    "(win|get|take) [exactly] half [of] pot": g.Takes(g.THEM, 2),
    "(is|am|get) quartered|(win|get|take) [exactly] a quarter of pot": g.Takes(g.THEM, 4),
    "(has|hold|get|[is] dealt) <event:holdings> <face>": _lying,
    f"{_FLOPS} a flush draw|has a flush draw (on|after|at) flop": t.Of(
        g.Together((g.Held("start", g.THEM), g.Middle("board", "flop"))),
        t.compared(t.Length("suit"), "=", 4),
    ),
    "(qualify|qualifies) for [a] low": g.Shows(g.THEM, Goal("low")),
    "(win|take) [both] high and low|(win|take) both ways": t.All(
        (g.Fares(g.THEM, "wins", "high"), g.Fares(g.THEM, "wins", "low"))
    ),
    "fold|folding|folded": g.Folds(g.THEM),
    "<drawn:exchange> <amount> [card]": lambda drawn, amount: amount(g.Discards(g.THEM, drawn)),
    "(stand|stands|standing) pat": t.compared(g.Discards(g.THEM, drawn=True), "=", 0),
}
PHRASES["face"] |= {"up|showing|exposed": "up", "down": "down"}
PHRASES["exchange"] |= {"draw|exchange|replace": True, "discard|throw away": False}
_POT = "[pot|hand|deal|showdown]"
PHRASES["fares"] |= {
    f"(win|winning|won) {_POT} [outright|alone]|take pot|is winner"
    "|has best hand [at showdown]": g.Fares(g.THEM, "wins"),
    "(win|winning|take) [for] <side:rules side> [half|hand|pot|side]": lambda side: g.Fares(
        g.THEM, "wins", side
    ),
    f"(tie|tying|tied|chop|chops|split|share) {_POT}|tie for pot": g.Fares(g.THEM, "ties"),
    "(tie|split|share) [for] <side:rules side> [half]": lambda side: g.Fares(g.THEM, "ties", side),
    "(scoop|scoops|scooping) [pot]|(win|take) (whole|entire) pot"
    "|win (everything|both halves)": g.Fares(g.THEM, "scoops"),
    f"(lose|losing|lost) {_POT}|(win|get) nothing|is beaten": g.Fares(g.THEM, "loses"),
    "(win|get|take) (something|(some|part|a share|a part) of pot|a share)": g.Fares(
        g.THEM, "is paid"
    ),
}


def _with(fares: g.Fares, event: t.Event) -> t.Event:
    if isinstance(event, g.Named) and not fares.side:
        return fares.but(goal=event.goal)
    return t.All((fares, Verb("has", event)))


def _never(it: t.Event) -> t.Event:
    return it.but(event=negated(it.event)) if isinstance(it, Verb) else t.Not(it)


PHRASES["deed"] |= {
    "[will|do] [also|still|both|each|all] <it:did>": same,
    "([will|do] not|never|(is|am) not|(fail|fails) to) <it:did>": _never,
}
PHRASES["clause"] |= {
    "there (is|will is) a redeal|a redeal [is needed|happens|appear]|redeal"
    "|(deal|hand|card) is (thrown in|redealt)": g.Redeal(),
    "there is (no|not a) redeal|no redeal|(deal|hand) (finishes|is not (thrown in|redealt))": t.Not(
        g.Redeal()
    ),
    "pot is (split|common|chopped|divided)|[there is] a (split pot|tie|chop)|split pot"
    "|(hand|deal|game) (end|ends) in a (tie|split pot|chop)": g.Split(),
    "pot is not (split|common|chopped|divided)|[there is] no (split pot|tie)": t.Not(g.Split()),
    "pot is won (with|by) <goal>|<goal> win [pot]": lambda goal: g.Shows(g.WINNER, goal),
    "common pair": t.Of(g.Middle("board"), _PAIRED),
    "turn pair common": g.PairsBoard(g.Middle("board", "turn")),
    "river pair common": g.PairsBoard(g.Middle("board", "river")),
    "there is a [qualifying] low [hand]": g.Several(g.Crowd(g.Shows(g.THEM, Goal("low")))),
    "there is no [qualifying] low [hand]": g.Several(g.Crowd(g.Shows(g.THEM, Goal("low"))), 0, 0),
    "<event:holdings> come (on|in) <subject:middle>": lambda event, subject: subject.having(event),
    "<subject:middle> come <event:holdings>": lambda event, subject: subject.having(event),
    "a <event:likeness> <subject:middle>": lambda event, subject: subject.having(event),
}


def _anywhere(event: t.Event, zone: str = "dealt") -> t.Event | None:
    """ "No aces are dealt" is about all the cards, and "AA is dealt" about anyone's."""
    if isinstance(event, g.Named | g.InRange | g.Pocket):
        each = said_of(g.THEM, event, "is dealt" if zone == "dealt" else "shows")
        return each and g.Several(g.Crowd(each))
    counts = t.Count, t.Complete, t.Constant, t.Compare, t.Not, t.All, t.AnyOf, Unclear
    counted = all(isinstance(part, counts) for part in event.parts(t.Part))
    return t.Of(g.Everywhere(zone), event) if counted else None


PHRASES["clause"] = {x: to for x, to in PHRASES["clause"].items() if "dealt|present" not in x}
PHRASES["anywhere"] |= {
    "[will] is dealt|appear|show up": "dealt",
    "[will] (is [dealt|turned] up|is (showing|exposed)|come up|show)": "up",
}
PHRASES["clause"] |= {
    "<event:holdings> <zone:anywhere>": _anywhere,
    "<event:holdings> (is not dealt|do not appear)": lambda event: (
        (found := _anywhere(event)) and t.Not(found)
    ),
}
# "Pocket aces lose" is asked of whoever holds them.
PHRASES["event question"] |= {
    "~[[what is] chance [that]] <event:a holding> <fares>": lambda event, fares: (
        Reading(fares.but(seat=g.ME), said_of(g.ME, event, "is dealt"))
        if isinstance(event, g.InRange | g.Pocket)
        else None
    )
}

# Quantities


def _crowd(crowd: g.Crowd, event: t.Event) -> t.Quantity | None:
    each = said_of(g.THEM, event, "has")
    return None if each is None else crowd.but(event=each)


def _seat_s(seat: int, verb: Any, measure: t.Quantity) -> t.Quantity | None:
    if verb == "shows":
        return t.Of(g.Held("shows", seat), measure)
    return None if verb == "makes" else Player(seat, verb).measured(measure)


PHRASES["crowd"] |= {"player|seat|people": _ANYONE, _OTHERS: _OTHER}
PHRASES["term"] |= {
    f"{COUNT} <crowd> [who|that] <event:deeds>": _crowd,
    f"~{COUNT} <crowd> with <event:holdings>": _crowd,
    f"{COUNT} winner": g.Crowd(g.Fares(g.THEM, "is paid")),
    "<measure> [that] <seat:one seat> <verb>": _seat_s,
    "~<measure> (is [there]|there is|come|appear) (in|on|among)"
    " <subject>": lambda measure, subject: subject.measured(measure),
    "<measure> dealt to <seat:one seat>": lambda measure, seat: _seat_s(seat, "is dealt", measure),
    f"{COUNT} wild [card]"
    " ([that] <seat:one seat> (has|hold)|in <seat:whose> hand|hold by <seat:one seat>)": g.Wilds,
    f"{COUNT} wild [card] [hold]": g.Wilds(g.ME),
    "<seat:whose> [last|best] [<side:rules side>]"
    " (hand|category|hand (category|type)|hand's category)"
    "|<seat:whose> <side:rules side>"
    "|hand [that] <seat:one seat> (make|has|(end|ends) [up] with)": g.HandOf,
    "(winning|winner's) [<side:rules side>] (hand|category|hand (category|type))"
    "|winning <side:rules side>"
    "|hand that win": lambda side="": g.HandOf(g.WINNER, side),
    "last hand": g.HandOf(g.ME),
    f"{COUNT} card [that] <seat:one seat> <drawn:exchange>": g.Discards,
    f"{COUNT} <cards:sorts> (dealt|<zone:anywhere>|<zone:face>)": lambda cards, zone="dealt": (
        None if zone == "down" else t.Of(g.Everywhere(zone), t.Count(cards))
    ),
    "<seat:whose> share [of pot]|share of pot [that] <seat:one seat> (win|get|take)": g.Share,
}
GAME.preferred["term"] = lambda term: not t.has(term, g.Everywhere)
PHRASES["term"] |= {
    "~<seat:whose> <measure>": lambda seat, measure: Player(seat).measured(measure),
}
