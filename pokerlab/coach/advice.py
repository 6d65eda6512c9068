"""What the coach says about one decision."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple


class Meaning(NamedTuple):
    """One thing that the seat may do, as ``"Call 2"``, and what that means."""

    label: str
    meaning: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Advice:
    """``action`` is what the coach would have ``seat`` do, as ``act`` takes it, and ``why``.

    ``chance`` is the seat's average share of the chips that it can win, give or take a 95%
    ``margin``. It allows for how the others have played, and ``chance_at_random`` does not.
    ``price`` is the chance at which staying in breaks even, if there is anything to pay.
    """

    seat: int
    action: str
    label: str  # the action as a heading: "Call 2", "Discard 7♥ 2♣"
    why: str
    options: tuple[Meaning, ...]
    assumptions: tuple[str, ...]
    close: bool
    chance: float
    margin: float
    chance_at_random: float
    price: float | None

    def __str__(self) -> str:
        options = (f"- {label}: {meaning}" for label, meaning in self.options)
        notes = (f"- {note}" for note in self.assumptions)
        lead = f"{self.label}. {self.why}"
        return "\n".join([lead, "", "Your options:", *options, "", "What this assumes:", *notes])

    def __repr__(self) -> str:
        return f"<Advice: {self.label}. {self.why}>"

    def _repr_html_(self) -> str:
        options = "".join(
            f"<li><b>{escape(label)}:</b> {escape(meaning)}</li>" for label, meaning in self.options
        )
        notes = "".join(f"<li>{escape(note)}</li>" for note in self.assumptions)
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width: 44em">'
            f"<p><b>{escape(self.label)}.</b> {escape(self.why)}</p><ul>{options}</ul>"
            f"<details><summary>What this assumes</summary><ul>{notes}</ul></details></div>"
        )
