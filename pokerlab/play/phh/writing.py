"""From a game to the text of a .phh file."""

from collections import Counter
from decimal import Decimal
from typing import Any

from pokerlab.engine.events import Event, History
from pokerlab.english import listed
from pokerlab.errors import PokerError, in_python
from pokerlab.play.game import Game
from pokerlab.play.phh.fields import Fields, HandHistory
from pokerlab.play.phh.forms import FORMS, SMALL_ROUNDS, by_seat, variant_of
from pokerlab.play.phh.values import as_toml, toml_key

MOST_WAGERS = 4  # in a fixed-limit round, for PokerKit, the format's own reader
_VERBS = {
    "bring-in": "pb", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr", "fold": "f",
    "discard": "sd", "stand": "sd", "show": "sm",
}  # fmt: skip
Streets = list[list[Event]]  # each deal or draw, with the betting that follows it


def written(game: Game) -> str:
    try:
        if game.record.ending:
            raise PokerError("a hand history holds one deal, and this is a match")
        streets = _streets(game)
        fields = {"variant": _code(game), **_stakes(game, len(streets) - 1)}
        fields["starting_stacks"] = list(game.record.setup.stacks)
        _check(game, streets, fields | {"actions": _actions(streets, 1)})
    except PokerError as error:
        raise PokerError(
            f"This game of {game.variant.name} cannot be written as PHH: {error}. "
            + in_python("Save it as .json instead.", otherwise="Use Save instead.")
        ) from None
    history = game.record.setup.history or History()
    lines = {name: as_toml(_money(value, history.scale)) for name, value in fields.items()}
    actions = "".join(f"  {as_toml(action)},\n" for action in _actions(streets, history.scale))
    lines["actions"] = f"[\n{actions}]"
    if game.names:
        lines["players"] = as_toml(game.names)
    if game.over:
        lines["finishing_stacks"] = as_toml(_money(list(game.stacks), history.scale))
    lines |= _still_true(game, history)
    return "".join(f"{toml_key(name)} = {value}\n" for name, value in lines.items())


def _money(value: Any, scale: int) -> Any:
    if isinstance(value, list):
        return [_money(each, scale) for each in value]
    return Decimal(value) / scale if type(value) is int else value


def _still_true(game: Game, history: History) -> dict[str, str]:
    """The fields that a real hand came with, less any that other play has made false."""
    if not (kept := dict(history.kept)):
        return kept
    played = sum(game.record.trace().progress[len(game.events)])
    if played > history.length:
        return {name: kept[name] for name in kept.keys() & {"blinds_or_straddles"}}
    ending = () if game.over else ("finishing_stacks", "winnings")
    return {name: value for name, value in kept.items() if name not in ending}


def _code(game: Game) -> str:
    """Which of the format's games this is, going by what its rules mean."""
    limits = {}
    for code, form in FORMS.items():
        # Whatever is legal without the house rule is legal with it.
        known = [variant_of(form), variant_of(form._replace(house_rule=""))]
        if game.record.setup.history and known[0].plan.brings_in:
            known.append(variant_of(form._replace(common_last=True)))
        if any(game.variant.plan.card_play == variant.plan.card_play for variant in known):
            limits[form.limit] = code
    if not limits:
        games = listed(dict.fromkeys(form.game for form in FORMS.values()))
        raise PokerError(f"the format has only {games}, with no change to their rules")
    if game.stakes.limit not in limits:
        kinds = listed((f"Stakes(limit={limit!r})" for limit in limits), "or")
        plain = listed((f"{limit} limit" for limit in limits), "or")
        which = in_python(f"another limit, as with {kinds}", otherwise=plain)
        raise PokerError(f"the format has it only at {which}")
    return limits[game.stakes.limit]


