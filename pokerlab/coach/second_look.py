"""The choice of a deal that cost or gained a seat most, as the coach would have judged it then."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from threading import Event as Signal
from typing import NamedTuple

from pokerlab.coach.advice import Advice
from pokerlab.coach.advising import advise, scales_for
from pokerlab.coach.hindsight import Deal
from pokerlab.coach.meanings import phrase
from pokerlab.coach.playouts import LEAVING
from pokerlab.coach.tells import Estimate
from pokerlab.coach.wagers import SLACK, about, is_wager, percent
from pokerlab.coach.weighing import Scales
from pokerlab.engine.decision import Decision
from pokerlab.english import continuing
from pokerlab.play.game import Game
from pokerlab.play.record import Record

_GLANCE, _COMPARE = 0.1, 0.4  # of the work that advice takes
_NO_MATTER = ("flip", "roll", "stack", "show")  # to who wins


class Grade(Enum):
    RIGHT = "as the coach would"
    CLOSE = "the coach could not tell"
    STYLE = "the coach would stay in too, for more or fewer chips"
    WRONG = "the coach finds it clearly worse"


class Choice(NamedTuple):
    """What was asked and answered after so many ``events``, and roughly the ``pot`` at stake."""

    events: int
    asked: Decision
    answer: str
    pot: int

    @property
    def free(self) -> bool:
        return self.answer in ("check", "bring in")

    @property
    def weight(self) -> tuple[bool, bool, int, int]:
        return self.answer in LEAVING, not self.free, self.pot, self.events


class Judged(NamedTuple):
    """``words`` say how the choice looked from the seat. ``sound`` is whether every choice that
    risked something was looked at, and none seemed worse than the coach's."""

    words: str
    grade: Grade
    position: int
    sound: bool = False


def key_choice(
    record: Record, deal: Deal, seat: int, looks: int, stop: Signal | None
) -> Judged | None:
    """Glance at the weightiest choices, and judge the worst or else the first with the full
    advice, so that the review quotes the very figures that the coach gave."""
    choices = sorted(_choices(deal, seat), key=lambda choice: choice.weight, reverse=True)
    if not choices:
        return None

    def then(choice: Choice) -> Game:
        return Game.from_record(replace(record, events=choice.events), humans=seat)

    glanced = choices[:looks] if choices[1:] and looks > 1 else []
    losses = [_loss(x, advise(then(x), effort=_GLANCE, stop=stop)) for x in glanced] or [0]
    worst = losses.index(max(losses))
    judged = _judged(choices[worst], then(choices[worst]), stop)
    doubted = any(losses[:worst] + losses[worst + 1 :])
    complete = all(choice.free for choice in choices[len(losses) :])
    sound = judged.grade in (Grade.RIGHT, Grade.CLOSE) and complete and not doubted
    return judged._replace(sound=sound)


def _choices(deal: Deal, seat: int) -> Iterator[Choice]:
    for stage in deal.stages:
        pot = (stage.after or stage.before).state.pot
        for at, (asked, answer) in stage.choices.items():
            forced = not asked.plain and answer == f"{asked.verb} {asked.least}"
            forced |= len(asked.plain) == 1 and not (asked.most or asked.counts)
            if asked.seat == seat and asked.kind not in _NO_MATTER and not forced:
                yield Choice(at, asked, answer, pot + asked.cost)


def _grade(choice: Choice, advice: Advice) -> Grade:
    mine, theirs = choice.answer, advice.action
    if not is_wager(choice.asked):
        return Grade.CLOSE if advice.close else Grade.RIGHT if mine == theirs else Grade.WRONG
    gap = abs(advice.chance - (advice.price or 0))
    tight = advice.price is not None and advice.close and gap <= max(advice.margin, SLACK)
    if tight:
        return Grade.CLOSE
    if (mine in LEAVING) != (theirs in LEAVING):
        return Grade.WRONG
    if mine.split()[0] == theirs.split()[0]:
        return Grade.RIGHT
    return Grade.CLOSE if advice.close else Grade.STYLE


def _loss(choice: Choice, advice: Advice) -> float:
    """Roughly the chips that a choice gave away, to pick the one to look at."""
    grade, pot = _grade(choice, advice), choice.pot
    if grade is not Grade.WRONG:
        return 0.01 * pot * (grade is Grade.STYLE)
    return pot * (abs(advice.chance - (advice.price or 0)) if is_wager(choice.asked) else 0.1)


def _judged(choice: Choice, game: Game, stop: Signal | None) -> Judged:
    advice = advise(game, stop=stop)
    seat, grade = f"seat {advice.seat}", _grade(choice, advice)
    view, chance = game.view(advice.seat), about(Estimate(advice.chance, advice.margin))
    did, would = (continuing(phrase(view, choice.asked, x)) for x in (choice.answer, advice.action))
    seen = f"from what {seat} could see"
    why = f"{seen}, the chance was {chance}"
    if advice.price and grade is not Grade.STYLE:
        why = f"staying in needed a chance of {percent(advice.price)}, and {seen} it was {chance}"
    elif advice.price == 0 and grade is not Grade.STYLE:
        why = "staying in could cost no more than leaving"
    elif not is_wager(choice.asked) and choice.answer != advice.action:
        grade, gave = _compared(choice, advice, scales_for(game, _COMPARE, stop))
        why = f"{seen}, {gave}"
    lead = {
        Grade.RIGHT: f"{seat.capitalize()} was right to {did}",
        Grade.CLOSE: f"It was reasonable to {did}",
    }.get(grade, f"{seat.capitalize()} chose to {did} where the coach would {would}")
    return Judged(f"{lead}: {why}.", grade, choice.events + 1)


def _compared(choice: Choice, advice: Advice, scales: Scales) -> tuple[Grade, str]:
    """The advice may not have tried this choice of cards, so the two are set side by side."""
    if scales.declaring:
        _, gaps = scales.declarations()
    else:
        _, gaps = scales.compare([advice.action, choice.answer], 0)
    advised = about(Estimate(advice.chance, advice.margin))
    if not {advice.action, choice.answer} <= gaps.keys():  # too few deals fit to compare them
        return Grade.STYLE, f"the coach's way had a chance of {advised}"
    mine = gaps[choice.answer]
    gave = f"that gave a chance of {about(mine.chances.chance)}"
    if mine.close or mine.same or gaps[advice.action].gain.mean:
        return Grade.CLOSE, gave
    if advice.chance <= mine.chances.chance.mean:
        return Grade.STYLE, f"{gave}, but won fewer chips on average"
    return Grade.WRONG, f"{gave} instead of {advised}"
