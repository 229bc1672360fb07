"""The look that the pictures share, and files that are the same on every run."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from matplotlib import style
from matplotlib.figure import Figure

from deludo.core.atomic import write_file
from deludo.datasets.parquet import read_table

Rows = list[dict[str, Any]]

WIDTH = 7.2
INK, GREY, BLUE, RED = "#1d1d1f", "#77777c", "#23568c", "#b3261e"
# Lines differ in their marks as well as in their colours.
LINES: list[dict[str, Any]] = [
    {"color": colour, "marker": marker, "markersize": 3.5}
    for colour, marker in [(BLUE, "o"), (RED, "s"), ("#2c7355", "^"), ("#996a13", "D")]
]
_STYLE = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "font.size": 9.5,
    "legend.frameon": False,
    "lines.linewidth": 1.3,
    "savefig.dpi": 130,
    "svg.hashsalt": "deludo",
    "text.parse_math": False,
}
_NO_METADATA = {"svg": dict.fromkeys(["Creator", "Date", "Format", "Type"]), "png": {"Software": None}}


class NoData(Exception):
    """The configured ranges leave nothing to draw."""


def read_rows(path: str | Path) -> Rows:
    return read_table(path)[0].to_pylist()


def write_picture(draw: Callable[[Figure], None], *paths: str | Path) -> None:
    """As SVG or PNG, by the suffix. A picture that lacks its data says so."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((WIDTH, 3.1), layout="constrained")
        try:
            draw(figure)
        except NoData:
            figure = Figure((WIDTH, 0.6))
            words = "The ranges in the config leave out the data for this picture."
            figure.text(0.5, 0.5, words, ha="center", va="center", color=GREY)
        for path in paths:
            kind, buffer = Path(path).suffix[1:], io.BytesIO()
            figure.savefig(buffer, format=kind, metadata=_NO_METADATA[kind])
            write_file(path, buffer.getvalue())