def _stakes(game: Game, rounds: int) -> Fields:
    stakes, players = game.stakes, game.players
    dead, blinds = stakes.dead(players), [0] * players
    for place, _, size in stakes.posted(players):
        blinds[place] = size
    fields: Fields = {
        "ante_trimming_status": not any(dead),
        "antes": by_seat([stakes.ante + ante for ante in dead]),
    }
    if game.variant.plan.brings_in:
        if not stakes.bring_in:
            example = in_python(", as in Stakes(bring_in=1, bets=2)")
            raise PokerError(f"the format's stud has a bring-in{example}")
        fields["bring_in"] = stakes.bring_in
    elif not (stakes.ante or any(dead + blinds)):
        raise PokerError("the format needs an ante or a blind")
    else:
        fields["blinds_or_straddles"] = by_seat(blinds)
    sizes = [stakes.bet(at) for at in range(rounds)]
    if stakes.limit != "fixed":
        if len(set(sizes)) > 1:
            raise PokerError("the format has one least bet for all the rounds")
        return fields | {"min_bet": sizes[0]}
    if len(set(sizes[:SMALL_ROUNDS])) > 1 or len(set(sizes[SMALL_ROUNDS:])) > 1:
        raise PokerError("the format has one bet for the first two rounds, and one for the rest")
    return fields | {"small_bet": sizes[0], "big_bet": sizes[-1]}


def _streets(game: Game) -> Streets:
    """One for each betting round that the game has, and a last for the showdown."""
    bets = ["bet" in step.footprint.does for step in game.variant.plan.steps]
    streets: Streets = [[] for _ in range(sum(bets) + 1)]
    again = game.branch(humans=()).goto(0)
    for _ in game.events:
        event = again.step()
        streets[sum(bets[: again.snapshot().step])].append(event)
    # A bring-in that is raised by a whole bet, and not completed, was an all-in bet.
    wagers = [event for event in streets[0] if event.kind in ("bring-in", "raise")]
    if wagers[1:] and wagers[0].kind == "bring-in" and wagers[1].amount > game.stakes.bet(0):
        streets[0][streets[0].index(wagers[0])] = wagers[0]._replace(kind="bet")
    if not game.snapshot().settled:
        # The format cannot stop halfway through a showdown, or deal before all have discarded.
        last = [[], *filter(None, streets)][-1]
        drew = [event for event in last if event.kind in ("discard", "stand")]
        early = ("show", "deal") if 0 < len(drew) < len(game.view().active) else ("show",)
        last[:] = [event for event in last if event.kind not in early]
    return streets


def _actions(streets: Streets, scale: int) -> list[str]:
    return [action for street in streets for action in _street(street, scale)]


def _street(street: list[Event], scale: int) -> list[str]:
    """The format has all the discards first, then each seat's new cards, and then the betting."""
    said: dict[tuple[int, int], tuple[str, str]] = {}
    for at, event in enumerate(street):
        player, cards = f"p{(event.seat or 0) + 1}", "".join(event.cards)
        verb, place, words = _VERBS.get(event.kind), (2, at), ""
        if event.kind in ("deal", "common"):
            place, lead = (
                (1, event.seat or 0),
                f"d dh {player} " if event.kind == "deal" else "d db ",
            )
            words = (said[place][0] if place in said else lead) + cards
        elif verb:
            place = (0, at) if verb == "sd" else place
            what = _money(event.amount, scale) if verb == "cbr" else cards
            words = f"{player} {verb} {what}".strip()
        elif event.remark and not said:
            place = (0, at)
        said[place] = words, f"{said.get(place, ('', ''))[1]} {event.remark}".strip()
    lines = (said[place] for place in sorted(said))
    return [f"{x} # {remark}".strip() if remark else x for x, remark in lines if x or remark]


def _check(game: Game, streets: Streets, fields: Fields) -> None:
    """Refuse a hand that other readers would take for another, or turn down."""
    kinds = [Counter(event.kind for event in street) for street in streets]
    if game.stakes.limit == "fixed" and any(x["bet"] + x["raise"] > MOST_WAGERS for x in kinds):
        raise PokerError(f"other readers allow only {MOST_WAGERS} bets and raises in a round")
    posted = [event.amount for event in streets[0] if event.kind == "blind"]
    spoke = [event.seat for event in streets[0] if event.kind in _VERBS]
    if game.players == 2 and posted[1:] == posted[:1] != [] and spoke[:1] == [1] and 0 in spoke:
        raise PokerError("heads-up with equal blinds, other readers have the big blind act first")
    history = HandHistory(fields)
    try:
        again = Game.from_record(history.follower(history.setups()[0]).record())
    except PokerError:
        again = None
    if again is None or _outcome(again, game.over) != _outcome(game, game.over):
        raise PokerError(
            "someone is all in for less than a blind or an ante, and the format would have the "
            "others put in a different amount"
        )


def _outcome(game: Game, over: bool) -> object:
    return game.stacks if over else [x.amount for x in game.events if x.kind == "call"]
