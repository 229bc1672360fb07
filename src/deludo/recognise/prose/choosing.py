"""Tries a figure against the few events that its words can mean, with the audit's own judge."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from deludo.audit.figures import is_long_slip
from deludo.audit.judged import Judged
from deludo.audit.numbers.judge import judge_figure
from deludo.core.checks import NOT_JUDGED, Verdict
from deludo.core.errors import DeludoError
from deludo.core.exact import exact_text
from deludo.datasets.values import Values
from deludo.formulas.budget import Budget
from deludo.formulas.evaluator import Evaluator
from deludo.notation import Figure, is_readable, read
from deludo.notation.finding import ENGLISH, FigureForm
from deludo.recognise.prose.sentences import Mention
from deludo.recognise.prose.setting import Distance
from deludo.sources.records import TextFigure

# Odds of 3 to 1 are a rounding of 3.4 to 1, but nobody would print them for 3.9 to 1 without a word.
ROUGHEST = Fraction(7, 6)
_TELLING_CASES = 30
_MOST_BITS = 3000
_STEPS_OF_A_GUESS = 500_000


class Choice(NamedTuple):
    """The `fields` of a figure's record under one reading, and how it fares under that."""

    fields: dict[str, Any]
    figure: Figure
    judged: Judged
    distance: Distance = Distance.SENTENCE
    is_likeliest: bool = True

    @property
    def fits(self) -> bool:
        return self.judged.check.verdict is Verdict.AGREES

    @property
    def gap(self) -> Fraction:
        """By what factor the figure is off. A chance is taken as odds."""
        said, true = (x / (1 - x) if x < 1 else x for x in (self.figure.value, Fraction(self.judged.truth)))
        return max(said / true, true / said)

    @property
    def is_telling(self) -> bool:
        """Whether it is too near the value, and too long, to be so by accident."""
        is_long = max(self.figure.value.as_integer_ratio()) >= _TELLING_CASES
        return self.is_near_miss or (self.fits and is_long and self.gap < Fraction(51, 50))

    @property
    def is_near_miss(self) -> bool:
        """Whether it fails by so little, for its length, that it must be meant for this value."""
        is_long = re.search("[1-9][0-9]{3,}[1-9]", re.sub("[.,]", "", self.figure.text))
        return self.is_slip or bool(is_long and not self.fits and self.gap < Fraction(201, 200))

    @property
    def is_round(self) -> bool:
        """Whether it has so few digits that a hedge may excuse some way off."""
        return all(
            len(each.strip("0")) < 3 for each in re.findall("[0-9]+", re.sub("[.,]", "", self.figure.text))
        )

    @property
    def is_slip(self) -> bool:
        return is_long_slip(self.judged)


class Chooser:
    def __init__(self, values: Values) -> None:
        self._values, self._evaluator = values, Evaluator(values)
        self._known = {"": Fraction()}

    def value(self, formula: str) -> Fraction:
        """0 for a guess that is invalid or too large, which must not stop a scan."""
        if formula not in self._known:
            try:
                value = Fraction(self._evaluator.formula(formula)({}, Budget(limit=_STEPS_OF_A_GUESS)).value)
            except (DeludoError, TypeError):
                value = Fraction()
            self._known[formula] = value * (max(value.as_integer_ratio()).bit_length() < _MOST_BITS)
        return self._known[formula]

    def choices(self, mention: Mention, printed: str) -> Iterator[Choice]:
        """One for each event, and for each side that the words leave open."""
        is_count, side = mention.found.form is FigureForm.COUNT, mention.features.get("side")
        for event in dict.fromkeys([*mention.events, *mention.remote_events]):
            formula, statement = event.meaning(is_count)
            readings = [(formula, statement)] if is_count or self.value(formula) < 1 else []
            # "The odds against it are 1 in 36" is a loose way to give the chance itself.
            if (
                readings
                and side == "against"
                and mention.found.form not in (FigureForm.ODDS, FigureForm.EVENS, FigureForm.COUNT)
            ):
                readings.insert(0, (f"1 - {formula}", f"the chance against {event.words}"))
            for reading in readings:
                choice = self.tried(printed, *reading, side)
                if choice and (event in mention.events or choice.is_telling):
                    yield choice._replace(distance=event.distance, is_likeliest=event in mention.events[:1])

    def tried(self, printed: str, formula: str, statement: str, side: str | None = None) -> Choice | None:
        """Odds are taken as rounded where they can be meant so, and on the nearer side if they state none."""
        value = self.value(formula)
        if value <= 0 or not is_readable(printed, ENGLISH) or (figure := read(printed, ENGLISH)).value <= 0:
            return None
        fields: dict[str, Any] = {"against": formula, "statement": statement, "decimal_mark": "."}
        is_rounded = False
        if figure.notation == "odds":
            side = side or ("on" if (2 * figure.value >= 1) == (2 * value >= 1) else "against")
            fields |= {"odds": side, "statement": statement.replace("the chance of", f"the odds {side}")}
            is_shorter = 3 * figure.value.denominator < 2 * value.denominator
            is_rounded = is_shorter or bool(re.search(r"0 to 1$|ty to one$", printed))
        for approximate in [True, False] if is_rounded else [False]:
            fields = fields | {"approximate": approximate}
            known: dict[str, Any] = fields | {
                "id": "",
                "locator": "",
                "printed": printed,
                "against": exact_text(value),
            }
            judged = judge_figure("", TextFigure(**known), self._evaluator, self._values)
            if judged.check.verdict in NOT_JUDGED or not judged.figure:
                return None
            choice = Choice(fields, judged.figure, judged)
            if figure.approximate or not choice.fits or choice.gap <= ROUGHEST:
                break
        return choice
