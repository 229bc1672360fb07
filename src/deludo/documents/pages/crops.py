"""Another look at one figure on its page: a cutting for the reader, and further readings by the machine."""

import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from deludo.core.errors import Box, Place
from deludo.core.text import digits_of
from deludo.documents.formats import has_ocr
from deludo.documents.images.file import turned
from deludo.documents.layout.mending import in_the_form_of
from deludo.documents.layout.words import PAGE_SIDE
from deludo.documents.pages.files import open_pages
from deludo.documents.reader import read_bytes

# In ems.
_ABOVE_AND_BELOW = 1.6
_WIDEST_GAP = 2
_WIDEST_CUTTING = 32
_LABEL_WIDTH = 10
_CUTTING_PIXELS = 640
_EM_PIXELS = 30


class Crops:
    """The pages of one file. Only the last page is kept, so ask for places in their order."""

    def __init__(self, path: Path) -> None:
        self._file = open_pages(read_bytes(path))
        self._upright = lru_cache(maxsize=1)(self._draw)

    def readings(self, place: Place, figure: str) -> list[str]:
        """What else the figure may be, as read from a few crops. There are none without the extra."""
        if not (has_ocr() and place.box and figure and (narrowed := _narrowed_to(figure, place.box))):
            return []
        from deludo.documents.images.page import read_figure

        # In a line of prose, the crop runs from the figure's first digit to its last.
        around = re.fullmatch(r"(\D*).*?(\D*)", figure) if place.box.numbers else None
        before, after = around.groups() if around else ("", "")
        texts = (before + text.strip(".,;: ") + after for text in read_figure(*self._strip(place, narrowed)))
        forms = (form for text in texts for form in in_the_form_of(figure, text))
        return [form for form in dict.fromkeys(forms) if form != figure and re.search(r"\d", form)]

    def cutting(self, place: Place, figure: str) -> bytes:
        """A PNG of the figure in a frame, with its row or line and those above and below."""
        assert place.box
        strip, bounds, em = self._strip(place, _narrowed_to(figure, place.box) or place.box)
        strip, frame = strip.convert("RGB"), np.array(bounds) + np.array([-1, -1, 1, 1]) * (em // 5)
        ImageDraw.Draw(strip).rectangle(frame.tolist(), outline="red", width=max(em // 15, 1))
        cutting = strip if place.box.numbers else Image.fromarray(_closed_up(np.asarray(strip), em))
        cutting.thumbnail((min(_CUTTING_PIXELS, cutting.width * _EM_PIXELS // em), _CUTTING_PIXELS))
        cutting.quantize(16, Image.Quantize.FASTOCTREE).save(png := BytesIO(), "PNG", optimize=True)
        return png.getvalue()

    def _draw(self, number: int, turn: float) -> tuple[Image.Image, float]:
        """The upright page, and its pixels to the unit of a box."""
        page = self._file.picture(number)
        return turned(page, turn), max(page.size) / PAGE_SIDE

    def _strip(self, place: Place, box: Box) -> tuple[Image.Image, list[int], int]:
        """The box's row with those above and below, and in its pixels the box's bounds and em."""
        page, scale = self._upright(int(place.page), box.turn)
        left, right, start, end = (
            round(page.width / 2 + x * scale) for x in (box.left, box.right, *box.measure)
        )
        top, bottom = (round(page.height / 2 + y * scale) for y in (box.top, box.bottom))
        em = max(round(box.em * scale), 4)
        start, margin = start - em // 2, round(_ABOVE_AND_BELOW * em)
        strip = Image.new("L", (end + em // 2 - start, bottom - top + 2 * margin), "white")
        strip.paste(page, (-start, margin - top))
        return strip, [left - start, margin, right - start, margin + bottom - top], em


def _narrowed_to(figure: str, box: Box) -> Box | None:
    """A cell's box, or the first words of a line's that have just the figure's digits."""
    wanted = digits_of(figure)
    for start, (_, first) in enumerate(box.numbers):
        digits = ""
        for text, last in box.numbers[start:]:
            if (digits := digits + digits_of(text)) == wanted:
                return box._replace(left=first.left, right=last.right)
    return None if box.numbers else box


def _closed_up(strip: np.ndarray, em: int) -> np.ndarray:
    """Close up a row's wide gaps. One that is still too wide keeps its label and, after a bar, its figure."""
    is_inked = strip.min(axis=(0, 2)) < 0.7 * np.median(strip)
    strip = strip[:, np.convolve(is_inked, np.ones(_WIDEST_GAP * em))[em:][: len(is_inked)] > 0]
    if strip.shape[1] <= _WIDEST_CUTTING * em:
        return strip
    frame = np.flatnonzero((strip[..., 0] > strip[..., 1]).any(axis=0))
    label, end = _LABEL_WIDTH * em, max(frame[-1] + 5 * em, _WIDEST_CUTTING * em)
    start = min(frame[0], end - _WIDEST_CUTTING * em + label)
    bar = np.full_like(strip[:, : em // 2], 190)
    return strip[:, :end] if start <= label else np.hstack([strip[:, :label], bar, strip[:, start:end]])
