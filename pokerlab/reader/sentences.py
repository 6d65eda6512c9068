"""From one rule in English to its nodes. Every word counts, or the rule is refused."""

from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from itertools import product

from pokerlab.errors import PokerError, quoted
from pokerlab.reader import phrases  # noqa: F401  (importing it fills the grammar)
from pokerlab.reader.grammar import PHRASES, Parser, vocabulary
from pokerlab.reader.words import SPELLINGS, typed_words, words
from pokerlab.rules import nodes as n

MOST_WORDS = 150
_JOINTS = (["and", "then"], ["and"], ["then"], ["but"])
_CONDITIONS = {"if", "when", "whenever", "unless", "until"}

_SOMETIMES = (n.When, n.Redeal, n.Offer, n.NoWinner, n.MatchPot)

Meaning = tuple[n.Node, ...]


def read_rule(text: str) -> Meaning:
    """The meaning of a rule, or a ``PokerError`` that offers the nearest wording understood."""
    meanings, reached = _meanings(text)
    if len(meanings) == 1:
        return meanings[0]
    if meanings:
        raise PokerError("it can be read in two ways. Split it into shorter rules.")
    typed = [word for _, word in typed_words(text)]
    if len(typed) > MOST_WORDS:
        raise PokerError(f"it has more than {MOST_WORDS} words. Split it into shorter rules.")
    rest = " ".join(typed[reached : reached + 4]).rstrip(" .")
    where = f"the trouble starts at {quoted(rest)}" if rest else "it stops short"
    raise PokerError(f'{where}. The nearest wording understood is "{suggestion(text)}"')


def understood(text: str) -> bool:
    return len(_meanings(text)[0]) == 1


def examples() -> list[str]:
    """One wording of each form of statement."""
    return [entry.example for entry in PHRASES["statement"] if entry.example]


@lru_cache(maxsize=4096)
def suggestion(text: str) -> str:
    """The rule with its spelling mended, if that reads, or else the example most like it."""
    known, mended = _known_words(), text
    strange = {typed for word, typed in typed_words(text) if word not in known and typed.isalpha()}
    if 0 < len(strange) <= 2:
        for typed in strange:
            for near in get_close_matches(typed, _spellings(), n=1, cutoff=0.7):
                mended = mended.lower().replace(typed, near).capitalize()
        if understood(mended):
            return mended
    plain = words(mended)[:MOST_WORDS]
    present = set(plain)
    likely = sorted(_example_words(), key=lambda e: -len(present & e[2]) / len(present | e[2]))
    return max(likely[:5], key=lambda e: SequenceMatcher(None, plain, e[1]).ratio())[0]


@cache
def _known_words() -> set[str]:
    return vocabulary()


@cache
def _spellings() -> list[str]:
    return sorted(word for word in _known_words() | SPELLINGS if word.isalpha())


@cache
def _example_words() -> list[tuple[str, list[str], set[str]]]:
    return [(example, words(example), set(words(example))) for example in examples()]


@lru_cache(maxsize=8192)
def _meanings(text: str) -> tuple[tuple[Meaning, ...], int]:
    sentence = words(text)
    while sentence[-1:] == ["."]:
        sentence.pop()
    if not 0 < len(sentence) <= MOST_WORDS:
        return (), 0
    parser = Parser(sentence)
    starts = [0, 1] if sentence[0] in ("then", "next", "finally", "now") else [0]
    # Statements may run together with no stop between them, but only as a last resort.
    with suppress(RecursionError):  # a list of a hundred items is no rule
        for run_on, start in product((False, True), starts):
            if found := _statements(parser, start, run_on, {}):
                return tuple(found), parser.reached
    return (), parser.reached


def _statements(
    parser: Parser, at: int, run_on: bool, known: dict[int, list[Meaning]]
) -> list[Meaning]:
    """Up to two different meanings of all the words from ``at`` on."""
    if at in known:
        return known[at]
    found: list[Meaning] = []
    said = parser.words
    for end, meaning in parser.readings("statement", at):
        nodes = meaning if isinstance(meaning, tuple) else (meaning,)
        if end == len(said) - 1:
            found.append(nodes)
            continue
        stop = said[end] == "."
        # After "if ...", an "and" could belong to the condition's effect or to a new statement.
        if not stop and (_CONDITIONS.intersection(said[at:end]) or said[at] in ("in", "for")):
            continue
        after = end + stop
        starts = [after + len(joint) for joint in _JOINTS if said[after:][: len(joint)] == joint]
        if stop or (run_on and end - at > 1):
            starts.append(after)
        for start in starts:
            following = _statements(parser, start, run_on, known)
            found += [nodes + rest for rest in following if _stands_apart(nodes, rest, said[start])]
    known[at] = list(dict.fromkeys(found))[:2]
    return known[at]


def _describes_low(node: n.Node) -> bool:
    return node == n.Setting("low aces") or (isinstance(node, n.Rank) and node.side == "low")


def _stands_apart(first: Meaning, rest: Meaning, word: str) -> bool:
    """Whether what follows a statement means the same as it would in a rule of its own.

    In "If a player gets a four face up, they get a card. They pay 2 chips." it does not.
    """
    if _describes_low(first[-1]) and _describes_low(rest[0]):
        return False  # They are clauses of one description, which must agree.
    if not any(isinstance(node, n.Action) or node == n.Setting("antes") for node in rest):
        return True
    if word == "they":
        return all(isinstance(node, n.Deal) for node in first)
    return not any(isinstance(node, _SOMETIMES) for node in first)
