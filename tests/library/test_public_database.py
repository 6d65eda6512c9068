"""pl.database(), against a loopback server and a small database in place of the real ones."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest
from library_samples import BET, DEAL, SHOW, pinned, reply, serving, sheet

import pokerlab as pl
from pokerlab.library import public
from pokerlab.library.uploads import Upload

# Each of the first three is built in: by its number, by its name alone, and spelled another way.
OVERLAP = """
    update variants set variant_id = 2001 where variant_id = 1;
    update variants set variant_id = 2002, parent_id = 2001 where variant_id = 2;
    update variants set variant_id = 2005, parent_id = 2001 where variant_id = 5;
    update variant_rules set variant_id = variant_id + 2000;
    update aliases set variant_id = 2002;
    insert into variants values
        (975, 'The Big Orbit', 8, 2001), (2010, 'Baseball', 7, 2001), (2011, 'Dr. Pepper', 7, 2010),
        (2012, 'Softball', 7, 2010), (2013, 'Moon', 7, 975), (2014, 'Diet Pepper', 7, 2011);
    insert into variant_rules (variant_id, rule_order, rule_id)
        select v.variant_id, r.rule_order, r.rule_id from variants v, variant_rules r
        where r.variant_id = 2001 and v.variant_id not in (2001, 2002, 2005);
