"""A double click or a held key acts once, in every widget."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

SHARED = "pl.step_through('Hurricane', hands=['As Ah', 'Ks Kh'], humans=[0, 1]{})"


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def second_click(control):
    """The end of a double click, which falls on whatever has come up since its first click."""
    control.hover()
    control.page.mouse.down(click_count=2)
    control.page.mouse.up(click_count=2)


def answered(screen):
    """Wait until the kernel has answered all that was sent, by seeing one more thing through."""
    button(screen, "Options").click()
    screen.get_by_label("Seats", exact=True).fill("99")
    screen.page.keyboard.press("Enter")
    expect(screen.locator(".pl-error")).to_contain_text("99")
    screen.page.keyboard.press("Escape")


def hand_over(jupyter, options=""):
    screen = jupyter.run(f"import pokerlab as pl\n{SHARED.format(options)}").locator(".pl-stepper")
    button(screen, "Skip to my turn").click()
    return screen


def test_a_double_click_neither_moves_nor_shows_the_other_hand(jupyter):
    screen = hand_over(jupyter)
    button(screen, "Show seat 0's cards").click()
    second_click(button(screen, "Check"))
    answered(screen)
    expect(screen.locator(".pl-hint")).to_contain_text("Seat 0, your turn")
    button(screen, "Check").click()
    second_click(button(screen, "Show seat 1's cards"))
    answered(screen)
    assert "king of" not in screen.inner_html()

    with jupyter.slow_kernel():
        button(screen, "Show seat 1's cards").dblclick()
    expect(screen.locator(".pl-hint")).to_contain_text("Seat 1, your turn")
    with jupyter.slow_kernel():
        for _ in range(2):
            button(screen, "Bet 2").click()
    answered(screen)
    expect(button(screen, "Show seat 0's cards")).to_be_visible()
    assert "ace of" not in screen.inner_html()


def test_enter_held_or_repeated_stops_at_the_hand_over(jupyter):
    screen, keys = hand_over(jupyter), jupyter.page.keyboard
    button(screen, "Show seat 0's cards").click()
    button(screen, "Check").press("Enter")
    show = button(screen, "Show seat 1's cards")
    expect(show).to_be_visible()
    keys.press("Enter")
    keys.down("Enter")
    show.focus()
    keys.down("Enter")
    keys.up("Enter")
    answered(screen)
    assert "king of" not in screen.inner_html()


def test_a_double_click_steps_twice_but_chooses_once(jupyter):
    page = jupyter.run(
        "import pokerlab as pl\npl.step_through('Five Card Draw', seed=1, humans=0, policy='call')",
        "pl.quiz('Hurricane', hands=['As Ah', 'Ks Kh'])",
        "pl.what_if('Hurricane', ['As Ah', 'Ks Kh'])",
    )
    screen, quiz = page.locator(".pl-stepper"), page.locator(".pl-quiz")
    button(screen, "Next card").click(click_count=3)
    expect(screen).to_have_attribute("data-position", "3")
    button(screen, "Skip to my turn").click()
    button(screen, "Check").click()
    screen.locator("[data-slot='seat:0:1'][role=button]").dblclick()
    expect(screen.locator("[data-slot][aria-pressed=true]")).to_have_count(1)

    button(quiz, "Seat 0").dblclick()
    button(quiz, "Answer").focus()
    page.keyboard.down("Enter")
    expect(quiz).to_contain_text("Score: 1 of 1")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    second_click(button(quiz, "Next deal"))
    button(quiz, "Seat 1").click()
    expect(button(quiz, "Seat 1")).to_have_attribute("aria-pressed", "true")
    expect(button(quiz, "Next deal")).to_be_visible()

    page.locator(".pl-what-if [data-slot='seat:0:0']").dblclick()
    expect(page.get_by_role("dialog", name="Seat 0, card 1")).to_be_visible()
