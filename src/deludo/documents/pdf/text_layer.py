"""The words of a PDF's page, as they are seen: once each, with what is struck out marked."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from ctypes import c_double, c_uint
from math import atan2, cos, degrees, hypot, inf, radians, sin
from statistics import median
from typing import Any

from pypdfium2 import raw

from deludo.documents import inline
from deludo.documents.layout.words import PAGE_SIDE, Text, Word, rows_of

Stroke = tuple[float, float, float, float]
"""The height, left, right and thickness of a drawn line, in the page's points. Strokes are kept sorted."""

_LINE = re.compile(r"[^\r\n\ufffe\x02]+[\ufffe\x02]?")
# A digit may be raised or stacked inside a word, so it is measured by itself.
_PIECE = re.compile(r"[0-9]|[^\s0-9]+")
_PARALLEL = cos(radians(4))
_WATERMARK_SIZE = 2.5
# A bitmap font may state any size, since it scales its own glyphs.
_LEAST_SIZE = 2
_UNKNOWN_SIGN = "its font does not say what one of its signs is"


def texts_of(page_text: Any, strokes: Sequence[Stroke], is_ocr_layer: bool) -> list[Text]:
    """The main text first. A stamp in the margin or a watermark is a text of its own, and joins no line."""
    texts = []
    for turn, words in sorted(
        _pieces(page_text, strokes, is_ocr_layer).items(), key=lambda each: -len(each[1])
    ):
        large = _WATERMARK_SIZE * median(word.size for word in words)
        baselines = {round(word.baseline) for word in words if word.size <= large}
        marks = [word for word in words if word.size > large]
        marks = [word for word in marks if sum(word.top < each < word.baseline for each in baselines) > 1]
        words = [*_once([word for word in words if word not in marks])]
        texts += [Text(each, turn, is_ocr_layer) for each in (words, marks)]
    return texts


def is_invisible(drawn: Any) -> bool:
    mode, opacity = raw.FPDFTextObj_GetTextRenderMode(drawn), c_uint(255)
    raw.FPDFPageObj_GetFillColor(drawn, c_uint(), c_uint(), c_uint(), opacity)
    is_clear = mode == raw.FPDF_TEXTRENDERMODE_FILL and not opacity.value
    return is_clear or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE


def _pieces(page_text: Any, strokes: Sequence[Stroke], is_ocr_layer: bool) -> dict[float, list[Word]]:
    """The pieces of words, by the turn that sets them upright."""
    page = page_text.page
    handle, text, length = page_text.raw, page_text.get_text_range(), page_text.count_chars()
    if len(text) != length:
        text = "".join(chr(min(raw.FPDFText_GetUnicode(handle, at), 0x10FFFF)) for at in range(length))
    left, bottom, right, top = page.get_bbox()
    centre_x, centre_y, unit = (left + right) / 2, (bottom + top) / 2, PAGE_SIDE / max(page.get_size())
    x, y, matrix, box = c_double(), c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    directions: dict[float, list[Word]] = defaultdict(list)
    for line in _LINE.finditer(text):
        has_digit = re.search("[0-9]", line[0])
        # A line of plain prose that was drawn at one go need not be measured word by word.
        is_prose = not has_digit and line[0].count(" ") > 8
        is_plain = is_prose and page_text.count_rects(line.start(), len(line[0])) == 1
        pattern = r"\S+" if is_ocr_layer else r"\S.*\S" if is_plain else _PIECE
        shown, measured = inline.without_signs(re.sub("[\ufffe\x02]", "-", line[0])), None
        for number, found in enumerate(re.finditer(pattern, line[0])):
            first, last = line.start() + found.start(), line.start() + found.end() - 1
            drawn = raw.FPDFText_GetTextObject(handle, first) if has_digit or not number else None
            # What was drawn at one go has one look, unless its font is a bitmap.
            if drawn is not None and (not drawn or bytes(drawn) != measured):
                raw.FPDFText_GetMatrix(handle, first, matrix)
                angle = degrees(atan2(matrix.b, matrix.a))
                angle = next((each for each in directions if cos(radians(each - angle)) > _PARALLEL), angle)
                along, across = unit * cos(radians(angle)), unit * sin(radians(angle))
                stated = abs(raw.FPDFText_GetFontSize(handle, first)) * (hypot(matrix.c, matrix.d) or 1)
                size = unit * (stated if stated > _LEAST_SIZE else max(_height(page_text, first), stated))
                is_hidden, measured = is_invisible(drawn), bytes(drawn) if stated > _LEAST_SIZE else None
            raw.FPDFText_GetCharOrigin(handle, first, x, y)
            raw.FPDFText_GetLooseCharBox(handle, last, box)
            is_on_the_page = left <= box.right and x.value <= right and bottom <= y.value <= top
            if (is_hidden and not is_ocr_layer) or not is_on_the_page or not size:
                continue
            piece = shown[found.start() : found.end()]
            if has_digit and first == last and raw.FPDFText_HasUnicodeMapError(handle, first):
                piece = _by_its_shape(piece, page_text.get_charbox(first)[3] - y.value, size / unit)
            if has_digit and strokes and _is_struck(strokes, (x.value + box.right) / 2, y.value, size / unit):
                piece = inline.damaged(piece, inline.STRUCK_OUT)
            start = (x.value - centre_x) * along + (y.value - centre_y) * across
            baseline = (x.value - centre_x) * across - (y.value - centre_y) * along
            end = ((box.right if along > 0 else box.left) - centre_x) * along
            end += ((box.top if across > 0 else box.bottom) - centre_y) * across
            if is_ocr_layer:  # It may have fitted the word and the next space to the word's ink.
                end += min((end - start) / len(piece), 0.3 * size)
            word = Word(piece, start, baseline - 0.8 * size, end, baseline + 0.25 * size, baseline, size)
            directions[angle].append(word)
    return {page.get_rotation() - angle: words for angle, words in directions.items()}


def _height(page_text: Any, at: int) -> float:
    _, bottom, _, top = page_text.get_charbox(at, loose=True)
    return top - bottom


def _by_its_shape(sign: str, height: float, size: float) -> str:
    """TeX's bitmap fonts name no glyphs. In formulas a point, comma and slash have the codes of : ; =."""
    if sign in ":;" and height < 0.25 * size:
        return "." if sign == ":" else ","
    if sign == "=" and height > 0.6 * size:
        return "/"
    return sign if " " < sign < "\x7f" else inline.damaged("\ufffd", _UNKNOWN_SIGN)


def _is_struck(strokes: Sequence[Stroke], x: float, baseline: float, size: float) -> bool:
    low, high = (bisect(strokes, (baseline + height * size,)) for height in (0.12, 0.55))
    return any(left < x < right and thickness < 1.5 * size for _, left, right, thickness in strokes[low:high])


def _once(words: list[Word]) -> Iterator[Word]:
    """Bold type and shadows are imitated by drawing the text again, a little to one side."""
    for row in rows_of(words):
        seen: dict[str, float] = {}
        for word in row:
            if word.left - seen.get(word.text, -inf) > min(0.15 * word.size, (word.right - word.left) / 2):
                yield word
            seen[word.text] = word.left
