"""Check that games which a release played and saved are the same games today.

    python scripts/compare_release.py COMMIT [FILE ...] [--seeds N] [--write]

The release's own code plays and saves every catalogue game, every wording that its pages document,
and the games in each FILE. Today's code must reopen each save at the same place, and give the same
cards, questions, options and stacks. It must also deal them afresh from the seed alike, unless a
ruling has changed and the save was migrated. --write stores the digests that the tests check.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import warnings
from collections import Counter
from itertools import zip_longest
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[1]
DIGESTS = ROOT / "tests" / "release"
sys.path.append(str(DIGESTS))

import release_traces as traces  # noqa: E402
import release_wordings as wordings  # noqa: E402

import pokerlab as pl  # noqa: E402

CATALOGUE, WORDINGS = "catalogue", "wordings"


def released_games(checkout, files):
    """Each game to play: where it is from, what to call it, and the game."""
    yield from ((CATALOGUE, game.name, game) for game in pl.variants())
    for wording in dict.fromkeys(wordings.documented(checkout) + wordings.VARIATIONS):
        if not (games := wordings.hosted(wording)):
            sys.exit(f"No game in {wordings.__name__}.HOSTS reads with {wording!r}. Add one.")
        yield from ((WORDINGS, f"{wording} ({game.name})", game) for game in games)
    for file in files:
        yield from ((file, game.name, game) for game in pl.load(file))


def next_question(game):
    """Where a game stands. The narration between two questions is free to change."""
    return traces.position(traces.by_hand(game).advance())


def record(checkout, files, seeds):
    """Run by the release: print a line for each game, with its saves and their traces."""
    assert Path(pl.__file__).is_relative_to(checkout), "This is not the release's code."
    path = checkout / "saved.json"
    for source, label, variant in released_games(checkout, files):
        played = []
        for table in traces.tables(variant.min_players, variant.max_players, seeds):
            game, lines = traces.played(traces.seated(variant, table))
            game.goto(Random(game.seed).randint(0, len(game.events))).save(path)
            saved, stands = path.read_text(encoding="utf-8"), next_question(game)
            played.append({"table": table, "saved": saved, "stands": stands, "trace": lines})
        found = {"source": source, "label": label, "text": variant.text, "played": played}
        print(json.dumps(found | {"seats": [variant.min_players, variant.max_players]}), flush=True)


def recorded(commit, folder, files, seeds):
    """What ``record`` prints, when the code of a commit runs it."""
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit], stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"{commit} is not a commit of this repository.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    command = [sys.executable, __file__, commit, *files, f"--seeds={seeds}", f"--record={folder}"]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as release:
        yield from map(json.loads, release.stdout)
    if release.returncode:
        sys.exit(f"The code of {commit} failed.")


def first_difference(then, now):
    for number, (old, new) in enumerate(zip_longest(then, now), 1):
        if old != new:
            return f"at line {number}\n  release: {str(old)[:400]}\n  today:   {str(new)[:400]}"
    return ""


def judge(game, today, path):
    """How today's code differs from the release on one game, or else "same" or "migrated"."""
    verdict = "same"
    if [today.min_players, today.max_players] != game["seats"]:
        return f"seats {today.min_players} to {today.max_players}, not {game['seats']}"
    for played in game["played"]:
        path.write_text(played["saved"], encoding="utf-8")
        reopened, table = pl.Game.open(path), played["table"]
        if (stands := next_question(reopened)) != played["stands"]:
            return f"{table} reopens at {stands}, not {played['stands']}"
        if fault := first_difference(played["trace"], traces.replayed(reopened)):
            return f"{table} replays differently {fault}"
        _, afresh = traces.played(traces.seated(today, table))
        if fault := first_difference(played["trace"], afresh):
            if len(reopened.variant.rules) == len(json.loads(played["saved"])["variant"]["rules"]):
                return f"{table} is dealt differently {fault}"
            verdict = "migrated"
    return verdict


def stored(game):
    """A line of the digests. The catalogue's sheets are kept too, as a saved game keeps them."""
    saved = json.loads(game["played"][0]["saved"])
    first = zip(traces.tables(*game["seats"]), game["played"], strict=False)
    digest = traces.digest(played["trace"] for _, played in first)
    kept = {key: game[key] for key in ("source", "label", "seats")}
    kept |= {"digest": digest, "version": saved["version"], "stakes": saved["stakes"]}
    return json.dumps(kept | {"rules": saved["variant"]["rules"]}, ensure_ascii=False) + "\n"


def compare(commit, files, seeds, folder):
    """Print each game that differs. Returns the verdicts by source, and the lines of digests."""
    sources = {CATALOGUE: pl.variants()} | {file: pl.load(file) for file in files}
    verdicts, lines = {}, []
    for game in recorded(commit, folder, files, seeds):
        source, label = game["source"], game["label"]
        try:
            today = sources[source][label] if source in sources else pl.read(game["text"])
            verdict = judge(game, today, folder / "reopened.json")
        except pl.PokerError as error:
            verdict = f"is refused: {error}"
        if verdict != "same" and (verdict, source) != ("migrated", WORDINGS):
            print(f"{label}: {verdict}", flush=True)
        kind = verdict if verdict in ("same", "migrated") else "different"
        verdicts.setdefault(source, Counter())[kind] += 1
        lines += [stored(game)] * (source not in files)
    return verdicts, lines


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("files", nargs="*", metavar="FILE", help="anything that pl.load reads")
    parser.add_argument("--seeds", type=int, default=3, help="for each table (default: 3)")
    parser.add_argument("--write", action="store_true", help="store the release's digests")
    parser.add_argument("--record", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.seeds < 1:
        parser.error("--seeds must be at least 1")
    warnings.simplefilter("ignore")  # of unplayable sheets and idle rules, which are not at issue
    if given.record:
        return record(given.record, given.files, given.seeds)
    with tempfile.TemporaryDirectory() as folder:
        verdicts, lines = compare(given.commit, given.files, given.seeds, Path(folder).resolve())
    for source, counts in verdicts.items():
        print(f"{source}: {', '.join(f'{count} {kind}' for kind, count in counts.items())}")
    if given.write:
        git = ["git", "-C", ROOT, "rev-parse", "--short=7", given.commit]
        name = subprocess.check_output(git, encoding="utf-8").strip()
        (DIGESTS / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")
    return int(any(counts["different"] for counts in verdicts.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except pl.PokerError as refusal:
        sys.exit(str(refusal))
