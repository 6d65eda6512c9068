"""Small games and files for the library's tests."""

import sqlite3
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

DEAL = "Deal each player five cards face down."
BET = "Bet, starting left of the dealer."
DRAW = "Everyone may draw up to three cards."
SHOW = "Showdown, high hand wins."
NONSENSE = "The tallest player sings."
PLAIN = (DEAL, BET, SHOW)


def sheet(title, rules=PLAIN, parent=None, aliases=None):
    lines = [f"# {title}"]
    lines += [f"Also known as: {aliases}"] * bool(aliases) + [f"Parent: {parent}"] * bool(parent)
    return "\n\n".join([*lines, "\n".join(f"{n}. {r}" for n, r in enumerate(rules, 1)), ""])


FAMILY = "".join(
    [
        sheet("Kitchen (#1)", aliases="Galley; 88"),
        sheet("Porch (#2)", (DEAL, BET, DRAW, BET, SHOW), "Kitchen (#1)", "Veranda; Cellar"),
        sheet("Attic (#3)", (DEAL, BET, DRAW, BET, SHOW, "Nines are wild."), "Porch (#2)", "Top"),
        sheet("Cellar (#4)", (DEAL, BET, "Showdown, low hand wins."), "Kitchen (#1)", "Top"),
        sheet("Garage (#5)", (DEAL, NONSENSE, BET, SHOW), "Kitchen (#1)"),
        sheet("Seven-Up Hold'em (#88)", (*PLAIN, "Sevens are wild."), "Barn (#7)"),
    ]
)


def database(path, script=""):
    """Kitchen, its child Porch, and unplayable Garage, whose parent #9 is absent."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            f"""
            create table variants (variant_id integer primary key, name, players, parent_id);
            create table rules (rule_id integer primary key, short, full);
            create table variant_rules (variant_id, rule_id, rule_order);
            create table aliases (pair_id integer primary key, variant_id, alias);
            insert into variants values
                (1, 'Kitchen', 99, 0), (2, 'Porch', 99, 1), (5, 'Garage', 2, 9);
            insert into rules (rule_id, full) values
                (1, '{SHOW}'), (2, '{BET}'), (3, '{DEAL}'), (4, '{DRAW}'), (5, '{NONSENSE}');
            insert into variant_rules (variant_id, rule_order, rule_id) values
                (1, 3, 1), (1, 1, 3), (1, 2, 2),
                (2, 1, 3), (2, 2, 2), (2, 3, 4), (2, 4, 2), (2, 10, 1),
                (5, 1, 3), (5, 2, 5), (5, 3, 1);
            insert into aliases (variant_id, alias) values (2, '2, 3, or 5');
            {script}
            """
        )
    return path


@contextmanager
def serving(answer):
    """The address of a loopback server, and the paths asked of it. It sends bytes, or calls you."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            with suppress(ConnectionError):
                answer(self) if callable(answer) else reply(self, answer)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/poker_db.db", asked
        finally:
            server.shutdown()


def reply(request, content, length=None):
    request.send_response(200)
    request.send_header("Content-Length", str(length or len(content)))
    request.end_headers()
    request.wfile.write(content)


def pinned(monkeypatch, folder, script=""):
    """The bytes of a small database that stands in for the public one, with an empty cache."""
    content = database(folder / "built.db", script).read_bytes()
    monkeypatch.setattr("pokerlab.library.public.SHA256", sha256(content).hexdigest())
    monkeypatch.setenv("POKERLAB_CACHE", str(folder / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return content
