"""Formulas that know their value, and how to be written as text and as LaTeX."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from math import comb, prod
from typing import NamedTuple

_SUM, _RATIO, PRODUCT, _ATOM = range(4)


class Formula(NamedTuple):
    value: Fraction
    text: str
    latex: str
    binding: int = _ATOM  # how tightly it holds together, which decides its brackets
    parts: tuple["Formula", ...] = ()  # a ratio's top and bottom

    def within(self, binding: int) -> "Formula":
        if self.binding >= binding:
            return self
        latex = rf"\left({self.latex}\right)" if self.binding == _SUM else self.latex
        return Formula(self.value, f"({self.text})", latex)


def number(value: int) -> Formula:
    return Formula(Fraction(value), str(value), f"{value:,}".replace(",", "{,}"))


def choose(among: int, taken: int) -> Formula:
    return Formula(Fraction(comb(among, taken)), *_binomial(among, taken))


def choose_any(among: object, taken: object) -> Formula:
    """A binomial coefficient with a letter in it, and so with no value."""
    return Formula(Fraction(1), *_binomial(among, taken))


def _binomial(among: object, taken: object) -> tuple[str, str]:
    return f"C({among},{taken})", rf"\binom{{{among}}}{{{taken}}}"


def share(top: int, bottom: int) -> Formula:
    """A chance written small, as in 4/52 × 3/51."""
    return Formula(
        Fraction(top, bottom), f"{top}/{bottom}", rf"\frac{{{top}}}{{{bottom}}}", PRODUCT
    )


def power(base: Formula, times: int | str) -> Formula:
    if times == 1:
        return base
    plain = base.binding == _ATOM
    text, latex = (
        (base.text, base.latex) if plain else (f"({base.text})", rf"\left({base.latex}\right)")
    )
    value = base.value**times if isinstance(times, int) else base.value
    raised = times if str(times).isalnum() else f"({times})"
    return Formula(value, f"{text}^{raised}", f"{{{latex}}}^{{{times}}}", PRODUCT)


def product(factors: Iterable[Formula]) -> Formula:
    """Without any plain 1, and with three or more like factors as a power."""
    kept: list[Formula] = []
    for factor, run in groupby(factor for factor in factors if factor.text != "1"):
        times = len(list(run))
        kept += [power(factor, times)] if times > 2 else [factor] * times
    if len(kept) < 2:
        return kept[0] if kept else number(1)
    kept = [factor.within(PRODUCT) for factor in kept]
    text, latex = " × ".join(x.text for x in kept), r" \times ".join(x.latex for x in kept)
    return Formula(prod((x.value for x in kept), start=Fraction(1)), text, latex, PRODUCT)


def total(terms: Iterable[tuple[int, Formula]]) -> Formula:
    """The sum of some terms, each taken so many times, or taken away. Like terms are gathered."""
    gathered: dict[Formula, int] = {}
    for times, term in terms:
        gathered[term] = gathered.get(term, 0) + times
    kept = [(times, product([number(abs(times)), x])) for x, times in gathered.items() if times]
    if not kept or (len(kept) == 1 and kept[0][0] > 0):
        return kept[0][1] if kept else number(0)
    value, text, latex = Fraction(0), "", ""
    for times, term in kept:
        sign, term = (" + ", term) if times > 0 else (" - ", term.within(_RATIO))
        value += term.value if times > 0 else -term.value
        text, latex = text + sign + term.text, latex + sign + term.latex
    return Formula(value, text.removeprefix(" + ").strip(), latex.removeprefix(" + "), _SUM)


def ratio(top: Formula, bottom: Formula) -> Formula:
    if bottom.text == "1":
        return top
    below = bottom.text if " " not in bottom.text and "/" not in bottom.text else f"({bottom.text})"
    text, latex = (
        f"{top.within(PRODUCT).text} / {below}",
        rf"\frac{{{top.latex}}}{{{bottom.latex}}}",
    )
    return Formula(top.value / bottom.value, text, latex, _RATIO, (top, bottom))
