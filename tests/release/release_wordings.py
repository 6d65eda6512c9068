"""Small games in which each documented wording can act."""
# ruff: noqa: E501

import re
from functools import cache

import pokerlab as pl

DOWN, UP = "Deal each player {} cards face down.", "Deal each player {} cards face up."
BET, HIGH = "Bet, starting left of the dealer.", "Showdown: the best hand wins."
SPLIT = "Showdown: the best high hand and the best low hand split the pot."
FLIP, TABLE = "Turn up the next common card.", "Turn up the next table card."
DRAW = "Each player may draw up to three cards."
IN_OUT, SIDES = (
    "Declare in or out, in turn.",
    "Everyone declares high, low or both at the same time.",
)
GUTS = "Players who stayed in and lost match the pot."
LEG, LEGS = "The best hand earns a leg.", "The first player to win three legs takes the pot."
BLIND = "Deal each player five cards face down. Nobody may look at them."
BEAT = "The next player turns up cards until they have the best hand showing."
KILL = "Kill the rank of that table card."
TWO_HANDS = "Deal each player two hands of three cards face down."
ONE_ROW = "A hand may use only one row of commons."
STUD = [DOWN.format("two"), UP.format("two"), BET]
FIVE = [DOWN.format("five"), BET]
_ = None  # where the wording goes


def _laid(how, count="nine"):
    return [DOWN.format("five"), f"Lay {count} common cards face down{how}.", BET]


# A wording is tried in the first few of these that read with it.
HOSTS = [
    [*STUD, _, UP.format("three"), BET, HIGH],
    [*FIVE, _, DRAW, BET, SIDES, SPLIT],
    [DOWN.format("three"), IN_OUT, UP.format("two"), BET, HIGH, GUTS, _],
    [_, DOWN.format("three"), BET, "Deal three common cards face up.", BET, FIVE[0], HIGH],
    [*STUD, UP.format("three"), BET, _],
    [*FIVE, SIDES, _],
    [*FIVE, IN_OUT, DRAW, HIGH, _],
    [DOWN.format("three"), IN_OUT, DRAW, HIGH, GUTS, _],
    [*_laid(" in a circle, with one more in the centre", "eight"), _, BET, HIGH],
    [*_laid(" in a 3x3 square"), _, BET, HIGH],
    [*_laid(" in a cross", "five"), _, BET, HIGH],
    [*_laid("", "five"), FLIP, _, BET, FLIP, FLIP, BET, SPLIT],
    [*FIVE, "Lay two rows of three common cards face down.", _, BET, HIGH],
    [*FIVE, "Lay nine common cards face down in rows of four, three and two.", _, BET, HIGH],
    [*_laid("", "three"), "Lay three table cards face down.", TABLE, FLIP, _, BET, HIGH],
    [*_laid("", "five"), "Lay five table cards face down.", *[TABLE, KILL] * 5, _, HIGH],
    [*FIVE, "Lay two table cards face up.", _, BET, HIGH],
    [*FIVE, "Lay five table cards face down.", _, HIGH],
    [*FIVE, _, "The winner must beat the table's hand.", HIGH],
    [*STUD, "Each player arranges their cards in a stack.", _, BET, HIGH],
    [*STUD, "Each player may buy an up card for 1 chip.", BET, _, HIGH],
    [*FIVE, "Each player turns up one down card of their choice.", BET, _, HIGH],
    [*STUD, "The lowest hand showing must fold.", BET, _, HIGH],
    [BLIND, _, BET, HIGH],
    [BLIND, BEAT, BET, BEAT, BEAT, BEAT, BEAT, BET, _, HIGH],
    [*STUD, UP.format("three"), BET, "Twos and nines are wild.", _, HIGH],
    [*FIVE, DRAW, BET, "Add two jokers to the deck.", _, HIGH],
    [*FIVE, "Remove the twos through fives from the deck.", DRAW, _, HIGH],
    [*FIVE, "To win you must have at least two pair.", HIGH, _],
    [*FIVE, DRAW, BET, LEG, _],
    [*FIVE, DRAW, BET, _, LEGS],
    [*FIVE, DRAW, BET, LEG, LEGS, _],
    [*STUD, UP.format("two"), "The split card is the highest spade in the hole.", _],
    [
        *_laid(" in a cross", "five"),
        _,
        "Showdown: the best hand splits the pot with the split card.",
    ],
    [*_laid(" in a circle", "six"), "A hand may use up to three neighbouring commons.", _, HIGH],
    [*FIVE, *(f"Deal {x} face up." for x in ("one common card", "three common cards")), _, HIGH],
    [
        *FIVE,
        "Deal two sets of three common cards face up.",
        "Deal two sets of one common card.",
        "Deal the river.",
        _,
        HIGH,
    ],
    [DOWN.format("eight"), _, BET, HIGH],
    [TWO_HANDS, _, BET, SPLIT],
    [TWO_HANDS, "Each player arranges each hand in a stack.", _, BET, HIGH],
    [*FIVE, "Each player sets aside one card to keep.", _, BET, HIGH],
    [*STUD, "Lay one card face up on the table for each player.", _, BET, HIGH],
    [*STUD, "Lay one table card face up.", _, BET, HIGH],
    [DOWN.format("five"), "Bet. You need a pair of jacks or better to open.", _, HIGH],
    [*FIVE, "Lay two rows of three common cards face up.", "Deal the river.", ONE_ROW, _, HIGH],
    [*FIVE, "Lay five table cards face down.", *[TABLE, KILL] * 2, _, HIGH],
    [*FIVE, "Deal the flop.", _],
    [*FIVE, "Kings are wild.", SPLIT, _],
    [*STUD, "Showdown: the best hand splits the pot with the split hand.", _],
    [*FIVE, IN_OUT, HIGH, GUTS, _],
    [DOWN.format("two"), BET, HIGH, _],
    [DOWN.format("one"), BET, "The highest card wins.", HIGH, _],
    [*FIVE, "Lay two rows of three common cards face up.", _],
]
MOST_HOSTS = 3

