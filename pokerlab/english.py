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
_SECOND_PERSON = {"is": "are", "was": "were", "has": "have", "isn't": "aren't", "wasn't": "weren't"}
_SECOND_PERSON |= {"hasn't": "haven't", "doesn't": "don't"}
_PRONOUNS = {"their": "your", "theirs": "yours", "themselves": "yourself"}
_ADVERBS = "(?: (?:already|also|always|alone|now|never|only|still|then|just|[a-z]{3,}(?<!pp)ly))*"
# After "and", a word in -s may as well be a plural, so a second verb must be a known one.
_VERBS = (
    "is was has does goes antes beats bets bids buys calls checks chooses declares discards draws "
    "folds gets gives holds keeps leads leaves loses makes misses names needs offers passes pays "
    "picks plays posts puts qualifies raises scoops shares shows splits stands stays takes ties "
    "trades turns wins"
).replace(" ", "|")
_FIRST_VERB = re.compile(rf"({_ADVERBS} )([a-z]+(?:'t)?)\b")
_NEXT_VERB = re.compile(
    rf"((?:,| and| but| so| or){_ADVERBS} )({_VERBS}|(?<=, then )[a-z]+)\b(?!')"
)
_NEW_SUBJECT = re.compile(
    r"[.!?;:](?: |$)|\b(?:which|who|because|when|while|if|nobody|that(?! rank| card))\b"
    r"|, (?:and|but|so) (?:the|an?|it|there|everyone)\b"
)
_OBJECT = re.compile(rf"\b(?:to|of|for|with|from|by|against|on|in|make|pay|beat|{_VERBS}) $")
_ALONE = re.compile(r"'s(?:$|[.,;:!?)]| (?:is|was|and|or|by)\b)")  # "yours", with no noun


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


def continuing(words: str) -> str:
    """Words that began a sentence, to go in the middle of one."""
    return words[:1].lower() + words[1:]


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
    parts = _SEATS.split(text)
    said, of_you = [parts[0]], False  # whether the clause in hand has "you" for its subject
    for before, mention, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        called, done_to = _called(mention, names), _OBJECT.search(before)
        if not is_you(called):
            of_you = of_you and bool(done_to)
        elif after.startswith("'s"):
            called, after = called + ("rs" if _ALONE.match(after) else "r"), after[2:]
        elif after.startswith(", who "):
            after, of_you = ", and you" + _conjugated(after.removeprefix(", who")), True
        elif not done_to:
            after, of_you = _conjugated(after), bool(_FIRST_VERB.match(after))
        if of_you:
            end = _NEW_SUBJECT.search(after)
            cut, of_you = end.start() if end else len(after), not end
            clause = _NEXT_VERB.sub(_second_person, after[:cut])
            after = re.sub(r"\bthe\w+", lambda x: _PRONOUNS.get(x[0], x[0]), clause) + after[cut:]
        said += [called, after]
    return "".join(said)


def _called(mention: str, names: tuple[str, ...]) -> str:
    """The names for "seat 1" or "Seats 0, 1 and 2", with "you" first."""
    numbers = [int(number) for number in re.findall(r"\d{1,9}", mention)]
    known = {seat: names[seat] for seat in numbers if seat < len(names) and names[seat]}
    if not known:
        return mention
    numbers.sort(key=lambda seat: not is_you(known.get(seat, "")))
    first, *rest = (known.get(seat, f"seat {seat}") for seat in numbers)
    if is_you(first) or numbers[0] not in known:
        first = first.capitalize() if mention[0] == "S" else first.lower()
    return listed([first, *rest], "or" if " or " in mention else "and")


def _conjugated(words: str) -> str:
    """The words that follow "you", with their first verb made to agree."""
    verb = _FIRST_VERB.match(words)
    return _second_person(verb) + words[verb.end() :] if verb else words


def _second_person(found: re.Match[str]) -> str:
    lead, verb = found.groups()
    lead += "you " * lead.endswith(" so ")
    if verb in _SECOND_PERSON:
        verb = _SECOND_PERSON[verb]
    elif re.search("(ss|sh|ch|x|o)es$", verb):
        verb = verb[:-2]
    elif re.search("..ies$", verb):
        verb = verb[:-3] + "y"
    elif not re.search("(ss|us|^as|^its|^this)$", verb):
        verb = verb.removesuffix("s")
    return f"{lead}{verb}"
