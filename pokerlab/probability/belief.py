"""Bayes' rule at the table: what one seat should believe about another's hand."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, islice
from math import comb, hypot, nan, prod
from random import Random
from threading import Event
from typing import TYPE_CHECKING, Any, ClassVar

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine import holdings
from pokerlab.engine.setup import seat_of
from pokerlab.engine.view import View
from pokerlab.english import counted
from pokerlab.errors import PokerError, quoted, word
from pokerlab.hands import best_score, category_of
from pokerlab.hands.wilds import WildsLike, wild_cards
from pokerlab.play.game import Game
from pokerlab.probability.answers import Answer
from pokerlab.probability.asking import ask, knowledge
from pokerlab.probability.progress import Progress
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Survey, Tracer
from pokerlab.probability.solving import Method, usual_deals
from pokerlab.probability.tally import chance_error
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

Held = tuple[Card, ...]
Weighted = Iterable[tuple[Held, int]]
_QUICK_HANDS, _MOST_HANDS = 25_000, 3_000_000
_PRIORS = {
    "deck": "The prior is a hand of as many cards, dealt from all but the middle's up cards.",
    "unseen": "The prior keeps the hand's visible cards, and deals the rest from those unseen.",
}


@dataclass(frozen=True, repr=False, kw_only=True)
class Belief(Answer):
    """The chance of each kind of hand, as its ``prior`` and given what ``seat`` has seen.

    ``likelihood`` is the chance of that evidence given the hand, over its chance overall, so
    that the prior times the likelihood is the ``posterior``, whose standard error is ``stderr``.
    """

    seat: int
    about: int
    prior: Mapping[Hashable, float]
    likelihood: Mapping[Hashable, float]
    posterior: Mapping[Hashable, float]
    stderr: Mapping[Hashable, float]
    _prior_stderr: Mapping[Hashable, float]
    _plain: ClassVar[tuple[str, ...]] = ("likelihood",)

    @property
    def title(self) -> str:
        how = "exact" if self.exact else self.method
        return f"{self.variant}, seat {self.about}'s hand as seat {self.seat} sees it: {how}"

    def table(self) -> "pd.DataFrame":
        import pandas as pd

        names = ("prior", "likelihood", "posterior", "stderr")
        index = pd.Index(list(self.prior), name="hand", tupleize_cols=False)
        table = pd.DataFrame({name: list(getattr(self, name).values()) for name in names}, index)
        errors = {"prior": self._prior_stderr.values(), "posterior": self.stderr.values()}
        of_ratio = [
            hypot(self.stderr[x], ratio * self._prior_stderr[x]) / (self.prior[x] or nan)
            for x, ratio in self.likelihood.items()
        ]
        return self._with_errors(table, errors | {"likelihood": of_ratio})

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """The prior beside the posterior."""
        from pokerlab.views.charts.equity import bar_chart

        columns = ["prior", "posterior"]
        return bar_chart(self.table(), columns, title=self.title, axis="chance", ax=ax)


class _Sorter:
    """Sorts hands into kinds. Cards with the same ``key`` are alike to it, in any order."""

    def __init__(self, view: View, about: int, by: Any, holds: WildsLike) -> None:
        if by is not None and (holds is not None or not callable(by)):
            raise PokerError("by= takes a function from a hand's cards to a label, and no holds=.")
        self.view, self.visible, self.by = view, view.hands[about], by
        try:
            self.wanted = None if holds is None else wild_cards(holds)
        except PokerError as error:
            raise PokerError(str(error).replace("wild=", "holds=")) from None
        if self.wanted is not None and not self.wanted:
            raise PokerError("holds= names no card. Give ranks or cards, such as 'A' or 'Qs Kd'.")
        self.words = (
            holds if isinstance(holds, str) else " ".join(sorted(self.wanted or (), key=str))
        )
        self.strength: dict[Hashable, int] = {}
        plan = view.plan
        zones = {wild.named.zone for wild in plan.wilds}
        zones |= set(plan.made_of.values())
        zones |= {source.zone for way in plan.ways for source in way.sources} - {"hand"}
        self.orderless = bool(by or self.wanted is not None or not zones & {"hand", "down", "up"})

    def key(self, card: Card) -> Hashable:
        return card if self.wanted is None else card in self.wanted

    def label(self, held: Held) -> Hashable:
        if self.by:
            label = self.by(tuple(sorted(held, key=lambda card: -card.code)))
            if not isinstance(label, Hashable):
                raise PokerError(f"by= must give a label such as a word, not {quoted(label)}.")
            return label
        if self.wanted is not None:
            score = int(not self.wanted.isdisjoint(held))
            label = f"holds {'' if score else 'no '}{self.words}"
        else:
            view, side = self.view, self.view.plan.sides[0]
            swap = {old: new for old, new in zip(self.visible, held, strict=True) if old in view.up}
            if not self.orderless:
                up = view.up.difference(swap).union(swap.values())
                view = view._replace(up=up, exposed=tuple(swap.get(c, c) for c in view.exposed))
            score = best_score(holdings.options(view, held, side), view.plan.rankings[side])
            label = category_of(score, view.plan.rankings[side])
        self.strength[label] = score
        return label

    def ordered(self, labels: Iterable[Any]) -> list[Hashable]:
        if not self.by:
            return sorted(labels, key=lambda label: -self.strength[label])
        try:
            return sorted(labels)
        except TypeError:
            return sorted(labels, key=str)


@dataclass(frozen=True)
class _Deal:
    """A hand's ``??`` filled from a ``pool``. Each set of ``others`` must give a card too."""

    hand: Held
    pool: Sequence[Card]
    others: Sequence[frozenset[Card]] = ()

    def filled(self, cards: Iterable[Card]) -> Held:
        more = iter(cards)
        return tuple(next(more) if card is UNKNOWN else card for card in self.hand)

    def classes(self, sorter: _Sorter) -> list[list[Card]]:
        found: dict[Hashable, list[Card]] = {}
        for card in self.pool:
            found.setdefault((sorter.key(card), *(card in s for s in self.others)), []).append(card)
        return list(found.values())

    def size(self, sorter: _Sorter) -> int:
        count = self.hand.count(UNKNOWN)
        if sorter.wanted is None or not count:
            return comb(len(self.pool), count)
        return comb(len(self.classes(sorter)) + count - 1, count)

    def counted(self, sorter: _Sorter) -> Weighted:
        """Each hand, or one of each class, with the number of ways for it and the others."""
        count, classes = self.hand.count(UNKNOWN), self.classes(sorter)
        choose = combinations if sorter.wanted is None else combinations_with_replacement
        for chosen in choose(range(len(classes)), count):
            taken = Counter(chosen).items()
            cards = [card for at, many in taken for card in classes[at][:many]]
            ways = prod(comb(len(classes[at]), many) for at, many in taken)
            ways *= prod(max(len(s.difference(cards)) - i, 0) for i, s in enumerate(self.others))
            if ways:
                yield self.filled(cards), ways

    def sampled(self, seed: int) -> Iterator[Held]:
        rng = Random(seed)
        while True:
            yield self.filled(rng.sample(self.pool, self.hand.count(UNKNOWN)))


