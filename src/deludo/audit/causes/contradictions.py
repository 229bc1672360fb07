"""Points out where a text that misprints a number has it right elsewhere."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from deludo.audit.judged import Judged
from deludo.core.checks import Check, Verdict
from deludo.core.dataset import Address
from deludo.datasets.values import Values

MOST_CITED = 2
MOST_CONSIDERED = 20
_Right = dict[Address, list[Check]]


def note_contradictions(judged: Sequence[Judged], values: Values) -> Iterator[Judged]:
    disputed = {address for each in judged if each.is_slip for address in _addresses(each)}
    right: _Right = defaultdict(list)
    for each in judged if disputed else ():
        for address in _addresses(each) & disputed if each.check.verdict is Verdict.AGREES else ():
            if len(right[address]) < MOST_CONSIDERED:
                right[address].append(each.check)
    statements = [each for each in judged if each.would_hold]
    for each in judged:
        if each.is_slip and (cited := " and ".join(_against(each, right, statements, values)[:MOST_CITED])):
            each = each.amended(sentences=(*each.check.sentences, f"It contradicts the text's own {cited}."))
        yield each


def _addresses(number: Judged) -> set[Address]:
    return {*number.implies, *filter(None, [number.address])}


def _against(wrong: Judged, right: _Right, statements: list[Judged], values: Values) -> list[str]:
    false = {at: said for at, said in wrong.implies.items() if said != values.value(at)}
    if wrong.address and wrong.figure and wrong.figure.approximate:
        # A coarser figure elsewhere may be right without telling against this one.
        figures = [check for check in right[wrong.address] if len(check.printed) >= len(wrong.check.printed)]
    else:
        figures = [check for address in false for check in right[address]]
    broken = [each.check for each in statements if false and each.would_hold and not each.would_hold(false)]
    cited = [f"{check.printed} ({check.locator})" for check in figures]
    return cited + [f"{check.kind} ({check.locator})" for check in broken[:1]]
