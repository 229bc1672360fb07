"""Computes a table's true values under a guess. What would be slow or refused gets no value."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from deludo.audit.causes.guesses import Guess
from deludo.audit.judged import Judged
from deludo.audit.numbers.truths import Truth, evaluated
from deludo.core.dataset import Address, Dataset, Key, KeyValue, NoValue
from deludo.core.errors import DeludoError
from deludo.datasets.values import Values
from deludo.formulas.budget import STEPS_A_CELL, Budget
from deludo.formulas.evaluator import Evaluator, LookUp
from deludo.sources.source import is_one_column


class GuessValues:
    """For numbers that are all compared with `against`.

    `value` and `largest` stand in for the datasets, so that its evaluator computes only what is cheap.
    """

    def __init__(
        self,
        against: str,
        numbers: Sequence[Judged],
        values: Values,
        evaluator: Callable[[LookUp], Evaluator],
    ) -> None:
        self.datasets: Mapping[str, Dataset] = values.datasets
        self.address = numbers[0].address if is_one_column(against) else None
        read = [address for each in numbers for address in each.read]
        known = {key.name: key for address in read[:1] for key in address.dataset.keys}
        used = set(re.findall(r"\w+", against)) | set(against) | known.keys()
        printed = self._printed_values(numbers)
        self.keys = [(known.get(name, Key(name, "")), printed[name]) for name in printed if name in used]
        """The keys that every number has, each with its printed values."""
        self.against, self._values, self._evaluator = against, values, evaluator(self)
        self._own = {address.dataset.case_of(address.key) for address in read if address.dataset.slow}

    def value(self, address: Address) -> Any:
        if (value := self._values.guess([address], self._own)[0]) is None:
            raise NoValue("it was not computed for a guess")
        return value

    def largest(self, dataset: Dataset, index: int) -> KeyValue:
        return self._values.largest(dataset, index)

    def formula(self, guess: Guess) -> str:
        """Spell what the user should compare the table with, or nothing if its keys cannot be spelt."""
        if not guess.keys:
            return self._formula(guess)
        keys = ", ".join(f"{name}={text}" for name, text in guess.keys.items())
        return self._formula(guess, f"({keys})") if self.address else ""

    def _formula(self, guess: Guess, keys: str = "") -> str:
        if self.address:
            column = guess.column or self.address.column
            return guess.formula.format(f"{self.address.dataset.name}.{column.name}{keys}")
        is_one_term = re.fullmatch(r"[\w.]+(\([^()]*\))?", self.against)
        return guess.formula.format(self.against if is_one_term else f"({self.against})")

    def truths(self, guess: Guess, numbers: Sequence[Judged]) -> list[Truth | None]:
        formula, budget = self._formula(guess), Budget(STEPS_A_CELL)
        with suppress(DeludoError):
            cases = [self._moved(guess, self._variables(each)) for each in numbers]
            if self.address:  # Many values are computed sooner at once.
                addresses = [replace(self.address, key=tuple(case.values())) for case in cases]
                self._values.guess(addresses, self._own)
            truths = (
                evaluated(self._evaluator, formula, case, budget, len(number.check.printed))
                for case, number in zip(cases, numbers, strict=True)
            )
            return [None if truth.lack else truth for truth in truths]
        return [None] * len(numbers)

    def _printed_values(self, numbers: Sequence[Judged]) -> dict[str, set[Any]]:
        keys = [each.address.key for each in numbers if each.address]
        if self.address and len(keys) == len(numbers):
            return dict(zip(self.address.dataset.key_names, map(set, zip(*keys, strict=True)), strict=True))
        cases = [*map(self._variables, numbers)]
        return {name: {case[name] for case in cases} for name in cases[0] if all(name in x for x in cases)}

    def _variables(self, number: Judged) -> Mapping[str, Any]:
        if self.address and number.address:
            return number.address.variables
        return number.printed.variables if number.printed else {}

    def _moved(self, guess: Guess, case: Mapping[str, Any]) -> dict[str, Any]:
        """Return a cell's variables as the guess changes them."""

        def value(name: str, text: str) -> Any:
            return text if isinstance(case[name], str) else self._evaluator.formula(text)(case).value

        return {**case, **{name: value(name, text) for name, text in guess.keys.items()}}
