"""A PDF as pages: which of them have text, which are only pictures, and how each looks."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import prod
from typing import Any, NamedTuple

from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument, PdfiumError, raw

from deludo.core.errors import DeludoError, LimitError
from deludo.documents.layout.words import Text
from deludo.documents.limits import MAX_MARKUP_BYTES, MAX_PIXELS, TOO_MANY_PIXELS, check_size
from deludo.documents.pdf.text_layer import Stroke, is_invisible, texts_of

# The most that a library stamps on a scanned page.
_STAMP_LENGTH = 600
_STAMP_LINES = 4
_RENDERED_SIDE = 2_800
_LEAST_PLATE = 0.03  # As a share of the page. A smaller picture is an ornament.
_GARBLED = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


_Bounds = tuple[float, float, float, float]


class _Contents(NamedTuple):
    """What a page is made of.

    `covered` is the share of the page under pictures, and `unseen` that of its text which is not shown.
    `plates` are the pictures that stand clear of the text.
    """

    covered: float
    unseen: float
    strokes: list[Stroke]
    plates: list[_Bounds]

    @property
    def has_ocr_layer(self) -> bool:
        return self.unseen >= 0.5


class _Survey(NamedTuple):
    contents: _Contents
    is_picture: bool

    @property
    def needs_ocr(self) -> bool:
        return self.is_picture or (bool(self.contents.plates) and not self.contents.has_ocr_layer)


class PdfFile:
    page_name = "PDF page"

    def __init__(self, data: bytes) -> None:
        with _decoding():
            self._document = PdfDocument(data[max(data.find(b"%PDF-"), 0) :])
        self._characters = 0
        self._surveys: dict[int, _Survey] = {}

    def __len__(self) -> int:
        return len(self._document)

    def needs_ocr(self, number: int) -> bool:
        return self._survey(number).needs_ocr

    def has_text(self, number: int) -> bool:
        return not self._survey(number).is_picture

    def texts(self, number: int) -> list[Text]:
        contents, is_picture = self._survey(number)
        if is_picture:
            return []
        with self._page(number) as page:
            page_text = page.get_textpage()
            self._characters += page_text.count_chars()
            check_size(self._characters, "the PDF's text is at least", MAX_MARKUP_BYTES)
            return texts_of(page_text, contents.strokes, is_ocr_layer=contents.has_ocr_layer)

    def picture(self, number: int) -> Image.Image:
        with self._page(number) as page:
            return _rendered(page).to_pil().copy()

    def picture_for_ocr(self, number: int) -> Image.Image:
        """Of a page with text, only the plates, each in its place."""
        contents, is_picture = self._survey(number)
        if is_picture:
            return self.picture(number)
        with self._page(number) as page:
            bitmap = _rendered(page)
            whole, to_pixels = bitmap.to_pil(), bitmap.get_posconv(page).to_bitmap
            mask = Image.new("1", whole.size)
            for left, bottom, right, top in contents.plates:
                across, down = zip(to_pixels(left, top), to_pixels(right, bottom), strict=True)
                box = min(across), min(down), max(across), max(down)
                ImageDraw.Draw(mask).rectangle(box, fill=1)
            return Image.composite(whole, Image.new("L", whole.size, 255), mask)

    def _survey(self, number: int) -> _Survey:
        if number not in self._surveys:
            with self._page(number) as page:
                contents = _contents(page)
                survey = _Survey(contents, _is_picture(page, contents))
                if survey.needs_ocr and _most_pixels(page) > MAX_PIXELS:
                    raise LimitError(f"page {number} {TOO_MANY_PIXELS}")
                self._surveys[number] = survey
        return self._surveys[number]

    @contextmanager
    def _page(self, number: int) -> Iterator[Any]:
        with _decoding(), closing(self._document[number - 1]) as page:
            yield page


def _rendered(page: Any) -> Any:
    return page.render(scale=_RENDERED_SIDE / max(page.get_size()), grayscale=True)


def _most_pixels(page: Any) -> int:
    return max((prod(each.get_px_size()) for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])), default=0)


def _is_picture(page: Any, contents: _Contents) -> bool:
    """Whether the page is a picture with at most a stamp, or has text in a font that names no signs."""
    lines = page.get_textpage().get_text_range().splitlines()
    text = "".join("".join(lines).split())
    if not text:
        return raw.FPDFPage_CountObjects(page) > 0
    # A short page of true text may lie on a picture of paper, but then it has lines enough.
    is_stamp = len(text) <= _STAMP_LENGTH and len(lines) <= _STAMP_LINES and not contents.has_ocr_layer
    return (is_stamp and contents.covered > 0.3) or 3 * len(_GARBLED.findall(text)) > len(text)


def _contents(page: Any) -> _Contents:
    """An OCR layer is invisible, or is drawn first and then covered by the picture of the page."""
    area = page.get_width() * page.get_height() or 1
    covered, texts, unseen, lines, plates = 0.0, 0, 0, [], []
    for drawn in page.get_objects():
        if drawn.type == raw.FPDF_PAGEOBJ_TEXT:
            texts += 1
            unseen += is_invisible(drawn.raw)
        elif drawn.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = _bounds(drawn)
            covered += (share := (right - left) * (top - bottom) / area)
            if (
                share >= _LEAST_PLATE
                and not page.get_textpage().get_text_bounded(left, bottom, right, top).strip()
            ):
                plates.append((left, bottom, right, top))
            elif share > 0.5:
                unseen = texts
        elif drawn.type == raw.FPDF_PAGEOBJ_PATH:
            bounds = _bounds(drawn)
            if bounds[3] - bounds[1] < 2.5 or raw.FPDFPath_CountSegments(drawn) == 2:
                lines.append(bounds)
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note, box = raw.FPDFPage_GetAnnot(page, number), raw.FS_RECTF()
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT and raw.FPDFAnnot_GetRect(note, box):
            lines.append((box.left, box.bottom, box.right, box.top))
        raw.FPDFPage_CloseAnnot(note)
    strokes = sorted(((bottom + top) / 2, left, right, top - bottom) for left, bottom, right, top in lines)
    return _Contents(covered, unseen / max(texts, 1), strokes, plates)


def _bounds(drawn: Any) -> _Bounds:
    bounds = drawn.get_bounds()
    while (drawn := drawn.container) is not None:
        bounds = drawn.get_matrix().on_rect(*bounds)
    return bounds


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except PdfiumError:
        raise DeludoError("the file is damaged, or is a PDF with a password: save it without one") from None
