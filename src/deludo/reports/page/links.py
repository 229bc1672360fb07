"""Anchors, and the names of the site's pages."""

from urllib.parse import quote

INDEX = "index.html"
TEXTS = "texts"


def anchor(*steps: str) -> str:
    """A check's anchor is its id, so a link lasts as long as a citation does."""
    return quote("/".join(steps), safe="/=,~@", errors="backslashreplace")


def page_file(text: str) -> str:
    return f"{TEXTS}/{text}.html"


def url(path: str) -> str:
    return quote(path, errors="backslashreplace")
