"""The ways to read a column of figures: as counts, as they stand, or in the form that some heading gives."""

import re
from functools import lru_cache
from typing import NamedTuple

from deludo.audit.hypotheses import USUAL_FORMS, Measure
from deludo.audit.numbers.compare import fits
from deludo.core.exact import Exact
from deludo.notation import Figure, Style, infer_decimal_mark
from deludo.notation.headings import read_heading
from deludo.notation.reader import read_if_able
from deludo.notation.style import NO_HEADING, Heading
from deludo.recognise.surroundings import Surroundings
from deludo.tables.layouts import Candidate

_LONGEST_FIGURE = 2_000
_SAMPLE = 12
_SMALL = 1_000
_FEWEST_TRIALS = 50
_IS_FRACTION = re.compile(r"[0-9]+/[0-9]+").fullmatch
_HAS_SIGN = re.compile(r"%|‰|per ?cent| in | out of |[0-9½¼¾⅓⅔] ?(?:to|:) ?[0-9]", re.I).search


class ColumnStyle(NamedTuple):
    """`mark` is the decimal mark. A style that `is_said` is given by the words, or by the figures' signs.

    In one that `is_proportion`, the figures are parts of their own sum.
    """

    heading: Heading
    mark: str
    is_count: bool = False
    is_said: bool = False
    is_proportion: bool = False

    def suits(self, measure: Measure) -> bool:
        needs_chance = self.heading.one_in or self.heading.odds or self.is_proportion
        return measure.is_count == self.is_count and (measure.is_chance or not needs_chance)

    def figure(self, text: str) -> Figure | None:
        return _read(text, self.mark, self.is_count, self.heading)

    def fits(self, figure: Figure, value: Exact) -> bool:
        """Odds and whole numbers are often rounded without a word, and counts are not."""
        may_be_rounded = not (self.is_count or figure.relation)
        return fits(figure, value) or (
            may_be_rounded and figure.notation != "fraction" and fits(figure.loosened(), value)
        )


def styles_of(candidate: Candidate, words: Surroundings) -> list[ColumnStyle]:
    """List the styles under which most of the figures can be read, each reading once."""
    texts = tuple([entry.text for entry in candidate.entries])
    stored = next(filter(None, (entry.token.cell.decimal_mark for entry in candidate.entries)), "")
    return _styles(texts, read_heading(candidate.heading), stored, words, words.announce_chances(candidate))


@lru_cache(maxsize=2**8)  # One column of figures is tried under many sets of labels.
def _styles(
    texts: tuple[str, ...], own: Heading, stored: str, words: Surroundings, are_announced: bool
) -> list[ColumnStyle]:
    sample, styles = texts[:: len(texts) // _SAMPLE + 1], []
    said = [each for each in (own, *words.headings) if any(each)]
    has_signs = 2 * sum(bool(_HAS_SIGN(text)) for text in sample) > len(sample)
    as_counts = ColumnStyle(NO_HEADING, infer_decimal_mark(sample, whole=True) or ".", is_count=True)
    read_whole = (as_counts.figure(text.removesuffix(".0")) for text in sample)
    counts = [figure.units for figure in read_whole if figure and figure.notation == "integer"]
    mark = stored or infer_decimal_mark(sample, whole=False) or "."
    if 2 * len(counts) > len(sample):
        styles.append(as_counts)
    if words.speak_of_proportion and len(counts) == len(texts) and sum(counts) > 1:
        styles.append(ColumnStyle(Heading(scale=sum(counts)), mark, is_proportion=True))
    # Most tables of small whole numbers are scores, so only words can make those a chance in disguise.
    are_scores = 4 * len(counts) >= 3 * len(sample) and max(counts) < _SMALL
    usual = (
        [] if are_scores and not words.name_chances else [NO_HEADING, *(form.heading for form in USUAL_FORMS)]
    )
    # Whole numbers may be those to be expected in so many trials.
    if len(counts) == len(sample) and are_announced:
        usual += [Heading(scale=number) for number in words.numbers if number > max(*counts, _FEWEST_TRIALS)]
    are_fractions = 2 * sum(bool(_IS_FRACTION(text)) for text in sample) > len(sample)
    seen = set()
    for heading in dict.fromkeys([*([NO_HEADING] if has_signs else []), *said, *usual]):
        # A figure's own sign outweighs a scale, and 2/3 is no odds unless its heading says so.
        if (has_signs and heading.scale) or (are_fractions and any(heading) and heading != own):
            continue
        style = ColumnStyle(heading, mark, is_said=has_signs or heading in said)
        values = tuple([figure and figure.value.as_integer_ratio() for figure in map(style.figure, sample)])
        possible = [value for value in values if value and (not any(heading) or abs(value[0]) <= value[1])]
        if 2 * len(possible) > len(values) and values not in seen:
            seen.add(values)
            styles.append(style)
    return styles


@lru_cache(maxsize=2**15)
def _read(text: str, mark: str, is_count: bool, heading: Heading) -> Figure | None:
    return (
        read_if_able(text, Style(mark, is_count, heading=heading)) if len(text) <= _LONGEST_FIGURE else None
    )
