"""The lab, What if and Write your own, clicked through in real JupyterLab."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # the first odds may have to compile

FLUSH_DRAW = """"Texas Hold'em", hands=["Ah Kh", "Qs Qd"], board="2h 7h 9c 4s\""""


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def lab(jupyter, tab):
    page = jupyter.run("import pokerlab as pl\npl.lab('Orbit')")
    page.get_by_role("tab", name=tab).click()
    return page


def deals(page, name):
    stepper = page.locator(".pl-stepper:visible")
    expect(stepper.locator(".pl-side h3")).to_have_text(name)
    expect(page.get_by_role("combobox", name="Game", exact=True)).to_have_value(name)
    return stepper


def test_swapping_a_card_changes_the_odds(jupyter):
    page = jupyter.run(f"import pokerlab as pl\npl.what_if({FLUSH_DRAW})")
    scene = page.locator(".pl-scene")
    share = scene.locator(".pl-share[data-seat='0']")
    expect(share).to_contain_text("exactly 15/44")
    expect(page.locator(".pl-outs [data-out]")).to_have_count(15)
    press(page, "Keep to compare")

    # With the queen of clubs there is no flush to draw to, and only the three aces win.
    scene.locator("[data-slot='seat:0:1']").click()
    press(page.get_by_role("dialog", name="Seat 0, card 2"), "queen of clubs")
    expect(share).to_contain_text("exactly 3/44")
    expect(share).to_contain_text("▼ −27.3 points")
    expect(page.locator(".pl-kept")).to_contain_text("34.1%")

    # The keyboard is left on the slot, and can do it all.
    page.keyboard.press("Enter")
    page.keyboard.type("as")
    expect(share).to_contain_text("exactly 21/22")
    press(page, "Copy as code")
    expect(page.get_by_label("Python for this scenario")).to_have_value(re.compile('"Ah As"'))
    expect(page.locator(".jp-OutputArea-child:visible")).to_have_count(1)


def test_the_stepper_shows_live_odds_and_opens_what_if(jupyter):
    page = jupyter.run(f"import pokerlab as pl\npl.step_through({FLUSH_DRAW}, policy='call')")
    press(page, "Odds")
    page.get_by_label("Timeline").fill("14")
    expect(page.locator(".pl-live .pl-share").first).to_contain_text("34.1%")
    press(page, "Chart the chances")
    expect(page.locator(".pl-chart")).to_contain_text("Seat 1: 66%")
    press(page, "Open in What if")
    expect(page.locator(".pl-scene")).to_contain_text("exactly 15/44")


def test_from_a_tree_node_to_a_deal(jupyter):
    page = lab(jupyter, "Family tree")
    page.get_by_role("searchbox", name="Search games").fill("bingo")
    page.get_by_role("treeitem", name=re.compile("^Bingo")).first.click()
    page.locator("[data-play=Bingo]").click()
    stepper = deals(page, "Bingo")
    press(stepper, "To the end")
    expect(stepper.locator(".pl-why")).to_contain_text(re.compile("wins|share"))


def test_a_new_variant_is_typed_mended_and_played(jupyter):
    page = lab(jupyter, "Write your own")
    box = page.get_by_label("Rules of your game")
    expect(box).to_have_value(re.compile("^# Orbit"))
    box.fill("# Two <i>Step</i> $1$\n1. Deal each player two cards face down.\n")
    odd = "Sevens go wild like 🐒 <b>monkeys</b>."
    box.press_sequentially(f"2. {odd}\n3. Bet.\n4. Showdown: the best hand wins.")
    unread = page.locator(".pl-sentence[data-status=unread]")
    for undo in (lambda: box.press("Control+z"), lambda: press(page, "Undo")):
        expect(page.locator(".pl-editor[data-fresh=true] .pl-under mark")).to_have_text(odd)
        expect(unread.locator(".pl-typed")).to_have_text(odd)
        press(unread, "Set aside")
        expect(page.locator(".pl-ready")).to_be_visible()
        undo()
    press(unread, "Build it from menus")
    expect(unread.get_by_label("Rank", exact=True)).to_have_value("sevens")
    unread.get_by_label("Another rank").first.select_option("and nines")
    press(unread, "Use this")
    expect(page.locator(".pl-ready")).to_contain_text("is ready to deal")
    box.press("Control+Home")
    box.press("ArrowDown")
    page.get_by_label("Search the wordings").fill("six ring")
    press(page, "Lay six common cards face down in a circle.")
    expect(page.locator(".pl-plan")).to_contain_text("Commons")
    typed = box.input_value()
    assert typed.endswith(
        "3. Sevens and nines are wild.\n4. Bet.\n5. Showdown: the best hand wins."
    )
    with page.expect_download() as saved:
        press(page.locator(".pl-editor"), "Download")
    assert saved.value.path().read_text(encoding="utf-8") == typed

    press(page, "Start again from Orbit")
    expect(box).to_have_value(re.compile("^# Orbit"))
    page.get_by_label("Earlier drafts").select_option(index=1)
    expect(box).to_have_value(typed)
    expect(page.locator(".pl-ready")).to_contain_text("Two")

    press(page, "Play it")
    stepper = deals(page, "Two <i>Step</i> $1$")
    press(stepper, "Check")
    expect(stepper.locator("[data-slot^=common]")).to_have_count(6)
    expect(stepper.locator(".pl-hint")).not_to_contain_text("nothing to call")


