"""Sort the lines of a typed document into titles, labels, list items and prose, game by game."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from pokerlab.errors import PokerError

Kind = Literal["title", "label", "item", "table", "prose"]

_LABELS = {
    "aliases": r"also known as|also called|a\.?k\.?a\.?|alias(?:es)?|other names?",
    "parent": r"parent(?: game)?|based on",
    "name": r"name|title|game|variant",
    "summary": r"summary|description|overview",
    "notes": r"notes?|comments?|rulings|history|tips|strategy|sources?|credits?|author|date",
    "tags": r"tags?",
    "children": r"children",
    "rules": r"(?:(?:the|house|special|extra|game) )?rules|how to play|set-? ?up|gameplay|steps",
}
_LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items()) + r") ?(?::|$)", re.I
)
_PHASE = re.compile(
    r"(?:the )?(?:deal(?:ing)?|play|betting|showdown|wilds|wild cards|scoring|winning):?", re.I
)
_NUMBERED = re.compile(
    r"(?:(?:step|rule) ?|#|\()?([0-9]{1,6})(?:(?:\.\)|\\?[.):])(?![0-9])|[.):] | [-–—] ) ?", re.I
)
_BARE_NUMBER = re.compile(r"(?:step |rule |#)?([0-9]{1,3}) (?=[^\W\d])", re.I)
_BULLET = re.compile(r"[-*+–—o] |[•◦▪▫‣·●○■□►➢✓\uf0b7\uf0a7] ?|-(?=[^\W\d])")
_HEADING = re.compile(r"(#{1,6})(?: |(?=[^\W\d]))")
_RULER = re.compile(r"(?:[-=_*~] ?){3,}|(?:```|~~~)\w*")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{1,2000})(?<! )\1(?![\w*])")
_RULE_WORDS = re.compile(
    r"\b(?:deals?|dealt|bet|betting|each|every\w*|are|is|antes?|wins?|flip|turn|players?|use|"
    r"showdown|blinds|remove|add|limit|wild|must|may|if|no|not|discard|declare|jokers?)\b",
    re.I,
)
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′´", "'")
    | dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a", "")
    | {"ﬁ": "fi", "ﬂ": "fl"}
)
NAME_AND_NUMBER = re.compile(r"(.*?) ?\(# ?([0-9]{1,9})\)[.:]?")


@dataclass(slots=True)
class Line:
    """One line that is not blank."""

    kind: Kind
    text: str  # without its number, bullet, label or heading mark
    whole: str  # with them
    at: int
    indent: int
    spaced: bool  # a blank line comes before it
    number: int | None = None  # of a numbered item
    label: str = ""
    level: int = 0  # of a Markdown heading


def plain(text: str) -> str:
    """Text on one line, with straight quotes and single ordinary spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    return " ".join(text.split())


def finished(text: str) -> bool:
    """Whether text ends as a sentence does."""
    return text.rstrip("\"')").endswith((".", "!", "?"))


def title_case(text: str) -> bool:
    return all(not word[0].islower() or len(word) < 5 for word in text.split()) and (
        sum(word[0].isupper() for word in text.split()) * 2 > len(text.split())
    )


def could_be_title(text: str) -> bool:
    if len(text) > 80 or text.endswith(","):
        return False
    return len(text.split()) <= 10 and (not text.endswith(".") or title_case(text))


def sounds_like_rule(text: str) -> bool:
    return _RULE_WORDS.search(text) is not None


def classify(raw: str, at: int = 0, spaced: bool = True) -> Line | None:
    """What one line is, taken alone; None for a blank line or a ruler."""
    whole = plain(raw)
    if whole.startswith(">"):
        whole = whole.lstrip("> ")
    if not whole or (len(whole) < 400 and _RULER.fullmatch(whole)):
        return None
    if "*" in whole or "_" in whole:
        whole = _EMPHASIS.sub(r"\2", whole)
    line = Line("prose", whole, whole, at, len(raw) - len(raw.lstrip()), spaced)
    if mark := _HEADING.match(whole):
        line.kind, line.level = "title", len(mark[1])
        line.text = whole[mark.end() :].removesuffix(" " + mark[1])
    if (label := _LABEL.match(line.text)) and _is_label(label, line):
        line.kind, line.label = "label", label.lastgroup or ""
        line.text = line.text[label.end() :].strip()
        if line.label == "name":
            line.kind = "title"
    elif line.kind == "title":
        if line.level > 1 and _PHASE.fullmatch(line.text):
            line.kind, line.label, line.text = "label", "rules", ""
    elif mark := _NUMBERED.match(whole):
        line.kind, line.number, line.text = "item", int(mark[1]), whole[mark.end() :]
    elif mark := _BULLET.match(whole):
        line.kind, line.text = "item", whole[mark.end() :]
    elif whole.startswith("|"):
        line.kind = "table"
    return line


def _is_label(found: re.Match[str], line: Line) -> bool:
    if line.level == 1 and found.lastgroup != "rules":
        return False  # a game may be called "History"
    if found.lastgroup == "name":
        return len(line.text) > found.end()
    # Without its colon, the word may be the tail of a wrapped line.
    return found[0].endswith(":") or line.level > 0 or line.spaced or found.lastgroup == "rules"


