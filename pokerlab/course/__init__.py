"""What the probability course needs: exercises, worksheets and a few plain pictures."""

from pokerlab.course.charts import bars, grid, intervals, lines
from pokerlab.course.checking import check, hint, versus
from pokerlab.course.pictures import deck, show
from pokerlab.course.printing import worksheets

__all__ = [
    "bars",
    "check",
    "deck",
    "grid",
    "hint",
    "intervals",
    "lines",
    "show",
    "versus",
    "worksheets",
]
