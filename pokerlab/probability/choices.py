"""What a choice is worth: each legal discard, draw or declaration, and a call."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from inspect import signature
from itertools import islice
from math import isfinite
from numbers import Real
from threading import Event
from typing import TYPE_CHECKING, Any, ClassVar

from pokerlab.cards import CardsLike
from pokerlab.engine.decision import Decision
from pokerlab.engine.setup import seat_of
from pokerlab.engine.view import View
from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted
from pokerlab.play.game import Game, Policies
from pokerlab.probability.answers import Answer, Odds
from pokerlab.probability.asking import Asked, Hands, Subject, ask, assumptions
from pokerlab.probability.odds import as_odds, check_finished, odds
from pokerlab.probability.paired import Trial
from pokerlab.probability.replay.history import past_of
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.replay.worlds import CHIP_CHOICES, DECLARATIONS, Misfit
from pokerlab.probability.solving import Method
from pokerlab.probability.tally import Z
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_MOST_BARS, _MOST_NAMED = 16, 3
_NO_BETS = "Equity leaves out the bets to come, which can make a draw to a big hand worth more."


@dataclass(frozen=True, repr=False, kw_only=True)
class Choices(Answer):
    """The ``odds`` after each of a seat's options, best first. ``deals`` is the fewest for one.

    ``gap_stderr`` is the standard error of how far each is behind the best. The options are played
    on the same deals, so it is often far smaller than that of either equity.
    """

    seat: int
    odds: Mapping[str, Odds]
    gap_stderr: Mapping[str, float]

    @property
    def best(self) -> str:
        """The option with the most equity, as ``Game.act`` takes it. See also ``close``."""
        return next(iter(self.odds))

    @property
    def close(self) -> tuple[str, ...]:
        """The other options that tie with the best, or are within the 95% margin of doing so."""
        others = list(self.odds)[1:]
        return tuple(x for x in others if self._behind(x) <= Z * self.gap_stderr[x])

    def _behind(self, option: str) -> float:
        return self.odds[self.best].equity[self.seat] - self.odds[option].equity[self.seat]

    @property
    def title(self) -> str:
        how = (
            self._exactly
            if self.exact
            else f"simulated, from {self.deals:,} deals or more for each"
        )
        return f"{self.variant}, seat {self.seat}'s choices: {how}"

    def table(self) -> "pd.DataFrame":
        import pandas as pd

        names = ("equity", "stderr", "win", "tie")
        rows = [[getattr(x, name)[self.seat] for name in names] for x in self.odds.values()]
        table = pd.DataFrame(rows, pd.Index(list(self.odds), name="option"), list(names))
        return self._with_errors(table, self._errors())

    def _errors(self) -> dict[str, list[float]]:
        return {"equity": [x.stderr[self.seat] for x in self.odds.values()]} | {
            name: [x.measured(name)[1][self.seat] for x in self.odds.values()]
            for name in ("win", "tie")
        }

    def _figures(self) -> "pd.DataFrame":
        table = self.table().copy()
        table.insert(1, "behind", [self._behind(option) for option in self.odds])
        return self._with_errors(table, self._errors() | {"behind": self.gap_stderr.values()})

    @property
    def _verdict(self) -> str:
        if not (close := self.close):
            return ""
        named = [repr(option) for option in (self.best, *close[:_MOST_NAMED])]
        named += [f"{len(close) - _MOST_NAMED} more"] * (len(close) > _MOST_NAMED)
        if any(self.gap_stderr[option] for option in close):
            return f"It is too close to call between {listed(named)}. More deals= may tell."
        return f"{listed(named)} are equally good."

    def footnotes(self) -> tuple[str, ...]:
        same = "The options are played on the same deals, so a gap is surer than either equity."
        return (*filter(None, [self._verdict]), *[same] * (not self.exact), *self.assumptions)

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """A bar for each of the best options, with its 95% interval."""
        from pokerlab.views.charts.equity import bar_chart

        axis = "equity" + f" of the best {_MOST_BARS} options" * (len(self.odds) > _MOST_BARS)
        title = f"{self.title}\n{self._verdict}".strip()
        return bar_chart(self.table(), ["equity"], title=title, axis=axis, ax=ax, rows=_MOST_BARS)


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
    is seat 0 unless given. ``deals`` is for each option; by default, those in contention get more.

    >>> choices("Five Card Draw", ["As Ks Qs Js 2d", "9c 9d 9h 5c 4d"], draws="call").best
    'discard 2d'
    """
    from pokerlab.probability.batch.scoring import compile_notice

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
    trial, found = Trial(asked.question, seat, decision.options), {}
    with compile_notice(progress):
        trial.run(method, workers, f"Choices in {asked.name}")
    for option, tally in trial.tallies.items():
        check_finished(asked, tally, option in trial.exact)
        found[option] = as_odds(asked, tally, option in trial.exact)
    found = dict(sorted(found.items(), key=lambda item: -item[1].equity[seat]))
    sampled = [after.deals for after in found.values() if not after.exact]
    moves = {move for tally in trial.tallies.values() for move in tally.moves}
    others = {move for move in moves if move.seat != seat}
    notes = assumptions(asked, others, redeals=any(after.redeal for after in found.values()))
    fee = decision.cost or decision.kind == "guts"
    return Choices(
        variant=asked.name,
        exact=not sampled,
        deals=min(sampled or [after.deals for after in found.values()]),
        assumptions=(*notes, _NO_BETS)
        + ("What an option may cost in chips is not counted.",) * bool(fee),
        seat=seat,
        odds=found,
        gap_stderr={option: trial.gap_error(next(iter(found)), option) for option in found},
        by_policy=bool(moves),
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
        table = pd.DataFrame(rows, index, ["equity", "needed", "value", "stderr"])
        errors = {"equity": [self.stderr / (self.pot + self.call), 0], "value": [self.stderr, 0]}
        return self._with_errors(table, errors)

    def footnotes(self) -> tuple[str, ...]:
        doubt = "It is too close to call: within its margin, the call may gain or lose."
        return (doubt,) * (abs(self.value) < Z * self.stderr) + self.assumptions

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """The value of a call at every equity, with this one and the break-even marked."""
        from pokerlab.views.charts.equity import call_chart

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
        seat = None if seat is None else seat_of(seat, of.players)
        if unknown := sorted(options.keys() - list(signature(odds).parameters)[1:]):
            raise PokerError(f"{unknown[0]}= is not one of the options of odds().")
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
        by_policy=getattr(of, "by_policy", False),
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
