"""The rule card: everything on one page, in each format."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import pokerlab as pl
from pokerlab.views.canvas.drawing import Text, text_width


def words(game):
    return " ".join(ElementTree.fromstring(pl.rule_card(game).svg()).itertext())


@pytest.mark.parametrize("game", pl.variants(), ids=str)
def test_all_of_a_game_fits_the_page_in_readable_type(game):
    said, page = words(game), pl.rule_card(game).page
    for text in (game.name, game.summary, *(rule.text for rule in game.rules), *game.notes):
        assert " ".join(text.split()) in said
    for text in (x for x in page.shapes if isinstance(x, Text) and x.anchor == "start"):
        assert text.fitted >= 12
        assert text.x + text_width(text.text, text.fitted, bold=text.bold) <= page.width - 47
        assert text.y <= page.height - 48


@pytest.mark.parametrize(
    ("game", "present", "absent"),
    [
        ("Texas Hold'em", "1. Straight flush", "Five of a kind"),
        ("Baseball", "1. Five of a kind", "Low hands"),
        ("Short Deck Hold'em", "3. Flush (one suit) 4. Full house", "A-2-3-4-5"),
        ("Hurricane", "1. One pair 2. High card", "Flush"),
        ("Razz", "The best low is 5-4-3-2-A.", "High hands"),
        ("2-7 Triple Draw", "The best low is 7-5-4-3-2 in mixed suits.", "do not count"),
        ("Barn/Burn", "K=½, A=1", "The best low"),
        ("Badugi", "different ranks and suits", "Straights"),
    ],
)
def test_the_ranking_is_the_game_s_own(game, present, absent):
    assert present in words(game)
    assert absent not in words(game)


def test_a_sheet_too_long_for_any_page_says_so():
    game = pl.variant("Hurricane").with_rules(["Deuces are wild."] * 120, name="<b>$1</b> " * 10)
    assert "The rest does not fit on one page" in words(game)
    assert "<b>$1</b>" in words(game)


def test_saving(tmp_path):
    card = pl.rule_card("Hurricane")
    for name in ("a.PDF", "a.svg", "a.png"):
        card.save(tmp_path / name)
    pdf = (tmp_path / "a.PDF").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    assert re.search(rb"/MediaBox \[ 0 0 594(\.0)? 792", pdf)  # points: inside A4 and Letter
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == card.svg()
    assert Image.open(io.BytesIO((tmp_path / "a.png").read_bytes())).size == (1584, 2112)


@pytest.mark.parametrize("path", ["card.txt", "card", None, 3, "no such folder/card.svg"])
def test_a_bad_path_is_refused(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(pl.PokerError, match="path"):
        pl.rule_card("Hurricane").save(path)
    assert not list(tmp_path.iterdir())
