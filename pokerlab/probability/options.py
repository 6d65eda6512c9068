"""Reading the small options of a question."""

from pokerlab.errors import PokerError, quoted


def word(given: object) -> str:
    """A word that names an option, in whatever case it was typed. Anything else is no word."""
    return " ".join(given.lower().split()) if isinstance(given, str) else ""


def switch(given: object, name: str) -> bool:
    """An option that is on or off. An array of several values is neither."""
    try:
        return bool(given)
    except (TypeError, ValueError):
        raise PokerError(f"{name} must be True or False, not {quoted(given)}.") from None
