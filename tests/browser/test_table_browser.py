"""The picture of the table on a plain page: its words in a wide font, and its cards in motion."""

import base64
from pathlib import Path

import matplotlib
import pytest

import pokerlab as pl
from pokerlab.views.table.felt import table_picture

WIDGETS = Path(pl.__file__).parent / "widgets"
ROOM = (640, 330)
# The words of a seat that leave it sideways, or that run into one another or into a disc.
SPILLS = """() => [...document.querySelectorAll("[data-seat]")].flatMap((seat) => {
  const panel = seat.firstElementChild.getBBox();
  const parts = [...seat.querySelectorAll(":scope > :is(text, circle)")];
  const meet = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1
    && Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < 8;
  return parts.filter((part) => {
    const box = part.getBBox();
    return part.textContent.length > 1 && (box.x < 0 || box.x + box.width > panel.width
      || parts.some((other) => other !== part && meet(box, other.getBBox())));
  }).map((part) => part.textContent);
})"""
# Show a picture, and say where each moving thing starts and ends, and what is left afterwards.
STEP = """([svg, moving]) => {
  showMoving(holder, svg, moving);
  const corner = (element) =>
    ["x", "y"].map((way) => element.firstElementChild.getBoundingClientRect()[way]);
  const moves = {};
  for (const animation of document.getAnimations()) {
    const { target } = animation.effect;
    animation.pause();
    const start = corner(target), wide = target.firstElementChild.getBoundingClientRect().width;
    moves[target.dataset.slot ?? "ghost"] = { start, wide, words: target.textContent };
  }
  return { moves, deck: corner(holder.querySelector("[data-deck]")) };
}"""


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.route("**/*", lambda route: route.abort())
    page.set_content("<div id='holder'></div>")
    for script in ("parts.js", "stepper/motion.js"):
        page.add_script_tag(content=(WIDGETS / script).read_text(encoding="utf-8"))
    yield page
    page.close()


def test_labels_keep_to_their_seats_in_a_very_wide_font(page):
    font = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSerif-Bold.ttf").read_bytes()
    source = f"url(data:font/ttf;base64,{base64.b64encode(font).decode()})"
    face = f"@font-face {{ font-family: Wide; src: {source}; size-adjust: 125% }}"
    page.add_style_tag(content=face + "svg { font-family: Wide }")
    page.evaluate("document.fonts.load('14px Wide')")
    names = ["Bartholomew Featherstonehaugh", "山田太郎" * 4, "🎉" * 20, "Dev"]
    hands = ["2c 3d", "4c 5d", "6c 2d", "Js Jh"]
    game = pl.Game("Texas Hold'em", hands=hands, board="Ks 9h 8d Qc 3s", names=names, policy="call")
    view = game.finish().view()
    pictures = "".join(table_picture(view, room=room).svg() for room in (None, ROOM, (370, 430)))
    assert "Wins: pair of jacks" in pictures
    page.evaluate("(svg) => holder.innerHTML = svg", pictures)
    assert page.evaluate(SPILLS) == []
    page.evaluate("holder.querySelectorAll('text').forEach(x => x.removeAttribute('textLength'))")
    assert "Wins: pair of jacks" in page.evaluate(SPILLS)  # so the font is wide enough to tell


def stepped(page, game, kind, seat=0):
    """Go on to the next event of a kind, and show it as one step on from the picture before."""
    before = game.view(seat)
    while game.step().kind != kind:
        before = game.view(seat)
    page.evaluate(STEP, [table_picture(before, room=ROOM).svg(), False])
    return page.evaluate(STEP, [table_picture(game.view(seat), room=ROOM).svg(), True])


def test_cards_are_dealt_turned_and_thrown_away(page):
    game = pl.Game("Five Card Draw", 2, hands=["Ac Ad Ah 5s 2c", "Kc Kd Kh Ks 9c"], seed=1)
    dealt = stepped(page, game, "deal")
    assert [*dealt["moves"]] == ["seat:0:0"]
    assert dealt["moves"]["seat:0:0"]["start"] == pytest.approx(dealt["deck"], abs=1)
    # The cards were face down, so their faces do not linger for whoever looks next.
    assert stepped(page, game, "discard")["moves"]["ghost"]["words"] == ""

    turned = stepped(page, pl.Game("Iron Cross", 2, seed=1, policy="call"), "flip")["moves"]
    (slot,) = turned.keys() - {"ghost"}
    assert turned[slot]["wide"] < 1 < turned["ghost"]["wide"]


def test_a_quick_run_leaves_every_card_in_its_place_and_reduced_motion_moves_none(page):
    game, pictures = pl.Game("Anaconda", 2, seed=1, policy="call"), []
    while game.step().kind != "flip":
        pictures.append(table_picture(game.view(0), room=ROOM).svg())
    run = """(pictures) => pictures.map((svg) => {
      showMoving(holder, svg, true);
      const shown = holder.firstElementChild.cloneNode(true), meant = document.createElement("div");
      shown.querySelectorAll("[data-ghost]").forEach((ghost) => ghost.remove());
      meant.innerHTML = svg;
      return shown.isEqualNode(meant.firstElementChild) ? document.getAnimations().length : -1;
    })"""
    moving = page.evaluate(run, pictures)
    assert min(moving) == 0 and sum(map(bool, moving)) > 14
    page.wait_for_function(
        "!document.getAnimations().length && !holder.querySelector('[data-ghost]')"
    )
    page.emulate_media(reduced_motion="reduce")
    assert set(page.evaluate(run, pictures)) == {0}
