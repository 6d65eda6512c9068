"""Sheets read the same however they are typed."""

import textwrap

import pytest

from pokerlab import PokerError
from pokerlab.reader.sheet import Sheet, read_sheets

RULES = (
    "Deal each player five cards face down.",
    "Bet, starting on the dealer's left.",
    "Everyone may draw up to three cards. Nobody may draw 4.",
    "Showdown, high hand wins.",
)


def listing(mark="{}. ", rules=RULES, gap="\n"):
    return gap.join(mark.format(n) + rule for n, rule in enumerate(rules, 1))


def one(text):
    (sheet,) = read_sheets(text)
    return sheet


@pytest.mark.parametrize(
    "mark",
    ["{}. ", "{}) ", "{}: ", "({}) ", "{}.", "{} - ", "{} ", "Step {}: ", "{}.\t", "1. ",
     "**{}.** ", "- ", "* ", "• ", "•\t", "  - ", "> {}. ", ""],
)  # fmt: skip
@pytest.mark.parametrize("gap", ["\n", "\r\n", "\r", "\n\n", "  \n \n"])
@pytest.mark.parametrize("title", ["", "Kitchen Draw\n\n", "Kitchen Draw\n", "# Kitchen Draw\n"])
def test_list_marks_line_ends_and_titles(mark, gap, title):
    sheet = one(title + listing(mark, gap=gap))
    assert sheet == Sheet("Kitchen Draw" if title else "Untitled", RULES)


@pytest.mark.parametrize("width", [16, 22, 30, 43, 56])
@pytest.mark.parametrize("indent", ["", "   "])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("mark", ["{}. ", "- "])
def test_wrapped_lines(width, indent, case, mark):
    lines = case(listing(mark)).splitlines()
    text = "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)
    assert one(text).rules == tuple(map(case, RULES))


@pytest.mark.parametrize("mark", ["{}. ", "- ", ""])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_missing_full_stops(mark, case):
    rules = tuple(case(rule.rstrip(".")) for rule in RULES)
    assert one(listing(mark, rules)).rules == rules


def test_a_list_on_one_line():
    assert one("1. Deal five cards. 2. Bet. 3. Show.").rules == (
        "Deal five cards.",
        "Bet.",
        "Show.",
    )


def test_word_processor_characters():
    assert one("\ufeff" + listing().replace(" ", "\xa0").replace("'", "’")).rules == RULES


@pytest.mark.parametrize(
    "text",
    [
        listing() + "\nTwos are wild.",
        listing() + "\n\nTwos are wild.",
        listing("- ") + "\nTwos are wild.",
        listing() + "\n\nHouse rules:\n- Twos are wild.",
        listing() + "\n\nHouse rules: Twos are wild.",
        listing() + "\n\n## Wild cards\n\n1. Twos are wild.",
        listing() + "\n\nParent: Five Card Draw\n\nTwos are wild.",
        listing() + "\n\nChildren:\n\nTwos are wild.",
        listing() + "\n\nNotes:\n- From Dad.\nTwos are wild.",
        listing() + "\n\nNotes: from Dad.\n\n5. Twos are wild.",
        "Twos are wild.\n" + listing(),
        "# Kitchen Draw\n\nTwos are wild.\n\n" + listing(),
    ],
)
def test_a_rule_outside_the_list_is_kept(text):
    assert one(text).rules == (*RULES, "Twos are wild.")


def test_notes_above_and_below_are_not_rules():
    sheet = one(
        "Kitchen Draw\n\nWe play this on Fridays,\nafter supper.\n\nNote: bring coins.\n\n"
        + listing()
        + "\n\nNotes:\n- Dad's game, more\n  or less.\n- Quick."
    )
    assert (sheet.name, sheet.rules) == ("Kitchen Draw", RULES)
    assert sheet.summary == "We play this on Fridays, after supper."
    assert sheet.notes == ("bring coins.", "Dad's game, more or less.", "Quick.")
    assert sheet.lines == (8, 9, 10, 11)


