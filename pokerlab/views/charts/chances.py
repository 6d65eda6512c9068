"""How each seat's equity moved through a deal, card by card."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pokerlab.english import by_name, is_you
from pokerlab.views.canvas.card_art import CHALK
from pokerlab.views.canvas.drawing import Box, Disc, Group, Line, Picture, Shape, Text, shortened
from pokerlab.views.table.felt import ROOM

_COLOURS = ("#ffcf4a", "#7fd6ff", "#ff9a8a", "#8fe3a8", "#d9b3ff", "#f2f2f2", "#ffb066")
_GRID, _FAINT = "#34443f", "#b4c4bd"
_LEFT, _RIGHT, _TOP, _FOOT, _LABEL = 52, 146, 18, 52, 17


class Moment(NamedTuple):
    """What happened, to which seat, and each seat's equity and margin after it, if known yet."""

    what: str
    where: str
    equity: Sequence[float] = ()
    margin: Sequence[float] = ()


def chances_chart(
    moments: Sequence[Moment], seats: Sequence[int], width: float = 820, names: Sequence[str] = ()
) -> Picture:
    """A line for each seat, named at its end, with a whisker for each estimate's margin."""
    tall = max(170, _LABEL * len(seats))
    across = (width - _LEFT - _RIGHT) / max(len(moments) - 1, 6)

    def point(at: int, share: float) -> tuple[float, float]:
        return _LEFT + at * across, _TOP + tall * (1 - min(max(share, 0), 1))

    shapes: list[Shape] = [Box(0, 0, width, _TOP + tall + _FOOT, ROOM, radius=10)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = point(0, share)[1]
        shapes.append(Line([(_LEFT, y), (width - _RIGHT, y)], _GRID))
        shapes.append(Text(_LEFT - 9, y, f"{share:.0%}", 13, _FAINT, "end"))
    shapes.append(Text(_LEFT - 9, _TOP + tall + 36, "Who" if names else "Seat", 13, _FAINT, "end"))
    every = ceil(20 / across)
    initials = _short_names(names, every * across - 2)
    for at in range(len(moments) - 1, -1, -every):
        x, room = point(at, 0)[0], every * across - 2
        shapes.append(Text(x, _TOP + tall + 19, moments[at].what, 14, CHALK, "middle", True, room))
        where = initials.get(moments[at].where, moments[at].where)
        shapes.append(Text(x, _TOP + tall + 36, where, 13, _FAINT, "middle", fit=room))

    known = [(at, moment) for at, moment in enumerate(moments) if moment.equity]
    if not known:
        return Picture(width, _TOP + tall + _FOOT, shapes, "The chances are being worked out.")
    last = known[-1][1]
    ranked = sorted(seats, key=lambda seat: -last.equity[seat])
    above = _TOP - _LABEL + 0.0
    for place, seat in enumerate(ranked):
        colour = _COLOURS[seat % len(_COLOURS)]
        points = [point(at, moment.equity[seat]) for at, moment in known]
        x, y = points[-1]
        # Names keep clear of each other, and leave room for those still to come below.
        above = min(max(y, above + _LABEL), _TOP + tall - _LABEL * (len(ranked) - 1 - place))
        line: list[Shape] = [Line(points, colour, 2.5, seat % 2 == 1)] * (len(points) > 1)
        for at, moment in known:
            share, margin = moment.equity[seat], moment.margin[seat]
            line += [Line([point(at, share - margin), point(at, share + margin)], colour)]
            line += [Disc(*point(at, share), 3, colour)]
        line.append(Line([(x, y), (x + 14, above)], colour, 1))
        name = shortened(by_name(f"Seat {seat}", names), _RIGHT - 60, 13)
        line.append(
            Text(x + 17, above, f"{name}: {_figure(last, seat)}", 13, colour, fit=width - x - 20)
        )
        shapes.append(Group(line, {"data-seat": str(seat)}))
    told = (
        f"{moment.what}{f', seat {moment.where}' * bool(moment.where)}: "
        + ", ".join(f"seat {seat} {_figure(moment, seat)}" for seat in seats)
        for _, moment in known[-40:]
    )
    said = by_name(f"Equity, card by card. {'. '.join(told)}.", names)
    return Picture(width, _TOP + tall + _FOOT, shapes, said)


def _short_names(names: Sequence[str], room: float) -> dict[str, str]:
    """Each named seat's name, or two letters of it if they do not all fit."""
    whole = all(shortened(name, room, 13) == name for name in names)

    def short(name: str) -> str:
        first, *rest = name.split()
        return name if whole or is_you(name) else first[0] + rest[-1][0] if rest else first[:2]

    return {str(seat): short(name) for seat, name in enumerate(names) if name}


def _figure(moment: Moment, seat: int) -> str:
    share, margin = moment.equity[seat], moment.margin[seat]
    shown = "<1%" if 0 < share <= 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"
    return shown + f" ±{ceil(100 * margin)}" * (margin > 0)
