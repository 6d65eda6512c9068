"""Tables of numbers that print and draw each estimate with its margin."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from html import escape
from math import ceil
from typing import Any, Self

import numpy as np
import pandas as pd
from pandas.plotting import PlotAccessor

from pokerlab.probability.tally import Z

MARGINS = "± is a 95% margin."


def written(value: float, stderr: float, *, percent: bool = True, places: int = 2) -> str:
    """``43.45% ±1.26%``, or no margin if there is no error. A margin is rounded up."""
    scale, sign = (100, "%") if percent else (1, "")
    text = f"{scale * value:.{places}f}{sign}"
    if not stderr > 0:
        return text
    return f"{text} ±{ceil(Z * stderr * scale * 10**places) / 10**places:.{places}f}{sign}"


def errors_of(table: pd.DataFrame) -> pd.DataFrame:
    """Each cell's standard error: 0 if it is no estimate, or has been changed since it was."""
    known = table.estimated_cells if isinstance(table, Estimates) else {}

    def error(row: Hashable, column: Hashable, value: object) -> float:
        estimate, stderr = known.get((row, column), (0.0, 0.0))
        return stderr if isinstance(value, float | int) and value == estimate else 0.0

    cells = {
        at: [error(row, column, value) for row, value in values.items()]
        for at, (column, values) in enumerate(table.items())
    }
    return pd.DataFrame(cells, table.index, dtype=float).set_axis(table.columns, axis=1)


def as_text(table: pd.DataFrame, percent: Iterable[Hashable] = (), places: int = 2) -> pd.DataFrame:
    """The table with its numbers written out, those in the ``percent`` columns as percentages."""
    errors, text, percent = errors_of(table), pd.DataFrame(table, copy=True), set(percent)

    def cell(value: Any, stderr: float, name: Hashable) -> Any:
        if not (stderr or isinstance(value, float)):
            return value
        return (
            ""
            if np.isnan(value)
            else written(value, stderr, percent=name in percent, places=places)
        )

    for at, (name, values) in enumerate(table.items()):
        if values.dtype == float or errors.iloc[:, at].any():
            cells = [cell(*pair, name) for pair in zip(values, errors.iloc[:, at], strict=True)]
            text.isetitem(at, np.array(cells, object))
    return text


class Plot(PlotAccessor):
    """``plot()`` draws the table's own chart, if it has one. ``plot.bar()`` and the rest are
    pandas', with error bars wherever it can draw them."""

    def __init__(self, table: pd.DataFrame, chart: Callable[..., Any] | None = None) -> None:
        super().__init__(table)
        self._table, self._chart = table, chart

    def __call__(self, *args: Any, **options: Any) -> Any:
        if self._chart and not args and options.keys() <= {"ax", "title"}:
            return self._chart(self._table, **options)
        bars = {"line": "yerr", "bar": "yerr", "barh": "xerr"}.get(options.get("kind", "line"))
        errors = errors_of(self._table)
        plain = not args and not options.get("stacked") and options.get("x") is None
        if bars and plain and errors.any(axis=None):
            options.setdefault(bars, Z * errors)
        return super().__call__(*args, **options)


class Estimates(pd.DataFrame):
    """A DataFrame that knows its standard errors. Tables made from it are plain DataFrames."""

    _metadata = ["estimated_cells"]  # noqa: RUF012
    estimated_cells: Mapping[tuple[Hashable, Hashable], tuple[float, float]] = {}

    @classmethod
    def of(cls, table: pd.DataFrame, errors: Mapping[Any, Iterable[float]]) -> Self:
        """``errors`` has a standard error for each row of any column."""
        found = cls(table)
        found.estimated_cells = {
            (row, column): (value, float(stderr))
            for column, stderrs in errors.items()
            for (row, value), stderr in zip(table[column].items(), stderrs, strict=True)
            if stderr > 0
        }
        return found

    @property
    def plot(self) -> Plot:
        return Plot(self)

    def _notes(self) -> list[str]:
        return [MARGINS] if errors_of(self).any(axis=None) else []

    def _text(self) -> pd.DataFrame:
        return as_text(self, places=4 if self.estimated_cells else 6)

    def __repr__(self) -> str:
        table = self._text().to_string(max_rows=pd.get_option("display.max_rows"))
        return "\n".join([table, *(f"- {note}" for note in self._notes())])

    def _repr_html_(self) -> str:
        table = self._text().to_html(max_rows=pd.get_option("display.max_rows"), border=0)
        return as_html(table, self._notes())


def as_html(table: str, notes: Iterable[str], title: str = "") -> str:
    heading = f"<p><b>{escape(title)}</b></p>" if title else ""
    items = "".join(f"<li>{escape(note)}</li>" for note in notes)
    return (
        f'<div class="tex2jax_ignore mathjax_ignore">{heading}{table}'
        f'<ul style="font-size: 90%">{items}</ul></div>'
    )