# What the pages describe in their notes, and other options of the same mechanisms.
VARIATIONS = """
Betting is pot limit.
Deal the turn.
Deal each player one card face up. Once per game, a player may refuse it and take the next card.
Lay four common cards face down in a diamond.
Lay five common cards face down in an L.
Lay five common cards face down in a V.
Lay seven common cards face down in an H.
Lay eight common cards face down in a square.
Turn up the next common card, going anticlockwise.
Turn up the next common card, going clockwise, skipping every other card.
Turn up the centre common card.
Turn up the next row of commons.
Kill the rank of that table card.
Each player discards one card.
Each player in turn turns up one down card of their choice.
Bet, starting with the lowest hand showing.
Bet, starting with the last raiser.
Bet, starting left of the dealer, who must bet or fold.
Everyone declares high or low at the same time.
Everyone declares in or out at the same time.
Repeat the last two rules until the deck runs out.
Repeat the last two rules until all commons are face up.
Threes are wild in low hands.
Your lowest down card is wild for you.
A hand must use at least two down cards.
A hand may use only one row of commons.
A hand may use only one arm of commons.
Low hands are ranked ace-to-six.
Low hands are ranked Badugi.
Aces are low in low hands.
If a player is dealt a face up four, they get an extra card face down.
If a player gets a face up wild card, they must fold.
If the queen of spades is dealt face up, redeal for all.
If a player has four of a kind, they win.
If a player gets a heart face up, deal one common card face up.
If a player gets a club face up, they must buy a down card for 2 chips or fold.
If a player gets a face card face up, the player on their left must fold.
Each player may twist one card. If they twist an up card, they may get the new card down by flipping their down card.
Each player may draw up to two cards. Discards go face down to the table.
Bet, starting one seat further left each round.
Repeat the last two rules until only one player is left.
Repeat the last two rules until nobody wants another card.
Repeat the last two rules until everyone has all their cards face up.
Players who stayed in and lost match the pot, double if they drew.
Showdown: the lowest hand wins.
Showdown: the best hand splits the pot with the player on their left.
""".strip().splitlines()


def documented(root):
    """The wordings in a checkout's pages: the rule language, and the house rules."""
    page = (root / "docs" / "rule-language.md").read_text(encoding="utf-8")
    tables = re.findall(r"\| Wording \| Notes \|\n\|---\|---\|\n((?:\|.*\n)+)", page)
    found = [row.split("|")[1].strip() for table in tables for row in table.splitlines()]
    rulings = (root / "docs" / "rulings.md").read_text(encoding="utf-8")
    return list(dict.fromkeys(found + re.findall(r"`([A-Z][^`]+\.)`", rulings)))


@cache
def hosted(wording, most=MOST_HOSTS):
    """The games that read with a wording in them."""
    games = []
    for number, host in enumerate(HOSTS, 1):
        rules = "".join(f"{at}. {rule or wording}\n" for at, rule in enumerate(host, 1))
        try:
            games.append(pl.read(f"# Host {number}\n\n{rules}"))
        except pl.PokerError:
            continue
        if len(games) == most:
            break
    return games
