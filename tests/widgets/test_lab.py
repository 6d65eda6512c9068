"""The lab's tabs and its uploads."""

import gc
from collections import deque

import pytest
from lab_user import Asker, header, page, send, upload
from library_samples import pinned, serving

import pokerlab as pl
from pokerlab.library import entries
from pokerlab.widgets.lab.widget import LESSONS, TABS

DEAL, WIN = "1. Deal each player three cards face down.\n", "The best hand wins."
GAMES = f"""# Kitchen <b>Table</b>
Parent: Orbit
{DEAL}2. {WIN}

# Moonshot
{DEAL}2. Everyone howls at the moon.
3. {WIN}
"""


def test_tabs_are_built_when_opened_and_share_the_game_and_the_deck():
    lab = pl.lab("Orbit")
    assert header(lab)["tabs"] == ["Learn", "Play", "What if", "Family tree", "Write your own"]
    assert len(lab.children) == 2 and repr(lab) == "<Lab: Orbit. Run this cell to use it.>"
    for tab in TABS:
        page(lab, tab)
    send(lab.children[0], "game", "razz")
    send(page(lab, "Learn").children[0], "four_colour", True)
    assert page(lab, "Write your own").text == pl.variant("Razz").text
    assert page(lab, "Family tree").selected == "Razz"
    assert page(lab, "Play").game.humans == (0,)
    for tab in ("What if", "Play", "Learn"):
        assert (page(lab, tab).variant.name, page(lab).four_colour) == ("Razz", True)
    for lesson in list(LESSONS)[:3]:
        send(lab.children[0], "lesson", lesson)
        assert page(lab).variant.name == "Razz"
    lab.close()


def test_a_deal_waits_where_it_was_left_and_opens_in_what_if():
    lab = pl.lab("Orbit")
    stepper = page(lab)
    stepper.position = 9
    send(stepper.children[0], "play")
    send(stepper.children[0], "what_if")
    assert lab.tab == "What if"
    dealt = {card for hand in stepper.game.hands for card in hand}
    assert set(Asker(page(lab)).frame["cards"].values()) == dealt and len(dealt) > 4
    assert page(lab, "Learn").position == 10 and not stepper.children[0].frame["playing"]


def test_a_players_cards_leave_what_if_when_the_screen_changes_hands():
    lab = pl.lab()
    screen = page(lab, "Play").children[0]
    page(lab).load(pl.Game("Texas Hold'em", hands=["Ah Kh", "Qs Js"], humans=[0, 1]))
    for what in ("end", "screen", "what_if"):
        send(screen, what)
    assert set(Asker(page(lab)).frame["cards"].values()) == {"Ah", "Kh"}
    page(lab, "Play")
    send(screen, "act", "check")
    assert not Asker(page(lab, "What if")).frame["undo"]
    assert "Ah" not in Asker(page(lab)).frame["cards"].values()


def test_the_tree_chooses_the_game_and_play_deals_it():
    lab = pl.lab()
    tree = page(lab, "Family tree")
    tree.selected = "Bingo"
    assert (lab.variant.name, lab.tab) == ("Bingo", "Family tree")
    tree.play()
    assert (lab.tab, page(lab).variant.name) == ("Learn", "Bingo")


def test_refusals_change_nothing():
    lab = pl.lab("Orbit")
    send(lab.children[0], "game", "Orbitt")
    assert "Orbit" in header(lab)["notice"]["said"] and header(lab)["notice"]["error"]
    for name, value in (("variant", "Orbitt"), ("tab", "Shop"), ("catalogue", 3)):
        with pytest.raises(pl.PokerError):
            setattr(lab, name, value)
    assert (lab.variant.name, lab.tab, len(lab.catalogue)) == ("Orbit", "Learn", len(pl.variants()))
    for options in ({"variant": 1.5}, {"catalogue": "no such file.md"}):
        with pytest.raises(pl.PokerError):
            pl.lab(**options)


def test_the_lab_opens_a_file_even_if_nothing_in_it_plays(tmp_path):
    path = tmp_path / "games.md"
    path.write_text(GAMES, encoding="utf-8")
    for lab in (pl.lab(catalogue=str(path)), pl.lab(catalogue=pl.load(path)), pl.lab(path)):
        offered = [game["name"] for game in lab.children[0].games if "until" not in game]
        assert offered == [lab.variant.name, "Moonshot"]
    path.write_text(GAMES[GAMES.index("# Moonshot") :], encoding="utf-8")
    lab = pl.lab(catalogue=path)
    assert lab.tab == "Family tree" and list(page(lab).catalogue.unplayable) == ["Moonshot"]
    assert page(lab, "Learn").variant.name == "Texas Hold'em"


