"""Which words are marked, and how their tip behaves, on a bare page."""

import re

import pytest
from playwright.sync_api import expect

import pokerlab as pl
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import asset

# Each marked phrase is in brackets, with its term if that is another word.
SENSES = """
It is your turn. Each player in turn turns up cards, and then it is the turn of Ben.
Deal the [flop], the [turn] and the [river].
Nothing changed on the [turn].
The turn passes left, and River [checks=check].
Ben calls a [redeal], in a game called Orbit. It is a close call.
Ben [calls=call] 2, and is [all in].
They are all in one [suit], whichever suits you.
Lay them in a straight line, in a pair of rows, and turn them in pairs.
[Two pair] beats a [pair] of kings, and a [straight] beats both.
A [straight flush], [king high=ace high], is not a four-card row.
Each hand draws on one row. Everyone may [draw] two.
The high card [bets=bet]. Aces count high or low.
[Aces are high=aces high], and Ben wins [high=high hand] with 9-8-6-5-4 [low=low hand].
The table turns up one [table card], and it is checked against your cards. Check the rules.
A common way to play has nothing in common with the lowest [common=common card].
Hands rank as usual, and raise the hand needed by one [rank].
There is no limit on cards. Betting is [no limit].
Both have [two pair], and the top [pair] decides.
[Bet=betting round], starting left of the last player in that round, who must [bet].
The last card knocks out a player, or kills the hand. [Kill] that [rank].
Had you stayed in, two chips would go in the [pot].
Death Wheel, Wild Widow and Blind Man's Bluff are not Seven Card [Stud].
Ben declares one winner, and each declares how many. All [declare] at once.
Open the file. Nobody [opens=open]. A set of three lies at position 2.
A [pair], a pair and <b>one more pair</b>.
"""

PAGE = """<body style="margin: 0"><div class="pl-widget"><button>Before</button>
<ol style="margin: 0 0 0 auto; width: 130px; height: 120px; overflow: auto"></ol>
<button>After</button></div>"""
RULES = ["Showdown: a flush wins.", "The kicker counts.", *["Deal a card."] * 20, "Fold."]


@pytest.fixture(scope="module")
def shared_page(browser):
    with browser.new_context(viewport={"width": 360, "height": 500}, has_touch=True) as context:
        page = context.new_page()
        page.route("**", lambda route: route.abort())
        page.set_content(PAGE)
        page.add_style_tag(content=asset("parts.css", "glossary.css"))
        page.add_script_tag(content=glossary_script() + asset("parts.js"))
        yield page


@pytest.fixture
def page(shared_page):
    fill = "x => document.querySelector('ol').replaceChildren(...explainedEach('li', x))"
    shared_page.evaluate(fill, RULES)
    shared_page.locator("ol").evaluate("x => x.scrollTo(0, 0)")
    shared_page.mouse.move(0, 400)
    return shared_page


def bracketed(page, texts, names=()):
    return page.evaluate(
        """([texts, names]) => texts.map((text) => explained(text, { names }).map((part) => {
            const { textContent: said, dataset } = part, term = dataset?.term;
            if (!term) return part;
            return term.toLowerCase() === said.toLowerCase() ? `[${said}]` : `[${said}=${term}]`;
        }).join(""))""",
        [texts, names],
    )


def unmarked(text):
    return re.sub(r"\[([^]=]*)[^]]*]", r"\1", text)


def test_words_are_marked_only_in_their_poker_sense(page):
    wanted = SENSES.strip().splitlines()
    assert bracketed(page, [unmarked(text) for text in wanted]) == wanted
    said = ["Joker folds. Flush takes the pot with a flush."]
    assert bracketed(page, said, ["Joker", "Flush"]) == [
        "Joker [folds=fold]. Flush takes the [pot] with a [flush]."
    ]


def test_every_pattern_compiles_and_the_catalogue_keeps_its_words(page):
    page.evaluate("GLOSSARY.forEach(({ only, never }) => [RegExp(only), RegExp(never)])")
    texts = [x for game in pl.variants() for x in (*game.sheet.rules, game.summary, *game.notes)]
    texts = [text for text in dict.fromkeys(texts) if "[" not in text]
    assert [unmarked(text) for text in bracketed(page, texts)] == texts


def test_a_tip_escapes_its_column_and_goes_with_its_word(page):
    tip, word = page.get_by_role("tooltip"), page.locator("[data-term=flush]")
    for leave in (
        lambda: page.keyboard.press("Escape"),
        lambda: word.evaluate("x => x.closest('ol').scrollTo(0, 200)"),
        lambda: word.evaluate("x => x.remove()"),
    ):
        page.mouse.move(0, 400)
        word.hover()
        expect(tip).to_contain_text(pl.glossary("flush"))
        expect(tip).to_be_in_viewport(ratio=1)
        leave()
        expect(tip).to_have_count(0)


def test_a_tap_opens_and_closes_a_tip_and_takes_no_focus(page):
    tip, word = page.get_by_role("tooltip"), page.locator("[data-term=kicker]")
    for closer in (word, tip, page.get_by_role("button", name="Before")):
        word.tap()
        expect(tip).to_contain_text(pl.glossary("kicker"))
        expect(word).not_to_be_focused()
        closer.tap()
        expect(tip).to_have_count(0)


def test_a_list_is_one_tab_stop_and_arrows_reach_every_word(page):
    page.get_by_role("button", name="Before").focus()
    keys = {"Tab": "showdown", "ArrowLeft": "fold", "ArrowRight": "showdown"}
    for key, term in (*keys.items(), ("ArrowRight", "flush")):
        page.keyboard.press(key)
        expect(page.get_by_role("tooltip")).to_contain_text(pl.glossary(term))
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="After")).to_be_focused()
    expect(page.get_by_role("tooltip")).to_have_count(0)
