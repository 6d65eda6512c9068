"""The panel beside the family tree: one game's summary, layout, changes and rules, as HTML."""

from collections.abc import Iterable
from html import escape

from pokerlab.library import Catalogue, Change
from pokerlab.library.entries import Entry
from pokerlab.reader import Variant
from pokerlab.reader.sheet import MAX_RULE_LENGTH, MAX_RULES
from pokerlab.views.diagram.layout import layout_svg


def details_html(games: Catalogue, name: str | None) -> str:
    """What to show for the chosen game, or for none."""
    if name is None:
        return _welcome(games)
    entry = games.entry(name)
    sheet, game = entry.sheet, entry.variant
    lineage = games.lineage(name)
    parent = games.entry(lineage[-2]) if len(lineage) > 1 else None
    known = parent is not None and bool(parent.sheet.rules and sheet.rules)
    changes = games.changes(name) if known else None

    parts = [_header(entry)]
    if sheet.aliases:
        parts.append(_faint("Also known as " + "; ".join(sheet.aliases[:30])))
    if sheet.summary:
        parts.append(f"<p>{_text(sheet.summary)}</p>")
    changed = "" if parent is None else _changes(entry, parent, changes)
    rules = _rules(entry, {n for change in changes or () for n in change.after})
    if game is None:
        parts += [_refusal(entry), rules if sheet.rules else "", changed]
    else:
        parts += [
            _facts(game),
            _unheeded(game),
            changed,
            f"<figure>{layout_svg(game)}</figure>",
            rules,
        ]
    if sheet.notes:
        notes = "".join(f"<li>{_text(note)}</li>" for note in sheet.notes[:MAX_RULES])
        parts.append(f"<h4>Notes</h4><ul>{notes}</ul>")
    if len(lineage) > 2:
        parts.append(f"<h4>Lineage</h4><p>{_links(lineage[-13:-1], ' › ')}</p>")
    if entry.missing:
        parts.append(f"<h4>Children</h4><p>{_links(games.children(name)[:50])}</p>")
    if game is not None and (alike := games.similar(name, count=3)):
        parts.append(f"<h4>Most similar</h4><p>{_links(other for other, _ in alike)}</p>")
    return "".join(parts)


def _welcome(games: Catalogue) -> str:
    problems = "".join(
        f'<p class="pl-tree-unread">{_text(problem)}</p>' for problem in games.problems[:20]
    )
    return (
        "<header><h3>Family tree</h3></header>"
        "<p>Each game is a small change to its parent. Choose one on the map or in the list to "
        "see the change, read the rules and play it.</p>"
        "<p>Press a game on the map again to zoom to its branch. Search, or pick a mechanism, to "
        "light up the games that have it.</p>"
        + _faint("Arrow keys move, Enter chooses and Escape zooms out. Ctrl+scroll magnifies.")
        + ("<h4>Problems in the files</h4>" + problems if problems else "")
    )


def _header(entry: Entry) -> str:
    number = entry.sheet.number
    known = number is not None and not entry.name.endswith(f"#{number}")
    title = _text(entry.name) + (f" <small>#{number}</small>" if known else "")
    play = (
        f'<button type="button" class="pl-primary" data-play="{escape(entry.name)}">Play</button>'
    )
    return f"<header><h3>{title}</h3>{'' if entry.variant is None else play}</header>"


def _facts(game: Variant) -> str:
    least, most = game.min_players, game.max_players
    seats = f"{most} players" if least == most else f"{least}–{most} players"
    chips = "".join(f"<span>{_text(fact)}</span>" for fact in (seats, *sorted(game.tags)))
    return f'<p class="pl-tree-chips">{chips}</p>'


def _unheeded(game: Variant) -> str:
    said = " ".join(f"“{sentence}”" for sentence in game.unheeded)
    heading = "<b>Not obeyed,</b> being outside its list of rules:"
    return said and f'<p class="pl-caution pl-unheeded">{heading} {_text(said)}</p>'


def _refusal(entry: Entry) -> str:
    count = len(entry.unread)
    why = entry.why
    if count:
        why = f"{count} of its {len(entry.sheet.rules)} rules cannot be read; see below."
    heading = "Missing." if entry.missing else "Not playable."
    return f'<p class="pl-tree-unread"><b>{heading}</b> {_text(why)}</p>'


def _changes(entry: Entry, parent: Entry, changes: list[Change] | None) -> str:
    heading = f"<h4>What changed from {_links([parent.name])}</h4>"
    if entry.sheet.parent_is_ours:
        heading += _faint("The parent is pokerlab's choice.")
    if changes is None:
        return heading + _faint("There are no rules to compare with.")
    if not changes:
        return heading + "<p>Nothing: the rules mean the same.</p>"
    items = "".join(f'<li data-kind="{c.kind}">{_text(c.text)}</li>' for c in changes)
    return f'{heading}<ul class="pl-tree-changes">{items}</ul>'


def _rules(entry: Entry, new: set[int]) -> str:
    items = []
    for number, rule in enumerate(entry.sheet.rules[:MAX_RULES], 1):
        if number in entry.unread:
            why = f"<small>✗ {_text(entry.unread[number])}</small>"
            items.append(f'<li class="pl-tree-unread">{_text(rule)}{why}</li>')
        elif number in new:
            items.append(f'<li class="pl-tree-new" title="Not in the parent">{_text(rule)}</li>')
        else:
            items.append(f"<li>{_text(rule)}</li>")
    return f"<h4>Rules</h4><ol>{''.join(items)}</ol>"


def _links(names: Iterable[str], between: str = ", ") -> str:
    return between.join(
        f'<button type="button" data-game="{escape(name)}">{_text(name)}</button>' for name in names
    )


def _faint(text: str) -> str:
    return f'<p class="pl-faint">{_text(text)}</p>'


def _text(text: str) -> str:
    return escape(text if len(text) <= MAX_RULE_LENGTH else text[:MAX_RULE_LENGTH] + "…")
