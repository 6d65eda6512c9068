import re
from pathlib import Path


def test_the_examples_in_the_odds_page_run():
    page = (Path(__file__).parents[2] / "docs/odds.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.S)
    assert len(examples) > 3
    exec("\n".join(examples), {})
