"""Internal: the games' datasets, found, looked up and stored."""
