"""From the arguments of ``step_through`` to a stepper."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike

from pokerlab.cards import CardsLike
from pokerlab.engine.setup import checked_names
from pokerlab.english import counted, listed
from pokerlab.errors import PokerError
from pokerlab.library import Catalogue, as_catalogue
from pokerlab.library.loading import usual_in, variant_in
from pokerlab.library.names import match_named
from pokerlab.play.game import Game, Policies
from pokerlab.play.match import USUAL_GAME
from pokerlab.play.opening import names_a_file, open_to_show
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.widgets.people import renamed
from pokerlab.widgets.stepper.settings import Settings
from pokerlab.widgets.stepper.widget import Stepper

FIRST_GAME = "Texas Hold'em"


def step_through(
    variant: Variant | Game | str | int | PathLike[str] | None = None,
    *,
    players: int | None = None,
    seed: int | None = None,
    humans: int | Iterable[int] | None = None,
    until: str | int | None = None,
    stakes: Stakes | None = None,
    stacks: int | Iterable[int] | None = None,
    policy: Policies | None = None,
    hands: Iterable[CardsLike] | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    names: Iterable[str] | None = None,
    catalogue: Catalogue | None = None,
    four_colour: bool = False,
    picker: bool = True,
) -> Stepper:
    """Step through a deal card by card. Seats in ``humans`` are played by clicking.

    The options are those of ``Game``, and with ``until`` those of ``Match``. A game or match that
    is given opens where it stands, and is not changed. So does the path of a saved game, and that
    of a .phh hand history opens at its start. The picker searches ``catalogue``.
    """
    games = as_catalogue(catalogue)
    pins = {"hands": hands, "board": board, "table": table, "dead": dead}
    if isinstance(variant, PathLike) or (isinstance(variant, str) and names_a_file(variant, games)):
        variant = open_to_show(variant)
    if isinstance(variant, Game):
        fixed = {"players": players, "until": until, "stakes": stakes, "stacks": stacks, **pins}
        if given := [name for name, value in fixed.items() if value is not None]:
            raise PokerError(
                f"A game that has begun keeps its own {listed(given)}. Give its variant instead."
            )
        game = variant.branch(seed=seed, policy=policy, humans=humans)
        if names is not None:
            if len(called := checked_names(names)) != game.players:
                raise PokerError(
                    f"There are {counted(len(called), 'name')} for {game.players} players."
                )
            game = renamed(game, called)
        settings = Settings.of(game)
    else:
        if until is None and match_named(variant) and variant not in games:
            until, variant = match_named(variant), usual_in(games, USUAL_GAME)
        chosen = usual_in(games, FIRST_GAME) if variant is None else variant_in(games, variant)
        settings = Settings(chosen, players, seed, humans, until, stakes, stacks, pins=pins)
        settings = replace(settings, names=checked_names(names))
        settings, game = (settings if policy is None else replace(settings, policy=policy)).deal()
    stepper = Stepper(settings, game)
    stepper.four_colour, stepper.picker, stepper.catalogue = four_colour, picker, games
    return stepper
