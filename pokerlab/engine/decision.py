"""A choice that a player must make, and reading their answer."""

import re
from itertools import combinations
from typing import NamedTuple

from pokerlab.cards import ACE, Card, cards
from pokerlab.english import by_name, listed
from pokerlab.errors import PokerError, quoted
from pokerlab.rules.nodes import Rule

_OTHER_WORDS = {
    "stand pat": ("stand", "pat", "discard", "discard none", "draw 0", "keep"),
    "in": ("declare in", "go in", "stay", "stay in"),
    "out": ("declare out", "go out", "fold"),
    "declare high": ("high",),
    "declare low": ("low",),
    "declare both": ("both",),
    "bring in": ("bring-in", "post", "call"),
    "pay": ("buy", "buy the pot", "buy pot", "match", "match the pot"),
    "play on": ("no redeal", "continue"),
    "redeal": ("call a redeal",),
}


class Decision(NamedTuple):
    """``seat`` must answer ``prompt`` with one of ``options``. The first is the most passive,
    except that "fold" comes before "call".

    ``kind`` is "bet", "draw", "discard", "pass", "push" (keep a card or not), "roll", "stack",
    "flip" (commons, by position), "declare", "guts", "pay", "offer" (an extra card), "face" (up or
    down), "market", "bid", "trade", "rank", "seat", "steal", "wild" (paying for one), "sort",
    "hand" (keeping one of several), "count", "twist", "redeal" or "show" (or muck). An answer is
    one of ``plain``, or ``verb`` and one of ``counts`` of ``items``, or for a bet ``verb`` and an
    amount from ``least`` to ``most``.
    """

    seat: int
    kind: str
    prompt: str
    rule: Rule | None
    plain: tuple[str, ...] = ()
    verb: str = ""
    cost: int = 0  # to call, to pay, or for each card bought
    least: int = 0
    most: int = 0
    items: tuple[str, ...] = ()  # cards, or positions counted from 1
    counts: tuple[int, ...] = ()
    with_ace: int = 0  # choosing more than ``max(counts)``, up to this, means keeping an ace
    all_in: str = ""  # the answer that puts in every chip, if one does
    completes: bool = False  # the least raise brings a bring-in up to a whole bet
    forfeit: int = 0  # what it costs to fold

    @property
    def options(self) -> tuple[str, ...]:
        """The answers to choose from; of a range of bet sizes, the least and the most."""
        if self.most:
            amounts = sorted({self.least, self.most})
            return (*self.plain, *(f"{self.verb} {amount}" for amount in amounts))
        picks = (
            chosen
            for count in self.sizes
            for chosen in combinations(self.items, count)
            if self.allows(chosen)
        )
        return (*self.plain, *dict.fromkeys(map(self.picking, picks)))

    @property
    def sizes(self) -> tuple[int, ...]:
        """How many items an answer may name."""
        return (*self.counts, *range(max(self.counts, default=0) + 1, self.with_ace + 1))

    @property
    def passive(self) -> str:
        """What the most passive player answers."""
        if self.kind == "bet":
            last = self.plain[-1] if self.plain else "fold"
            return f"{self.verb} {self.least}" if last == "fold" else last
        if self.most and not self.plain:
            return f"{self.verb} {self.least}"
        return self.plain[0] if self.plain else self.picking(self.items[: self.counts[0]])

    def allows(self, chosen: tuple[str, ...]) -> bool:
        """Whether these items may be chosen together."""
        if len(chosen) in self.counts:
            return True
        kept = (item for item in self.items if item not in chosen)
        return len(chosen) in self.sizes and any(Card(item).rank == ACE for item in kept)

    def picking(self, chosen: tuple[str, ...]) -> str:
        """The answer that chooses these items."""
        return " ".join((self.verb, *chosen)) if chosen else self.plain[0]

    def picked(self, answer: str) -> list[str]:
        """The items that a legal answer chooses."""
        if answer in self.plain:
            return []
        return self._among(answer.split())

    def _among(self, named: list[str]) -> list[str]:
        """The items that are named. Unknown cards share a name, so each must have its own turn."""
        found, left = [], list(named)
        for item in self.items:
            if item in left:
                left.remove(item)
                found.append(item)
        return found

    def read(self, answer: object, names: tuple[str, ...] = ()) -> str:
        """An answer in its standard spelling, or a ``PokerError`` that says what is legal."""
        if isinstance(answer, str):
            spelled = answer if answer in self.plain else self._spelled(answer)
            if spelled:
                return spelled
        who = by_name(f"Seat {self.seat}", names)
        raise PokerError(f"{quoted(answer)} is not legal here. {who} may {self.legal}.")

    @property
    def legal(self) -> str:
        """The legal answers in a phrase."""
        ways = [repr(answer) for answer in self.plain]
        if self.most:
            first = f"'{self.verb} {self.least}'"
            span = f"anything from {first} to '{self.verb} {self.most}'"
            ways.append(first if self.least == self.most else span)
        elif self.counts:
            ace = f" ({self.with_ace} if an ace is kept)" if self.with_ace else ""
            sample = self.picking(self.items[: self.counts[0]])
            counts, items = listed(self.counts, "or"), " ".join(self.items)
            ways.append(f"{self.verb} {counts}{ace} of {items}, as in '{sample}'")
        return "say " + listed(ways, "or") if self.plain or self.most else ways[0]

    def _spelled(self, answer: str) -> str:
        text = " ".join(answer.lower().split())
        for option in self.plain:
            if text == option.lower() or text in _OTHER_WORDS.get(option, ()):
                return option
        verb, _, rest = text.partition(" ")
        if self.kind in ("bet", "bid"):
            return self._wager(text)
        if verb in ("pass", "reject") and self.kind == "push":
            return self.plain[1] if rest in ("", self.items[0].lower()) else ""
        if verb != self.verb and (verb, self.kind) not in (("draw", "draw"), ("roll", "roll")):
            return ""
        named = rest.replace(",", " ").split() if self.kind == "flip" else _cards_in(rest)
        chosen = tuple(self._among(named))
        legal = chosen and len(chosen) == len(named) and self.allows(chosen)
        return self.picking(chosen) if legal else ""

    def _wager(self, text: str) -> str:
        if text == f"call {self.cost}" and "call" in self.plain:
            return "call"
        if text in ("all in", "all-in", "allin"):
            return self.all_in
        if text == "fold" and "check" in self.plain:
            return text  # Legal in a card room, but never worth offering.
        verb = "(?:raise|bet|complete)" if self.completes else self.verb
        said = re.fullmatch(rf"{verb}(?: to)?(?: ([0-9]{{1,18}}))?", text)
        if not said or not self.most or not (said[1] or self.least == self.most):
            return ""
        amount = int(said[1] or self.least)
        return f"{self.verb} {amount}" if self.least <= amount <= self.most else ""

    def __repr__(self) -> str:
        return f"<Decision: seat {self.seat} may {self.legal}>"


def _cards_in(text: str) -> list[str]:
    try:
        return list(cards(text, unknown=True))
    except PokerError:
        return []
