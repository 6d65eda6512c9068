"""Reading the name of a hand, for ``to_make=`` and for questions about a game."""

from pokerlab.cards import ACE
from pokerlab.errors import PokerError, quoted
from pokerlab.hands import rankings as r
from pokerlab.hands.home_hands import HOME_HANDS
from pokerlab.probability.goals import A_LOW, BADUGI, POINTS, ROYAL, WHEEL, Goal
from pokerlab.probability.questions.grammar import Grammar, QuestionParser, question_words
from pokerlab.reader.grammar import same

GOALS = Grammar()
_LONGEST = 100  # characters
_SIGNS = {"t": 10, "j": 11, "q": 12, "k": 13}


def _sets(category: str, *ranks: int) -> Goal | None:
    sizes = r.SETS[category]
    each = tuple(rank for rank, size in zip(ranks, sizes, strict=False) for _ in range(size))
    return Goal(category, each) if len(set(ranks)) == len(ranks) else None


def _low(top: tuple[int, ...], category: str = A_LOW) -> Goal | None:
    values = [1 if rank == ACE and at else rank for at, rank in enumerate(top)]
    return Goal(category, top) if values == sorted(set(values), reverse=True) else None


GOALS.single_words["top card"] = lambda word: _SIGNS.get(word.plain)
GOALS.phrases["top card"] |= {"<it:rules rank>": same}
GOALS.phrases["next cards"] |= {
    "[−] <rank:top card>": lambda rank: (rank,),
    "[−] a": (ACE,),
    "[−] <rank:top card> <rest:next cards>": lambda rank, rest: (
        (rank, *rest) if not rest[3:] else None
    ),
}
GOALS.phrases["top cards"] |= {
    "<rank:top card> [<rest:next cards>]": lambda rank, rest=(): (rank, *rest),
}
GOALS.phrases["named hand"] |= {
    "<it:rules category>": lambda it: Goal(it),
    **{f"[a] {name}": Goal(name) for name in HOME_HANDS},
    "[a] set": Goal(r.TRIPS, pocket=True),
    "[a] (boat|full boat)": Goal(r.FULL_HOUSE),
    "[a] royal [straight flush]": Goal(ROYAL),
    "[a] broadway [straight]": Goal(r.STRAIGHT, (ACE,)),
    "[a] (wheel|bicycle)": Goal(WHEEL),
    "[a] pair of <it:rules ranks>": lambda it: _sets(r.PAIR, it),
    "trip <it:rules ranks>": lambda it: _sets(r.TRIPS, it),
    "[a] set of <it:rules ranks>": lambda it: Goal(r.TRIPS, (it,) * 3, pocket=True),
    "quad <it:rules ranks>": lambda it: _sets(r.QUADS, it),
    "<it:rules ranks> up": lambda it: _sets(r.TWO_PAIR, it),
    "<it:rules ranks> full": lambda it: _sets(r.FULL_HOUSE, it),
    "<it:rules ranks> full of <under:rules ranks>": lambda it, under: _sets(
        r.FULL_HOUSE, it, under
    ),
    "[a] <it:top card> high [hand]": lambda it: Goal(r.HIGH_CARD, (it,)),
    "[a] <top:top card> high <it:rules category>": lambda top, it: (
        Goal(it, (top,)) if it in (*r.SUITED, r.STRAIGHT) else None
    ),
    "[a|any] [qualifying] low [hand]": Goal(A_LOW),
    "[a] <top:top cards> [high] low": _low,
    "[a] <top:top cards>": lambda top: _low(top) if top[3:] else None,
    "[a|any] [4 card] badugi": Goal(BADUGI),
    "[a] <top:top cards> [high] badugi": lambda top: _low(top, BADUGI),
    "[a] <it:rules count> card (hand|badugi)": lambda it: (
        Goal(r.CARD_COUNTS[it]) if it < 4 else None
    ),
    "<it:rules number> point": lambda it: Goal(POINTS, (it,)),
}
# These are also ways to count cards, so they name a hand only where nothing else is meant.
GOALS.phrases["matched cards"] |= {
    "<it:rules ranks>": lambda it: _sets(r.PAIR, it),
    **{
        f"{size} <it:rules ranks>": lambda it, name=name: _sets(name, it)
        for size, name in enumerate((r.PAIR, r.TRIPS, r.QUADS, r.FIVE), 2)
    },
}
GOALS.phrases["any hand"] |= {"<it:named hand>|<it:matched cards>": same}
GOALS.phrases["goal"] |= {
    "[exactly|just|only] <it:named hand>": same,
    "<it:any hand> or better|at least <it:named hand>": lambda it: it.but(relation=">="),
    "<it:named hand> or higher": lambda it: _higher(it, ">="),
    "<it:any hand> or worse|(at most|no better than) <it:named hand>": lambda it: it.but(
        relation="<="
    ),
    "[a hand|something|anything] better than <it:any hand>": lambda it: it.but(relation=">"),
    "[a hand|something|anything] (worse|less) than <it:named hand>": lambda it: _higher(it, "<"),
    "[a] <it:top card> or (better|lower) [low]": lambda it: (
        Goal(A_LOW, (it,), ">=") if 4 <= it <= 10 else None
    ),
}
GOALS.phrases["wanted"] |= {"<it:goal>|<it:matched cards>": same}


def _higher(goal: Goal, relation: str) -> Goal | None:
    """Higher is better and less is worse, unless the hand is a low."""
    return None if goal.category in (A_LOW, BADUGI, POINTS) else goal.but(relation=relation)


def read_goal(text: object) -> Goal:
    """
    >>> read_goal("8-or-better").words
    'an 8 low or better'
    """
    words = question_words(text) if isinstance(text, str) and len(text) <= _LONGEST else []
    readings = QuestionParser(words, GOALS).readings("wanted", 0) if words else []
    found = [goal for end, goal in readings if end == len(words)]
    if len(found) != 1:
        raise PokerError(
            f"to_make={quoted(text)} does not name one hand. Write one like 'flush', 'straight or "
            "better', 'pair of aces', '8 low', 'a low' or 'badugi'."
        )
    goal: Goal = found[0]
    return goal.but(pocket=False)
