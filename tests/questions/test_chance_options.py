"""Functions, simulation, bad input, and how answers show themselves."""

from fractions import Fraction
from math import comb

import pytest
from matplotlib.figure import Figure

import pokerlab as pl


def test_a_function_is_listed_in_every_order():
    rising = pl.chance(lambda cards: cards[0].rank < cards[1].rank, cards=2)
    assert rising.fraction == Fraction(8, 17)
    ranks = pl.distribution(lambda cards: cards[-1].name, given="a heart", cards=2, deck="As Kh Qd")
    assert dict(ranks.fractions) == {
        "ace of spades": Fraction(1, 4),
        "king of hearts": Fraction(1, 2),
        "queen of diamonds": Fraction(1, 4),
    }
    assert pl.chance("two aces", given=lambda cards: "As" in cards, cards=2).fraction == Fraction(
        1, 17
    )


def test_insisting_on_a_count_lists_hands_only_if_order_does_not_matter():
    options = {"cards": 7, "deck": "J-A", "exact": True}
    answer = pl.chance(lambda cards: "As" in cards, **options)
    assert answer.fraction == Fraction(7, 16) and "order" in answer.notes[0]
    with pytest.raises(pl.PokerError, match="too many cases"):
        pl.chance(lambda cards: cards[0] == "As", **options)


def test_a_function_of_many_cards_is_simulated():
    def top_ace(cards):
        return cards[0].rank == 14

    answer = pl.chance(top_ace, cards=5, deals=5000)
    assert (answer.exact, answer.fraction, answer.working, answer.deals) == (
        False,
        None,
        None,
        5000,
    )
    assert 0 < answer.stderr < 0.005 and abs(answer.value - 1 / 13) < 4 * answer.stderr
    assert "top_ace" in answer.question


@pytest.mark.parametrize("function", [lambda cards: 1 / 0, lambda: True, lambda cards: None])
def test_a_failing_function_is_explained(function):
    with pytest.raises(pl.PokerError, match="The function failed on the cards"):
        pl.chance(function, cards=2)


@pytest.mark.parametrize(
    ("event", "options"),
    [
        ("two pair", {"given": "an ace", "cards": 7}),
        ("the last card is a heart and the first ace is in the first ten cards", {}),
        ("all different ranks", {"cards": 4, "replace": True}),
        ("some player has three aces", {"players": 4}),
    ],
)
def test_a_simulation_lies_beside_the_exact_value(event, options):
    exact = pl.chance(event, **options)
    trial = exact.simulate(20_000, seed=3)
    assert exact.exact and abs(trial.value - exact.value) < 4 * trial.stderr
    assert trial.value == pl.chance(event, exact=False, deals=20_000, seed=3, **options).value
    assert trial.value != exact.simulate(20_000, seed=4).value


def test_a_simulated_distribution_has_errors_and_no_fractions():
    trial = pl.distribution("the number of hearts", cards=13).simulate(5000)
    assert trial.fractions is None and (trial.stderr > 0).all()
    assert abs(trial.mean - 3.25) < 4 * trial.mean_stderr
    assert trial.probabilities.sum() == pytest.approx(1)


def test_an_event_that_was_never_seen_is_not_called_impossible():
    unseen = pl.chance("a royal flush", cards=5, exact=False, deals=100)
    assert unseen.value == 0 < unseen.stderr


def test_a_deck_may_be_a_list_with_repeats_and_jokers():
    answer = pl.chance("a joker and two aces", cards=3, deck=["As", "As", "Kd", "Joker", "2c"])
    assert answer.fraction == Fraction(1, comb(5, 3))


def test_the_whole_deck_is_pointed_out():
    assert "certain" in (text := repr(pl.chance("at least one ace"))) and "cards=5" in text


@pytest.mark.parametrize(
    ("event", "options", "message"),
    [
        ("an ace", {"given": "five aces", "cards": 5}, "cannot happen"),
        (len, {"given": "a flush and no hearts and two suits", "cards": 5}, "cannot happen"),
        ("an ace", {"given": lambda cards: False, "cards": 5, "deals": 50}, "never met"),
        ("an ace", {"cards": 53}, "cannot deal"),
        ("an ace", {"cards": 0}, "at least 1"),
        ("an ace", {"cards": "5"}, "whole number"),
        ("the sixth card is red", {"cards": 5}, "only 5 cards"),
        ("both cards are red", {"cards": 5}, "must agree"),
        ("an ace", {"replace": True}, "never runs out"),
        ("an ace", {"replace": "yes", "cards": 2}, "True or False"),
        ("an ace", {"dead": "As As"}, "more often"),
        ("an ace", {"deck": 7}, "whole number of ranks"),
        ("an ace", {"deck": object()}, "deck"),
        ("an ace", {"jokers": 10}, "at most 9"),
        ("an ace", {"board": "As"}, "game="),
        ("an ace", {"players": 4}, "game="),
        ("someone has an ace", {}, "players="),
        ("an ace", {"game": "Texas Hold'em", "cards": 5}, "leave out cards="),
        ("an ace", {"exact": False, "deals": 10**11}, "at most"),
        (None, {}, "English"),
        (["an ace"], {}, "English"),
    ],
)
def test_bad_input_is_explained(event, options, message):
    with pytest.raises(pl.PokerError, match=message):
        pl.chance(event, **options)


