"""The actions of a game in the order they happen, with repeats and flips spelled out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pokerlab.cards import CARDS
from pokerlab.errors import PokerError, quoted
from pokerlab.rules import nodes as n
from pokerlab.rules.flips import Dealt

MOST_STEPS = 1000
# What a loop must hold if it is ever to reach its end.
_PROGRESS: dict[str, tuple[type[n.Action], ...]] = {
    "bet": (n.Bet,),
    "deck": (n.Deal, n.Lay, n.Gather, n.PassAround, n.Push),
    "declined": (n.Offer,),
    "all up": (n.Roll, n.RollToBeat),
    "one left": (n.Fold,),
}


class RuleError(PokerError):
    """A rule that reads, but makes no game with the others."""


@contextmanager
def blaming(rule: n.Rule) -> Iterator[None]:
    """Name the rule in any refusal."""
    try:
        yield
    except RuleError:
        raise
    except PokerError as error:
        cause = str(error).rstrip(".")
        where = f"rule {rule.number}, {quoted(rule.text, 120)}"
        raise RuleError(f"{where}, cannot be played: {cause}.") from None


class Order:
    """``steps``, and the common and table cards as they finally lie."""

    def __init__(self, rules: Sequence[n.Rule]) -> None:
        self.rules = rules
        try:
            self._build(laid_down=False)
        except RuleError as first:
            # Cards said to be dealt face up, but flipped by later rules, are dealt face down.
            try:
                self._build(laid_down=True)
            except RuleError:
                raise first from None

    def _build(self, *, laid_down: bool) -> None:
        self.steps: list[n.Step] = []
        self.middle = {"common": Dealt(), "table": Dealt()}
        self.legs: n.Step | None = None
        self.unrepeated: list[n.Rule] = []  # repeats whose end has come before they start
        self._laid_down = laid_down
        self._discards_on_table = False
        self._began: dict[int, int] = {}
        self._showdown: n.Step | None = None
        for rule in self.rules:
            self._began[rule.number] = len(self.steps)
            self._run(rule)
            with blaming(rule):
                self._check_length()
        self._finish()

    def _check_length(self) -> None:
        if len(self.steps) > MOST_STEPS:
            raise PokerError(f"written out, the game would pass {MOST_STEPS} steps")

    def _run(self, rule: n.Rule) -> None:
        with blaming(rule):
            for node in rule.nodes:
                if isinstance(node, n.Repeat):
                    self._repeat(rule, node)
                elif isinstance(node, n.Showdown):
                    self._show(rule, node)
                elif isinstance(node, n.Action):
                    self._add(rule, self._settle(rule, node))

    def _add(self, rule: n.Rule, node: n.Action) -> None:
        if self._showdown:
            raise PokerError(f"it comes after the showdown in rule {self._showdown.rule.number}")
        self.steps.append(n.Step(rule, node))

    def _settle(self, rule: n.Rule, node: n.Action) -> n.Action:
        match node:
            case n.Lay():
                later = (x for after in self.rules[rule.number :] for x in after.nodes)
                flipped = any(isinstance(x, n.Turn) and x.zone == node.zone for x in later)
                lay = replace(node, up=False) if self._laid_down and flipped else node
                if len(self.middle[lay.zone].layout) + lay.count > len(CARDS):
                    raise PokerError("it deals more cards than any deck has")
                self.middle[lay.zone].lay(lay)
                return lay
            case n.Draw() if self._follows_discard(rule):
                raise PokerError(
                    'a draw has its own discards. Write just "Each player may draw..."'
                )
            case n.Draw(to_table=True) | n.Discard(to_table=True):
                self.middle["table"].grows = self._discards_on_table = True
            case n.Turn(zone="table") | n.Kill() | n.Market() if self._discards_on_table:
                raise PokerError("the players' discards are on the table by then")
            case n.Turn():
                return self.middle[node.zone].flip(node)
            case n.Kill() if len(self.middle["table"].order) < node.pick.count:
                raise PokerError("too few table cards are face up by then")
            case n.Market() if len(self.middle["table"].order) != len(node.prices):
                raise PokerError(f"it needs exactly {len(node.prices)} table cards face up")
            case n.RollToBeat(table=True) if not self.middle["table"].order:
                raise PokerError("no table card is face up by then")
            case n.Drop() if not self._follows(n.Flip, n.Lay, zone="common"):
                raise PokerError("it must come straight after a common card is turned up")
            case n.Bet(opener="mover") if not self._follows(n.Gather, n.RollToBeat):
                raise PokerError("the rule before it names no player")
            case n.Redeal(when="unopened") if not self._follows(n.Bet, n.Redeal):
                raise PokerError("it must come straight after a betting round")
        return node

    def _follows(self, *kinds: type[n.Action], zone: str | None = None) -> bool:
        last = self.steps[-1].node if self.steps else None
        shown = getattr(last, "zone", None) == zone and getattr(last, "up", True)
        return isinstance(last, kinds) and shown

    def _follows_discard(self, rule: n.Rule) -> bool:
        last = self.steps[-1] if self.steps else None
        return bool(
            last and isinstance(last.node, n.Discard) and (last.node.optional or last.rule is rule)
        )

    def _show(self, rule: n.Rule, node: n.Showdown) -> None:
        if self._showdown and self._showdown.node not in (n.Showdown(()), node):
            raise PokerError(f"rule {self._showdown.rule.number} already says who wins")
        self._showdown = n.Step(rule, node)

    def _repeat(self, rule: n.Rule, node: n.Repeat) -> None:
        before = [
            earlier
            for earlier in self.rules[: rule.number - 1]
            if any(isinstance(x, n.Action) for x in earlier.nodes)
        ]
        body = before[-node.last :]
        if node.actions and any(sum(isinstance(x, n.Action) for x in r.nodes) > 1 for r in body):
            raise PokerError('one of those rules holds several actions. Say "rules" instead')
        counted = len(body) if node.actions else rule.number - 1
        if not node.actions:
            body = [x for x in body if x.number >= rule.number - node.last]
        if node.rules:
            first, last = node.rules
            body = [x for x in before if first <= x.number <= last < rule.number]
        if not body or counted < node.last or not isinstance(rule.nodes[0], n.Repeat):
            raise PokerError("the rules that it repeats do not come before it")
        if node.until == "legs":
            if body != before or not self._showdown:
                raise PokerError("to play for legs it must repeat the whole deal")
            self.legs = n.Step(rule, n.Setting("legs", node.times))
        elif node.until in (None, "flipped"):
            self.unrepeated += [rule] * bool(node.until and not self.middle["common"].down)
            self._write_out(body, node)
        else:
            self._loop(rule, body, str(node.until), before[-1])

    def _write_out(self, body: Sequence[n.Rule], node: n.Repeat) -> None:
        if any(isinstance(x, n.Showdown | n.Repeat) for rule in body for x in rule.nodes):
            raise PokerError("a showdown or another repeat cannot itself be repeated")
        done = 0
        while (down := len(self.middle["common"].down)) if node.until else done < node.times:
            for rule in body:
                self._run(rule)
            done += 1
            self._check_length()
            if node.until and len(self.middle["common"].down) >= down:
                raise PokerError("it would never end, as those rules turn up no commons")

    def _loop(self, rule: n.Rule, body: Sequence[n.Rule], until: str, latest: n.Rule) -> None:
        if body[-1] is not latest:
            raise PokerError("an open-ended repeat must come straight after the rules it repeats")
        start = self._began[body[0].number]
        looped = [step.node for step in self.steps[start:]]
        if not any(isinstance(x, _PROGRESS[until]) for x in looped):
            raise PokerError("it would never end, as nothing in those rules brings its end nearer")
        if any(isinstance(x, n.Flip | n.Loop) or getattr(x, "up", True) is False for x in looped):
            raise PokerError("face-down cards in the middle cannot be part of an open-ended repeat")
        for x in looped:
            if isinstance(x, n.Lay):
                self.middle[x.zone].grows = True
        self._add(rule, n.Loop(len(looped), until))

    def _finish(self) -> None:
        showdown, self._showdown = self._showdown, None
        last = self.steps[-1] if self.steps else None
        if not showdown and last and getattr(last.node, "until", "") == "one left":
            showdown = n.Step(last.rule, n.Showdown(()))
        if not showdown or not isinstance(showdown.node, n.Showdown):
            raise RuleError(
                f"the rules give no way to win. After rule {len(self.rules)}, add one such as "
                '"Showdown: the best hand wins."'
            )
        with blaming(showdown.rule):
            for zone in ("common", "table"):
                if self.middle[zone].down:
                    if self._laid_down:
                        raise PokerError("some cards are never flipped")
                    self._add(showdown.rule, self.middle[zone].flip(n.Turn(zone, None, "all")))
            if self._discards_on_table:
                self._add(showdown.rule, n.Flip("table", tuple(range(len(CARDS))), len(CARDS)))
            self._add(showdown.rule, self._declared(showdown.node))

    def _declared(self, showdown: n.Showdown) -> n.Showdown:
        calls = [x.node.choices for x in self.steps if isinstance(x.node, n.Declare)]
        declared = any("high" in choices for choices in calls)
        if showdown.declared and not declared:
            raise PokerError("no rule before it has the players declare")
        if declared and (showdown.declared is False or not showdown.sides):
            raise PokerError("the players declare high or low, but it does not go by that")
        return replace(showdown, sides=showdown.sides or ("high",), declared=declared)
