"""And, or and not. Words that could be grouped in two ways are kept as ``Unclear``."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.numbers import DECK_GRAMMAR, PHRASES, Amount
from pokerlab.reader.grammar import same


class Unclear(t.Event):
    readings: tuple[t.Event, ...]


class Others(t.Event):
    """So many cards of a kind, apart from those that the events before it speak of."""

    cards: t.CardSet
    amount: Amount


class Link(NamedTuple):
    """One event in a list, with the words that join it on and the way that it begins: with "a",
    with a "bare" noun, with "not a", with a "card" by name, or in some other way."""

    event: t.Event
    start: str = ""
    joint: str = ""
    opening: str = ""  # a "number", or a "bound" such as "at least"


Chain: TypeAlias = tuple[Link, ...]


def either(events: Sequence[t.Event]) -> t.Event:
    """Where it can be, as in "an ace or a king", this is one count."""
    match events:
        case [t.Compare(t.Count(one), ">=", t.Constant(1)), *rest] if rest:
            match either(rest):
                case t.Compare(t.Count(other), ">=", t.Constant(1)):
                    return t.compared(t.Count(one | other), ">=", 1)
    return t.joined(t.AnyOf, events)


def _all_or_any(joint: str, events: Sequence[t.Event]) -> t.Event:
    return either(events) if joint.endswith("or") else t.joined(t.All, events)


def _split(chain: Sequence[Link], joints: set[str]) -> list[list[Link]]:
    parts: list[list[Link]] = []
    for link in chain:
        if not parts or link.joint in joints:
            parts.append([])
        parts[-1].append(link)
    return parts


def _grouped(chain: Sequence[Link]) -> t.Event:
    """A comma or "but" divides before a plain "and" or "or" does."""
    joints = {link.joint for link in chain[1:]}
    outer = joints & {", and", ", or"} or joints
    readings = [
        _all_or_any(joint, [_grouped(part) for part in _split(chain, {joint})])
        for joint in sorted(outer)
    ]
    for at, (link, after) in enumerate(pairwise(chain)):
        # "Not an ace or a king" is more often meant as neither.
        if joints == {"or"} and link.start == "not a" and after.start in ("a", "bare", "card"):
            assert isinstance(link.event, t.Not)
            neither = t.Not(either([link.event.event, *(x.event for x in chain[at + 1 :])]))
            readings.append(either([*(x.event for x in chain[:at]), neither]))
    return Unclear(tuple(readings)) if readings[1:] else readings[0] if readings else chain[0].event


def _bounded(chain: Chain) -> list[Link]:
    """In "at least one heart and one spade", the bound holds for both."""
    links, bound = list(chain), None
    for at, link in enumerate(chain):
        match link.opening, link.event:
            case "bound", t.Compare(t.Count(), _, t.Constant()) as event:
                bound = event
            case "number", t.Compare(t.Count(), "=", number) as exact if bound:
                if link.joint == "but":
                    break
                both = exact.but(relation=bound.relation)
                links[at] = link._replace(
                    event=both if number == bound.right else Unclear((exact, both))
                )
            case _:
                bound = None
    return links


def resolved(chain: Chain) -> t.Event | None:
    """What a list means. A plain comma stands for the "and" or "or" that ends its list."""
    if any(b.start == "bare" and not a.start for a, b in pairwise(chain)):
        return None  # "no ace and king" does not ask for a king
    links = _bounded(chain)
    for at, link in enumerate(chain):
        if isinstance(others := link.event, Others):
            before = [x.event for x in links[:at]]
            counts = [
                x.left for x in before if isinstance(x, t.Compare) and isinstance(x.left, t.Count)
            ]
            left = others.cards.difference(*(count.cards for count in counts))
            if not left or not 0 < len(counts) == at or any("or" in x.joint for x in chain):
                return None
            links[at] = link._replace(event=others.amount(t.Count(left)))
    for comma, run in groupby(range(1, len(chain)), lambda at: chain[at].joint == ","):
        places = list(run)
        if comma:
            ending = chain[places[-1] + 1].joint if places[-1] + 1 < len(chain) else "and"
            for at in range(places[0], min(places[-1] + 1 + (ending != "but"), len(chain))):
                links[at] = links[at]._replace(joint="or" if ending.endswith("or") else "and")
    return _grouped([x._replace(joint=", and") if x.joint == "but" else x for x in links])


def negated(event: t.Event) -> t.Event:
    """As after "does not have", which may or may not reach past an "and"."""
    if isinstance(event, t.All) and len({getattr(x, "left", x) for x in event.events}) > 1:
        return Unclear((t.Not(event), t.Not(either(event.events))))
    return t.Not(event)


PHRASES["joint"] |= {
    "and [also]|as well as|along with|together with|with|plus": "and",
    "or [else]|and / or": "or",
    "·": ",",
    "· and [also]": ", and",
    "· or [else]": ", or",
    "[·] (but [also]|yet|while|whereas)": "but",
}


def _not(link: Link) -> Link:
    return Link(t.Not(link.event), "not a" if link.start in ("a", "bare", "card") else "")


def _nor(link: Link, rest: tuple[t.Event, ...] = ()) -> tuple[t.Event, ...]:
    return link.event, *rest


def _pair(joint: str, one: Link, other: Link) -> Link:
    return Link(_all_or_any(joint, [one.event, other.event]))


def chained(kind: str, item: str) -> None:
    """Let ``kind`` be a list of ``item``s, which are ``Link``s, with "not" and brackets."""
    unit, chain = f"{item} unit", f"{item} chain"
    PHRASES[kind] |= {f"<chain:{chain}> [[·] or both]": resolved}
    DECK_GRAMMAR.preferred[chain] = len  # so that each item takes all the words that it can
    PHRASES[chain] |= {
        f"<link:{unit}>": lambda link: (link,),
        f"<link:{unit}> <joint> <rest:{chain}>": lambda link, joint, rest: (
            link,
            rest[0]._replace(joint=joint),
            *rest[1:],
        ),
    }
    PHRASES[f"nor {item}"] |= {
        f"[·] nor <link:{unit}> [<rest:nor {item}>]": _nor,
        f"· <link:{unit}> <rest:nor {item}>": _nor,
    }
    PHRASES[unit] |= {
        f"<it:{item}>": same,
        f"~not <link:{unit}>": _not,
        f"{{ <event:{kind}> }}": Link,
        f"~either <one:{unit}> [·] or <other:{unit}>": lambda one, other: _pair("or", one, other),
        f"~both <one:{unit}> and <other:{unit}>": lambda one, other: _pair("and", one, other),
        f"neither <link:{unit}> <rest:nor {item}>": lambda link, rest: Link(
            t.Not(either([link.event, *rest]))
        ),
        f"[either] <one:{item}> or <other:{item}> [·] but not both": lambda one, other: Link(
            t.All((either([one.event, other.event]), t.Not(t.All((one.event, other.event)))))
        ),
    }


chained("holdings", "held")
chained("deeds", "done")
chained("event", "stated")
PHRASES["held"] |= {
    "<opening> <event:holding>": Link,
    "<event:a holding>": lambda event: Link(event, "a"),
    "<event:named holding>": lambda event: Link(event, "card"),
    "~<event:bare holding>": lambda event: Link(event, "bare"),
}
PHRASES["done"] |= {"<event:deed>": Link}
PHRASES["stated"] |= {"<it:held>": same, "~<it:done>|<it:said>": same}
PHRASES["said"] |= {
    "<event:clause>": Link,
    "it is (not true|not case|false) that <link:stated unit>": lambda link: Link(t.Not(link.event)),
}
