"""What a question about odds returns: figures, how they were found, and what they assume."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from statistics import NormalDist
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from pokerlab.errors import PokerError, listed, quoted
from pokerlab.probability.tally import WINNER, Tally, standard_error

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, kw_only=True)
class Answer(ABC):
    """``exact`` says whether all ``deals`` were counted, or that many were sampled."""

    variant: str
    exact: bool
    deals: int
    assumptions: tuple[str, ...]
    _plain: ClassVar[tuple[str, ...]] = ()  # columns of numbers that are not percentages

    @abstractmethod
    def table(self) -> "pd.DataFrame":
        """The figures as a DataFrame."""

    @property
    def method(self) -> str:
        """``"exact, over all 990 deals"`` or ``"simulated, from 100,000 deals"``."""
        if self.exact and self.deals == 1:
            return "exact, with nothing left to chance"
        how = "exact, over all" if self.exact else "simulated, from"
        return f"{how} {self.deals:,} deal{'s' * (self.deals != 1)}"

    @property
    def title(self) -> str:
        return f"{self.variant}: {self.method}"

    def _footnotes(self) -> tuple[str, ...]:
        return self.assumptions

    def _shown(self) -> "pd.DataFrame":
        table = self.table()
        for name in table.select_dtypes(float):
            form = "{:.2f}" if name in self._plain else "{:.2%}"
            table[name] = ["" if np.isnan(x) else form.format(x) for x in table[name]]
        return table.drop(columns="stderr", errors="ignore") if self.exact else table

    def __repr__(self) -> str:
        notes = (f"- {note}" for note in self._footnotes())
        return "\n".join([self.title, self._shown().to_string(), *notes])

    def _repr_html_(self) -> str:
        notes = "".join(f"<li>{escape(note)}</li>" for note in self._footnotes())
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(self.title)}</b></p>'
            f'{self._shown().to_html(border=0)}<ul style="font-size: 90%">{notes}</ul></div>'
        )


@dataclass(frozen=True, repr=False, kw_only=True)
class Odds(Answer):
    """Each seat's chances. Every tuple has one entry for each seat.

    ``equity`` is the expected share of the pot, and ``high`` and ``low`` the parts of it won on
    each side. ``win`` is the chance of taking a side of the pot alone, ``tie`` of only sharing
    one, and ``scoop`` of taking everything. All are given that the deal finishes, and ``redeal``
    is the chance that it does not.
    """

    hands: tuple[str, ...]
    equity: tuple[float, ...]
    stderr: tuple[float, ...]
    fractions: tuple[Fraction, ...] | None
    win: tuple[float, ...]
    tie: tuple[float, ...]
    scoop: tuple[float, ...]
    high: tuple[float, ...]
    low: tuple[float, ...]
    redeal: float
    redeal_stderr: float
    _sides: tuple[str, ...] = field(compare=False)
    _tally: Tally = field(compare=False)

    def table(self) -> "pd.DataFrame":
        """A row for each seat. A split game adds the scoop and each side's part of the equity."""
        import pandas as pd

        names = ["equity", "stderr", "win", "tie"] + ["scoop"] * (len(self._sides) > 1)
        columns = {"cards": self.hands} | {name: getattr(self, name) for name in names}
        for side in self._sides if len(self._sides) > 1 else ():
            name = {"card": "split card", "left": "neighbour"}.get(side, side)
            columns[name] = _means(self._tally, side, len(self.hands))
        return pd.DataFrame(columns).rename_axis("seat")

    def interval(self, level: float = 0.95) -> tuple[tuple[float, float], ...]:
        """Each seat's confidence interval for its equity. An exact one has no width."""
        if not isinstance(level, float) or not 0 < level < 1:
            raise PokerError(f"level must lie between 0 and 1, such as 0.95, not {quoted(level)}.")
        z = NormalDist().inv_cdf((1 + level) / 2)
        pairs = zip(self.equity, self.stderr, strict=True)
        return tuple((max(mean - z * se, 0.0), min(mean + z * se, 1.0)) for mean, se in pairs)

    def categories(self, side: str | None = None) -> "pd.DataFrame":
        """The chance of each final hand, best first, for each seat and for the ``winner``."""
        import pandas as pd

        ranked = [name for name in self._sides if name in ("high", "low")]
        side = ranked[0] if side is None else side
        if side not in ranked:
            sides = listed(map(repr, ranked), "or")
            raise PokerError(f"{self.variant} ranks no {quoted(side)} hands. Ask for {sides}.")
        tally = self._tally
        names = [name for of, name in tally.strength if of == side]
        names.sort(key=lambda name: -tally.strength[side, name])
        seats = {f"seat {seat}": seat for seat in range(len(self.hands))} | {"winner": WINNER}
        columns = {
            label: [float(tally.hands[side, seat, name] / tally.finished) for name in names]
            for label, seat in seats.items()
        }
        table = pd.DataFrame(columns, index=pd.Index(names, name="category"), dtype=float)
        rest = (1 - table.sum()).round(12).abs()
        if rest.any():  # folded, not shown, or no qualifying low
            table.loc["no hand"] = rest
        return table

    def convergence(self) -> "pd.DataFrame":
        """The estimate as it grew: ``deals``, ``seat``, ``equity`` and ``stderr``."""
        import pandas as pd

        if self.exact:
            raise PokerError("An exact answer has no estimate to follow. Ask with exact=False.")
        rows = [
            (deals, seat, total / deals, standard_error(deals, total, square))
            for deals, sums, squares in self._tally.trace
            for seat, (total, square) in enumerate(zip(sums, squares, strict=True))
        ]
        return pd.DataFrame(rows, columns=["deals", "seat", "equity", "stderr"])

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """A bar for each seat's equity, with its 95% interval if it is an estimate."""
        from pokerlab.views.odds_plots import equity_chart

        return equity_chart(self, ax)

    def plot_convergence(
        self, seat: int | None = None, *, truth: Any = None, ax: "Axes | None" = None
    ) -> "Axes":
        """The running estimate in its 95% band. ``truth``, a number or ``Odds``, adds a line."""
        from pokerlab.views.odds_plots import convergence_chart

        return convergence_chart(self, seat, truth, ax)

    def _footnotes(self) -> tuple[str, ...]:
        error = "" if self.exact else f" (standard error {self.redeal_stderr:.2%})"
        redeal = [f"The chance of a redeal is {self.redeal:.2%}{error}."] if self.redeal else []
        return (*redeal, *self.assumptions)


