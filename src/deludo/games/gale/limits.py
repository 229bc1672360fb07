"""How large a game may be."""

from deludo.errors import DeludoError, LimitError

MAX_EXACT_CARDS = 18
MAX_STRATEGY_CARDS = 12


def points(n: int) -> int:
    """The total of the cards 1..n."""
    return n * (n + 1) // 2


def check_size(name: str, value: int, limit: int | None = None) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise DeludoError(f"{name} must be a whole number of at least 1, not {value!r}")
    if limit is not None and value > limit:
        raise LimitError(f"{name} is limited to {limit} here; {value} was asked for")
