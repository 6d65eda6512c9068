"""From a question as typed to its tree, or to an error that says where reading stopped."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from pokerlab.cards import ACE
from pokerlab.english import listed
from pokerlab.errors import PokerError, in_python, quoted
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.examples import EVENTS, QUANTITIES
from pokerlab.probability.questions.grammar import Grammar, QuestionParser, Word, question_words
from pokerlab.probability.questions.phrases import DECK_GRAMMAR
from pokerlab.probability.questions.phrases.framing import Reading
from pokerlab.probability.questions.phrases.joining import Others, Unclear
from pokerlab.probability.questions.saying import said

_MOST_LETTERS, _MOST_WORDS, _DEEPEST = 1000, 100, 8
_ACES = re.compile(
    r"(?:[,;(]|\b(?:with|where|if|counting)\b)\s*(?:with |counting )?(?:the |an )?"
    r"(?!ace.high)aces?\s*(?:are|is|as|counts? as|counting as|=)?\s*"
    r"(?:(low|1|one)|high|14)\)?[\s.?]*$",
    re.IGNORECASE,
)


def read_question(
    typed: object, kind: str, grammar: Grammar = DECK_GRAMMAR, examples: Sequence[str] = ()
) -> Reading:
    """Read an "event" or a "quantity", which may be a function of a tuple of cards."""
    examples = examples or (EVENTS if kind == "event" else QUANTITIES)
    name = "An event" if kind == "event" else "A quantity"
    if callable(typed):
        return Reading(t.Function(typed, kind == "event"))
    if not isinstance(typed, str) or not typed.strip():
        raise PokerError(
            f"{name} is English, such as {examples[0]!r}"
            f"{in_python(', or a function of a tuple of cards')}, not {quoted(typed)}."
        )
    too_long = f"{name} can have up to {_MOST_WORDS} words and {_DEEPEST} pairs of brackets."
    too_long += in_python(" For more, write a function of the cards.")
    if len(typed) > _MOST_LETTERS:
        raise PokerError(too_long)
    aces = _ACES.search(typed)
    words = question_words(typed[: aces.start()].rstrip(", ") if aces else typed)
    plain = [word.plain for word in words]
    if len(words) > _MOST_WORDS or plain.count("{") > _DEEPEST:
        raise PokerError(too_long)
    parser = QuestionParser(words, grammar, 1 if aces and aces[1] else ACE)

    def readings(of: str) -> list[Reading]:
        try:
            whole = (x for end, x in parser.readings(f"{of} question", 0) if end == len(words))
            return [x for x in whole if not any(y and any(y.parts(Others)) for y in x[:2])]
        except RecursionError:
            raise PokerError(f"{quoted(typed)} is too involved. Say it more simply.") from None

    found = readings(kind)
    if not found:
        reached = parser.reached
        if readings("quantity" if kind == "event" else "event"):
            other, ask = (
                ("a quantity", "distribution") if kind == "event" else ("an event", "chance")
            )
            way = in_python(f": ask {ask} for it", otherwise=f", and this must be {name.lower()}")
            raise PokerError(f"{quoted(typed)} is {other}{way}. {_offer(typed, examples)}")
        raise PokerError(f"{_stopped(typed, words, reached)} {_offer(typed, examples)}")
    _check_clear(typed, found)
    parts = (part for tree in found[0][:2] if tree for part in tree.parts(t.Part))
    if aces and any(isinstance(part, t.Makes | t.Category | t.Run) for part in parts):
        raise PokerError(
            f"Leave out {quoted(aces[0].strip(' ,;'))}: in a poker hand or a run, an ace is high, "
            "and also low in A-2-3-4-5."
        )
    return found[0]


def _stopped(typed: str, words: list[Word], reached: int) -> str:
    at, text = 0, typed.lower()
    for word in words[:reached]:
        at = found + len(word.typed) if (found := text.find(word.typed.lower(), at)) >= 0 else at
    rest = (typed if len(text) == len(typed) else text)[at:].strip() * (reached < len(words))
    where = f"reading stops at {quoted(rest)}" if rest else "it seems unfinished"
    return f"{quoted(typed, 120)} was not understood: {where}."


def _offer(typed: str, examples: Sequence[str]) -> str:
    nearest = sorted(examples, key=lambda x: -SequenceMatcher(None, typed[:80].lower(), x).ratio())
    offered = listed(map(repr, nearest[:3]), "or") + in_python(", or a function of the cards")
    return f"Try words like {offered}."


def _check_clear(typed: str, found: list[Reading]) -> None:
    trees = [x for reading in found for x in reading[:2] if x is not None]
    unclear = next((part for tree in trees for part in tree.parts(Unclear)), None)
    if not unclear and len(found) == 1:
        return
    differing = (
        [x.part for x in found] if len({x.part for x in found}) > 1 else trees[1::2] or trees
    )

    def first(part: Any) -> Any:
        return part.readings[0] if isinstance(part, Unclear) else part

    options = unclear.readings if unclear else differing
    meanings = list(dict.fromkeys(said(option.mapped(first)) for option in options))
    raise PokerError(
        f"{quoted(typed, 120)} could mean {listed((quoted(x, 200) for x in meanings[:3]), 'or')}. "
        "Add brackets, or say each part in full."
    )
