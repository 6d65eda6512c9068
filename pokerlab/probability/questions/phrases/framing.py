"""The words around a question: "what is the chance of", "given that", "with replacement"."""

from typing import Any, NamedTuple

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.numbers import PHRASES


class Reading(NamedTuple):
    """A question's event or quantity, with any condition or way of dealing that it names."""

    part: Any
    given: t.Event | None = None
    cards: int | None = None
    replace: bool | None = None
    deck: int | None = None


def _merged(one: Reading, other: Reading) -> Reading | None:
    pairs = list(zip(one, other, strict=True))
    clash = any(a is not None and b is not None and a != b for a, b in pairs)
    return None if clash else Reading._make(b if a is None else a for a, b in pairs)


_NOTHING = Reading(None)
_ASKING = "[what is|whats|find|compute|calculate|determine]"
PHRASES["circumstance"] |= {
    "with replacement": Reading(None, replace=True),
    "without replacement": Reading(None, replace=False),
    "[dealt] (at random|randomly)": _NOTHING,
    "[dealt] (from|in|of) a [well] [shuffled] deck [of card]": _NOTHING,
    "[dealt] (from|in|of) [a] [well] [shuffled] (standard|ordinary|full) deck"
    " [of [52] [playing] card]": Reading(None, deck=52),
    "[dealt] (from|in|of) [a] [well] [shuffled] [standard]"
    " (<n:count> card deck|deck of <n:count> [playing] [card])": (lambda n: Reading(None, deck=n)),
    "(when|if) (<n:count> card is dealt|[they|i|we] (draw|deal|dealing|[is] dealt)"
    " <n:count> card)": lambda n: Reading(None, cards=n),
    "(when|if) (a card is dealt|[they|i|we] draw a card)": Reading(None, cards=1),
    "(given|assuming|knowing|if|conditional on|provided) [that] <event>": lambda event: Reading(
        None, event
    ),
}
PHRASES["circumstances"] |= {
    "[·] <one:circumstance> [<other:circumstances>]": lambda one, other=_NOTHING: _merged(
        one, other
    )
}
PHRASES["event question"] |= {
    f"[{_ASKING} chance [of|that]|how likely is [it] [that|to]|that] <event> [<rest:circumstances>]"
    "|(p|pr|chance) { <event> [<rest:circumstances>] }": lambda event, rest=_NOTHING: rest._replace(
        part=event
    )
}
PHRASES["quantity question"] |= {
    f"{_ASKING} [[chance] distribution of|expected [value of]|[let] (x|y|n) (=|is)] <quantity>"
    " [<rest:circumstances>]": (lambda quantity, rest=_NOTHING: rest._replace(part=quantity))
}
PHRASES["quantity question"] |= {
    "~<cards:sorts>": lambda cards: None if cards == t.ANY_CARD else Reading(t.Count(cards)),
    "~[my] hand": Reading(t.Category()),
}
