"""What the site links to. Each path is from the folder of its index."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Download(NamedTuple):
    """One thing, with its path in each format."""

    title: str
    paths: Mapping[str, str]
    about: str = ""


class Files(NamedTuple):
    """`of_text` goes by a source's name, and `narrow` and `wide` by a picture's."""

    general: Sequence[Download]
    datasets: Sequence[Download]
    of_text: Mapping[str, Sequence[Download]]
    wide: Mapping[str, str]
    narrow: Mapping[str, str]
