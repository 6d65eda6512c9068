"""The difference between two games, by what their rules mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal, TypeAlias

from pokerlab.cards import DECK, SUIT_NAMES, rank_name
from pokerlab.english import listed
from pokerlab.library.entries import Entry
from pokerlab.library.meaning import Piece, actions, as_worded, standing
from pokerlab.reader import Variant
from pokerlab.reader.sentences import read_rule, understood
from pokerlab.rules import nodes

Kind: TypeAlias = Literal["added", "removed", "changed", "moved"]
Edit: TypeAlias = tuple[Sequence[Piece], Sequence[Piece]]  # what goes, and what takes its place

# What a kind of standing rule, or a setting, decides. Two games that agree on the outcome do
# not differ in it, even if only one of them spells it out.
_DECIDES = {
    "Use": "ways",
    "Qualify": "qualifiers",
    "Deck": "deck",
    "seats": "seats",
    "as usual": "nothing",
    **dict.fromkeys(("ante", "antes", "blinds", "limit", "bets", "raises"), "stakes"),
    **dict.fromkeys(
        ("Rank", "Outranks", "straights", "flushes", "wheel", "short straights", "low aces"),
        "rankings",
    ),
}


@dataclass(frozen=True)
class Change:
    """One difference. ``before`` and ``after`` number the rules concerned in each game."""

    kind: Kind
    text: str
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Change: {self.text}>"


def changes(before: Entry, after: Entry) -> list[Change]:
    """What the second game changes. Where either cannot be played, its rules are taken singly."""
    old, new = before.variant, after.variant
    if old is None or new is None:
        (old_done, old_held), (new_done, new_held) = map(as_worded, (before.sheet, after.sheet))
    elif old.plan.meaning == new.plan.meaning:
        return []
    else:
        old_done, new_done = actions(old), actions(new)
        agreed = _agreed(old, new)
        old_held, new_held = (
            [piece for piece in standing(game) if _DECIDES.get(_subject(piece)) not in agreed]
            for game in (old, new)
        )
    found = [
        *_action_changes(old_done, new_done),
        *_wild_changes(old_held, new_held),
        *(_described(*edit) for edit in _standing_edits(old_held, new_held)),
    ]
    return _without_repeats(found)


def _agreed(old: Variant, new: Variant) -> set[str]:
    one, other = old.plan, new.plan
    same = {name: getattr(one, name) == getattr(other, name) for name in ("deck", "stakes")}
    same |= {
        "nothing": True,
        "qualifiers": one.qualifiers == other.qualifiers,
        "ways": set(one.ways) == set(other.ways),
        "rankings": one.rankings == other.rankings,
        "seats": (old.min_players, old.max_players) == (new.min_players, new.max_players),
    }
    return {name for name, agrees in same.items() if agrees}


def _subject(piece: Piece) -> str:
    return piece.node.name if isinstance(piece.node, nodes.Setting) else type(piece.node).__name__


def _same(one: Piece, other: Piece) -> bool:
    """Equal, or the same instruction: "flip the next card" lands elsewhere on a new layout."""
    if type(one.node) is not type(other.node):
        return False
    if one.node == other.node:
        return True
    fitted = any(piece.node not in piece.rules[0].nodes for piece in (one, other))
    return fitted and [rule.nodes for rule in one.rules] == [rule.nodes for rule in other.rules]


def _edits(old: list[Piece], new: list[Piece]) -> list[Edit]:
    """Line two lists of actions up, pairing equal ones first and then those of a kind.

    An action that each game has just once is a landmark, and outweighs one of many like bets.
    """
    worth = [[3 if _same(a, b) else int(type(a.node) is type(b.node)) for b in new] for a in old]
    columns = [column.count(3) for column in zip(*worth, strict=True)]
    for row in worth:
        if row.count(3) == 1 and columns[j := row.index(3)] == 1:
            row[j] = 5
    best = [[0] * (len(new) + 1) for _ in range(len(old) + 1)]
    for i in reversed(range(len(old))):
        for j in reversed(range(len(new))):
            best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + worth[i][j])

    edits: list[Edit] = []
    i = j = from_i = from_j = 0
    while i < len(old) and j < len(new):
        if worth[i][j] and best[i][j] == best[i + 1][j + 1] + worth[i][j]:
            edits.append((old[from_i:i], new[from_j:j]))
            if worth[i][j] == 1:
                edits.append(([old[i]], [new[j]]))
            i, j = from_i, from_j = i + 1, j + 1
        elif best[i][j] == best[i + 1][j]:
            i += 1
        else:
            j += 1
    edits.append((old[from_i:], new[from_j:]))
    return [edit for edit in edits if any(edit)]


def _action_changes(before: list[Piece], after: list[Piece]) -> Iterator[Change]:
    """Actions that leave one place and turn up in another have moved."""
    edits = _edits(before, after)
    edits = _moved_apart(edits, {index for move in _moves(edits).items() for index in move})
    moves = _moves(edits)
    times = Counter((_nodes(old), _nodes(new)) for old, new in edits)
    replaced = [piece for old, new in edits if new for piece in old]
    for index, (old, new) in enumerate(edits):
        if index in moves:
            text = f"{_said(new)} comes {'later' if moves[index] < index else 'earlier'}."
            yield Change("moved", text, _numbers(edits[moves[index]][0]), _numbers(new))
        elif index not in moves.values():
            change, place = _described(old, new), ""
            # Where the other game has these actions too, say which of them is meant.
            if len(old) + len(new) == 1 == times[_nodes(old), _nodes(new)]:
                place = _place((old or new)[0], before + after)
            if not old and _among(new, before):
                change = replace(change, text=f"Adds {_said(new)}{place}.")
            elif not new and _among(old, after + replaced):
                change = replace(change, text=f"Drops {_rounds(old)}{place}.")
            yield change


def _moves(edits: list[Edit]) -> dict[int, int]:
    """For each edit that puts actions in, the edit that takes the same ones out."""
    added = {_nodes(new): index for index, (old, new) in enumerate(edits) if not old}
    return {
        added.pop(_nodes(old)): index
        for index, (old, new) in enumerate(edits)
        if not new and _nodes(old) in added
    }


def _moved_apart(edits: list[Edit], whole: set[int]) -> list[Edit]:
    """Take out of larger edits an action that merely goes from one to another."""
    loose = [edit for index, edit in enumerate(edits) if index not in whole]
    gone, come = (Counter(p.node for edit in loose for p in edit[end]) for end in (0, 1))
    paired = {p.node for old, new in loose if len(old) == len(new) == 1 for p in (*old, *new)}
    moved = {node for node in gone if gone[node] == come[node] == 1} - paired
    found: list[Edit] = []
    for index, (old, new) in enumerate(edits):
        apart = () if index in whole else moved
        found += [([piece], []) for piece in old if piece.node in apart]
        found.append(
            ([p for p in old if p.node not in apart], [p for p in new if p.node not in apart])
        )
        found += [([], [piece]) for piece in new if piece.node in apart]
    return [edit for edit in found if any(edit)]


def _among(pieces: Sequence[Piece], others: Sequence[Piece]) -> bool:
    return all(any(_same(piece, other) for other in others) for piece in pieces)


def _place(piece: Piece, pieces: list[Piece]) -> str:
    """What an action follows, unless that is one of many bets."""
    for last, this in pairwise(pieces):
        if this is piece and not isinstance(last.node, nodes.Bet | nodes.Showdown):
            return f" after {_said([last])}"
    return ""


def _rounds(pieces: Sequence[Piece]) -> str:
    once = list({piece.rules: piece for piece in pieces}.values())
    rounds, odd = divmod(len(pieces), len(once))
    if odd or not _said(once).startswith("“"):
        return _said(pieces)
    return f"{'a round' if rounds == 1 else f'{_count(rounds)} rounds'} of {_said(once)}"


def _standing_edits(old: list[Piece], new: list[Piece]) -> Iterator[Edit]:
    """Standing rules hold wherever they are listed, so only their presence counts."""

    def lacking(these: list[Piece], those: list[Piece]) -> list[Piece]:
        others = {piece.node for piece in those}
        return [piece for piece in these if piece.node not in others and not _fixed_wilds(piece)]

    old, new = _in_force(old), _in_force(new)
    worded = {rule.nodes for piece in old for rule in piece.rules}
    worded &= {rule.nodes for piece in new for rule in piece.rules}
    old, new = ([p for p in held if not _follows_layout(p, worded)] for held in (old, new))
    gone = lacking(old, new)
    for piece in lacking(new, old):
        replaced = [other for other in gone if _subject(other) == _subject(piece)][:1]
        gone = [other for other in gone if other not in replaced]
        yield replaced, [piece]
    yield from (([piece], []) for piece in gone)


def _follows_layout(piece: Piece, worded: set[tuple[nodes.Node, ...]]) -> bool:
    """Whether a piece is a shared rule, such as "the centre is wild", fitted to its own layout."""
    return piece.rules[0].nodes in worded and piece.node not in piece.rules[0].nodes


def _in_force(pieces: list[Piece]) -> list[Piece]:
    """A later ranking or setting overrides an earlier one."""

    def key(node: nodes.Node) -> object:
        if isinstance(node, nodes.Rank):
            return node.side, bool(node.points)
        return node.name if isinstance(node, nodes.Setting) else node

    return list({key(piece.node): piece for piece in pieces}.values())


def _fixed_wilds(piece: Piece) -> nodes.CardSet:
    """The cards that a rule makes wild for everyone, always."""
    cards = piece.node.pick.among if isinstance(piece.node, nodes.Wild) else None
    plain = nodes.Wild(nodes.Pick("deck", among=cards))
    return cards if cards and piece.node == plain else frozenset()


def _wild_changes(old: list[Piece], new: list[Piece]) -> Iterator[Change]:
    was, now = (frozenset().union(*map(_fixed_wilds, pieces)) for pieces in (old, new))
    if cards := now - was:
        rules = _numbers([piece for piece in new if _fixed_wilds(piece) & cards])
        verb = "becomes" if len(cards) == 1 else "become"
        yield Change("added", f"{_named(cards)} {verb} wild.", after=rules)
    if cards := was - now:
        rules = _numbers([piece for piece in old if _fixed_wilds(piece) & cards])
        verb = "is" if len(cards) == 1 else "are"
        yield Change("removed", f"{_named(cards)} {verb} no longer wild.", before=rules)


def _named(cards: nodes.CardSet) -> str:
    """Cards by suit and rank where those are complete: "Nines and the king of hearts"."""
    suits = [s for s in range(4) if all(card in cards for card in DECK if card.suit == s)]
    names = [SUIT_NAMES[suit] for suit in suits]
    singles = []
    for rank, four in groupby(DECK, lambda card: card.rank):
        held = [card for card in four if card in cards]
        if len(held) == 4 > len(suits):
            names.append(rank_name(rank, plural=True))
        else:
            singles += [f"the {card.name}" for card in held if card.suit not in suits]
    jokers = sum(card.joker for card in cards)
    names += ["the joker" if jokers == 1 else "jokers"] * bool(jokers)
    return listed(names + singles).capitalize()


def _described(old: Sequence[Piece], new: Sequence[Piece]) -> Change:
    if not old:
        return Change("added", f"Adds {_said(new)}.", after=_numbers(new))
    if not new:
        return Change("removed", f"Drops {_said(old)}.", before=_numbers(old))
    text = _recounted(old[0].node, new[0].node) if len(old) == len(new) == 1 else None
    text = text or f"{_said(new)} replaces {_said(old)}."
    return Change("changed", text, _numbers(old), _numbers(new))


def _recounted(old: nodes.Node, new: nodes.Node) -> str | None:
    """Shorter words for the commonest changes, where only a number or a face differs."""
    match old, new:
        case nodes.Deal() as was, nodes.Deal(face="up" | "down") as now if was.face != "blind":
            dealt = f"Each player gets {_cards(now.count)} face {now.face} instead of"
            if replace(was, count=now.count) == now:
                return f"{dealt} {_count(was.count)}."
            if replace(was, face=now.face) == now:
                return f"{dealt} face {was.face}."
        case nodes.Lay(sizes=[_]) as was, nodes.Lay(sizes=[count]) as now:
            if replace(was, sizes=now.sizes) == now and now.shape in ("line", "circle"):
                shape = " in a circle" * (now.shape == "circle")
                return f"Lays {_cards(count, now.zone)}{shape} instead of {_count(was.count)}."
    return None


def _count(count: int) -> str:
    return "one" if count == 1 else rank_name(count) if 2 <= count <= 10 else str(count)


def _cards(count: int, kind: str = "") -> str:
    return " ".join(filter(None, (_count(count), kind, "card" if count == 1 else "cards")))


def _said(pieces: Sequence[Piece]) -> str:
    """The rules' own sentences, which serve for every kind of node."""
    parts = [(piece, rule) for piece in pieces for rule in piece.rules]
    covered = Counter(rule.text for _, rule in parts)
    sizes = {rule.text: len(rule.nodes) for _, rule in parts}
    said = [_words(piece, rule, covered[rule.text] >= sizes[rule.text]) for piece, rule in parts]
    repeats = len(parts) > sum(sizes.values())
    return listed(dict.fromkeys(said)) + f" ({len(parts)} steps in all)" * repeats


