"""Where each game lies on the round map, and its family: for the widget and the poster alike.

The rim has a slot for every game, and a branch is a run of slots. So a picture of any branch only
stretches that run around the circle, and its ``depth`` from the rim to the centre.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

# Mid tones, which show on white and on black.
COLOURS = (
    "#e8552d", "#2b87e3", "#14a56f", "#a05ce6", "#eda100", "#e5469b",
    "#10afc4", "#8aab1a", "#5f66e8", "#b9733a", "#c22f4e", "#3d8a84",
)  # fmt: skip
GREY = "#8b95a1"  # for the families that are too small to have a colour
_TRUNK = 0.4  # a branch with more than this share of the games is too much for one colour
_TWIG = 0.012  # and one with less is too thin to see, if there are many
_GAP = 0.007  # of the rim, on each side of a family


@dataclass
class Place:
    """``start`` and ``end`` bound a game's branch on the rim, and ``slot`` is its own place.

    ``inset`` is how far in from the rim it lies, which is 0 with no children. The link from its
    parent has swung round to its slot by the inset ``bend``. The centre of the whole map has an
    inset of 1, and the centre of a map of its own branch has ``depth``.
    ``family`` is the position of the game whose colour it has.
    """

    start: float = 0
    slot: float = 0
    end: float = 0
    inset: float = 0
    bend: float = 0
    depth: float = 1
    family: int | None = None
    colour: str = GREY


def places(parents: Sequence[int | None]) -> list[Place]:
    """A place for each game, from the position of its parent, which must come before it."""
    children: list[list[int]] = [[] for _ in parents]
    for game, parent in enumerate(parents):
        if parent is not None:
            children[parent].append(game)
    sizes, heights = [1] * len(parents), [0] * len(parents)
    for game in reversed(range(len(parents))):
        sizes[game] += sum(sizes[child] for child in children[game])
        heights[game] = max((heights[child] + 1 for child in children[game]), default=0)
    # Large branches fork near the centre, and each generation has some room of its own.
    insets = [math.log2(size) + 0.8 * height for size, height in zip(sizes, heights, strict=True)]
    centre = 1.3 * max(insets, default=0) or 1
    found = [Place(inset=round(inset / centre, 6)) for inset in insets]

    heads = _heads(parents, sizes)
    colours = dict(zip(sorted(heads, key=lambda head: -sizes[head]), COLOURS, strict=False))
    gap, free = round(_GAP * len(parents) + 0.3, 1), 0.0
    for game, (parent, place) in enumerate(zip(parents, found, strict=True)):
        if parent is None:
            place.start = free + gap * (game in colours)
            free = place.start + sizes[game] + gap * (game in colours)
        place.end = place.start + sizes[game]
        if game in colours:
            place.family, place.colour = game, colours[game]
        elif parent is not None:
            place.family, place.colour = found[parent].family, found[parent].colour
        # Its own slot is between two of its children's branches, as near the middle as may be.
        edges = [0, *accumulate(sizes[child] for child in children[game])]
        middle = min(edges, key=lambda edge: abs(2 * edge - edges[-1]))
        place.slot = place.start + middle + 0.5
        for child, edge in zip(children[game], edges, strict=False):
            found[child].start = place.start + edge + (edge >= middle)
        below, before = [found[child] for child in children[game]], edges.index(middle)
        place.depth = round(1.5 * max((child.inset for child in below), default=0), 6) or 1
        for side in (below[:before][::-1], below[before:]):
            # A link keeps inside the branches that it passes, and so crosses none of them.
            for linked, bend in zip(side, accumulate((x.inset for x in side), max), strict=True):
                linked.bend = bend
    return found


def _heads(parents: Sequence[int | None], sizes: list[int]) -> list[int]:
    """The games that start a family: founders, and the large branches of a dominant line."""
    total = len(parents)
    founders = [game for game, parent in enumerate(parents) if parent is None]
    least = max(_TWIG * total, 2) if len(founders) > len(COLOURS) else 0
    branches = [
        game
        for game, parent in enumerate(parents)
        if parent is not None
        and max(_TWIG * total, 3) <= sizes[game] <= _TRUNK * total < sizes[parent]
    ]
    heads = [game for game in founders if sizes[game] >= least] + branches
    return sorted(heads, key=lambda head: -sizes[head])[: len(COLOURS)]
