"""A worked deal for each mechanism that no catalogue game uses. Winners come from the rules."""

from fractions import Fraction
from pathlib import Path

import pytest

import pokerlab as pl

WIN = "Showdown: the best hand wins."
SPLIT = "The best high hand and the best low hand split the pot."
FIVE, TWO = "Deal each player five cards.", "Deal each player two cards."
STUD = "Deal each player one card face down and two face up."
FLOP = "Deal the flop."
GUTS = "Players who stayed in and lost match the pot."
IN_OUT = "Declare in or out, in turn."
HALF = Fraction(1, 2)
TOTALS = "Aces are 1 or 11, face cards are 1/2, and the rest are face value. "
BLACKJACK = "Aces are 1 or 11, face cards are 10, and the rest are face value. "


def game_of(rules, hands, *actions, **options):
    """Every seat is played by the script, and passively once it runs out."""
    variant = pl.read("\n".join(f"{i}. {rule}" for i, rule in enumerate(rules, 1)))
    seats = range(len(hands))
    game = pl.Game(variant, hands=hands, humans=seats, policy="call", seed=1, **options)
    for action in actions:
        game.act(action)
    return game


# The last rule is the one on trial: without it, the deal comes out differently.
@pytest.mark.parametrize(
    ("rules", "hands", "board", "shares"),
    [
        # The nine follows the last queen, so seat 1 has three kings against a pair of queens.
        ([STUD, WIN, "The card after the last face up queen names the wild rank."],
         ["Qc Qs 3d", "9h 9c Kd"], "", (0, 1)),
        # Seat 1's hidden eight is wild for aces; seat 0's is face up, and stays an eight.
        ([STUD, WIN, "Red eights in the hole are wild."], ["Kc 8d Kd", "8h Ac 2d"], "", (0, 1)),
        # Three wild hearts and a queen make four queens. Seat 0 holds no queen.
        ([FIVE, WIN, "Hearts are wild if you hold a queen."],
         ["Ah Ac Ad 2h 3c", "Qs 4h 6h 8h 9c"], "", (0, 1)),
        # The bug fills a straight, but cannot make a third king.
        ([FIVE, WIN, "Threes are bugs."], ["Kc Kd 3c Qs Qh", "9c 8d 7h 3d 5s"], "", (0, 1)),
        # Fives down and up are wild, for three jacks.
        ([STUD, WIN, "If you have a down card that pairs an up card, that rank is wild for you."],
         ["2c Ac Ad", "5c 5d Jh"], "", (0, 1)),
        # Seat 1's three is under the board's four; seat 0's nine is not.
        ([TWO, FLOP, WIN,
          "Your low down card is wild, but only if it is lower than the low common card."],
         ["9c Ac", "3d Kc"], "4h 7s Qd", (0, 1)),
        # The queen of hearts makes the two of hearts wild, but not the jack.
        ([STUD, WIN, "Twos through tens of the same suit as the last face up queen are wild."],
         ["Jh Qh Ac", "2h 7c 9d"], "", (0, 1)),
        # 6 and 7 of clubs are wild for three kings; 9 and 10 of mixed suits are not.
        ([FIVE, WIN, "Consecutive cards in one suit are wild."],
         ["Ac Ad 9h Ts 4d", "6c 7c Kd 2h 9s"], "", (0, 1)),
        ([FIVE, WIN, "The wild rank is the number of cards you hold."],
         ["Ac Ad 9h Ts 4d", "5c 7c 7d 2h 9s"], "", (0, 1)),
        # A wild king makes three nines. Seat 2 may use only one, for three fives and not four.
        ([FIVE, WIN, "Each player may use one king as a wild."],
         ["8c 8d 8h 2s 4d", "Kc 9c 9d 2h 6s", "Kd Kh 5c 5d 3c"], "", (0, 1, 0)),
        ([FIVE, WIN, "Twos are wild.", "If you hold a spade, nothing is wild for you."],
         ["2c Ac Ad 9s 4d", "2d Kc Kd 9h 5h"], "", (0, 1)),
        # Two sixes are of one rank, so they are a mere pair; a six and a nine make three fours.
        ([FIVE, WIN, "Sixes and nines are wild.",
          "If you do not have at least two wilds of different ranks, nothing is wild for you."],
         ["6c 6d Ac Kd 2h", "6h 9c 4d 3s Jh"], "", (0, 1)),
        ([STUD, WIN, "Twos are wild.", "If the queen of spades is dealt face up, nothing is wild."],
         ["2c Ac Qs", "3c 3d 5h"], "", (0, 1)),
        ([FIVE, WIN, "Kings never play."], ["Kc Kd Kh 2s 4d", "3c 3d 7h 8s Jd"], "", (0, 1)),
        ([FIVE, WIN, "A pair of black queens beats everything."],
         ["Ac Ad Ah As 4d", "Qc Qs 7h 8s Jd"], "", (0, 1)),
        # Seat 0 has the high. Of the hidden cards alone, its two is the better low too.
        ([STUD, SPLIT, "The low hand is made of down cards alone."],
         ["2c Ac Ad", "3c 4d 6h"], "", (1, 0)),
        ([TWO, WIN, "The second best hand wins."], ["Ac Ad", "Kc Kd", "Qc Qd"], "", (0, 1, 0)),
        # 7 exactly takes the low; 11 + 10 + 6 = 27 takes the high; ½ + ½ + 9 takes neither.
        ([STUD, SPLIT,
          TOTALS + "The low hand is closest to 7, and the high hand is closest to 27."],
         ["Kc Kd 9h", "2c 2d 3h", "Ac Td 6h"], "", (0, HALF, HALF)),
        # 22 is nearer to 21 than 15 is, but it is over.
        ([STUD, WIN, BLACKJACK + "The best hand is the closest to 21 without going over."],
         ["Kc Kd 2h", "4c 5d 6h"], "", (0, 1)),
        # Seat 1's low is all that qualifies: a pair of fives is no pair of tens.
        ([FIVE, SPLIT, "To win the high hand you must have at least a pair of tens."],
         ["5c 5d Kh 9s 4d", "2c 3d 4h 6s 8d"], "", (0, 1)),
        # The face-up six brings a common king, which pairs seat 1.
        ([STUD, WIN, "If a player gets a six face up, deal one common card face up."],
         ["Ac 6d 9h", "Kc 2d 4h"], "Kd", (0, 1)),
        ([STUD, WIN, "If a player gets a face up pair, they must fold."],
         ["Ac 9d 9h", "3c 2d 4h"], "", (0, 1)),
        ([STUD, WIN, "If a player gets a two face up, the player on their right must fold."],
         ["Ac Ad Ah", "3c 2d 4h", "Kc 7d 8h"], "", (0, 0, 1)),
        (["Add one joker to the deck.", STUD, WIN, "If a player gets a joker face up, they win."],
         ["Ac Ad Ah", "3c joker 8h"], "", (0, 1)),
        # Seat 0 pairs a card in each flop and may use one; seat 1 has two pair from the first.
        ([TWO, "Deal two sets of three common cards face up.", "Deal two sets of one common card.",
          "Deal the river.", WIN,
          "A hand may use one of the flops, one of the turns and the river."],
         ["Ac Kd", "2c 4c"], "Ah 2s 4d Kh 3s 7d 6c 8h Jd", (0, 1)),
    ],
)  # fmt: skip
def test_a_standing_rule_decides_the_deal(rules, hands, board, shares):
    assert game_of(rules, hands, board=board).finish().result.shares == shares
    without = game_of(rules[:-1], hands, board="" if STUD in rules else board)
    assert without.finish().result.shares != shares


