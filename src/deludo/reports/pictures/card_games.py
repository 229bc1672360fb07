"""The pictures that rest on the datasets alone."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from deludo.reports.pictures.canvas import BLUE, GREY, INK, LINES, RED, NoData, Rows

TERMS_SHOWN = 9
# Fisher's game: B changes up to the 6 or up to the 7, and A up to the 7 or up to the 8.
B_THRESHOLDS, A_THRESHOLDS = (6, 7), (7, 8)
ROW_ENDS = range(31, 41)
Line = tuple[Fraction, Fraction]  # its values at 0 and at 1


def drawings(datasets: Mapping[str, Rows]) -> dict[str, Callable[[Figure], None]]:
    return {
        "series": partial(draw_series, datasets["treize_series"]),
        "le_her": partial(draw_saddle, datasets["le_her_payoffs"]),
        "banker": partial(draw_banker, {"Pharaon": datasets["pharaon"], "Bassette": datasets["bassette"]}),
        "row_totals": partial(draw_row_totals, datasets["trente_totals"]),
    }


def draw_series(rows: Rows, figure: Figure) -> None:
    sums: dict[str, dict[int, float]] = {}
    for row in sorted(rows, key=lambda row: (row["series"] != "C", row["reading"], row["terms"])):
        if row["series"] in ("B", "C"):
            name = f"C, {row['reading'].replace('_', ' ')}" if row["series"] == "C" else "B"
            sums.setdefault(name, {})[row["terms"]] = row["partial_sum_float"]
    if not sums:
        raise NoData
    axes = figure.subplots()
    looks = [LINES[1], LINES[0], *LINES[2:]]
    for (name, values), look in zip(sums.items(), looks, strict=False):
        terms, last = list(values)[:TERMS_SHOWN], max(values)
        look = {"color": GREY, "linestyle": "--", "zorder": 1} if name == "B" else look
        label = f"{name}: {values[last]:.5f} after {last} term{'s' * (last > 1)}"
        axes.plot(terms, [values[count] for count in terms], label=label, **look)
    axes.set(xlabel="Terms taken of each part", ylabel="Partial sum")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(loc="lower right")


def draw_saddle(rows: Rows, figure: Figure) -> None:
    win = {(row["b_threshold"], row["a_threshold"]): Fraction(row["win_exact"]) for row in rows}
    if not all((b, a) in win for b in B_THRESHOLDS for a in A_THRESHOLDS):
        raise NoData
    games = math.lcm(*(win[b, a].denominator for b in B_THRESHOLDS for a in A_THRESHOLDS))
    (kept, kept_changed), (changed, both_changed) = (
        [win[b, a] * games for a in A_THRESHOLDS] for b in B_THRESHOLDS
    )
    left, right = figure.subplots(1, 2, sharey=True)
    _draw_replies(left, {"A keeps his 8": (kept, changed), "A changes it": (kept_changed, both_changed)}, min)
    _draw_replies(
        right, {"B keeps his 7": (kept, kept_changed), "B changes it": (changed, both_changed)}, max
    )
    left.set(title="B's least expectation", xlabel="p′, how often B changes his 7")
    right.set(title="B's greatest expectation", xlabel="p, how often A changes his 8")
    left.set_ylabel(f"Games that B wins, of {games}")
    left.yaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))


def _draw_replies(axes: Axes, replies: dict[str, Line], better: Callable[..., Fraction]) -> None:
    (first, first_end), (second, second_end) = replies.values()
    crossing = (second - first) / (first_end - first - second_end + second)
    value = first + (first_end - first) * crossing
    for (name, line), dashes, colour in zip(replies.items(), ["--", ":"], [BLUE, RED], strict=True):
        axes.plot([0, 1], list(map(float, line)), dashes, color=colour, label=name)
    envelope = [better(first, second), value, better(first_end, second_end)]
    axes.plot([0, float(crossing), 1], list(map(float, envelope)), color=INK, linewidth=2.4)
    axes.plot([float(crossing)], [float(value)], "o", color=INK)
    axes.annotate(
        f"{float(value):g}",
        (float(crossing), float(value)),
        (0, 20 if better is min else -26),
        textcoords="offset points",
        ha="center",
    )
    axes.set_xticks([0, float(crossing), 1], ["0", str(crossing), "1"])
    axes.legend(loc="upper left" if better is min else "upper right")


def draw_banker(games: Mapping[str, Rows], figure: Figure) -> None:
    shown = {name: rows for name, rows in games.items() if rows}
    if not shown:
        raise NoData
    panels = figure.subplots(1, len(shown), sharey=True, squeeze=False)[0]
    for axes, (name, rows) in zip(panels, shown.items(), strict=True):
        for q, look in enumerate(LINES, start=1):
            points = sorted(
                (row["p"], 100 * row["advantage_float"]) for row in rows if row["q"] == q < row["p"]
            )
            if points:
                axes.plot(*zip(*points, strict=True), label=f"q = {q}", **look | {"markersize": 2.5})
        axes.set(title=name, xlabel="p, the cards left", yscale="log")
        axes.invert_xaxis()
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
        axes.yaxis.set_minor_formatter(NullFormatter())
        axes.grid(axis="y", linewidth=0.3)
    panels[0].set_ylabel("Per cent of the stake")
    panels[0].legend(loc="upper left")


def draw_row_totals(rows: Rows, figure: Figure) -> None:
    chances: dict[int, dict[int, float]] = {}
    for row in sorted(rows, key=lambda row: (row["decks"], row["total"])):
        if row["total"] in ROW_ENDS:
            chances.setdefault(row["decks"], {})[row["total"]] = 100 * row["probability_float"]
    if not chances:
        raise NoData
    (decks, base), *others = chances.items()
    panels = figure.subplots(1, 2 if others else 1, squeeze=False)[0]
    panels[0].bar(list(base), list(base.values()), color=BLUE, width=0.7)
    panels[0].set(title=_shoe(decks).capitalize(), ylabel="Chance, per cent")
    for (decks, shoe), look in zip(others, [*LINES[1:], LINES[0]], strict=False):
        panels[1].plot(list(shoe), [shoe[total] - base[total] for total in shoe], label=_shoe(decks), **look)
    if others:
        panels[1].axhline(0, color=GREY, linewidth=0.6, zorder=0)
        panels[1].set(title="What another shoe changes", ylabel="Difference, percentage points")
        panels[1].legend()
    for axes in panels:
        axes.set(xlabel="Total of the row", xticks=ROW_ENDS)


def _shoe(decks: int) -> str:
    return f"{decks} deck{'s' * (decks > 1)}" if decks else "with replacement"
