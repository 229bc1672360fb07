"""The verdicts on two transcriptions of one print. Every right value is worked out here."""

from fractions import Fraction
from itertools import product

from deludo.core.checks import WRONG, Origin, Verdict

THROWS = list(product(range(1, 7), repeat=2))
FIRST, SECOND = Fraction(3, 5), Fraction(7, 11)
ACE, MISS = Fraction(1, 6), Fraction(5, 6)


def shot(distance):
    return Fraction(
        sum(distance in ({a, b, a + b} if a != b else {a, 2 * a, 3 * a, 4 * a}) for a, b in THROWS), 36
    )


def test_the_wrong_numbers_and_where_they_arose(audited):
    own, printed = Origin.TRANSCRIPTION, Origin.PRINT
    in_both = {
        ("double_dice", shot(12), printed),
        ("two_aces", 1 - MISS**8 - 8 * ACE * MISS**7, printed),
        ("ace_first", ACE, None),
    }
    in_a = {
        "all_chances": len(THROWS),
        "lose_second": 1 - SECOND,
        "first_only": FIRST * (1 - SECOND),
        "not_first_only": 1 - FIRST * (1 - SECOND),
        "lose_first": 1 - FIRST,
        "second_only": (1 - FIRST) * SECOND,
        "lose_second_again": 1 - SECOND,
        "lose_both": (1 - FIRST) * (1 - SECOND),
        "not_lose_both": 1 - (1 - FIRST) * (1 - SECOND),
    }
    in_b = {
        "entering": Fraction(sum(min(throw) <= 4 for throw in THROWS), 36),
        "single_die": shot(6),
        "miss_each": MISS,
        "ace_first_only": ACE * MISS**3,
        "one_ace": 4 * ACE * MISS**3,
        "not_one_ace": 1 - 4 * ACE * MISS**3,
        "seven_factor": Fraction(6, 6 + 3),
        "seven_twice": Fraction(6, 6 + 3) ** 2,
    }
    slips = [check for check in audited["britannica"] if check.verdict in WRONG and check.kind != "formula"]
    for siglum, alone in {"A": in_a, "B": in_b}.items():
        found = {(c.item, Fraction(c.computed_exact), c.origin) for c in slips if c.witness == siglum}
        assert found == in_both | {(item, right, own) for item, right in alone.items()}
    assert len(slips) == len(in_a) + len(in_b) + 2 * 4


def test_the_wrong_formulas_and_the_doubts(audited):
    checks = audited["britannica"]
    wrong = {check.id for check in checks if check.kind == "formula" and check.verdict in WRONG}
    assert wrong == {"britannica/ninth_power", "britannica/cube"}
    assert {check.item for check in checks if check.verdict is Verdict.AMBIGUOUS} == {"quoits", "handicap"}
