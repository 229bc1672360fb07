"""Internal: what a text prints, from a source folder or from a user's file."""
