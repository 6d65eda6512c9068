"""The compiled loops: drawing a card, putting a hand in order, and the twin of ``bots.keeping``.

A card is the place of its bit in a mask. ``stamps[card, table]`` says when it arrived, which gives
a hand its order. Numba's disk cache notices changes to this file only, so its constants are here.
"""

from typing import Any

import numpy as np

from pokerlab.probability.batch.jit import helper, kernel, lowest, ones, unsigned

_RANKS, _LANES, _ACE = 0x1FFF, 0x0001_0001_0001_0001, 12
_NATURAL = _RANKS * _LANES
_QUEEN = 12  # as a value
_NOTHING, _ONE_PAIR, _MADE = 0, 1, 9
FOR_HIGH, FOR_LOW, FOR_BADUGI, OTHERWISE = range(4)
UNSURE = -1  # in place of what a hand has made: the bot itself must be asked


@kernel
def draw(pools: Any, tables: Any, seed: Any, drawn: Any, out: Any) -> None:
    """A card from each pool. A table's so-manyeth has its own number in a SplitMix64 sequence."""
    for n in range(len(out)):
        table = unsigned(tables[n])
        z = seed + (table << unsigned(32) | unsigned(drawn[table])) * unsigned(0x9E3779B97F4A7C15)
        z = (z ^ z >> unsigned(30)) * unsigned(0xBF58476D1CE4E5B9)
        z = (z ^ z >> unsigned(27)) * unsigned(0x94D049BB133111EB)
        drawn[table] += 1
        pool, place, width = pools[n], 0, 32
        left = np.int64(z >> unsigned(8)) * ones(pool) >> 56
        while width:
            below = ones(pool >> place & (1 << width) - 1)
            passed = below <= left
            place, left, width = place + width * passed, left - below * passed, width >> 1
        out[n] = pool & 1 << place


@kernel
def stamp(stamps: Any, tables: Any, cards: Any, time: int) -> None:
    for n in range(len(tables)):
        if cards[n]:
            stamps[unsigned(lowest(cards[n])), unsigned(tables[n])] = time


@helper
def _sort(hand: Any, held: int, key: Any) -> None:
    """Lowest key first. Cards with equal keys keep their order."""
    for i in range(1, held):
        card, j = hand[unsigned(i)], i
        while j and key[unsigned(hand[unsigned(j - 1)])] > key[unsigned(card)]:
            hand[unsigned(j)] = hand[unsigned(j - 1)]
            j -= 1
        hand[unsigned(j)] = card


@helper
def _pick_up(cards: int, stamps: Any, table: int, hand: Any, key: Any) -> Any:
    held = 0
    while cards:
        card = lowest(cards)
        hand[unsigned(held)], key[unsigned(card)] = card, stamps[unsigned(card), unsigned(table)]
        cards, held = cards & cards - 1, held + 1
    _sort(hand, held, key)
    return held


@kernel
def line_up(cards: Any, stamps: Any, tables: Any, hand: Any, key: Any, out: Any) -> None:
    """Fill ``out[place, n]`` with each set's cards in the order that they arrived."""
    for n in range(len(tables)):
        for i in range(_pick_up(cards[n], stamps, tables[n], hand, key)):
            out[i, n] = 1 << hand[i]


@helper
def _values(cards: int, aim: Any) -> Any:
    """A bit for the value of each rank among some cards."""
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & _RANKS
    return (ranks << 2 | ranks >> 11 & 2) & 0x3FFF if aim.ace_low else ranks << 2


@helper
def _along(run: int, cards: int, hand: Any, held: int, aim: Any) -> Any:
    """The first of ``cards`` in the hand for each value of a straight."""
    core = 0
    for i in range(held):
        card = cards & 1 << hand[unsigned(i)]
        if _values(card, aim) & run:
            core, run = core | card, run & ~_values(card, aim)
    return core


