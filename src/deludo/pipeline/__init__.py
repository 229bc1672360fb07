"""Internal: what the bundled workflow needs around the library."""