def test_an_upload_joins_the_family_and_an_unplayable_game_can_be_mended():
    lab = pl.lab()
    assert "1 playable game, and 1 that cannot" in upload(lab, GAMES.encode("utf-16"))["said"]
    assert lab.variant.name == page(lab).selected and lab.variant.name.startswith("Kitchen")
    assert lab.catalogue.lineage(lab.variant)[-2] == "Orbit"
    send(lab.children[0], "game", "Moonshot")
    details = page(lab).children[0].details
    assert "howls at the moon" in details and header(lab)["mend"] == "Moonshot"
    send(lab.children[0], "mend", "Moonshot")
    unread = [x["text"] for x in page(lab).reading["sentences"] if x["status"] == "unread"]
    assert unread == ["Everyone howls at the moon."]


@pytest.mark.parametrize("title", ["# Orbit", "# Orbit (#975)"])
def test_an_uploaded_game_is_the_one_chosen_though_its_name_is_taken(title):
    lab = pl.lab()
    notice = upload(lab, f"{title}\n{DEAL}2. {WIN}".encode())
    assert notice["problems"] and not lab.variant.layout and lab.catalogue["Orbit"].layout


@pytest.mark.parametrize("content", [b"", bytes(range(256)), b"SQLite format 3\0" + b"\1" * 90])
def test_a_bad_upload_is_explained_in_place(content):
    lab = pl.lab("Orbit")
    notice = upload(lab, content, "home.db")
    assert notice["error"] and "home.db" in notice["said"]
    assert (lab.variant.name, lab.tab) == ("Orbit", "Learn") and lab.catalogue is pl.variants()
    assert "error" not in upload(lab, GAMES.encode())


def test_a_revised_upload_replaces_the_earlier_one():
    lab, mine = pl.lab(), f"# Mine (#5000)\nAlso known as: Ours\n\nQuick.\n\n{DEAL}2. {WIN}"
    assert "replaces" not in upload(lab, mine.encode())["said"]
    upload(lab, GAMES.encode())
    notice = upload(lab, mine.replace("three", "four").encode(), "mine-2.md")
    assert "replaces the earlier upload of Mine" in notice["said"] and not notice["problems"]
    for called in ("Mine", "Ours", 5000):
        assert "four" in lab.catalogue[called].rules[0].text
    assert lab.variant is lab.catalogue["Mine"] and len(lab.catalogue) == len(pl.variants()) + 2


def test_games_with_no_title_go_by_their_files_names():
    lab = pl.lab()
    for name, count in (("monday", "three"), ("friday", "four")):
        upload(lab, f"{DEAL}2. {WIN}".replace("three", count).encode(), f"{name}.txt")
    assert "three" in lab.catalogue["monday"].text and "four" in lab.catalogue["friday"].text


@pytest.mark.filterwarnings("ignore:.*is not obeyed")  # the summary still says two cards
@pytest.mark.parametrize(
    ("name", "filed"), [("Mine", "Mine"), ("Texas Hold'em", "Texas Hold'em (2)")]
)
def test_a_changed_copy_leaves_the_original_its_number_and_aliases(name, filed):
    lab, original = pl.lab(), pl.variant("Texas Hold'em")
    copy = original.text.replace(original.name, name, 1).replace("two cards", "three cards", 1)
    upload(lab, copy.encode())
    assert lab.variant is lab.catalogue[filed] and "three cards" in lab.variant.text
    assert (lab.variant.number, lab.variant.aliases) == (None, ())
    for called in (original.name, original.number, *original.aliases):
        assert lab.catalogue[called] == original


def test_an_uploaded_child_hangs_under_the_namesake_in_its_own_file():
    lab = pl.lab()
    upload(lab, f"# Baseball\n{DEAL}2. {WIN}\n\n# Catch\nParent: Baseball\n{DEAL}2. {WIN}".encode())
    assert lab.catalogue.lineage("Catch") == ["Baseball (2)", "Catch"]
    assert "Catch" not in lab.catalogue.children("Baseball")


def test_an_upload_past_either_limit_is_refused_and_adds_nothing():
    lab = pl.lab()
    assert "limit of 8 MB" in upload(lab, b" " * 8_000_001, piece=10**6)["said"]
    many = "".join(f"# Game {number}\n{DEAL}2. {WIN}\n\n" for number in range(5_001))
    assert "5,001 games, and the limit is 5,000" in upload(lab, many.encode(), piece=10**6)["said"]
    assert lab.catalogue is pl.variants()


def test_a_long_upload_shows_its_progress():
    lab, sent = pl.lab(), []
    lab.children[0].send = lambda message: sent.append(message["progress"])
    many = "".join(f"# Game {number}\n{DEAL}2. {WIN}\n\n" for number in range(300))
    assert "300 playable games" in upload(lab, many.encode(), piece=4096)["said"]
    *fractions, _ = sent
    assert len(fractions) > 2 and fractions == sorted(fractions) and 0 < fractions[0] < 0.5


def test_the_lists_of_games_do_not_hold_the_games(monkeypatch):
    monkeypatch.setattr(entries, "_latest", deque(maxlen=1))
    games = pl.load("".join(f"# Many {n}\n{DEAL}2. {WIN}\n\n" for n in range(50)).encode())
    lab = pl.lab(catalogue=games)
    for lesson in LESSONS:
        send(lab.children[0], "lesson", lesson)
    for tab in ("Play", "Family tree", "Write your own"):
        page(lab, tab)
    gc.collect()
    held = [x for x in gc.get_objects() if type(x) is pl.Variant and x.name.startswith("Many")]
    assert len(held) < 5


