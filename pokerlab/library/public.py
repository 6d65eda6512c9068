"""Craig O'Brien's public variant database: downloaded on request, checked, and kept in a cache."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from pokerlab.errors import PokerError, quoted
from pokerlab.files import read_bytes, write_all
from pokerlab.library.catalogue import Catalogue
from pokerlab.library.entries import Entry
from pokerlab.library.loading import gathered, variants
from pokerlab.library.names import loose
from pokerlab.reader import Variant
from pokerlab.reader.sheet import Sheet

FILE = "poker_db.db"
COMMIT = "8c95daa4ec7753b260144bd8d46dd80de2013e30"
SHA256 = "994aa1d1919a2bde3d3efe51b3862708a3c625e2b9c26e516e296d9bf51f77b2"
URL = f"https://raw.githubusercontent.com/ichabod801/poker_db/{COMMIT}/{FILE}"
GAMES, BYTES = 1_131, 466_944
_MOST_BYTES, _PIECE = 4 * BYTES, 16_384
_SILENCE, _IN_ALL = 15.0, 120.0  # seconds to wait for a word from the server, and for the file
Report: TypeAlias = Callable[[int, int], object]  # told how many bytes have come, and of how many


def database(url: str | None = None) -> Catalogue:
    """The whole public database of poker variants, downloaded once and then read from a cache.

    ``url`` is another address for the same file, whose SHA-256 is checked wherever it comes from.
    """
    return _read(read_bytes(fetch(url), _MOST_BYTES))


def with_database(games: Catalogue, public: Catalogue | None = None) -> Catalogue:
    """These games and the database's, with one of each that is both built in and there."""
    entries = beside_built_in(database() if public is None else public, games)
    return games + Catalogue.of_entries(entries, [])


def holds_database(games: Catalogue) -> bool:
    return any(entry.file == FILE for entry in games.given)


def cached_file() -> Path:
    """Where the database is kept, whether or not it has been fetched."""
    if folder := os.environ.get("POKERLAB_CACHE"):
        return Path(os.path.expanduser(folder), FILE).absolute()
    import pooch

    return Path(pooch.os_cache("pokerlab"), FILE)


def is_cached() -> bool:
    """Whether a sound copy is here, so that ``database`` needs no network."""
    try:
        return is_database(read_bytes(cached_file(), _MOST_BYTES))
    except OSError:
        return False


def is_database(content: bytes) -> bool:
    return sha256(content).hexdigest() == SHA256


def keep(content: bytes) -> Catalogue:
    """The games of an uploaded copy. It is cached as a download would be, if the disk allows."""
    with suppress(PokerError):
        write_all({cached_file(): content})
    return _read(content)


def fetch(url: str | None = None, report: Report = lambda *_: None) -> Path:
    """The cached file, downloaded first if it is absent or damaged. Its games are not read."""
    if url is not None and not isinstance(url, str):
        raise PokerError(f"url must be a web address as text, not {quoted(url)}.")
    path = cached_file()
    if is_cached():
        return path
    address = (os.environ.get("POKERLAB_DATABASE_URL") or URL) if url is None else url
    host = _host(address)
    import pooch

    def download(address: str, draft: str, _: object) -> None:
        received = _Bounded(report)
        pooch.HTTPDownloader(timeout=_SILENCE, chunk_size=_PIECE)(address, received, None)
        write_all({}, remove=[Path(draft)])  # It is private, and a class may share the cache.
        write_all({Path(draft): bytes(received.content)})

    # Pooch would announce the download in red, in the middle of a notebook.
    log = pooch.get_logger()
    was, log.disabled = log.disabled, True
    try:
        pooch.retrieve(address, f"sha256:{SHA256}", FILE, path.parent, downloader=download)
    except (OSError, ValueError) as error:
        raise _not_fetched(_cause(error, host, path.parent)) from None
    finally:
        log.disabled = was
    return path


