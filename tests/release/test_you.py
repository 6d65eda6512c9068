"""A seat named "You" is spoken to, in everything that any game says."""

import ast
import re
from pathlib import Path

import pytest
import release_wordings as wordings

import pokerlab as pl
from pokerlab.english import by_name

ROOT = Path(__file__).parents[2]
NAMES = ("You", "Ben", "Cleo")
# What may follow "You" in the narration. A new verb goes here, once it is seen to come out right.
VERBS = (
    "ante are bet bid bring call cannot check choose complete declare declared decline discard do "
    "fold give had have hold keep knock lose make muck must name offer pass pay pick post raise "
    "say set show stand stay take turn will win and"
)
PLURALS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
SAID = """
Seat 0 calls 2 and is all in. | You call 2 and are all in.
Seat 0 passes 2 cards to seat 1 and takes one. | You pass 2 cards to Ben and take one.
Seat 1 passes 2 cards to seat 0 and takes one. | Ben passes 2 cards to you and takes one.
Seat 0 folds and pays 2. | You fold and pay 2.
Seat 0 has no chips, and leaves. | You have no chips, and leave.
Seat 0 shows their hand to the others who are in. | You show your hand to the others who are in.
Seat 0 names twos for themselves. | You name twos for yourself.
Seat 0 discards 2c, then stacks 3c. | You discard 2c, then stack 3c.
Seat 0 already qualifies, and ties. | You already qualify, and tie.
Seat 0 has won 2 deals, which takes the pot. | You have won 2 deals, which takes the pot.
Seat 0 does not win both, so wins nothing. | You do not win both, so you win nothing.
Seat 0 wins with two pair, kings and sixes. | You win with two pair, kings and sixes.
Seat 0 wins, ahead of seat 1: a flush wins, and is best. | You win, ahead of Ben: a flush wins, and is best.
Seat 0 is up 3 and seat 1 bets and wins. | You are up 3 and Ben bets and wins.
Seat 0 folds. Everyone shows their cards. | You fold. Everyone shows their cards.
Seats 1 and 0 share the pot. | You and Ben share the pot.
It is held by seats 0, 2 and 3. | It is held by you, Cleo and seat 3.
Seat 0's range is one of seat 0's. | Your range is one of yours.
Only what seat 0 has seen is known. | Only what you have seen is known.
The deal passes to seat 0, who shuffles. | The deal passes to you, and you shuffle.
The deal passes to seat 1, who shuffles. | The deal passes to Ben, who shuffles.
Seat 1 gives seat 0 chips. | Ben gives you chips.
"""  # noqa: E501


@pytest.mark.parametrize("line", SAID.strip().splitlines())
def test_verbs_and_pronouns_agree(line):
    plain, spoken = line.split(" | ")
    assert (by_name(plain, NAMES), by_name(plain, ())) == (spoken, plain)


@pytest.mark.parametrize("name", ["Seat 0", "Seat 3", "calls", "their", "is", "Yours", "You Ken"])
def test_a_name_is_never_taken_for_narration(name):
    said = by_name("Seat 0 pays seat 1 and folds. Seat 1 calls.", ("You", name))
    assert said == f"You pay {name} and fold. {name} calls."


def faults(text):
    """Sentences that would be bad English, with each seat in turn as the person."""
    for seat in set(re.findall(r"[Ss]eats? (\d)", text)):
        names = ["You" if str(at) == seat else "Ben" for at in range(10)]
        for sentence in re.split(r"(?<=\.) ", by_name(text, names)):
            clause = re.search(r"(?:^You|(?:[:,]|and|Only) you) (\w+)([^:]*)", sentence)
            joined = r"(?:,|\band|\bbut|\bso|\bthen|\bor) ([a-z]+s)\b|\b(their|themselves)\b"
            later = {a or b for a, b in re.findall(joined, clause[2])} if clause else set()
            unknown = clause and clause[1] not in VERBS.split()
            if unknown or later - {*PLURALS.split()} or re.search(r"[Yy]ou's|. You\b", sentence):
                yield sentence


def test_a_verb_that_does_not_agree_is_noticed():
    assert [*faults("Seat 1 folds and sulks.")] == ["You fold and sulks."]
    assert [*faults("Seat 1 focuses.")] == ["You focuse."]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_game_and_documented_wording_speaks_good_english():
    texts = set()

    def listening(view, decision, rng):
        texts.add(decision.prompt)
        return rng.choice(decision.options[decision.options[0] == "fold" and rng.random() < 0.8 :])

    worded = [x for said in wordings.documented(ROOT) for x in wordings.hosted(said, 1)]
    for seed, variant in enumerate([*pl.variants(), *worded]):
        players = max(variant.min_players, min(3, variant.max_players))
        stacks = [200, *[(200, 5)[seed % 2]] * (players - 1)]
        game = pl.Game(variant, stacks=stacks, seed=seed, policy=listening).finish()
        texts.update([game.result.why], *((x.words, x.cover) for x in game.events))
    assert len(texts) > 500
    assert [fault for text in texts for fault in faults(text)] == []


def test_so_do_the_sentences_that_seldom_come_up():
    sources = [*(ROOT / "pokerlab/engine").glob("*.py"), ROOT / "pokerlab/play/deal_after_deal.py"]
    texts = [
        "".join(x.value if isinstance(x, ast.Constant) else "1" for x in node.values)
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
    ]
    texts = [text for text in texts if re.search("Seat 1 [a-z]", text)]
    assert len(texts) > 50
    assert [fault for text in texts for fault in faults(text)] == []


def test_a_result_and_a_refusal_speak_to_the_person():
    game = pl.Game("Hurricane", hands=["As Ah", "Ks Kh"], names=NAMES[:2], humans=0, policy="call")
    with pytest.raises(pl.PokerError, match=r"'seat 1' is not legal here\. You may say 'check'"):
        game.act("seat 1")
    assert game.finish().result.why.startswith("You win the pot with a pair of aces, ahead of Ben")
    assert game.events[-1].text == "The game is over: you are up 1."


def test_the_chart_of_a_match_has_its_names_as_text():
    match = pl.Match("Cold Hands", until=1, names=["_Zoë $x$", ""], seed=1).finish()
    first, second = match.plot().get_legend().get_texts()
    assert first.get_text() == f"_Zoë $x$: {match.stacks[0]}" and not first.get_parse_math()
    assert second.get_text().startswith("seat 1: ")
