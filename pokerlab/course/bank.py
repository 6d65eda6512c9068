"""The nine lessons and their exercises."""

from types import ModuleType
from typing import NamedTuple

from pokerlab.course.exercises import (
    bayes_rule,
    birthday_problem,
    conditional_probability,
    counting,
    expected_value,
    gamblers_ruin,
    hypergeometric_and_geometric,
    monte_carlo,
    wild_card_paradox,
)
from pokerlab.course.questions import Exercise
from pokerlab.errors import PokerError, quoted


class Lesson(NamedTuple):
    """``reminder`` is what a worksheet says about the game, so that it can stand alone."""

    title: str
    exercises: ModuleType
    reminder: str


LESSONS = {
    1: Lesson(
        "Counting",
        counting,
        "A full deck has 13 ranks, from two up to ace, in each of 4 suits. The face cards are the "
        "jacks, queens and kings. A straight has consecutive ranks, and a flush is all one suit.",
    ),
    2: Lesson(
        "Conditional probability",
        conditional_probability,
        "In Hold'em you hold two cards and play the best five of those and five common cards: "
        "three on the flop, then the turn, then the river. In Omaha you hold four and must play "
        "exactly two. An out is a card that gives you the hand you need.",
    ),
    3: Lesson(
        "Bayes' rule",
        bayes_rule,
        "In Five Card Stud each player has one hidden card, the hole card. In Heaven and Hell each "
        "has five; a common card and a table card are turned up together, and everyone must at "
        "once discard all cards of the table card's rank.",
    ),
    4: Lesson(
        "Expected value and variance",
        expected_value,
        "If you call and win, you gain the pot, which includes your opponent's bet. If you call "
        "and lose, you lose the call. In guts, whoever goes in and loses pays the size of the pot.",
    ),
    5: Lesson(
        "Monte Carlo",
        monte_carlo,
        "Simulated deals are independent. A 95% confidence interval reaches 1.96 standard errors "
        "to each side of the estimate.",
    ),
    6: Lesson(
        "Hypergeometric and geometric distributions",
        hypergeometric_and_geometric,
        "In Out at Home each player has three cards, and four common cards are dealt. If any "
        "common is one of the 12 face cards, the whole deck is shuffled and dealt again. Ignore "
        "the limit on redeals.",
    ),
    7: Lesson(
        "The birthday problem",
        birthday_problem,
        "In Butcher Boy cards are dealt face up, one at a time. A match is a card of a rank that "
        "has already appeared. Nobody folds.",
    ),
    8: Lesson(
        "The wild-card paradox",
        wild_card_paradox,
        "A wild card becomes whichever card helps most. Hands have five cards and rank, from the "
        "top: five of a kind, straight flush, four of a kind, full house, flush, straight, three "
        "of a kind, two pair, one pair, high card.",
    ),
    9: Lesson(
        "Random walks and gambler's ruin",
        gamblers_ruin,
        "In a freezeout two players play until one has every chip. On each deal the loser pays "
        "the winner one ante. Ignore tied deals.",
    ),
}

EXERCISES = {
    found.name: found
    for lesson in LESSONS.values()
    for found in vars(lesson.exercises).values()
    if isinstance(found, Exercise)
}


def exercise_named(name: object) -> Exercise:
    found = None if isinstance(name, int) else EXERCISES.get(str(name).strip())
    if found is None:
        first, *_, last = EXERCISES
        raise PokerError(
            f'There is no exercise {quoted(name)}. They run from "{first}" to "{last}", and the '
            f'name comes first: check("{first}", answer).'
        )
    return found
