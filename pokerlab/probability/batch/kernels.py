"""The compiled inner loops: dealing cards and scoring hands, a batch of deals at a time.

They know no variant and no ranking. Cards come as masks (``masks.py``) and rankings as tables
(``lookups.py``). Numba's disk cache notices changes to this file only, so its constants are
written here.
"""

from typing import Any

from pokerlab.probability.batch.jit import helper, highest, kernel, lowest, ones, unsigned

_RANKS = 0x1FFF
_NATURAL = 0x1FFF_1FFF_1FFF_1FFF
_WILD, _BUG = 13, 14
_DIRECT_HIGH = 1
_FIVE, _STRAIGHT_FLUSH, _QUADS, _FULL_HOUSE, _FLUSH, _STRAIGHT, _TRIPS, _TWO_PAIR, _PAIR = range(9)
_LOW = 0xFFFFFF


# Dealing. A group is some slots whose order does not matter. It takes ``sizes[g]`` cards from
# the first ``reaches[g]`` of the deck, and no group reaches less far than the one before.


@helper
def _mixed(seed: Any) -> Any:
    """SplitMix64's output for a state."""
    z = (seed ^ seed >> unsigned(30)) * unsigned(0xBF58476D1CE4E5B9)
    return (z ^ z >> unsigned(27)) * unsigned(0x94D049BB133111EB)


@kernel
def deal(deck: Any, sizes: Any, reaches: Any, seed: Any, work: Any, out: Any) -> None:
    """Fill ``out[group, deal]`` at random: a partial shuffle."""
    narrow = len(sizes) > 0 and reaches[0] < len(deck)
    for n in range(out.shape[1]):
        if narrow or n == 0:
            for i in range(len(deck)):
                work[i] = deck[i]
        dealt = 0
        for group in range(len(sizes)):
            mask, reach = 0, reaches[group]
            for _ in range(sizes[group]):
                seed += unsigned(0x9E3779B97F4A7C15)
                pick = unsigned(dealt) + (
                    (_mixed(seed) >> unsigned(8)) * unsigned(reach - dealt) >> unsigned(56)
                )
                card = work[pick]
                work[pick] = work[unsigned(dealt)]
                work[unsigned(dealt)] = card
                mask |= card
                dealt += 1
            out[group, n] = mask


@kernel
def deal_around(deck: Any, sizes: Any, taken: Any, seed: Any, out: Any) -> None:
    """As ``deal``, from the whole deck but for the cards that each deal has already ``taken``."""
    cards, low = unsigned(len(deck)), unsigned(2**58 - 1)
    for n in range(out.shape[1]):
        used = taken[n]
        for group in range(len(sizes)):
            before, left = used, sizes[group]
            while left:
                seed += unsigned(0x9E3779B97F4A7C15)
                z = _mixed(seed) >> unsigned(6)
                # Five picks use under half of a number's bits, so their bias is beyond any sample.
                for _ in range(5):
                    z = (z & low) * cards
                    card = deck[z >> unsigned(58)]
                    left -= card & used == 0
                    used |= card
                    if not left:
                        break
            out[group, n] = used ^ before


@kernel
def count_through(deck: Any, sizes: Any, reaches: Any, chosen: Any, pools: Any, out: Any) -> None:
    """Fill ``out[group, deal]`` with consecutive deals, as an odometer turns.

    ``chosen[group]`` has a bit for each card that the group takes of those left to it.
    """
    groups = len(sizes)
    moved, stale = 0, 0
    for n in range(out.shape[1]):
        used = 0
        for group in range(groups):
            if group >= stale:
                left = 0
                for i in range(reaches[group]):
                    pools[group, left] = deck[i]
                    left += deck[i] & used == 0
                pools[group, 63] = left
            if group < moved:
                mask = out[group, n - 1]
            else:
                mask, bits = 0, chosen[group]
                while bits:
                    mask |= pools[group, unsigned(lowest(bits))]
                    bits &= bits - 1
            out[group, n] = mask
            used |= mask
        for moved in range(groups - 1, -1, -1):
            bits = chosen[moved]
            ripple = bits + (bits & -bits)
            chosen[moved] = ripple | (bits ^ ripple) >> 2 >> lowest(bits)
            if not chosen[moved] >> pools[moved, 63]:
                break
            chosen[moved] = (1 << sizes[moved]) - 1
        stale = moved + 1


# Scoring. Each kernel tries one option, and raises ``best`` where it does better. For poker that
# is the number of cards that play << 24 | the score, so that a fuller hand always wins.


