"""How wide letters are: Helvetica's and Arial's widths, and a fair guess for other scripts."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

# In hundredths of an em, from Adobe's metrics for Helvetica and Helvetica Bold.
_PLAIN = {
    19: "'", 22: "ijl\u2019", 26: "|", 28: " !,./:;I[\\]ft·", 33: "()-r{}`", 36: '"', 39: "*",
    47: "^", 50: "Jcksvxyz", 56: "#$0123456789?L_abdeghnopqu", 58: "+<=>~", 61: "FTZ",
    67: "&ABEKPSVXY", 72: "CDHNRUw", 78: "GOQ", 83: "Mm", 89: "%", 94: "W", 100: "…—→", 102: "@",
}  # fmt: skip
_BOLD = {
    24: "'", 28: " ,./I\\ijl|·\u2019", 33: "!()-:;[]ft`", 39: "*r{}", 47: '"', 50: "z",
    56: "#$0123456789J_aceksvxy", 58: "+<=>^~", 61: "?FLTZbdghnopqu", 67: "EPSVXY",
    72: "&ABCDHKNRU", 78: "GOQw", 83: "M", 89: "%m", 94: "W", 98: "@", 100: "…—→",
}  # fmt: skip
_WIDTHS = [
    {letter: width / 100 for width, signs in face.items() for letter in signs}
    for face in (_PLAIN, _BOLD)
]
_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"


@lru_cache(maxsize=4096)
def ems(text: str, bold: bool) -> float:
    """A line's width, as a multiple of its size."""
    widths = _WIDTHS[bold]
    return sum(widths.get(letter) or _guess(letter, bold) for letter in letters(text))


def letters(text: str) -> Iterator[str]:
    """What a reader takes for one letter: with its accents, or a whole emoji or flag."""
    if text.isascii():
        yield from text
        return
    letter = ""
    for sign in text:
        joins = (
            unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf")
            or "\U0001f3fb" <= sign <= "\U0001f3ff"  # a skin tone
            or letter.endswith(_JOINER)
            or (len(letter) == 1 and _half_flag(letter) and _half_flag(sign))
        )
        if letter and not joins:
            yield letter
            letter = ""
        letter += sign
    if letter:
        yield letter


def _half_flag(sign: str) -> bool:
    return "\U0001f1e6" <= sign <= "\U0001f1ff"


def _guess(letter: str, bold: bool) -> float:
    base = unicodedata.normalize("NFD", letter[0])[0]
    wide = unicodedata.east_asian_width(letter[0]) in "WF"
    if _AS_EMOJI in letter or _half_flag(base) or (wide and unicodedata.category(base) == "So"):
        return 1.25
    if wide:
        return 1
    vowels = sum(unicodedata.category(sign) == "Mc" for sign in letter)  # these stand beside it
    usual = (0.72 if base.isupper() else 0.56) + 0.04 * bold
    return _WIDTHS[bold].get(base, usual) + 0.27 * vowels
