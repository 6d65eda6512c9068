"""Exercises on expected value, simulation, and two named distributions."""

from fractions import Fraction
from math import ceil, comb, sqrt

from pokerlab.course.lessons_1_to_3 import OPPOSITE, PUT_BACK
from pokerlab.course.questions import Question, exercise, none_of

Z = Fraction("1.96")
FINISHES = none_of(12, 52, 4)
PRINTED = round(FINISHES, 3)
VARIANCE = "That is the variance. One step remains."


@exercise("4.1", outs=[12, 4, 8, 14, 15], pot=[60, 45, 80, 100], call=[20, 15, 25])
def value_of_a_call(outs: int, pot: int, call: int) -> Question:
    wins = Fraction(outs, 44)
    return Question(
        f"Of 44 possible rivers, {outs} win for you and the rest lose. The pot holds {pot} chips, "
        f"your opponent's all-in bet included, and it costs {call} to call. What is the expected "
        "gain from calling, in chips? A loss is negative.",
        "number",
        wins * pot - (1 - wins) * call,
        f"({outs}/44) × {pot} − ({44 - outs}/44) × {call}",
        "Write down the two things that can happen to your stack, and the chance of each.",
        {
            "You lose the call only when you lose the deal.": wins * pot - call,
            "That is the winning side alone. What happens on the other rivers?": wins * pot,
            "Getting your own call back is not a gain.": wins * (pot + call) - (1 - wins) * call,
        },
    )


@exercise("4.2", outs=[10, 6, 8, 9, 12, 14], pot=[48, 30, 70, 90])
def largest_bet(outs: int, pot: int) -> Question:
    wins = Fraction(outs, 44)
    return Question(
        f"Of 44 possible rivers, {outs} win for you and the rest lose. The pot holds {pot} chips "
        "before your opponent bets, all in. What size of bet makes calling exactly as good as "
        "folding? It need not be a whole number.",
        "number",
        wins * pot / (1 - 2 * wins),
        f"{outs} × ({pot} + b) = {44 - outs} × b",
        "Call the bet b. It is what you risk, and it is also part of what you can win.",
        {
            "The bet goes into the pot, so you can win that too.": wins * pot / (1 - wins),
            "That is your share of the pot before the bet. Set the expected gain to zero.": (
                wins * pot
            ),
        },
    )


@exercise("4.3", outs=[11, 8, 13, 15], pot=[50, 40, 70], calls=[25, 16, 36, 100])
def spread_of_many_calls(outs: int, pot: int, calls: int) -> Question:
    variance = Fraction(outs * (44 - outs), 44**2) * (pot + 10) ** 2
    return Question(
        f"A call gains {pot} chips with probability {outs}/44, and otherwise loses 10. You make "
        f"{calls} such calls, independently. What is the standard deviation of your total gain?",
        "number",
        sqrt(calls * variance),
        f"√({calls} × ({outs}/44) × ({44 - outs}/44) × {pot + 10}²)",
        "Find the variance of one call first. Which adds up: variance or standard deviation?",
        {
            VARIANCE: calls * variance,
            "That is for one call.": sqrt(variance),
            "Standard deviations do not add. Variances do.": calls * sqrt(variance),
        },
    )


@exercise("4.4", wins=[55, 35, 42, 64, 70], ties=[4, 2, 6], pot=[12, 8, 20])
def going_in(wins: int, ties: int, pot: int) -> Question:
    losses = 100 - wins - ties
    return Question(
        f"In guts the pot holds {pot} chips and one opponent is in. If you go in, you win {wins}% "
        f"of the time, tie {ties}% and lose the rest. Tied players share the pot and pay nothing. "
        "Counting this deal alone, what is the expected gain from going in?",
        "number",
        Fraction(pot * (2 * wins + ties - 2 * losses), 200),
        f"{wins}% × {pot} + {ties}% × {pot // 2} − {losses}% × {pot}",
        "There are three outcomes this time. What does each do to your stack?",
        {
            "A tie is worth something.": Fraction(pot * (wins - losses), 100),
            "A loser has to match the pot.": Fraction(pot * (2 * wins + ties), 200),
            "A tie is not a loss.": Fraction(pot * (2 * wins - 100), 100),
        },
    )