@helper
def _high(cards: int, wilds: int, t: Any) -> Any:
    """The best five of five or more cards, straight from their bits."""
    c, d, h, s = cards & _RANKS, cards >> 16 & _RANKS, cards >> 32 & _RANKS, cards >> 48
    ranks = c | d | h | s
    paired = c & d | h & s | (c | d) & (h | s)
    two, three, four, five = paired, c & d & (h | s) | h & s & (c | d), c & d & h & s, 0
    for _ in range(wilds):
        five, four, three, two = four, three, two, ranks
    if wilds > 4:
        five = three = t.deck
    if not three:
        # A table, since no pair, one and two are too alike in chance for a branch to be foreseen.
        pairs = t.pairs[unsigned(1 << highest(ranks) if wilds else two)]
        best = pairs >> 32 | t.top[unsigned(ranks ^ pairs >> 8 & _RANKS)] >> (pairs & 31)
    elif five:
        best = t.tiers[_FIVE] | (highest(five) + 2) * 0x11111
    else:
        first = highest(four if four else three)
        rest = ranks ^ 1 << first
        if four:
            best = t.tiers[_QUADS] | (first + 2) * 0x11110 | highest(rest) + 2
        elif paired & rest:
            best = t.tiers[_FULL_HOUSE] | (first + 2) * 0x11100
            best |= (highest(paired & rest) + 2) * 0x11
        else:
            best = t.tiers[_TRIPS] | (first + 2) * 0x11100 | t.top[unsigned(rest)] >> 12
    spare = (wilds if wilds < 5 else 5) << 13
    run = t.runs[unsigned(spare | ranks)]
    best = max(best, (t.tiers[_STRAIGHT] | run) & -run >> 63)
    need = 5 - wilds if t.flushes else 14
    if (ones(c) < need) & (ones(d) < need) & (ones(h) < need) & (ones(s) < need):
        return best
    for lane in range(4):
        suit = cards >> 16 * lane & _RANKS
        if ones(suit) >= need:
            run = t.runs[unsigned(spare | suit)]
            for _ in range(wilds):
                if t.deck & ~suit:
                    suit |= 1 << highest(t.deck & ~suit)
            flush = (
                t.tiers[_STRAIGHT_FLUSH] | run if run else t.tiers[_FLUSH] | t.top[unsigned(suit)]
            )
            if flush > best:
                best = flush
    return best


@helper
def _turned(cards: int, ace_low: int) -> int:
    """Move low aces to the bottom of each suit."""
    aces = cards & 0x1000_1000_1000_1000
    return (cards ^ aces) << 1 | aces >> 12 if ace_low else cards


@helper
def _low(cards: int, t: Any) -> Any:
    """The best five natural cards with no pair, straight or flush, or -1 if there are none."""
    cards = _turned(cards, t.ace_low)
    c, d, h, s = cards & _RANKS, cards >> 16 & _RANKS, cards >> 32 & _RANKS, cards >> 48
    ranks = c | d | h | s
    if ones(ranks) < 5:
        return -1
    paired = c & d | h & s | (c | d) & (h | s)
    above = ranks
    for _ in range(5):
        above &= above - 1
    five = ranks ^ above
    while five:
        if ones(five) == 5 and not t.runs[unsigned(five)]:
            one_suit = five & c == five or five & d == five or five & h == five or five & s == five
            if not (t.flushes and one_suit and not five & paired):
                return _LOW - t.top[unsigned(five)]
        five = (five - ranks) & ranks
    return -1


@helper
def _hands(held: Any, shares: Any, wild: int, bugs: int, t: Any, lists: Any, ends: Any) -> Any:
    """Try every hand that takes ``shares[part]`` cards of each part.

    ``lists[k]`` gathers the hands of k cards so far, each as 16 * state + the suits it could be.
    """
    lists[0, 0], ends[0] = 15, 1
    base = 0
    for part in range(len(held)):
        cards, goal = held[part], base + shares[part]
        for k in range(base + 1, goal + 1):
            ends[k] = 0
        left, deepest = ones(cards), base
        while cards and goal > base:
            place = lowest(cards)
            cards &= cards - 1
            left -= 1
            symbol, suits = place & 15, 1 << (place >> 4)
            if (wild | bugs) >> place & 1:
                symbol, suits = _WILD if wild >> place & 1 else _BUG, 15
            k = deepest
            while k >= base and k + 1 + left >= goal:
                end = ends[k + 1]
                for i in range(ends[k]):
                    hand = lists[unsigned(k), unsigned(i)]
                    step = t.steps[unsigned(hand & ~15 | symbol)]
                    lists[unsigned(k + 1), unsigned(end + i)] = step | hand & suits
                ends[k + 1] = end + ends[k]
                k -= 1
            deepest += deepest < goal - 1
        base = goal
    best = -1
    for i in range(ends[base]):
        hand = lists[unsigned(base), unsigned(i)]
        score = t.scores[unsigned(hand >> 4 << 1 | ((hand & 15) + 15) >> 4)]
        best = score if score > best else best
    return best


@kernel
def direct(cards: Any, wilds: Any, t: Any, todo: Any, best: Any) -> None:
    """Score cards of which any five may play, and clear ``todo`` where that was possible."""
    for n in range(len(best)):
        wild = cards[n] & wilds[n]
        natural = cards[n] & _NATURAL & ~wild
        score = -1
        if todo[n] and ones(natural | wild) >= 5:
            if t.method == _DIRECT_HIGH:
                score = _high(natural, ones(wild), t) if wild else _high(natural, 0, t)
            elif not wild:
                score = _low(natural, t)
        todo[n] = score < 0
        score |= 5 << 24
        best[n] = score if score > best[n] else best[n]


