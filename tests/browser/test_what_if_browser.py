"""What if's outs, clicked through in real JupyterLab."""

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
