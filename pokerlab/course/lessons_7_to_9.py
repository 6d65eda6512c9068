"""Exercises on coincidences, wild cards and random walks."""

from fractions import Fraction
from itertools import count
from math import comb, perm

from pokerlab.course.lessons_1_to_3 import OPPOSITE, PUT_BACK, stripped
from pokerlab.course.questions import Question, exercise, none_of


def _no_match(dealt: int, ranks: int = 13) -> Fraction:
    return Fraction(comb(ranks, dealt) * 4**dealt, comb(4 * ranks, dealt))


@exercise("7.1", card=[4, 3, 5, 6, 7], ranks=[9, 8, 10, 11, 12])
def first_match(card: int, ranks: int) -> Question:
    before = _no_match(card - 1, ranks)
    matches = Fraction(3 * (card - 1), 4 * ranks - card + 1)
    return Question(
        f"{stripped(ranks)} In Butcher Boy with this deck, what is the probability that card "
        f"number {card} is the first match?",
        "probability",
        before * matches,
        f"C({ranks}, {card - 1}) × 4^{card - 1} / C({4 * ranks}, {card - 1}) × "
        f"{3 * (card - 1)}/{4 * ranks - card + 1}",
        "Two things must happen: no match before that card, and then a match.",
        {
            "That includes earlier matches.": 1 - _no_match(card, ranks),
            "That takes for granted that there was no match before.": matches,
            "That is the chance of still having no match.": _no_match(card, ranks),
        },
    )


@exercise("7.2", days=[687, 30, 52, 100, 200, 500, 1000, 2000])
def birthdays_elsewhere(days: int) -> Question:
    people = next(n for n in count(1) if 2 * perm(days, n) < days**n)
    return Question(
        f"On a planet whose year has {days:,} days, birthdays are independent and all equally "
        "likely. What is the smallest group in which a shared birthday is more likely than not?",
        "count",
        people,
        f"the first n with {days}/{days} × {days - 1}/{days} × … (n factors) below 1/2",
        "Add people one at a time, and keep track of the chance that all birthdays differ.",
        {
            "Any two people may match, and the pairs grow faster than the group.": days // 2 + 1,
            "That group makes a match certain. You need only better than even.": days + 1,
        },
    )


@exercise("7.3", more=[5, *range(3, 13)])
def matching_the_first_card(more: int) -> Question:
    return Question(
        f"The first card of Butcher Boy, from a full deck, is a seven. What is the probability "
        f"that at least one of the next {more} cards is a seven?",
        "probability",
        1 - none_of(3, 51, more),
        f"1 − C(48, {more}) / C(51, {more})",
        "Only one rank matters now. How many of its cards are left?",
        {
            OPPOSITE: none_of(3, 51, more),
            "That is the chance of any match. This one must be a seven.": 1 - _no_match(more + 1),
            "One seven has already gone.": 1 - none_of(4, 51, more),
            PUT_BACK: 1 - Fraction(48, 51) ** more,
        },
    )


@exercise("7.4", dealt=[10, *range(6, 16)])
def matching_pairs(dealt: int) -> Question:
    pairs = comb(dealt, 2) * Fraction(3, 51)
    return Question(
        f"Among the first {dealt} cards of a full deck, what is the expected number of pairs of "
        "cards with the same rank? Three of a kind counts as three pairs, and four as six.",
        "number",
        pairs,
        f"C({dealt}, 2) × 3/51",
        "Expected values add, even without independence. How many pairs of cards are there?",
        {
            "You have counted each pair in both orders.": 2 * pairs,
            PUT_BACK: Fraction(comb(dealt, 2), 13),
        },
        rough=(comb(dealt, 2) * round(Fraction(3, 51), 3),),
    )


@exercise("7.5", ranks=[5, 3, 4, 6, 7, 8])
def waiting_for_a_match(ranks: int) -> Question:
    wait = sum(_no_match(dealt, ranks) for dealt in range(ranks + 1))
    return Question(
        f"{stripped(ranks)} In Butcher Boy with this deck, what is the expected number of cards "
        "dealt, up to and including the first match?",
        "number",
        wait,
        f"the sum of C({ranks}, n) × 4^n / C({4 * ranks}, n) for n from 0 to {ranks}",
        "Add up P(T > n), as the lesson did. Where does the sum start, and where can it stop?",
        {
            "You are one card short. The sum starts at n = 0.": wait - 1,
            PUT_BACK: sum(Fraction(perm(ranks, n), ranks**n) for n in range(ranks + 1)),
        },
    )