def belief(
    game: Game,
    seat: int = 0,
    about: int | None = None,
    *,
    holds: WildsLike = None,
    by: Callable[[Held], Hashable] | None = None,
    prior: str = "deck",
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
    stop: Event | None = None,
    progress: bool = True,
) -> Belief:
    """What ``seat`` should believe of the cards that ``about``, by default the next seat, holds.

    Hands are sorted by their category so far, by whether they hold any of the ranks or cards in
    ``holds``, or ``by`` a function of their cards. The ``prior`` is a hand from the "deck", or
    from the "unseen" cards, which isolates what the play has told beyond the cards themselves.
    """
    if not isinstance(game, Game):
        raise PokerError(f"A belief needs a Game, such as Game('Razz'), not {quoted(game)}.")
    if word(prior) not in _PRIORS:
        raise PokerError(f"prior must be 'deck' or 'unseen', not {quoted(prior)}.")
    prior = word(prior)
    method, workers = Method.checked(deals, exact, seed), Workers(stop=stop, progress=progress)
    seat = seat_of(seat, game.players)
    asked = ask(game, seat=seat, draws="call")
    question, view = asked.question, asked.question.past.now
    rivals = sorted(set(view.active) - {seat}, key=lambda other: (other - seat) % game.players)
    about = seat_of(
        (*rivals, (seat + 1) % game.players)[0] if about is None else about, game.players
    )
    if not view.hands[about]:
        dealt = any(sight[:2] == ("deal", about) for sight in question.past.sights)
        raise PokerError(
            f"Seat {about} has no cards left, so there is no hand to ask about."
            if dealt
            else f"No card is dealt yet to seat {about}, so there is no hand to ask about. Use "
            "step() or goto() to deal some first."
        )
    sorter, survey = _Sorter(view, about, by, holds), Tracer(question).survey()
    source, deck = Interpreted(question, survey), question.past.start.stock
    hand, middle = view.hands[about], view.up.intersection(view.board + view.table)
    known = _known(hand, about, survey, source)
    before = _Deal(known.hand if known else hand, source.unseen)
    if prior == "deck":
        before = _Deal((UNKNOWN,) * len(hand), [card for card in deck if card not in middle])

    def spread(deal: _Deal | None, sampled: Iterator[Held], usual: int) -> tuple[Counter[Any], int]:
        """Each label's weight, and the deals sampled, or 0 if they were counted."""
        size = deal.size(sorter) if deal else 0
        countable = bool(deal and (sorter.orderless or UNKNOWN not in deal.hand))
        if method.exact and not (countable and size <= _MOST_HANDS):
            why = f"{size:,} hands" if countable else "every order of the hidden cards"
            raise PokerError(f"An exact answer would mean counting {why}. Use exact=False.")
        wanted = method.deals or usual
        hands: Weighted = ((held, 1) for held in islice(sampled, wanted))
        quick = method.exact is None and countable and size <= (method.deals or _QUICK_HANDS)
        if deal and (method.exact or quick):
            hands, wanted = deal.counted(sorter), 0
        weights: Counter[Any] = Counter()
        with Progress(f"Belief in {asked.name}", wanted or size, show=progress) as bar:
            for held, ways in hands:
                workers.check()
                weights[sorter.label(held)] += ways
                bar.advance(1)
        return weights, wanted

    usual = min(usual_deals(40e-6 * len(view.plan.ways), 1.0), 20_000)
    priors, prior_deals = spread(before, before.sampled(method.seed), usual)
    if known and not known.others:
        posts, count = spread(known, known.sampled(method.seed + 1), usual)
    else:
        replayed = _replayed(source, about, method)
        posts, count = spread(known, replayed, usual_deals(source.cost))
    labels = sorter.ordered(priors.keys() | posts.keys())
    first = {x: Fraction(priors[x], priors.total()) for x in labels}
    then = {x: Fraction(posts[x], posts.total()) for x in labels}
    notes = [*knowledge(asked), _PRIORS[prior]]
    notes.append(f"The hand is the {counted(len(hand))} that seat {about} holds now.")
    notes += [f"The prior is simulated, from {prior_deals:,} hands."] * bool(prior_deals)
    notes += ["The posterior is exact."] * bool(prior_deals and not count)
    return Belief(
        variant=asked.name,
        exact=not (count or prior_deals),
        deals=count or prior_deals or (known.size(sorter) if known else 1),
        assumptions=tuple(notes),
        seat=seat,
        about=about,
        prior={x: float(first[x]) for x in labels},
        likelihood={x: float(then[x] / first[x]) if first[x] else nan for x in labels},
        posterior={x: float(then[x]) for x in labels},
        stderr={x: float(count and chance_error(count, float(then[x]))) for x in labels},
        _prior_stderr={
            x: float(prior_deals and chance_error(prior_deals, float(first[x]))) for x in labels
        },
    )


def _known(hand: Held, about: int, survey: Survey, source: Interpreted) -> _Deal | None:
    """The hand as a plain deal, if the past says only that its cards lack certain ranks."""
    if UNKNOWN not in hand:
        return _Deal(hand, ())
    held, barred = survey.hands[about], dict(source.blanks)
    bars = {barred[at] for at in held if isinstance(at, int)} if survey.complete else set()
    if len(bars) != 1:
        return None
    own, unseen = bars.pop(), frozenset(source.unseen)
    others = [unseen - bar for at, bar in source.blanks if bar and at not in held]
    return _Deal(
        tuple(card if isinstance(card, Card) else UNKNOWN for card in held),
        [card for card in source.unseen if card not in own],
        # Cards that may be anything this hand's may be are as easy to deal, whatever it takes.
        [allowed for allowed in others if not allowed >= unseen - own],
    )


def _replayed(source: Interpreted, about: int, method: Method) -> Iterator[Held]:
    for world in source.worlds(method.seed, method.deals or usual_deals(source.cost)):
        yield tuple(world.state.hands[about])