def test_a_distribution_takes_one_quantity_or_two():
    for quantities in ([], ["the highest rank"] * 3):
        with pytest.raises(pl.PokerError, match="or two"):
            pl.distribution(quantities, cards=2)
    with pytest.raises(pl.PokerError, match="two quantities"):
        _ = pl.distribution("the highest rank", cards=2).covariance


def test_an_answer_shows_its_question_figure_and_working():
    answer = pl.chance("two aces", cards=5)
    for part in ("exactly two aces", "2162/54145 = 3.99%", answer.working, "Five cards"):
        assert part in repr(answer)
    assert r"\frac{\binom{4}{2} \times \binom{48}{3}}{\binom{52}{5}}" in answer._repr_html_()
    assert f"{answer:.1%}" == "4.0%"


def test_a_users_text_stays_text():
    answer = pl.distribution(lambda cards: "<b>$x^$" + cards[0], cards=1, deck="As Kd")
    assert "<b>" not in answer._repr_html_() and "&lt;b&gt;" in answer._repr_html_()
    figure = Figure()
    answer.plot(figure.subplots())
    figure.draw_without_rendering()


def test_the_picture_of_a_chance_colours_the_event():
    answer = pl.chance("at least two aces", cards=5)
    inside, outside, dots = answer.plot(Figure().subplots(), deals=500).containers
    assert sum(bar.get_height() for bar in inside) == pytest.approx(answer.value)
    assert [bar.get_height() > 0 for bar in outside] == [True, True, False, False, False]
    assert sum(dots.lines[0].get_ydata()) == pytest.approx(1)


def test_the_pictures_of_distributions_hold_their_probabilities():
    suits = pl.distribution("the number of suits", cards=5)
    bars = suits.plot(Figure().subplots(), deals=200).containers[0]
    assert [bar.get_height() for bar in bars] == list(suits.probabilities)
    both = pl.distribution("the number of aces", "the suit of the first card", cards=2)
    shown = both.plot(Figure().subplots(), deals=200).images[0].get_array()
    assert (shown.filled(0) == both.probabilities.to_numpy()).all()


def test_a_function_is_counted_on_a_small_deck_unless_order_may_matter():
    options = {"cards": 6, "deck": "Q-A", "deals": 100}
    aces = pl.chance(lambda cards: all(card.rank < 14 for card in cards), **options)
    assert aces.fraction == Fraction(28, 924) and "orders" in aces.notes[0]
    rising = pl.chance(lambda cards: sorted(cards, key=lambda x: -x.code) == [*cards], **options)
    assert not rising.exact


def test_an_average_has_exact_moments():
    average = pl.distribution("the average rank", cards=3)
    assert (average.mean_fraction, average.variance_fraction) == (8, Fraction(14 * 49, 3 * 51))


def test_a_card_that_may_not_come_has_a_mean_only_where_it_does():
    with pytest.raises(pl.PokerError, match=r"its mean is 1\.4"):
        _ = pl.distribution("the position of the first ace", cards=2, deck="As Ah Ks Kh").mean


def test_the_halves_of_a_deck():
    assert pl.chance("each half has one ace", deck="As Ah Ks Kh").fraction == Fraction(2, 3)
    assert pl.distribution("the number of aces in the bottom half of the deck").mean == 2
    with pytest.raises(pl.PokerError, match="no halves"):
        pl.chance("the top half has an ace", jokers=1)


@pytest.mark.parametrize("event", ["a pair", "the last card is a heart", "exactly two colours"])
@pytest.mark.parametrize("dead", [None, "As"])
def test_suited_is_one_suit_four_times_only_if_suits_are_alike(event, dead):
    options = {"cards": 3, "deck": "Q-A", "dead": dead}
    listed = pl.chance(event, given=lambda cards: cards[0].suit == cards[1].suit, **options)
    counted = pl.chance(event, given="the first two cards are suited", **options)
    assert counted.exact and counted.fraction == listed.fraction
