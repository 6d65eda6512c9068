"""At a showdown, each pot with its size and its winners, set out in whatever room there is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from pokerlab.engine.result import Award, Pot, side_name
from pokerlab.engine.view import View
from pokerlab.english import listed
from pokerlab.views.canvas.card_art import GOLD, PAPER
from pokerlab.views.canvas.drawing import (
    SQUEEZE,
    Box,
    Group,
    Picture,
    Shape,
    Text,
    shortened,
    text_width,
    wrapped,
)
from pokerlab.views.table.measures import LINE, Size

_SIZE, _PAD, _GUTTER, _INDENT = 14, 8, 14, 10


class Entry(NamedTuple):
    """A pot, or a ``part`` of one: what it is and its size, and then where it goes."""

    what: str
    where: str = ""
    part: bool = False


def chips_within(chips: int, room: float, size: float, *, bold: bool = False) -> str:
    """A number of chips, rounded down to "12.3M" or the like only if it must be."""
    ways = [f"{chips:,}"]
    for power, sign in ((12, "T"), (9, "B"), (6, "M"), (3, "k")):
        whole, tenth = divmod(chips // 10 ** (power - 1), 10)
        if whole:
            ways += [f"{whole}.{tenth}{sign}", f"{whole}{sign}"]
            break
    return next((x for x in ways if SQUEEZE * text_width(x, size, bold=bold) <= room), ways[-1])


def in_words(view: View) -> str:
    if view.result is None:
        return f"Pot {view.pot}."
    said = (f"{what} {where}".replace("→", "to", 1).strip() for what, where, _ in _entries(view))
    return " ".join(f"{entry}." for entry in said)


def ledgers(view: View) -> Iterator[list[Entry]]:
    """The pots in full, and then in fewer words: side pots that go the same way are joined."""
    yield _entries(view)
    yield _entries(view, brief=True)


def cut_short(view: View, room: Size) -> Picture:
    """As many pots as fit, and the sum of the rest. Failing that, the first is drawn smaller."""
    for most in range(min(len(view.result.pots if view.result else ()), 12), 0, -1):
        if drawn := ledger(_entries(view, brief=True, most=most), room):
            return drawn
    zoom, entries = 0.93, _entries(view, brief=True, most=1)
    while not (drawn := ledger(entries, (room[0] / zoom, room[1] / zoom))):
        zoom *= 0.93
    return Picture(drawn.width * zoom, drawn.height * zoom, [drawn.at(0, 0, zoom)], "")


def _entries(view: View, *, brief: bool = False, most: int | None = None) -> list[Entry]:
    assert view.result
    pots, house, guts = view.result.pots, view.plan.house, view.plan.guts
    since = takewhile(lambda event: event.kind not in ("showdown", "deal"), reversed(view.events))
    paid = [event.amount for event in since if event.kind == "win"]
    if not pots:
        return [Entry(f"Pot {view.pot:,}", "is not won")]
    # In these games the best hand may not take the pot, so that is not said until it happens.
    void = house.ties_void and len(view.result.winners) > 1
    if not paid and (house.legs or void or (guts and guts.to_winner)):
        best = _names(view, view.result.winners, brief)
        return [Entry(f"Pot {view.pot:,}"), Entry("Tied:" if void else "Deal won by", best)]
    numbered = list(enumerate(pots))
    runs = [[pot] for pot in numbered]
    if brief:
        runs[1:] = [[*run] for _, run in groupby(numbered[1:], lambda pot: _fate(pot[1]))]
    entries = [entry for run in runs[:most] for entry in _pot(view, run, len(pots), brief)]
    if rest := [pot for run in runs[most or len(runs) :] for _, pot in run]:
        more = "1 more pot" if len(rest) == 1 else f"{len(rest)} more pots"
        entries.append(Entry(f"{more}: {sum(pot.amount for pot in rest):,}"))
    matched = view.pot - max(sum(pot.amount for pot in pots) - sum(paid), 0)
    return entries + [Entry(f"Next pot {matched:,}")] * (matched > 0)


def _fate(pot: Pot) -> list[tuple[str, tuple[int, ...]]]:
    return [(award.side, award.seats) for award in pot.awards]


def _pot(view: View, run: Sequence[tuple[int, Pot]], count: int, brief: bool) -> list[Entry]:
    """One pot, or a run of side pots that go the same way."""
    (first, pot), last = run[0], run[-1][0]
    name = "Pot" if count == 1 else "Main pot" if not first else "Side pot"
    if count > 2:
        name += ":" if not first else f" {first}:" if first == last else f"s {first}\u2013{last}:"
    whole = f"{name} {sum(pot.amount for _, pot in run):,}"
    parts = []
    for at, award in enumerate(pot.awards):
        won = _summed([pot.awards[at] for _, pot in run])
        shares = [f"{_name(view, seat, brief)} ({chips:,})" for seat, chips in won.items()]
        who = listed(shares) if shares[1:] and not brief else _names(view, award.seats, brief)
        what = f"{side_name(award.side).capitalize()} {won.total():,}"
        parts.append(Entry(what, f"→ {who}", part=True))
    return [Entry(whole, parts[0].where)] if len(parts) == 1 else [Entry(whole), *parts]


def _summed(awards: Sequence[Award]) -> Counter[int]:
    won: Counter[int] = Counter()
    for award in awards:
        won.update(dict(zip(award.seats, award.chips, strict=True)))
    return won


def _name(view: View, seat: int, brief: bool) -> str:
    return shortened(view.name(seat), 70 if brief else 150, _SIZE, bold=True)


def _names(view: View, seats: Sequence[int], brief: bool) -> str:
    if brief and len(seats) > 3:
        return f"{len(seats)} players"
    return listed(_name(view, seat, brief) for seat in seats)


def ledger(entries: Sequence[Entry], room: Size) -> Picture | None:
    """The entries on a shaded panel, in as few columns as will hold them, if any will."""
    rows = int((room[1] - 2) // LINE)
    for count in (1, 2, 3, 4):
        wide = (room[0] - 2 * _PAD - _GUTTER * (count - 1)) / count
        if wide < 80:
            break
        if len(entries) <= rows * count and (columns := _columns(entries, wide, rows, count)):
            return _panel(columns, room[1])
    return None


def _columns(
    entries: Sequence[Entry], wide: float, rows: int, count: int
) -> list[list[list[Text]]] | None:
    """Columns of lines. A pot is kept in one column with its parts."""
    pots: list[list[list[Text]]] = []
    for entry in entries:
        if (lines := _lines(entry, wide)) is None:
            return None
        if entry.part:
            pots[-1] += lines
        else:
            pots.append(lines)
    for deepest in range(max(map(len, pots)), rows + 1):
        columns: list[list[list[Text]]] = [[]]
        for pot in pots:
            if len(columns[-1]) + len(pot) > deepest:
                columns.append([])
            columns[-1] += pot
        if len(columns) <= count:
            return columns
    return None


def _lines(entry: Entry, wide: float) -> list[list[Text]] | None:
    """An entry on one line, squeezed a little if need be, or else with its winners below."""
    left = _INDENT * entry.part
    head, tail = text_width(entry.what, _SIZE), text_width(entry.where, _SIZE, bold=True)
    squeeze = min((wide - left - 5) / (head + tail), 1)
    if squeeze >= SQUEEZE:
        what = Text(left, 0, entry.what, _SIZE, PAPER, fit=head * squeeze)
        x = left + what.width + 5
        where = Text(x, 0, entry.where, _SIZE, GOLD, bold=True, fit=tail * squeeze)
        return [[what, where] if entry.where else [what]]
    if head * SQUEEZE > wide - left:
        return None
    wide, lines = wide - left, [Text(left, 0, entry.what, _SIZE, PAPER, fit=wide - left)]
    below = wrapped(entry.where, wide / SQUEEZE, _SIZE, bold=True)
    lines += [Text(left, 0, line, _SIZE, GOLD, bold=True, fit=wide) for line in below]
    return [[line] for line in lines]


def _panel(columns: Sequence[Sequence[Sequence[Text]]], highest: float) -> Picture:
    deep = max(map(len, columns)) * LINE
    height, x = min(deep + 12, highest), float(_PAD)
    shapes: list[Shape] = []
    for column in columns:
        for row, line in enumerate(column):
            shapes.append(Group(line, x=x, y=(height - deep) / 2 + (row + 0.5) * LINE))
        x += max(line[-1].x + line[-1].width for line in column) + _GUTTER
    width = x - _GUTTER + _PAD
    panel = Group([Box(0, 0, width, height, "#0000005c", radius=10), *shapes], {"data-pots": ""})
    return Picture(width, height, [panel], "")
