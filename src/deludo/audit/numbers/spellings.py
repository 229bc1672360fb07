"""Figures that a table shows to be in another notation than they seem: 6.25 for 6¼, 12/8 for 12s. 8d."""

import re
from collections.abc import Sequence

from deludo.audit.numbers.compare import fits
from deludo.audit.numbers.shortened import Found, Reread
from deludo.core.exact import Exact
from deludo.notation import Figure
from deludo.notation.figure import FAR
from deludo.notation.respelt import respelt

_QUARTERS = {"25": "¼", "5": "½", "75": "¾", "": ""}
_DECIMALS = re.compile(r"(?<=[0-9])([.,·])([0-9]+)")
_SHILLINGS = re.compile(r"[0-9]{1,3}/(?:[0-9]|1[01])").fullmatch


def read_quarters(truths: Sequence[Exact | None], found: list[Found], reread: Reread) -> None:
    """Odds whose decimals are all halves and quarters may be rounded to those."""
    quarters: dict[int, tuple[Figure, Figure, Exact]] = {}
    wholes: dict[int, Figure] = {}
    for n, (figure, truth) in enumerate(zip(found, truths, strict=True)):
        if not isinstance(figure, Figure) or figure.notation not in ("odds", "one in") or truth is None:
            continue
        if not (decimals := _DECIMALS.search(figure.text)):
            wholes[n] = figure
            continue
        if (part := _QUARTERS.get(decimals[2].rstrip("0"))) is None:
            return
        if not figure.relation and (mixed := reread(n, figure.text.replace(decimals[0], part, 1))):
            quarters[n] = figure, _in_decimals(figure.text, mixed.loosened(False), decimals[1]), truth
    failing = {n: (mixed, truth) for n, (figure, mixed, truth) in quarters.items() if not fits(figure, truth)}
    helped = sum(fits(*pair) for pair in failing.values())
    if helped > 1 and 2 * helped >= len(failing):
        for n, (_, mixed, _) in quarters.items():
            found[n] = mixed
        for n, whole in wholes.items():
            found[n] = whole if whole.relation else whole.loosened(False)


def _in_decimals(text: str, mixed: Figure, mark: str) -> Figure:
    spelling = str.maketrans({part: mark + digits for digits, part in _QUARTERS.items() if part})
    return respelt(text, mixed, lambda plain: re.sub("(?<![0-9])(?=[¼½¾])", "0", plain).translate(spelling))


def read_shillings(truths: Sequence[Exact | None], found: list[Found], reread: Reread) -> None:
    """`12/8` is money where it is far from the truth as a fraction, and another cell is money too."""
    sums: dict[int, Figure] = {}
    shown = 0
    for n, (figure, truth) in enumerate(zip(found, truths, strict=True)):
        if not isinstance(figure, Figure) or truth is None:
            continue
        shown += 2 * (figure.notation == "money")
        if _SHILLINGS(figure.text) and not figure.is_within(FAR, truth):
            money = reread(n, figure.text.replace("/", "s. ") + "d.")
            if money and money.is_within(FAR, truth):
                sums[n] = respelt(
                    figure.text, money, lambda plain: plain.replace("s. ", "/").removesuffix("d.")
                )
                shown += fits(money, truth)
    for n, money in sums.items() if shown > 1 else ():
        found[n] = money
