"""Reading a question's words, with the rule language's matcher and its words for cards.

Patterns are written as in ``reader/grammar.py``, and may name any kind of phrase that it has. Here
commas and brackets matter, so they are words: ``·``, ``{`` and ``}``. A card in short, such as "Ah"
or "A♠", is one word, and "all the" is the one word ``allthe``. A pattern that starts with ``~`` is
tried only where no other of its kind covers the same words.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import pokerlab.reader.phrases  # noqa: F401 (it fills in the rule language)
from pokerlab.cards import ACE, Card
from pokerlab.reader.grammar import Build, Parser, Pattern, built, compiled
from pokerlab.reader.words import typed_words

_SAME = {
    "has": "had having",
    "is": "was were being am",
    "contain": "containing contained include includes including included",
    "hold": "holding held",
    "get": "getting got gotten obtain obtains obtaining obtained receive receiving received",
    "draw": "drawing drew pick picking select selects selecting choose choosing pull pulls pulling",
    "dealt": "drawn picked selected chosen pulled flipped revealed",
    "make": "making made form forms forming",
    "appear": "appearing appeared occur occurs occurring occurred",
    "come": "coming came",
    "rank": "denomination denominations",
    "less": "fewer",
    "colour": "coloured colored",
    "different": "distinct",
    "chance": "chances probability likelihood odds prob",
    "not": "¬ ~",
    "or": "∨ ∪",
    "and": "∧ ∩",
    "number": "# numbers",
    **{x: x + "s" for x in ("value", "point", "void", "singleton", "doubleton", "position")},
    "honour": "honours honor honors",
}
_LEVELLED = {other: word for word, others in _SAME.items() for other in others.split()}
_BOUNDS = [x.split() for x in ("at least", "at most", "more than", "less than", "up to")]
_SUIT = "[cdhs♣♦♥♠♧♢♡♤]\ufe0f?"
_PIECES = re.compile(
    rf"""(?P<cards>(?<![\w'’])(?!as\b)(?:(?:10|[2-9tjqka]){_SUIT})+(?!\w))
    | (?P<ace>\bas\b)
    | (?P<the>\bthe\b)
    | (?P<allthe>\ball\s+(?:of\s+)?the\b)
    | (?P<sign><=|>=|==|!=|=<|=>|[,;(){{}}\[\]<>=≤≥≠*|]|(?<=\s)[-−](?=\s)|(?<=\d)[-–](?=\d))""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN_WORDS = {
    **dict.fromkeys(",;", "·"),
    **dict.fromkeys("([{", "{"),
    **dict.fromkeys(")]}", "}"),
    **dict.fromkeys(("<=", "=<"), "≤"),
    **dict.fromkeys((">=", "=>"), "≥"),
    **dict.fromkeys("-−–", "−"),
    **{"==": "=", "!=": "≠", "<": "≺", ">": "≻", "*": "x", "|": "given"},
}


class Word(NamedTuple):
    plain: str
    typed: str
    definite: bool = False  # whether "the" came before it


def question_words(text: str) -> list[Word]:
    """Each plain word, with what was typed for it. A card's plain word is ``@`` and its name."""
    text = unicodedata.normalize("NFKC", text).strip().rstrip("?.! ")
    text = re.sub(r"(?i)\b(there|it|what|that)['’]s\b|\b(i)['’]m\b", r"\1\2 is", text)
    text = re.sub(r"(?i)\bin\s+the\s+(hole)\b", r"\1", text)
    found: list[Word] = []
    at, definite = 0, set()
    for piece in (*_PIECES.finditer(text), None):
        between = typed_words(text[at : piece.start() if piece else None])
        found += [Word(_LEVELLED.get(plain, plain), typed) for plain, typed in between]
        if piece is None:
            break
        at, typed = piece.end(), piece[0]
        if piece["the"]:
            definite.add(len(found))
        elif piece["cards"]:
            names = re.findall(f"(?:10|.){_SUIT}", typed, re.IGNORECASE)
            found += [_card_word(name, alone=len(names) == 1) for name in names]
        else:
            sign = _SIGN_WORDS.get(typed, typed.lower())
            found.append(Word("allthe" if piece["allthe"] else sign, typed))
    return [word._replace(definite=at in definite) for at, word in enumerate(found)]


def _card_word(typed: str, *, alone: bool) -> Word:
    """A word like "7s" may be a card or a rank, so it stays as it is, for the grammar to tell."""
    plain = alone and typed[-1] in "sS"
    return Word(typed.lower() if plain else f"@{Card(typed)}", typed)


class Grammar:
    """Phrases by kind. ``Grammar(other)`` starts as a copy, to which more can be added."""

    def __init__(self, base: "Grammar | None" = None) -> None:
        self.phrases: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self.single_words: dict[str, Callable[[Word], Any]] = {}
        self.preferred: dict[str, Callable[[Any], Any]] = {}
        """For some kinds, a cost: of readings of the same words, only the cheapest are kept."""
        if base:
            self.phrases |= {kind: dict(known) for kind, known in base.phrases.items()}
            self.single_words |= base.single_words
            self.preferred |= base.preferred

    def phrase(self, kind: str, *patterns: str) -> Callable[[Build], Build]:
        """Register a function as the meaning of some patterns. It may return None to decline."""

        def register(build: Build) -> Build:
            self.phrases[kind] |= dict.fromkeys(patterns, build)
            return build

        return register


@cache
def _pattern(text: str) -> Pattern:
    def levelled(pattern: Iterable[Any]) -> Any:
        return tuple(
            [levelled(choice) for choice in item]
            if isinstance(item, list)
            else _LEVELLED.get(item, item)
            for item in pattern
        )

    return levelled(compiled(text))  # type: ignore[no-any-return]


class QuestionParser(Parser):
    """The readings of a question. A kind written ``<rules cards>`` is the rule language's.

    Five kinds take up no words. ``<the>`` and ``<no the>`` ask how the next word was typed, and
    ``<singular>`` how the last was. ``<ace>`` is the value of an ace, 14 or 1. ``<opening>`` is
    "number" before a number, and "bound" before words such as "at least".
    """

    def __init__(self, words: list[Word], grammar: Grammar, ace: int = ACE) -> None:
        super().__init__([word.plain for word in words], broad=True, thorough=True)
        self._typed, self._grammar, self._ace = [*words, Word("", "")], grammar, ace
        self._rules = Parser(self.words[:-1], broad=True)

    def readings(self, kind: str, at: int) -> list[tuple[int, Any]]:
        grammar = self._grammar
        match kind:
            case "ace":
                return [(at, self._ace)]
            case "the" | "no the":
                return [(at, True)] * (self._typed[at].definite == (kind == "the"))
            case "opening":
                bound = self.words[at : at + 2] in _BOUNDS
                return [(at, "number" if self.words[at].isdigit() else "bound" * bound)]
            case "singular":
                return [(at, True)] * (not self._typed[at - 1].typed.endswith("s"))
        if kind not in grammar.phrases and kind not in grammar.single_words:
            return self._rules.readings(kind.removeprefix("rules "), at)
        if (kind, at) not in self._known:
            single = grammar.single_words.get(kind)
            value = single(self._typed[at]) if single and self.words[at] else None
            found = [] if value is None else [(at + 1, value, False)]
            for text, meaning in grammar.phrases.get(kind, {}).items():
                for end, parts in self._match(_pattern(text), at, ()):
                    if (value := built(meaning, parts)) is not None:
                        found.append((end, value, text[0] == "~"))
            self._known[kind, at] = _best(found, grammar.preferred.get(kind, lambda _: 0))
        return self._known[kind, at]


def _best(found: list[tuple[int, Any, bool]], cost: Callable[[Any], Any]) -> list[tuple[int, Any]]:
    cheapest: dict[int, Any] = {}
    for end, value, broad in found:
        price = broad, cost(value)
        cheapest[end] = min(cheapest.get(end, price), price)
    kept = [(end, value) for end, value, broad in found if (broad, cost(value)) == cheapest[end]]
    return list(dict.fromkeys(kept))
