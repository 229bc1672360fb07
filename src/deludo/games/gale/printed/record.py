"""One entry of a source's `strategies.yaml`."""

from typing import Annotated, Literal

from deludo.sources.records import Identifier, Positive, Text
from deludo.sources.validation import Record, matching, such_that

MAX_N = 16  # also the last n for which a family of games is replayed
MAX_M = 50


class EntryReading(Record, frozen=True, kw_only=True):
    """How the editor understands a damaged entry. It lapses when the entry is mended."""

    printed: Text
    read: Text
    reason: Text


class Alignment(Record, frozen=True, kw_only=True):
    """Why the editor set the sub-rows of one row of the page in this way, from column `turn` on."""

    row: Positive
    turn: Positive
    reason: Text


class Unplaced(Record, frozen=True, kw_only=True):
    """Cells whose line of play is unknown: those of one sub-row, from column `turn` on."""

    row: Annotated[str, matching(r"[1-9][0-9]*\.[1-9][0-9]*", "a row and a sub-row, as 3.2")]
    turn: Positive
    reason: Text


class Strategy(Record, frozen=True, kw_only=True):
    """A strategy for the game (n, m), or for the games (n, n + k) from n = `from_n` on."""

    id: Identifier
    title: Text
    locator: Text
    file: Annotated[str, matching(r".*\.(csv|txt)", "a file that ends in .csv or .txt")]
    n: Positive | None = None
    m: Positive | None = None
    k: Positive | None = None
    from_n: Positive | None = None
    from_n_reason: str = ""  # given when the range is the editor's and not the text's
    winner: Annotated[int, such_that(lambda player: player in (1, 2), "expected 1 or 2, not {!r}")] | None = (
        None
    )
    openings: tuple[Positive, ...] = ()
    coverage: Literal["claimed", "implied", "none"] = "claimed"
    then: tuple[Positive, ...] = ()
    readings: tuple[EntryReading, ...] = ()
    alignments: tuple[Alignment, ...] = ()
    unplaced: tuple[Unplaced, ...] = ()

    @property
    def is_table(self) -> bool:
        return self.file.endswith(".csv")

    def target(self, n: int) -> int:
        return self.m or n + (self.k or 0)

    def check(self) -> None:
        given = {name for name in self.__struct_fields__ if getattr(self, name)}
        one_game, family = {"n", "m"}, {"k", "from_n", "from_n_reason"}
        if given & (one_game | family) not in (one_game, family, family - {"from_n_reason"}):
            raise ValueError("give n and m for one game, or k and from_n for the games (n, n + k)")
        if self.is_table and not self.winner:
            raise ValueError("a table needs the winner that the text names")
        misplaced = {"then"} if self.is_table else {"k", "winner", "readings", "alignments", "unplaced"}
        if given & misplaced:
            kind = "table" if self.is_table else "listing"
            raise ValueError(f"a {kind} takes no {', '.join(sorted(given & misplaced))}")
        if max(self.openings, default=0) > (self.n or self.from_n or 0):
            raise ValueError(f"the opening {max(self.openings)} is not one of the cards")
