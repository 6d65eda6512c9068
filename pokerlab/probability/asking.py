"""Turning a user's arguments into a question, and saying what it assumes."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import count, groupby

from pokerlab.bots.policies import Policy, as_policy, name_of
from pokerlab.cards import UNKNOWN, CardsLike
from pokerlab.engine.setup import per_seat, set_up
from pokerlab.english import listed, plural
from pokerlab.errors import PokerError, several
from pokerlab.hands.ranges import Range
from pokerlab.library import as_variant
from pokerlab.play.game import Game, Policies
from pokerlab.probability.holding import cards_and_ranges, described, fitted
from pokerlab.probability.replay.history import before_the_deal, past_of
from pokerlab.probability.replay.worlds import CHIP_CHOICES, DECLARATIONS, Question
from pokerlab.probability.tally import Move
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.rules.plan import Plan

Subject = Game | Variant | str | int
Hands = Iterable[CardsLike] | None
_DONE = {
    "up": "takes a card face up",
    "down": "takes a card face down",
    "take": "takes a card",
    "buy": "buys a card",
    "buy deck": "buys from the deck",
    "keep": "keeps the new card",
    "in": "goes in",
    "out": "goes out",
}
_MOST_NAMED = 3  # of the answers that a seat gave at one choice


@dataclass(frozen=True)
class Asked:
    """A question, with each seat's known cards written out. In ``typed``, ranges are too."""

    question: Question
    hands: tuple[str, ...]
    of_game: bool
    typed: tuple[str, ...] = ()
    of_ranges: tuple[str, ...] = ()  # what is assumed

    @property
    def name(self) -> str:
        return self.question.past.start.variant.name


def ask(
    subject: Subject,
    hands: Hands = None,
    *,
    players: int | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    seat: int | None = None,
    policy: Policies | None = None,
    draws: Policies = "sensible",
    stakes: Stakes | None = None,
    deciding: bool = False,
    detailed: bool = False,
) -> Asked:
    """A game is seen from ``seat``. A variant comes with pinned cards, all of them known."""
    pins, ranges, of_ranges = {}, None, tuple[str, ...]()
    typed: dict[int, Range] = {}
    if isinstance(subject, Game):
        given: dict[str, object] = {"hands": hands, "players": players, "board": board}
        given |= {"table": table, "dead": dead, "stakes": stakes}
        if extra := [name + "=" for name, value in given.items() if value is not None]:
            raise PokerError(
                f"A game has its own cards and seats, so leave out {listed(extra)}, or ask about "
                "game.variant instead."
            )
        past = past_of(subject, subject.view(seat).seat, deciding=deciding)
        held = past.now.hands
    elif seat is not None:
        raise PokerError("seat= is for a Game. With a variant, write ?? for each hidden card.")
    else:
        subject = as_variant(subject)
        if hands is not None and several(hands):
            hands, typed = cards_and_ranges(hands, subject.plan)
        setup = set_up(
            subject,
            players,
            seed=0,
            hands=hands,
            board=board,
            table=table,
            dead=dead,
            stakes=stakes,
        )
        if typed:
            ranges, of_ranges = fitted(setup, typed), tuple(described(setup, typed))
        past, pins = before_the_deal(setup), setup.pins
        held = setup.hands + ((),) * (len(setup.stacks) - len(setup.hands))

    def each(named: Policies) -> tuple[Policy, ...]:
        return tuple(map(as_policy, per_seat(named, "policies", len(held))))

    played = None if policy is None else each(policy)
    question = Question(past, each(draws), played, pins, detailed=detailed, ranges=ranges)
    written = tuple(" ".join(hand or (UNKNOWN,)) for hand in held)
    shown = tuple(typed[at].text if at in typed else hand for at, hand in enumerate(written))
    return Asked(question, written, isinstance(subject, Game), shown, of_ranges)


def _named(chosen: tuple[Policy, ...]) -> str:
    names = [repr(name_of(one) or getattr(one, "__name__", "given")) for one in chosen]
    return f"the {names[0]} policy" if len(set(names)) == 1 else f"the policies {listed(names)}"


