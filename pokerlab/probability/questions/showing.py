"""Answers as text, and as HTML that takes its colours from the page."""

from fractions import Fraction
from html import escape
from math import floor, log10
from typing import TYPE_CHECKING, Any

import pandas as pd

from pokerlab.cards import rank_sign
from pokerlab.probability.estimates import MARGINS, written
from pokerlab.probability.questions import tree as t
from pokerlab.probability.tally import Z

if TYPE_CHECKING:
    from pokerlab.probability.questions.answers import Chance, Distribution

_LONGEST_FRACTION, _MOST_ROWS = 45, 60
_BLUE, _FAINT = "#3b82c4", "opacity:.72;font-size:90%"
_PLAIN = 'class="tex2jax_ignore mathjax_ignore"'


def percent(value: float, stderr: float = 0.0) -> str:
    """With enough places to tell it from impossible and from certain."""
    gap = max(min(value, 1 - value), stderr)
    if gap and value < 1e-8 and not stderr:
        return f"{100 * value:.2e}%"
    places = min(max(2, -floor(log10(gap))), 12) if gap else 0
    return written(value, stderr, places=places)


def value_shown(quantity: Any, value: Any) -> str:
    """A rank as it is on the card, and anything else as it is."""
    ranked = isinstance(quantity, t.Quantity) and quantity.unit == "rank" and value != t.NONE
    if isinstance(value, float) and not isinstance(quantity, t.Function):
        return f"{value:.6g}"
    return rank_sign(value) if ranked else str(value)


def method(answer: "Chance | Distribution") -> str:
    if answer.exact:
        return "Exact."
    met = " that met the condition" * bool(answer.asked.given)
    return f"Simulated, from {answer.deals:,} deal{'s' * (answer.deals != 1)}{met}. {MARGINS}"


