"""From a node of the family tree to a deal, in real JupyterLab."""

import re
from xml.etree import ElementTree

from library_samples import database
from playwright.sync_api import expect

NOTEBOOK = """
import pokerlab as pl
mine = b"# <b>Mine</b>\\nParent: Orbit\\n1. Deal each player two cards.\\n2. Everyone sings."
pl.family_tree(pl.variants() + pl.load(mine))
"""
WAIT = {"timeout": 60_000}


def test_from_the_tree_to_a_deal(jupyter):
    page = jupyter.run(NOTEBOOK)
    tree = page.locator(".pl-tree")
    details, search = tree.get_by_label("The chosen game"), tree.get_by_label("Search games")

    def game(name):
        return tree.get_by_role("treeitem", name=name, exact=True)

    tree.get_by_label("Close all branches").click()
    expect(game("Texas League")).to_have_count(0)
    game("Texas Hold'em").press("ArrowRight")
    game("Texas League").click()
    expect(details).to_contain_text("Threes and nines become wild.", **WAIT)

    search.fill("mine")
    search.press("Enter")
    expect(details.locator("h3")).to_have_text("<b>Mine</b>", **WAIT)
    expect(details.locator("li.pl-tree-unread")).to_contain_text("Everyone sings.")
    expect(details.get_by_role("button", name="Play", exact=True)).to_have_count(0)

    search.fill("")
    tree.get_by_label("Mechanism").select_option("layout: circle with centre")
    expect(game("Orbit")).to_have_attribute("data-match", "true")
    tree.get_by_label("Seats").select_option("20")
    expect(tree).to_contain_text("No game matches")

    # A link to a game that the filters hide clears them.
    details.get_by_role("button", name="Orbit").first.click()
    expect(game("Orbit")).to_have_attribute("aria-selected", "true")
    expect(details.locator("figure svg")).to_be_visible(**WAIT)
    details.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".pl-stepper")).to_contain_text("Orbit", **WAIT)


def test_the_map_chooses_zooms_lights_and_prints(jupyter):
    page = jupyter.run(NOTEBOOK)
    tree = page.locator(".pl-tree")
    view, here = tree.get_by_label("Map of the games"), tree.locator("[aria-current=location]")
    heading, legend = tree.locator("h3"), tree.get_by_label("Families")

    def name(text):
        return view.get_by_text(text, exact=True).and_(view.locator("text")).first

    name("Seven Card Stud").dblclick()
    expect(here).to_have_text("Seven Card Stud")
    name("Razz").click()
    expect(heading).to_contain_text("Razz", **WAIT)
    expect(tree.get_by_role("treeitem", name="Razz")).to_have_attribute("aria-selected", "true")
    view.press("Escape")
    expect(here).to_have_text("All games")

    # From the branch just left, round to the family before, and into that.
    for key in ("ArrowLeft", "Enter", "Enter"):
        view.press(key)
    expect(here).to_have_text("Texas Hold'em")

    # The map follows a game that is chosen elsewhere.
    search = tree.get_by_label("Search games")
    search.fill("mine")
    search.press("Enter")
    expect(here).to_have_text("All games")
    expect(legend.get_by_role("button").first).to_have_text(re.compile(r"Ocean 1 of \d+"))
    tree.get_by_role("button", name="Zoom to Orbit").click()
    expect(name("<b>Mine</b>")).to_have_attribute("data-light", "lit")
    expect(name("Orbit")).to_have_attribute("data-light", "unlit")

    with page.expect_download(**WAIT) as download:
        tree.get_by_role("button", name="SVG").click()
    words = set(ElementTree.parse(download.value.path()).getroot().itertext())
    assert {"Orbit and its descendants", "<b>Mine</b>", "1 of 3 games lit: “mine”"} < words


def test_a_failed_download_is_forgotten_once_the_database_comes_another_way(jupyter, tmp_path):
    file = database(tmp_path / "poker_db.db")
    page = jupyter.run(
        f"import pokerlab as pl\ntheirs = pl.load({str(file)!r})\n"
        "tree = pl.family_tree(pl.Catalogue([pl.variant('Kuhn')]), selected='Kuhn')\n"
        "tree.on_play = lambda _: setattr(tree, 'catalogue', theirs)\ntree"
    )
    notice = page.locator(".pl-tree-notice")
    page.get_by_role("button", name="Get the whole family").click()
    expect(notice).to_contain_text("switched off", **WAIT)
    page.locator("[data-play]").press("Enter")
    expect(notice).to_be_hidden(**WAIT)
