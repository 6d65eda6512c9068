"""A laptop's window holds all that a deal needs, in the app and in JupyterLab."""

import json
import re

from playwright.sync_api import expect

import pokerlab as pl

expect.set_options(timeout=60_000)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def press(control):
    """Where it stands, since ``click`` would scroll to it."""
    in_view(control)
    box = control.bounding_box()
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_from_the_address_through_a_coached_hand_without_scrolling(app):
    page = app.visit("")
    in_view(page.locator("[data-slot='seat:0:0']"), button(page, "Next card"))
    press(page.get_by_role("tab", name="Play"))
    screen = page.locator(".pl-stepper:visible")
    expect(screen.locator(".pl-table svg")).to_have_attribute("aria-label", re.compile("You, 199"))
    press(button(screen, "Options"))
    screen.get_by_label("Seed").fill("3")  # three fives on the flop
    page.keyboard.press("Enter")
    expect(screen.locator("[data-card='5c']")).to_be_visible()
    press(button(screen, "Coach"))
    table, advice = screen.locator(".pl-table svg"), screen.locator(".pl-advice")
    again, skip = (
        button(screen, "Deal again"),
        screen.locator(".pl-moves [title='Key: End']:visible"),
    )
    advised = 0
    while True:
        expect(advice.or_(again).or_(skip)).to_be_visible()
        stamp = screen.get_attribute("data-stamp")
        if again.is_visible():
            break
        if advice.is_visible():
            expect(advice).to_contain_text("You")
            in_view(table, advice, screen.locator(".pl-narration"), screen.locator(".pl-turn"))
            page.wait_for_timeout(500)  # or it would be the second half of a double click
            press(button(screen, "Do that"))
            advised += 1
        else:
            screen.press("End")
        expect(screen).not_to_have_attribute("data-stamp", stamp)
    review = screen.locator(".pl-review p:not(.pl-faint, .pl-error)")
    in_view(table, screen.locator(".pl-why"), screen.locator(".pl-pots"), review, again)
    assert advised >= 4
    expect(screen.locator(".pl-why")).to_contain_text("You win the pot with three of a kind")
    assert page.evaluate("[scrollY, document.documentElement.scrollHeight]") == [0, 650]

    words = review.text_content().removesuffix("Show me").strip()
    press(button(screen, "Show me"))
    expect(screen.locator(".pl-why")).to_have_text(words)
    for size in ((844, 390), (667, 375)):  # phones on their sides
        app.resize(*size)
        in_view(table, screen.locator(".pl-narration"), screen.locator(".pl-controls"))


def test_a_showdown_and_its_rules_fit_beside_the_file_browser(jupyter):
    jupyter.resize(1116, 650)  # as 1366 is with the file browser open
    page = jupyter.run("import pokerlab as pl\nlab = pl.lab('Tic-Tac-Toe')\nlab")
    screen = page.locator(".pl-stepper:visible")
    table, said = screen.locator(".pl-table svg"), screen.locator(".pl-said")
    in_view(table, said, button(screen, "Next card"), page.get_by_role("tab", name="Play"))

    game = pl.Game("Tic-Tac-Toe", seed=3, policy="call")
    game.save(path := jupyter.folder / "prepared.json")
    page.get_by_label("File of games").set_input_files(path)
    press(button(page, "Dismiss"))
    expect(screen).to_have_attribute("data-position", "0")
    press(button(screen, "To the end"))
    lines = screen.locator(".pl-deciding li", has_text="only one row, column or diagonal")
    in_view(table, screen.locator(".pl-why"), screen.locator(".pl-pots"), lines)
    chips = screen.locator(".pl-chips").all_text_contents()
    assert sum(map(int, chips)) == sum(pot.amount for pot in game.finish().result.pots)
    press(button(screen, "Log"))
    expect(screen.locator(".pl-history li")).to_have_count(len(game.events))

    press(button(screen, "Options"))
    with page.expect_download() as saved:
        button(screen, "Save").click()
    assert json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert pl.Game.open(saved.value.path()).stacks == game.stacks

    press(page.get_by_role("tab", name="Play"))
    in_view(button(screen, "Bet 2"), table, said, button(screen, "Coach"))

    jupyter.resize(390, 750)
    expect(screen.locator(".pl-side")).to_have_css("padding-top", "8px")
    assert screen.evaluate("element => element.scrollWidth <= element.clientWidth")


def test_a_game_from_far_down_the_atlas_comes_into_view(jupyter):
    jupyter.resize(1366, 650)
    page = jupyter.run("import pokerlab as pl\npl.lab()")
    button(page, "All layouts").click()
    page.locator(".pl-atlas button:visible").last.click()
    expect(button(page, "Layout and rule card")).to_have_attribute("aria-pressed", "true")
    in_view(button(page, "Layout and rule card"))
    expect(page.locator(".pl-layout svg").first).to_be_in_viewport()


def test_a_stepper_comes_into_view_when_its_cell_is_run(jupyter):
    jupyter.resize(1366, 650)
    page = jupyter.run("import pokerlab as pl" + "\n" * 12 + "pl.step_through('Kuhn')")
    in_view(page.locator(".pl-said"), page.locator(".pl-table"), button(page, "Next card"))
