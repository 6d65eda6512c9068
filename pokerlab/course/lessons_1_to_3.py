"""Exercises on counting, conditional probability and Bayes' rule."""

from fractions import Fraction
from math import comb

from pokerlab.cards import ACE, DECK, cards, pretty, rank_name
from pokerlab.course.questions import Question, exercise, none_of
from pokerlab.hands import best_hand

GROUPS = {"ace": 4, "face card": 12, "heart": 13, "black king": 2, "red face card": 6}
OPPOSITE = "That is the chance of the opposite event. One step remains."
PUT_BACK = "That would be right if each card went back into the deck before the next was dealt."


def stripped(ranks: int) -> str:
    """Words for a deck that keeps only its highest ranks."""
    lowest = rank_name(ACE + 1 - ranks, plural=True)
    return f"A deck keeps only its {ranks} highest ranks, {lowest} to aces, in all four suits."


@exercise("1.1", rank=[9, *range(3, 13)])
def high_pairs(rank: int) -> Question:
    ranks = ACE + 1 - rank
    return Question(
        f"How many two-card Hurricane hands are a pair of {rank_name(rank, plural=True)} or a "
        "higher pair? Aces are the highest.",
        "count",
        ranks * comb(4, 2),
        f"{ranks} ranks × C(4, 2)",
        "Choose the rank, and then choose which of its suits you hold.",
        {
            "You have counted ranks. Each can be dealt as a pair in several ways.": ranks,
            "A♠ A♥ and A♥ A♠ are the same hand, and you have counted both.": ranks * 12,
            "Check your list of ranks: both ends are included.": (ranks - 1) * 6,
        },
    )


@exercise("1.2", dealt=[3, 4, 5, 6, 7], group=list(GROUPS))
def at_least_one(dealt: int, group: str) -> Question:
    size = GROUPS[group]
    return Question(
        f"You are dealt {dealt} cards from a full deck. What is the probability that you get at "
        f"least one {group}?",
        "probability",
        1 - none_of(size, 52, dealt),
        f"1 − C({52 - size}, {dealt}) / C(52, {dealt})",
        "It is easier to count the hands that have none.",
        {
            OPPOSITE: none_of(size, 52, dealt),
            PUT_BACK: 1 - Fraction(52 - size, 52) ** dealt,
            "Adding a chance for each card counts a hand with two of them twice.": Fraction(
                dealt * size, 52
            ),
            "That is exactly one. Hands with more count too.": Fraction(
                size * comb(52 - size, dealt - 1), comb(52, dealt)
            ),
        },
    )


@exercise("1.3", ranks=[9, *range(6, 13)])
def three_of_a_kind(ranks: int) -> Question:
    count = ranks * 4 * comb(ranks - 1, 2) * 4**2
    return Question(
        f"{stripped(ranks)} How many five-card hands are three of a kind: three cards of one "
        "rank, with two others that match neither it nor each other?",
        "count",
        count,
        f"{ranks} × C(4, 3) × C({ranks - 1}, 2) × 4²",
        "Choose the rank of the three and their suits, then two other ranks, then a suit for each.",
        {
            "The two odd cards have no order, so you have counted each hand twice.": 2 * count,
            "Your two odd cards might be a pair, and that is a full house.": (
                ranks * 4 * comb(4 * ranks - 4, 2)
            ),
            "The two odd cards need suits as well as ranks.": count // 16,
        },
    )


@exercise("1.4", ranks=[9, *range(7, 13)], dealt=[5, 3, 4])
def one_suit(ranks: int, dealt: int) -> Question:
    chance = Fraction(4 * comb(ranks, dealt), comb(4 * ranks, dealt))
    return Question(
        f"{stripped(ranks)} What is the probability that {dealt} cards dealt from it are all of "
        "one suit, whether or not they are in sequence?",
        "probability",
        chance,
        f"4 × C({ranks}, {dealt}) / C({4 * ranks}, {dealt})",
        "Both counts change with the deck: the hands you want, and all the hands there are.",
        {
            "That is the chance for one named suit. Any suit will do.": chance / 4,
            "This deck does not have 52 cards.": Fraction(4 * comb(ranks, dealt), comb(52, dealt)),
            PUT_BACK: Fraction(1, 4) ** (dealt - 1),
        },
    )