def _short(fraction: Fraction | None) -> bool:
    return fraction is not None and fraction.denominator < 10 ** (_LONGEST_FRACTION // 2)


def _one_in(chance: "Chance") -> str:
    if not 0 < chance.value <= 0.25 or (not chance.exact and chance.stderr > chance.value / 10):
        return ""
    odds = 1 / chance.value
    about = "" if chance.fraction and chance.fraction.numerator == 1 else "about "
    figure = f"{odds:,.0f}" if 100 <= odds < 1e15 else f"{odds:.3g}"
    return f"{about}1 in {figure}"


def chance_text(chance: "Chance") -> str:
    figure = percent(chance.value, chance.stderr)
    if _short(chance.fraction):
        figure = f"{chance.fraction} = {figure}"
    lines = [
        f"{chance.question}:",
        f"  {figure}" + f", or {_one_in(chance)}" * bool(_one_in(chance)),
    ]
    lines += [f"  = {chance.working}"] * bool(chance.working)
    return "\n".join([*lines, *_footnotes(chance)])


def _footnotes(answer: "Chance | Distribution") -> list[str]:
    return [f"{answer.setting} {method(answer)}", *answer.notes]


def _card(answer: "Chance | Distribution", body: str) -> str:
    notes = "".join(f"<div>{escape(note)}</div>" for note in _footnotes(answer))
    return (
        f'<div style="border-left:4px solid {_BLUE};padding:4px 0 4px 14px">'
        f'<div {_PLAIN} style="font-weight:600">{escape(answer.question)}</div>{body}'
        f'<div {_PLAIN} style="{_FAINT}">{notes}</div></div>'
    )


def _typeset(latex: str) -> str:
    style = "overflow-x:auto;overflow-y:hidden;padding:6px 0 10px"
    return rf'<div style="{style}">\(\displaystyle {escape(latex)}\)</div>'


def _bar(share: float, width: str, track: bool = False) -> str:
    behind = "background:rgba(128,128,128,.22);" * track
    return (
        f'<div style="{behind}width:{width};height:10px;border-radius:3px;overflow:hidden">'
        f'<div style="background:{_BLUE};height:100%;width:{100 * share:.2f}%;'
        f'min-width:{int(share > 0)}px"></div></div>'
    )


def chance_html(chance: "Chance") -> str:
    steps = [chance.formula.latex] if chance.formula else []
    if chance.fraction and chance.fraction < 1 and _short(chance.fraction):
        top, bottom = (f"{x:,}".replace(",", "{,}") for x in chance.fraction.as_integer_ratio())
        steps += [step for step in [rf"\frac{{{top}}}{{{bottom}}}"] if step not in steps]
    figure = percent(chance.value, chance.stderr)
    body = (
        '<div style="display:flex;flex-wrap:wrap;align-items:center;gap:4px 16px;margin:6px 0">'
        f'<span style="font-size:190%;font-weight:600">{figure}</span>'
        f"{_bar(chance.value, '14em', track=True)}"
        f'<span style="{_FAINT}">{_one_in(chance)}</span></div>'
    )
    return _card(chance, body + (_typeset(" = ".join(steps)) if steps else ""))


def _figures(answer: "Distribution") -> str:
    if not answer.numeric:
        return ""

    def figure(value: float, exact: Fraction | None) -> str:
        plain = exact is None or exact.denominator == 1 or exact.denominator > 10**6
        return f"{value:.5g}" if plain else f"{exact} = {value:.5g}"

    if answer.joint:
        means = " and ".join(f"{mean:.5g}" for mean in answer.mean)
        together = figure(answer.covariance, answer.covariance_fraction)
        related = f", correlation {answer.correlation:.4f}" * all(answer.variance)
        return f"Means {means}, covariance {together}{related}"
    mean = figure(answer.mean, answer.mean_fraction)
    mean += f" ±{Z * answer.mean_stderr:.2g}" * (not answer.exact)
    variance = figure(answer.variance, answer.variance_fraction)
    return f"Mean {mean}, variance {variance}, standard deviation {answer.std:.5g}"


def _table(answer: "Distribution") -> pd.DataFrame:
    """The figures as text, with no more rows or columns than can be read."""
    chances, errors = pd.DataFrame(answer.probabilities), pd.DataFrame(answer.stderr)
    chances, errors = (x.iloc[:_MOST_ROWS, :_MOST_ROWS] for x in (chances, errors))
    rows = zip(chances.to_numpy(), errors.to_numpy(), strict=True)
    table = pd.DataFrame([list(map(percent, *row)) for row in rows], columns=chances.columns)
    names = [value_shown(answer.asked.nodes[0], value) for value in chances.index]
    table.index = pd.Index(names, name=chances.index.name)
    if answer.joint:
        names = [value_shown(answer.asked.nodes[1], value) for value in chances.columns]
        table.columns = pd.Index(names, name=chances.columns.name)
    elif answer.exact and all(map(_short, answer.fractions)):
        table["fraction"] = [str(fraction) for fraction in answer.fractions.iloc[:_MOST_ROWS]]
    return table


def _left_off(answer: "Distribution") -> str:
    cut = int(max(answer.probabilities.shape)) > _MOST_ROWS
    return f"Only the first {_MOST_ROWS} values are shown. All are in .probabilities." * cut


def distribution_text(answer: "Distribution") -> str:
    table = _table(answer) if answer.joint else _table(answer).rename_axis(None)
    working = f"P(k) = {answer.working}" * bool(answer.working)
    lines = [f"{answer.question}:", table.to_string(), _left_off(answer), working, _figures(answer)]
    return "\n".join(filter(None, [*lines, *_footnotes(answer)]))


def distribution_html(answer: "Distribution") -> str:
    table, chances = _table(answer), pd.DataFrame(answer.probabilities).to_numpy()
    shares, tight = (
        chances / chances.max(),
        f"padding:2px {6 if answer.joint else 10}px;white-space:nowrap",
    )

    def cell(text: object, tag: str = "td", style: str = "") -> str:
        return f'<{tag} style="{tight};{style}">{escape(str(text))}</{tag}>'

    rows = []
    for (name, texts), row in zip(table.iterrows(), shares, strict=False):
        if answer.joint:
            shades = (f"background:rgba(59,130,196,{0.6 * share**0.5:.2f})" for share in row)
            cells = [cell(text, style=shade) for text, shade in zip(texts, shades, strict=False)]
        else:
            cells = [cell(text) for text in texts]
            cells.insert(1, f'<td style="{tight}">{_bar(row[0], "12em")}</td>')
        rows.append(f"<tr>{cell(name, 'th')}{''.join(cells)}</tr>")
    heads = [cell(name, "th") for name in table.columns]
    above = ""
    if answer.joint:
        across = escape(str(table.columns.name))
        above = (
            f'<tr><th></th><th colspan="{len(heads)}" style="text-align:left">{across}</th></tr>'
        )
    else:
        heads.insert(1, "<th></th>")
    corner = cell(table.index.name, "th", "white-space:normal;min-width:9em")
    head = f"{above}<tr>{corner}{''.join(heads)}</tr>"
    body = (
        f'<div {_PLAIN} style="max-height:28em;overflow:auto;margin:6px 0">'
        f'<table style="margin:0;table-layout:auto"><thead>{head}</thead>'
        f"<tbody>{''.join(rows)}</tbody></table>{_left_off(answer)}</div>"
        f'<div style="margin:6px 0">{_figures(answer)}</div>'
    )
    return _card(
        answer, body + (_typeset(f"P(k) = {answer.formula.latex}") if answer.formula else "")
    )