def _means(tally: Tally, measure: str, seats: int) -> tuple[float, ...]:
    return tuple(float(tally.sums[measure, seat] / (tally.finished or 1)) for seat in range(seats))


def odds_from(
    tally: Tally,
    *,
    variant: str,
    sides: tuple[str, ...],
    hands: tuple[str, ...],
    active: tuple[int, ...],
    exact: bool,
    assumptions: tuple[str, ...],
) -> Odds:
    """If no deal finished, the ``active`` seats start again as equals."""
    seats = len(hands)
    stderr = [0.0] * seats
    if tally.finished:
        totals = (sum(tally.sums[side, seat] for side in sides) for seat in range(seats))
        shares = tuple(Fraction(total) / tally.finished for total in totals)
        for seat in () if exact else active:
            deals, sums, squares = tally.trace[-1]
            stderr[seat] = float(standard_error(deals, sums[seat], squares[seat]))
    else:
        shares = tuple(Fraction(seat in active, len(active)) for seat in range(seats))
        assumptions += ("No deal finished, so the seats still in are given equal chances.",)
    uncertain = tally.redealt and not exact
    redealt = float(tally.redealt)
    return Odds(
        variant=variant,
        exact=exact,
        deals=tally.deals,
        assumptions=assumptions,
        hands=hands,
        equity=tuple(map(float, shares)),
        stderr=tuple(stderr),
        fractions=shares if exact else None,
        win=_means(tally, "win", seats),
        tie=_means(tally, "tie", seats),
        scoop=_means(tally, "scoop", seats),
        high=_means(tally, "high", seats),
        low=_means(tally, "low", seats),
        redeal=float(tally.redealt / tally.weight),
        redeal_stderr=float(standard_error(tally.deals, redealt, redealt)) if uncertain else 0.0,
        _sides=sides,
        _tally=tally,
    )
