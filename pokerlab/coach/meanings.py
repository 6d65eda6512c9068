"""What each option at a decision is called, and what it means to someone who has never played."""

import re

from pokerlab.cards import Card
from pokerlab.coach.advice import Meaning
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.english import continuing, listed, plural

_CARD = re.compile(r"(?<!\w)(?:[2-9TJQKA][cdhs]'?|X[1-9])(?!\w)")
_MOST_NAMED = 4
_PRICED = {"call": "Call {}", "pay": "Pay {}", "buy": "Buy for {}", "bring in": "Bring in for {}"}
_BUTTONS = {
    ("guts", "in"): "I'm in",
    ("guts", "out"): "I'm out",
    ("face", "up"): "Face up",
    ("face", "down"): "Face down",
    ("offer", "stand pat"): "No card",
    ("offer", "take"): "Take a card",
    ("roll", "stand pat"): "Turn up none",
    ("market", "buy deck"): "Buy from the deck",
    ("trade", "stand pat"): "No trade",
    ("rank", "name none"): "Name no rank",
    ("redeal", "redeal"): "Call a redeal",
}
_CONFIRM = {"draw": "Discard and draw", "roll": "Turn up", "flip": "Turn up", "stack": "Put next"}
_CONFIRM |= {"sort": "Set aside", "trade": "Offer"}
# By kind and answer, then by the answer's first word alone. {cost} is the decision's.
_PLAIN = {
    "bet check": "Stay in without paying.",
    "bet call": "Pay {cost} to match the bet and stay in.",
    "bet bring": "Make the small bet that your up card forces on you.",
    "guts in": "Play for the pot.",
    "guts out": "Sit this deal out.",
    "declare high": "Play for the half that goes to the highest hand.",
    "declare low": "Play for the half that goes to the lowest hand.",
    "declare both": "Play for the whole pot, but get nothing unless you win both halves.",
    "pay pay": "Put {cost} in the pot and stay in.",
    "wild pay": "Put {cost} in the pot to make the card wild, so that it can be any card.",
    "wild leave": "Pay nothing. The card counts only as itself.",
    "hand pay": "Put {cost} more in the pot and keep your hands.",
    "hand high": "That hand plays for high, and any other for low.",
    "hand low": "That hand plays for low.",
    "hand fold": "Give up that hand, and play on with the rest.",
    "hand discard": "Throw that hand away, and play on with the rest.",
    "offer stand": "Take no card.",
    "offer take": "Take one more card.",
    "offer buy": "Pay {cost} for one more card.",
    "push keep": "Keep the card that you have just been given.",
    "push pass": "Hand it to the next player, and take an unknown card instead.",
    "push reject": "Throw it away, and take an unknown card instead.",
    "face up": "Take the card where everyone can see it.",
    "face down": "Take the card where only you can see it.",
    "market buy": "Add the card to your hand, for its price.",
    "bid pass": "Offer nothing, and drop out of the bidding.",
    "redeal play": "Keep these cards.",
    "redeal redeal": "Have all the cards thrown in and dealt afresh. The pot stays.",
    "knock knock": "Stop the dealing, so that the hands stay as they are.",
    "knock play": "Let the dealing go on.",
    "show show": "Turn your cards up, so that they can win.",
    "show muck": "Throw your cards away unseen, and give up the pot.",
    "roll stand": "Keep your down cards hidden.",
    "trade stand": "Keep your cards, and do not trade.",
    "seat nobody": "Leave everyone alone.",
    "count pass": "Everyone passes that many cards to a neighbour.",
    "fold": "Give up this deal, and the chips that you have put in.",
    "stand": "Keep all your cards.",
    "pay": "Put {cost} in the pot.",
    "stay": "Stay in, and do as the rule says:",
    "accept": "Do as the rule allows:",
    "decline": "Leave things as they are.",
    "draw": "Throw a card away for a new one.",
    "discard": "Throw the card away.",
    "take": "Take that card.",
}
_PICKS = {
    "draw": "Give up {some} and get as many new ones.",
    "discard": "Throw {some} away for good.",
    "pass": "Hand {some} to another player.",
    "roll": "Turn {some} face up for everyone to see. You keep what you show.",
    "stack": "Choose the card that you will turn up at that turn. You keep them all.",
    "flip": "Turn up {some} in the middle, by position.",
    "trade": "Offer {some} in exchange for as many of another player's.",
    "sort": "Put {some} apart from the rest.",
}


def with_commas(words: str) -> str:
    """``Call 20,000``. Do it before names go in."""
    return re.sub(r"\b\d{4,}\b", lambda number: f"{int(number[0]):,}", words)


def button(view: View, decision: Decision, answer: str) -> str:
    """An answer as the stepper's button has it, and as the coach's headings do."""
    if answer not in decision.plain:
        words = phrase(view, decision, answer)
    elif answer in _PRICED and decision.cost:
        words = _PRICED[answer].format(decision.cost)
    elif answer == "fold" and decision.forfeit:
        words = f"Fold and pay {decision.forfeit}"
    else:
        words = _BUTTONS.get((decision.kind, answer)) or _heading_of(answer)
    return with_commas(words)


