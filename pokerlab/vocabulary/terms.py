"""The terms, from the TOML files beside this one. Each is a table with these keys.

``means``  One or two sentences that hold for every variant.
``marks``  The phrases that get a tip, with their plurals. The term itself, if this is left out.
``also``   More ways to look it up, which get no tip.
``only``, ``never``  Where a phrase has this sense: patterns for JavaScript, tried on the sentence
           in lower case with the phrase in angle brackets, as "ben <calls> a redeal". ``{rank}`` is
           any rank's name. Of two terms that fit a phrase, the earlier has it.
``name``   True if it keeps its sense when written with a capital, as in "Seven Card Stud".
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

_TOPICS = {
    "cards": "Cards",
    "hands": "Hands",
    "betting": "Chips and betting",
    "play": "The course of a deal",
    "games": "Kinds of poker",
    "strategy": "Chances and strategy",
}
_RANK = "(two|deuce|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)(e?s)?"


class Term(NamedTuple):
    word: str
    topic: str
    means: str
    marks: tuple[str, ...]
    also: tuple[str, ...]
    only: str
    never: str
    name: bool


@cache
def terms() -> tuple[Term, ...]:
    return tuple(
        Term(
            word,
            topic,
            entry["means"],
            _phrases(entry.get("marks", word)),
            _phrases(entry.get("also", "")),
            entry.get("only", "").replace("{rank}", _RANK),
            entry.get("never", "").replace("{rank}", _RANK),
            entry.get("name", False),
        )
        for file, topic in _TOPICS.items()
        for word, entry in tomllib.loads(
            Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8")
        ).items()
    )


def _phrases(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, listed.split(", ")))
