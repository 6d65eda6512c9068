"""How many cards a game takes from the deck, and so how many can sit down."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from pokerlab.cards import CARDS
from pokerlab.errors import PokerError
from pokerlab.rules import nodes as n
from pokerlab.rules.sequence import blaming

MOST_CHOICES = 200_000


@dataclass(frozen=True)
class Need:
    """So many cards for each player, and so many more."""

    each: int = 0
    more: int = 0

    def __add__(self, other: "Need") -> "Need":
        return Need(self.each + other.each, self.more + other.more)

    def cards(self, players: int) -> int:
        return self.each * players + self.more


class Supply:
    """A count of the cards, step by step, if nobody folds and no bonus card is given.

    ``needs[i]`` is what step ``i`` must take from the deck, and ``due[i]`` what the steps after
    it must, with one player's largest draw. A player ends with at most ``held`` cards, having
    been dealt at most ``received``; both are ``None`` where the rules set no bound. ``up_cards``
    and ``down_cards`` say whether the steps ever give a player any.
    """

    def __init__(self, steps: Sequence[n.Step], *, bonuses: bool, fresh: int) -> None:
        self.steps = steps
        self.needs: list[Need] = []
        self.up_cards = self.down_cards = False
        self._held = self._most_down = self._received = self._mucked = 0
        self._open = bonuses
        self._stacked = self._blind = False
        draws = []
        for step in steps:
            with blaming(step.rule):
                self.needs.append(self._count(step.node))
            node = step.node
            draws.append(
                self._largest(node) if isinstance(node, n.Draw) and not node.to_table else 0
            )
        self.needs[-1] += Need(0, fresh)
        if not self._received:
            with blaming(steps[-1].rule):
                raise PokerError("no rule before it deals the players any cards")
        self.draw = max(draws)
        self.held = None if self._open else self._held
        self.received = None if self._open else self._received
        self.due: list[Need] = []
        later, draw = Need(), 0
        for need, size in zip(self.needs[::-1], draws[::-1], strict=True):
            self.due.insert(0, later + Need(0, draw))
            later, draw = later + Need(max(need.each, 0), need.more), max(draw, size)

    def peak(self, players: int) -> tuple[int, n.Rule]:
        """The most cards out of the deck at once, and the rule that takes the last of them."""
        out, peak, rule = self.draw, 0, self.steps[0].rule
        for step, need in zip(self.steps, self.needs, strict=True):
            out += need.cards(players)
            if out > peak:
                peak, rule = out, step.rule
        return peak, rule

    def _largest(self, draw: n.Draw) -> int:
        # Showing an ace means keeping it.
        usual = max(count for count in draw.counts if count <= self._held)
        return max(usual, min(draw.with_ace, self._held - 1))

    def _gain(self, count: int, *, down: bool, up: bool) -> Need:
        self._held += count
        self._received += count
        self._most_down += count * down
        self.up_cards |= up
        self.down_cards |= down
        return Need(count)

    def _must_hold(self, count: int, zone: str = "hand") -> None:
        held = self._most_down if zone == "down" else self._held
        if zone == "up" and not self.up_cards:
            held = 0
        if held < max(count, 1) and not (self._open and self._held):
            kind = "" if zone == "hand" else f"{zone} "
            raise PokerError(f"by then a player holds too few {kind}cards: {held} at most")

    def _check_choices(self, node: n.Node) -> None:
        counts = node.counts if isinstance(node, n.Draw | n.Roll) else ()
        counts = (node.count,) if isinstance(node, n.Discard) else counts
        counts = tuple(count for count, _ in node.moves) if isinstance(node, n.Pass) else counts
        if sum(comb(min(self._held, len(CARDS)), count) for count in counts) > MOST_CHOICES:
            raise PokerError(f"a player would have more than {MOST_CHOICES:,} ways to choose")

    def _count(self, node: n.Node) -> Need:
        if self._blind and isinstance(node, n.Draw | n.Discard | n.Pass | n.Stack):
            raise PokerError("players cannot choose among cards that they may not look at")
        self._check_choices(node)
        match node:
            case n.Deal():
                self._blind |= node.face == "blind"
                either = bool(node.keep_down or node.switch)
                up = node.face == "up"
                return self._gain(node.count, down=either or not up, up=either or up)
            case n.Offer():
                return self._gain(1, down=node.face != "up", up=node.face == "up")
            case n.Market():
                return self._gain(1, down=node.deck_face == "down", up=True)
            case n.Push():
                self._received += 1
                return self._gain(1, down=False, up=True)
            case n.PassAround():
                self._received += 1
                return self._gain(1, down=False, up=True) + Need(0, 1)
            case n.Gather():
                return self._gain(1, down=False, up=True)
            case n.Lay():
                return Need(0, node.count)
            case n.Loop():
                self._open |= any(need.each for need in self.needs[-node.back :])
            case n.Draw():
                self._must_hold(node.counts[0], node.zone)
                self._received += self._largest(node)
                self.up_cards |= node.face == "up"
                self.down_cards |= node.face == "down"
                # Discards on the table never come back, so every draw counts.
                return Need(self._largest(node) * node.to_table)
            case n.Discard():
                return self._discard(node)
            case n.Reshuffle():
                back, self._mucked = self._mucked, 0
                return Need(-back)
            case n.Pass():
                self._must_hold(sum(count for count, _ in node.moves), node.zone)
                self.up_cards |= node.turn_up
            case n.HoldUp() if not self._blind:
                raise PokerError("no player has cards that they may not look at")
            case n.Stack():
                self._must_hold(1, "down")
                self._stacked = True
            case n.Roll():
                if node.how == "stack" and not self._stacked:
                    raise PokerError("no rule before it has the players make a stack")
                count = self._most_down if node.counts[0] >= len(CARDS) else node.counts[0]
                self._must_hold(count, "down")
                self._most_down -= count
                self.up_cards = True
            case n.RollToBeat():
                self._must_hold(1, "down")
                self.up_cards = True
        return Need()

    def _discard(self, node: n.Discard) -> Need:
        self._must_hold(node.count, node.zone)
        if node.optional:
            return Need()
        count = max(self._held - node.count, 0) if node.keep else node.count
        self._held -= count
        self._most_down = min(self._most_down - count * (node.zone == "down"), self._held)
        if node.onto_deck:
            return Need(-count)
        self._mucked += count * (not node.to_table)
        return Need()
