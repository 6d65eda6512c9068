"""The ``pokerlab`` command."""

import argparse
import io
import os
import re
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

import pokerlab as pl
from pokerlab.english import counted
from pokerlab.errors import quoted
from pokerlab.files import bundled
from pokerlab.notebook_copy import USUAL, NotebookCopy
from pokerlab.survey import survey
from pokerlab.workspace import find_copies, named_folder, open_app, open_lab, remember

GAME_HELP = "a name, an alias, a number written '#88', or a file that holds one game"
RULE_HELP = "a house rule, to add, change or remove a rule; give it again for another"
FEW = 10  # refusals that are short enough to print unasked
_NEEDS_VALUE = re.compile(r"--(\w+\.[\w.]+|config|log-level|certfile|keyfile)")
_PYTHON_ADVICE = re.compile(r"(The catalogue's table\(\)|(Play it|Make a game .+) with pl\.).*")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 1 for a failure and 2 for a wrong command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8. A terminal keeps its encoding, which may lack the suits.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    parser = _parser()
    args, extra = parser.parse_known_args(_joined(sys.argv[1:] if argv is None else argv))
    # argparse leaves over any hands that are typed after an option.
    if hasattr(args, "hands") and not any(word.startswith("-") for word in extra):
        args.hands += extra
    elif extra and args.run not in (_app, _lab):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    args.extra = extra
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _complain(f"warning: {message}")
            status: int = args.run(args) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `pokerlab list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (pl.PokerError, OSError) as error:
        _complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _joined(words: Sequence[str]) -> list[str]:
    """Join each of JupyterLab's options to its value, which would otherwise be taken for DIR."""
    joined: list[str] = []
    for word in words:
        if joined[1:] and joined[0] in ("app", "lab") and _NEEDS_VALUE.fullmatch(joined[-1]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _say(*lines: object) -> None:
    """Print, without letting text from a file drive the terminal."""
    print(*(_CONTROLS.sub(" ", str(line)) for line in lines), sep="\n")


def _complain(message: str) -> None:
    print("pokerlab:", _CONTROLS.sub(" ", message), file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pokerlab", description="Learn, teach and explore poker variants."
    )
    parser.add_argument("--version", action="version", version=f"pokerlab {version('pokerlab')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[argparse.Namespace], int | None]) -> argparse.ArgumentParser:
        name, about = run.__name__.strip("_"), run.__doc__
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    app, lab, notebooks = map(command, (_app, _lab, _notebooks))
    app.add_argument("--game", help="the game to open: a name, an alias or a number")
    app.add_argument("--tab", help="the tab to open: learn, play, what-if, tree or write")
    for sub in (app, lab):
        sub.epilog = "Other options, such as --no-browser, go to the Jupyter server."
        for option, kind in (("--ip", str), ("--port", _port), ("--browser", str)):
            sub.add_argument(option, type=kind, help="for the Jupyter server")
    for sub in (app, lab, notebooks):
        where = f"the working folder (default: your copy, or else a new {USUAL} here)"
        sub.add_argument("dir", nargs="?", metavar="DIR", help=where)
        sub.add_argument("--solutions", action="store_true", help="add the teacher's solutions")
        sub.add_argument("--update", action="store_true", help="get newer versions, keeping yours")
    command(_warm)

    listing, show, deal, odds = map(command, (_list, _show, _deal, _odds))
    listing.add_argument("--tag", action="append", default=[], help="only games with this tag")
    listing.add_argument("--players", type=int, help="only games that seat so many")
    for sub in (show, deal, odds):
        sub.add_argument("game", metavar="GAME", help=GAME_HELP)
        sub.add_argument("--rule", action="append", default=[], help=RULE_HELP)
    for sub in (deal, odds):
        held = "a seat's cards, as in AhKh" + ', or a range in quotes: "QQ+, AKs"' * (sub is odds)
        sub.add_argument("hands", nargs="*", metavar="HAND", help=held)
        sub.add_argument("--players", type=int, help="how many sit down")
        sub.add_argument("--board", help="common cards by position, with ?? for any")
        sub.add_argument("--table", help="table cards by position")
        sub.add_argument("--dead", help="cards out of play")
        sub.add_argument("--seed", type=int, help="the same seed gives the same answer")
    deal.add_argument("--seat", type=int, help="tell only what this seat sees")
    deal.add_argument("--policy", default="sensible", help="sensible (default), call or random")
    odds.add_argument("--deals", type=int, help="simulate so many deals")
    odds.add_argument("--exact", action="store_true", default=None, help="count every deal")
    for sub in (listing, show, deal, odds):
        sub.add_argument("--file", type=Path, help="take the games from this file or folder")

    replay = command(_replay)
    replay.add_argument("file", type=Path, metavar="FILE", help="a .phh, .phhs or saved .json file")
    replay.add_argument("--hand", help="which hand of a .phhs file, by its heading")
    replay.add_argument("--seat", type=int, help="tell only what this seat sees")

    check = command(_check)
    check.add_argument("file", type=Path, metavar="FILE", help="sheets, a folder or the database")
    check.add_argument("--top", type=int, default=10, help="how many unread wordings to list")
    check.add_argument("--all", action="store_true", help="say why each game is refused")
    check.epilog = "The exit status is 1 unless every game plays."
    return parser


def _port(typed: str) -> str:
    if not (typed.isdecimal() and len(typed) <= 5 and int(typed) < 2**16):
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {quoted(typed)}")
    return typed


def _games(args: argparse.Namespace) -> pl.Catalogue:
    return pl.load(args.file) if args.file else pl.variants()


def _game(args: argparse.Namespace) -> pl.Variant:
    games = _games(args)
    if args.game not in games and os.path.isfile(args.game):
        games = pl.load(args.game)
        names = [game.name for game in games] + list(games.unplayable)
        if len(names) != 1:
            raise pl.PokerError(f"That file has {len(names)} games. Name one, and give --file.")
        args.game = names[0]
    try:
        game = games[args.game]
    except pl.PokerError as error:
        listing = "pokerlab list" + f' --file "{args.file}"' * bool(args.file)
        advice = f"To see the games, run: {listing}"
        raise pl.PokerError(_PYTHON_ADVICE.sub(lambda _: advice, str(error))) from None
    return game.with_rules(args.rule) if args.rule else game


def _app(args: argparse.Namespace) -> int:
    """Open the lab in your browser, with cards on the table. It leads on to your notebooks."""
    link = {name: vars(args)[name] for name in ("game", "tab") if vars(args)[name]}
    return open_app(*_served(args), link)


def _lab(args: argparse.Namespace) -> int:
    """Open your copy of the notebooks in JupyterLab, making one if you have none."""
    return open_lab(*_served(args))


def _served(args: argparse.Namespace) -> tuple[Path, list[str]]:
    """The folder and the options for the server."""
    folder = named_folder(args.dir or USUAL)
    if folder != bundled("notebooks").resolve():  # which make opens, and is nobody's copy
        folder = _prepared(args)
        remember(first=[folder])
    given = {name: vars(args)[name] for name in ("ip", "port", "browser")}
    options = [f"--{name}={value}" for name, value in given.items() if value]
    _say(f"Opening {folder}")
    return folder, options + args.extra


def _notebooks(args: argparse.Namespace) -> None:
    """Copy the notebooks to a folder, and say which have newer versions. No work is lost."""
    _prepared(args)


def _prepared(args: argparse.Namespace) -> Path:
    """The working folder, with the notebooks in it."""
    found = find_copies()
    folder = found[0] if found and not args.dir else named_folder(args.dir or USUAL)
    copy = NotebookCopy(folder)
    copied, kept = copy.fill(solutions=args.solutions)
    remember(last=[*found, folder])
    already = f", and kept the {kept} already there" if kept else ""
    _say(f"Copied {counted(copied, 'file')} to {folder}{already}.")
    if found[1:] and not args.dir:
        _say("You have other copies. To use one, add its name to the command:")
        _say(*(f"  {other}" for other in found[1:]))
    if args.update:
        for name in copy.outdated:
            _say(copy.update(name))
    elif copy.outdated:
        _say("These have newer versions:")
        _say(*(f"  {name}" + " (you edited it)" * (name in copy.edited) for name in copy.outdated))
        _say(f'To get them, and keep your own: pokerlab notebooks --update "{folder}"')
    return folder


def _warm(args: argparse.Namespace) -> None:
    """Compile the odds kernels, so that nobody's first odds wait for them."""
    from pokerlab.warm import warm  # which loads Numba

    _say(f"The compiled kernels are in {warm()}")


def _list(args: argparse.Namespace) -> None:
    """List the games, with their numbers, seats and tags."""
    games = sorted(_games(args), key=lambda game: game.name.casefold())
    known = sorted({tag for game in games for tag in game.tags})
    wanted = {tag.lower() for tag in args.tag}
    for tag in wanted.difference(known):
        raise pl.PokerError(f"No game has the tag {tag!r}. The tags are {', '.join(known)}.")
    width = max((len(game.name) for game in games), default=0)
    for game in games:
        seated = args.players is None or game.min_players <= args.players <= game.max_players
        if seated and wanted <= game.tags:
            number = f"#{game.number}" if game.number else ""
            seats, tags = f"{game.min_players}-{game.max_players}", ", ".join(sorted(game.tags))
            _say(f"{game.name:{width}}  {number:>5}  {seats:4}  {tags}")


def _show(args: argparse.Namespace) -> None:
    """Print a game's rule sheet, as any house rules leave it."""
    _say(_game(args).text.rstrip())


def _deal(args: argparse.Namespace) -> None:
    """Play one game between bots, and tell it card by card."""
    game = pl.Game(
        _game(args), args.players, seed=args.seed, hands=args.hands, board=args.board,
        table=args.table, dead=args.dead, policy=args.policy,
    )  # fmt: skip
    _tell(game.finish(), args.seat, f", seed {game.seed}")


def _replay(args: argparse.Namespace) -> None:
    """Tell a hand history or a saved game card by card, as far as it goes."""
    _tell(pl.Game.open(args.file, hand=args.hand), args.seat)


def _tell(game: pl.Game, seat: int | None, origin: str = "") -> None:
    game.view(seat)  # refuses a seat that is not there
    _say(f"{game.variant.name}: {game.players} players, {game.stakes}{origin}")
    rule = None
    for event in game.events:
        if event.rule not in (rule, None):
            _say("", f"{event.rule.number}. {event.rule}")
        rule = event.rule
        _say(f"   {event.seen_by(seat).text}")


def _odds(args: argparse.Namespace) -> None:
    """Each seat's chances, with any cards known."""
    _say(
        pl.odds(
            _game(args), args.hands, players=args.players, board=args.board, table=args.table,
            dead=args.dead, deals=args.deals, exact=args.exact, seed=args.seed or 0,
        )
    )  # fmt: skip


def _check(args: argparse.Namespace) -> int:
    """Read and play every game in a file, and report those that cannot be played."""
    games = pl.load(args.file)
    found = survey(games)
    total = found.played + len(found.refused)
    share = f" ({found.played / total:.0%})" if total else ""
    _say(f"{found.played} of {counted(total, 'game')} read and play to the end{share}.")
    if commonest := found.unread.most_common(max(args.top, 0)):
        _say("", "The commonest unread wordings, and how many games use each:")
        _say(*(f"{count:5}  {text}" for text, count in commonest))
    if args.all or len(found.refused) <= FEW:
        for why in found.refused.values():
            _say("", why)
    else:
        _say("", f"{len(found.refused)} are refused. Add --all to see why, game by game.")
    return int(bool(found.refused or not total))