@exercise("8.1", jokers=[2, 3, 4], ranks=[0, 1, 2])
def some_wild(jokers: int, ranks: int) -> Question:
    wild, size = jokers + 4 * ranks, 52 + jokers
    also = ("", " So are the deuces.", " So are the threes and nines.")[ranks]
    return Question(
        f"A full deck has {jokers} jokers added, which are wild.{also} What is the probability "
        "that a five-card hand holds at least one wild card?",
        "probability",
        1 - none_of(wild, size, 5),
        f"1 − C({size - wild}, 5) / C({size}, 5)",
        "Count the hands with no wild card. How large is the deck now?",
        {
            OPPOSITE: none_of(wild, size, 5),
            "The jokers make the deck larger.": 1 - none_of(wild, 52, 5),
            "That is the expected number of wild cards.": Fraction(5 * wild, size),
        },
    )


@exercise("8.2", ranks=[9, *range(6, 13)])
def full_houses(ranks: int) -> Question:
    natural, helped = ranks * 4 * (ranks - 1) * 6, comb(ranks, 2) * 6**2
    return Question(
        f"{stripped(ranks)} One wild joker is added. How many hands are a full house?",
        "count",
        natural + helped,
        f"{ranks} × 4 × {ranks - 1} × 6 + C({ranks}, 2) × 6²",
        "Count with and without the joker. What must the other four cards be, if it is there?",
        {
            "Those are the full houses without the joker.": natural,
            "Those are the full houses with the joker.": helped,
            "The two pairs beside the joker have no order.": natural + 2 * helped,
            "Three of a kind with the joker has something better to be.": (
                natural + helped + ranks * 4 * (4 * ranks - 4)
            ),
        },
    )


@exercise("8.3", ranks=[9, *range(6, 13)])
def fours_of_a_kind(ranks: int) -> Question:
    others = 4 * ranks - 4
    return Question(
        f"{stripped(ranks)} One wild joker is added. How many hands are four of a kind?",
        "count",
        ranks * others + ranks * 4 * others,
        f"{ranks} × {others} + {ranks} × C(4, 3) × {others}",
        "Count with and without the joker, and leave out any hand that can do better.",
        {
            "Those are the hands without the joker.": ranks * others,
            "Those are the hands with the joker.": ranks * 4 * others,
            "Four of a kind with the joker is five of a kind.": ranks * (5 * others + 1),
        },
    )


@exercise("8.4", ranks=[8, *range(6, 13)])
def paradox_in_a_short_deck(ranks: int) -> Question:
    trips = ranks * 4 * comb(ranks - 1, 2) * 4**2
    two_pair = comb(ranks, 2) * 6**2 * (4 * ranks - 8)
    swing = ranks * 6 * comb(ranks - 1, 2) * 4**2
    return Question(
        f"{stripped(ranks)} One wild joker is added, and three of a kind ranks above two pair. How "
        "many more hands are three of a kind than are two pair?",
        "count",
        trips + swing - two_pair,
        f"{trips:,} natural + {swing:,} with the joker − {two_pair:,} two pair",
        "Make the lesson's three counts again, for this deck.",
        {
            "That is the gap without the joker, and it runs the other way.": two_pair - trips,
            "Those are the hands that can go either way.": swing,
            "That is all the three of a kinds. Now compare.": trips + swing,
        },
    )


@exercise("8.5", ranks=[2, 1, 3], jokers=[0, 1, 2])
def fives_of_a_kind(ranks: int, jokers: int) -> Question:
    wild = 4 * ranks + jokers
    names = ("deuces", "threes and nines", "deuces, threes and nines")[ranks - 1]
    also = ("", ", and so is one added joker", ", and so are two added jokers")[jokers]
    mixed = sum(comb(4, natural) * comb(wild, 5 - natural) for natural in range(1, 5))
    return Question(
        f"In a full deck the {names} are wild{also}. How many hands are five of a kind? A hand of "
        "nothing but wild cards counts.",
        "count",
        (13 - ranks) * mixed + comb(wild, 5),
        f"{13 - ranks} × (C({wild + 4}, 5) − C({wild}, 5)) + C({wild}, 5)",
        "The cards that are not wild must share a rank. Split by how many of them there are.",
        {
            "You have left out the hands with five wild cards.": (13 - ranks) * mixed,
            "You have counted the hands with five wild cards once for every rank.": (
                (13 - ranks) * comb(wild + 4, 5)
            ),
        },
    )


