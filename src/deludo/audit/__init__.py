"""Internal: printed against computed."""
