"""What the stepper deals: its settings, the form that shows them, and the games on offer."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pokerlab.bots.policies import POLICIES
from pokerlab.engine.setup import checked_names
from pokerlab.english import by_name, counted
from pokerlab.errors import PokerError, quoted
from pokerlab.library import Catalogue
from pokerlab.library.names import loose, spoken
from pokerlab.play.deal_after_deal import FREEZEOUT, TWO_POTS
from pokerlab.play.game import Game
from pokerlab.play.match import TITLES, Match
from pokerlab.probability.equilibrium.policy import Strategist
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.widgets.stepper.amounts import amount, amounts

USUAL_DEALS = 10
_FORCED = {
    "button_blind": "The button blind",
    "big_blind_ante": "The big blind ante",
    "bring_in": "The bring-in",
}
_MATCHES = (
    (TITLES[TWO_POTS], TWO_POTS, "The chips stay in the middle until someone wins two deals."),
    (TITLES[FREEZEOUT], FREEZEOUT, "Play on until one player has every chip."),
    ("A run of deals", USUAL_DEALS, "So many deals, with a moving dealer and carried stacks."),
)


@dataclass(frozen=True)
class Settings:
    """The arguments of a ``Game``, or with ``until`` of a ``Match``. None means the usual."""

    variant: Variant
    players: int | None = None
    seed: int | None = None
    humans: Any = None
    until: str | int | None = None
    stakes: Stakes | None = None
    stacks: Any = None
    policy: Any = "sensible"
    pins: Mapping[str, Any] = field(default_factory=dict)
    drawn_seed: bool = False  # nobody chose the seed, so it can be kept from the players
    given: bool = False  # the game was handed over whole, and keeps its cards until it is played
    names: Any = ()  # only those that somebody gave
    away: tuple[str, ...] = ()  # the names of seats that were taken away, should they come back
    wished: int | None = None  # the seats there were before a game with other limits was chosen
    altered: bool = False  # in the stepper, so that a solved strategy is to be solved again

    @classmethod
    def of(cls, game: Game) -> Self:
        setup = game.record.setup
        return cls(
            game.variant,
            game.players,
            game.seed,
            game.humans,
            game.until if isinstance(game, Match) else None,
            None if game.stakes == game.variant.plan.stakes else game.stakes,
            _one_or_each(setup.stacks),
            _one_or_each(game.policies),
            {name: getattr(setup, name) for name in ("hands", "board", "table", "dead")},
            drawn_seed=True,
            given=True,
            names=() if setup.history else game.names,  # another deal would not be theirs
        )

    @property
    def chosen(self) -> bool:
        """Whether someone chose this deal, by its seed or its cards."""
        return not self.drawn_seed or self._pinned

    @property
    def _pinned(self) -> bool:
        return any(map(any, self.pins.values()))

    def deal(self) -> tuple[Self, Game]:
        """A new game, and these settings with whatever it chose for itself filled in."""
        given = {name: getattr(self, name) for name in ("players", "seed", "humans", "stakes")}
        given |= {"policy": self.policy, "names": self.names, **self.pins}
        given |= {} if self.stacks is None else {"stacks": self.stacks}
        if self.until is None:
            game = Game(self.variant, **given)
        else:
            game = Match(self.variant, until=self.until, **given)
        game = self._strategists_seated(game)
        made = self.of(game)
        stacks = None if self.stacks is None else made.stacks
        drawn = self.drawn_seed or self.seed is None
        made = replace(made, stakes=self.stakes, stacks=stacks)
        made = replace(made, away=self.away, wished=self.wished)
        return replace(made, drawn_seed=drawn, given=self.given), game

    def _strategists_seated(self, game: Game) -> Game:
        setup, legs = game.record.setup, self.variant.plan.house.legs or 0
        legs = 2 if self.until == TWO_POTS else legs
        solved = {policy for policy in game.policies if isinstance(policy, Strategist)}
        seated: dict[Any, Any] = {x: x.seated(setup, legs, follow=self.altered) for x in solved}
        policies = [seated[x] if isinstance(x, Strategist) else x for x in game.policies]
        return game.branch(policy=policies) if solved else game

    def playing(self, variant: Variant) -> Self:
        """The same table, as far as another game allows."""
        wished = self.wished or self.players
        seats = min(max(wished or 0, variant.min_players), variant.max_players)
        changed = replace(self._seating(seats), variant=variant, pins={}, given=False, altered=True)
        changed = replace(changed, wished=wished)
        if self.stakes and not variant.plan.brings_in:
            changed = replace(changed, stakes=_restaked(self.stakes, "bring_in", 0))
        if self.drawn_seed:
            changed = replace(changed, seed=None)
        if any(isinstance(policy, Strategist) for policy in _as_tuple(changed.policy)):
            with suppress(PokerError):
                return changed.deal()[0]
            return replace(changed, policy="sensible")  # as the Bots menu then shows
        if self.until == TWO_POTS:
            with suppress(PokerError):
                return changed.deal()[0]
            return replace(changed, until=None)
        return changed

    def changed(self, name: str, typed: Any, *, played: bool) -> Self:
        """With one field of the form changed, once the deal has been ``played`` or before."""
        changed = replace(self._with(name, typed), altered=True)
        if self.given and not played and name not in ("players", "seed"):
            return changed
        changed = replace(changed, given=False)
        # A secret deal is never dealt twice: whoever plays may have seen its cards.
        if changed.drawn_seed and changed.humans:
            return replace(changed, seed=None, pins={} if played else changed.pins)
        return changed

    def named(self, typed: Any, game: Game) -> Self:
        """With the names typed for the game on show, as "Zoë, Ben". This needs no new deal."""
        names = [" ".join(name.split()) for name in re.split("[,;，、]", str(typed))]
        while names and not names[-1]:
            names.pop()
        if len(names) > game.players:
            raise PokerError(
                f"There are {counted(len(names), 'name')} but {counted(game.players, 'seat')}. "
                "Add a seat first, or leave a name out."
            )
        for name in filter(None, names):
            if [other.casefold() for other in names].count(name.casefold()) > 1:
                raise PokerError(f"Two seats are called {quoted(name)}. Change one of them.")
        names += [""] * (game.players - len(names))
        return replace(self, names=checked_names(names) if any(names) else (), away=())

    def _with(self, name: str, typed: Any) -> Self:
        match name:
            case "players":
                seats = _number(typed, "Seats")
                # Out of range, the game itself refuses, and names the most that it seats.
                fits = self.variant.min_players <= seats <= self.variant.max_players
                table = self._seating(seats) if fits else replace(self, players=seats, stacks=None)
                return replace(table, wished=None)
            case "seed":
                seed = _number(typed, "The seed") if str(typed).strip() else None
                return replace(self, seed=seed, pins={}, drawn_seed=False)
            case "humans":
                return replace(self, humans=typed)
            case "until":
                named = typed in ("", *TITLES)
                until = (typed or None) if named else amount(typed, "The number of deals")
                return replace(self, until=until)
            case "stacks":
                sizes = amounts(typed, "A stack", seats=self.players)
                return replace(self, stacks=_one_or_each(sizes) if sizes else None)
            case "policy":
                return replace(self, policy=typed)
            case "usual":
                return replace(self, stakes=None, stacks=None)
        return replace(self, stakes=_restaked(self.stakes or self.variant.plan.stakes, name, typed))

    def _seating(self, seats: int) -> Self:
        if seats == self.players:
            return self
        names = (*(self.names or [""] * (self.players or 0)), *self.away, *[""] * seats)
        # What was given seat by seat no longer fits.
        return replace(
            self,
            players=seats,
            humans=[seat for seat in self.humans if seat < seats] or [0] * bool(self.humans),
            stacks=None if isinstance(self.stacks, tuple) else self.stacks,
            policy="sensible" if isinstance(self.policy, tuple) else self.policy,
            pins={},
            names=names[:seats],
            away=names[seats:] if any(names[seats:]) else (),
        )

    def form(self, game: Game) -> dict[str, Any]:
        """The fields as the browser shows them. A seed that would give the cards away is held."""
        stakes, variant = game.stakes, self.variant
        solved = [self.policy.__name__] if isinstance(self.policy, Strategist) else []
        names = solved or [name for name, policy in POLICIES.items() if policy is self.policy]
        real = game.record.setup.history is not None
        unseen = real or (game.humans and self.drawn_seed and not game.over)
        return {
            "game": variant.name,
            "names": ", ".join(self.names).rstrip(", "),
            "called": [by_name(f"Seat {seat}", game.names) for seat in range(game.players)],
            "players": game.players,
            "seats": [variant.min_players, variant.max_players],
            "seed": "" if unseen else str(game.seed),
            "withheld": "as given" if self.given or self._pinned else "secret",
            "humans": list(game.humans),
            "until": self.until or "",
            "policy": names[0] if names else "",
            "policies": [*solved, *POLICIES],
            "stacks": " ".join(map(str, _as_tuple(_one_or_each(game.record.setup.stacks)))),
            "ante": str(stakes.ante),
            "blinds": "/".join(map(str, stakes.blinds)),
            **{name: str(getattr(stakes, name) or "") for name in _FORCED},
            "limit": stakes.limit,
            "bets": "/".join(map(str, stakes.bets)),
            "raises": "" if stakes.raises is None else str(stakes.raises),
            "usual": self.stakes is None and self.stacks is None,
        }


def on_offer(games: Catalogue) -> list[dict[str, Any]]:
    """What the picker lists: the games by name, and then the kinds of match."""
    found: list[dict[str, Any]] = [
        {
            "name": game.name,
            "about": game.summary[:160],
            "aliases": game.aliases[:12],
            "keys": [loose(name) for name in (game.name, *game.aliases[:12], *spoken(game.name))],
            "number": game.number,
            "tags": sorted(game.tags),
        }
        for game in games
    ]
    found.sort(key=lambda game: game["name"].casefold())
    for name, until, about in _MATCHES:
        match = {"name": name, "about": f"A match of the chosen game. {about}", "until": until}
        found.append(match | {"aliases": (), "keys": [loose(name)], "tags": ["match", "n deals"]})
    return found


def _restaked(stakes: Stakes, name: str, typed: Any) -> Stakes:
    given = dict(vars(stakes))
    match name:
        case "ante":
            given[name] = amount(typed, "The ante")
        case "blinds":
            # Blinds take the place of the ante, and the size of a bet follows the big blind.
            given |= {name: amounts(typed, "A blind"), "bets": None}
            if any(given[name]):
                given["ante"] = 0
            elif stakes.blinds and not stakes.ante:
                given["ante"] = None  # the usual one, or there would be nothing to play for
        case _ if name in _FORCED:
            given[name] = amount(typed, _FORCED[name])
        case "bets":
            given[name] = amounts(typed, "A bet")
        case "raises":
            given[name] = _number(typed, "Raises") if str(typed).strip() else None
        case "limit":
            given[name] = typed
        case _:
            raise PokerError(f"There is no setting called {quoted(name)}.")
    # Of two stakes that cannot go together, the one just typed stays.
    if name == "bring_in" and given[name]:
        given |= {"blinds": (), "button_blind": 0}
        given["bets"] = stakes.bets if given[name] < stakes.bets[0] else None
    blind = any(given["blinds"]) or given["button_blind"]
    if blind or name != "big_blind_ante":
        given["bring_in" if blind else "big_blind_ante"] = 0
    return Stakes(**given)


def _number(typed: object, name: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,15}\s*", str(typed)):
        raise PokerError(f"{name} must be a whole number, such as 4, not {quoted(typed)}.")
    return int(str(typed))


def _one_or_each(values: tuple[Any, ...]) -> Any:
    return values[0] if all(value == values[0] for value in values) else values


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)