@exercise("1.5", ranks=[8, *range(5, 11)])
def monte_put_right(ranks: int) -> Question:
    runs = ranks - 2
    straights, flushes = runs * (4**3 - 4), 4 * (comb(ranks, 3) - runs)
    return Question(
        f"{stripped(ranks)} With it, Three-Card Monte is right to rank a flush above a straight. "
        "How many more three-card straights are there than flushes? A straight flush counts as "
        "neither, and with no twos the ace is only high.",
        "count",
        straights - flushes,
        f"{runs} × (4³ − 4) − 4 × (C({ranks}, 3) − {runs})",
        "List the runs of three ranks first. Then count each kind of hand as the lesson did.",
        {
            "That is the number of straights. Now count the flushes.": straights,
            "That is the number of flushes. Now count the straights.": flushes,
            "You have one run too many: the ace cannot be low here.": straights - flushes + 64,
        },
    )


def _hit_by_the_river(outs: int) -> Fraction:
    return 1 - none_of(outs, 47, 2)


@exercise("2.1", outs=[8, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15])
def by_the_river(outs: int) -> Question:
    return Question(
        f"After the flop in Hold'em you have seen five cards, and {outs} of the rest are outs. "
        "What is the probability that the turn or the river, or both, is an out?",
        "probability",
        _hit_by_the_river(outs),
        f"1 − ({47 - outs}/47) × ({46 - outs}/46)",
        "To fail, you must miss on the turn and then, with one card fewer left, miss again.",
        {
            OPPOSITE: none_of(outs, 47, 2),
            "The two cards are not independent: a miss changes what is left.": (
                1 - Fraction(47 - outs, 47) ** 2
            ),
            "Adding the two chances counts twice the deals where both hit.": Fraction(2 * outs, 47),
            "You need the river only if the turn missed, so weight its chance by that.": (
                Fraction(outs, 47) + Fraction(outs, 46)
            ),
            "That is the turn alone. There are two cards to come.": Fraction(outs, 47),
        },
    )


@exercise("2.2", outs=[9, *range(4, 16)])
def which_card_hit(outs: int) -> Question:
    return Question(
        f"After the flop in Hold'em, {outs} of a player's 47 unseen cards were outs. She tells you "
        "that at least one came, on the turn or the river. What is the probability that the turn "
        "was an out?",
        "probability",
        Fraction(outs, 47) / _hit_by_the_river(outs),
        f"({outs}/47) / (1 − ({47 - outs}/47) × ({46 - outs}/46))",
        "Use the definition of P(A | B). Whenever the turn is an out, at least one has come.",
        {
            "That is the chance before she told you anything.": Fraction(outs, 47),
            "The two cards are alike, but they can both be outs.": Fraction(1, 2),
            "That is the chance of what she told you. Where does it go in the formula?": (
                _hit_by_the_river(outs)
            ),
        },
    )


@exercise("2.3", dealt=[2, 3, 4, 5], group=["ace", "face card", "heart"])
def a_second_one(dealt: int, group: str) -> Question:
    size, hands = GROUPS[group], comb(52, dealt)
    some = hands - comb(52 - size, dealt)
    several = some - size * comb(52 - size, dealt - 1)
    return Question(
        f"A player is dealt {dealt} cards. You ask whether they include at least one {group}, and "
        f"the true answer is yes. What is the probability that they include at least two {group}s?",
        "probability",
        Fraction(several, some),
        f"{several:,} hands with two or more / {some:,} with one or more",
        "The answer shrinks the sample space. Count the hands that are still possible.",
        {
            "That would be right if you had seen one particular card. You were told less.": (
                1 - none_of(size - 1, 51, dealt - 1)
            ),
            "That is the chance before you asked.": Fraction(several, hands),
        },
    )


