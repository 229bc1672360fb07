"""The test by which a table's usual way is told from its exceptions."""

from collections.abc import Iterable


def most(conditions: Iterable[object]) -> bool:
    """Whether more than half of the conditions are true."""
    answers = [*map(bool, conditions)]
    return 2 * sum(answers) > len(answers)
