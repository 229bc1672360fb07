"""Mends what OCR typically does to a table, from the other cells of each column.

Nothing here knows a right value. A column only shows what form its figures have, and how its labels run.
"""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from deludo.core.text import listed
from deludo.documents.sheet import Cell

WORN_FOURS = "The labels show that the machine takes 4 for 1 on this page."
_OUT_OF_SEQUENCE = "the machine read this label out of sequence: compare it with the page"
_NOT_READ = "the machine read nothing here: compare it with the page"
_LEADER_DOTS = re.compile(r"^[.:'‘ ]+(?![0-9]{2})|[.,:' ]+$")
_AS_DIGITS = str.maketrans("IilL|!]}rOoQ°SsZzB", "111111111000055228")
_IS_NUMBER = re.compile(r"[.·]?[0-9]+(?:[.,·][0-9]+)*").fullmatch
_ODDS = re.compile(r"(.+) ?[t1Il(\[:;][o0a] ?([^ 0][^ ]*)").fullmatch
_CONFUSED = {frozenset(pair) for pair in ("14", "17", "35", "38", "56", "58", "68", "06", "08", "09", "23")}


def as_digits(text: str) -> str:
    """Old-style figures are read as letters: 15 as IS, and 10 as IO."""
    digits = text.translate(_AS_DIGITS)
    return digits if _IS_NUMBER(digits) else text


def as_odds(text: str) -> str:
    """`71 to 1` may be read as `71101`."""
    found = _ODDS(text)
    terms = [as_digits(term.strip()) for term in found.groups()] if found else []
    return " to ".join(terms) if terms and all(term[0].isdigit() for term in terms) else text


def in_the_form_of(figure: str, reading: str) -> list[str]:
    """A further reading of a figure, and the same digits with the figure's own punctuation."""
    text = as_odds(reading) if " to " in figure or "to" in reading else as_digits(reading.replace(" ", ""))
    digits = re.findall("[0-9]", text)
    if len(digits) != len(re.findall("[0-9]", figure)):
        return [text]
    return [re.sub("[0-9]", lambda _: digits.pop(0), figure), text]


def mended(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    """A column that is only a blot, or bits of a broken rule, is dropped."""
    columns: list[list[Cell]] = []
    follows_labels = False
    for column in zip(*rows, strict=True):
        texts = [cell.text for cell in column if cell.text]
        is_strokes = 2 * len(texts) < len(column) and all(as_digits(text) == "1" for text in texts)
        if is_strokes or len("".join(texts)) < 2:
            continue
        cells = _in_their_form(column)
        # A table that is set in two halves repeats its heading over the labels of the second.
        heading = column[0].text.strip("0123456789")
        is_labels = not columns or bool(
            heading and get_close_matches(heading, [columns[0][0].text], cutoff=0.7)
        )
        if is_labels:
            cells = _in_sequence(cells)
        elif follows_labels:
            cells = _with_gaps_marked(cells, columns[-1])
        columns.append(cells)
        follows_labels = is_labels
    return [[*row] for row in zip(*columns, strict=True)]


def remarks_on(rows: Sequence[Sequence[Cell]]) -> tuple[str, ...]:
    """Say which labels were mended. The `hint` of each is what the machine had read."""
    labels = [cell for row in rows for cell in row if cell.hint]
    mendings = listed([f"{cell.hint} to {cell.text} in line {cell.place.line}" for cell in labels])
    remarks = [f"Labels that the machine misread were changed: {mendings}."] if labels else []
    has_worn_fours = any(cell.hint == cell.text.replace("4", "1") for cell in labels)
    return (*remarks, WORN_FOURS) if has_worn_fours else tuple(remarks)


def _in_their_form(column: Sequence[Cell]) -> list[Cell]:
    """Where most cells are odds, or most are numbers, read the others as such too."""
    texts = [_LEADER_DOTS.sub("", cell.text) for cell in column]
    filled = [text for text in texts if text]
    if 4 * sum(bool(re.search(r"[0-9] ?t[o0]", text)) for text in filled) > len(filled):
        texts = [*map(as_odds, texts)]
    elif 2 * sum(bool(_IS_NUMBER(as_digits(text))) for text in filled) > len(filled):
        texts = [as_digits(re.sub("[:;]", "?", text)) for text in texts]
        # A worn digit leaves a gap, and a worn comma looks like a point.
        if 4 * sum(" " in text for text in filled) <= len(filled):
            texts = [re.sub(r"(?<=[0-9]) (?=[0-9]+$)", "", text) for text in texts]
        if any(re.search("[0-9],[0-9]{3}[.,][0-9]{3}|[0-9][.][0-9]{3},[0-9]{3}$", text) for text in texts):
            texts = [re.sub(r"(?<=[0-9])\.(?=[0-9]{3}\b)", ",", text) for text in texts]
    else:
        return [*column]
    pairs = zip(column, texts, strict=True)
    return [replace(cell, text=text) if re.search("[0-9]", text) else cell for cell, text in pairs]


def _with_gaps_marked(cells: list[Cell], labels: Sequence[Cell]) -> list[Cell]:
    """A rare blank beside a label is likelier to be a figure that the machine missed than a true blank."""
    gaps = [at for at in range(1, len(cells)) if labels[at].text.isdecimal() and not cells[at].text]
    if 6 * len(gaps) <= len(cells):
        for at in gaps:
            cells[at] = replace(cells[at], text="[…]", damage=_NOT_READ)
    return cells


def _in_sequence(cells: list[Cell]) -> list[Cell]:
    """A misread label would condemn a right figure. Mend it if its shape allows, or else doubt it."""
    values = {at: int(cell.text) for at, cell in enumerate(cells) if re.fullmatch("[0-9]{1,9}", cell.text)}
    steps = Counter(values[at + 1] - value for at, value in values.items() if at + 1 in values)
    if not steps or not (step := steps.most_common(1)[0][0]):
        return cells
    # Rows that are in step with each other have the same origin.
    origins = {at: value - at * step for at, value in values.items()}
    for at, cell in enumerate(cells):
        near = [n for n in range(at - 4, at + 5) if n != at and n in origins]
        origin, votes = max(Counter(origins[n] for n in near).most_common(1), default=(0, 0))
        label, before, after = origin + at * step, origins.get(at - 1), origins.get(at + 1)
        is_in_step = at in origins and origins[at] in (origin, before, after)
        is_word = re.search(r"[^\W\d]{3}", cell.text) or (not at and cell.text.isalpha())
        if votes < 3 or is_in_step or label < 0 or is_word:
            continue
        goes_on = any(origins[n] == origin for n in near if n > at)
        digits = re.sub("[^0-9]", "", cell.text)[:9]
        is_a_leap = not goes_on and (not digits or (int(digits) - label) * step > 0)
        if is_a_leap or not (cell.text or before == after == origin):
            continue
        if _may_be_misread(cell.text, str(label)) and label not in (values.get(at - 1), values.get(at + 1)):
            cells[at] = replace(cell, text=str(label), hint=cell.text or "nothing")
        else:
            cells[at] = replace(cell, damage=_OUT_OF_SEQUENCE)
    return cells


def _may_be_misread(text: str, label: str) -> bool:
    """Whether a digit was lost, or taken for one of like shape."""
    digits = re.sub("[^0-9]", "", text)
    if len(digits) != len(label):
        return digits in label and len(text) <= len(label) + 1
    return all(one == other or {one, other} in _CONFUSED for one, other in zip(digits, label, strict=True))
