import pickle
from collections import Counter

import pytest
from matplotlib.figure import Figure

import pokerlab as pl


def stacks_by_deal(match):
    return match.history().filter(like="seat").to_numpy().tolist()


def test_a_run_of_deals_moves_the_dealer_and_carries_the_stacks():
    match = pl.Match("Hurricane", until=7, players=3, seed=1, policy="random").finish()
    rows = stacks_by_deal(match)
    assert (match.deals, len(rows), rows[0], rows[-1]) == (7, 8, [200] * 3, list(match.stacks))
    assert {sum(row) for row in rows} == {600}
    assert match.result.net == tuple(stack - 200 for stack in match.stacks)
    assert [e.seat for e in match.events if e.kind == "deal"][::6] == [0, 1, 2, 0, 1, 2, 0]
    assert match.winners == (match.stacks.index(max(match.stacks)),)


def test_the_blinds_move_with_the_dealer():
    match = pl.Match("2-7 Single Draw", until=4, players=3, policy="call").finish()
    assert [e.seat for e in match.events if e.kind == "blind"] == [0, 1, 1, 2, 2, 0, 0, 1]


@pytest.mark.parametrize(("broke", "next_big_blind"), [(0, 2), (1, 2), (2, 0)])
def test_nobody_posts_the_big_blind_twice_on_going_heads_up(broke, next_big_blind):
    hands = ["As Ah", "Ks Kh"]
    hands.insert(broke, "2c 3d")
    stacks = [2 if seat == broke else 50 for seat in range(3)]
    match = pl.Match(
        "Hurricane", until=2, hands=hands, stacks=stacks, stakes=pl.Stakes(blinds=(1, 2)),
        policy="call",
    ).finish()  # fmt: skip
    assert [e.seat for e in match.events if e.kind == "blind"][-1] == next_big_blind


@pytest.mark.parametrize("name", ["Texas Hold'em", "Baseball", "Three Card Guts", "Crazy Fives"])
def test_a_freezeout_ends_with_one_stack_and_the_broke_get_no_cards(name):
    match = pl.Match(name, until="freezeout", stacks=[5, 9, 14, 20], seed=3, policy="random")
    gone = set()
    while not match.over:
        event = match.step()
        assert sum(match.stacks) + match.pot == 48
        assert event.seat not in gone
        gone |= {event.seat} if "leaves" in event.text else set()
    assert sorted(match.stacks) == [0, 0, 0, 48]
    assert match.winners == (match.stacks.index(48),)


def test_a_freezeout_stops_at_its_limit_and_says_so():
    match = pl.Match("Cold Hands", max_deals=25, stacks=200).finish()
    assert (match.over, match.deals, match.winners) == (True, 25, ())
    assert "limit of 25 deals" in match.events[-1].text


def test_gamblers_ruin():
    """In a fair game, 2 chips beat 6 one time in four, and it takes 2 x 6 deals on average."""
    matches = [pl.Match("Cold Hands", stacks=[2, 6], seed=seed).finish() for seed in range(400)]
    assert sum(m.winners == (0,) for m in matches) / 400 == pytest.approx(0.25, abs=0.07)
    assert sum(m.deals for m in matches) / 400 == pytest.approx(12, abs=2)


def test_two_pots_keeps_the_chips_in_the_middle_until_a_second_win():
    for seed in range(30):
        match = pl.Match("Hurricane", until="two pots", seed=seed, policy="call")
        wins = Counter()
        while not match.over:
            event = match.step()
            if event.kind == "showdown":
                assert max(wins.values(), default=0) < 2
                wins.update(match.view().result.winners)
        assert match.marks == tuple(wins[seat] for seat in range(4))
        assert match.winners and set(match.winners) == {s for s in wins if wins[s] == 2}
        assert list(match.history()["pot"]) == [*range(0, 4 * match.deals, 4), 0]
        assert all(match.result.net[s] == -match.deals for s in range(4) if s not in match.winners)


def test_in_two_pots_a_tie_earns_a_mark_each_and_the_broke_play_on():
    match = pl.Match("Hurricane", until="two pots", hands=["As Kd", "Ah Kc", "2c 3d"], stacks=1)
    while not match.deals:
        match.step()
    assert (match.marks, match.stacks, match.pot) == ((1, 1, 0), (0, 0, 0), 3)
    assert all(len(hand) == 2 for hand in match.finish().hands)
    assert (sum(match.stacks), len(match.result.pots)) == (3, 1)


@pytest.mark.parametrize(
    ("name", "why"), [("Omaha High/Low", "splits"), ("Molly", "match the pot")]
)
def test_two_pots_needs_a_single_winner(name, why):
    with pytest.raises(pl.PokerError, match=why):
        pl.Match(name, until="Two Pots to Win")


def test_matches_are_found_by_name():
    assert pl.Match("Freezeout").until == pl.Match("Razz", until="Freeze-out").until == "freezeout"
    assert pl.Match("two pots to win").until == pl.Match("Razz", until="2 pots").until == "two pots"
    with pytest.raises(pl.PokerError, match=r'pl.Match\(.*until="freezeout"'):
        pl.Game("Freezeout")
    with pytest.raises(pl.PokerError, match="Name the game"):
        pl.Match("Freezeout", until=5)


@pytest.mark.parametrize("until", [0, -1, 2.5, True, "forever", [3], b"freezeout"])
def test_a_match_needs_an_end(until):
    with pytest.raises(pl.PokerError, match="deals"):
        pl.Match("Razz", until=until)


def test_undo_branch_and_pickle_keep_the_history_in_step():
    match = pl.Match("Five Card Draw", until=4, seed=2, policy="random").finish()
    events, rows = match.events, stacks_by_deal(match)
    match.goto(len(events) // 2)
    assert 0 < match.deals < 4
    assert stacks_by_deal(match) == rows[: match.deals + 1]
    for twin in (match.branch(), pickle.loads(pickle.dumps(match)), match):
        assert (twin.finish().events, stacks_by_deal(twin)) == (events, rows)


def test_a_human_plays_through_a_match():
    match = pl.Match("Hurricane", until=3, players=2, seed=4, humans=[1], policy="call")
    seen = []
    while match.advance().decision:
        seen.append((match.deals, match.dealer))
        match.act("check")
    assert seen == [(0, 1), (1, 0), (2, 1)]


def test_every_game_can_be_a_match():
    for variant in pl.variants():
        match = pl.Match(variant, until=3, stacks=8, seed=1, policy="random").finish()
        assert (sum(match.stacks), match.pot) == (8 * match.players, 0), variant


def test_standings_give_the_mean_and_its_error():
    def timid(view, decision, rng):
        return decision.passive

    match = pl.Match("Cold Hands", until=100, players=2, seed=1, policy=[timid, "call"]).finish()
    table = match.standings()
    assert list(table.policy) == ["timid", "call"]
    assert list(table.per_deal * 100) == pytest.approx(match.result.net)
    assert list(table.stderr) == pytest.approx([0.1, 0.1], abs=0.01)  # a chip a deal, over √100


def test_the_chart_draws_each_stack_and_leaves_names_alone():
    game = pl.variant("Cold Hands").with_rules(name=r"$5 \oops{ $ game")
    match = pl.Match(game, until=6, players=3, seed=1)
    match.plot(ax=Figure().subplots()).figure.draw_without_rendering()
    ax = match.finish().plot(ax=Figure().subplots())
    ax.figure.draw_without_rendering()
    assert [list(line.get_ydata()) for line in ax.lines] == match.history().T.to_numpy().tolist()
