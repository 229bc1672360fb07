"""The picture of Montmort's series C."""

from typing import Any

from deludo.core.pictures import CURVES, GREY, WHOLE_TICKS, NoData, Rows, is_for_phone, picture
from deludo.core.text import counted

TERMS_SHOWN = 9


@picture("series", "Series C under its two readings", "treize_series", series_of="montmort")
def draw_series(figure: Any, rows: Rows) -> None:
    """The partial sums of Montmort's series C under each reading, beside those of series B, whose sum it is
    said to share.
    """
    sums: dict[str, dict[int, float]] = {}
    for row in sorted(rows, key=lambda row: (row["series"] != "C", row["reading"], row["terms"])):
        if row["series"] in ("B", "C"):
            name = f"C, {row['reading'].replace('_', ' ')}" if row["series"] == "C" else "B"
            sums.setdefault(name, {})[row["terms"]] = row["partial_sum_float"]
    if not sums:
        raise NoData
    axes = figure.subplots()
    looks = [CURVES[1], CURVES[0], *CURVES[2:]]
    for (name, values), look in zip(sums.items(), looks, strict=False):
        terms, last = list(values)[:TERMS_SHOWN], max(values)
        look = {"color": GREY, "linestyle": "--", "zorder": 1} if name == "B" else look
        label = f"{name}: {values[last]:.5f} after {counted(last, 'term')}"
        axes.plot(terms, [values[count] for count in terms], label=label, **look)
    axes.set(xlabel="Terms taken of each part", ylabel="Partial sum")
    axes.locator_params("x", **WHOLE_TICKS)
    if is_for_phone(figure):
        figure.legend(loc="outside lower center")
    else:
        axes.legend(loc="lower right")
