"""Looking up poker words."""

import pickle
import re

import pytest

import pokerlab as pl
from pokerlab.hands.home_hands import HOME_HANDS
from pokerlab.vocabulary.terms import terms

WORDINGS = {
    "kicker": ["Kickers", " KICKER? ", "a kicker", "side card"],
    "river": ["the river", "The River"],
    "down card": ["hole cards", "in the hole", "downcard"],
    "all in": ["all-in", "allin", "shoving"],
    "four of a kind": ["4 of a kind", "four-of-a-kind", "quads"],
    "full house": ["boat", "full houses"],
    "raise": ["raises", "raised", "raising", "to raise"],
    "ante": ["antes", "anteing"],
    "flush": ["flushes"],
    "qualifier": ["qualifies", "qualified"],
    "deuce-to-seven": ["2-7", "deuce to seven"],
    "hold'em": ["holdem", "Hold’em", "hold 'em"],
    "high-low": ["hi/lo", "High/Low"],
    "common card": ["community cards", "commons"],
    "draw": ["drew", "drawing"],
    "open": ["opener"],
    "openers": ["Openers"],
}


@pytest.mark.parametrize("term", WORDINGS)
def test_a_word_is_found_however_it_is_typed(term):
    assert {pl.glossary(typed).term for typed in WORDINGS[term]} == {term}


def test_a_meaning_is_a_string_and_the_whole_a_mapping():
    meaning, whole = pl.glossary("kicker"), pl.glossary()
    assert isinstance(meaning, str) and "ties" in meaning
    assert pickle.loads(pickle.dumps(meaning)) == dict(whole)["kicker"] == whole["Kickers"]
    assert "boat" in whole and "yacht" not in whole and whole.get(7) is None
    assert meaning in meaning._repr_html_() and meaning in repr(whole)
    assert whole._repr_html_().count("<p>") == len(whole) == len(set(whole))


def test_no_term_hides_another():
    assert [term.word for term in terms() if pl.glossary(term.word).term != term.word] == []
    synonyms = [(phrase, term.word) for term in terms() for phrase in term.also]
    assert [pair for pair in synonyms if pl.glossary(pair[0]).term != pair[1]] == []


def test_meanings_are_one_or_two_short_sentences_with_no_markup():
    for word, meaning in pl.glossary().items():
        assert len(re.findall(r"\.(?: |$)", meaning)) in (1, 2) and len(meaning) <= 210, word
        assert not set("<>&$") & set(word + meaning), word


def test_every_hand_and_kind_of_game_has_a_meaning():
    words = {*HOME_HANDS, *pl.variant("Texas Hold'em").plan.rankings["high"].order}
    words |= {tag for game in pl.variants() for tag in game.tags}
    assert sorted(word for word in words if word not in pl.glossary()) == []


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("kiker", "Did you mean 'kicker'"),
        ("a really big flush", "'flush'"),
        ("zzz", "'zzz' is not in the glossary"),
        ("", "not in the glossary"),
        ("9" * 10**6, "not in the glossary"),
        (7, "Give the glossary a word"),
        (["flush"], "Give the glossary a word"),
    ],
    ids=range(7),
)
def test_an_unknown_word_is_refused_with_near_ones(word, said):
    with pytest.raises(pl.PokerError, match=said) as refusal:
        pl.glossary(word)
    assert len(str(refusal.value)) < 200
