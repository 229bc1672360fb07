"""The picture of the duration of play."""

from typing import Any

from deludo.core.pictures import CURVES, WHOLE_TICKS, NoData, Rows, is_for_phone, picture, side_by_side
from deludo.core.text import counted


@picture("duration", "The duration of play", "duration_of_play")
def draw_duration(figure: Any, rows: Rows) -> None:
    """The chance that one of two equal players has been ruined, by the counters that he began with. Against
    an endless purse ruin is still certain, but far slower.
    """
    fair = [row for row in rows if row["a"] == row["b"] and row["mine"] > 0]
    kinds = {
        "Two equal purses": [row for row in fair if row["theirs"] == row["mine"]],
        "Against an endless purse": [row for row in fair if row["theirs"] == 0],
    }
    shown = {title: kind for title, kind in kinds.items() if kind}
    if not shown:
        raise NoData
    purses = sorted({row["mine"] for kind in shown.values() for row in kind})[-len(CURVES) :]
    panels = side_by_side(figure, len(shown), sharey=True)
    lines = {}
    for axes, (title, kind) in zip(panels, shown.items(), strict=True):
        for purse, look in zip(purses, CURVES, strict=False):
            # Ruin can come only at every other game.
            own = (row for row in kind if row["mine"] == purse and row["games"] % 2 == purse % 2)
            if points := sorted((row["games"], 100 * (row["ended_float"] or 0)) for row in own):
                [lines[counted(purse, "counter")]] = axes.plot(*zip(*points, strict=True), **look)
        axes.set(title=title, xlabel="Games played", ylim=(0, 102))
        axes.locator_params("x", **WHOLE_TICKS | {"nbins": 6})
        axes.grid(axis="y", linewidth=0.3)
    figure.supylabel("Chance that play has ended, per cent", fontsize="medium")
    if lines:
        place, columns = ("lower center", 2) if is_for_phone(figure) else ("right upper", 1)
        figure.legend(list(lines.values()), list(lines), loc=f"outside {place}", ncols=columns)