@helper
def _picks(cards: int, wild: int, bugs: int, picks: Any, t: Any, held: Any, found: Any) -> Any:
    """Fill ``found`` with 16 * state + suits for each way to pick some of the cards."""
    places, ways = picks
    have = ones(cards)
    for at in range(have):
        place = lowest(cards)
        cards &= cards - 1
        held[at] = (place & 15) << 4 | 1 << (place >> 4)
        if (wild | bugs) >> place & 1:
            held[at] = (_WILD if wild >> place & 1 else _BUG) << 4 | 15
    for way in range(ways[have]):
        state, suits = 0, 15
        for at in range(places.shape[1]):
            card = held[unsigned(places[way, at])]
            state, suits = t.steps[unsigned(state | card >> 4)], suits & card
        found[way] = state | suits
    return ways[have]


@kernel
def split(parts: Any, wilds: Any, bugs: Any, t: Any, joined: Any, room: Any, best: Any) -> None:
    """Score every hand of so many cards from one part and the rest from another.

    ``joined`` has the picks of each part, the first state of each pick's size, and the scores
    by the two states and whether they are of one suit.
    """
    few, many, (first, second), scores = joined
    held, picks, others = room[0], room[1], room[2]
    for n in range(len(best)):
        wild, bug = wilds[n], bugs[n]
        playing, top = _NATURAL | wild | bug, -1
        some = _picks(parts[0, n] & playing, wild, bug, few, t, held, picks)
        more = _picks(parts[1, n] & playing, wild, bug, many, t, held, others) if some else 0
        for j in range(some):
            held[j] = (picks[j] >> 4) - first << 1
        held[some] = -1  # A loop of known length would be vectorised, and gathers are slow.
        for i in range(more):
            row, suits, j = scores[unsigned((others[i] >> 4) - second)], others[i] & 15, unsigned(0)
            while held[j] >= 0:
                top = max(
                    top, row[unsigned(held[j] | (picks[j] & suits != 0) if suits else held[j])]
                )
                j += unsigned(1)
        best[n] = max(best[n], t.size << 24 | top)


@kernel
def search(
    parts: Any, limits: Any, wilds: Any, bugs: Any, t: Any, room: Any, flags: Any, best: Any
) -> None:
    """Score the deals still ``todo`` by trying every legal hand."""
    count = len(parts)
    (work, lists), (todo, short) = room, flags
    held, least, most, shares, ends = work[0, :count], work[1], work[2], work[3], work[4]
    for n in range(len(best)):
        if not todo[n]:
            continue
        wild, bug = wilds[n], bugs[n]
        taken = reach = 0
        possible = True
        for part in range(count):
            held[part] = parts[part, n] & (_NATURAL | wild | bug)
            have = ones(held[part])
            most[part] = have if have < limits[part, 1] else limits[part, 1]
            least[part] = have if short[n] and have < limits[part, 0] else limits[part, 0]
            shares[part] = least[part]
            possible &= shares[part] <= most[part]
            taken += shares[part]
            reach += most[part]
        playing = t.size if t.size < reach else reach
        part = 0 if possible and taken <= playing else count
        while part < count:
            if taken == playing:
                score = playing << 24 | _hands(held, shares, wild, bug, t, lists, ends)
                best[n] = score if score > best[n] else best[n]
            part = 0
            while part < count and (shares[part] == most[part] or taken == playing):
                taken -= shares[part] - least[part]
                shares[part] = least[part]
                part += 1
            if part < count:
                shares[part] += 1
                taken += 1


@kernel
def badugi(cards: Any, wilds: Any, t: Any, best: Any) -> None:
    """Take at most one card of each suit, in every way, and let wilds fill the lowest gaps."""
    for n in range(len(best)):
        wild = ones(cards[n] & wilds[n])
        natural = _turned(cards[n] & ~wilds[n] & _NATURAL, t.ace_low)
        # Bit 13 of a suit stands for taking none of it.
        every = natural | 0x2000_2000_2000_2000
        left, lane = every, 0
        while lane < 4:
            ranks = 0
            for lane in range(4):
                ranks |= 1 << lowest(left >> 16 * lane)
            ranks &= _RANKS
            for _ in range(wild):
                gaps = t.deck & ~ranks
                ranks |= gaps & -gaps if ones(ranks) < t.size else 0
            score = ones(ranks) << 20 | 0xFFFFF - t.top[unsigned(ranks)]
            if ones(ranks) <= t.size and score > best[n]:
                best[n] = score
            lane = 0
            while lane < 4 and not left >> 16 * lane & _RANKS:
                left |= every & _RANKS << 16 * lane
                lane += 1
            if lane < 4:
                left ^= 1 << 16 * lane + lowest(left >> 16 * lane)