def test_another_game_waits_for_a_match_to_be_given_up():
    lab = pl.lab("Hurricane")
    stepper = page(lab, "Play")
    screen = stepper.children[0]
    stepper.load(pl.Match("Hurricane", until=5, players=2, humans=0, policy="call"))
    for what, value in (("end", None), ("act", "check")):
        send(screen, what, value)
    events = stepper.game.events
    page(lab, "Family tree").selected = "Razz"
    assert "Changing to Razz" in page(lab, "Play").children[0].frame["question"]["said"]
    send(screen, "keep")
    assert (lab.variant.name, stepper.game.events) == ("Hurricane", events)
    assert screen.frame["question"] is None
    send(lab.children[0], "game", "Razz")
    send(screen, "abandon")
    assert (lab.variant.name, stepper.variant.name, stepper.position) == ("Razz", "Razz", 0)


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_sentence_that_is_not_obeyed_is_flagged_wherever_the_game_is_opened():
    lab, note = pl.lab(), "Kings & <b>sevens</b> are wild."
    assert not header(lab)["unheeded"]
    upload(lab, f"# Mine\n{DEAL}2. {WIN}\n\nNotes: {note}".encode())
    flag = page(lab).children[0].details.partition("pl-unheeded")[2].partition("</p>")[0]
    assert "Kings &amp; &lt;b&gt;sevens" in flag
    for tab in ("Learn", "Play", "What if"):
        page(lab, tab)
        assert list(header(lab)["unheeded"]) == [note]
    send(lab.children[0], "mend")
    assert [x["text"] for x in page(lab).reading["sentences"] if x["status"] == "flagged"] == [note]


def test_the_lab_opens_with_cards_dealt_to_people_with_names():
    lab = pl.lab()
    assert [len(hand) for hand in page(lab).game.hands] == [2] * 4
    assert page(lab).children[0].frame["names"] == ("Ana", "Ben", "Cleo", "Dev")
    assert page(lab, "Play").children[0].frame["names"] == ("You", "Ben", "Cleo", "Dev")
    lab.variant = "Five Card Draw"
    assert [len(hand) for hand in page(lab).game.hands] == [5] * 4


@pytest.mark.parametrize(
    ("game", "names", "shown"),
    [
        ("Razz", ["Zoë"], ("Zoë", "Ben", "Cleo", "Dev")),
        ("Razz", ["Zoë", "", "Al"], ("Zoë", "Ben", "Al")),
        ("Kuhn", ["Zoë", "Al", "Bo", "Cy"], ("Zoë", "Al")),
    ],
)
def test_given_names_take_the_seats(game, names, shown):
    assert page(pl.lab(game, names=names, tab="play")).children[0].frame["names"] == shown


@pytest.mark.parametrize(("tab", "lands"), [("Learn", "Learn"), ("What if", "Play")])
def test_the_game_box_starts_a_match(tab, lands):
    lab = pl.lab("Razz", tab=tab)
    send(lab.children[0], "game", "freezeout")
    match = page(lab).game
    assert (lab.tab, match.until, match.variant.name) == (lands, "freezeout", "Razz")
    assert not header(lab)["notice"]


def test_a_link_names_a_game_and_a_tab_and_a_wrong_one_is_passed_over():
    lab = pl.lab()
    lab.follow("975", "what-if")
    assert (lab.variant.name, lab.tab, header(lab)["notice"]) == ("Orbit", "What if", {})
    lab.follow("../Razzz", "tree")
    assert (lab.variant.name, lab.tab) == ("Orbit", "Family tree")
    assert "Razzz" in header(lab)["notice"]["said"]


def test_the_whole_family_joins_the_lab_and_is_there_next_time(monkeypatch, tmp_path):
    attic = """insert into variants values (4000, 'Attic', 99, 0);
        insert into variant_rules values (4000, 3, 1), (4000, 1, 2);"""
    content, lab = pinned(monkeypatch, tmp_path, attic), pl.lab()
    assert page(lab, "Family tree").catalogue is pl.variants()
    upload(lab, GAMES.encode())
    with serving(content) as (address, _):
        whole = pl.database(address)
    page(lab).on_database(whole)
    assert {"Game #9", "Moonshot", "Orbit"} <= set(lab.catalogue.entries)
    assert page(lab).catalogue is lab.catalogue
    assert "Game #9" in page(pl.lab(), "Family tree").catalogue.entries

    typed = pl.lab()
    send(typed.children[0], "game", "Attic")
    assert typed.variant.name == "Attic"
    uploaded = pl.lab()
    upload(uploaded, GAMES.encode())
    assert {"Game #9", "Moonshot"} <= set(page(uploaded).catalogue.entries)
    assert header(uploaded)["game"] == "Kitchen <b>Table</b>"
