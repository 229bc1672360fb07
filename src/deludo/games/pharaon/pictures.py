"""The picture of the banker's advantage."""

from typing import Any

from deludo.core.pictures import CURVES, WHOLE_TICKS, NoData, Rows, picture, side_by_side


@picture("banker", "The banker's advantage at Pharaon and Bassette", "pharaon", "bassette")
def draw_banker(figure: Any, pharaon: Rows, bassette: Rows) -> None:
    """His expected gain on a stake, when q of the p cards left are of the punter's rank and at least one is
    not. The scale is logarithmic.
    """
    shown = {name: rows for name, rows in [("Pharaon", pharaon), ("Bassette", bassette)] if rows}
    if not shown:
        raise NoData
    panels = side_by_side(figure, len(shown), sharey=True)
    for axes, (name, rows) in zip(panels, shown.items(), strict=True):
        for q, look in enumerate(CURVES, start=1):
            points = [(row["p"], 100 * row["advantage_float"]) for row in rows if row["q"] == q < row["p"]]
            if points:
                axes.plot(*zip(*points, strict=True), label=f"q = {q}", **look | {"markersize": 2.5})
        axes.set(title=name, xlabel="p, the cards left", yscale="log")
        axes.invert_xaxis()
        axes.locator_params("x", **WHOLE_TICKS | {"nbins": 6})
        axes.yaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_minor_formatter("")
        axes.grid(axis="y", linewidth=0.3)
    figure.supylabel("Per cent of the stake", fontsize="medium")
    panels[0].legend(loc="upper left")
