"""The picture of a row's totals."""

from typing import Any

from deludo.core.pictures import BLUE, CURVES, GREY, NoData, Rows, picture, side_by_side
from deludo.core.text import counted
from deludo.games.trente.limits import FINAL_TOTALS


@picture("row_totals", "Row totals at Trente et Quarante", "trente_totals")
def draw_row_totals(figure: Any, rows: Rows) -> None:
    """The chance of each total of the first row, and how little it changes with the shoe."""
    chances: dict[int, dict[int, float]] = {}
    for row in sorted(rows, key=lambda row: (row["decks"], row["total"])):
        if row["total"] in FINAL_TOTALS:
            chances.setdefault(row["decks"], {})[row["total"]] = 100 * row["probability_float"]
    if not chances:
        raise NoData
    (decks, base), *others = chances.items()
    panels = side_by_side(figure, 2 if others else 1)
    panels[0].bar(list(base), list(base.values()), color=BLUE, width=0.7)
    panels[0].set(title=_shoe(decks).capitalize(), ylabel="Chance, per cent")
    for (decks, shoe), look in zip(others, [*CURVES[1:], CURVES[0]], strict=False):
        panels[1].plot(list(shoe), [shoe[total] - base[total] for total in shoe], label=_shoe(decks), **look)
    if others:
        panels[1].axhline(0, color=GREY, linewidth=0.6, zorder=0)
        panels[1].set(title="What another shoe changes", ylabel="Difference, percentage points")
        panels[1].legend()
    for axes in panels:
        axes.set(xlabel="Total of the row", xticks=FINAL_TOTALS)


def _shoe(decks: int) -> str:
    return counted(decks, "deck") if decks else "with replacement"
