"""Internal: one renderer per format."""