def confirming(view: View, decision: Decision) -> str:
    """The button that ends a choice of cards."""
    swap = decision.kind == "draw" and "swap" in view.plan.steps[view.step].footprint.does
    return "Swap" if swap else _CONFIRM.get(decision.kind, decision.verb.capitalize())


def phrase(view: View, decision: Decision, answer: str) -> str:
    """An answer as it would begin a sentence: ``Go in``, where the button says ``I'm in``."""
    if answer in ("call", "pay", "bring in") and decision.cost:
        answer += f"{' for' * (answer == 'bring in')} {decision.cost}"
    elif decision.kind == "bet" and answer.startswith("raise"):
        whole = decision.completes and answer == f"raise {decision.least}"
        answer = answer.replace("raise", "complete to" if whole else "raise to")
    answer = {"in": "go in", "out": "stay out", "buy deck": "buy from the deck"}.get(answer, answer)
    if decision.kind == "offer" and answer in ("take", "buy"):
        answer += " a card" + f" for {decision.cost}" * bool(decision.cost)
    elif decision.kind in ("offer", "trade") and answer == "stand pat":
        answer = "take no card" if decision.kind == "offer" else "make no trade"
    elif decision.kind == "push" and answer == "keep":
        answer += f" {decision.items[0]}"
    elif decision.kind == "hand" and answer.startswith("hand"):
        answer = f"play {answer}"
    elif decision.kind == "sort":
        answer = " ".join(("set aside", *decision.picked(answer)))
    elif decision.kind == "roll":
        answer = answer.replace("flip", "turn up").replace("stand pat", "turn up nothing")
    elif decision.kind == "face" and answer in ("up", "down"):
        answer = f"take it face {answer}"
    elif decision.kind == "seat":
        answer = f"pick {answer}"
    elif decision.kind == "flip":
        places = decision.picked(answer)
        answer = f"turn up {plural('card', len(places))} {listed(places)}"
    elif decision.kind == "stack":
        answer = " ".join(("put", *decision.picked(answer), "next"))
    return _heading_of(answer)


def _heading_of(answer: str) -> str:
    answer = _CARD.sub(lambda named: Card(named[0]).pretty, answer)
    return answer[0].upper() + answer[1:]


def meanings(view: View, decision: Decision, risk: int = 0) -> tuple[Meaning, ...]:
    """A row for each plain answer, and one for a range of bets or a choice of cards."""
    alike: dict[str, list[str]] = {}
    for answer in decision.plain:
        alike.setdefault(_meaning(decision, answer, risk), []).append(
            button(view, decision, answer)
        )
    rows = [Meaning(_heading(labels), meaning) for meaning, labels in alike.items()]
    if decision.most:
        rows.append(_wager(view, decision))
    elif decision.counts:
        sizes = decision.sizes
        run = sizes[2:] and sizes[-1] - sizes[0] == len(sizes) - 1
        some = f"{sizes[0]} to {sizes[-1]}" if run else listed(sizes, "or")
        words = _PICKS.get(decision.kind, "Choose {some}.")
        words = words.format(some=f"{some} {plural('card', sizes[-1])}")
        words = words.replace("as many new ones", "a new one") if sizes == (1,) else words
        words += f" Each costs {decision.cost}." * bool(decision.cost and decision.kind == "draw")
        rows.append(Meaning(confirming(view, decision), words))
    return tuple(rows)


def _heading(labels: list[str]) -> str:
    """``Name clubs or hearts``, or for many answers the first and the last."""
    first, *rest = labels
    verb = first.split()[0] + " "
    drop = verb != "Seat "  # which a name will replace, with its number
    rest = [x[len(verb) :] if drop and x.startswith(verb) else continuing(x) for x in rest]
    return f"{first} … {rest[-1]}" if len(labels) > _MOST_NAMED else listed([first, *rest], "or")


def _meaning(decision: Decision, answer: str, risk: int) -> str:
    first, last = answer.split()[0], answer.split()[-1]
    keys = (f"{decision.kind} {first}", f"{decision.kind} {last}", first)
    words = next((_PLAIN[key] for key in keys if key in _PLAIN), None)
    if words is None:
        return decision.prompt
    if answer in ("accept", "stay in") and decision.rule:
        return f"{words} “{decision.rule}”"
    if answer == "call" == decision.all_in:
        words = "Go all in for {cost}. You can win only the chips that you have matched."
    elif answer == "fold" and decision.forfeit:
        words += f" It costs {decision.forfeit}."
    elif answer == "in" and risk:
        words += f" If you lose, you pay about {risk}."
    elif decision.kind == "push" and answer != "keep" and decision.cost:
        words += f" It costs {decision.cost}."
    return words.format(cost=decision.cost)


def _wager(view: View, decision: Decision) -> Meaning:
    least, most = decision.least, decision.most
    heading = phrase(view, decision, f"{decision.verb} {least}")
    heading += f" or more, up to {most}" * (most > least)
    if decision.kind != "bet":
        return Meaning(heading, "Offer chips for what is on sale. The highest bid comes first.")
    if decision.verb == "bet":
        return Meaning(heading, "Put chips in. The others must at least match them, or fold.")
    return Meaning(heading, "Make the bet bigger. The others must at least match it, or fold.")
