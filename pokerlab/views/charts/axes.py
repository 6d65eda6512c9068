"""The axes that a chart is drawn on."""

from matplotlib.axes import Axes

from pokerlab.errors import PokerError, quoted


def given_or_new(ax: Axes | None, size: tuple[float, float]) -> Axes:
    if ax is None:
        import matplotlib.pyplot as plt

        _, ax = plt.subplots(figsize=size, layout="constrained")
    elif not isinstance(ax, Axes):
        raise PokerError(f"ax must be matplotlib axes, not {quoted(ax)}.")
    return ax


def titled_axes(ax: Axes | None, title: str, size: tuple[float, float]) -> Axes:
    ax = given_or_new(ax, size)
    # Wrapping measures text as mathematics even where parse_math is off.
    ax.set_title(title, loc="left", parse_math=False, wrap="$" not in title, fontsize=11)
    ax.spines[["top", "right"]].set_visible(False)
    return ax
