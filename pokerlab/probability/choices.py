"""What a choice is worth: each legal discard, draw or declaration, and a call."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from math import isfinite
from numbers import Real
from threading import Event
from typing import TYPE_CHECKING, Any, ClassVar

from pokerlab.cards import CardsLike
from pokerlab.engine.decision import Decision
from pokerlab.engine.game import Game, Policies
from pokerlab.engine.setup import seat_of
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, quoted
from pokerlab.probability.answers import Answer, Odds
from pokerlab.probability.asking import Asked, Hands, Subject, ask, assumptions
from pokerlab.probability.history import past_of
from pokerlab.probability.interpreted import Interpreted
from pokerlab.probability.odds import answer, odds
from pokerlab.probability.outline import Tracer
from pokerlab.probability.progress import Progress
from pokerlab.probability.solving import QUICK, Method
from pokerlab.probability.workers import Workers
from pokerlab.probability.worlds import CHIP_CHOICES, DECLARATIONS, Misfit

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_SECONDS = 8.0  # for all of a decision's options, by default
_MOST_BARS = 16


@dataclass(frozen=True, repr=False, kw_only=True)
class Choices(Answer):
    """The ``odds`` after each of a seat's options, best first. ``deals`` is the fewest for one."""

    seat: int
    odds: Mapping[str, Odds]

    @property
    def best(self) -> str:
        """The option with the most equity, as ``Game.act`` takes it. Mind the standard errors."""
        return next(iter(self.odds))

    @property
    def title(self) -> str:
        how = "exact" if self.exact else f"simulated, from {self.deals:,} deals or more for each"
        return f"{self.variant}, seat {self.seat}'s choices: {how}"

    def table(self) -> "pd.DataFrame":
        import pandas as pd

        names = ("equity", "stderr", "win", "tie")
        rows = [[getattr(x, name)[self.seat] for name in names] for x in self.odds.values()]
        return pd.DataFrame(rows, pd.Index(list(self.odds), name="option"), list(names))

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """A bar for each of the best options, with its 95% interval."""
        from pokerlab.views.odds_plots import bar_chart

        top = self.table().head(_MOST_BARS)
        axis = "equity" + f" of the best {len(top)} options" * (len(top) < len(self.odds))
        return bar_chart(top[["equity"]], top[["stderr"]], title=self.title, axis=axis, ax=ax)


def choices(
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
    draws: Policies = "sensible",
    threads: int | None = None,
    stop: Event | None = None,
    progress: bool = True,
) -> Choices:
    """The equity of each option at a seat's next discard, draw, pass or declaration.

    In a ``Game`` the seat is the one to act, and knows only what it has seen. With a variant it
    is seat 0 unless given. ``deals`` is for each option.

    >>> choices("Five Card Draw", ["As Ks Qs Js 2d", "9c 9d 9h 5c 4d"], draws="call").best
    'discard 2d'
    """
    method, workers = Method.checked(deals, exact, seed), Workers(threads, None, stop, progress)
    viewer = None
    if isinstance(variant, Game):
        viewer = seat = _waiting(variant).seat if seat is None else seat
    asked = ask(
        variant, hands, players=players, board=board, table=table, dead=dead, seat=viewer,
        draws=draws, deciding=True,
    )  # fmt: skip
    seat = seat_of(0 if seat is None else seat, len(asked.hands))
    asked, decision = _next_choice(asked, seat)
    options, found = decision.options, {}
    seconds = min(QUICK, _SECONDS / len(options))
    with Progress(f"Choices in {asked.name}", len(options), show=progress) as bar:
        for option in options:
            forced = replace(asked, question=replace(asked.question, forced=(seat, option)))
            found[option] = answer(forced, method, replace(workers, bar=False), seconds)
            bar.advance(1)
    sampled = [after.deals for after in found.values() if not after.exact]
    notes = assumptions(asked, redeals=any(after.redeal for after in found.values()))
    fee = decision.cost or decision.kind == "guts"
    return Choices(
        variant=asked.name,
        exact=not sampled,
        deals=min(sampled or [after.deals for after in found.values()]),
        assumptions=notes + ("What an option may cost in chips is not counted.",) * bool(fee),
        seat=seat,
        odds=dict(sorted(found.items(), key=lambda item: -item[1].equity[seat])),
    )


def _waiting(game: Game) -> Decision:
    waiting = past_of(game, None, deciding=True).waiting
    if waiting is None:
        way = "undo() to" if game.over else "advance() or step() on to"
        raise PokerError(f"Nobody has a choice to make just now. Use {way} a decision.")
    return waiting


def _next_choice(asked: Asked, seat: int) -> tuple[Asked, Decision]:
    """The seat's next choice of cards, or else its declaration. It must not depend on chance."""
    past = asked.question.past
    now = past.waiting.kind if past.waiting and past.waiting.seat == seat else ""
    if now in CHIP_CHOICES:
        raise PokerError(
            f"Seat {seat}'s choice is not of cards or a declaration. For a bet, use call_value()."
        )
    for declaring in () if past.now.result else (True,) if now in DECLARATIONS else (False, True):
        question = replace(asked.question, declaring=declaring, forced=(seat, ""), pins_due=False)
        met = []
        for world in islice(Interpreted(question, Tracer(question).survey()).worlds(0, 12), 12):
            try:
                world.play_on()
            except Misfit:
                continue
            met += [world.asked] if world.asked else []
        if len({decision.options for decision in met}) > 1:
            way = "Play on until it is to choose" if asked.of_game else "Pin all of its cards"
            raise PokerError(f"Seat {seat}'s options depend on cards not yet known. {way}.")
        if met:
            return replace(asked, question=replace(asked.question, declaring=declaring)), met[0]
    raise PokerError(
        f"Seat {seat} has no discard, draw or declaration to come in {asked.name}. Ask for odds()."
    )


