"""The stepper in real JupyterLab."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def stepper(jupyter, arguments):
    jupyter.run(f"import pokerlab as pl\npl.step_through({arguments}, seed=1, policy='call')")
    return jupyter.page.locator(".pl-stepper")


def press(screen, name):
    screen.get_by_role("button", name=name, exact=True).click()


def test_the_start_notebook_shows_a_picture_and_then_deals(jupyter):
    page = jupyter.open("notebooks/start.ipynb", run=False)
    expect(page.locator(".jp-OutputArea img")).to_be_visible()
    expect(page.locator(".jp-MarkdownOutput .alert")).to_contain_text("Run All Cells")
    jupyter.command("notebook:run-all-cells")
    page.get_by_role("combobox", name="Game", exact=True).fill("orbit")
    page.keyboard.press("Enter")
    screen = page.locator(".pl-stepper:visible")
    expect(screen.locator(".pl-side h3")).to_have_text("Orbit")
    expect(screen.locator("[data-slot^=seat]")).to_have_count(20)
    expect(screen.locator("[aria-current=step]")).to_contain_text("Deal each player five cards")
    press(screen, "Back")
    expect(screen.locator(".pl-said")).to_contain_text("Cleo is dealt")
    press(screen, "Next card")
    expect(screen.locator(".pl-said")).to_contain_text("Dev is dealt")
    press(screen, "Next rule")
    expect(screen.locator("[aria-current=step]")).not_to_contain_text("Deal each player five")
    press(screen, "To the end")
    expect(screen.locator(".pl-why")).to_contain_text(re.compile("wins|share"))


def test_a_draw_is_played_by_clicking_cards(jupyter):
    hands = ["As 2c Ah 7d Ad Ac Kd", "Ks Kh 3c 4d 9s"]
    screen = stepper(jupyter, f"'Five Card Draw', hands={hands}, humans=0")
    press(screen, "Skip to my turn")
    press(screen, "Options")
    screen.get_by_label("Speed").select_option(label="Fast")
    press(screen, "Check")
    confirm = screen.get_by_role("button", name="Discard and draw")
    expect(confirm).to_be_disabled()
    assert "king of" not in screen.inner_html()
    screen.get_by_role("button", name="two of clubs").click()
    screen.get_by_role("button", name="seven of diamonds").press("Space")
    expect(screen.locator("[data-slot][aria-pressed=true]")).to_have_count(2)
    confirm.click()
    press(screen, "Bet 2")
    expect(screen.locator(".pl-why")).to_contain_text("You win the pot with four of a kind")
    press(screen, "Rewind with all cards showing")
    press(screen, "Next rule")
    press(screen, "Next rule")
    expect(screen.locator(".pl-table svg")).to_have_attribute("aria-label", re.compile("king of"))


def test_two_people_share_the_screen_and_name_an_amount(jupyter):
    screen = stepper(jupyter, "'Hurricane', players=2, humans=[0, 1], stakes=pl.Stakes(limit='no')")
    press(screen, "Skip to my turn")
    press(screen, "Show seat 0's cards")
    amount = screen.get_by_role("spinbutton", name="Amount")
    amount.fill("500")
    expect(screen.get_by_role("button", name="Bet 2 to 199")).to_be_disabled()
    amount.fill("37")
    amount.press("Enter")
    press(screen, "Show seat 1's cards")
    expect(screen.get_by_role("button", name="Call 37")).to_be_visible()


def test_the_keyboard_finds_a_game_and_steps_through_it(jupyter):
    jupyter.theme("dark")
    jupyter.resize(1024, 768)
    screen, keys = stepper(jupyter, "'Orbit'"), jupyter.page.keyboard
    picker = screen.get_by_role("combobox", name="Game")
    for typed, name in (("six plus", "Short Deck Hold'em"), ("7 card stud", "Seven Card Stud")):
        picker.fill(typed)
        keys.press("Enter")
        expect(screen.locator("h3")).to_have_text(name)
    picker.fill("freeze")
    keys.press("Enter")
    expect(screen.locator(".pl-side header")).to_contain_text("Freezeout")
    screen.get_by_role("button", name="Next card").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowLeft"):
        keys.press(key)
    expect(screen).to_have_attribute("data-position", "2")
    screen.get_by_role("slider", name="Timeline").fill("9")
    expect(screen).to_have_attribute("data-position", "9")
    press(screen, "Options")
    seats = screen.get_by_label("Seats", exact=True)
    seats.fill("30")
    keys.press("Enter")
    expect(screen.get_by_role("alert")).to_contain_text("maximum of 7")
    expect(seats).to_have_value("4")
    expect(screen).to_have_attribute("data-position", "9")
    assert screen.evaluate("element => element.scrollWidth <= element.clientWidth")


def test_a_users_words_stay_text(jupyter):
    name = "<img src=x onerror=alert(1)>"
    screen = stepper(jupyter, f"None, catalogue=[pl.variant('Razz').with_rules(name={name!r})]")
    screen.get_by_role("combobox", name="Game").click()
    expect(screen.get_by_role("option", name=name)).to_be_visible()
    expect(screen.locator("h3")).to_have_text(name)
    expect(screen.locator("img")).to_have_count(0)


def test_a_picture_is_left_once_the_kernel_is_gone(jupyter):
    screen, still = stepper(jupyter, "'Orbit'"), jupyter.page.locator(".jp-OutputArea img")
    expect(screen).to_be_visible()
    expect(still).to_be_hidden()
    jupyter.reopen()
    expect(still).to_be_visible()
    expect(jupyter.page.get_by_text("This is not running.")).to_be_visible()
    expect(screen).to_have_count(0)
