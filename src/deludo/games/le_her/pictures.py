"""The picture of Fisher's saddle point."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from deludo.core.pictures import BLUE, INK, RED, WHOLE_TICKS, NoData, Rows, picture, side_by_side

# Fisher's game: B changes up to the 6 or up to the 7, and A up to the 7 or up to the 8.
B_THRESHOLDS, A_THRESHOLDS = (6, 7), (7, 8)
Ends = tuple[Fraction, Fraction]  # a straight line's values at 0 and at 1


@picture("le_her", "The saddle point of le Her", "le_her_payoffs")
def draw_saddle(figure: Any, rows: Rows) -> None:
    """Fisher's two figures, drawn from the computed chances. The broken lines are the opponent's two pure
    replies, and the thick line is the better of them for him.
    """
    win = {(row["b_threshold"], row["a_threshold"]): Fraction(row["win_exact"]) for row in rows}
    if not all((b, a) in win for b in B_THRESHOLDS for a in A_THRESHOLDS):
        raise NoData
    games = math.lcm(*(win[b, a].denominator for b in B_THRESHOLDS for a in A_THRESHOLDS))
    (kept, kept_changed), (changed, both_changed) = (
        [win[b, a] * games for a in A_THRESHOLDS] for b in B_THRESHOLDS
    )
    left, right = side_by_side(figure, 2, sharey=True)
    _replies(left, {"A keeps his 8": (kept, changed), "A changes it": (kept_changed, both_changed)}, min)
    _replies(right, {"B keeps his 7": (kept, kept_changed), "B changes it": (changed, both_changed)}, max)
    left.set(title="B's least expectation", xlabel="p′, how often B changes his 7")
    right.set(title="B's greatest expectation", xlabel="p, how often A changes his 8")
    figure.supylabel(f"Games that B wins, of {games}", fontsize="medium")
    left.locator_params("y", **WHOLE_TICKS)


def _replies(axes: Any, replies: dict[str, Ends], better: Callable[..., Fraction]) -> None:
    (first, first_end), (second, second_end) = replies.values()
    crossing = (second - first) / (first_end - first - second_end + second)
    value = first + (first_end - first) * crossing
    for (name, ends), dashes, colour in zip(replies.items(), ["--", ":"], [BLUE, RED], strict=True):
        axes.plot([0, 1], list(map(float, ends)), dashes, color=colour, label=name)
    envelope = [better(first, second), value, better(first_end, second_end)]
    axes.plot([0, float(crossing), 1], list(map(float, envelope)), color=INK, linewidth=2.4)
    saddle = float(crossing), float(value)
    axes.plot(*saddle, "o", color=INK)
    offset = (0, 20 if better is min else -26)
    axes.annotate(f"{float(value):g}", saddle, offset, textcoords="offset points", ha="center")
    axes.set_xticks([0, float(crossing), 1], ["0", str(crossing), "1"])
    axes.legend(loc="upper left" if better is min else "upper right")
