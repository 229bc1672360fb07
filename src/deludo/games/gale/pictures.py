"""The grid of Gale's game, with the range and the misprints of each audited table of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle, groupby
from textwrap import shorten
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator

from deludo.core.checks import NOT_JUDGED, WRONG, Check
from deludo.core.text import counted, one_line
from deludo.reports.pictures.canvas import BLUE, INK, RED, WIDTH, NoData, Rows

MOST_TABLES = 4
DRAWS_SHOWN = 8
_OUTCOMES = {1: ("Player 1 wins", "#b9d3ea"), 2: ("Player 2 wins", BLUE), 0: ("Draw", "#efede8")}
Game = tuple[int, int]  # n and m


@dataclass
class PrintedRange:
    name: str
    games: list[Game] = field(default_factory=list)
    wrong: list[Game] = field(default_factory=list)
    unjudged: int = 0

    @property
    def corners(self) -> tuple[Game, Game]:
        ns, ms = zip(*self.games, strict=True)
        return (min(ns), min(ms)), (max(ns), max(ms))


def printed_ranges(checks: Iterable[Check]) -> list[PrintedRange]:
    tables: dict[tuple[str, str], PrintedRange] = {}
    for check in checks:
        if check.kind == "cell" and check.dataset == "gale_grid" and check.key:
            key = dict(pair.split("=") for pair in check.key.split(","))
            name = shorten(one_line(check.locator.rpartition(", row ")[0]), 36, placeholder="…")
            table = tables.setdefault((check.source, check.item), PrintedRange(name))
            table.games.append((int(key["n"]), int(key["m"])))
            table.unjudged += check.verdict in NOT_JUDGED
            if check.verdict in WRONG:
                table.wrong.append(table.games[-1])
    return list(tables.values())[:MOST_TABLES]


def draw_grid(rows: Rows, tables: list[PrintedRange], figure: Figure) -> None:
    """The computed grid, and under it the printed part, enlarged."""
    winners = {(row["n"], row["m"]): row["winner"] for row in rows}
    if not winners:
        raise NoData
    last_win = max((m for (_, m), winner in winners.items() if winner), default=0)
    whole = (max(n for n, _ in winners), last_win + DRAWS_SHOWN)
    views = {"The computed grid": whole}
    if tables:
        ns, ms = zip(*(table.corners[1] for table in tables), strict=True)
        views["The printed range, with its misprints"] = (max(ns) + 1, max(ms) + 1)
    figure.set_size_inches(WIDTH, 0.6 + 2.4 * len(views))
    panels = figure.subplots(len(views), squeeze=False)[:, 0]
    for axes, (title, (n, m)) in zip(panels, views.items(), strict=True):
        _fill(axes, winners)
        axes.set(title=title, xlim=(0.5, m + 0.5), ylim=(0.5, n + 0.5), ylabel="Cards, n")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    panels[-1].set_xlabel("Target, m")
    handles: list[Patch | Line2D] = [Patch(color=colour, label=name) for name, colour in _OUTCOMES.values()]
    for table, dashes, marker in zip(tables, cycle(["-", "--", ":", "-."]), cycle("oD^s"), strict=False):
        (low_n, low_m), (n, m) = table.corners
        for axes in panels:
            size = (m - low_m + 1, n - low_n + 1)
            axes.add_patch(
                Rectangle((low_m - 0.5, low_n - 0.5), *size, fill=False, ec=INK, ls=dashes, lw=0.9)
            )
        mark: dict[str, Any] = {"marker": marker, "ms": 5, "mfc": RED, "mec": "white", "mew": 0.7}
        panels[-1].plot([m for _, m in table.wrong], [n for n, _ in table.wrong], ls="", **mark)
        label = f"{table.name}: {counted(len(table.wrong), 'misprint')}"
        label += f",\n{counted(table.unjudged, 'cell')} not judged" * bool(table.unjudged)
        handles.append(Line2D([], [], color=INK, ls=dashes, lw=0.9, label=label, **mark))
    figure.legend(handles=handles[:3], loc="outside upper right", ncols=3, fontsize=9)
    if tables:
        figure.legend(handles=handles[3:], loc="outside lower center", ncols=2, fontsize=9, handlelength=3.5)


def _fill(axes: Axes, winners: dict[Game, int]) -> None:
    """One box for each run of like cells, which keeps the file small."""
    boxes, colours = [], []
    for (n, winner), run in groupby(sorted(winners), key=lambda game: (game[0], winners[game])):
        targets = [m for _, m in run]
        left, right = targets[0] - 0.5, targets[-1] + 0.5
        boxes.append([(left, n - 0.5), (right, n - 0.5), (right, n + 0.5), (left, n + 0.5)])
        colours.append(_OUTCOMES[winner][1])
    axes.add_collection(PolyCollection(boxes, facecolors=colours, edgecolors="white", linewidths=0.3))