def test_the_split_card_and_the_neighbour_take_half():
    hands = ["Ac Ad", "Ks 2d", "Qs 3d"]
    spade = game_of(
        [TWO, "The best hand splits the pot with the highest spade in the hole."], hands
    )
    assert spade.finish().result.shares == (HALF, HALF, 0)
    left = game_of([TWO, "The lowest hand splits the pot with the player on their left."], hands)
    assert left.finish().result.shares == (HALF, 0, HALF)


def test_passing_is_all_at_once():
    rules = [
        "Deal each player three cards.",
        "Each player passes one card left and one right.",
        WIN,
    ]
    passes = ["pass Ac", "pass 2c", "pass Kd", "pass 3d", "pass Qh", "pass 4h"]
    game = game_of(rules, ["Ac 2c 5c", "Kd 3d 6d", "Qh 4h 7h"], *passes[:5])
    assert game.hands[0] == ("Ac", "2c", "5c")
    game.act(passes[5])
    held = [set(hand) for hand in game.finish().hands]
    assert held == [{"5c", "Qh", "3d"}, {"6d", "Ac", "4h"}, {"7h", "Kd", "2c"}]


def test_a_card_taken_at_random_comes_from_the_left():
    rules = [TWO, "Each player takes one card at random from the player on their left.", WIN]
    hands = game_of(rules, ["Ac Ad", "Kc Kd", "Qc Qd"]).finish().hands
    assert [[card[0] for card in hand] for hand in hands] == [["A", "K"], ["K", "Q"], ["Q", "A"]]


