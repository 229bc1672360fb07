"""The totals of a throw of several dice."""

from deludo.core.arguments import whole
from deludo.core.errors import LimitError

MAX_DICE = 2_000
MAX_FACES = 1_000
MAX_TOTAL = 20_000


def total_ways(dice: int, faces: int = 6) -> dict[int, int]:
    """For each possible total, the throws that give it, out of faces ** dice."""
    from flint import fmpz_poly

    dice = whole("dice", dice, 1, limit=MAX_DICE)
    faces = whole("faces", faces, 2, limit=MAX_FACES)
    check_highest_total(dice, faces)
    # A die is x + x^2 + ... + x^faces, and multiplying dice adds their points.
    throws = fmpz_poly([0] + [1] * faces) ** dice
    return {total: int(throws[total]) for total in range(dice, dice * faces + 1)}


def check_highest_total(dice: int, faces: int) -> None:
    if dice * faces > MAX_TOTAL:
        raise LimitError(f"dice times faces is limited to {MAX_TOTAL:,}; {dice * faces:,} was asked for")
