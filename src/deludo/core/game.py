"""What a game's folder declares in its game.py.

Every command reads every game.py, so a game imports a heavy library only in the function that needs it.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from deludo.core.audit import LaidTable
from deludo.core.checks import Check
from deludo.core.dataset import Builder, Case, Column, Dataset, Key
from deludo.core.pictures import Picture


class BFile(NamedTuple):
    """A column as an integer sequence. With two keys it is a triangle by rows, the second key rising."""

    dataset: str
    column: str
    offset: int


class GameNotation(NamedTuple):
    """A way of printing that only one game has.

    Each entry of its YAML file is a `record`. `read(record, folder)` parses the file that the record
    names, or refuses it. `judge(source's name, what was read)` gives its checks and its printed layout.
    """

    record: type[Any]
    read: Callable[[Any, Path], Any]
    judge: Callable[[str, Any], tuple[list[Check], LaidTable]]


Notations = Mapping[str, Callable[[], GameNotation]]


class Share(NamedTuple):
    """Some rows of a dataset: those of `build(*case, threads=threads, **options)`.

    It has a job of its own, unless its whole case `is_quick`. `runtime` is in minutes.
    """

    name: str
    case: Case
    options: dict[str, int]
    is_quick: bool
    threads: int
    mem_mb: int
    runtime: int


class LongRuns(NamedTuple):
    """Datasets whose slow cases are split into shares, each with the `ranges` of results/extended/.

    `split(dataset, *case, **settings)` gives a case's shares, in the order of its rows. The config has the
    ranges and settings under the game's name.
    """

    ranges: Mapping[str, Any]
    settings: Mapping[str, int]
    split: Callable[..., Sequence[Share]]


class Certifier(NamedTuple):
    """`write(*case)` gives the text of a certificate that one of the game's columns has cited.

    `checker` is a file of scripts/. Given a certificate's path, it prints what that proves, or fails.
    """

    write: Callable[..., str]
    checker: str


class Game(Struct, frozen=True, eq=False):
    """`notations` are keyed by their file in a source folder, and `examples` by their command."""

    b_files: Mapping[str, BFile] = {}
    pictures: tuple[Picture, ...] = ()
    notations: Notations = {}
    long_runs: LongRuns | None = None
    certifier: Certifier | None = None
    commands: tuple[Any, ...] = ()
    examples: Mapping[str, str] = {}
    datasets: list[Dataset] = []

    def dataset(self, *fields: Key | Column, **options: Any) -> Callable[[Builder], None]:
        """Declares a dataset by its builder, whose name and docstring it takes. `options` are Dataset's."""

        def declare(build: Builder) -> None:
            keys = tuple(each for each in fields if isinstance(each, Key))
            columns = tuple(each for each in fields if isinstance(each, Column))
            description = " ".join((build.__doc__ or "").split())
            self.datasets.append(Dataset(build.__name__, description, keys, columns, build, **options))

        return declare
