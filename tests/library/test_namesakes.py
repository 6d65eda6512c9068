"""Different games with one name, and whose children are whose."""

import pytest
from library_samples import DEAL, DRAW, NONSENSE, SHOW, database, sheet

from pokerlab.library import Catalogue, load, variant, variants
from pokerlab.library.uploads import Upload

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")
DRAWING = (DEAL, DRAW, SHOW)


def file(*sheets, name="mine.md"):
    return load("".join(sheets).encode(), name=name)


def test_two_games_of_one_name_both_play():
    with pytest.warns(UserWarning, match=r"called 'kitchen'.*line 9.*filed as 'kitchen \(2\)'"):
        games = file(sheet("Kitchen"), sheet("kitchen", DRAWING))
    assert ([game.name for game in games], games.unplayable) == (["Kitchen", "kitchen (2)"], {})
    assert DRAW in games["kitchen (2)"].text


def test_a_game_that_plays_keeps_the_name_from_one_that_does_not():
    games = file(sheet("Kitchen", (DEAL, NONSENSE)), sheet("Kitchen"), sheet("Kitchen", DRAWING))
    assert [game.name for game in games] == ["Kitchen", "Kitchen (3)"]
    assert list(games.unplayable) == ["Kitchen (2)"]


@pytest.mark.parametrize("title", ["Baseball (#167)", "Baseball"])
@pytest.mark.parametrize("ours_first", [True, False])
def test_each_namesake_keeps_its_own_children(title, ours_first):
    mine = file(sheet("Softball", parent=title), sheet(title, DRAWING))
    games = variants() + mine if ours_first else mine + variants()
    ours, theirs = ("Baseball", "Baseball (2)")[:: 1 if ours_first else -1]
    assert games[ours].plan.meaning == variant("Baseball").plan.meaning
    assert DRAW in games[theirs].text
    assert games.children(ours) == variants().children("Baseball")
    assert (games.children(theirs), games["Softball"].parent) == (["Softball"], theirs)


def test_a_parent_is_found_by_number_in_another_file():
    games = variants() + file(sheet("Baseball (#167)", DRAWING))
    games += file(sheet("Softball", parent="Baseball (#167)"), name="more.md")
    assert games.lineage("Softball") == ["Baseball (2)", "Softball"]
    assert games[167].name == "Baseball (2)"


def test_a_number_alone_means_the_game_in_the_same_file(tmp_path):
    games = variants() + load(database(tmp_path / "games.db"))
    assert variant(1).name != "Kitchen"
    assert games.lineage("Porch") == ["Kitchen", "Porch"]


def test_a_name_and_number_together_beat_a_number_in_the_same_file():
    mine = file(sheet("Kitchen (#975)"), sheet("Porch", parent="Orbit (#975)"))
    assert (variants() + mine).lineage("Porch")[-2] == "Orbit"


@pytest.mark.filterwarnings("ignore:Parent cycle")
def test_a_game_may_take_its_parents_name():
    games = variants() + file(sheet("Razz", DRAWING, parent="Razz"))
    assert games.lineage("Razz (2)")[-2:] == ["Razz", "Razz (2)"]


def test_adding_a_file_again_changes_nothing():
    mine = file(sheet("Baseball (#167)", DRAWING), sheet("Softball", parent="Baseball (#167)"))
    once = variants() + mine
    assert (once + mine).table().equals(once.table())


@pytest.mark.parametrize("title", ["Kitchen", "My Kitchen", "My Kitchen (#1)"])
def test_a_copy_leaves_its_aliases_to_the_original(title):
    original = file(sheet("Kitchen (#1)", aliases="Galley; Pantry"))
    games = original + file(sheet(title, DRAWING, aliases="Galley; Pantry"), name="copy.md")
    assert [game.aliases for game in games] == [("Galley", "Pantry"), ()]
    assert games["galley"].name == "Kitchen"


def test_a_revised_game_takes_the_place_of_the_earlier_one():
    earlier = file(sheet("Kitchen"), sheet("Porch", parent="Kitchen"))
    upload = Upload.of(sheet("KITCHEN", DRAWING).encode(), "new.md", Catalogue(), earlier)
    games = upload.games
    assert upload.replaced == ["Kitchen"]
    assert (games.lineage("Porch"), games.problems) == (["KITCHEN", "Porch"], ())
    assert DRAW in games["Kitchen"].text