@exercise("4.5", pot=[12, 20, 24, 30], worth=[4, 2, 3, 5])
def the_next_pot(pot: int, worth: int) -> Question:
    return Question(
        f"In guts the pot holds {pot} chips and one opponent is in. If you stay out, the game "
        "ends. If you go in, the loser matches the pot and there is another deal, which you value "
        f"at {worth} chips to you, whoever lost. Ignore ties. What probability of winning makes "
        "going in exactly as good as staying out?",
        "probability",
        Fraction(pot - worth, 2 * pot),
        f"p × {pot} − (1 − p) × {pot} + {worth} = 0",
        "Add the value of the next deal to both outcomes, and set the expected gain to zero.",
        {
            "That counts this deal alone.": Fraction(1, 2),
            "There is another deal when you win, too.": Fraction(pot - worth, 2 * pot - worth),
        },
    )


@exercise("5.1", deals=[2500, 400, 900, 1600], percent=[36, 12, 22, 45, 58])
def standard_error(deals: int, percent: int) -> Question:
    spread = Fraction(percent * (100 - percent), 100**2)
    return Question(
        f"A hand wins {deals * percent // 100:,} of {deals:,} simulated deals and loses the rest. "
        "What is the standard error of its estimated chance of winning?",
        "number",
        sqrt(spread / deals),
        f"√({percent / 100} × {(100 - percent) / 100} / {deals:,})",
        "Start with the variance of one deal. What does averaging do to a variance?",
        {
            VARIANCE: spread / deals,
            "That is the standard deviation of a single deal.": sqrt(spread),
            "That is for the number of wins. You want it for the share.": sqrt(spread * deals),
            "That is the 95% margin, which is wider.": Z * sqrt(spread / deals),
        },
    )


@exercise("5.2", deals=[600, 200, 500, 800], percent=[55, 18, 27, 41, 62])
def lower_end(deals: int, percent: int) -> Question:
    share = percent / 100
    error = sqrt(share * (1 - share) / deals)
    return Question(
        f"A hand wins {deals * percent // 100} of {deals} simulated deals and loses the rest. What "
        "is the lower end of the 95% confidence interval for its chance of winning?",
        "probability",
        share - Z * error,
        f"{share} − 1.96 × √({share} × {(100 - percent) / 100} / {deals})",
        "Find the estimate and its standard error. How many standard errors make 95%?",
        {
            "That is the upper end.": share + Z * error,
            "One standard error gives only about 68%.": share - error,
            "That is the margin. Where does the interval start?": Z * error,
        },
    )


@exercise("5.3", margin=["0.003", "0.006", "0.009", "0.012", "0.015", "0.025", "0.03", "0.045"])
def deals_needed(margin: str) -> Question:
    needed = (Z / Fraction(margin)) ** 2 / 4
    return Question(
        f"You want a 95% margin, 1.96 standard errors, of at most {margin}, whatever the true "
        "chance of winning may be. What is the least number of deals that will do?",
        "count",
        ceil(needed),
        f"(1.96 × 0.5 / {margin})², rounded up",
        "Which chance of winning has the largest variance? Plan for that one.",
        {
            "Rounding down leaves the margin slightly too wide.": int(needed),
            "That makes one standard error small enough, but not the margin.": ceil(needed / Z**2),
            "The largest value of p(1 − p) is smaller than you have taken.": ceil(needed * 4),
        },
    )


@exercise("5.4", students=[12, 6, 8, 10, 15, 18, 24, 30])
def somebody_misses(students: int) -> Question:
    covers = Fraction(95, 100)
    return Question(
        f"Each of {students} students runs an independent simulation, and reports an interval that "
        "has a 95% chance of covering the truth. What is the probability that at least one of the "
        "intervals misses?",
        "probability",
        1 - covers**students,
        f"1 − 0.95^{students}",
        "What is the chance that every one of them covers it?",
        {
            OPPOSITE: covers**students,
            "That is the expected number of misses.": students * (1 - covers),
        },
    )


@exercise("5.5", deals=[200, 50, 80, 120, 150, 300, 400, 500])
def never_seen(deals: int) -> Question:
    return Question(
        f"A hand wins none of {deals} simulated deals, so the usual interval has no width at all. "
        f"For what true chance of winning would {deals} losses in a row have probability 0.05?",
        "probability",
        1 - 0.05 ** (1 / deals),
        f"(1 − p)^{deals} = 0.05",
        "Write the chance of losing every deal in terms of p, and solve for p.",
        {
            "That is the chance of losing one deal.": 0.05 ** (1 / deals),
            "Independent chances multiply. They do not add.": 0.05 / deals,
        },
    )


