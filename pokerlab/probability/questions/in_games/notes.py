"""What an answer about a game says that it has assumed."""

from collections.abc import Iterator, Sequence, Set

from pokerlab.cards import UNKNOWN
from pokerlab.english import counted, listed
from pokerlab.errors import in_python
from pokerlab.hands.ranges import read_range
from pokerlab.hands.rankings import FIVE
from pokerlab.probability.asking import assumptions, knowledge
from pokerlab.probability.goals import A_LOW, BADUGI, ROYAL, WHEEL, Goal
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.fitting import by_the_game
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.tree import Node
from pokerlab.probability.tally import Move
from pokerlab.rules.nodes.nouns import Part

_WORDS = {
    "wins": "To win is to take {} alone. Sharing it is a tie.",
    "ties": "To tie is to share {}, without winning any alone.",
    "scoops": "To scoop is to take the whole pot.",
    "loses": "To lose is to get none of the pot.",
}


def setting(table: Table) -> str:
    """Such as "Texas Hold'em with 9 players. Seat 0 has As Kd."."""
    asked, pins = table.asked, table.question.pins
    said = [f"{table.name} with {counted(len(table.seats), 'player')}."]
    known = [(at, x) for at, x in enumerate(asked.typed) if set(x.split()) - {UNKNOWN}]
    said += [f"Seat {seat} has {hand}." for seat, hand in known]
    now = table.question.past.now
    for zone, name, lying in (
        ("common", "The board has", now.board),
        ("table", "The table has", now.table),
    ):
        pinned = [pins[place] for place in sorted(x for x in pins if x[0] == zone)]
        if cards := [card for card in (*lying, *pinned) if card is not UNKNOWN]:
            said.append(f"{name} {' '.join(cards)}.")
    if dead := table.question.past.start.out:
        said.append(f"{' '.join(dead)} {'are' if dead[1:] else 'is'} out of the deck.")
    return " ".join(said)


def of_the_words(nodes: Sequence[Node], typed: Sequence[Node], table: Table) -> tuple[str, ...]:
    """What the question's words are taken to mean in this game. ``typed`` is it as it was read."""
    seats = set().union(*map(g.seats_in, typed))
    said = [f"The dealer is seat {table.seat(g.DEALER)}."] * (g.DEALER in seats)
    if g.ME in seats:
        unnamed = in_python("says 'I' or names nobody", otherwise="names no seat")
        said.append(f"Where the question {unnamed}, it means seat {table.seat(g.ME)}.")
    for part in (part for node in nodes for part in node.parts(Part)):
        said += (note for of in (_of_cards, _of_hands, _of_players) for note in of(part, table))
    return tuple(dict.fromkeys(said))


def _of_cards(part: Part, table: Table) -> Iterator[str]:
    plan = table.plan
    match part:
        case g.Held("start") | g.Wilds(_, "start"):
            bonus = plan.triggered.gains and not table.sketch({"start"})
            more = ", and any that those bring" * bool(bonus)
            cards = "cards" if "gather" in plan.footprint.does else counted(len(table.start_faces))
            yield f"A player is dealt the {cards} that come before the first bet or choice{more}."
        case g.Held(zone) if plan.layout or zone != "hand" or plan.hand != table.start_faces:
            without = ", without the board" * bool(plan.layout)
            yield f"A player's {g.OWN[zone]} are those held at the end{without}."
        case g.Middle(_, street, tuple(places)) if places != tuple(
            range(places[0], places[-1] + 1)
        ):
            yield f"By the {street}, common cards {listed(at + 1 for at in places)} are up."
        case g.InRange(text):
            yield from read_range(text).notes
            if len(plan.hand) > 2:
                yield f"Any two of the cards may make {text}."
        case g.OfDeal():
            yield (
                f"The function is given seat {table.seat(g.ME)}'s cards at the end and then the "
                "board, as a tuple that also has .starts, .hands, .board, .table and .shares."
            )


def _of_hands(part: Part, table: Table) -> Iterator[str]:
    match part:
        case g.Shows(_, goal) | g.Fares(goal=Goal() as goal):
            yield "A hand is the best that a seat shows at the showdown, by the game's own rules."
            yield from (*table.band(goal).notes, *_of_goal(goal))
        case g.SoFar(_, goal) if by_the_game(part, table):
            yield from (*table.band(goal).notes, *_of_goal(goal))
            if not table.fixed_wilds:
                yield "Before the showdown, only cards that are always wild count as wild."
        case g.SoFar(_, goal):
            yield from _of_goal(goal)
            if table.plan.wilds:
                yield "The cards dealt are taken as they are, with only jokers wild."
        case g.HandOf(_, side) if len(table.plan.scored) > 1:
            yield f"The hand is the one for {side}."
        case g.Beats():
            yield f"Only the two seats' {table.side('')} hands are compared."


def _of_goal(goal: Goal) -> Iterator[str]:
    if goal.pocket:
        yield "A set is three of a kind with two of them in the player's own cards."
    best = goal.category in (ROYAL, WHEEL, FIVE) or (
        goal.category in (A_LOW, BADUGI) and not goal.ranks
    )
    if goal.relation == "=" and not best:
        yield f"Better hands do not count. For those too, say '{goal.words} or better'."


def _of_players(part: Part, table: Table) -> Iterator[str]:
    match part:
        case g.Crowd(who="other", besides=seat):
            yield f"The other players are all but seat {seat}."
        case g.Crowd(who="winner") | g.Crowd(g.Fares(how="is paid")):
            yield "A winner is any seat that gets some of the pot."
        case g.Split() if table.plan.sides[1:]:
            yield "The pot is split whenever more than one seat gets some of it."
        case g.Fares(how=how) if how in _WORDS:
            yield _WORDS[how].format("a side of the pot" if table.plan.sides[1:] else "the pot")


def of_the_deals(table: Table, moves: Set[Move], *, early: bool) -> tuple[str, ...]:
    """Nothing that is played later matters to the starting cards."""
    if early:
        return tuple(knowledge(table.asked))
    return assumptions(table.asked, moves, redeals=False)


def of_redeals(table: Table, *, early: bool, asked: bool) -> tuple[str, ...]:
    if not table.may_be_redealt:
        return (f"No rule of {table.name} throws a deal in.",) * asked
    if table.question.policy:
        return ("Play goes on through any redeals, and the cards are those of the last deal.",)
    if asked:
        return ("A redeal is a deal that is thrown in, or that nobody wins. It shows no hands.",)
    if early:
        return ("This is for one deal, whether or not it is later thrown in.",)
    return ("This is given that the deal finishes: any that is thrown in is left out.",)
