"""Internal: a file as a sheet of cells, and a sheet as a table with keys."""
