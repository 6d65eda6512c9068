"""Copy as code: the Python that asks a scenario's question."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from pokerlab.bots.policies import name_of
from pokerlab.english import listed
from pokerlab.errors import PokerError
from pokerlab.library import variants
from pokerlab.play.game import Game
from pokerlab.play.match import MAX_DEALS, Match
from pokerlab.probability.scenario import Scenario

if TYPE_CHECKING:
    from pokerlab.probability.posing import Posed


def code(scenario: Scenario) -> str:
    """A whole program, which leaves the answer in ``odds``."""
    if replayed := _replayed(scenario):
        seat = "" if scenario.seat is None else f"seat={scenario.seat}"
        lines = [*replayed, f"odds = game.odds({seat})"]
    else:
        notes, options = _pinned(scenario)
        lines = [*notes, _call("odds = pl.odds", ["variant"], options)]
    return "\n".join(["import pokerlab as pl", "", *_variant(scenario), *lines, "odds", ""])


def question_code(posed: "Posed", deals: int | None, seed: int) -> str:
    """A whole program, which leaves the answer in ``answer``, and any simulation in ``trial``."""
    lines, options, scenario = [], posed.options, posed.scenario
    if scenario and (replayed := _replayed(scenario)):
        lines = [*_variant(scenario), *replayed]
        options = options | {"game": _Name("game"), "seat": scenario.seat}
    elif scenario:
        notes, pins = _pinned(scenario)
        lines = [*_variant(scenario), *notes]
        if not any(pins["hands"]):
            pins = {"players": len(pins.pop("hands")), **pins}
        posed = posed.by_the_cards()
        options = posed.options | {"game": _Name("variant"), **pins}
    given = {name: value for name, value in options.items() if value is not None}
    function = "chance" if posed.event else "distribution"
    lines.append(_call(f"answer = pl.{function}", [*map(_literal, posed.asked)], given))
    if deals:
        lines += [f"trial = answer.simulate({deals}, seed={seed})", "print(trial)"]
    return "\n".join(["import pokerlab as pl", "", *lines, "answer", ""])


class _Name(NamedTuple):
    """A variable of the program."""

    name: str


def _variant(scenario: Scenario) -> list[str]:
    base = scenario.base
    if base in variants():
        lines = [f"variant = pl.variant({_literal(base.name)})"]
    else:
        rows = base.text.splitlines(keepends=True)
        lines = ["variant = pl.read(", *(f"    {_literal(row)}" for row in rows), ")"]
    if scenario.rules:
        lines.append(f"variant = variant.with_rules({', '.join(map(_literal, scenario.rules))})")
    return lines


def _pinned(scenario: Scenario) -> tuple[list[str], dict[str, Any]]:
    """Comments, and the options that pin the cards."""
    notes = list(scenario.simplified)
    if scenario.game:
        notes.insert(0, "The deal itself cannot be written out here, so these odds are simplified.")
        scenario = replace(scenario, game=None)
    if scenario.playing != tuple(range(len(scenario.hands))):
        notes.append(f"The hands are those of seats {listed(scenario.playing)}, in that order.")
    return [f"# {' '.join(note.split())}" for note in notes], scenario.question[1]


def _replayed(scenario: Scenario) -> list[str]:
    """The game played again from its seed, unless that would give a player's cards away."""
    game, seat = scenario.game, scenario.seat
    if game is None or (seat is not None and game.humans and not game.over):
        return []
    if (setup := game.record.setup).history:  # no seed deals a real hand
        return []
    options: dict[str, Any] = {"players": game.players, "seed": game.seed}
    if isinstance(game, Match):
        options |= {"until": game.until}
        options |= {"max_deals": game.max_deals} if game.max_deals != MAX_DEALS else {}
    pins = {name: " ".join(getattr(setup, name)) for name in ("board", "table", "dead")}
    options |= {"hands": [" ".join(hand) for hand in setup.hands]} if setup.hands else {}
    options |= {name: held for name, held in pins.items() if held}
    options["stacks"] = setup.stacks[0] if len(set(setup.stacks)) == 1 else list(setup.stacks)
    options |= {} if game.stakes == game.variant.plan.stakes else {"stakes": game.stakes}
    options |= {"names": list(game.names)} if game.names else {}
    names = [name_of(policy) or "call" for policy in game.policies]
    options["policy"] = names[0] if len(set(names)) == 1 else names
    # If the policies do not make the same choices again, every choice is written out.
    for humans in (list(game.humans), list(range(game.players))):
        given = options | ({"humans": humans} if humans else {})
        if (actions := _actions(game, given)) is not None:
            kind = "Match" if isinstance(game, Match) else "Game"
            lines = [_call(f"game = pl.{kind}", ["variant"], given)]
            lines += [f"for action in {_literal(actions)}:\n    game.act(action)"] * bool(actions)
            return [*lines, f"game.goto({len(game.events)})"]
    return []


def _actions(game: Game, options: dict[str, Any]) -> list[str] | None:
    """What the people at the table must do for a new game to go as this one has."""
    twin = (Match if isinstance(game, Match) else Game)(game.variant, **options)
    record = game.record
    trace = record.trace()
    _, chosen = trace.progress[record.events]
    made = zip(trace.seats[:chosen], record.choices, strict=False)
    actions = [choice for seat, choice in made if seat in twin.humans]
    try:
        for action in actions:
            twin.act(action)
        twin.goto(record.events)
    except PokerError:
        return None
    return actions if twin.events == game.events else None


def _call(start: str, first: list[str], options: dict[str, Any]) -> str:
    given = [*first, *(f"{name}={_literal(value)}" for name, value in options.items())]
    line = f"{start}({', '.join(given)})"
    return line if len(line) <= 88 else f"{start}(\n{''.join(f'    {x},{chr(10)}' for x in given)})"


def _literal(value: object) -> str:
    if isinstance(value, _Name):
        return value.name
    if isinstance(value, bool):
        return repr(value)
    if isinstance(value, str | list | int):
        return json.dumps(value, ensure_ascii=False)
    return f"pl.{value!r}"
