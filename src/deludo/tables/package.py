"""The parts of an xlsx file: its list of sheets, its shared strings and its number formats.

The XML is streamed here because openpyxl gives a cell's formula or its saved value but not both, and
either hides merged ranges or builds a cell for every place in them.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml.ElementTree import iterparse as guarded_iterparse
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.escape import unescape

from deludo.core.errors import DeludoError, LimitError
from deludo.notation.glyphs import TO_SUBSCRIPT, TO_SUPERSCRIPT
from deludo.tables.limits import MAX_CELLS, check_size

_MAX_TAGS = 10 * MAX_CELLS
_MAX_FORMAT_LENGTH = 255
_EAST_ASIAN_DATES = (*range(27, 37), *range(50, 59))
_RAISED = {"superscript": TO_SUPERSCRIPT, "subscript": TO_SUBSCRIPT}


class Worksheet(NamedTuple):
    name: str
    part: str
    hidden: bool


class Package:
    """An open workbook, refused at once if it unpacks to too much."""

    def __init__(self, data: bytes) -> None:
        self._archive = ZipFile(BytesIO(data))
        entries = self._archive.infolist()
        check_size(sum(entry.file_size for entry in entries), "the workbook unpacks to")
        if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
            raise DeludoError("this is an archive, not an xlsx workbook: unpack it first")
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in entries}
        self._tags = 0
        self._workbook = self._find_workbook()
        self._related = self._relations(self._workbook)

    def read(self, part: str) -> bytes:
        """No more than the part declares, so that a false size cannot get round the limit."""
        entry = self._entries[part.lower()]
        with self._archive.open(entry) as file:
            return file.read(entry.file_size)

    def elements(self, part: str, *names: str) -> Iterator[Element]:
        """The elements of these names, each complete and without namespaces, until the next is asked for."""
        data = self.read(part)
        self._tags += data.count(b"<")
        if self._tags > _MAX_TAGS:
            raise LimitError(f"the workbook is larger than one of {MAX_CELLS:,} cells, which is the limit")
        # Entities can be declared only before the root, so the slower, guarded parser may stop there.
        next(guarded_iterparse(BytesIO(data), ("start",), forbid_dtd=True))
        for _, element in iterparse(BytesIO(data)):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in names:
                yield element
                element.clear()

    @cached_property
    def worksheets(self) -> list[Worksheet]:
        found = []
        for sheet in self.elements(self._workbook, "sheet"):
            kind, part = self._related[
                next((sheet.get(key, "") for key in sheet.attrib if key.endswith("}id")), "")
            ]
            if kind == "worksheet":
                found.append(
                    Worksheet(sheet.get("name", ""), part, sheet.get("state", "visible") != "visible")
                )
        return found

    @cached_property
    def strings(self) -> list[str]:
        part = dict(self._related.values()).get("sharedStrings")
        return [rich_text(item) for item in self.elements(part, "si")] if part else []

    @cached_property
    def formats(self) -> list[str]:
        """The number format of each cell style."""
        part = dict(self._related.values()).get("styles")
        codes = dict.fromkeys(_EAST_ASIAN_DATES, "yyyy-mm-dd") | dict(BUILTIN_FORMATS)
        codes |= {5: "0", 6: "0", 7: "0.00", 8: "0.00"}  # Currencies, whose sign depends on the reader.
        styles: list[int] = []
        for group in self.elements(part, "numFmts", "cellXfs") if part else ():
            if group.tag == "numFmts":
                codes |= {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in group}
            else:
                styles = [int(style.get("numFmtId", "0")) for style in group]
        return [codes.get(style, "General")[:_MAX_FORMAT_LENGTH] for style in styles]

    def _find_workbook(self) -> str:
        if "content.xml" in self._entries:
            raise DeludoError("this is an OpenDocument (.ods) file: save the table as xlsx or CSV")
        part = dict(self._relations("").values()).get("officeDocument", "")
        if not re.search(r"workbook[^/]*\.xml$", part, re.I):
            raise DeludoError(
                "this is an archive or a document, but no xlsx workbook: save the table as xlsx or CSV"
            )
        return part

    def _relations(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing.lower() not in self._entries:
            return {}
        return {
            one.attrib["Id"]: (
                one.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, one.attrib["Target"])).lstrip("/"),
            )
            for one in self.elements(listing, "Relationship")
        }


def rich_text(item: Element) -> str:
    """A string's text. Raised digits stay raised, or a footnote mark would join the number before it."""
    text = item.findtext("t", "")
    for run in item.findall("r"):
        position = run.find("rPr/vertAlign")
        table = _RAISED.get(position.get("val", ""), {}) if position is not None else {}
        text += run.findtext("t", "").translate(table)
    return unescape(text) if "_x" in text else text
