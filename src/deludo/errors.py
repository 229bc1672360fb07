"""The errors that a user can cause. Commands show them as one message, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class DeludoError(ValueError):
    """Bad input. The message names the file, the place and the cause, as far as there are any."""


class LimitError(DeludoError):
    """A request past a stated limit, refused before the work starts."""


def unknown(what: str, name: str, known: Iterable[str]) -> DeludoError:
    """The error for a wrong name, with the nearest right one."""
    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    advice = f"Did you mean '{nearest[0]}'? " if nearest else ""
    return DeludoError(f"there is no {what} '{name}'. {advice}The choices are: {', '.join(names) or 'none'}")
