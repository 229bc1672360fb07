"""An xlsx file unpacked within the limits, before openpyxl sees it.

openpyxl builds a cell for every place in a merged or linked range, and for every place that has a style.
"""

import re
from io import BytesIO
from zipfile import ZipFile

from deludo.tables.limits import check_cells, check_size

_LAST_ROW = 1_048_576
_MAIN = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_OFFICE = b"http://schemas.openxmlformats.org/officeDocument/2006/"
_END_OF_CELLS = re.compile(rb"</(?:\w+:)?sheetData>|<(?:\w+:)?sheetData\s*/>")
# The empty cells that end a row. A match starts only at the first, or a long run would be slow.
_PADDING = re.compile(rb'(?<!/>)(?<!"></c>)(?:<c [^<>]*(?:/>|></c>))++(?=</row>)')
_CELL = re.compile(rb"<(?:\w+:)?c[\s>]")
_ROW = re.compile(rb"<(?:\w+:)?row\b(?:[^<>]*\sr=.([0-9]+))?")
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=.([$\w:]+)")


def unpacked(data: bytes) -> BytesIO:
    """A copy whose sheets hold only their cells and merged ranges: no links, filters, notes or pictures."""
    copy, count = BytesIO(), 0
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        check_size(sum(entry.file_size for entry in source.infolist()), "the workbook unpacks to")
        for entry in source.infolist():
            part = source.open(entry).read(entry.file_size)  # No more, even if the size is false.
            # Excel's Strict Open XML differs in these two names.
            part = part.replace(b"http://purl.oclc.org/ooxml/spreadsheetml/main", _MAIN)
            part = part.replace(b"http://purl.oclc.org/ooxml/officeDocument/", _OFFICE)
            if end := _END_OF_CELLS.search(part):
                part = _bare(part[: end.end()], part[end.end() :])
                count += len(_CELL.findall(part))
                check_cells(count)
            if "worksheets/_rels/" not in (name := entry.filename.replace("\\", "/")):
                target.writestr(name, part)
    return copy


def _bare(cells: bytes, rest: bytes) -> bytes:
    """The merged ranges become data validations, whose ranges openpyxl keeps as they are."""
    rows = [int(number or at) for at, number in enumerate(_ROW.findall(cells), 1)]
    if rows != sorted(set(rows)) or max(rows, default=0) > _LAST_ROW:
        raise ValueError("openpyxl would pass over rows that are out of order")
    ranges = b"".join(b'<dataValidation sqref="%s"/>' % merged for merged in _MERGED.findall(rest))
    validations = b'<dataValidations xmlns="%s">%s</dataValidations>' % (_MAIN, ranges)
    return _PADDING.sub(b"", cells) + validations + rest[rest.rindex(b"</") :]
