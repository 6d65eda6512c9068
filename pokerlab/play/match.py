"""A run of deals with a moving dealer and carried stacks."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pokerlab.bots.policies import name_of
from pokerlab.cards import CardsLike
from pokerlab.engine.events import Event
from pokerlab.engine.setup import USUAL_STACK
from pokerlab.engine.state import Play, State
from pokerlab.english import counted
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.library import as_variant
from pokerlab.library.names import match_named
from pokerlab.play.deal_after_deal import FREEZEOUT, TWO_POTS, Ending, Run
from pokerlab.play.game import Game, Policies
from pokerlab.reader import Variant
from pokerlab.rules import Stakes

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

TITLES = {FREEZEOUT: "Freezeout", TWO_POTS: "Two Pots to Win"}
USUAL_GAME = "Five Card Draw"
MAX_DEALS = 10_000
FREEZEOUT_STACK = 40  # A freezeout's length grows with the square of the stacks.


class Match(Game):
    """Deal after deal of one variant. It steps, acts, undoes and saves like a ``Game``.

    ``until`` is a number of deals, ``"freezeout"`` (one player has every chip, or ``max_deals``
    have been played) or ``"two pots"`` (the chips stay in the middle until someone has won two
    deals). Seats keep their numbers as the deal moves left. Stacks start at 200, or at 40 in a
    freezeout. Pinned cards belong to the first deal.

    >>> match = Match("Cold Hands", until=3, players=2, seed=1).finish()
    >>> match.deals, sum(match.stacks)
    (3, 400)
    """

    _ending: Ending

    def __init__(
        self,
        variant: Variant | str | int,
        *,
        until: str | int | None = None,
        players: int | None = None,
        max_deals: int = MAX_DEALS,
        seed: int | None = None,
        hands: Iterable[CardsLike] | None = None,
        board: CardsLike = None,
        table: CardsLike = None,
        dead: CardsLike = None,
        stacks: int | Iterable[int] | None = None,
        stakes: Stakes | None = None,
        policy: Policies = "sensible",
        humans: int | Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        named = match_named(variant)
        kind = (named or FREEZEOUT) if until is None else _until(until)
        if named and named != kind:
            raise PokerError(
                f"{TITLES[named]} is a kind of match, and so is until={quoted(until)}. "
                f'Name the game to play first: Match("{USUAL_GAME}", until="{named}").'
            )
        self._ending = Ending(kind, whole(max_deals, "max_deals", 1))
        game = as_variant(USUAL_GAME if named else variant)
        if self.until == TWO_POTS:
            _check_one_winner(game)
        if stacks is None:
            stacks = FREEZEOUT_STACK if self.until == FREEZEOUT else USUAL_STACK
        super().__init__(
            game, players, seed=seed, hands=hands, board=board, table=table, dead=dead,
            stacks=stacks, stakes=stakes, names=names, policy=policy, humans=humans,
        )  # fmt: skip

    @property
    def until(self) -> str | int:
        return self._ending.until

    @property
    def max_deals(self) -> int:
        """Where a freezeout stops if it has no winner yet."""
        return self._ending.max_deals

    @property
    def title(self) -> str:
        """``"Freezeout"``, ``"Two Pots to Win"`` or ``"20 deals"``."""
        return TITLES[self.until] if isinstance(self.until, str) else counted(self.until, "deal")

    @property
    def deals(self) -> int:
        """How many deals are finished. Redeals, and the replays of guts, are part of one deal."""
        return len(self._ledger) - 1

    @property
    def dealer(self) -> int:
        return self._now.seated[-1]

    @property
    def marks(self) -> tuple[int, ...]:
        """The deals that each seat has won towards the pot, in Two Pots to Win."""
        return tuple(self._now.marks)

    @property
    def winners(self) -> tuple[int, ...]:
        """Who took the two pots, has every chip, or won most over a run of deals.

        Empty until the match is over, and for a freezeout that stopped with several left.
        """
        if self.result is None:
            return ()
        if self.until == TWO_POTS:
            return self.result.winners
        if self.until == FREEZEOUT:
            left = tuple(seat for seat, chips in enumerate(self.stacks) if chips)
            return () if left[1:] else left
        net = self.result.net
        return tuple(seat for seat, chips in enumerate(net) if chips == max(net))

    def history(self) -> "pd.DataFrame":
        """Every seat's stack at the start (deal 0) and after each deal.

        Two Pots to Win has one more column, for the chips left in the middle.
        """
        import pandas as pd

        names = [*(f"seat {seat}" for seat in range(self.players)), "pot"]
        table = pd.DataFrame(self._ledger, columns=names).rename_axis("deal")
        return table if self.until == TWO_POTS else table.drop(columns="pot")

    def standings(self) -> "pd.DataFrame":
        """Who plays each seat, its chips, and its winnings a deal with their standard error."""
        stacks = self.history().iloc[:, : self.players]
        won = stacks.diff().iloc[1:]
        names = [
            "human"
            if seat in self.humans
            else name_of(policy) or getattr(policy, "__name__", "custom")
            for seat, policy in enumerate(self._policies)
        ]
        table = stacks.iloc[-1].to_frame("stack")
        table.insert(0, "policy", names)
        table = table.assign(
            net=stacks.iloc[-1] - stacks.iloc[0], per_deal=won.mean(), stderr=won.sem()
        )
        return table.reset_index(drop=True).rename_axis("seat")

    def plot(self, *, ax: "Axes | None" = None, title: str | None = None) -> "Axes":
        """A chart of the stacks, deal by deal."""
        from pokerlab.views.charts.stacks import match_chart

        title = title or f"{self.variant.name}: {self.title}"
        return match_chart(self.history(), title, ax=ax, names=self.names)

    def __repr__(self) -> str:
        stacks = " ".join(map(str, self.stacks))
        return (
            f"<Match of {self.variant.name}, {self.title}: {'over ' * self.over}"
            f"after {counted(self.deals, 'deal')}, stacks {stacks}>"
        )

    def _restart(self) -> None:
        self._ledger = [(*self._setup.stacks, 0)]
        self._entered = 0
        super()._restart()

    def _next_event(self) -> Event:
        event = super()._next_event()
        if event.kind in ("shuffle", "end"):
            state = self._state
            progress = self._run.pots + sum(state.marks) * (self.until == TWO_POTS)
            if progress > self._entered:
                self._entered = progress
                self._ledger.append((*state.stacks, state.pot))
        return event

    def _script(self, state: State) -> Play:
        self._run = Run(self._ending)
        return self._run.play(state)


def _until(until: object) -> str | int:
    if not isinstance(until, str | bool) and hasattr(until, "__index__"):
        return whole(until, "The number of deals", 1)
    if named := match_named(until):
        return named
    raise PokerError(
        f'until must be "{FREEZEOUT}", "{TWO_POTS}" or a number of deals, not {quoted(until)}.'
    )


def _check_one_winner(game: Variant) -> None:
    plan = game.plan
    faults = {
        "splits the pot": len(plan.sides) > 1,
        "has its losers match the pot": plan.guts,
        "already keeps its pot for several deals": plan.house.legs,
    }
    for fault, found in faults.items():
        if found:
            raise PokerError(
                f"Two Pots to Win needs a game with a single winner each deal, and {game.name} "
                f"{fault}. Choose another game, or play a freezeout or a number of deals."
            )