def test_a_stack_is_rolled_in_the_order_chosen():
    roll = "Each player rolls the top card of their stack."
    rules = [TWO, "Each player arranges their cards in a stack.", roll]
    rules += ["Bet, starting with the highest hand showing.", WIN]
    game = game_of(rules, ["Ac 2d", "3c Kd"], "stack 2d", "stack Kd").advance()
    assert (game.view().up, game.decision.seat) == ({"2d", "Kd"}, 1)


def test_a_roll_stays_secret_until_all_have_chosen():
    rules = [TWO, "Each player turns up one down card of their choice.", WIN]
    game = game_of(rules, ["Ac 2d", "3c Kd"], "flip Ac").advance()
    assert game.view(1).hands[0] == ("??", "??")
    assert not any("A♣" in event.seen_by(1).text for event in game.events)


def test_no_peek_rolls_until_ahead_and_folds_when_out_of_cards():
    rules = [
        "Deal each player three cards face down. Nobody may look at them.",
        "The next player turns up cards until they have the best hand showing.",
        "Repeat the last rule until everyone has all their cards face up.",
        WIN,
        "If you turn up all your cards and cannot beat the best hand showing, you fold.",
    ]
    game = game_of(rules, ["9c 2d 3h", "4c Kd 5h"]).finish()
    assert [e.cards[0] for e in game.events if e.kind == "flip"] == ["9c", "4c", "Kd", "2d", "3h"]
    assert game.result.shares == (0, 1)
    assert game.goto(7).view(0).hand == ("??",) * 3


def test_a_card_held_up_is_seen_by_all_but_its_holder():
    rules = ["Deal each player one card. Nobody may look at it."]
    rules += ["Each player holds up that card for everyone else to see.", "Bet.", WIN]
    game = game_of(rules, ["Ac", "Kd"]).advance()
    assert (game.view(0).hands, game.view(1).hands) == ((("??",), ("Kd",)), (("Ac",), ("??",)))


def test_a_twist_costs_chips_and_keeps_its_face():
    rules = [STUD, "Each player may twist one card for 3 chips.", WIN]
    game = game_of(rules, ["Ac 2d 7h Ad", "Kc Kd 3h"], "discard 2d").finish()
    # Antes of 1 each and a fee of 3 make a pot of 5, which the aces win.
    assert "Ad" in game.view().up
    assert game.result.net == (1, -1)
    assert [event.amount for event in game.events if event.kind == "pay"] == [3]
    short = game_of(rules, ["Ac 2d 7h", "Kc Kd 3h"], stacks=[3, 9]).advance()
    assert short.decision.seat == 1


def test_barred_cards_cannot_be_drawn_away():
    rules = [TWO, "Everyone may draw up to two cards. You may not discard threes.", WIN]
    assert game_of(rules, ["3c 9d", ""]).advance().decision.options == ("stand pat", "discard 9d")


def test_discards_can_make_the_hand_to_beat():
    rules = [TWO, "Everyone discards a card face down onto the table.", WIN]
    rules += [
        "The winner must beat the table's hand.",
        "If nobody qualifies, share the pot among those still in.",
    ]
    hands = ["Ac 2d", "Kc 2h"]
    assert game_of(rules, hands, "discard 2d", "discard 2h").finish().result.shares == (HALF, HALF)
    assert game_of(rules, hands, "discard 2d", "discard Kc").finish().result.shares == (1, 0)


def test_the_market_charges_by_age_and_refills():
    market = (
        "Each player in turn may buy the oldest table card for 1 chip, the newest for 2 chips, or "
        "the top card for 3 chips. If the deck card is bought it stays down, otherwise deal a new "
        "table card."
    )
    rules = [TWO, "Lay two table cards face up.", market, WIN]
    game = game_of(rules, ["Ac 2d", "Kc 3d"], "buy 9h", "buy Kd", table="9h 8h Kd 4s").finish()
    # Seat 0 pays 1 for the oldest; the king then arrives, and costs seat 1 two chips.
    assert (game.table, game.result.net) == (("8h", "4s"), (-2, 2))


