"""The family tree as data for the widget, and as a static figure."""

import io
from collections import deque
from typing import TYPE_CHECKING, Any

import networkx as nx

from pokerlab.english import plural
from pokerlab.errors import whole
from pokerlab.library import Catalogue
from pokerlab.library.catalogue import GameName
from pokerlab.library.names import loose, spoken
from pokerlab.views.tree.radial import places

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_POINTS = 9
_ROW = 0.19  # inches
_GAP = 0.32
_DEEPEST = 12
_INK, _FAINT, _GREEN = "#1f2933", "#66717d", "#1b7a52"


def tree_data(games: Catalogue) -> list[dict[str, Any]]:
    """A record for each game, with its place on the map. Parents come before their children."""
    family = games.graph()
    sizes = _sizes(family)
    order = _roots(family, sizes)
    for name in order:
        order += family.successors(name)
    index = {name: place for place, name in enumerate(order)}
    records: list[dict[str, Any]] = []
    for name in order:
        facts = family.nodes[name]
        game = games.entries[name].variant  # games[name] would look for warnings, which is slow
        aliases = list(dict.fromkeys([*facts["aliases"], *spoken(name)]))
        records.append(
            {
                "name": name,
                "number": facts["number"],
                "aliases": aliases,
                "keys": [loose(called) for called in (name, *aliases)],
                "parent": index.get(facts["parent"]),
                "state": _state(facts),
                "tags": list(facts["tags"]),
                "mechanisms": list(facts["mechanisms"]),
                "seats": None if game is None else [game.min_players, game.max_players],
            }
        )
    mapped = places([record["parent"] for record in records])
    return [record | vars(place) for record, place in zip(records, mapped, strict=True)]


def tree_summary(games: Catalogue) -> str:
    """The tree in a sentence, for wherever it cannot be drawn."""
    family = games.graph()
    sizes = _sizes(family)
    roots = [name for name in _roots(family, sizes) if not family.nodes[name]["missing"]]
    largest = ", ".join(f"{name} ({sizes[name] + 1})" for name in roots[:6])
    count = len(family) - len(games.missing)
    text = f"Family tree of {count:,} {plural('game', count)}"
    text += f", {len(games):,} playable" * bool(games.unplayable)
    return text + (f". Largest families: {largest}." if largest else ".")


def tree_png(games: Catalogue) -> bytes:
    picture = io.BytesIO()
    tree_figure(games, rows=36).savefig(picture, format="png", dpi=100, metadata={"Software": None})
    return picture.getvalue()


def tree_figure(games: Catalogue, game: GameName | None = None, *, rows: int = 90) -> "Figure":
    """A tidy tree of at most ``rows`` rows. A folded branch shows how many games it holds."""
    from matplotlib.textpath import TextToPath

    from pokerlab.views.tree.shown import Shown

    rows = min(whole(rows, "rows", 1), 2000)
    family = games.graph()
    sizes = _sizes(family)
    roots = _roots(family, sizes) if game is None else [games.lineage(game)[-1]]
    shown, left_out = _unfolded(family, sizes, roots, rows)
    hidden = {n: sizes[n] - sum(1 + sizes[child] for child in shown[n]) for n in shown}
    height = (max(sum(not below for below in shown.values()), 1) + 3) * _ROW

    figure = Shown(facecolor="white")
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    ruler = TextToPath()
    row, right = 1, 4.5

    def draw(name: str, x: float) -> float:
        """Draw a branch, and give the height of its game."""
        nonlocal row, right
        state, folded = _state(family.nodes[name]), hidden[name]
        label = name if len(name) <= 40 else name[:39] + "…"
        label += " (missing)" * (state == "missing") + f"  +{folded}" * bool(folded)
        text = axes.text(x + 0.09, 0, label, size=_POINTS, va="center", parse_math=False)
        text.set(color=_INK if state == "playable" else _FAINT)
        text.set(weight="bold" if shown[name] else "normal")
        points = ruler.get_text_width_height_descent(label, text.get_fontproperties(), False)[0]
        end = x + 0.15 + points / 72 * 1.03
        right = max(right, end)
        heights = [draw(child, end + _GAP) for child in shown[name]]
        y = (heights[0] + heights[-1]) / 2 if heights else row * _ROW
        row += not heights
        text.set_y(y)
        for to in heights:
            xs = [end, end + _GAP / 2, end + _GAP / 2, end + _GAP]
            axes.plot(xs, [y, y, to, to], color="#b8c0c8", linewidth=0.8, zorder=1)
        colour = _GREEN if state == "playable" else _FAINT
        face = "white" if state == "unplayable" else colour
        axes.plot(x, y, "x" if state == "missing" else "o", ms=4.5, color=colour, mfc=face)
        return y

    for root in roots:
        if root in shown:
            draw(root, 0.2)
    states = {_state(family.nodes[name]) for name in shown}
    key = ["○ cannot be played"] * ("unplayable" in states)
    key += ["+n more games, folded away"] * any(hidden.values())
    key += [f"{left_out:,} smaller families not shown"] * bool(left_out)
    axes.text(0.15, height - _ROW, "     ".join(key), size=8, color=_FAINT, va="center")
    figure.set_size_inches(right + 0.15, height)
    axes.set(xlim=(0, right + 0.15), ylim=(height, 0))
    return figure


def _unfolded(
    family: "nx.DiGraph[str]", sizes: dict[str, int], roots: list[str], rows: int
) -> tuple[dict[str, list[str]], int]:
    """The children to draw of each game, opened generation by generation while rows last."""
    members = (name for root in roots for name in nx.dfs_preorder_nodes(family, root))
    fits = sum(family.out_degree(name) == 0 for name in members) <= rows
    kept = roots if fits else roots[: max(rows // 4, 1)]
    share = rows if fits else rows // len(kept)
    shown: dict[str, list[str]] = {root: [] for root in kept}
    spare = rows - len(kept)
    waiting = deque((root, 0) for root in kept)
    while waiting:
        name, depth = waiting.popleft()
        children = list(family.successors(name))
        if not children or depth == _DEEPEST:
            continue
        if depth and len(children) - 1 > spare:
            continue
        if not depth and len(children) > share:
            # A founder with too many children shows those with the largest branches.
            largest = sorted(children, key=lambda child: -sizes[child])
            children = sorted(largest[:share], key=str.casefold)
        spare -= len(children) - 1
        shown[name] = children
        shown.update({child: [] for child in children})
        waiting += [(child, depth + 1) for child in children]
    return shown, len(roots) - len(kept)


def _sizes(family: "nx.DiGraph[str]") -> dict[str, int]:
    """How many descendants each game has."""
    sizes: dict[str, int] = {}
    for name in reversed(list(nx.topological_sort(family))):
        sizes[name] = sum(1 + sizes[child] for child in family.successors(name))
    return sizes


def _roots(family: "nx.DiGraph[str]", sizes: dict[str, int]) -> list[str]:
    """The founders, largest family first and missing ones last."""
    roots = [name for name in family if family.in_degree(name) == 0]
    return sorted(roots, key=lambda name: (family.nodes[name]["missing"], -sizes[name], name))


def _state(facts: dict[str, Any]) -> str:
    return "missing" if facts["missing"] else "playable" if facts["playable"] else "unplayable"
