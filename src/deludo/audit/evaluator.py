"""Gives a formula's tree its exact value. It can do arithmetic and look up datasets, and nothing else."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from deludo.audit import arithmetic
from deludo.audit.arithmetic import Undefined, number, truth, whole
from deludo.audit.facts import Address, Facts, NoValue
from deludo.datasets import catalog
from deludo.datasets.declaration import Key, KeyValue
from deludo.errors import DeludoError, LimitError, unknown
from deludo.exact import Exact
from deludo.printed.expression import Call, Comparison, Etc, Lookup, Name, Node, Number, Product, Sum, parse
from deludo.printed.records import Continuation

MAX_STEPS = 5_000_000
Variables = Mapping[str, Any]
_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
_LOOPS = ("sum", "product", "all", "any")
_SIGNATURE = re.compile(r"(\w+'?)(?:\(([\w, ]+)\))?")
_LETTER = re.compile(r"[A-Za-z]'?")


class Evaluator:
    """`let` defines names and functions such as `T(n, k, l)`; each is worked out where it is used.

    `looked_up` gathers the addresses read. `instead` holds values to be taken in place of the facts.
    """

    def __init__(
        self,
        facts: Facts,
        let: Mapping[str, str] | None = None,
        dots_multiply: bool = False,
        continues: Continuation | None = None,
    ) -> None:
        self.facts, self.dots_multiply, self.continues = facts, dots_multiply, continues
        self.looked_up: list[Address] = []
        self.instead: Mapping[Address, Any] = {}
        self._steps = 0
        self._definitions: dict[str, tuple[list[str], str]] = {}
        for signature, text in (let or {}).items():
            if not (parts := _SIGNATURE.fullmatch(signature)):
                raise DeludoError(f"let: '{signature}' is neither a name nor a function such as T(n, k)")
            self._definitions[parts[1]] = re.findall(r"\w+", parts[2] or ""), text

    def fresh(self) -> "Evaluator":
        """Forget what was read and spent so far."""
        self.looked_up, self.instead, self._steps = [], {}, 0
        return self

    def parse(self, text: str) -> Node:
        return parse(text, self.dots_multiply)

    def evaluate(self, formula: str | Node, variables: Variables) -> Any:
        """Raises Undefined or NoValue for this case alone, and DeludoError for a malformed formula."""
        try:
            return self._value(self.parse(formula) if isinstance(formula, str) else formula, variables)
        except RecursionError:
            raise DeludoError("a name under let is defined by way of itself") from None

    def address(self, node: Lookup, variables: Variables) -> Address:
        dataset = catalog.find(node.dataset)
        dataset.column(node.column)
        given = {dataset.key(name).name: value for name, value in node.keys}
        keys = (self._key(key, given.get(key.name) or Name(key.name), variables) for key in dataset.keys)
        return Address(dataset.name, node.column, tuple(keys))

    def _value(self, node: Node, variables: Variables) -> Any:
        match node:
            case Number():
                return node.value
            case Name():
                return variables[node.text] if node.text in variables else self._name(node.text, variables)
            case Sum():
                return self._total(self._terms(node, variables))
            case Product():
                return self._product(
                    (op, number(self._value(factor, variables))) for op, factor in node.factors
                )
            case Comparison():
                return self._holds(node, variables)
            case Lookup():
                return self._look_up(node, variables)
            case Call():
                return self._call(node, variables)
        raise DeludoError(f"'{node.text}' can stand only among the terms of a sum")

    def _name(self, name: str, variables: Variables) -> Any:
        if name in self._definitions:
            return self._defined(name, [], variables)
        if letters := self._letters(Name(name), variables):
            return self._value(Product(tuple(("", letter) for letter in letters)), variables)
        raise unknown("variable", name, [*variables, *self._definitions])

    def _defined(self, name: str, arguments: list[Any], variables: Variables) -> Any:
        parameters, text = self._definitions[name]
        _check_arguments(name, len(parameters), arguments)
        self.spend(1)
        return self._value(self.parse(text), {**variables, **dict(zip(parameters, arguments, strict=True))})

    def _terms(self, node: Sum, variables: Variables) -> Iterator[Exact]:
        """The printed terms as far as they go, then the editor's general term, then a printed last one."""
        gaps = [index for index, (_, term) in enumerate(node.terms) if isinstance(term, Etc)]
        if not gaps:
            yield from (self._signed(*term, variables) for term in node.terms)
            return
        leading, closing = node.terms[: gaps[0]], node.terms[gaps[0] + 1 :]
        if not self.continues or len(gaps) > 1 or len(closing) > 1:
            raise DeludoError(
                "a sum may leave terms out once, and then needs 'continues' to say how it goes on"
            )
        count = whole(self.evaluate(self.continues.count, variables))
        self.spend(count)
        for j in range(1, count + 1):
            if j <= len(leading):
                yield self._signed(*leading[j - 1], variables)
            elif closing and j == count:
                yield self._signed(*closing[0], variables)
            elif self.continues.term:
                yield number(self.evaluate(self.continues.term, {**variables, "j": j}))
            else:
                raise DeludoError(f"continues: term {j} is not printed, so the general term is needed")

    def _signed(self, sign: str, term: Node, variables: Variables) -> Exact:
        value = number(self._value(term, variables))
        if sign in ("±", "∓"):
            value *= number(self._value(Name("sign"), variables))
        return -value if sign in ("-", "∓") else value

    def _total(self, terms: Iterable[Exact]) -> Exact:
        total: Exact = 0
        for term in terms:
            total = self._weighed(total + term)
        return total

    def _product(self, factors: Iterable[tuple[str, Exact]]) -> Exact:
        result: Exact = 1
        for op, factor in factors:
            result = self._weighed(arithmetic.divide(result, factor) if op == "/" else result * factor)
        return result

    def _holds(self, node: Comparison, variables: Variables) -> bool:
        left = self._value(node.sides[0][1], variables)
        for relation, side in node.sides[1:]:
            right = self._value(side, variables)
            if relation == "in" and not isinstance(right, list):
                raise DeludoError("'in' needs a column of lists on its right, such as gale_grid.openings")
            if not (left in right if relation == "in" else _RELATIONS[relation](number(left), number(right))):
                return False
            left = right
        return True

    def _look_up(self, node: Lookup, variables: Variables) -> Any:
        names = catalog.find(node.dataset).key_names
        if node.column in names and not node.keys:
            values = [key[names.index(node.column)] for key in self.facts.keys(node.dataset)]
            if not values:
                raise NoValue(f"{node.dataset} was not computed")
            return max(values)
        address = self.address(node, variables)
        self.looked_up.append(address)
        return self.instead[address] if address in self.instead else self.facts.value(address)

    def _key(self, key: Key, node: Node, variables: Variables) -> KeyValue:
        if key.choices:
            return variables.get(node.text, node.text) if isinstance(node, Name) else ""
        value = whole(self._value(node, variables))
        if value.bit_length() > 400:
            raise Undefined(f"looks up a {key.name} of more than a hundred digits")
        return value

    def _call(self, node: Call, variables: Variables) -> Any:
        name, arguments = node.function, node.arguments
        values = (self._value(argument, variables) for argument in arguments)
        match name:
            case "[" if "bracket" in self._definitions:
                return self._defined("bracket", list(values), variables)
            case "(" | "[":
                return next(values)
            case "and" | "or":
                return (all if name == "and" else any)(map(truth, values))
            case "not":
                return not truth(next(values))
            case "implies":
                return not truth(next(values)) or truth(next(values))
            case "if":
                _check_arguments(name, 3, arguments)
                return self._value(arguments[1 if truth(next(values)) else 2], variables)
            case "^" | "!" if letters := self._letters(arguments[0], variables):
                # In 4dsx^3 only the x is cubed.
                last = Call(name, (letters[-1], *arguments[1:]))
                return self._value(Product(tuple(("", each) for each in (*letters[:-1], last))), variables)
        if name in self._definitions:
            return self._defined(name, list(values), variables)
        if name in _LOOPS:
            return self._loop(node, variables)
        if name not in arithmetic.FUNCTIONS:
            raise unknown("function", name, [*filter(str.isalpha, arithmetic.FUNCTIONS), *_LOOPS, "if"])
        count, function = arithmetic.FUNCTIONS[name]
        _check_arguments(name, count, arguments)
        return self._weighed(function(*map(number, values)))

    def _letters(self, node: Node, variables: Variables) -> list[Name]:
        """The factors of a name such as `pq`, which is not known itself though each of its letters is."""
        known = {*variables, *self._definitions}
        letters = _LETTER.findall(node.text) if isinstance(node, Name) and node.text not in known else []
        is_run = isinstance(node, Name) and "".join(letters) == node.text and known.issuperset(letters)
        return [Name(letter) for letter in letters] if is_run else []

    def _loop(self, node: Call, variables: Variables) -> Any:
        _check_arguments(node.function, 4, node.arguments)
        body, index, *bounds = node.arguments
        if not isinstance(index, Name):
            raise DeludoError(f"write {node.function}(term, variable, first, last)")
        first, last = (whole(self._value(bound, variables)) for bound in bounds)
        self.spend(last - first + 1)
        values = (self._value(body, {**variables, index.text: value}) for value in range(first, last + 1))
        if node.function == "sum":
            return self._total(map(number, values))
        if node.function == "product":
            return self._product(("", number(value)) for value in values)
        return (all if node.function == "all" else any)(map(truth, values))

    def _weighed(self, value: Exact) -> Exact:
        size = arithmetic.bits(value)
        arithmetic.check_bits(size)
        self.spend(1 + (size >> 10) ** 2)
        return value

    def spend(self, steps: int) -> None:
        self._steps += max(steps, 0)
        if self._steps > MAX_STEPS:
            raise LimitError(f"a formula is limited to {MAX_STEPS:,} steps over all its cases")


def _check_arguments(name: str, count: int, arguments: Any) -> None:
    if len(arguments) != count:
        raise DeludoError(f"{name} takes {count} argument{'s' * (count != 1)}, not {len(arguments)}")
