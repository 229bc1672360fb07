"""The cells of an OpenDocument workbook, and the damage that a spreadsheet did to them."""

import math
import re
from fractions import Fraction
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from deludo.core.errors import Place
from deludo.core.text import digits_of
from deludo.documents.limits import check_cells
from deludo.documents.markup.elements import Element, attribute, name_of
from deludo.documents.markup.flattening import marked_text
from deludo.documents.markup.odt import OpenDocumentTranslator, is_hidden, spans
from deludo.documents.markup.tree import Node, Role, count
from deludo.documents.sheet import Cell, ReadOptions, Sheet
from deludo.documents.workbooks import worksheet
from deludo.documents.workbooks.number_formats import KEPT_DIGITS, LOST_DIGITS, RETYPE
from deludo.documents.workbooks.worksheet import Worksheet, as_sheets, number_cell, place_in_sheet

_NO_NUMBERS = {
    "date": f"the spreadsheet made a date of it: {RETYPE}",
    "time": f"the spreadsheet made a time of it: {RETYPE}",
    "boolean": worksheet.TRUTH_VALUE,
    "error": worksheet.ERROR_VALUE,
}
_FRACTION = re.compile(r"[-−]?\s*(?:([0-9]{1,18})\s+)?([0-9]{1,18})\s*/\s*([1-9][0-9]{0,17})").fullmatch
_NUMBER = re.compile(r"[.,]?[0-9][0-9.,' ]*").search
_SWAPPED_MARKS = str.maketrans(".,", ",.")


def read(path: Path, data: bytes, options: ReadOptions) -> list[Sheet]:
    translator = OpenDocumentTranslator(data)
    worksheets = []
    for table in translator.body.iterfind("*/{*}table"):
        worksheets.append(_worksheet(table, translator))
        check_cells(sum(each.count for each in worksheets))
    return as_sheets(path, worksheets, options)


def _worksheet(table: Element, translator: OpenDocumentTranslator) -> Worksheet:
    is_shown = translator.setting(attribute(table, "style-name"), "display") != "false"
    sheet, row = Worksheet(attribute(table, "name"), not is_shown), 1
    sheet.has_hidden_columns = any(map(is_hidden, table.iter("{*}table-column")))
    for line in table.iter("{*}table-row"):
        rows, column = count(attribute(line, "number-rows-repeated")), 1
        if is_hidden(line):
            sheet.hidden_rows.add(row)
        for element in line.iterchildren("{*}table-cell", "{*}covered-table-cell"):
            columns = count(attribute(element, "number-columns-repeated"))
            is_filled = len(element) or attribute(element, "value-type") or attribute(element, "formula")
            if is_filled and name_of(element) == "table-cell":
                cell = _cell(element, translator, sheet, place_in_sheet(row, column))
                if cell.text:
                    check_cells(max(rows * columns, row))
                    for down, across in product(range(rows), range(columns)):
                        sheet.put(replace(cell, place=place_in_sheet(row + down, column + across)))
                across, down = spans(element)
                sheet.merged.append((row, column, row + down - 1, column + across - 1))
            column += columns
        row += rows
    return sheet


def _cell(element: Element, translator: OpenDocumentTranslator, sheet: Worksheet, place: Place) -> Cell:
    text = [each for child in element.iterchildren("{*}p") for each in translator.translate(child, "p")]
    cell = sheet.text_cell(marked_text([Node(translator.look(element, "") or Role.GROUP, text)]), place)
    # LibreOffice tells of an error in a second attribute of the same name.
    kinds = [value for key, value in element.items() if key.endswith("}value-type")]
    if kind := next((kind for kind in kinds if kind in _NO_NUMBERS), None):
        return replace(cell, text=cell.text or f"[{kind}]", damage=_NO_NUMBERS[kind])
    if (stored := attribute(element, "value")) and "string" not in kinds and not cell.damage:
        code = translator.setting(attribute(element, "style-name"), "data-style-name")
        return _number(cell, stored, is_general=code in ("", "N0"))
    if not (cell.text or kinds) and (formula := attribute(element, "formula")):
        return Cell(formula, place, worksheet.UNSAVED)
    return cell


def _number(cell: Cell, stored: str, is_general: bool) -> Cell:
    """Take a number's text as it was saved, and check it against the stored value."""
    try:
        value = float(stored)
    except ValueError:
        value = math.nan
    if not (math.isfinite(value) and (number := _NUMBER(cell.text))):
        return number_cell(value, "General", cell.place)
    text, damage = cell.text, ""
    if fraction := _FRACTION(text):
        whole, numerator, denominator = (int(part or 0) for part in fraction.groups())
        # A format such as 0"/216" supplies one of the terms.
        meanings = whole + Fraction(numerator, denominator), *([] if whole else [numerator, denominator])
        if not any(math.isclose(meaning, abs(value), rel_tol=1e-13) for meaning in meanings):
            damage = f"its format shows another fraction than the {stored} that is stored: {RETYPE}"
    elif len(digits_of(number[0]).lstrip("0")) > KEPT_DIGITS:
        damage = LOST_DIGITS
    elif _has_decimal_comma(number[0], abs(value) * (100 if "%" in text else 1), "e" in text.lower()):
        text = text.translate(_SWAPPED_MARKS)
    return Cell(text, cell.place, damage, ".", drops_zeros=is_general and text == stored)


def _has_decimal_comma(number: str, size: float, is_scientific: bool) -> bool:
    """The text is in the language of whoever saved it. The stored value tells what its marks mean."""

    def distance(mark: str) -> float:
        whole, _, places = re.sub(f"[^0-9{mark}]", "", number).partition(mark)
        return math.inf if mark in places else abs(float(f"{whole or 0}.{places or 0}") - size)

    return "," in number if is_scientific else distance(",") < distance(".")
