"""Plurals, lists, numbers in words, and names in place of seats."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth",
    "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth",
)  # fmt: skip
_SPELLED = dict(enumerate(_NUMBERS.split()))

YOU = "You"
_SEATS = re.compile(r"\b([Ss]eat(?: \d+|s \d+(?:, \d+)* (?:and|or) \d+))\b")
_IRREGULAR = {"is": "are", "was": "were", "has": "have"}
_ADVERBS = "(?: (?:already|also|always|alone|now|never|only|still|then|just|[a-z]{3,}(?<!pp)ly))*"
# After "and", a word in -s may as well be a plural, so a second verb must be a known one.
_VERBS = (
    "is was has does goes antes beats bets bids buys calls checks chooses declares discards draws "
    "folds gets gives holds keeps leads leaves loses makes misses needs offers passes pays picks "
    "plays posts puts qualifies raises shares shows splits stands stays takes ties turns wins"
).replace(" ", "|")
_FIRST_VERB = re.compile(rf"({_ADVERBS} )([a-z]+)\b")
_NEXT_VERB = re.compile(rf"((?:,| and| but| so| then| or){_ADVERBS} )({_VERBS})\b")
_NEW_SUBJECT = re.compile(
    r"[.!?;:](?: |$)|\b(?:which|that|who|because|when|while|if|nobody)\b(?<!holds that)"
    r"|, (?:and|but|so) (?:the|an?|it|there|everyone)\b"
)
_OBJECT = re.compile(rf"\b(?:to|of|for|with|from|by|against|on|in|make|{_VERBS}) $")
_ALONE = re.compile(r"'s(?:$|[.,;:!?)]| (?:is|was|and|or|by)\b)")


def plural(noun: str, count: float = 2) -> str:
    """The noun for so many: ``card`` for one, and ``cards`` or ``sixes`` for any other number."""
    if count == 1:
        return noun
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(number: int, noun: str = "card") -> str:
    """``1 card`` or ``3 cards``."""
    return f"{number} {plural(noun, number)}"


def spelled(number: int) -> str:
    """A number in words up to twenty, and any other in digits."""
    return _SPELLED.get(number, str(number))


def listed(words: Iterable[object], joint: str = "and") -> str:
    """``a, b and c``."""
    items = [str(word) for word in words]
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def seats(numbers: Iterable[int]) -> str:
    """``seat 1`` or ``seats 1 and 2``."""
    chosen = list(numbers)
    return f"{plural('seat', len(chosen))} {listed(chosen)}"


def by_name(text: str, names: Sequence[str]) -> str:
    """The text with players' names for their seats: ``Zoë and Ben`` for ``seats 0 and 1``.

    Verbs and pronouns agree with a seat named "You". Do this once, and last: a name may itself
    look like a seat.
    """
    return _by_name(text, tuple(names)) if names else text


def is_you(name: str) -> bool:
    return name.lower() == "you"


@lru_cache(maxsize=4096)  # a log is told again at every step
def _by_name(text: str, names: tuple[str, ...]) -> str:
    before, *parts = _SEATS.split(text)
    said = [before]
    for mention, after in zip(parts[::2], parts[1::2], strict=True):
        numbers = [int(number) for number in re.findall(r"\d+", mention)]
        known = {seat: names[seat] for seat in numbers if names[seat : seat + 1] > ("",)}
        numbers.sort(key=lambda seat: not is_you(known.get(seat, "")))  # "you and Ben"
        words = [known.get(seat, f"seat {seat}") for seat in numbers]
        if is_you(words[0]) or numbers[0] not in known:
            words[0] = words[0].capitalize() if mention[0] == "S" else words[0].lower()
        called = listed(words, "or" if " or " in mention else "and") if known else mention
        if is_you(called):
            called, after = _to_you(before, called, after)
        elif is_you(words[0]):
            after = _yours(after)
        said += [called, after]
        before = after
    return "".join(said)


def _to_you(before: str, you: str, after: str) -> tuple[str, str]:
    """The word for a seat that is "you", and the words up to the next seat made to agree."""
    if after.startswith("'s"):
        return you + ("rs" if _ALONE.match(after) else "r"), after[2:]
    if after.startswith(", who "):
        after = after.replace(", who ", ", and you ", 1)
        return you, ", and you" + _agreeing(after.removeprefix(", and you"))
    return you, after if _OBJECT.search(before) else _agreeing(after)


def _agreeing(after: str) -> str:
    """What is said of a subject, in the second person."""
    first = _FIRST_VERB.match(after)
    if first is None:
        return after
    end = _NEW_SUBJECT.search(after, first.end())
    cut = end.start() if end else len(after)
    rest = _NEXT_VERB.sub(lambda x: x[1] + _second_person(x[2]), after[first.end() : cut])
    return first[1] + _second_person(first[2]) + _yours(rest) + after[cut:]


def _yours(after: str) -> str:
    sentence, stop, rest = after.partition(". ")
    return re.sub(r"\btheir\b", "your", sentence) + stop + rest


def _second_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search("(ss|sh|ch|x|z|o)es$", verb):
        return verb[:-2]
    if re.search("..ies$", verb):
        return verb[:-3] + "y"
    return verb if re.search("(ss|us|^as|^its|^this)$", verb) else verb.removesuffix("s")
