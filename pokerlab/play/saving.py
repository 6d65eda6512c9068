"""Saved games: the rules, the cards and the choices, as JSON. docs/playing.md has the format.

Every version that was ever written must go on opening. So a file holds only what happened at the
table, and nothing that depends on the catalogue, the bots or the narration.
"""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from os import PathLike
from typing import Any, TypeVar

from pokerlab.bots.policies import name_of
from pokerlab.cards import UNKNOWN, Card, cards
from pokerlab.engine.events import History
from pokerlab.engine.setup import set_up
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.files import parsed_json, typed_path, write_text
from pokerlab.play.game import Game, Policies
from pokerlab.play.match import Match
from pokerlab.play.phh.reading import is_history
from pokerlab.play.record import Record
from pokerlab.reader import Variant
from pokerlab.reader.sheet import Sheet
from pokerlab.rules import Stakes
from pokerlab.rules.plan import Plan

FORMAT, VERSION = "pokerlab game", 2
CUSTOM = "custom"  # a policy that was a function
_CHOICE = re.compile(r"seat ([0-9]{1,2}): (.{1,400})")
# For each ruling that has changed: the last version with the old one, whether it bears on a game,
# and a rule that restores it. A file of that version or earlier gains the rule as it opens.
_OLD_RULINGS: list[tuple[int, Callable[[Plan], bool], str]] = [
    (
        1,
        lambda plan: plan.folds_after_going_in,
        "A player who goes in and then folds does not match the pot.",
    ),
    (
        1,
        lambda plan: (
            any("win" not in x.footprint.does for x in plan.on.get("quads", ()))
            or bool(plan.on.keys() & {"quads", "empty"} and plan.footprint.gives)
        ),
        "A hand is checked afresh at each card, but not after a discard or a pass.",
    ),
    (
        1,
        lambda plan: any({*bases} != {"first"} for bases in plan.usual_openers.values()),
        "Betting starts left of the dealer unless a rule says otherwise.",
    ),
]
_CALLED_REDEAL = re.compile(r"(?i)(\bif [^.;!]+ wants)\b[^.;!]*(?:all|every|ante)[^.;!]*")
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "a {…}"}
T = TypeVar("T")


def save(game: Game, path: str | PathLike[str]) -> None:
    if is_history(path):
        heading = "[1]\n" * typed_path(path).lower().endswith(".phhs")
        write_text(path, heading + game.phh())
        return
    write_text(path, saved_text(game))


def saved_text(game: Game) -> str:
    text = json.dumps(_written(game), indent=2, ensure_ascii=False) + "\n"
    # Half of a surrogate pair cannot be sent or stored, but JSON has this escape for it.
    return text.encode(errors="backslashreplace").decode()


