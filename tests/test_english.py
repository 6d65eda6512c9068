"""Plurals, lists and numbers in words."""

from pokerlab.english import counted, listed, plural, seats, spelled


def test_plurals():
    assert [counted(number) for number in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert [plural(noun) for noun in ("six", "flush", "pass")] == ["sixes", "flushes", "passes"]
    assert plural("six", 1) == "six"


def test_numbers_are_spelled_up_to_twenty():
    assert [spelled(number) for number in (-1, 0, 13, 20, 21)] == [
        *("-1", "zero", "thirteen", "twenty", "21")
    ]


def test_lists():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed(iter("ab"), "or") == "a or b"
    assert (seats([1]), seats(iter([1, 2]))) == ("seat 1", "seats 1 and 2")
