"""Read the SQLite file of Craig O'Brien's poker variant database.

Only names, parents and rules are taken: seats and tags are always worked out from the rules.
"""

import os
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from pokerlab.english import listed
from pokerlab.errors import PokerError
from pokerlab.reader.lines import plain
from pokerlab.reader.sheet import MAX_BYTES, UNTITLED, Sheet, unnamed

SQLITE = b"SQLite format 3\x00"
_COLUMNS = {
    "variants": ("variant_id", "name", "parent_id"),
    "rules": ("rule_id", "full"),
    "variant_rules": ("variant_id", "rule_order", "rule_id"),
    "aliases": ("variant_id", "alias"),
}


def read_database(content: bytes, path: Path | None = None) -> list[Sheet]:
    """The games in a database's bytes. The file itself is never written."""
    try:
        with closing(_connect(content, path)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
            database.text_factory = lambda raw: raw.decode(errors="replace")
            tables = _tables(database)
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        raise PokerError(
            f"The database is damaged or cut short ({error}). Download or copy it again."
        ) from None
    if not tables["variants"]:
        raise PokerError("The database is empty: its variants table has no games.")
    return _sheets(tables)


def _connect(content: bytes, path: Path | None) -> sqlite3.Connection:
    if path and os.path.exists(f"{path}-wal"):
        # Another program has it open, and its latest changes are in the log beside it.
        return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=1)
    page_size = int.from_bytes(content[16:18])
    if not page_size or len(content) % (65536 if page_size == 1 else page_size):
        raise sqlite3.DatabaseError("it ends in the middle of a page")
    database = sqlite3.connect(":memory:")
    # A copy in memory cannot be in write-ahead mode, which these two bytes would ask for.
    database.deserialize(content[:18] + b"\x01\x01" + content[20:])
    return database


def _tables(database: sqlite3.Connection) -> dict[str, list[Any]]:
    names = database.execute("select lower(name) from sqlite_master where type = 'table'")
    present = {name for (name,) in names}
    tables: dict[str, list[Any]] = {"aliases": []}
    for table, wanted in _COLUMNS.items():
        if table == "aliases" and table not in present:
            continue
        columns = {str(row[1]).lower() for row in database.execute(f"pragma table_info({table})")}
        if table not in present or not columns.issuperset(wanted):
            raise PokerError(
                "This SQLite file is not the poker variant database: it needs a table "
                f"'{table}' with the columns {listed(wanted)}."
            )
        chosen = ", ".join(f"[{column}]" for column in wanted)
        tables[table] = database.execute(f"select {chosen} from {table}").fetchall()
    return tables


def _sheets(tables: dict[str, list[Any]]) -> list[Sheet]:
    sentences = {rule: _words(text) for rule, text in tables["rules"]}
    rules = defaultdict(list)
    for game, _, rule in sorted(tables["variant_rules"], key=lambda row: _number(row[1]) or 0):
        # A gap must show, or the game would be played without the rule.
        rules[game].append(sentences.get(rule) or f"(Rule {rule} is missing from the database.)")
    aliases = defaultdict(list)
    for game, alias in tables["aliases"]:
        aliases[game].append(_words(alias))
    names = {_number(game): _words(name) for game, name, _ in tables["variants"]}

    sheets = []
    for game, name, parent_id in tables["variants"]:
        number, parent = _number(game), _number(parent_id) or None
        if number == 0 and game not in rules:
            continue  # the root that all the first games hang from
        sheets.append(
            Sheet(
                name=_words(name) or (UNTITLED if number is None else unnamed(number)),
                rules=tuple(rules.pop(game, ())),
                number=number,
                aliases=tuple(dict.fromkeys(filter(None, aliases.pop(game, ())))),
                parent=None if parent is None else names.get(parent) or unnamed(parent),
                parent_number=parent,
            )
        )
    return sheets


def _words(cell: object) -> str:
    if isinstance(cell, bytes):
        cell = cell.decode(errors="replace")
    return "" if cell is None else plain(str(cell))


def _number(cell: object) -> int | None:
    digits = str(cell).strip().removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None
