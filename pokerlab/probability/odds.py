"""Each seat's chances in any game, with any cards known."""

from concurrent.futures import Executor
from threading import Event
from typing import Any

from pokerlab.cards import CardsLike
from pokerlab.errors import PokerError, in_python
from pokerlab.play.game import Game, Policies
from pokerlab.probability.answers import Odds, odds_from
from pokerlab.probability.asking import Asked, Hands, Subject, ask, assumptions
from pokerlab.probability.solving import QUICK, Method, in_the_running, solve
from pokerlab.probability.tally import Tally
from pokerlab.probability.workers import Workers


def odds(
    variant: Subject,
    hands: Hands = None,
    *,
    players: int | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    seat: int | None = None,
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
    policy: Policies | None = None,
    draws: Policies = "sensible",
    threads: int | None = None,
    executor: Executor | None = None,
    stop: Event | None = None,
    progress: bool = True,
) -> Odds:
    """Each seat's equity: counted exactly when that is quick, and otherwise simulated.

    Give a variant with any cards pinned, or a ``Game`` and the ``seat`` to see it from. Where a
    game starts with two cards, a hand may be a range such as ``"QQ+, AKs, 76s-54s"``. Nobody
    folds and cards are chosen by ``draws``, unless a ``policy`` plays the whole game. Setting
    ``stop`` from another thread raises ``concurrent.futures.CancelledError``.

    >>> odds("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c Js").fractions
    (Fraction(15, 44), Fraction(29, 44))
    """
    method, workers = Method.checked(deals, exact, seed), Workers(threads, executor, stop, progress)
    asked = ask(
        variant, hands, players=players, board=board, table=table, dead=dead, seat=seat,
        policy=policy, draws=draws,
    )  # fmt: skip
    return answer(asked, method, workers)


def game_odds(game: Game, seat: int | None = None, **options: Any) -> Odds:
    """``Game.odds``."""
    return odds(game, seat=seat, **options)


def answer(asked: Asked, method: Method, workers: Workers, seconds: float = QUICK) -> Odds:
    tallies, exact = solve(asked.question, method, workers, f"Odds for {asked.name}", seconds)
    check_finished(asked, tallies[0], exact)
    return as_odds(asked, tallies[0], exact)


def check_finished(asked: Asked, tally: Tally, exact: bool) -> None:
    """Pins that force a redeal ask for odds that do not exist. A game just carries on."""
    if not tally.finished and not asked.of_game:
        how = "Every deal" if exact else f"Each of {tally.deals:,} deals"
        raise PokerError(
            f"{how} of {asked.name} with these cards ends in a redeal, or with nobody winning, so "
            "there are no odds to give. Change the cards that cause it"
            + in_python(", or use policy='call' to play on through redeals.", otherwise=".")
        )


def as_odds(asked: Asked, tally: Tally, exact: bool) -> Odds:
    now = asked.question.past.now
    return odds_from(
        tally,
        variant=asked.name,
        sides=asked.question.plan.sides,
        hands=asked.typed,
        active=in_the_running(now) or now.seated,
        exact=exact,
        assumptions=assumptions(asked, tally.moves, redeals=bool(tally.redealt)),
        by_policy=bool(tally.moves or asked.question.policy) and not now.result,
    )