"""


@pytest.fixture
def content(monkeypatch, tmp_path):
    return pinned(monkeypatch, tmp_path)


def refusal(address):
    with pytest.raises(pl.PokerError) as caught:
        pl.database(address)
    assert list(public.cached_file().parent.glob("*")) == []
    return str(caught.value)


def test_it_is_downloaded_once_and_then_needs_no_network(content, tmp_path, capfd, caplog):
    assert not public.is_cached()
    with serving(content) as (address, asked):
        games = pl.database(url=address)
        pl.database(address)
    assert asked == ["/poker_db.db"]
    assert [game.name for game in games] == ["Kitchen", "Porch"]
    assert (list(games.unplayable), games.lineage("Porch")) == (["Garage"], ["Kitchen", "Porch"])
    assert os.listdir(tmp_path / "cache") == ["poker_db.db"]
    assert public.is_cached() and list(pl.database()) == list(games)
    assert capfd.readouterr() == ("", "") and not caplog.records


def test_the_environment_names_a_mirror_and_an_argument_beats_it(content, monkeypatch):
    with serving(content) as (address, asked):
        monkeypatch.setenv("POKERLAB_DATABASE_URL", f"{address}?mirror")
        public.fetch().unlink()
        assert public.fetch(f"{address}?given").read_bytes() == content
    assert asked == ["/poker_db.db?mirror", "/poker_db.db?given"]


def test_progress_is_reported_and_a_catalogue_knows_that_it_has_the_database(content):
    told = []
    with serving(content) as (address, _):
        public.fetch(address, lambda done, total: told.append((done, total)))
    assert told == sorted(told) and told[-1] == (len(content), 466_944)
    assert public.holds_database(public.with_database(pl.variants(), pl.database()))
    assert not public.holds_database(pl.variants())


def test_a_redirect_is_followed(content):
    def answer(request):
        if request.path == "/moved":
            return reply(request, content)
        request.send_response(302)
        request.send_header("Location", "/moved")
        request.end_headers()

    with serving(answer) as (address, _):
        assert "Kitchen" in pl.database(address)


@pytest.mark.parametrize("spoil", [lambda x: x[:-1], lambda x: b"", lambda x: x[:-1] + b"!"])
def test_a_damaged_cache_is_fetched_again(content, spoil):
    with serving(content) as (address, asked):
        public.fetch(address).write_bytes(spoil(content))
        assert not public.is_cached()
        assert "Kitchen" in pl.database(address)
    assert len(asked) == 2 and public.cached_file().read_bytes() == content


def endless(request):
    request.send_response(200)
    request.end_headers()
    while True:
        request.wfile.write(bytes(65536))


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"<html>Log in to the school's network</html>", "SHA-256 is wrong"),
        (b"", "SHA-256 is wrong"),
        (lambda request: reply(request, b"SQLite", length=9000), "cut off"),
        (lambda request: request.send_error(404), "error 404"),
        (endless, "far too large"),
    ],
)
def test_a_bad_download_names_its_cause_and_leaves_nothing(content, answer, cause):
    with serving(answer) as (address, _):
        assert cause in refusal(address)


@pytest.mark.parametrize("begun", [False, True])
def test_a_server_that_stalls_is_given_up(content, monkeypatch, begun):
    monkeypatch.setattr(public, "_SILENCE", 0.1)
    given_up = Event()

    def stall(request):
        if begun:
            reply(request, content[:100], length=len(content))
        given_up.wait(60)

    with serving(stall) as (address, _):
        said = refusal(address)
        given_up.set()
    assert "took too long" in said


def test_a_server_that_never_quite_stalls_is_given_up_too(content, monkeypatch):
    monkeypatch.setattr(public, "_IN_ALL", -1)
    with serving(content) as (address, _):
        assert "too slow" in refusal(address)


def test_offline_the_message_says_where_the_file_is_and_both_ways_out_work(content, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        said = refusal(f"http://127.0.0.1:{deaf.getsockname()[1]}/poker_db.db")
    assert "offline" in said and "Upload" in said and "pl." not in said
    assert "ichabod801/poker_db/8c95daa4ec7753b260144bd8d46dd80de2013e30/poker_db.db" in said
    assert str(tmp_path / "cache") in said
    (tmp_path / "cache" / "poker_db.db").write_bytes(content)
    assert "Kitchen" in pl.database()
    public.cached_file().unlink()
    Upload.of(content, "poker_db (1).db", pl.Catalogue(), pl.Catalogue())
    assert "Kitchen" in pl.database()


@pytest.mark.parametrize("address", ["", "poker_db.db", "http://", "http://[", 7, Path("a.db")])
def test_what_is_no_address_is_refused(content, address):
    assert "address" in refusal(address)


def test_downloading_can_be_switched_off(content, monkeypatch):
    monkeypatch.setenv("POKERLAB_DATABASE_URL", "none")
    assert "switched off" in refusal(None)


def test_a_cache_that_cannot_be_written_is_named_and_stops_no_upload(content, tmp_path):
    (tmp_path / "cache").write_text("in the way", encoding="utf-8")
    with serving(content) as (address, _):
        assert f"{tmp_path / 'cache'} cannot be written" in refusal(address)
    assert "Kitchen" in Upload.of(content, "poker_db.db", pl.Catalogue(), pl.Catalogue()).games


@pytest.mark.parametrize("ways", ["button", "upload", "button upload", "upload button button"])
def test_it_joins_the_built_in_games_with_no_game_twice(monkeypatch, tmp_path, ways):
    content, ours = pinned(monkeypatch, tmp_path, OVERLAP), pl.variants()
    base, uploads = ours, pl.Catalogue()
    with serving(content) as (address, _):
        public.fetch(address)
    for way in ways.split():
        if way == "button":
            base = public.with_database(base)
        else:
            uploads = Upload.of(content, "poker_db.db", base, uploads).uploads
    games = base + uploads
    new = ["Kitchen", "Porch", "Garage", "Softball", "Moon", "Diet Pepper"]
    assert list(games.entries) == [*ours.entries, *new] and not games.problems
    for name in ("Orbit", "Baseball", "Dr Pepper"):
        assert games[name] == ours[name] and games[name].summary == ours[name].summary
    assert games[2010].name == "Baseball"
    assert games.lineage("Diet Pepper") == ["Kitchen", "Baseball", "Dr Pepper", "Diet Pepper"]
    assert games.lineage("Moon") == [*ours.lineage("Orbit"), "Moon"]
    assert pl.database().text("Baseball").count(DEAL) == 1


@pytest.mark.parametrize("same", [True, False])
def test_a_game_under_an_alias_is_one_game_only_if_its_rules_agree(same):
    ours = pl.variants()
    rules = [*ours["Black Mariah"].sheet.rules, *["Nines are wild."] * (not same)]
    theirs = pl.read(sheet("Black Maria (#2001)", rules))
    child = pl.read(sheet("Grey Maria (#2002)", (DEAL, BET, SHOW), parent="Black Maria (#2001)"))
    games = public.with_database(ours, pl.Catalogue([theirs, child]))
    name = "Black Mariah" if same else "Black Maria"
    assert len(games) == len(ours) + 2 - same and not games.problems
    assert games[2001].name == games["Black Maria"].name == games.lineage("Grey Maria")[-2] == name


def test_a_namesake_of_your_own_is_not_taken_for_the_databases(monkeypatch, tmp_path):
    with serving(pinned(monkeypatch, tmp_path, OVERLAP)) as (address, _):
        public.fetch(address)
    mine = pl.read(sheet("Baseball", (DEAL, BET, SHOW, "Nines are wild.")))
    games = public.with_database(pl.Catalogue([mine]))
    assert games["Baseball"] == mine and games[2010].name == "Baseball (2)"


def test_pooch_waits_to_be_needed_and_the_tests_cannot_reach_the_real_address():
    code = (
        "import sys, pokerlab as pl; from pokerlab.library import public, uploads; pl.database\n"
        "assert not {'pooch', 'requests'} & set(sys.modules)\n"
        "print(public.cached_file(), public.os.environ['POKERLAB_DATABASE_URL'])"
    )
    said = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8")
    assert "pokerlab-cache-" in said and said.endswith(" none\n")
