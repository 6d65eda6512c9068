"""Questions to click, which suit what they are asked of."""

from typing import Any

from pokerlab.english import by_name
from pokerlab.probability.scenario import Scenario

DECKS: dict[str, dict[str, int]] = {
    "52 cards": {},
    "52 and a joker": {"jokers": 1},
    "52 and two jokers": {"jokers": 2},
    "36 cards (6 to A)": {"deck": 36},
    "32 cards (7 to A)": {"deck": 32},
    "two decks": {"decks": 2},
}
# Some have a condition, or a number of cards of their own. No number is the whole deck.
_OF_A_DECK: list[dict[str, Any]] = [
    {"text": "at least one ace"},
    {"text": "at least two aces", "given": "at least one ace"},
    {"text": "a flush or better", "least": 5},
    {"text": "the second card is a king", "least": 2},
    {"text": "the number of suits"},
    {"text": "the hand's category", "least": 5},
    {"text": "the position of the first ace", "cards": None},
    {"text": "the number of aces and the number of kings"},
]


def examples(scenario: Scenario) -> dict[str, Any]:
    return {
        "decks": list(DECKS),
        "deck": _OF_A_DECK,
        "game": _named(_of_a_game(scenario.cleared(), new=True), scenario),
        "table": _named(_of_a_game(scenario, new=False), scenario),
        "typical": by_name(f"{_asked_of(scenario)} makes a flush", scenario.names),
    }


def _asked_of(scenario: Scenario) -> str:
    seat = scenario.own_seat
    return f"seat {seat if seat in scenario.playing else min(scenario.playing)}"


def _named(found: list[dict[str, str]], scenario: Scenario) -> list[dict[str, str]]:
    return [{key: by_name(text, scenario.names) for key, text in x.items()} for x in found]


def _of_a_game(scenario: Scenario, *, new: bool) -> list[dict[str, str]]:
    plan, seat = scenario.variant.plan, _asked_of(scenario)
    high = plan.rankings.get("high")
    poker = bool(high and plan.sides[0] == "high" and high.kind == "poker" and high.size == 5)
    offered = {
        "someone is dealt AA": new and scenario.takes_ranges,
        f"{seat} is dealt a pair": new and not scenario.takes_ranges,
        "the number of players dealt an ace": new,
        f"{seat} wins": not new,
        f"{seat} makes a flush or better": bool(poker and high and high.flushes),
        "the pot is split": True,
        "the board has a pair": len(plan.layout) > 1,
        "the number of hearts on the board": len(plan.layout) > 1 and not new,
        "there is a redeal": "redeal" in plan.footprint.does,
        f"{seat}'s hand": not new and poker,
        "the winning hand": poker,
        f"{seat}'s share": not new and not poker,
    }
    found = [{"text": text} for text, suits in offered.items() if suits]
    if new:
        return [*found, {"text": f"{seat} wins", "given": f"{seat} is dealt an ace"}]
    return found + [{"text": f"{seat}'s hand", "given": f"{seat} wins"}] * poker