def _words(piece: Piece, rule: nodes.Rule, whole: bool) -> str:
    node, sentence = piece.node, f"“{rule.text.rstrip('.')}”"
    if isinstance(node, nodes.Flip) and not any(isinstance(x, nodes.Turn) for x in rule.nodes):
        return "a flip at the showdown"
    if whole:
        return sentence
    kind = nodes.Turn if isinstance(node, nodes.Flip) else type(node)
    alone = [part for part in rule.text.rstrip(".").split(". ") if _reads_as(part, kind)]
    if len(alone) == 1:
        return f"“{alone[0]}”"
    if isinstance(node, nodes.Deal) and node == nodes.Deal(node.count, node.face):
        return f"a deal of {_cards(node.count)} {'unseen' if node.face == 'blind' else node.face}"
    return "a betting round" if node == nodes.Bet() else f"part of {sentence}"


def _reads_as(sentence: str, kind: type[nodes.Node]) -> bool:
    return understood(sentence) and [type(node) for node in read_rule(sentence)] == [kind]


def _nodes(pieces: Sequence[Piece]) -> tuple[nodes.Node, ...]:
    return tuple(piece.node for piece in pieces)


def _numbers(pieces: Sequence[Piece]) -> tuple[int, ...]:
    return tuple(sorted({rule.number for piece in pieces for rule in piece.rules}))


def _without_repeats(found: list[Change]) -> list[Change]:
    """The same change made to several rules, such as to every betting round, is one change."""
    alike: dict[str, list[Change]] = {}
    for change in found:
        alike.setdefault(change.text, []).append(change)
    kept = []
    for text, group in alike.items():
        before = tuple(sorted({number for change in group for number in change.before}))
        after = tuple(sorted({number for change in group for number in change.after}))
        text = text[0].upper() + text[1:]
        if len(group) > 1:
            text = f"{text[:-1]}, in {_count(len(group))} places."
        kept.append(Change(group[0].kind, text, before, after))
    return kept
