"""Right tables in random mixes of layouts, notations, headings and marks, half of them with one slip."""

from collections import Counter

import pytest
from printing import is_false, outcomes, printing


@pytest.mark.parametrize("start", range(0, 600, 200))
def test_no_right_figure_is_accused_no_wrong_one_agrees_and_none_vanishes(start, tmp_path):
    counts = Counter()
    for seed in range(start, start + 200):
        found = outcomes(printing(seed), tmp_path)
        assert not any(is_false(*each) for each in found), seed
        counts.update(found)
    # To call everything unreadable would pass the above.
    assert counts[True, "agrees"] + counts[False, "erratum"] > 0.99 * counts.total()
    assert counts[False, "erratum"] > 90
