"""Finding a term, however it was typed."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import groupby
from typing import overload

from pokerlab.english import counted, listed, spelled
from pokerlab.errors import PokerError, quoted
from pokerlab.vocabulary.terms import Term, terms

_LONGEST = 100  # characters
_LEADS = ("the", "a", "an", "to")


class Meaning(str):
    """What a word means. ``term`` is the glossary's own name for it."""

    term: str

    def _repr_html_(self) -> str:
        return f"<p><b>{self.term}</b>: {self}</p>"


class _Unknown(PokerError, KeyError):
    """A KeyError too, so that ``in`` and ``get`` work."""

    __str__ = PokerError.__str__


class Glossary(Mapping[str, Meaning]):
    """Every term and its meaning, in alphabetical order. Any wording of a term is a key."""

    def __getitem__(self, word: str) -> Meaning:
        term = _find(word)
        meaning = Meaning(term.means)
        meaning.term = term.word
        return meaning

    def __iter__(self) -> Iterator[str]:
        return iter(sorted((term.word for term in terms()), key=str.casefold))

    def __len__(self) -> int:
        return len(terms())

    def __repr__(self) -> str:
        return "\n".join(f"{word}: {meaning}" for word, meaning in self.items())

    def _repr_html_(self) -> str:
        topics = []
        for topic, group in groupby(terms(), lambda term: term.topic):
            rows = [
                f"<p><b>{term.word}</b>: {term.means}</p>"
                for term in sorted(group, key=lambda term: term.word.casefold())
            ]
            title = f"<summary><b>{topic}</b> ({counted(len(rows), 'word')})</summary>"
            body = f'<div style="columns: 22em; margin: 0.5em 1em">{"".join(rows)}</div>'
            topics.append(f"<details open>{title}{body}</details>")
        return "".join(topics)


@overload
def glossary(word: None = None) -> Glossary: ...
@overload
def glossary(word: str) -> Meaning: ...
def glossary(word: str | None = None) -> Meaning | Glossary:
    """What a poker word means, in a sentence or two. With no word, all of them, as a mapping."""
    return Glossary() if word is None else Glossary()[word]


def _find(word: object) -> Term:
    if not isinstance(word, str):
        raise _Unknown(f"Give the glossary a word, such as 'kicker', not {quoted(word)}.")
    words = _words(word) if len(word) <= _LONGEST else []
    exact, stemmed = _indexes()
    bare = words[1:] if words[1:] and words[0] in _LEADS else words
    for index, key in ((exact, "".join), (stemmed, _stems)):
        if term := index.get(key(words)) or index.get(key(bare)):
            return term
    close = [exact[key] for key in get_close_matches("".join(bare), exact, 6, 0.7)]
    close += [stemmed[stem] for part in bare if (stem := _stems([part])) in stemmed]
    near = [repr(name) for name in dict.fromkeys(term.word for term in close)][:4]
    hint = f"Did you mean {listed(near, 'or')}?" if near else "pl.glossary() lists every word."
    raise _Unknown(f"{quoted(word)} is not in the glossary. {hint}")


@cache
def _indexes() -> tuple[dict[str, Term], dict[str, Term]]:
    """By letters, and by stems. A term's own name comes before another's wording of it."""
    wordings = [(term.word, term) for term in terms()]
    wordings += [(phrase, term) for term in terms() for phrase in term.also]
    wordings += [(phrase, term) for term in terms() for phrase in term.marks]
    split = [(_words(phrase), term) for phrase, term in reversed(wordings)]
    return {"".join(x): term for x, term in split}, {_stems(x): term for x, term in split}


def _words(text: str) -> list[str]:
    found = re.findall(r"[^\W\d_]+|[0-9]+", re.sub("['’]", "", text.casefold()))
    return [spelled(int(word)) if word.isdecimal() else word for word in found]


def _stems(words: list[str]) -> str:
    """The same for "raise", "raises", "raised" and "raising", or for "bet" and "betting"."""
    bare = (re.sub(r"(?<=..)(ie[sd]|y)$", "i", word) for word in words)
    bare = (re.sub(r"(?<=..)(e?ings?|ed|es|e|(?<!s)s)$", "", word) for word in bare)
    return "".join(re.sub(r"([^aeiou])\1$", r"\1", word) for word in bare)