def test_a_file_is_uploaded_in_pieces_and_a_bad_one_is_explained(jupyter):
    page = lab(jupyter, "Learn")

    def upload(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        page.get_by_label("File of games").set_input_files(file)

    upload("empty.md", b"")
    expect(page.locator(".pl-notice.pl-error")).to_contain_text("empty.md")
    rules = "1. Deal each player two cards.\n2. Everyone howls.\n3. The best hand wins.\n"
    upload("moon.md", f"# Moonshot\n{(' ' * 999 + chr(10)) * 1100}{rules}".encode())
    expect(page.locator(".pl-notice")).to_contain_text("1 that cannot be played")
    expect(page.locator("li.pl-tree-unread")).to_contain_text("Everyone howls.")
    press(page, "Mend it in Write your own")
    expect(page.locator("[data-mark=fault]")).to_have_text("2. Everyone howls.")


def test_replaced_text_stays_in_earlier_drafts(jupyter):
    page = lab(jupyter, "Write your own")
    box, earlier = page.get_by_label("Rules of your game"), page.get_by_label("Earlier drafts")
    expect(box).to_have_value(re.compile("^# Orbit"))
    first, second = (f"# {name}\n1. Deal each player two cards." for name in ("Alpha", "Omega"))
    box.fill(first)
    box.press("Control+a")
    page.keyboard.insert_text(second)
    for _ in second:
        page.keyboard.press("Backspace")
    page.keyboard.type("# New")
    for text in (first, second):
        earlier.select_option(value=text)
        expect(box).to_have_value(text)


def test_a_busy_kernel_deals_the_latest_text_and_marks_an_idle_rule(jupyter):
    page = lab(jupyter, "Write your own")
    box = page.get_by_label("Rules of your game")
    expect(page.locator(".pl-ready")).to_contain_text("Orbit")
    idle = "3. A tie after declaring both shares that half."
    rules = f"1. Deal each player two cards.\n2. The best hand wins.\n{idle}"
    with jupyter.slow_kernel():
        for name in ("Early", "Late"):
            box.fill(f"# {name}\n{rules}")
            box.blur()
        page.get_by_role("button", name="Deal it").dispatch_event("click")
    deals(page, "Late")
    page.get_by_role("tab", name="Write your own").click()
    expect(page.locator("[data-mark=caution]")).to_have_text(idle)
    expect(page.locator(".pl-verdict")).to_contain_text("Rule 3 cannot act")
    expect(page.locator(".jp-OutputArea-child:visible")).to_have_count(1)


def test_a_match_outlasts_choosing_another_game(jupyter):
    page = lab(jupyter, "Play")
    # Until the tab has changed, the stepper in view is Learn's, which deals Orbit too.
    expect(page.locator(".pl-stepper:visible .pl-turn")).to_be_visible()
    stepper = deals(page, "Orbit")
    page.get_by_role("combobox", name="Game", exact=True).fill("freezeout")
    page.keyboard.press("Enter")
    expect(stepper.locator(".pl-side header")).to_contain_text("Freezeout")
    press(stepper, "Check")
    page.get_by_role("combobox", name="Game", exact=True).fill("razz")
    page.keyboard.press("Enter")
    expect(stepper.get_by_role("alertdialog")).to_contain_text("Changing to Razz ends this match")
    press(stepper, "Keep playing")
    deals(page, "Orbit")
    press(stepper, "Options")
    press(stepper, "New deal")
    press(stepper, "End the match")
    expect(stepper.get_by_role("alertdialog")).to_be_hidden()