@exercise("2.4", held=[3, 2, 4], shown=[0, 2, 3, 4])
def two_more_hearts(held: int, shown: int) -> Question:
    hearts, unseen = 13 - held - 1, 52 - 7 - shown
    extra = f" An opponent shows you {shown} cards, none of them hearts." if shown else ""
    return Question(
        f"In Omaha, {held} of your four cards are hearts, and so is one of the three cards on the "
        f"flop.{extra} What is the probability that you can play five hearts by the river?",
        "probability",
        Fraction(hearts, unseen) * Fraction(hearts - 1, unseen - 1),
        f"({hearts}/{unseen}) × ({hearts - 1}/{unseen - 1})",
        "Exactly two of your cards play. How many hearts must the board have?",
        {
            "One more heart is not enough: only two of your own may play.": (
                1 - none_of(hearts, unseen, 2)
            ),
            PUT_BACK: Fraction(hearts, unseen) ** 2,
            "Count the unseen cards again: in Omaha you hold four.": Fraction(
                comb(hearts, 2), comb(unseen + 2, 2)
            ),
        },
    )


@exercise(
    "2.5",
    position=[
        ("8s 7s", "Kh Kd", "9s 6s 2d Kc"),
        ("Ad 5d", "Jc Js", "Jd 8d 3c 9h"),
        ("Qc Jc", "4h 4d", "Tc 9h 4c 2s"),
        ("6h 5h", "Ac Qd", "Ah 7h Qs 8c"),
        ("Ts 9d", "Ac Kc", "8c 7c 2h Ad"),
        ("Kd Qd", "8s 8c", "Jd 8d 3s 3c"),
        ("9c 8c", "As Ah", "Tc 6c Ad 2h"),
    ],
)
def true_outs(position: tuple[str, str, str]) -> Question:
    yours, theirs, board = map(cards, position)
    rivers = [card for card in DECK if card not in yours + theirs + board]
    made = {card: best_hand([*yours, *board, card]) for card in rivers}
    outs = [card for card in rivers if made[card] > best_hand([*theirs, *board, card])]
    tempting = [card for card in rivers if made[card] >= best_hand("As 2d 3c 4h 5s")]
    return Question(
        f"In Hold'em you hold {pretty(yours)} and your opponent holds {pretty(theirs)}. The board "
        f"is {pretty(board)}. How many of the {len(rivers)} possible rivers win you the whole pot?",
        "count",
        len(outs),
        pretty(outs) or "No river helps enough",
        "List the cards that make your hand, each once. Then ask what each does for your opponent.",
        {"Some cards that help you help your opponent more.": len(tempting)},
    )


@exercise("3.1", players=[5, 3, 4, 6, 7], others=[1, 0, 2], up=[2, 3])
def hole_king(players: int, others: int, up: int) -> Question:
    unseen, kings = 52 - players * up - 1, 3 - others
    elsewhere = ("no other king", "one other king", "two other kings")[others]
    return Question(
        f"In Five Card Stud, you and {players - 1} opponents each show {up} up cards, and you know "
        f"your own hole card. One opponent shows a single king, and you can see {elsewhere}. Going "
        "by the cards alone, what is the probability that her hole card is a king?",
        "probability",
        Fraction(kings, unseen),
        f"{kings} unseen kings / {unseen} unseen cards",
        "How many cards have you not seen, and how many of those are kings?",
        {
            "You have seen your own hole card too.": Fraction(kings, unseen + 1),
            "Her own up card is one of the kings.": Fraction(kings + 1, unseen),
            "Other players' hole cards are unseen, so hers could be any of them.": Fraction(
                kings, unseen - (players - 1)
            ),
        },
    )


