"""Each way in which a scan spares work, beside the plain way."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deludo.audit.hypotheses import WHOLE
from deludo.core import user_cache
from deludo.datasets import catalog
from deludo.datasets.values import Values
from deludo.notation.english import pattern
from deludo.notation.finding import find_figures
from deludo.recognise.cases import Cases
from deludo.recognise.prose.grammar import Grammar, english
from deludo.recognise.prose.words import words_of
from deludo.recognise.sieve import Sieve, Vote
from deludo.recognise.trivial_sequences import is_trivial

CASES = Cases(Values({}))
DICE = catalog.find("dice_totals")
THROWS = [(dice, faces) for dice in range(1, 5) for faces in (2, 4, 6)]
TEXT = re.sub(r"\{([^|}]*)\|.\}", r"\1", Path(__file__).with_name("sentences.txt").read_text("utf-8"))
SENTENCES = [line for line in TEXT.splitlines() if line and not line.startswith("#")]


def by_looking_at_every_value(labels, ballots, least):
    weights, cells = defaultdict(float), defaultdict(int)
    for row in DICE.rows(THROWS):
        keys = row[:3]
        named = {column.name: value for column, value in zip(DICE.columns, row[3:], strict=True)}
        for measure in (each for each in CASES.measures[DICE] if each.is_count):
            value = measure.of(named | {WHOLE: keys[1] ** keys[0]})
            for at, name in enumerate(DICE.key_names):
                fixed = measure, name, keys[:at] + keys[at + 1 :]
                for label, ballot in zip(labels, ballots, strict=True):
                    for vote in ballot:
                        if label == (keys[at],) and value and vote.low <= value < vote.high:
                            weights[fixed] += vote.weight
                            cells[fixed] += vote.cell
    return {fixed: weight for fixed, weight in weights.items() if cells[fixed] >= least}


votes = st.builds(
    lambda low, width, weight, cell: Vote(low - 0.5, low + width + 0.5, weight, cell),
    *(
        st.integers(0, 12),
        st.sampled_from([0, 3, 200]),
        st.integers(1, 9),
        st.sampled_from([True] * 4 + [False]),
    ),
)


@settings(max_examples=60)
@given(st.dictionaries(st.integers(1, 9), st.lists(votes, max_size=2), min_size=2), st.integers(1, 4))
def test_the_sieve_proposes_what_a_look_at_every_value_does(ballots, least):
    labels = [(label,) for label in ballots]
    found = Sieve(CASES, {DICE: THROWS}, labels).proposals(labels, [*ballots.values()], True, least, 10**6)
    proposed = {
        (x.measure, DICE.key_names[x.shown[0]], tuple(x.fixed.values())): weight for weight, x in found
    }
    assert proposed == by_looking_at_every_value(labels, [*ballots.values()], least)
    assert [weight for weight, _ in found] == sorted(proposed.values(), reverse=True)


class EveryRule(Grammar):
    def openings(self, category, word):
        rules = self.starting(category).get(word.text) or self.starting(category).get(word.kind, [])
        return [(rule, {"<no more>"}) for rule in rules]


@pytest.mark.parametrize("game", ["", "poker"])
def test_looking_at_the_second_word_loses_no_phrase(game):
    plain = EveryRule(english().rules)
    for sentence in SENTENCES:
        words = [*words_of(sentence, 0, len(sentence), [*find_figures(sentence)])]
        for order in (words, words[::-1], words[::2]):
            assert english().phrases(order, game) == plain.phrases(order, game)


@settings(max_examples=500)
@given(st.from_regex(pattern("may_count"), alphabet=st.characters(codec="ascii")))
def test_the_quick_test_for_a_count_passes_over_none(text):
    assert pattern("counted").search(text)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("1/6 is the chance.", ["1/6"]),
        ("İİ. The Odds Are Six To One.", ["Six To One"]),
        ("The chance is 1 ın 5.", ["1 ın 5"]),
        ("The chances are 5% (10% at most).", ["5%", "10%"]),
    ],
)
def test_a_figure_keeps_its_place_in_folded_text(text, figures):
    assert [text[each.start : each.end] for each in find_figures(text)] == figures


@given(st.lists(st.integers(1, 99), min_size=3, max_size=5), st.integers(1, 30), st.integers(0, 7))
def test_a_polynomial_is_trivial_until_one_value_leaves_it(coefficients, first, spoilt):
    keys = [(key,) for key in range(first, first + 24, 3)]
    values = {key: sum(each * key[0] ** n for n, each in enumerate(coefficients)) for key in keys}
    assert is_trivial(values)
    assert not is_trivial(values | {keys[spoilt]: values[keys[spoilt]] + 1})


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert user_cache.cached("name", ("core/*.py",), lambda: b"first") == b"first"
    return tmp_path / "deludo" / "name"


def test_the_cache_is_used_only_under_the_same_code(stored):
    assert user_cache.cached("name", ("core/*.py",), lambda: b"second") == b"first"
    assert user_cache.cached("name", ("cli/*.py",), lambda: b"second") == b"second"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_cache_is_made_again(stored, damage):
    stored.write_bytes(damage(stored.read_bytes()))
    assert user_cache.cached("name", ("core/*.py",), lambda: b"second") == b"second"
    assert user_cache.cached("name", ("core/*.py",), lambda: b"third") == b"second"


def test_a_cache_that_cannot_be_written_costs_only_time(stored):
    stored.unlink()
    stored.mkdir()
    assert user_cache.cached("name", ("core/*.py",), lambda: b"second") == b"second"
