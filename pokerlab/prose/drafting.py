"""A text with what was made of each sentence, for mending it until it is a game."""

import gc
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal

from pokerlab.english import listed
from pokerlab.errors import PokerError, in_python, quoted
from pokerlab.prose import describing
from pokerlab.prose.describing import SHOWDOWN, Account
from pokerlab.prose.following import Outcome
from pokerlab.prose.known import Known
from pokerlab.prose.passages import ASIDE, Passage, passages
from pokerlab.prose.sketch import ASSUMED, Misfit
from pokerlab.prose.suggesting import NEAREST, rewordings
from pokerlab.prose.writing import said
from pokerlab.reader import Variant
from pokerlab.reader.lines import NAME_AND_NUMBER, classify
from pokerlab.reader.sentences import read_rule
from pokerlab.reader.sheet import MAX_NAME_LENGTH, UNTITLED, Sheet, read_sheets
from pokerlab.rules.nodes import Showdown

Status = Literal["rule", "restates", "remark", "unread"]
MOST_CHARACTERS = 100_000
_WHOLE_GAME = re.compile(r"(?is)(?=.*\b(?:deal[st]?|gets?)\b)(?=.*\b(?:wins?|showdown)\b)")
_OPENS = "The best hand showing opens a betting round, unless a rule says who does."


@dataclass(frozen=True)
class Sentence:
    """``status`` is "rule", "restates" (it is true of the game already), "remark" or "unread".

    An unread sentence that is not ``binding`` lies outside the rules, so the game still opens.
    """

    text: str
    status: Status
    why: str = field(repr=False)
    span: tuple[int, int] = field(repr=False)
    line: int = field(repr=False)
    binding: bool = field(repr=False)
    _outcome: Outcome = field(repr=False, compare=False)
    _reword: Callable[[], tuple[str, ...]] = field(repr=False, compare=False)

    @cached_property
    def means(self) -> str:
        """The sentence said back in the plain words of a rule sheet."""
        if self.status != "rule":
            return "This is so already." * (self.status == "restates")
        added, dropped = self._outcome.added, self._outcome.dropped
        gone = [x for x in dropped if x.subject not in {y.subject for y in added}]
        try:
            start = f"Played like {self._outcome.base}." * bool(self._outcome.base)
            parts = (start, said(added), *(f"No longer: {said([x])}" for x in gone))
            return " ".join(filter(None, parts))
        except Misfit:
            return self.text

    @cached_property
    def suggestions(self) -> tuple[str, ...]:
        """Wordings that would be read in its place, and keep its numbers, cards and sense."""
        return self._reword() if self.status == "unread" else ()


