import pytest

from deludo.datasets.values import Address, Facts, NoValue


def winner(facts, n, m):
    return facts.value(Address("gale_grid", "winner", (n, m)))


def test_a_part_of_a_column_equals_the_whole_and_says_nothing_of_the_rest(facts):
    part = Facts()
    part.prepare("gale_grid", [(12, 32), (12, 35), (12, 10**15), (12, 0)])
    assert [winner(part, 12, m) for m in (32, 33, 35, 10**15)] == [2, winner(facts, 12, 33), 2, 0]
    for m in (0, 19):
        with pytest.raises(NoValue):
            winner(part, 12, m)
    part.prepare("gale_grid", [(12, m) for m in range(1, 80)])
    assert all(winner(part, 12, m) == winner(facts, 12, m) for m in range(1, 80))
