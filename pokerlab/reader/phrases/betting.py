"""Wordings for betting, stakes, payments and repeats."""

from dataclasses import replace
from typing import Literal

from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import Bet, Fold, Opener, Pay, Price, Redeal, Repeat, Setting, Strength

terms(
    "round",
    {
        "[there is] [a|another|one] [normal|last|<_:nth>] (betting round|round of betting)"
        "|[<_:each>] bet [again]|betting": True
    },
)
terms(
    "opener",
    {
        "<_:dealer's left>": "left",
        "[player with] (high|best) (hand showing|showing hand)|player showing (high"
        "|best) hand": "high",
        "[player with] (low|worst) (hand showing|showing hand)|player showing low hand": "low",
        "last (player (to|who) (raise|raised|bet or (raise|raised))|raiser|bettor"
        "|aggressor)": "raiser",
        "[player] [to] left of <_:called>|[player] [to] left of last round's "
        "last bettor": "left of called",
        "that player": "mover",
        "dealer": "dealer",
    },
)
terms(
    "duty",
    {
        "who must (bet|open)": "bet",
        "who must (bet|open) or fold|. (they|players) must bet or fold": "bet or fold",
        ". ((they|players) may not (pass check|check [/ pass])|no (checking|checks)"
        "|nobody may check) [. they must bet or fold]": "bet or fold",
    },
)


@phrase("opening", "(starting [with|at|from|to]|(led|opened) by) <opener>")
@phrase("opening", "with (<opener>|<opener:side> hand) (opening|first)")
@phrase("opening", ". <opener> (opens|bets first|starts)")
def _opening(opener: Opener) -> Opener:
    return opener


terms(
    "opening",
    {
        "first round starts <_:dealer's left> subsequent rounds [start] rotate around table"
        "|starting one seat further left each round": "rotating"
    },
)


@form(
    "<_:round> [<opening>] [<duty>] [. (they|a player) (must have|need"
    "|needs) <needs:at least> to open]",
    "Bet, starting with the highest hand showing.",
)
def _bet(
    opening: Opener = "left",
    duty: Literal["bet", "bet or fold"] | None = None,
    needs: Strength | None = None,
) -> Bet | None:
    return None if duty and needs else Bet(opening, duty, needs)


@form("<opener> (starts|opens) [a] (betting|betting round)", "")
def _led(opener: Opener) -> Bet:
    return Bet(opener)


fixed(
    "if player who just flipped cards did not fold <_:round> starting with that player",
    "",
    Bet("mover"),
)
terms(
    "redeal",
    {
        "[there is a] redeal [game|hand] [for (players|those) still in]|deal again|(game"
        "|hand) is redealt": Redeal(),
        "[there is a] redeal for (all|everyone)|deal everyone in again": Redeal(everyone=True),
        "[everyone] reantes and redeal for (all|everyone)|redeal with reante for all": Redeal(
            ante=True, everyone=True
        ),
        "[everyone] reantes and (redeal|a new hand is dealt [to all])": Redeal(ante=True),
    },
)


@form(
    "if nobody (opens|opened|bets) [betting] [in (previous|last|that) (round [of betting]"
    "|betting round)] <redeal>",
    "If nobody opens, redeal.",
)
def _unopened(redeal: Redeal) -> Redeal:
    return replace(redeal, when="unopened")


@form(
    "if <opener> wants <_:redeal>|<opener> may (call|ask for|order) a redeal",
    "The highest hand showing may call a redeal.",
)
def _wanted(opener: Opener) -> Redeal | None:
    return {"high": Redeal("high wants"), "low": Redeal("low wants")}.get(opener)


terms("or fold", {"or (fold|drop [out])|to stay in [or (fold|drop [out])]": True})


@form("<_:each> [must] <pay> [<or_fold:or fold>]", "Everyone must pay 2 chips or fold.")
def _pay(pay: Price, or_fold: bool = False) -> Pay:
    return Pay(pay, or_fold=or_fold)


