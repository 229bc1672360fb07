"""Adds evidence to an accusation: the text's own right value elsewhere, or the game's refutation."""

from collections import defaultdict
from collections.abc import Sequence

from deludo.audit.judged import Judged
from deludo.core.checks import Check
from deludo.core.dataset import Address
from deludo.datasets.values import Values

MOST_CITED = 2
MOST_CONSIDERED = 20
_Agreeing = dict[Address, list[Check]]


def with_evidence(judged: Sequence[Judged], values: Values) -> list[Judged]:
    evidenced = [*judged]
    if not (wrong := {n: each for n, each in enumerate(judged) if each.is_slip}):
        return evidenced
    agreeing = _agreeing_on({address for each in wrong.values() for address in _addresses(each)}, judged)
    statements = [each for each in judged if each.would_hold]
    for n, each in wrong.items():
        if cited := _contradictions(each, agreeing, statements, values)[:MOST_CITED]:
            each = each.with_sentence(f"It contradicts the text's own {' and '.join(cited)}.")
        evidenced[n] = _refuted(each)
    return evidenced


def _agreeing_on(disputed: set[Address], judged: Sequence[Judged]) -> _Agreeing:
    agreeing: _Agreeing = defaultdict(list)
    for each in judged:
        if (each.implies or each.address in disputed) and each.agrees:
            for address in _addresses(each) & disputed:
                if len(agreeing[address]) < MOST_CONSIDERED:
                    agreeing[address].append(each.check)
    return agreeing


def _addresses(number: Judged) -> set[Address]:
    return {*number.implies, *filter(None, [number.address])}


def _contradictions(
    wrong: Judged, agreeing: _Agreeing, statements: list[Judged], values: Values
) -> list[str]:
    """Cite the figures, and one statement, that are right and could not be if this number were."""
    false = {at: said for at, said in wrong.implies.items() if said != values.value(at)}
    if wrong.address and wrong.figure and wrong.figure.approximate:
        # A coarser figure elsewhere may be right without telling against this one.
        figures = [each for each in agreeing[wrong.address] if len(each.printed) >= len(wrong.check.printed)]
    else:
        figures = [check for address in false for check in agreeing[address]]
    broken = [each.check for each in statements if false and each.would_hold and not each.would_hold(false)]
    cited = [f"{check.printed} ({check.locator})" for check in figures]
    return cited + [f"{check.kind} ({check.locator})" for check in broken[:1]]


def _refuted(wrong: Judged) -> Judged:
    """Let the game say why the value is wrong, where its column declares how."""
    address = wrong.address
    if (
        address
        and address.column.refute
        and (found := address.column.refute(wrong.check.printed, *address.key))
    ):
        return wrong.with_sentence(found.words).amended(certificate=found.certificate)
    return wrong
