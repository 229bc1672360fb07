"""Internal: the types and small helpers that every layer shares."""