def test_a_card_can_be_refused_once_a_deal():
    deal = "Deal each player one card face up. "
    deal += "Once per game each player may refuse it and take the next card."
    game = game_of([deal, deal, WIN], ["2c Ac Ad", "Kc 3d"], "reject 2c", "keep").advance()
    assert game.decision.seat == 1
    assert game.finish().hands[0] == ("Ac", "Ad")


def test_paying_for_a_down_card_changes_the_wild():
    deal = "Deal each player one card face up. They may pay 2 chips to take it face down."
    rules = [TWO, deal, WIN, "Your lowest down card names the wild rank for you."]
    hands = ["Ac Ad 2h", "Kc 9d 9h"]
    # Kept up, both aces are wild for three twos; taken down, the two is wild for three aces.
    assert game_of(rules, hands, "up", "up").finish().result.shares == (0, 1)
    assert game_of(rules, hands, "down", "up").finish().result.net == (1, -1)


def test_cards_are_offered_until_nobody_wants_one():
    rules = [TWO, "Deal each player one card face up, if they wish."]
    rules += ["Repeat the last rule until nobody wants another card.", WIN]
    rules += [BLACKJACK + "The best hand is the closest to 21 without going over."]
    game = game_of(rules, ["2c 3c 6d Ts", "Kc Qc"], "take", "stand pat", "take").finish()
    assert (game.result.high[0].category, game.result.shares) == ("exactly 21", (1, 0))


def test_opening_needs_jacks_and_no_opening_redeals():
    rules = [
        TWO,
        "Bet. You need a pair of jacks or better to open.",
        "If nobody opens, redeal.",
        WIN,
    ]
    game = game_of(rules, ["Tc Td", "Jc Jd"]).advance()
    assert game.decision.options == ("check",)
    game.act("check")
    assert game.advance().decision.options == ("check", "bet 2")
    game.act("check")
    assert (game.step().kind, game.pot) == ("redeal", 2)


def test_an_opener_who_loses_matches_the_pot():
    rule = "If the opener does not win, they match the pot and there is a redeal for all."
    game = game_of([TWO, "Bet.", WIN, rule], ["2c 3d", "Ac Ad"], "bet 2", "call").advance()
    assert (game.stacks, game.pot, game.view().deal) == ((191, 203), 6, 2)


@pytest.mark.parametrize(
    ("rule", "stacks", "pot"),
    [
        (GUTS, (196, 202, 199), 3),
        ("Everyone who went in and lost matches the pot, double if they drew.", (193, 202, 199), 6),
        (
            "Everyone who went in and lost pays the pot to the winner. The pot stays and there is "
            "a redeal for all, unless only one player went in.",
            (196, 202, 199),
            3,
        ),
    ],
)
def test_ways_of_matching_a_pot_of_three(rule, stacks, pot):
    rules = [TWO, IN_OUT, "Each player may draw one card.", WIN, rule]
    game = game_of(rules, ["2c 3d 4h", "Ac Ad", ""], "in", "in", "out", "discard 2c", "stand pat")
    assert (game.advance().stacks, game.pot) == (stacks, pot)


def test_the_best_hand_pays_when_nobody_goes_in():
    rules = [TWO, IN_OUT, WIN, GUTS, "If nobody goes in, the best hand must match the pot."]
    game = game_of(rules, ["2c 3d", "Ac Ad"], "out", "out").advance()
    assert (game.stacks, game.pot) == ((199, 197), 4)


def test_someone_in_alone_must_still_beat_the_deck():
    rules = [TWO, IN_OUT, WIN, GUTS, "The winner must beat the top two cards of the deck."]
    lost = game_of(rules, ["Kc Kd", ""], "in", "out", table="Ac Ad").advance()
    assert (lost.stacks, lost.pot) == ((197, 199), 4)
    assert game_of(rules, ["Kc Kd", ""], "in", "out", table="Qc Qd").advance().result.net == (1, -1)


