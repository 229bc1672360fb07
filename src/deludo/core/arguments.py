"""Checks on the arguments of the game functions."""

from numbers import Integral

from deludo.core.errors import DeludoError, LimitError
from deludo.core.exact import exact_text


def whole(name: str, value: int, low: int, high: int | None = None, *, limit: int | None = None) -> int:
    """Return `value` as an int. The game has no case outside `low..high`; past `limit` it is too large."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        raise DeludoError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if number < low or (high is not None and number > high):
        allowed = f"at least {low}" if high is None else f"from {low} to {high}"
        raise DeludoError(f"{name} must be {allowed}, not {exact_text(number)}")
    if limit is not None and number > limit:
        raise LimitError(f"{name} is limited to {limit:,}; {exact_text(number)} was asked for")
    return number