@helper
def _highest(cards: int, wanted: int, aim: Any) -> Any:
    """So many of some cards of different ranks."""
    while ones(cards) > wanted and cards:
        values = _values(cards, aim)
        cards &= ~(_LANES << (lowest(values) + 11) % 13)
    return cards


@helper
def _pattern(own: int, cards: int, short: int, hand: Any, held: int, aim: Any) -> Any:
    """The place of the best straight or flush, or 99 for a draw to one; its cards; and whether
    they go highest first."""
    flush, longest = 0, -1
    for lane in range(4 * aim.flushes):
        suit = cards & _RANKS << 16 * lane
        if ones(suit) > longest:
            longest, flush = ones(suit), suit * (ones(suit) >= short - 1)
    values, in_suit = _values(cards, aim), _values(flush, aim)
    whole = suited = open_ended = before = 0
    for i in range(len(aim.runs)):
        run = aim.runs[i]
        part = run & values
        if ones(part) >= short - 1:
            if ones(part) >= short and not whole:
                whole = run
            if ones(run & in_suit) >= short > 0 and not suited:
                suited = run
            if part == before and not open_ended:
                open_ended = part
            before = part
    made = ones(flush) >= short > 0
    if made and not suited and (not whole or aim.flush < aim.straight):
        return aim.flush, _highest(flush, short, aim) & own, True
    if suited or whole:
        place, among = (aim.straight_flush, flush) if suited else (aim.straight, own)
        return place, _along(suited if suited else whole, among, hand, held, aim), False
    core = flush & own if flush else _along(open_ended, own, hand, held, aim)
    return 99, core * (short >= 4), False


@helper
def _for_high(own: int, commons: int, wilds: int, hand: Any, held: int, key: Any, aim: Any) -> Any:
    cards, sets, first, second = own | commons, 0, 0, 0
    for rank in range(13):
        alike = ones(cards & _LANES << rank)
        sets |= (own & _LANES << rank) * (alike > 1)
        first, second = (alike, first) if alike > first else (first, max(alike, second))
    for i in range(held):
        card = hand[unsigned(i)]
        alike = ones(cards & _LANES << (card & 15))
        suited = aim.flushes and alike < 2 <= ones(cards >> (card & 48) & _RANKS)
        key[unsigned(card)] = -200 * alike - 2 * lowest(_values(1 << card, aim)) - 5 * suited
    _sort(hand, held, key)
    first = min(first + wilds, aim.size)
    second = 2 if second >= 2 and first + 2 <= aim.size else 1
    shape = aim.shapes[first, second]
    if aim.own >= held - 2:
        place, core, by_value = _pattern(own, cards, aim.size - wilds, hand, held, aim)
        if place < shape:
            return core, _MADE, by_value
        if core and (shape == aim.high_card or (shape == aim.pair and wilds)):
            return core, _ONE_PAIR, by_value
    if sets:
        core = 0
        for i in range(held):
            card = sets & 1 << hand[unsigned(i)]
            if ones(_values(core | card, aim)) <= second and ones(core) < min(aim.size, aim.own):
                core |= card
        return core, _MADE if first + second > 4 else first + second - 2 + (first > 2), False
    good = 0
    for i in range(held):
        card = 1 << hand[unsigned(i)]
        good |= card * (lowest(_values(card, aim)) >= _QUEEN - 2 * wilds)
    alone = wilds > 0 or _highest(good, 1, aim) & _LANES << _ACE != 0
    return _highest(good, 2 - alone, aim), max(first - 1 + (first > 2), 0), True


@helper
def _spoiled(cards: int, aim: Any) -> Any:
    """Whether a low is a straight or a flush, where those count against it."""
    spoiled = aim.flushes > 0 and cards >> (lowest(cards) & 48) <= _RANKS
    for i in range(len(aim.runs)):
        spoiled |= aim.runs[i] == _values(cards, aim)
    return spoiled


