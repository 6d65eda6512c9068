"""Wordings for "if this happens, do that"."""

from dataclasses import replace

from pokerlab.reader.grammar import form, phrase, terms
from pokerlab.rules.nodes import (
    Action,
    CardSet,
    Deal,
    Face,
    Fold,
    Lay,
    Offer,
    Pay,
    Pick,
    Price,
    Redeal,
    When,
    Wild,
    Win,
)

terms("if", {"if|when|whenever|(each|any) time": True})
terms(
    "gets",
    {
        "<_:anyone> (is [ever] dealt|[ever] (gets [dealt]|receives|flips [over]"
        "|flips or is dealt))": True
    },
)
terms("appears", {"is [ever] (dealt|flipped|turned) up|[ever] (appears|shows|comes) [up]": True})


@phrase("up card", "[a] up <cards:one of>|<cards:one of> up")
def _up_card(cards: CardSet) -> CardSet:
    return cards


@phrase(
    "event", "<_:gets> <cards:up card>|<_:anyone> [ever] flips [over|or is dealt] <cards:one of>"
)
@phrase("event", "<cards:one of> is [ever] dealt up to a player")
def _to_player(cards: CardSet) -> When:
    return When("up", cards, ())


@phrase("event", "<cards:one of> <_:appears>")
def _anywhere(cards: CardSet) -> When:
    return When("shown", cards, ())


@phrase("event", "a common <cards:one of> (<_:appears>|is [ever] (dealt|flipped))")
@phrase("event", "flipping a common [card] [ever] reveals <cards:one of>")
@phrase("event", "<cards:one of> <_:appears> (among|in) commons|a common card is <cards:one of>")
def _in_middle(cards: CardSet) -> When:
    return When("common", cards, ())


terms(
    "event",
    {
        "<_:gets> (a up wild [card]|a wild [card] up)": When("wild", None, ()),
        "<_:gets> (a up pair|a pair up)|a pair is dealt up|<_:anyone> [ever] has (a pair showing"
        "|a up pair)": When("pair", None, ()),
        "<_:anyone> [ever] (runs out of cards|loses (every card|all their cards)"
        "|has no cards [left])": When("empty", None, ()),
        "<_:anyone> [ever] (gets|has|holds) four of a kind": When("quads", None, ()),
    },
)


@phrase("event", "<_:gets> a [natural] up pair of <cards>|<_:gets> a [natural] pair of <cards> up")
@phrase("event", "a [natural] pair of <cards> is [ever] dealt up to (one|a) player")
def _pair_of(cards: CardSet) -> When:
    return When("pair", cards, ())


terms("they", {"(they|that player) [must] [immediately]": True})
terms(
    "effect",
    {
        "<_:they> (fold|drop out)": Fold(),
        "player (to|on) their left [must] fold": Fold("left"),
        "player (to|on) their right [must] fold": Fold("right"),
        "[game ends and] (they|that player) [automatically|immediately] (win [pot]"
        "|take pot) [at once]": Win(),
        "(they|that player) (win|take) high half [at once]": Win("high"),
    },
)


@phrase("effect", "<redeal> [at once|immediately]")
def _redeal(redeal: Redeal) -> Redeal:
    return redeal


@phrase("effect", "<_:they> <pay> [<or_fold:or fold>]")
def _pays(pay: Price, or_fold: bool = False) -> Pay:
    return Pay(pay, "them", or_fold)


@phrase("effect", "<_:they> (either <pay> or fold|[either] fold or <pay>)")
def _pays_or_folds(pay: Price) -> Pay:
    return _pays(pay, or_fold=True)


@phrase("effect", "(they|that player) may (take|get|have) <batch> [for free]")
def _may_take(batch: tuple[int, Face | None]) -> Offer | None:
    return Offer(batch[1] or "up", who="them") if batch[0] == 1 else None


@phrase("effect", "(everyone|each player|all players) [must] <pay> [<or_fold:or fold>]")
def _all_pay(pay: Price, or_fold: bool = False) -> Pay:
    return Pay(pay, "all", or_fold)


@phrase(
    "effect", "(deal them|(they|that player) (get [dealt]|are dealt|receive)) <batch> [for free]"
)
def _bonus(batch: tuple[int, Face | None]) -> Deal:
    """An extra card comes face up, like the one that earned it, unless the rule says down."""
    return Deal(batch[0], batch[1] or "up", "them")


@phrase("effect", "(deal (each player|everyone)|(each player|everyone) gets) <batch> [for free]")
@phrase("effect", "deal <batch> to (each player|everyone)")
def _bonus_for_all(batch: tuple[int, Face | None]) -> Deal | None:
    return Deal(batch[0], batch[1]) if batch[1] else None


@phrase("effect", "deal <count> <laid>")
def _lay(count: int, laid: Lay) -> Lay | None:
    return replace(laid, sizes=(count,)) if laid.up else None


@phrase("effect", "(they|that player) may <purchase>")
def _may_buy(purchase: tuple[Face | None, Price]) -> Offer:
    return Offer(purchase[0] or "up", purchase[1], "them")


@phrase("effect", "<_:they> <purchase> <_:or fold>")
def _must_buy(purchase: tuple[Face | None, Price]) -> Offer:
    return replace(_may_buy(purchase), or_fold=True)


@form(
    "<_:if> <event> [then] <effect> [. if they (match [pot]|pay) <reward:effect>] "
    "[. in case of multiple <_:ranks> in same round start with player to left of (deal"
    "|dealer) and go around]",
    "Whenever a player gets a three face up, they must match the pot or fold.",
)
def _when(event: When, effect: Action, reward: Action | None = None) -> When | None:
    if reward and not (isinstance(effect, Pay) and getattr(reward, "who", "") == effect.who):
        return None
    personal = isinstance(effect, Fold | Win) or getattr(effect, "who", "") == "them"
    if personal and event.event == "common":
        return None
    # Only a player's own up card has someone for "they" to mean.
    kind = "up" if personal and event.event == "shown" else event.event
    return When(kind, event.cards, (effect, reward) if reward else (effect,))


@form("<cards> are wild . [and|but] if they (get|are dealt) one up <effect>", "")
def _costly_wild(cards: CardSet, effect: Action) -> tuple[Wild, When]:
    return Wild(Pick("deck", among=cards)), When("up", cards, (effect,))