@exercise("9.1", start=[12, 9, 14, 17], floor=[5, 2, 4], target=[30, 21, 25])
def quitting_early(start: int, floor: int, target: int) -> Question:
    return Question(
        f"You start a fair freezeout with {start} chips against a much richer player, at an ante "
        f"of 1. You will leave when you rise to {target} chips or fall to {floor}. What is the "
        f"probability that you leave with {target}?",
        "probability",
        Fraction(start - floor, target - floor),
        f"({start} − {floor}) / ({target} − {floor})",
        "Chips that you will never risk might as well stay in your pocket.",
        {
            "That would be right if you played on to your last chip.": Fraction(start, target),
            OPPOSITE: Fraction(target - start, target - floor),
        },
    )


@exercise("9.2", yours=[20, 30, 40], theirs=[60, 50, 70, 90], ante=[5, 2, 10])
def how_long(yours: int, theirs: int, ante: int) -> Question:
    return Question(
        f"You have {yours} chips and your opponent has {theirs}. The game is fair and the ante is "
        f"{ante}. What is the expected number of deals in the freezeout?",
        "number",
        Fraction(yours, ante) * Fraction(theirs, ante),
        f"({yours}/{ante}) × ({theirs}/{ante})",
        "Measure both stacks in steps of the walk.",
        {
            "That is for an ante of 1.": yours * theirs,
            "The larger ante shrinks both stacks, not only one.": Fraction(yours * theirs, ante),
            "Multiply by your opponent's stack, not by the total.": Fraction(
                yours * (yours + theirs), ante**2
            ),
        },
    )


@exercise("9.3", percent=[55, 45, 48, 52, 60], yours=[4, 3, 6], theirs=[16, 8, 12])
def with_an_edge(percent: int, yours: int, theirs: int) -> Question:
    ratio, total = Fraction(100 - percent, percent), yours + theirs
    wins = (1 - ratio**yours) / (1 - ratio**total)
    return Question(
        f"You win each deal with probability {percent / 100}, at an ante of 1. You have {yours} "
        f"chips and your opponent has {theirs}. What is the probability that you win them all?",
        "probability",
        wins,
        f"(1 − r^{yours}) / (1 − r^{total}), where r = {100 - percent}/{percent}",
        "Use the formula for an unfair walk. Take care over which way up the ratio goes.",
        {
            "That is for a fair game.": Fraction(yours, total),
            "Your ratio is upside down.": (1 - ratio**-yours) / (1 - ratio**-total),
            "The walk ends at the total of both stacks.": (1 - ratio**yours) / (1 - ratio**theirs),
            OPPOSITE: 1 - wins,
        },
    )


@exercise("9.4", deals=[10, 4, 6, 8, 12, 14], ahead=[0, 2])
def where_the_walk_is(deals: int, ahead: int) -> Question:
    wins = (deals + ahead) // 2
    where = f"exactly {ahead} chips ahead" if ahead else "exactly where you started"
    return Question(
        f"Both players have 50 chips, the game is fair and the ante is 1. What is the probability "
        f"that after {deals} deals you are {where}?",
        "probability",
        Fraction(comb(deals, wins), 2**deals),
        f"C({deals}, {wins}) / 2^{deals}",
        "How many deals must you win? Count the sequences of wins and losses that do it.",
        {
            "That is one sequence of wins and losses. There are others.": Fraction(1, 2**deals),
            "The possible totals are not equally likely.": Fraction(1, deals + 1),
        },
    )


@exercise("9.5", chips=[4, 2, 3, 5, 6, 7, 8])
def ruined_on_time(chips: int) -> Question:
    deals = chips + 2
    return Question(
        f"You have {chips} chips and your opponent has 20. The game is fair and the ante is 1. "
        f"What is the probability that you lose your last chip on deal {deals} exactly?",
        "probability",
        Fraction(chips, 2**deals),
        f"one win, on any of the first {chips} deals: {chips} / 2^{deals}",
        "You win just one deal. Which could it be, if you are not to be ruined sooner?",
        {
            "Some of those sequences ruin you sooner.": Fraction(deals, 2**deals),
            "One of those sequences ruins you sooner.": Fraction(deals - 1, 2**deals),
        },
    )
