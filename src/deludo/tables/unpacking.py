"""An xlsx file unpacked within the limits, before openpyxl sees it.

openpyxl builds an object for every place in a merged or linked range, and for every cell that has only a style.
"""

import re
from io import BytesIO
from zipfile import ZipFile

from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from deludo.tables.limits import check_cells, check_size

_LAST_ROW = 1_048_576
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_END_OF_CELLS = re.compile(rb"</(?:\w+:)?sheetData>|<(?:\w+:)?sheetData\s*/>")
_PADDING = re.compile(rb"(?<!/>)(?:<c [^<>]*/>)++(?=</row>)")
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
            for strict, usual in _STRICT.items():
                part = part.replace(strict, usual)
            if end := _END_OF_CELLS.search(part):
                cells = _PADDING.sub(b"", part[: end.end()])
                merged = _merged(part[end.end() :], cells)
                count += sum(1 for _ in _CELL.finditer(cells))
                check_cells(count)
                check_cells(sum(one.size["rows"] * one.size["columns"] for one in merged) // 2)
                listing = "".join(f'<mergeCell ref="{one}"/>' for one in merged)
                tail = f'<mergeCells xmlns="{SHEET_MAIN_NS}">{listing}</mergeCells>'.encode()
                part = cells + tail + part[part.rindex(b"</") :]
            if "worksheets/_rels/" not in (name := entry.filename.replace("\\", "/")):
                target.writestr(name, part)
    return copy


def _merged(tail: bytes, cells: bytes) -> list[CellRange]:
    """The merged ranges, cut off at the last row. Two columns are enough to show that one is merged across."""
    rows = [int(number or at) for at, number in enumerate(_ROW.findall(cells), 1)]
    if rows != sorted(set(rows)) or max(rows, default=0) > _LAST_ROW:
        raise ValueError("openpyxl would pass over rows that are out of order")
    ranges = [CellRange(reference.decode()) for reference in _MERGED.findall(tail)]
    for one in ranges:
        one.max_row = max(one.min_row, min(one.max_row, rows[-1] if rows else 0))
        one.max_col = min(one.max_col, one.min_col + 1)
    return ranges