def games(text: str, most_rules: int) -> list[list[Line]]:
    """The lines of each game in a document."""
    lines = _lines(text, most_rules)
    _number_loosely(lines)
    _unwrap_numbers(lines)
    blocks: list[list[Line]] = [[]]
    last_item = -1  # its place in the block being filled
    for line, coming in zip(lines, _coming_numbers(lines), strict=True):
        block = blocks[-1]
        carries_on = last_item >= 0 and coming == (block[last_item].number or -1) + 1 != 0
        if line.kind == "title" and line.level > 1 and carries_on:
            continue  # a subheading in the middle of one numbered list
        if line.kind == "title":
            blocks.append([])
            last_item = -1
        elif line.kind == "item":
            if last_item >= 0 and line.number in (None, 1):
                start = _next_title(block, last_item + 1, sure=line.number == 1)
                if start is not None:
                    blocks.append(block[start:])
                    del block[start:]
            last_item = len(blocks[-1])
        blocks[-1].append(line)
    return [block for block in blocks if block]


def _lines(text: str, most_rules: int) -> list[Line]:
    lines: list[Line] = []
    spaced, run = True, 0
    for at, raw in enumerate(text.splitlines(), 1):
        line = classify(raw, at, spaced) if raw else None
        before = None if spaced else lines[-1]
        spaced = line is None
        if line is None:
            if before and before.kind == "prose" and before.spaced and "===" in raw:
                before.kind, before.level = "title", 1
        elif before and _wraps_label(before, line):
            before.text += " " + line.whole
        else:
            if line.kind == "prose" and _numbered_title(line, before):
                line.kind = "title"
            run = run + 1 if lines and lines[-1].kind == line.kind != "title" else 1
            if run > 100 * most_rules:  # not worth the wait to save any other games
                raise PokerError(
                    f"A list has passed {run - 1:,} lines by line {at:,}, and the limit is "
                    f"{most_rules} rules a game. If these are several games, give each a title."
                )
            lines.append(line)
    return lines


def _numbered_title(line: Line, before: Line | None) -> bool:
    if len(line.text) > 200 or "(#" not in line.text or not NAME_AND_NUMBER.fullmatch(line.text):
        return False
    return not (before and before.kind == "item" and line.text.endswith("."))


def _wraps_label(label: Line, line: Line) -> bool:
    """Whether a line is the rest of a long list of names."""
    if label.kind != "label" or line.kind != "prose" or len(label.text) > 2000:
        return False
    if label.label == "parent":
        return "(#" not in label.text and "(#" in line.text
    if label.label not in ("aliases", "tags"):
        return False
    if not label.text or label.text.endswith((",", "-")) or line.indent > label.indent:
        return True
    if label.label == "tags":
        return line.text.islower() and " " not in line.text.replace(", ", "")
    closed = label.text.endswith(".") and not label.text.endswith(" vs.")
    return not closed and ";" not in label.text and title_case(line.text.replace(",", ""))


def _number_loosely(lines: list[Line]) -> None:
    """Find lists numbered with no punctuation ("1 Deal"), or run together on one line."""
    numbered = [index for index, line in enumerate(lines) if line.number is not None]
    if len(numbered) == 1 and lines[numbered[0]].number == 1:
        line = lines[numbered[0]]
        parts = re.split(r"(?<=[.;]) ([0-9]{1,3})[.)] ", line.text)
        if all(int(typed) == due for due, typed in enumerate(parts[1::2], 2)):
            lines[numbered[0] : numbered[0] + 1] = [
                Line("item", text, text, line.at, line.indent, line.spaced, number)
                for number, text in enumerate(parts[::2], 1)
            ]
    if numbered:
        return
    run: list[tuple[Line, re.Match[str]]] = []
    runs = [run]
    for line in lines:
        if line.kind == "prose" and (mark := _BARE_NUMBER.match(line.text)):
            if int(mark[1]) == 1 and len(run) != 1:
                runs.append(run := [])
            if int(mark[1]) == len(run) + 1:
                run.append((line, mark))
    for run in runs:
        for line, mark in run if len(run) > 1 else ():
            line.kind, line.number, line.text = "item", int(mark[1]), line.text[mark.end() :]


def _coming_numbers(lines: list[Line]) -> list[int | None]:
    """For each line, the number of the next numbered item after it."""
    coming: list[int | None] = []
    number = None
    for line in reversed(lines):
        coming.append(number)
        number = number if line.number is None else line.number
    return coming[::-1]


def _unwrap_numbers(lines: list[Line]) -> None:
    """A rule that wraps just before "8." has not started rule 8."""
    item: Line | None = None
    for index, (line, coming) in enumerate(zip(lines, _coming_numbers(lines), strict=True)):
        if line.kind != "item":
            continue
        if (
            item
            and line.number is not None
            and not line.spaced
            and not finished(lines[index - 1].text)
        ):
            due = (item.number or 0) + 1
            stray = line.number not in (due, item.number, 1)
            deeper = line.indent > item.indent + 1
            if not line.text or (stray and (deeper or coming == due or item.number is None)):
                line.kind, line.number, line.text = "prose", None, line.whole
                continue
        item = line


def _next_title(block: list[Line], start: int, *, sure: bool) -> int | None:
    """Where a new game's plain title stands, in the lines between two lists."""
    between = range(start, len(block))
    titles = [
        index
        for index in between
        if (line := block[index]).kind == "prose"
        and (line.spaced or (sure and finished(block[index - 1].text)))
        and could_be_title(line.text)
        and not _PHASE.fullmatch(line.text)
    ]
    for index in titles:
        if not sounds_like_rule(block[index].text):
            return index
    titles = [index for index in titles if sure or title_case(block[index].text)]
    return titles[-1] if titles else None


def is_phase(line: Line) -> bool:
    """Whether a line only names the part of the game that the next items describe."""
    return line.kind == "prose" and line.text.endswith(":") and bool(_PHASE.fullmatch(line.text))