fixed(
    "(player showing lowest hand|[player with] lowest hand showing) [must] fold",
    "The lowest hand showing must fold.",
    Fold("lowest"),
)

# Stakes


@form("(ante is|[<_:each>] antes) <number> [chips]", "The ante is 2 chips.")
def _ante(number: int) -> Setting:
    return Setting("ante", number)


fixed("<_:each> (antes|must ante)|ante [up]", "", Setting("antes"))
fixed("there is no ante|no ante|players do not ante|nobody antes", "", Setting("ante", 0))


@form(
    "(blinds are|post blinds of) <small:number> (and|/) <big:count> [chips]",
    "The blinds are 1 and 2.",
)
def _blinds(small: int, big: int) -> Setting | None:
    return Setting("blinds", (small, big)) if small <= big else None


terms("limit", {"(fixed limit|limit)": "fixed", "pot limit": "pot", "no limit": "no"})


@form("(betting|game|play) is <limit>|play <limit>", "Betting is no limit.")
def _limit(limit: str) -> Setting:
    return Setting("limit", limit)


@form(
    "bets are <sizes:size list> [chips] round by round|bets are <count> [chips]",
    "Bets are 2, 2, 4 and 4 chips, round by round.",
)
def _bets(sizes: tuple[int, ...] = (), count: int = 0) -> Setting:
    return Setting("bets", sizes or (count,))


@form(
    "(a|each) round (has|allows) (at most|up to) <number> raises|at most <number> raises a round",
    "Each round allows up to four raises.",
)
def _raises(number: int) -> Setting:
    return Setting("raises", number)


@form(
    "(matching|buying|matching or buying) pot (costs (at most|no more than)|is capped at) "
    "<number> [chips]",
    "Matching the pot costs at most 10 chips.",
)
def _cap(number: int) -> Setting:
    return Setting("cap", number)


# Repeats


terms("units", {"actions": True, "rules|steps": False})


@phrase("body", "(last|previous) [<count>] <units>")
def _last(units: bool, count: int = 1) -> Repeat:
    return Repeat(last=count, actions=units)


@phrase("body", "(rules|steps) <first:count> [[to|through] <last:count>]")
def _numbered(first: int, last: int = 0) -> Repeat:
    return Repeat(rules=(first, last or first))


@phrase("body", "(rules|steps) <first:count> and <last:count>")
def _neighbours(first: int, last: int) -> Repeat | None:
    return _numbered(first, last) if last == first + 1 else None


terms(
    "until",
    {
        "someone (bets|[does] make a bet)": "bet",
        "deck (runs out|is empty)": "deck",
        "nobody (wants|takes) (another|a) card": "declined",
        "(everyone [still in]|each player) has all [of] their cards up": "all up",
        "only one player is left [. that player (gets|takes|wins) pot]": "one left",
        "(all [of]|each) commons (are up|have been (flipped|turned up))": "flipped",
    },
)
terms("times", {"once more": 1, "twice more": 2})


@form("repeat <body> <times>", "Repeat the last two rules three more times.")
def _repeat(body: Repeat, times: int) -> Repeat:
    return replace(body, times=times)


@form("repeat <body> until <until>", "Repeat the last two rules until someone bets.")
def _until(body: Repeat, until: str) -> Repeat:
    return replace(body, until=until)


@form("if nobody bet in (last|that) round repeat <body> until <until>", "")
def _until_bet(body: Repeat, until: str) -> Repeat | None:
    return _until(body, until) if until == "bet" else None


@form(
    "repeat <body> until someone (gets|has|wins) <count> legs [. they (get|take|win) pot]",
    "Repeat the last five rules until someone has three legs.",
)
def _until_legs(body: Repeat, count: int) -> Repeat:
    return replace(body, until="legs", times=count)


@form(
    "first player to (get|win|reach) <count> legs (wins|takes|gets) pot",
    "The first player to win three legs takes the pot.",
)
def _legs(count: int) -> Setting:
    return Setting("legs", count)