def test_the_pot_waits_for_two_legs():
    rules = [
        TWO,
        "Bet.",
        "The best hand earns a leg.",
        "The first player to win two legs takes the pot.",
    ]
    game = game_of(rules, ["", ""], "bet 2", "fold")
    # The button moves, so seat 1 speaks first in the second deal.
    assert (game.advance().view().marks, game.pot, game.decision.seat) == ((1, 0), 4, 1)
    for action in ("check", "bet 2", "fold"):
        game.act(action)
    assert game.finish().result.net == (2, -2)


def test_the_lowest_hand_showing_drops_out_until_one_is_left():
    rules = ["Deal each player one card face up.", "The lowest hand showing must fold."]
    rules += ["Repeat the last two rules until only one player is left."]
    assert game_of(rules, ["2c", "9c 9d", "Ac Kd"]).finish().result.shares == (0, 1, 0)


def test_the_lowest_hand_showing_is_the_weakest_and_not_the_best_low():
    rules = ["Deal each player seven cards face up.", "The lowest hand showing must fold.", WIN]
    # Seat 0 could make 7-5-4-3-2, but it shows three sevens against a queen high.
    game = game_of(rules, ["2c 3d 4h 5s 7c 7d 7h", "Qc Jd 9h 8s 6c 4d 2h"]).finish()
    assert [event.seat for event in game.events if event.kind == "fold"] == [1]


def test_a_fee_to_stay_in():
    rules = [TWO, "Everyone must pay 5 chips or fold.", WIN]
    game = game_of(rules, ["Ac Ad", "Kc Kd", "Qc Qd"], "fold", "pay", "pay").finish()
    assert game.result.net == (-1, 7, -6)


def test_a_person_is_asked_a_second_question_that_follows_the_first_at_once():
    twist = (
        "Each player may twist one card. If they twist an up card, they may get the new card down "
        "by flipping their down card."
    )
    rules = [TWO, "Deal each player one card face up.", twist, WIN]
    game = game_of(rules, ["Ac Kc 2d", ""], "discard 2d", "down")
    assert game.advance().decision.options == ("flip Ac", "flip Kc")


@pytest.mark.parametrize(
    ("actions", "stacks", "said"),
    [
        (
            ["check", "check", "both", "both"],
            [9, 9],
            "Seat 0 declared both and did not win both. Seat 1 declared both and did not win both. "
            "No declaration stands, so the cards speak. Seat 0 wins the high half",
        ),
        (
            ["check", "check", "check", "both", "both", "low"],
            [9, 9, 9],
            "Seat 1 declared both and did not win both. Seat 2 declared low and does not qualify. "
            "No declaration stands, so the cards speak.",
        ),
        (
            ["bet 2", "call", "both", "both", "high"],
            [9, 9, 1],
            "No declaration stands in side pot 1, so the cards speak.",
        ),
    ],
)
def test_the_showdown_says_why_cards_speak_after_declarations(actions, stacks, said):
    rules = [FIVE, "Bet.", "Everyone declares high, low or both at the same time.", SPLIT]
    hands = ["Ac Ad Ah Kc Kd", "2c 3d 4h 5s 7c", "Qc Qd 9h 9s Tc"][: len(stacks)]
    game = game_of([*rules, "A low hand must be eight or better."], hands, *actions, stacks=stacks)
    assert said in game.finish().result.why
    assert game.result.why in [event.text for event in game.events]


CALLED = ["Deal each player five cards face up.", "Bet, starting left of the dealer."]


@pytest.mark.parametrize(
    ("redeal", "held", "pot"),
    [
        ("redeal", [5, 0, 5], 7),
        ("redeal for all", [5, 5, 5], 7),
        ("everyone reantes and redeal", [5, 0, 5], 9),
    ],
)
def test_a_redeal_that_a_player_wants_is_of_the_kind_that_the_rule_says(redeal, held, pot):
    rules = [*CALLED, f"If the highest hand showing wants, {redeal}.", WIN]
    game = game_of(rules, ["Ac Ad", "2c", "3c"], "bet", "fold", "call", "redeal")
    game.advance()
    assert ([len(hand) for hand in game.hands], game.pot) == (held, pot)


def test_an_old_save_keeps_the_plain_redeal_that_it_was_played_with():
    game = pl.Game.open(Path(__file__).parent / "saved" / "version-1-called-redeal.json")
    assert (game.over, game.stacks[1], len(game.hands[1])) == (True, 199, 0)
    assert game.variant.rules[2].text == "If the highest hand showing wants, redeal."
