"""From paragraphs to the records of their figures. A record says what it was taken for, and no verdict."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from deludo.audit.figures import NEIGHBOURS
from deludo.core.checks import Verdict
from deludo.core.errors import Place
from deludo.core.text import slug
from deludo.documents.document import Paragraph
from deludo.notation.english import folded, pattern
from deludo.notation.finding import REACH, FigureForm, Found, find_figures, sentence_starts
from deludo.recognise.prose import claims
from deludo.recognise.prose.choosing import Choice, Chooser
from deludo.recognise.prose.sentences import Mention, SentenceReader
from deludo.recognise.prose.setting import Distance
from deludo.recognise.prose.workings import find_workings, is_a_term
from deludo.sources.records import TextFigure

_PARAGRAPHS_OF_SETTING = 3
_MOST_SUPPOSED = 10
_DOUBTS_IF_SHORT = {FigureForm.COUNT: 1, FigureForm.EVENS: 1}
# A figure that is off by a greater factor is likelier to be misread than wrong.
_FARTHEST = 40
_STANCES = {
    "offered": "Its sentence speaks of odds that are paid or offered, which need not be the true ones.",
    "supposed": "The text supposes it.",
    "observed": "Its sentence speaks of what was observed or estimated.",
    "reported": "Its sentence gives what someone might think.",
    "refuted": "The text denies it, or speaks of an error.",
}


class Draft(Struct, eq=False):
    """A figure, or without a `mention` a claim. `fields` are those of its record, but for its id."""

    fields: dict[str, Any]
    place: Place
    paragraph: int
    mention: Mention | None = None
    choices: list[Choice] = []
    concerns: Sequence["Draft"] = ()

    @property
    def fitting(self) -> Choice | None:
        """A bound or a short figure fits many events, so it agrees only with one that is plainly meant."""
        if not (mention := self.mention):
            return None
        allowed = _DOUBTS_IF_SHORT.get(mention.found.form, 4) + ("wanted" in mention.features)
        fitting = (each for each in self.choices if each.fits and each.gap < 2)
        return next((each for each in fitting if each.is_telling or _doubts(each, mention) <= allowed), None)

    @property
    def is_supposition(self) -> bool:
        """After "the chance of heads is 0.6", the coin is no longer a fair one."""
        is_of_one_coin = any("coins(1)" in each.fields["against"] for each in self.choices[:1])
        is_supposed = bool(self.choices and self.mention and self.mention.stance == "supposed")
        return (is_of_one_coin or is_supposed) and not self.fitting


def read_paragraphs(
    paragraphs: Sequence[Paragraph], chooser: Chooser, audited: Container[int] = (), keeps_all: bool = False
) -> list[Draft]:
    """`audited` has the numbers of the tables whose figures are listed already."""
    drafts, reader, unread = list[Draft](), None, 0
    for number, paragraph in enumerate(paragraphs):
        text = paragraph.text
        figures = [each for each in find_figures(text) if paragraph.table_at(each.number) not in audited]
        if not (figures or _may_count(text)):
            continue
        if not reader or reader.headings != paragraph.headings:
            reader = SentenceReader(paragraph.headings)
        for earlier in range(max(unread, number - _PARAGRAPHS_OF_SETTING), number):
            if paragraphs[earlier].headings == paragraph.headings:
                reader.mentions(paragraphs[earlier].text, earlier)
        for draft in _of_paragraph(paragraph, number, figures, reader, chooser):
            if not (draft.mention and paragraph.table_at(draft.mention.found.number) in audited):
                drafts.append(draft)
        unread = number + 1
    return [each for n, each in enumerate(drafts) if keeps_all or _is_kept(drafts, n)]


def _may_count(text: str) -> bool:
    text = folded(text)
    return all(pattern(name).search(text) for name in ("counted", "may_count", "of_games"))


def as_records(drafts: Sequence[Draft]) -> list[tuple[TextFigure, Place]]:
    """An id is made of the place, so the same file gives the same ids again."""
    seen, ids = Counter[str](), dict[Draft, str]()
    for each in drafts:
        seen[stem := slug(f"{'figure' if each.mention else 'claim'} {each.place}")] += 1
        ids[each] = stem if seen[stem] == 1 else f"{stem}_{seen[stem]}"
    concerns = {each: tuple(ids[other] for other in each.concerns if other in ids) for each in drafts}
    return [(TextFigure(id=ids[x], concerns=concerns[x], **x.fields), x.place) for x in drafts]


def _of_paragraph(
    paragraph: Paragraph, number: int, figures: Sequence[Found], reader: SentenceReader, chooser: Chooser
) -> list[Draft]:
    text, starts = paragraph.text, sentence_starts(paragraph.text)
    common = {"against": "", "machine_read": paragraph.is_machine_read}

    def draft(start: int, end: int, at: int, **fields: Any) -> Draft:
        before = text[max(starts[bisect_right(starts, start) - 1], start - REACH) : start]
        after = text[end : min(starts[bisect_left(starts, end)], end + REACH)].rstrip()
        place = paragraph.place_at(at)
        own = {"locator": str(place), "printed": text[start:end], "before": before, "after": after}
        return Draft(common | own | fields, place, number)

    workings = [each for each in find_workings(text) if not paragraph.damage_in(*each.span)]
    terms = {at for each in workings for at in range(*each.lead)}
    results = {each.result[0] for each in workings}
    made = [claim for each in workings for claim in claims.worked(text, each, chooser)]
    found, sound = dict[int, Draft](), dict[int, Draft]()
    for mention in reader.mentions(text, number, [x for x in figures if x.number not in terms], terms):
        start, at, end, form = mention.found
        found[start] = figure = draft(start, end, at, remark=paragraph.damage_in(start, end))
        # A figure that is rightly worked out is likelier to be of some other event than to be wrong.
        figure.mention, mention.cautions = mention, mention.cautions + (at in results)
        if at not in results and is_a_term(text, at, end) and form is FigureForm.FRACTION:
            del found[start]
        elif not figure.fields["remark"] and (at in results or not is_a_term(text, at, end)):
            figure.choices, sound[start] = [*chooser.choices(mention, text[start:end])], figure
            if mention.restates and (first := sound.get(mention.restates.start)):
                # If 1/3 is wrong, "or 2 to 1" is no rounding of the right value.
                if not first.fitting:
                    figure.choices = [each for each in figure.choices if not each.fits or each.gap == 1]
                mention.doubts *= not first.fitting
                made += claims.restated(text, mention.restates, mention, chooser)
    claimed = []
    for claim in [*made, *claims.out_of_one_whole(text, [x for x in figures if x.start in sound], chooser)]:
        concerned, choice, last = (
            [sound[at] for at in claim.figures if at in sound],
            claim.choice,
            claim.figures[-1],
        )
        if not choice.fits and concerned[1:] and all(each.fitting for each in concerned):
            continue  # Each is right, and they are only rounded differently.
        stances = {each.mention.stance for each in concerned if each.mention} & {"refuted", "reported"}
        own = {"result": choice.figure.text, "guessed": claim.guessed, **choice.fields}
        claimed.append(draft(*claim.span, last, **own, quoted=_STANCES[min(stances)] if stances else ""))
        claimed[-1].concerns = concerned
        if claim.figures == [last] and last in sound and not (choice.fits or sound[last].choices):
            found.pop(last, None)  # The claim stands for it.
    return [*found.values(), *claimed]


def _is_kept(drafts: Sequence[Draft], n: int) -> bool:
    """Settle a figure's reading. A misfit is held to one that is sure, and otherwise left open."""
    draft = drafts[n]
    if not (mention := draft.mention):
        return True
    near = drafts[max(n - NEIGHBOURS, 0) : n + NEIGHBOURS + 1]
    is_vouched = any(each.fitting and abs(each.paragraph - draft.paragraph) <= 2 for each in near)
    earlier = drafts[max(n - _MOST_SUPPOSED, 0) : n + 1]
    is_supposed = any(each.is_supposition and draft.paragraph - each.paragraph <= 1 for each in earlier)
    likeliest = [x for x in draft.choices if x.is_near_miss] or [x for x in draft.choices if x.is_likeliest]
    sure = [each for each in likeliest if not is_supposed and _is_sure(each, mention, is_vouched)]
    if choice := draft.fitting or min(sure, key=lambda each: each.gap, default=None):
        draft.fields |= choice.fields | {"guessed": True}
        return True
    doubt = "".join(f"It may be {x.fields['statement']}, which it does not fit." for x in draft.choices[:1])
    draft.fields["remark"] = draft.fields["remark"] or _STANCES.get(mention.stance, doubt)
    return mention.found.form is not FigureForm.COUNT  # Most whole numbers count nothing that is of chance.


def _doubts(choice: Choice, mention: Mention) -> int:
    return mention.doubts + max(choice.distance - Distance.PARAGRAPH, 0)


def _is_sure(choice: Choice, mention: Mention, is_vouched: bool) -> bool:
    """One doubt is allowed if the neighbours agree, and one if the figure is near."""
    figure, gap = choice.figure, choice.gap
    is_half = "½" in figure.text and choice.judged.check.verdict is Verdict.LAST_PLACE
    is_rough = ((mention.found.is_hedged and choice.is_round) or is_half) and gap < Fraction(6, 5)
    # "In his favour" may speak of the other player.
    is_other_side = mention.is_inherited and figure.value == 1 - choice.judged.truth
    if choice.fits or mention.stance or mention.is_altered or is_other_side or is_rough:
        return False
    is_stated = mention.restates or mention.features.keys() & {"frame", "side"}
    doubts = _doubts(choice, mention) + mention.cautions + (not is_stated)
    if mention.found.form is FigureForm.COUNT:
        return choice.is_near_miss or (gap <= 2 and not doubts)
    return choice.is_near_miss or (gap <= _FARTHEST and doubts <= is_vouched + (gap < Fraction(3, 2)))
