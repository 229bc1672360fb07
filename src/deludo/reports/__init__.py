"""Internal: one renderer per format."""

FORMATS = ("text", "json", "csv", "markdown", "html", "latex", "tei")
