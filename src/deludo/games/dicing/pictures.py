"""The picture of the totals of dice."""

from typing import Any

from deludo.core.pictures import CURVES, WHOLE_TICKS, NoData, Rows, picture
from deludo.core.text import counted


@picture("dice", "The totals of dice", "dice_totals")
def draw_totals(figure: Any, rows: Rows) -> None:
    """The chance of each total with common dice. It is flat for one die, and nears a bell as dice are
    added.
    """
    chances: dict[int, dict[int, float]] = {}
    for row in rows:
        if row["faces"] == 6:
            chances.setdefault(row["dice"], {})[row["total"]] = 100 * (row["chance_float"] or 0)
    if not chances:
        raise NoData
    axes = figure.subplots()
    for (dice, curve), look in zip(sorted(chances.items()), CURVES, strict=False):
        axes.plot(list(curve), list(curve.values()), label=counted(dice, "die", "dice"), **look)
    axes.set(xlabel="Total", ylabel="Chance, per cent", ylim=(0, None))
    axes.locator_params("x", **WHOLE_TICKS)
    axes.grid(axis="y", linewidth=0.3)
    axes.legend()
