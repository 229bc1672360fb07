"""A user's file, as it was really saved, to a sheet of text cells."""

from deludo.printed.files.limits import MAX_BYTES, MAX_CELL_LENGTH, MAX_CELLS
from deludo.printed.files.reader import read_sheet

__all__ = ["MAX_BYTES", "MAX_CELLS", "MAX_CELL_LENGTH", "read_sheet"]