@exercise("6.1", held=[2, 0, 1, 3], wanted=[1, 2, 3])
def faces_among_commons(held: int, wanted: int) -> Question:
    faces, others = 12 - held, 37 + held
    share = Fraction(faces, 49)
    yours = ("no face card", "one face card", "two face cards", "three face cards")[held]
    return Question(
        f"In Out at Home your three cards include {yours}, and no common has been turned. What is "
        f"the probability that the number of face cards among the four commons is {wanted}?",
        "probability",
        Fraction(comb(faces, wanted) * comb(others, 4 - wanted), comb(49, 4)),
        f"C({faces}, {wanted}) × C({others}, {4 - wanted}) / C(49, 4)",
        "It is hypergeometric still, but your own cards change the population.",
        {
            "That is the chance before you look at your cards.": Fraction(
                comb(12, wanted) * comb(40, 4 - wanted), comb(52, 4)
            ),
            PUT_BACK: comb(4, wanted) * share**wanted * (1 - share) ** (4 - wanted),
        },
    )


@exercise("6.2", deals=[4, *range(2, 10)])
def exactly_so_many_deals(deals: int) -> Question:
    return Question(
        f"What is the probability that a game of Out at Home takes exactly {deals} deals, counting "
        "the one that finishes?",
        "probability",
        (1 - FINISHES) ** (deals - 1) * FINISHES,
        f"(1 − p)^{deals - 1} × p, where p = C(40, 4) / C(52, 4)",
        "Say what must happen on each deal in turn. Keep p unrounded until the end.",
        {
            "You have one redeal too many.": (1 - FINISHES) ** deals * FINISHES,
            "That allows more deals, too. The last must finish.": (1 - FINISHES) ** (deals - 1),
            "You have swapped finishing and redealing.": FINISHES ** (deals - 1) * (1 - FINISHES),
        },
        rough=((1 - PRINTED) ** (deals - 1) * PRINTED,),
    )


@exercise("6.3", ranks=[4, 1, 2, 5], commons=[4, 3, 5])
def house_rule(ranks: int, commons: int) -> Question:
    finishes = none_of(4 * ranks, 52, commons)
    return Question(
        f"A home version of Out at Home has {commons} commons, and redeals if any of them is one "
        f"of {4 * ranks} unlucky cards. What is the expected number of redeals in a game?",
        "number",
        1 / finishes - 1,
        f"1/p − 1, where p = C({52 - 4 * ranks}, {commons}) / C(52, {commons})",
        "Find the chance that one deal finishes. Then mind the difference of deals from redeals.",
        {
            "That counts every deal. The first is not a redeal.": 1 / finishes,
            "That is the chance of one redeal. How many are there on average?": 1 - finishes,
            PUT_BACK: Fraction(13, 13 - ranks) ** commons - 1,
        },
    )


@exercise("6.4", past=[5, 2, 3, 7], more=[3, 2, 4, 5, 6])
def no_memory(past: int, more: int) -> Question:
    return Question(
        f"The first {past} deals of a game of Out at Home have all been thrown in. What is the "
        f"probability that it finishes on one of the next {more} deals?",
        "probability",
        1 - (1 - FINISHES) ** more,
        f"1 − (1 − p)^{more}, where p = C(40, 4) / C(52, 4)",
        "Does a freshly shuffled deck know what happened before?",
        {
            OPPOSITE: (1 - FINISHES) ** more,
            "That counts from the start, but the early deals are known to have failed.": (
                1 - (1 - FINISHES) ** (past + more)
            ),
            "That is the last of those deals alone.": (1 - FINISHES) ** (more - 1) * FINISHES,
        },
        rough=(1 - (1 - PRINTED) ** more,),
    )


@exercise("6.5", ranks=[1, 2, 3], commons=[4, 3, 5])
def free_cards(ranks: int, commons: int) -> Question:
    lucky = ("a four", "a four or a five", "a four, a five or a six")[ranks - 1]
    return Question(
        f"Out at Home is played with {commons} commons, and any common that is {lucky} earns a "
        "free card. What is the probability that the deal which finishes has at least one such "
        "common?",
        "probability",
        1 - none_of(4 * ranks, 40, commons),
        f"1 − C({40 - 4 * ranks}, {commons}) / C(40, {commons})",
        "You know something about the commons of a deal that finishes. Which cards can they be?",
        {
            OPPOSITE: none_of(4 * ranks, 40, commons),
            "That is for any deal. This one has no face card among its commons.": (
                1 - none_of(4 * ranks, 52, commons)
            ),
        },
    )