@helper
def _for_low(commons: int, wilds: int, hand: Any, held: int, key: Any, aim: Any) -> Any:
    """The hand is in order of value, and ``key`` holds those. Cards that are no use go last."""
    seen, room = _values(commons, aim), max(aim.size - wilds, 0)
    best = low = top = spoiler = 0
    for i in range(held):
        card = hand[unsigned(i)]
        value = key[unsigned(card)]
        if seen >> value & 1:
            key[unsigned(card)] += 64
            continue
        seen |= 1 << value
        if ones(best) == aim.size and _spoiled(best, aim):
            if value > aim.stand and top <= aim.hold:
                return 0, UNSURE
            best, low, key[unsigned(spoiler)] = best ^ 1 << spoiler, low & ~(1 << spoiler), 48 - top
        if ones(best) < room:
            best, low = best | 1 << card, low | (value <= aim.hold) << card
            top, spoiler = value, card
    if ones(best) == aim.size and _spoiled(best, aim):
        key[unsigned(spoiler)] = 48 - top
        return low, UNSURE if top <= aim.hold else _NOTHING
    return (best, _MADE) if ones(best) == room > 0 and top <= aim.stand else (low, _NOTHING)


@helper
def _for_badugi(own: int, wilds: int, hand: Any, held: int, key: Any, aim: Any) -> Any:
    """Likewise. Of two badugis with the same ranks, that with the lower suits first is taken."""
    best = 0
    for i in range(held):
        card = hand[unsigned(i)]
        best |= (best >> (card & 48) & _RANKS == 0) << card
    if ones(_values(best, aim)) < ones(best):
        least = 1 << 62
        for subset in range(1 << held):
            cards = suits = order = 0
            for i in range(held):
                card = hand[unsigned(i)] if subset >> i & 1 else -1
                if card >= 0:
                    cards, suits = cards | 1 << card, suits | 1 << (card >> 4)
                    order = order << 2 | card >> 4
            size = ones(cards)
            if size == ones(suits) == ones(_values(cards, aim)) <= aim.size:
                cost = (4 - size) << 24 | _values(cards, aim) << 8 | order
                best, least = (cards, cost) if cost < least else (best, least)
    core = low = 0
    for i in range(held):
        card = hand[unsigned(i)]
        if best >> card & 1 and ones(core) < aim.size - wilds:
            core, low = core | 1 << card, low | (key[unsigned(card)] <= aim.fair) << card
        else:
            key[unsigned(card)] += 16
    short = aim.size - wilds - ones(core)
    return low if short > 1 or (short > 0 and aim.draws > 1) else core, _MADE * (short <= 0)


@kernel
def wants(
    cards: Any, stamps: Any, tables: Any, aim: Any, hand: Any, key: Any, order: Any, out: Any
) -> None:
    """Sort each hand, most wanted first, and say which cards it keeps and what it has made.

    The rows of ``cards`` are the hand's natural cards, the natural commons and how many are wild.
    """
    for n in range(len(tables)):
        own, commons, wilds = cards[0, n], cards[1, n], cards[2, n]
        held = _pick_up(own, stamps, tables[n], hand, key)
        if aim.kind == FOR_HIGH:
            kept, made, by_value = _for_high(own, commons, wilds, hand, held, key, aim)
            for i in range(held):
                card = hand[unsigned(i)]
                value = lowest(_values(1 << card, aim))
                key[unsigned(card)] = -value * by_value if kept >> card & 1 else 1
        else:
            for i in range(held):
                key[unsigned(hand[unsigned(i)])] = lowest(_values(1 << hand[unsigned(i)], aim))
            _sort(hand, held, key)
            if aim.kind == FOR_LOW:
                kept, made = _for_low(commons, wilds, hand, held, key, aim)
            elif aim.kind == FOR_BADUGI and held <= 8:
                kept, made = _for_badugi(own, wilds, hand, held, key, aim)
            else:
                kept, made = 0, UNSURE
        _sort(hand, held, key)
        for i in range(held):
            order[i, n] = 1 << hand[unsigned(i)]
        out[0, n], out[1, n] = kept, made
