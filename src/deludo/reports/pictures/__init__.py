"""The report's pictures. Only the modules that draw them load matplotlib."""

from typing import NamedTuple


class Picture(NamedTuple):
    title: str
    caption: str


PICTURES = {
    "series": Picture(
        "Series C under its two readings",
        "The partial sums of Montmort's series C under each reading, beside those of series B, "
        "whose sum it is said to share.",
    ),
    "gale": Picture(
        "Who wins Gale's Vingt-et-un",
        "The winner with cards 1 to n and target m, under best play. A frame shows the range of a printed "
        "table, and a mark a cell in which that table is wrong. Nothing is drawn past the total of all "
        "the cards, or outside the computed range.",
    ),
    "le_her": Picture(
        "The saddle point of le Her",
        "Fisher's two figures, drawn from the computed chances. The broken lines are the opponent's two pure "
        "replies, and the thick line is the better of them for him.",
    ),
    "banker": Picture(
        "The banker's advantage at Pharaon and Bassette",
        "His expected gain on a stake, when q of the p cards left are of the punter's rank and at least one "
        "is not. The scale is logarithmic.",
    ),
    "row_totals": Picture(
        "Row totals at Trente et Quarante",
        "The chance of each total of the first row, and how little it changes with the shoe.",
    ),
}
