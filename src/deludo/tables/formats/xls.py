"""The sheets of an old Excel workbook, as they are displayed."""

from pathlib import Path

from deludo.tables.sheet import ReadOptions, Sheet


def recognises(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0")


def read(path: Path, data: bytes, options: ReadOptions) -> list[Sheet]:
    from deludo.tables import xls_cells

    return xls_cells.read(path, data, options)
