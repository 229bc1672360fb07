"""Gives a formula's tree its exact value. It can do arithmetic and look up datasets, and nothing else.

Each node becomes a small function of the variables, once, since a formula is tried on thousands of cases.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from deludo.core.dataset import Key, KeyValue
from deludo.core.errors import DeludoError, unknown
from deludo.core.exact import Exact
from deludo.datasets import catalog
from deludo.datasets.values import Address, Facts, NoValue
from deludo.formulas import arithmetic
from deludo.formulas.arithmetic import Budget, Undefined, number, truth, whole
from deludo.formulas.expression import (
    Call,
    Comparison,
    Etc,
    Lookup,
    Name,
    Node,
    Number,
    Product,
    Sum,
    parse,
    walk,
)
from deludo.sources.records import Continuation

Variables = Mapping[str, Any]
Rule = Callable[[Variables], Any]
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
        self.budget = Budget()
        self._rules: dict[str | Node, Rule] = {}
        self._addresses: dict[Lookup, Callable[[Variables], Address]] = {}
        self._definitions: dict[str, tuple[list[str], str]] = {}
        for signature, text in (let or {}).items():
            if not (parts := _SIGNATURE.fullmatch(signature)):
                raise DeludoError(f"let: '{signature}' is neither a name nor a function such as T(n, k)")
            self._definitions[parts[1]] = re.findall(r"\w+", parts[2] or ""), text

    def fresh(self) -> "Evaluator":
        """Forget what was read and spent so far."""
        self.looked_up, self.instead, self.budget.spent = [], {}, 0
        return self

    def parse(self, text: str) -> Node:
        return parse(text, self.dots_multiply)

    def evaluate(self, formula: str | Node, variables: Variables) -> Any:
        """Raises Undefined or NoValue for this case alone, and DeludoError for a malformed formula."""
        return self.rule(formula)(variables)

    def rule(self, formula: str | Node) -> Rule:
        """The formula as a function of its variables."""
        if formula not in self._rules:
            node = self.parse(formula) if isinstance(formula, str) else formula
            compiled = self._metered(node)

            def guarded(variables: Variables) -> Any:
                try:
                    return compiled(variables)
                except RecursionError:
                    raise DeludoError("a name under let is defined by way of itself") from None

            self._rules[formula] = guarded
        return self._rules[formula]

    def address(self, node: Lookup, variables: Variables) -> Address:
        if node not in self._addresses:
            self._addresses[node] = self._address(node)
        return self._addresses[node](variables)

    def _metered(self, node: Node) -> Rule:
        compiled, size, spend = self._compile(node), sum(1 for _ in walk(node)), self.budget.spend

        def metered(variables: Variables) -> Any:
            spend(size)
            return compiled(variables)

        return metered

    def _compile(self, node: Node) -> Rule:
        match node:
            case Number(value):
                return lambda _: value
            case Name(text):
                return lambda variables: variables[text] if text in variables else self._name(text, variables)
            case Sum():
                return self._sum(node)
            case Product(factors):
                rules, multiply = (
                    [(op == "/", self._compile(factor)) for op, factor in factors],
                    self.budget.product,
                )
                return lambda variables: multiply([(divides, rule(variables)) for divides, rule in rules])
            case Comparison():
                return self._comparison(node)
            case Lookup():
                return self._lookup(node)
            case Call():
                return self._call(node)
        raise DeludoError(f"'{node.text}' can stand only among the terms of a sum")

    def _name(self, name: str, variables: Variables) -> Any:
        if name in self._definitions:
            return self._defined(name, [], variables)
        if letters := self._letters(name, variables):
            return self.evaluate(Product(tuple(("", letter) for letter in letters)), variables)
        raise unknown("variable", name, [*variables, *self._definitions])

    def _letters(self, name: str, variables: Variables) -> list[Name]:
        """The factors of a name such as `pq`, which is not known itself though each of its letters is."""
        known = {*variables, *self._definitions}
        letters = _LETTER.findall(name)
        is_run = name not in known and "".join(letters) == name and known.issuperset(letters)
        return [Name(letter) for letter in letters] if is_run else []

    def _defined(self, name: str, arguments: list[Any], variables: Variables) -> Any:
        parameters, text = self._definitions[name]
        _check_arguments(name, len(parameters), arguments)
        return self.evaluate(text, {**variables, **dict(zip(parameters, arguments, strict=True))})

    def _sum(self, node: Sum) -> Rule:
        gaps = [index for index, (_, term) in enumerate(node.terms) if isinstance(term, Etc)]
        rules, add = (
            [self._signed(*term) for term in node.terms if not isinstance(term[1], Etc)],
            self.budget.total,
        )
        if not gaps:
            return lambda variables: add([rule(variables) for rule in rules])
        leading, closing, continues = rules[: gaps[0]], rules[gaps[0] :], self.continues
        if not continues or len(gaps) > 1 or len(closing) > 1:
            raise DeludoError(
                "a sum may leave terms out once, and then needs 'continues' to say how it goes on"
            )

        def terms(variables: Variables) -> Iterator[Exact]:
            """The printed terms, then the editor's general term, then a printed last one."""
            count = whole(self.evaluate(continues.count, variables))
            for j in range(1, count + 1):
                if j <= len(leading):
                    yield leading[j - 1](variables)
                elif closing and j == count:
                    yield closing[0](variables)
                elif continues.term:
                    yield self.evaluate(continues.term, {**variables, "j": j})
                else:
                    raise DeludoError(f"continues: term {j} is not printed, so the general term is needed")

        return lambda variables: add(terms(variables))

    def _signed(self, sign: str, term: Node) -> Rule:
        rule = self._compile(Product((("", Name("sign")), ("×", term))) if sign in ("±", "∓") else term)
        return (lambda variables: -number(rule(variables))) if sign in ("-", "∓") else rule

    def _comparison(self, node: Comparison) -> Rule:
        (_, first), *sides = [(relation, self._compile(side)) for relation, side in node.sides]

        def holds(variables: Variables) -> bool:
            left = first(variables)
            for relation, side in sides:
                right = side(variables)
                if relation == "in" and not isinstance(right, list):
                    raise DeludoError("'in' needs a column of lists on its right, such as gale_grid.openings")
                if not (
                    left in right if relation == "in" else _RELATIONS[relation](number(left), number(right))
                ):
                    return False
                left = right
            return True

        return holds

    def _lookup(self, node: Lookup) -> Rule:
        names = catalog.find(node.dataset).key_names
        if node.column in names and not node.keys:
            return lambda _: self._largest_key(node.dataset, names.index(node.column))
        locate = self._address(node)

        def look_up(variables: Variables) -> Any:
            address = locate(variables)
            self.looked_up.append(address)
            return self.instead[address] if address in self.instead else self.facts.value(address)

        return look_up

    def _largest_key(self, dataset: str, index: int) -> KeyValue:
        if (largest := self.facts.largest(dataset, index)) is None:
            raise NoValue(f"{dataset} was not computed")
        return largest

    def _address(self, node: Lookup) -> Callable[[Variables], Address]:
        dataset = catalog.find(node.dataset)
        dataset.column(node.column)
        given = {dataset.key(name).name: value for name, value in node.keys}
        rules = [self._key(key, given.get(key.name) or Name(key.name)) for key in dataset.keys]
        return lambda variables: Address(
            node.dataset, node.column, tuple([rule(variables) for rule in rules])
        )

    def _key(self, key: Key, node: Node) -> Rule:
        if key.choices:
            text = node.text if isinstance(node, Name) else ""
            return lambda variables: variables.get(text, text)
        rule = self._compile(node)

        def value(variables: Variables) -> int:
            if (found := whole(rule(variables))).bit_length() > 400:
                raise Undefined(f"looks up a {key.name} of more than a hundred digits")
            return found

        return value

    def _call(self, node: Call) -> Rule:
        name = "bracket" if node.function == "[" and "bracket" in self._definitions else node.function
        if name in _LOOPS:
            return self._loop(node)
        rules = [self._compile(argument) for argument in node.arguments]
        match name:
            case "(" | "[":
                return rules[0]
            case "and" | "or":
                gather = all if name == "and" else any
                return lambda variables: gather(truth(rule(variables)) for rule in rules)
            case "not":
                return lambda variables: not truth(rules[0](variables))
            case "implies":
                return lambda variables: not truth(rules[0](variables)) or truth(rules[1](variables))
            case "if":
                _check_arguments(name, 3, rules)
                return lambda variables: rules[1 if truth(rules[0](variables)) else 2](variables)
        if name in self._definitions:
            return lambda variables: self._defined(name, [rule(variables) for rule in rules], variables)
        if name not in arithmetic.FUNCTIONS:
            raise unknown("function", name, [*filter(str.isalpha, arithmetic.FUNCTIONS), *_LOOPS, "if"])
        count, function = arithmetic.FUNCTIONS[name]
        _check_arguments(name, count, rules)
        base = node.arguments[0]
        run = base.text if name in ("^", "!") and isinstance(base, Name) and len(base.text) > 1 else ""

        def apply(variables: Variables) -> Exact:
            if run and (letters := self._letters(run, variables)):
                # In 4dsx^3 only the x is cubed.
                factors: list[Node] = [*letters[:-1], Call(name, (letters[-1], *node.arguments[1:]))]
                return self.evaluate(Product(tuple(("", factor) for factor in factors)), variables)
            return self.budget.weighed(function(*[number(rule(variables)) for rule in rules]))

        return apply

    def _loop(self, node: Call) -> Rule:
        _check_arguments(node.function, 4, node.arguments)
        index = node.arguments[1]
        if not isinstance(index, Name):
            raise DeludoError(f"write {node.function}(term, variable, first, last)")
        body, first, last = (self._metered(node.arguments[place]) for place in (0, 2, 3))

        def loop(variables: Variables) -> Any:
            steps = range(whole(first(variables)), whole(last(variables)) + 1)
            self.budget.spend(steps.stop - steps.start)
            values = (body({**variables, index.text: value}) for value in steps)
            if node.function == "sum":
                return self.budget.total(values)
            if node.function == "product":
                return self.budget.product((False, value) for value in values)
            return (all if node.function == "all" else any)(map(truth, values))

        return loop


def _check_arguments(name: str, count: int, arguments: Sequence[Any]) -> None:
    if len(arguments) != count:
        raise DeludoError(f"{name} takes {count} argument{'s' * (count != 1)}, not {len(arguments)}")