class Draft:
    """Get one from ``draft``. ``variant`` is the game, or ``None`` while any sentence is unread.

    ``problem`` says why sentences that all read make no game, and ``assumed`` lists the
    conventions that fill the text's silences.
    """

    def __init__(self, text: str, known: Known) -> None:
        sheets = read_sheets(text)
        self.text, self._known, self.name = text, known, sheets[0].name if sheets else UNTITLED
        whole = [x for x in sheets if x.number or _WHOLE_GAME.match(" ".join(x.rules)[:5000])]
        self._passages: list[Passage] = []
        if whole[1:]:
            names = listed([*(x.name for x in sheets[:3]), *["more"] * (len(sheets) > 3)])
            way = in_python(
                "Use load() for several", otherwise="Keep one, or upload them as a file"
            )
            problem = f"The text holds {len(sheets)} games ({names}). {way}."
            account = Account(problem=problem)
        elif not sheets:
            problem = "There are no rules to read. Write one to a line: '1. Deal each player...'"
            account = Account(problem=problem)
        else:
            with _collector_paused():
                account = self._account(sheets)
        self.problem, self.fault, self.described = account.problem, account.fault, account.described
        self.sentences = tuple(self._sentence(at, account) for at in range(len(self._passages)))
        game = account.game
        if game and any({*x} - {"first"} for x in game.plan.usual_openers.values()):
            account.assumed.append(_OPENS)
        self.assumed = tuple(dict.fromkeys(account.assumed))
        flagged = tuple(x.text for x in self.sentences if x.status == "unread")
        if game and (flagged or account.described):
            notes = (*game.notes, *(f"{ASSUMED} {x}" for x in self.assumed * account.described))
            game = Variant(replace(game.sheet, notes=notes, unheeded=flagged))
        self.opens = game
        self.variant = None if flagged else game

    def _account(self, sheets: list[Sheet]) -> Account:
        sheet, refusal = sheets[0], ""
        try:
            game = None if sheets[1:] else Variant(sheet)
        except PokerError as error:
            game, refusal = None, str(error)
        assumed = []
        if refusal and sheet.plain and not any(map(_decides, sheet.rules)):
            try:
                game = Variant(replace(sheet, rules=(*sheet.rules, "Showdown.")))
                assumed.append(SHOWDOWN)
            except PokerError as error:
                refusal = str(error)
        if len(self.text) > MOST_CHARACTERS:
            if game:
                return Account(game=game)
            if sheet.numbered:
                sheet.check()
            raise PokerError(
                f"The text is no plain sheet, and a description has at most {MOST_CHARACTERS:,} "
                "characters. Leave out what is not about the rules."
            )
        self._passages = describing.joined(passages(self.text))
        found = list(enumerate(self._passages))
        as_written = sheet.numbered and refusal and sheet.plain
        if game or not (as_written and not sheet.summary):
            account = (
                describing.of_sheet(game.sheet, game, found, self._known)
                if game
                else describing.of_description(self._heading(sheet), found, self._known)
            )
            if account.game or not as_written:
                account.assumed += assumed
                return account
        # Every rule reads as it stands, so the fault is the game's and not the wording's.
        account = describing.of_sheet(sheet, None, found, self._known)
        return replace(account, problem=refusal, fault=describing.fault(sheet.rules))

    def _heading(self, sheet: Sheet) -> Sheet:
        """A description's name, family and remarks."""
        titles = [x.text for x in self._passages if x.place == "title"]
        line = classify(titles[0]) if titles else None
        name = line.text.rstrip(".:") if line else UNTITLED
        numbered = NAME_AND_NUMBER.fullmatch(name)
        summary, notes = (
            [x.text for x in self._passages if x.place in places]
            for places in (("summary",), ("notes", "aside"))
        )
        self.name = (numbered[1] if numbered else name)[:MAX_NAME_LENGTH] or UNTITLED
        return replace(sheet, name=self.name, summary=" ".join(summary), notes=tuple(notes))

    def _sentence(self, at: int, account: Account) -> Sentence:
        passage, outcome = self._passages[at], account.outcomes.get(at, Outcome(talk=True))
        status: Status = "rule" if outcome.added or outcome.dropped or outcome.base else "restates"
        status = "unread" if outcome.why else "remark" if outcome.talk else status

        def meaning(words: str) -> str | None:
            start = passage.span[0]
            there = self._spliced(passage.span, words).sentences
            new = [x for x in there if start <= x.span[0] < start + len(words)]
            fits = new and all(x.status in ("rule", "restates") for x in new)
            return " ".join(x.means for x in new if x.status == "rule") if fits else None

        reword = partial(rewordings, passage.text, self._known, meaning)
        binding = at not in account.loose
        return Sentence(
            passage.text, status, outcome.why, passage.span, passage.line, binding, outcome, reword
        )

    def _spliced(self, span: tuple[int, int], words: str) -> "Draft":
        return Draft(self.text[: span[0]] + words + self.text[span[1] :], self._known)

    def reworded(self, sentence: Sentence, words: str) -> "Draft":
        """The draft with other words in the place of one of its sentences."""
        if sentence not in self.sentences:
            raise PokerError(f"{quoted(sentence)} is not one of this draft's sentences.")
        if not isinstance(words, str):
            raise PokerError(f"A sentence is some text, not {quoted(words)}.")
        return self._spliced(sentence.span, words)

    def set_aside(self, sentence: Sentence) -> "Draft":
        """The draft with one of its sentences marked as a remark."""
        words = getattr(sentence, "text", "").translate(str.maketrans("[]", "()"))
        return self.reworded(sentence, ASIDE.format(words))

    def game(self) -> Variant:
        """The game, or a ``PokerError`` that quotes the first sentence in its way."""
        if self.opens:
            return self.opens
        failed = [
            (at, x) for at, x in enumerate(self.sentences) if x.status == "unread" and x.binding
        ]
        if not failed:
            raise PokerError(self.problem)
        at, first = failed[0]
        passage = self._passages[at]
        where = f"rule {passage.item}" if passage.listed else f"sentence {at + 1}"
        nearest = "".join(NEAREST.format(x) for x in first.suggestions[:1])
        others = f" {len(failed) - 1} more cannot be read either." * (len(failed) > 1)
        more = in_python(" pl.draft(text) shows what is made of each sentence.")
        raise PokerError(
            f"{self.name}: {where} (line {first.line}), {quoted(first.text, 200)}, cannot be read: "
            f"{first.why}.{others}{more}{nearest}"
        )

    def __repr__(self) -> str:
        lines = [
            f"{x.status:8} {x.text}"
            + f"\n{'':8} → {x.means or x.why}" * (x.status in ("rule", "unread"))
            for x in self.sentences
        ]
        lines += [f"assumed  {x}" for x in self.assumed] + [self.problem] * bool(self.problem)
        return "\n".join(lines)


def _decides(rule: str) -> bool:
    return any(isinstance(node, Showdown) for node in read_rule(rule))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Charts are many small objects that all stay in use. Searching them takes a third longer."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
