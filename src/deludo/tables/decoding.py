"""Bytes to text, in the encodings that spreadsheets and editors write."""

import codecs
import re

from deludo.core.errors import DeludoError

_SAMPLE = 1 << 20
_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LEGACY = {
    "cp1252": "Windows-1252",
    "utf-8": "UTF-8, with some bytes damaged",
    "mac_roman": "Mac Roman",
    "cp850": "DOS code page 850",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
}
# Signs where a figure would have them. General detectors weigh words, which a table hardly has.
_SIGN_IN_FIGURE = re.compile(
    r"(?<=[0-9])[\xa0\u202f\u2009·’](?=[0-9])|(?<=[0-9])[\xa0 ]?[‰…×]|(?<![^\s,;])[–—−£·](?=[0-9\s,;])"
    r"|(?<![^\s,;0-9])[½¼¾](?![^\s,;%])|[０-９]"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, with `\\n` ending its lines, and a remark if its encoding had to be guessed."""
    remarks: tuple[str, ...] = ()
    encoding = next((name for mark, name in _BY_MARK.items() if data.startswith(mark)), None) or _wide(data)
    if encoding:
        text = data.decode(encoding, "replace")
        if encoding != "utf-8" and len(data) % 2 and data[-1] in b"\x00\x1a\n":
            text = text[:-1]
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError as error:
            encoding = _legacy(data[max(error.start - 100, 0) :][:_SAMPLE])
            text = data.decode(encoding, "replace")
            remarks = (f"The file is not UTF-8; it was read as {_LEGACY[encoding]}.",)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a\r\n").replace("\r\n", "\n").replace("\r", "\n")
    if (at := text.find("\x00")) >= 0 or len(_CONTROL.findall(text, 0, 1000)) > 10:
        line = text.count("\n", 0, max(at, 0)) + 1
        raise DeludoError(f"line {line}: this is binary data, not a table in CSV, TSV, xlsx or b-file form")
    return text, remarks


def _wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 without a mark, known by the zero bytes of its digits and delimiters."""
    sample = data[:4000].rstrip(b"\x00")
    zeros = [sample[start::4].count(0) * 8 > len(sample) / 1.5 for start in range(4)]
    return {
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
    }.get((zeros[0], zeros[1], zeros[2], zeros[3]))


def _legacy(sample: bytes) -> str:
    return max(_LEGACY, key=lambda name: len(_SIGN_IN_FIGURE.findall(sample.decode(name, "replace"))))
