"""Internal: reading what was printed. Notations, table layouts and file formats."""
