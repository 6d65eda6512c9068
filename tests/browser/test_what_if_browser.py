"""What if, clicked through in real JupyterLab."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # the first odds may have to compile


def test_an_out_in_stud_goes_to_the_seat_chosen(jupyter):
    hands = ["2c Kh Kd 9s", "As Ad 7c 4h"]
    page = jupyter.run(f"import pokerlab as pl\npl.what_if('Five Card Stud', {hands})")
    outs = page.locator(".pl-outs")
    expect(outs.locator("h4")).to_have_text("Outs: seat 0's next card")
    outs.get_by_label("Whose outs").select_option("1")
    expect(outs.locator("h4")).to_have_text("Outs: seat 1's next card")
    outs.get_by_role("button", name="ace of hearts: three of a kind").click()
    expect(page.locator(".pl-scene .pl-share[data-seat='1'] strong")).to_have_text("100%")


def test_a_range_and_a_question_are_typed(jupyter):
    opened = """pl.what_if("Texas Hold'em", ["QhQs", ""], board="2c 3d 7s 8h 4c")"""
    page = jupyter.run(f"import pokerlab as pl\n{opened}")
    box = page.get_by_label("Range for seat 1")
    box.fill("TT+, <b>")
    box.press("Enter")
    expect(page.locator(".pl-range .pl-error").last).to_contain_text("'<b>'")
    expect(box).to_have_value("TT+, <b>")
    box.fill("TT+")
    box.press("Enter")
    expect(page.locator(".pl-range").last).to_contain_text("30 combinations, 25 left")
    expect(page.locator(".pl-scene .pl-share[data-seat='0'] strong")).to_have_text("50.0%")

    page.get_by_role("button", name="Ask a question").click()
    page.keyboard.type("exactly two aces")
    page.keyboard.press("Enter")
    expect(page.locator(".pl-headline")).to_have_text("3.99%")
    expect(page.locator(".pl-working .pl-choose")).to_have_text(["42", "483", "525"])
    page.get_by_role("button", name="Simulate it").click()
    expect(page.locator(".pl-trial")).to_contain_text("1,000 deals")