def beside_built_in(public: Catalogue, games: Catalogue) -> list[Entry]:
    """The database's entries, with a built-in game's rules wherever ``games`` has that game.

    The two then merge. Many built-in sheets have no number, so their names must serve.
    """
    present = set(games.given)
    ours = [entry.sheet for entry in variants().given if entry in present]
    numbered = {sheet.number: sheet for sheet in ours if sheet.number is not None}
    named = {loose(sheet.name): sheet for sheet in ours if sheet.number is None}
    entries = list(public.given)
    others = []
    for at, entry in enumerate(entries):
        theirs = entry.sheet
        if own := numbered.get(theirs.number or 0) or named.pop(loose(theirs.name), None):
            entries[at] = replace(entry, sheet=replace(theirs, name=own.name, rules=own.rules))
        else:
            others.append(at)
    # Different games share aliases, so there the rules must agree too.
    called = {name: sheet for sheet in named.values() for name in _names(sheet)}
    for at in others:
        entry, theirs = entries[at], entries[at].sheet
        for own in filter(None, map(called.get, _names(theirs))):
            if loose(own.name) in named and _plays_as(entry, variants()[own.name]):
                del named[loose(own.name)]
                aliases = tuple(x for x in (theirs.name, *theirs.aliases) if x != own.name)
                sheet = replace(theirs, name=own.name, aliases=aliases, rules=own.rules)
                entries[at] = replace(entry, sheet=sheet)
                break
    return entries


def _names(sheet: Sheet) -> list[str]:
    return [loose(name) for name in (sheet.name, *sheet.aliases)]


def _plays_as(entry: Entry, game: Variant) -> bool:
    return entry.variant is not None and entry.variant.plan.meaning == game.plan.meaning


@lru_cache(maxsize=1)
def _read(content: bytes) -> Catalogue:
    return gathered((content,), FILE, None)


def _host(address: str) -> str:
    if address == "none":
        raise _not_fetched("downloading is switched off on this computer")
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname:
            return parts.hostname
    raise _not_fetched(f"{quoted(address, 200)} is not an address that starts with http or https")


class _Stopped(ValueError):
    """What the host did wrong."""


class _Bounded:
    """A file that stops a download which is too long or too slow to be the database."""

    def __init__(self, report: Report) -> None:
        self.content, self.report = bytearray(), report
        self.deadline = time.monotonic() + _IN_ALL

    def write(self, piece: bytes) -> None:
        if len(self.content) + len(piece) > _MOST_BYTES:
            raise _Stopped("sent a file that is far too large to be the database")
        if time.monotonic() > self.deadline:
            raise _Stopped("was too slow")
        self.content += piece
        self.report(min(len(self.content), BYTES), BYTES)

    def flush(self) -> None:
        """Pooch calls this after each piece."""


def _cause(error: Exception, host: str, folder: Path) -> str:
    from requests import exceptions as web

    match error:
        case _Stopped():
            return f"{host} {error}"
        case PokerError():
            return str(error).rstrip(".")
        case web.HTTPError(response=reply) if reply is not None:
            return f"{host} answered with error {reply.status_code}"
        case web.SSLError():
            return f"the secure connection to {host} failed"
        # A silence in the middle of the file is not a Timeout to Requests, except in its wording.
        case web.RequestException() if isinstance(error, web.Timeout) or "timed out" in str(error):
            return f"{host} took too long to answer"
        case web.ChunkedEncodingError() | web.ContentDecodingError():
            return f"the download from {host} was cut off"
        case web.RequestException():
            return f"{host} could not be reached, so this computer may be offline"
        case OSError():
            return f"{folder} cannot be written ({error.strerror or 'no permission'})"
    return f"the file from {host} is incomplete or is another one, for its SHA-256 is wrong"


def _not_fetched(cause: str) -> PokerError:
    return PokerError(
        f"The database was not downloaded: {cause}. Try again, or get {FILE} on any computer "
        f"from {URL} and upload it with the lab's Upload button, or put it in the folder "
        f"{cached_file().parent}."
    )