@pytest.mark.parametrize("title", ["{}", "## {}", "{} (#7)", "Name: {}", "{}\n=====", "**{}**"])
@pytest.mark.parametrize("mark", ["{}. ", "- "])
def test_several_games(title, mark):
    names = ["Kitchen Draw", "Porch Draw", "Deuces Wild"]
    text = "\n\n".join(f"{title.format(name)}\n\n{listing(mark)}" for name in names)
    assert [(s.name, s.rules) for s in read_sheets(text)] == [(name, RULES) for name in names]


def test_a_document_title_is_not_a_game():
    text = f"# Our games\n\nCollected over the years.\n\n## Kitchen Draw\n{listing()}"
    assert one(text).name == "Kitchen Draw"


def test_the_databases_markdown_export():
    export = (
        "## Kitchen Draw (#12)\nAlso known as: *Pantry, Scullery*.\n\n"
        "|Statistic|Value|\n|---|---|\n|Cards|5|\n\nTags: *draw*\n### Rules:\n"
        f"{listing()}\n\nParent: Root Game (#0)\n### Children:\n\n"
        "|Name|Serial #|Tags|\n|--|--|--|\n|Porch Draw (#13)|5-6|draw\n\n\n"
        f"## Porch Draw (#13)\n\n### Rules:\n{listing()}\n\nParent: Kitchen Draw (#12)\n"
    )
    assert read_sheets(export) == [
        Sheet("Kitchen Draw", RULES, 12, ("Pantry", "Scullery")),
        Sheet("Porch Draw", RULES, 13, (), "Kitchen Draw", 12),
    ]


@pytest.mark.parametrize(
    ("typed", "aliases"),
    [
        ("One, Other.", ("One", "Other")),
        ("One, Other, or Third", ("One", "Other", "Third")),
        ("2, 3, or 5.", ("2, 3, or 5",)),
        ("Build Up, Break Down, This vs. That.", ("Build Up, Break Down", "This vs. That")),
        ("Stop, Thief; 88", ("Stop, Thief", "88")),
    ],
)
def test_aliases(typed, aliases):
    assert one(f"Game (#1)\n\nALSO KNOWN AS: {typed}\n\n{listing()}").aliases == aliases


@pytest.mark.parametrize(
    "sheet",
    [
        Sheet("Untitled", RULES),
        Sheet("History", RULES, 3, ("Stop, Thief",), "Dr. No", None, True, "Quick.", ("A.", "B")),
        Sheet("<b>$1 & up</b>", RULES, None, ("Jr.",), "Old (II)", 9, False, "Twos are wild."),
        Sheet("7/27", RULES, summary="Note: 1. not a rule"),
    ],
)
def test_text_reads_back(sheet):
    assert read_sheets(sheet.text) == [sheet]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ((), "no rules"),
        (("Bet.",) * 501, "limit is 500"),
        (("Bet.", "x" * 2001), "Rule 2 .* 2,000"),
    ],
)
def test_limits(rules, words):
    with pytest.raises(PokerError, match=words):
        Sheet("Long", rules).check()
    Sheet("Long", ("x" * 2000,) * 500).check()


@pytest.mark.parametrize(
    "text", [None, b"1. Bet.", "\n" * 1_000_001], ids=["none", "bytes", "long"]
)
def test_refused_text(text):
    with pytest.raises(PokerError):
        read_sheets(text)


def test_an_endless_list_is_refused_before_its_end():
    with pytest.raises(PokerError, match=r"by line 50,001.*500 rules"):
        read_sheets("- Bet.\n" * 900_000)


def test_a_summary_of_listed_rules_is_not_another_rule():
    sheet = one(f"# Kitchen Draw\n\nTwos are wild.\n\n{listing()}\n5. Deuces are wild.")
    assert (sheet.summary, len(sheet.rules)) == ("Twos are wild.", 5)


@pytest.mark.parametrize("rule", ["For two to four players.", "A flush beats a full house."])
def test_any_standing_rule_above_the_list_counts(rule):
    assert one(f"Kitchen Draw\n{rule}\n{listing()}") == Sheet("Kitchen Draw", (*RULES, rule))