@dataclass(frozen=True, repr=False, kw_only=True)
class CallValue(Answer):
    """``value`` is the chips that a call gains on average, against folding: the ``equity`` times
    the ``pot`` and the ``call`` together, less the call. It is zero at the equity ``needed``."""

    pot: float
    call: float
    equity: float
    needed: float
    value: float
    stderr: float
    _plain: ClassVar[tuple[str, ...]] = ("value", "stderr")

    @property
    def title(self) -> str:
        how = f"equity {self.method}" if self.deals else "at the equity given"
        return f"Calling {self.call:g} to win {self.pot:g}: {how}"

    def table(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [[self.equity, self.needed, self.value, self.stderr], [0.0, None, 0.0, 0.0]]
        index = pd.Index(["call", "fold"], name="option")
        return pd.DataFrame(rows, index, ["equity", "needed", "value", "stderr"])

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """The value of a call at every equity, with this one and the break-even marked."""
        from pokerlab.views.odds_plots import call_chart

        return call_chart(self, ax)


def call_value(
    of: Game | Odds | float,
    *,
    pot: float | None = None,
    call: float | None = None,
    seat: int | None = None,
    **options: Any,
) -> CallValue:
    """The expected value of paying ``call`` for a chance at ``pot``, which includes the bet.

    ``of`` is an equity, an ``Odds`` with a ``seat`` (0 unless given), or a ``Game``. A game at a
    bet knows its own pot and call, and takes the options of ``odds``.

    >>> call_value(0.25, pot=12, call=3).value
    0.75
    """
    notes: tuple[str, ...] = ("There is no more betting after this call.",)
    scale = 1.0  # from a share of all the pots to a share of those that the seat can win
    if isinstance(of, Game):
        if pot is None or call is None or seat is None:
            waiting = _waiting(of)
            if seat not in (None, waiting.seat):
                raise PokerError(f"It is seat {waiting.seat}'s turn. Give pot= and call= as well.")
            if call is None and not (waiting.cost and waiting.kind in ("bet", "pay")):
                raise PokerError(f"Seat {waiting.seat} has nothing to call. Give pot= and call=.")
            seat, call = waiting.seat, waiting.cost if call is None else call
            if pot is None:
                pot, scale = _pot_once_called(of.view(seat), seat)
                notes += ("Those still to act call too, and their chips count in the pot.",)
                notes += ("Side pots that this seat cannot win are left out.",) * (scale > 1)
        of = odds(of, seat=seat, **options)
    elif options:
        raise PokerError(f"{next(iter(options))}= is only for a Game, whose odds are yet to find.")
    pot, call = _chips(pot, "pot"), _chips(call, "call")
    if not pot + call:
        raise PokerError("With no pot and nothing to call, there is nothing to decide.")
    if isinstance(of, Odds):
        seat = seat_of(0 if seat is None else seat, len(of.equity))
        equity, stderr = of.equity[seat] * scale, of.stderr[seat] * scale
        notes += of.assumptions
    elif isinstance(of, Real) and not isinstance(of, bool) and 0 <= float(of) <= 1:
        equity, stderr = float(of), 0.0
    else:
        raise PokerError(f"Give a Game, its Odds or an equity from 0 to 1, not {quoted(of)}.")
    return CallValue(
        variant=getattr(of, "variant", ""),
        exact=getattr(of, "exact", True),
        deals=getattr(of, "deals", 0),
        assumptions=notes,
        pot=pot,
        call=call,
        equity=equity,
        needed=call / (pot + call),
        value=equity * (pot + call) - call,
        stderr=stderr * (pot + call),
    )


def _pot_once_called(view: View, seat: int) -> tuple[int, float]:
    """The chips that a seat can win, less its own call, and all the pots as a multiple of its."""
    top = max(view.paid[other] for other in view.active)
    paid = list(view.paid)
    for other in view.active:
        paid[other] = min(top, paid[other] + view.stacks[other])
    every = view.pot + sum(paid) - sum(view.paid) - max(top - sorted(paid)[-2], 0)
    within_reach = view.pot - sum(view.paid) + sum(min(chips, paid[seat]) for chips in paid)
    within_reach = min(within_reach, every)
    return within_reach - (paid[seat] - view.paid[seat]), every / within_reach


def _chips(amount: object, name: str) -> float:
    number = isinstance(amount, Real) and not isinstance(amount, bool)
    if not isinstance(amount, Real) or not number or not isfinite(amount) or float(amount) < 0:
        raise PokerError(
            f"{name}= must be a number of chips, none below zero, not {quoted(amount)}."
        )
    return float(amount)
