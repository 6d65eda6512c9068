"""What the editor says of a draft: how each sentence was read, and the game that they make."""

from typing import Any

from pokerlab.errors import quoted
from pokerlab.library import Catalogue
from pokerlab.prose.drafting import Draft, Sentence
from pokerlab.reader import Variant
from pokerlab.reader.sentences import understood
from pokerlab.reader.sheet import UNTITLED
from pokerlab.reader.words import words
from pokerlab.views.diagram.layout import layout_svg

MOST_SUGGESTED = 12  # unread sentences, since finding rewordings is the slow part


def refusal(title: str, why: str) -> dict[str, Any]:
    return {"problem": {"title": title, "why": _as_sentence(why)}}


def reading(draft: Draft) -> dict[str, Any]:
    rows = [_row(sentence) for sentence in draft.sentences]
    if rows and rows[0]["status"] == "remark" and rows[0]["text"].startswith(draft.name):
        rows[0]["title"] = True
    unread = [(not x.binding, at) for at, x in enumerate(draft.sentences) if x.status == "unread"]
    for _, at in sorted(unread)[:MOST_SUGGESTED]:
        rows[at]["suggestions"] = draft.sentences[at].suggestions
    idle = _idle(draft.opens, rows) if draft.opens else []
    found = {"sentences": rows, "assumed": draft.assumed, "idle": idle}
    return found | (_problem(draft, rows) if draft.problem else {})


def _idle(game: Variant, rows: list[dict[str, Any]]) -> list[dict[str, str]]:
    found = []
    for number, why in game.idle.items():
        rule = quoted(game.rules[number - 1].text, 120)
        found.append({"title": f"Rule {number} cannot act", "why": f"{rule}: {why}."})
        _blame(rows, rule, number, "idle")
    return found


def _row(sentence: Sentence) -> dict[str, Any]:
    means = sentence.means if sentence.status == "rule" else ""
    flagged = sentence.status == "unread" and not sentence.binding
    return {
        "text": sentence.text,
        "status": "flagged" if flagged else sentence.status,
        # A rule that is typed in plain words need not be said back.
        "means": "" if _alike(means, sentence.text) else means,
        "plain": sentence.status == "rule" and understood(sentence.text),
        "why": _as_sentence(sentence.why),
        "binding": sentence.binding,
        "span": sentence.span,
    }


def _alike(one: str, other: str) -> bool:
    return [x for x in words(one) if x != "."] == [x for x in words(other) if x != "."]


def _problem(draft: Draft, rows: list[dict[str, Any]]) -> dict[str, Any]:
    if draft.fault and (rule := draft.fault.rule):
        _blame(rows, words := quoted(rule.text, 120), rule.number, "unplayable")
        title = f"Rule {rule.number} reads, but cannot be played"
        return refusal(title, f"{words}: {draft.fault.cause}")
    return refusal("There is no game yet", draft.problem.removeprefix(f"{UNTITLED}: "))


def _blame(rows: list[dict[str, Any]], quotation: str, number: int, status: str) -> None:
    """Mark the sentence that a rule came from: of several alike, the nearest to its number."""
    start, rules = quotation[1:-1].rstrip("…"), [row for row in rows if row["status"] == "rule"]
    found = [
        at
        for at, row in enumerate(rules)
        if start in repr(row["text"]) or start in repr(row["means"])
    ]
    if found:
        rules[min(found, key=lambda at: abs(at + 1 - number))]["status"] = status


def preview(game: Variant, draft: Draft, origin: Variant | None) -> dict[str, Any]:
    """The game, and what it changes from the one that it was made from."""
    least, most = game.min_players, game.max_players
    typed = " ".join(x.text for x in draft.sentences if x.binding and x.status != "remark")
    return {
        "name": game.name,
        "parent": game.parent,
        "facts": [f"{least} to " * (least < most) + f"{most} players", *sorted(game.tags)],
        "rules": () if _alike(typed, " ".join(game.sheet.rules)) else game.sheet.rules,
        "layout": layout_svg(game),
        "origin": origin and origin.name,
        "changes": [change.text for change in Catalogue().changes(origin, game)] if origin else [],
    }


def _as_sentence(said: str) -> str:
    return said and said[:1].upper() + said[1:] + "." * (not said.endswith((".", "?", '."')))
