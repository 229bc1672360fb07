"""Which variables a formula needs, told from its tree alone."""

import re
from collections.abc import Iterator, Mapping

from deludo.core.dataset import Dataset, find_dataset
from deludo.formulas.expression import Call, Name, Node, Reference, Sum, children
from deludo.formulas.reals import CONSTANTS

LOOPS = ("sum", "product", "all", "any")
SEARCHES = ("least", "fewest")
INFINITY = (Name("inf"), Name("∞"))
_LETTER = re.compile(r"[A-Za-z]'?")
Use = tuple[str, frozenset[str]]  # a name, and the variables of the loops around it


def free_variables(node: Node, datasets: Mapping[str, Dataset]) -> list[str]:
    """In order of appearance. `pq` counts as p and q only if each is a variable elsewhere in the formula."""
    uses = list(_uses(node, frozenset(), datasets))
    alone = {name for name, bound in uses if name not in bound and name not in CONSTANTS}
    needed: list[str] = []
    for name, bound in uses:
        run = letters(name)
        is_run = run and name not in bound and all(letter in alone or letter in bound for letter in run)
        needed += [each for each in (run if is_run else [name]) if each in alone and each not in bound]
    return list(dict.fromkeys(needed))


def letters(name: str) -> list[str]:
    """The factors that a name such as `pq'` may stand for; none if it is no run of letters."""
    found = _LETTER.findall(name)
    return found if len(found) > 1 and "".join(found) == name else []


def _uses(node: Node, bound: frozenset[str], datasets: Mapping[str, Dataset]) -> Iterator[Use]:
    parts = children(node)
    match node:
        case Name(text):
            yield text, bound
        case Call(function, (body, Name(index), first, last)) if function in (*LOOPS, "solve"):
            yield from _uses(body, bound | {index}, datasets)
            parts = (first,) if last in INFINITY else (first, last)
        case Call(function, (body, Name(index), first, *last)) if function in SEARCHES:
            yield from _uses(body, bound | {index}, datasets)
            parts = (first, *(end for end in last if end not in INFINITY))
        case Sum(terms):
            for sign, term in terms:
                if sign in ("±", "∓"):
                    yield "sign", bound
                yield from _uses(term, bound, datasets)
            return
        case Reference(name, column, keys):
            dataset = find_dataset(name, datasets)
            if keys or column not in dataset.key_names:
                yield from ((key, bound) for key in dataset.key_names if key not in dict(keys))
            parts = tuple(
                value
                for key, value in keys
                if not (isinstance(value, Name) and dataset.key(key).choice(value.text))
            )
    for part in parts:
        yield from _uses(part, bound, datasets)
