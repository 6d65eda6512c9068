"""From a question about a game, as it was typed, to its answer."""

from collections.abc import Sequence
from typing import Any

from pokerlab.errors import PokerError, in_python, quoted
from pokerlab.probability.asking import ask
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Asked, Chance, Distribution, Found
from pokerlab.probability.questions.formulas import Formula
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games import notes
from pokerlab.probability.questions.in_games.fitting import fitted, with_subjects
from pokerlab.probability.questions.in_games.phrases import GAME, with_spans
from pokerlab.probability.questions.in_games.saying import spoken
from pokerlab.probability.questions.in_games.solving import Job
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.reading import read_question
from pokerlab.probability.questions.saying import conventions
from pokerlab.probability.questions.tree import Node
from pokerlab.probability.solving import Method, in_the_running

EXAMPLES = {
    "event": (
        "someone is dealt AA",
        "seat 0 is dealt a pocket pair",
        "another player is dealt an ace",
        "at least two players are dealt QQ+, AK",
        "seat 0 makes a flush or better",
        "seat 0 flops a set",
        "nobody makes a low",
        "seat 0 wins",
        "seat 0 wins with a full house",
        "the winning hand is two pair",
        "the flop has at least two hearts",
        "the river is a heart",
        "the pot is split",
        "there is a redeal",
    ),
    "quantity": (
        "seat 0's hand",
        "the winning hand",
        "the number of players dealt an ace",
        "the number of aces on the board",
        "the number of hearts seat 0 is dealt",
        "the number of wild cards seat 0 holds",
        "the number of winners",
        "seat 0's share",
    ),
}


def chance(event: object, given: object, method: Method, **options: Any) -> Chance:
    return Chance(*_answered([event], "event", given, method, options))


def distribution(
    quantities: Sequence[object], given: object, method: Method, **options: Any
) -> Distribution:
    return Distribution(*_answered(quantities, "quantity", given, method, options))


def _read(typed: object, kind: str) -> tuple[Node, t.Event | None]:
    """What is asked, and any condition that comes in the same words."""
    if callable(typed):
        return g.OfDeal(typed, kind == "event"), None
    text = with_spans(typed) if isinstance(typed, str) else typed
    reading = read_question(text, kind, GAME, EXAMPLES[kind])
    if any(x is not None for x in reading[2:]):
        raise PokerError(
            f"{quoted(typed)} says how to deal, but a game deals by its own rules. Leave that out."
        )
    return reading.part, reading.given


def _answered(
    typed: Sequence[object], kind: str, given: object, method: Method, options: dict[str, Any]
) -> tuple[Asked, Found, Formula | None]:
    options = {name: value for name, value in options.items() if value is not None}
    table = Table(ask(options.pop("game"), options.pop("hands", None), **options))
    now = table.question.past.now
    if now.result or not in_the_running(now):
        way = in_python("Use undo() first", otherwise="Go back a step, or change a card")
        raise PokerError(f"This deal is over, so nothing is left to chance. {way}.")
    readings = [_read(one, kind) for one in typed]
    conditions = [condition for _, condition in readings]
    conditions += _read(given, "event") if given is not None else ()  # type: ignore[arg-type]
    read = with_subjects([*(part for part, _ in readings), *filter(None, conditions)])
    every = [fitted(node, table) for node in read]
    nodes, met = every[: len(typed)], [x for x in every[len(typed) :] if isinstance(x, t.Event)]
    condition = t.joined(t.All, met)

    def solve(wanted: Sequence[Node], how: Method) -> Found:
        return Job(table, wanted, condition).solve(how)[0]

    found, formula = Job(table, nodes, condition).solve(method)
    said = (*notes.of_the_words(every, read, table), *conventions(every))
    words = spoken(condition) if met else ""
    asked = Asked(tuple(nodes), tuple(map(spoken, nodes)), words, notes.setting(table), solve, said)
    return asked, found, formula