def file_name(game: Game, ending: str = ".json") -> str:
    """A name that any disk will take, such as "texas-holdem-deal.json". It gives no card away."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", game.variant.name.lower()))
    kind = "match" if isinstance(game, Match) else "deal"
    return f"{'-'.join(words)[:50].rstrip('-') or 'poker'}-{kind}{ending}"


def _written(game: Game) -> dict[str, Any]:
    record, sheet = game.record, game.variant.sheet
    setup, at, trace = record.setup, record.events, record.trace()
    here = trace.progress[at]
    waiting = trace.progress[at + 1 : at + 2] != [here]
    ends = sorted({0, *trace.deals.values()})
    ending = record.ending
    return {
        "format": FORMAT,
        "version": VERSION,
        "variant": {
            "name": sheet.name,
            "number": sheet.number,
            "aliases": sheet.aliases,
            "parent": sheet.parent,
            "parent_number": sheet.parent_number,
            "parent_is_ours": sheet.parent_is_ours,
            "summary": sheet.summary,
            "rules": sheet.rules,
            "notes": sheet.notes,
        },
        "match": ending and {"until": ending.until, "max_deals": ending.max_deals},
        "stakes": vars(game.stakes),
        "seats": [
            {"stack": stack, "human": seat in game.humans, "policy": name_of(policy) or CUSTOM}
            for seat, (stack, policy) in enumerate(zip(setup.stacks, game.policies, strict=True))
        ],
        "names": setup.names,
        "history": setup.history
        and {
            "openers": setup.history.openers,
            "remarks": [{"after": at, "text": text} for at, text in setup.history.remarks],
            "length": setup.history.length,
            "scale": setup.history.scale,
            "fields": dict(setup.history.kept),
        },
        "seed": setup.seed,
        "pins": {
            "hands": [" ".join(hand) for hand in setup.hands],
            "board": " ".join(setup.board),
            "table": " ".join(setup.table),
            "dead": " ".join(setup.dead),
        },
        "cards": [" ".join(record.cards[a:b]) for a, b in pairwise(ends)],
        "choices": [f"seat {s}: {x}" for s, x in zip(trace.seats, record.choices, strict=False)],
        "position": {
            "cards": here[0],
            "choices": here[1],
            "steps_after": None if waiting else at - trace.progress.index(here),
        },
    }


def restored(name: str, content: bytes, policy: Policies | None = None) -> tuple[Game, list[int]]:
    """A saved game, and the seats where "sensible" will take over from a policy function."""
    found = parsed_json(name, content)
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise PokerError(f"{name} is not a saved pokerlab game. Open one that pokerlab saved.")
    version = found.get("version")
    if type(version) is int and version > VERSION:
        raise PokerError(
            f"{name} is in format version {quoted(version)}, from a newer pokerlab. This one "
            f"reads up to version {VERSION}: upgrade pokerlab to open it."
        )
    try:
        saved = _Fields(found)
        whole(saved.one("version", int), '"version"', 1)
        start, custom = _set_up(saved)
        record, ended = _played(start.record, saved)
    except PokerError as error:
        raise PokerError(
            f"{name} is damaged. {error} Repair it, or save the game again from its source."
        ) from None
    playing = start.policies if policy is None else policy
    game = Game.from_record(record, policy=playing, humans=start.humans)
    return game, custom if policy is None and not ended else []


class _Fields:
    """A JSON object whose values are checked as they are taken."""

    def __init__(self, found: dict[str, Any], within: str = "") -> None:
        self.found, self.within = found, within

    def one(self, key: str, kind: type[T]) -> T:
        if key not in self.found:
            raise PokerError(f'"{self.within}{key}" is missing.')
        return self._checked(self.found[key], kind, f'"{self.within}{key}"')

    def maybe(self, key: str, kind: type[T]) -> T | None:
        return None if self.found.get(key, "") is None else self.one(key, kind)

    def many(self, key: str, kind: type[T]) -> tuple[T, ...]:
        label = f'Each of "{self.within}{key}"'
        return tuple(self._checked(item, kind, label) for item in self.one(key, list))

    def part(self, key: str) -> "_Fields":
        return _Fields(self.one(key, dict), f"{key}.")

    @staticmethod
    def _checked(value: object, kind: type[T], label: str) -> T:
        if type(value) is not kind:
            shown = _KINDS[type(value)] if type(value) in (list, dict) else quoted(value)
            raise PokerError(f"{label} must be {_KINDS[kind]}, not {shown}.")
        return value


def _variant(fields: _Fields) -> Variant:
    return Variant(
        Sheet(
            name=fields.one("name", str),
            rules=fields.many("rules", str),
            number=fields.maybe("number", int),
            aliases=fields.many("aliases", str),
            parent=fields.maybe("parent", str),
            parent_number=fields.maybe("parent_number", int),
            parent_is_ours=fields.one("parent_is_ours", bool),
            summary=fields.one("summary", str),
            notes=fields.many("notes", str),
        )
    )


def _migrated(variant: Variant, version: int) -> Variant:
    """The game as it was played when a file of this version was written."""
    rules = variant.sheet.rules
    if version == 1:  # whatever kind of redeal a player could call for, it was the plain one
        rules = tuple(_CALLED_REDEAL.sub(r"\1, redeal", rule) for rule in rules)
    rules += tuple(x for last, bears, x in _OLD_RULINGS if version <= last and bears(variant.plan))
    return variant if rules == variant.sheet.rules else Variant(replace(variant.sheet, rules=rules))


def _set_up(saved: _Fields) -> tuple[Game, list[int]]:
    """The game before its first card, and the seats that a function played."""
    pins = saved.part("pins")
    seats = [_Fields(seat, "seats.") for seat in saved.many("seats", dict)]
    names = [seat.one("policy", str) for seat in seats]
    humans = [at for at, seat in enumerate(seats) if seat.one("human", bool)]
    if len(pins.many("hands", str)) > len(seats):
        raise PokerError('"pins.hands" has more hands than there are seats.')
    options: dict[str, Any] = {
        "seed": saved.one("seed", int),
        "hands": [_cards(hand) for hand in pins.many("hands", str)],
        **{place: _cards(pins.one(place, str)) for place in ("board", "table", "dead")},
        "stacks": [seat.one("stack", int) for seat in seats],
        "stakes": _stakes(saved.part("stakes")),
        "names": saved.many("names", str) if "names" in saved.found else None,
    }
    playing: dict[str, Any] = {
        "policy": ["sensible" if name == CUSTOM else name for name in names],
        "humans": humans,
    }
    custom = [at for at, name in enumerate(names) if name == CUSTOM and at not in humans]
    variant = _migrated(_variant(saved.part("variant")), saved.one("version", int))
    if saved.maybe("match", dict) is None:
        setup = set_up(variant, history=_history(saved), **options)
        return Game.from_record(Record(setup), **playing), custom
    match = saved.part("match")
    until = match.found.get("until")
    until = until if isinstance(until, str) else match.one("until", int)
    options |= playing
    return Match(variant, until=until, max_deals=match.one("max_deals", int), **options), custom


def _history(saved: _Fields) -> History | None:
    if saved.found.get("history") is None:  # version 1 has no such field
        return None
    history = saved.part("history")
    remarks = [_Fields(x, "history.remarks.") for x in history.many("remarks", dict)]
    made = tuple((x.one("after", int), x.one("text", str)) for x in remarks)
    fields = history.part("fields")
    kept = tuple((name, fields.one(name, str)) for name in fields.found)
    scale = whole(history.one("scale", int), '"history.scale"', 1)
    return History(history.many("openers", int), made, history.one("length", int), scale, kept)


def _stakes(saved: _Fields) -> Stakes:
    later = {"bring_in": 0, "button_blind": 0, "big_blind_ante": 0, "dead_antes": []}
    saved = _Fields(later | saved.found, saved.within)  # version 1 has none of these
    given: dict[str, Any] = {"limit": saved.one("limit", str), "raises": saved.maybe("raises", int)}
    given |= {x: saved.one(x, int) for x in ("ante", "bring_in", "button_blind", "big_blind_ante")}
    given |= {x: saved.many(x, int) for x in ("blinds", "bets", "dead_antes")}
    return Stakes(**given)


def _cards(text: str) -> tuple[Card, ...]:
    if len(text) > 100_000:
        raise PokerError(f"The cards {quoted(text)} are far more than any deal has.")
    return cards(text, unknown=True)


def _played(start: Record, saved: _Fields) -> tuple[Record, bool]:
    """The file's whole record, checked, and whether it runs to the game's end."""
    seats, choices = [], []
    for line in saved.many("choices", str):
        if not (choice := _CHOICE.fullmatch(line)):
            raise PokerError(f'{quoted(line)} is not a choice, such as "seat 0: call".')
        seats.append(int(choice[1]))
        choices.append(choice[2])
    dealt = tuple(card for deal in saved.many("cards", str) for card in _cards(deal))
    if UNKNOWN in dealt and not start.setup.history:
        raise PokerError('"cards" holds ??, but only a real hand has cards that are not known.')
    record = replace(start, cards=dealt, choices=tuple(choices))
    trace = record.trace()
    for number, (said, due) in enumerate(zip(seats, trace.seats, strict=False), 1):
        if said != due:
            raise PokerError(f"Choice {number} is seat {said}'s, but it was seat {due}'s turn.")
    if len(trace.seats) < len(seats) or max(trace.deals.values(), default=0) < len(dealt):
        raise PokerError('The "cards" and "choices" do not make one game: some are left over.')
    position = saved.part("position")
    here = position.one("cards", int), position.one("choices", int)
    if here not in trace.progress:
        raise PokerError(
            f'The game never stands at its "position", {quoted(here[0])} cards and '
            f"{quoted(here[1])} choices."
        )
    # Narration may have changed since, so these steps never run on to another card or choice.
    after, most = position.maybe("steps_after", int), trace.progress.count(here) - 1
    steps = most if after is None else min(whole(after, '"position.steps_after"'), most)
    return replace(record, events=trace.progress.index(here) + steps), trace.over
