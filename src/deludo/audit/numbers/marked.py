"""Chooses among the readings of a figure with marks in it: `44[1]`, `1334[96]`, `0.6(3)`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from deludo.audit.numbers.compare import Judgement, fits
from deludo.core.checks import Reason
from deludo.core.exact import Exact
from deludo.notation import Figure, Style, Unreadable, read
from deludo.notation.figure import FAR
from deludo.notation.marks import Mark, unmarked

_NOTE_NAME = re.compile(r"\W{0,2}(\w{1,2})\b").match


class Rival(NamedTuple):
    mark: Mark
    figure: Figure


def rivals_of(text: str, style: Style, plain: Figure | None) -> list[Rival]:
    """Every way in which the text can be read. `plain` is how it reads as it stands, if at all."""
    rivals = [Rival(Mark.NONE, plain)] if plain else []
    for mark, bare, kept in unmarked(text):
        with suppress(Unreadable):
            figure = read(bare, style)
            rivals.append(Rival(mark, replace(figure, text=text, after=figure.after + kept)))
    return rivals


def settle(
    rivals: Mapping[int, list[Rival]],
    truths: Sequence[Exact | None],
    notes: Sequence[str],
    usual: Counter[object],
) -> dict[int, Figure | Judgement]:
    """A reading that is far from the truth was not meant. Among the others, the rest of the table decides.

    `notes` are its captions and footnotes. `usual` counts its unmarked figures by their precision.
    """
    plausible = {n: _plausible(each, truths[n]) for n, each in rivals.items()}
    shown = {each[0].mark for each in plausible.values() if len(each) == 1}
    named = {found[1] for note in notes if (found := _NOTE_NAME(note))}
    precision = next((each for each, count in usual.most_common(1) if count > 1), None)
    settled: dict[int, Figure | Judgement] = {}
    for n, left in plausible.items():
        for is_likelier in (
            lambda rival: rival.mark is Mark.FOOTNOTE and rival.figure.after.strip(" [](){}^") in named,
            lambda rival: rival.mark in shown,
            lambda rival: rival.figure.approximate and rival.figure.in_units(1) == precision,
        ):
            left = [*filter(is_likelier, left)] or left
        truth = truths[n]
        outcomes = {fits(rival.figure, truth) for rival in left} if truth is not None else {True}
        settled[n] = left[0].figure if len(outcomes) == 1 else _in_doubt(left)
    return settled


def _plausible(rivals: list[Rival], truth: Exact | None) -> list[Rival]:
    if truth is None or len(rivals) == 1:
        return rivals
    exact = [rival for rival in rivals if rival.figure.value == truth]
    near = [rival for rival in rivals if fits(rival.figure, truth) or rival.figure.is_within(FAR, truth)]
    return exact[:1] or near or [min(rivals, key=lambda rival: abs(rival.figure.value - truth))]


def _in_doubt(rivals: list[Rival]) -> Judgement:
    ways = " or ".join(rival.mark for rival in rivals)
    cause = f"'{rivals[0].figure.text}' may be read {ways}, and is right in only one way"
    return Judgement(Reason.ILLEGIBLE, f"{cause}: type the number alone")
