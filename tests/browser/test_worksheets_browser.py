"""Printing worksheets from the link that a teacher is given."""

import re

import pytest

# A link leaves a mark on each page of a PDF, which can be counted with no PDF library.
MARK_NAMES = """() => document.querySelectorAll("bdi").forEach((name) => {
    name.innerHTML = `<a href="sheet:${name.textContent}">${name.textContent}</a>`;
})"""


@pytest.mark.parametrize("file", ["all-worksheets.html", "answer-key.html"])
def test_the_link_opens_a_page_that_prints_in_full_with_a_name_on_every_page(jupyter, file):
    page = jupyter.run(
        "from pokerlab import course\n"
        "course.worksheets(['Ada', 'Ben'], 'term 1/week #3', questions=5, overwrite=True)"
    )
    with page.context.expect_page() as opened:
        page.locator(f".jp-OutputArea a[href*='/files/']:has-text('{file}')").click()
    with opened.value as tab:
        tab.wait_for_load_state()
        tab.evaluate(MARK_NAMES)
        printed = tab.pdf(format="A5")
    pages = re.findall(rb"/Type /Page\b.*?endobj", printed, re.S)
    assert len(pages) >= 4 and all(b"/Annots" in each for each in pages)
    assert set(re.findall(rb"/URI \(sheet:(\w+)\)", printed)) == {b"Ada", b"Ben"}
