"""A strategy as a policy, which plays it in either seat."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from random import Random

from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Outset
from pokerlab.engine.setup import Setup
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, in_python
from pokerlab.probability.equilibrium.spots import Spot, Symmetry
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.rules.stakes import MOST_CHIPS

_UNPRICED = {"bet", "declare", "guts"}  # no answer to these is withheld for want of chips


@dataclass(frozen=True)
class Book:
    """The chance of each answer at each spot, for one table."""

    setup: Setup
    symmetry: Symmetry
    lowest: tuple[int, ...]  # that each stack can fall to
    spots: dict[Hashable, dict[str, float]]

    def serves(self, stacks: tuple[int, ...]) -> bool:
        """Whether the game is the same with these stacks, because their size never comes up."""
        unpriced = self.setup.variant.plan.footprint.asks <= _UNPRICED
        return all(
            now == then or (left > 0 and now > then - left and (now < then or unpriced))
            for now, then, left in zip(stacks, self.setup.stacks, self.lowest, strict=True)
        )


class Strategist:
    """A policy that plays from a book. Other stacks get a book of their own, from ``write``."""

    def __init__(self, name: str, book: Book, write: Callable[[Setup], Book]) -> None:
        self.__name__, self.books, self._write = name, [book], write
        self.setup = book.setup

    def __call__(self, view: View, decision: Decision, rng: Random) -> str:
        chances = self.chances(view, decision)
        return rng.choices([*chances], [*chances.values()])[0]

    def chances(self, view: View, decision: Decision) -> dict[str, float]:
        """Each answer that it may give, and how often."""
        book = self._book_for(view.variant, view.stakes, view.outset)
        assert view.outset
        spot = Spot(book.symmetry, view.events, view.outset.seated, decision)
        if (known := book.spots.get(spot.key)) is None:
            raise PokerError(
                f"The strategy for {self.setup.variant.name} has no answer here, since this deal "
                "has not gone as any that it listed. Give this seat another policy."
            )
        return {spot.options.get(answer, answer): chance for answer, chance in known.items()}

    def seated(self, setup: Setup, legs: int, *, follow: bool) -> "Strategist":
        """Itself, if it can play at this table. With ``follow`` it learns other rules or stakes."""
        other = not self._plays(setup.variant) or setup.stakes != self.setup.stakes
        if follow and other and len(setup.stacks) == 2:
            plain = Setup(setup.variant, setup.stacks, setup.stakes, 0)
            player = Strategist(self.__name__, self._write(plain), self._write)
            return player.seated(setup, legs, follow=False)
        outset = Outset(tuple(range(len(setup.stacks))), setup.stacks, legs, setup.dead)
        self._book_for(setup.variant, setup.stakes, outset)
        return self

    def _plays(self, variant: Variant) -> bool:
        own = self.setup.variant
        return variant is own or variant.plan.card_play == own.plan.card_play

    def _book_for(self, variant: Variant, stakes: Stakes, outset: Outset | None) -> Book:
        if outset is None:
            fault = " with its betting. Give it as policy=, not as draws=."
        elif len(outset.seated) != 2:
            fault = f" between two players, not {len(outset.seated)}. Seat two, or change policy."
        elif not self._plays(variant):
            fault = f", and this game of {variant.name} has other rules. Solve that game instead."
        elif stakes != self.setup.stakes:
            fault = in_python(
                f" with {self.setup.stakes!r}, not {stakes!r}. Solve it for those stakes.",
                otherwise=f" with {self.setup.stakes}. Change the stakes back, or the bots.",
            )
        elif outset.dead:
            fault = " with its whole deck. Remove the dead cards by a rule, and solve that game."
        elif outset.legs != (variant.plan.house.legs or 0):
            fault = ", and not for Two Pots to Win. Play a freezeout or a number of deals."
        else:
            return self._book(tuple(outset.stacks[seat] for seat in outset.seated))
        raise PokerError(f"This strategy is for {self.setup.variant.name}{fault}")

    def _book(self, stacks: tuple[int, ...]) -> Book:
        if found := next((book for book in self.books if book.serves(stacks)), None):
            return found
        # If no stack is short, one book for bottomless stacks may serve the rest of a match.
        first = self.books[0]
        limits = zip(stacks, first.setup.stacks, first.lowest, strict=True)
        deep = all(left and now > then - left for now, then, left in limits)
        wanted = (MOST_CHIPS, MOST_CHIPS) if deep and len(self.books) == 1 else stacks
        self.books.append(self._write(replace(self.setup, stacks=wanted)))
        return self._book(stacks)

    def __repr__(self) -> str:
        return f"<Policy: {self.__name__}, for {self.setup.variant.name}>"
