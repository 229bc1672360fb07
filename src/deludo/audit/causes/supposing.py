"""What the true values of a table would be under a guess. A guess is worth no wait and no refusal."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from deludo.audit.causes.guesses import Guess
from deludo.audit.judged import Judged
from deludo.audit.numbers.truths import Truth, evaluated
from deludo.core.dataset import Address, Dataset, Key, KeyValue, NoValue
from deludo.core.errors import DeludoError
from deludo.datasets.values import Values
from deludo.formulas.budget import STEPS_A_CELL, Budget
from deludo.formulas.evaluator import Evaluator, LookUp
from deludo.sources.source import is_plain


class Supposer:
    """For numbers that are all compared with `against`. It is the look-up of its own evaluator."""

    def __init__(
        self,
        against: str,
        numbers: Sequence[Judged],
        values: Values,
        evaluator: Callable[[LookUp], Evaluator],
    ) -> None:
        self.datasets: Mapping[str, Dataset] = values.datasets
        self.address = numbers[0].address if is_plain(against) else None
        self.cases = [self._variables(each) for each in numbers]
        read = [address for each in numbers for address in each.read]
        known = {key.name: key for address in read[:1] for key in address.dataset.keys}
        used = set(re.findall(r"\w+", against)) | set(against) | known.keys()
        names = [name for name in self.cases[0] if name in used and all(name in case for case in self.cases)]
        self.keys = [known.get(name, Key(name, "")) for name in names]
        self.against, self._values, self._evaluator = against, values, evaluator(self)
        self._own = {address.dataset.case_of(address.key) for address in read}

    def value(self, address: Address) -> Any:
        if (value := self._values.guess([address], self._own)[0]) is None:
            raise NoValue("it was not computed for a guess")
        return value

    def largest(self, dataset: Dataset, index: int) -> KeyValue:
        return self._values.largest(dataset, index)

    def formula(self, guess: Guess) -> str:
        """What to compare the table with under the guess; empty if its keys would have to be rewritten."""
        if not self.address:
            return "" if guess.keys else self._around(guess, self.against)
        keys = f"({', '.join(f'{name}={text}' for name, text in guess.keys.items())})" if guess.keys else ""
        return guess.formula.format(
            f"{self.address.dataset.name}.{(guess.column or self.address.column).name}{keys}"
        )

    def truths(self, guess: Guess, numbers: Sequence[Judged]) -> list[Truth | None]:
        formula, budget = self._around(guess, self.against), Budget(STEPS_A_CELL)
        if self.address:
            formula = guess.formula.format(
                f"{self.address.dataset.name}.{(guess.column or self.address.column).name}"
            )
        with suppress(DeludoError):
            cases = [self._moved(guess, self._variables(each)) for each in numbers]
            if self.address:  # Many values are computed sooner at once.
                dataset, column, _ = self.address
                self._values.guess(
                    [Address(dataset, column, tuple(case.values())) for case in cases], self._own
                )
            lengths = (len(each.check.printed) for each in numbers)
            truths = (
                evaluated(self._evaluator, formula, case, budget, length)
                for case, length in zip(cases, lengths, strict=True)
            )
            return [None if truth.lack else truth for truth in truths]
        return [None] * len(numbers)

    def _around(self, guess: Guess, against: str) -> str:
        return guess.formula.format(
            against if re.fullmatch(r"[\w.]+(\([^()]*\))?", against) else f"({against})"
        )

    def _variables(self, number: Judged) -> Mapping[str, Any]:
        if self.address and number.address:
            return number.address.variables
        return number.printed.variables if number.printed else {}

    def _moved(self, guess: Guess, case: Mapping[str, Any]) -> dict[str, Any]:
        def value(name: str, text: str) -> Any:
            return text if isinstance(case[name], str) else self._evaluator.formula(text)(case).value

        return {**case, **{name: value(name, text) for name, text in guess.keys.items()}}