def knowledge(asked: Asked) -> list[str]:
    """What a question takes as known."""
    past = asked.question.past
    if not asked.of_game:
        rest = "Cards that are not given are dealt at random from the rest of the deck."
        return [*asked.of_ranges, rest]
    if past.seat is None and not all(drawn.card for drawn in past.draws):
        return ["Cards that the hand history does not give may be any that it has not dealt yet."]
    if past.seat is None:
        return ["Every card dealt so far is known, face down or not."]
    return [
        f"Only what seat {past.seat} has seen is known, with all that the rules make it imply.",
        "Other players' choices are taken to say nothing about their cards.",
    ]


def _done(answer: str) -> str:
    verb, space, rest = answer.partition(" ")
    return _DONE.get(answer) or f"{plural(verb)}{space}{rest}"


def moves_named(moves: Set[Move]) -> Iterator[str]:
    """A sentence for each seat that chose with a known hand."""
    for seat in sorted({move.seat for move in moves}):
        steps = []
        for turn in count():
            answers = sorted(move.answer for move in moves if move[:2] == (seat, turn))
            if not answers or "" in answers:
                break
            if answers[1:]:
                few = len(answers) <= _MOST_NAMED
                ways = listed(map(_done, answers), "or") if few else "chooses in several ways"
                steps.append(f"{ways}, as the deal goes")
                break
            steps.append(_done(answers[0]))
        runs = [(step, len(list(same))) for step, same in groupby(steps)]
        said = [step + f" {times} times" * (times > 1) for step, times in runs]
        if said:
            yield f"Seat {seat} {', then '.join(said)}."


def _cut_short(plan: Plan) -> Iterator[str]:
    """Rules that act on a player's card before the next player has one make the seats unequal."""
    dealt = (x for what in ("up", "shown", "wild", "pair", "quads") for x in plan.on.get(what, ()))
    does = {done for trigger in dealt for done in trigger.footprint.does}
    if "fold" in does:
        yield (
            "A card that forces a fold does so as soon as it is dealt, and the last player left "
            "wins without being dealt another. So the order of the seats matters."
        )
    if "win" in does:
        yield (
            "A card that wins outright does so as soon as it is dealt, before later seats get "
            "theirs. So the order of the seats matters."
        )


def assumptions(asked: Asked, moves: Set[Move], *, redeals: bool) -> tuple[str, ...]:
    question = asked.question
    plan, now = question.plan, question.past.now
    if now.result:
        return ("The deal is over, and these are the shares that were won.",)
    notes = knowledge(asked)
    if question.policy:
        notes.append(
            f"The whole game is played, with bets and folds, by {_named(question.policy)}."
        )
        notes += ["Equity is the share of the last deal's pots, after any redeals."] * redeals
        return (*notes, *moves_named(moves), *_cut_short(plan))
    ahead, asks = plan.ahead(now.step) + plan.triggered, plan.footprint.asks
    wanted = "redeal" in ahead.asks
    notes.append("Nobody folds" + " or calls a redeal" * wanted + ", unless a rule forces it.")
    notes += _cut_short(plan)
    choosing = ahead.moves or ahead.asks - {*CHIP_CHOICES, *DECLARATIONS, "flip"}
    if choosing or (moves and not question.declaring):
        notes.append(
            f"Draws and other choices of cards follow {_named(question.draws)}, which may not be "
            "the best play."
        )
    if question.declaring:
        notes.append(f"The other players declare by {_named(question.draws)}.")
    else:
        notes += ["Declarations are left out: the cards speak."] * ("declare" in asks)
        notes += ["Everyone goes in."] * ("guts" in asks)
    notes += moves_named(moves)
    if plan.may_be_passed_out and "bet" in ahead.does:
        notes.append("Anyone who has the cards to open does so.")
    elif "unopened" in ahead.does:
        notes.append("Someone bets in each round to come, so none is repeated.")
    if any(at >= now.step for at in plan.interims):
        notes.append("Showdowns in mid-deal are left out: equity is the share of the last one.")
    notes += ["Nobody bids more than they must."] * ("bid" in ahead.asks)
    if "pot-size" in ahead.does:
        notes.append("Where a rule goes by the pot's size, it grows by all but the bets to come.")
    if plan.guts or plan.house.legs:
        notes.append("Only this deal counts, not those that may follow for the same pot.")
    if any(not now.stacks[seat] for seat in now.active):
        notes.append("Equity is a share of the pots as they stand once called, side pots included.")
    if redeals:
        notes.append("Equity is given that the deal finishes, with someone winning the pot.")
    return tuple(notes)
