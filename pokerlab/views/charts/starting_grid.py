"""The square of two-card hands: pairs on the diagonal, suited hands above it and offsuit below."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from math import ceil, isnan
from typing import NamedTuple

import numpy as np
import pandas as pd

from pokerlab.cards import RANKS
from pokerlab.hands.ranges import classes
from pokerlab.probability.tally import Z

# From far below a fair share to far above it. The colour-blind can tell the two ends apart.
SHADES = ("#c9621c", "#f0b27a", "#f7f5f0", "#7fb5d9", "#0b5794")
_INK = "#1a1a1a"


class Cell(NamedTuple):
    row: int
    column: int
    name: str
    figure: str
    colour: str
    ink: str


@dataclass(frozen=True)
class Square:
    """``others`` are the classes with a joker, which go in rows below."""

    table: pd.DataFrame
    ranks: str
    others: tuple[str, ...]
    fair: float

    @staticmethod
    def of(table: pd.DataFrame) -> "Square | None":
        """The square, if the table is of two-card hands."""
        names = [name for name in table.index if name in classes()]
        others = tuple(str(name) for name in table.index if name not in classes())
        usable = table.index.is_unique and table["equity"].dtype == float
        if not (names and usable and table["equity"].notna().any()) or others[14:]:
            return None
        ranks = "".join(rank for rank in RANKS[::-1] if any(rank in name for name in names))
        order = [f"{rank} and joker" for rank in ranks]
        others = tuple(sorted(others, key=lambda x: order.index(x) if x in order else len(order)))
        return Square(table, ranks, others, 1 / table.attrs.get("players", 2))

    @property
    def scale(self) -> tuple[float, float, float]:
        """The equities at the two ends of the shades, and the fair share in their middle."""
        equity = self.table["equity"]
        return min(equity.min(), self.fair - 0.01), self.fair, max(equity.max(), self.fair + 0.01)

    @property
    def legend(self) -> tuple[str, str]:
        jokers = " ★ is a joker." * bool(self.others)
        worst = self.table["stderr"].max() if "stderr" in self.table else 0
        margin = f", within ±{ceil(1000 * Z * worst) / 10} (95% margin)" if worst > 0 else ""
        return (
            f"Equity in per cent{margin}. Blue is above the fair share of {self.fair:.1%}.",
            f"Suited hands (s) are above the pairs, and offsuit (o) below.{jokers}",
        )

    def cells(self) -> Iterator[Cell]:
        size = len(self.ranks)
        places = {divmod(size * size + at, size): name for at, name in enumerate(self.others)}
        for row, one in enumerate(self.ranks):
            for column, two in enumerate(self.ranks):
                kind = "" if row == column else "so"[row > column]
                places[row, column] = (one + two if row < column else two + one) + kind
        for (row, column), name in sorted(places.items()):
            equity = float(self.table["equity"].get(name, np.nan))
            figure = "\u2013" if isnan(equity) else f"{100 * equity:.1f}"
            short = name.replace(" and joker", "★").replace("two jokers", "★★")
            yield Cell(row, column, short, figure, *self._colours(equity))

    def _colours(self, equity: float) -> tuple[str, str]:
        level = 2.0 if isnan(equity) else np.interp(equity, self.scale, (0, 2, 4))
        channels = np.array([list(bytes.fromhex(shade[1:])) for shade in SHADES]).T
        mixed = [round(np.interp(level, range(len(SHADES)), channel)) for channel in channels]
        return f"#{bytes(mixed).hex()}", "#ffffff" if level > 3.4 else _INK

    def html(self) -> str:
        rows: dict[int, str] = {}
        for row, column, name, figure, colour, ink in self.cells():
            edge = "#1a1a1a" if row == column else colour
            rows[row] = rows.get(row, "") + (
                f'<td style="background-color: {colour}; color: {ink}; border: 1px solid {edge}; '
                'width: 44px; padding: 3px 0; text-align: center; line-height: 1.25">'
                f"<b>{escape(name)}</b><br>{figure}</td>"
            )
        body = "".join(f'<tr style="background: none">{cells}</tr>' for cells in rows.values())
        style = "border-collapse: separate; border-spacing: 2px; margin: 0 0 8px; font-size: 12px"
        return f'<table style="{style}">{body}</table>'