@exercise("3.2", prior=[10, 5, 8, 15, 20], bluffs=[25, 10, 15, 30, 40])
def after_a_bet(prior: int, bluffs: int) -> Question:
    strong, weak = Fraction(prior, 100), Fraction(100 - prior, 100) * Fraction(bluffs, 100)
    return Question(
        f"The cards give an opponent a probability of {prior}% of holding a pair. He always bets "
        f"with a pair, and bets {bluffs}% of the time without one. He bets. What is the "
        "probability that he has a pair?",
        "probability",
        strong / (strong + weak),
        f"{prior}% / ({prior}% + {100 - prior}% × {bluffs}%)",
        "Imagine a thousand such deals. In how many does he bet, and for which reason?",
        {
            "That is the prior. His bet is evidence.": strong,
            "That is the chance that he bets. Which part of it comes from pairs?": strong + weak,
            "That ignores how rare a pair was to begin with.": Fraction(100, 100 + bluffs),
            "Weight the bluffs by the chance that he has no pair.": Fraction(prior, prior + bluffs),
        },
    )


@exercise("3.3", prior=[20, 10, 30, 40], bets=[90, 70, 80], bluffs=[30, 10, 20])
def after_a_check(prior: int, bets: int, bluffs: int) -> Question:
    strong, weak = prior * (100 - bets), (100 - prior) * (100 - bluffs)
    return Question(
        f"The cards give an opponent a probability of {prior}% of holding a pair. She bets {bets}% "
        f"of the time with a pair, and {bluffs}% of the time without. She does not bet. What is "
        "the probability that she has a pair?",
        "probability",
        Fraction(strong, strong + weak),
        f"{prior}% × {100 - bets}% / ({prior}% × {100 - bets}% + {100 - prior}% × {100 - bluffs}%)",
        "Not betting is evidence too. How likely is it with a pair, and how likely without?",
        {
            "That would be right if she had bet.": Fraction(
                prior * bets, prior * bets + (100 - prior) * bluffs
            ),
            "That is P(no bet | pair). You want it the other way round.": Fraction(100 - bets, 100),
            "Now divide by the total chance that she does not bet.": Fraction(strong, 100 * 100),
        },
    )


@exercise("3.4", opponents=[3, 2, 4, 5, 6], lost=[0, 1, 2])
def where_the_kings_are(opponents: int, lost: int) -> Question:
    kings, places = 3 - lost, 45 - 5 * opponents
    yours = ("You hold no king", "You discard one king", "You discard two kings")[lost]
    return Question(
        f"In Heaven and Hell the first common is a four and the first table card is a king. "
        f"{yours}, and none of your {opponents} opponents discards. What is the probability that "
        "the next common is a king?",
        "probability",
        Fraction(kings, places),
        f"{kings} / (45 − {opponents} × 5)",
        "Count the places where a king could still be. Each is as likely as any other.",
        {
            "That treats your opponents' cards as unknown, but you know something of them.": (
                Fraction(kings, 45)
            ),
            "Every opponent has told you something, not only one.": Fraction(kings, 40),
        },
    )


@exercise("3.5", lost=[1, 2, 3], aces=[4, 3, 2, 1])
def after_a_discard(lost: int, aces: int) -> Question:
    kept = 5 - lost
    yours = ("no ace", "one ace", "two aces", "three aces")[4 - aces]
    kings = ("one king", "two kings", "three kings")[lost - 1]
    return Question(
        f"In Heaven and Hell your five cards include {yours} and no king. The first common is a "
        f"four and the first table card is a king. Your only opponent discards exactly {kings}. "
        "What is the probability that she holds at least one ace?",
        "probability",
        1 - none_of(aces, 42, kept),
        f"1 − C({42 - aces}, {kept}) / C(42, {kept})",
        "How many cards has she left, and which cards could they be?",
        {
            OPPOSITE: none_of(aces, 42, kept),
            "She no longer has five cards.": 1 - none_of(aces, 42, 5),
            "None of the cards that she kept can be a king.": 1 - none_of(aces, 45 - lost, kept),
            "That is the prior, before she discarded.": 1 - none_of(aces, 45, 5),
        },
    )
