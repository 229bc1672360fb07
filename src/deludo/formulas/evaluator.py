"""Gives a formula's tree its exact value. It can do arithmetic and look up datasets, and nothing else.

Each node becomes a small function of the variables, once, since a formula is tried on thousands of cases.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import eq, ge, gt, le, lt, ne
from typing import Any, NamedTuple, Protocol

from deludo.core.dataset import Address, Dataset, Key, KeyValue, NoValue, find_dataset
from deludo.core.errors import DeludoError, LimitError, unknown
from deludo.core.exact import Exact
from deludo.core.text import counted
from deludo.formulas import arithmetic, expression
from deludo.formulas.arithmetic import Budget, Undefined, number, truth, whole
from deludo.formulas.expression import Call, Comparison, Etc, Name, Node, Number, Product, Reference, Sum

Variables = Mapping[str, Any]
_RELATIONS: dict[str, Any] = {"=": eq, "≠": ne, "<": lt, ">": gt, "≤": le, "≥": ge}
_LOOPS = ("sum", "product", "all", "any")
_SIGNATURE = re.compile(r"(\w+'?)(?:\(([\w, ]+)\))?")
_LETTER = re.compile(r"[A-Za-z]'?")


class LookUp(Protocol):
    datasets: Mapping[str, Dataset]

    def value(self, address: Address) -> Any: ...
    def largest(self, dataset: Dataset, index: int) -> KeyValue: ...


class Evaluation(NamedTuple):
    """A formula's value, or the `lack` of one, and the addresses that were read on the way."""

    value: Any
    read: list[Address]
    lack: Undefined | NoValue | None = None

    def result(self) -> Any:
        if self.lack:
            raise self.lack
        return self.value


class _Frame(NamedTuple):
    """The variables, and what belongs to one evaluation alone."""

    variables: Variables
    budget: Budget
    instead: Mapping[Address, Any]
    read: list[Address]

    def given(self, variables: Variables) -> "_Frame":
        return _Frame({**self.variables, **variables}, self.budget, self.instead, self.read)


Rule = Callable[[_Frame], Any]


@dataclass(frozen=True)
class Formula:
    rule: Rule

    def __call__(self, variables: Variables, budget: Budget | None = None, instead: Any = None) -> Evaluation:
        """The cases of one formula share a `budget`. `instead` maps addresses to values to take there."""
        frame = _Frame(variables, budget or Budget(), instead or {}, [])
        try:
            return Evaluation(self.rule(frame), frame.read)
        except (Undefined, NoValue) as lack:
            return Evaluation(None, frame.read, lack.with_traceback(None))
        except RecursionError:
            raise LimitError("a name under let is defined by way of itself, or too deeply") from None


class Evaluator:
    """`let` defines names and functions such as `T(n, k, l)`; each is worked out where it is used.

    `continues` has the count of terms, and the general term, of a sum that leaves some out.
    """

    def __init__(
        self,
        look_up: LookUp | None = None,
        let: Mapping[str, str] | None = None,
        dots_multiply: bool = False,
        continues: tuple[str, str] | None = None,
    ) -> None:
        self._look_up, self._let = look_up, dict(let or {})
        self._dots_multiply, self._continues = dots_multiply, continues
        self._datasets = look_up.datasets if look_up else {}
        self._rules: dict[str | Node, Rule] = {}
        self._definitions: dict[str, tuple[list[str], str]] = {}
        for signature, text in self._let.items():
            if not (parts := _SIGNATURE.fullmatch(signature)):
                raise DeludoError(f"let: '{signature}' is neither a name nor a function such as T(n, k)")
            self._definitions[parts[1]] = re.findall(r"\w+", parts[2] or ""), text

    def given(self, let: Mapping[str, str], continues: tuple[str, str] | None = None) -> "Evaluator":
        """Another that knows these names too."""
        return Evaluator(self._look_up, {**self._let, **let}, self._dots_multiply, continues)

    def parse(self, text: str) -> Node:
        return expression.parse(text, self._dots_multiply, tuple(self._datasets))

    def formula(self, written: str | Node) -> Formula:
        """Raises DeludoError, here or when it is called, if it is malformed."""
        return Formula(self._rule(written))

    def locator(self, text: str) -> Callable[[Variables], Address | None]:
        """For a formula that names one value of a dataset, that value's address in each case."""
        node = self.parse(text)
        if not isinstance(node, Reference):
            return lambda _: None
        address = Formula(self._address(node))
        return lambda variables: address(variables).value

    def _rule(self, written: str | Node) -> Rule:
        if written not in self._rules:
            self._rules[written] = self._metered(self.parse(written) if isinstance(written, str) else written)
        return self._rules[written]

    def _metered(self, node: Node) -> Rule:
        rule, size = self._compile(node), sum(1 for _ in expression.walk(node))

        def metered(frame: _Frame) -> Any:
            frame.budget.spend(size)
            return rule(frame)

        return metered

    def _compile(self, node: Node) -> Rule:
        match node:
            case Number(value):
                return lambda frame: value
            case Name(text):
                return partial(self._name, text)
            case Sum():
                return self._sum(node)
            case Product(factors):
                rules = [(op == "/", self._compile(factor)) for op, factor in factors]
                return lambda frame: frame.budget.product([(over, rule(frame)) for over, rule in rules])
            case Comparison():
                return self._comparison(node)
            case Reference():
                return self._reference(node)
            case Call():
                return self._call(node)
        raise DeludoError(f"'{node.text}' can stand only among the terms of a sum")

    def _name(self, name: str, frame: _Frame) -> Any:
        if name in frame.variables:
            return frame.variables[name]
        if name in self._definitions:
            return self._defined(name, [], frame)
        if letters := self._letters(name, frame.variables):
            return self._rule(Product(tuple(("", letter) for letter in letters)))(frame)
        raise unknown("variable", name, [*frame.variables, *self._definitions])

    def _letters(self, name: str, variables: Variables) -> list[Name]:
        """The factors of a name such as `pq`, which is not known itself though each of its letters is."""
        known = {*variables, *self._definitions}
        letters = _LETTER.findall(name)
        is_run = name not in known and "".join(letters) == name and known.issuperset(letters)
        return [Name(letter) for letter in letters] if is_run else []

    def _defined(self, name: str, arguments: list[Any], frame: _Frame) -> Any:
        parameters, text = self._definitions[name]
        _check_arguments(name, len(parameters), arguments)
        return self._rule(text)(frame.given(dict(zip(parameters, arguments, strict=True))))

    def _sum(self, node: Sum) -> Rule:
        gaps = [index for index, (_, term) in enumerate(node.terms) if isinstance(term, Etc)]
        rules = [self._signed(*term) for term in node.terms if not isinstance(term[1], Etc)]
        if not gaps:
            return lambda frame: frame.budget.total([rule(frame) for rule in rules])
        leading, closing = rules[: gaps[0]], rules[gaps[0] :]
        if not self._continues or len(gaps) > 1 or len(closing) > 1:
            raise DeludoError("a sum may leave terms out once, and needs 'continues' to say how it goes on")
        how_many, general = self._continues

        def terms(frame: _Frame) -> Iterator[Exact]:
            """The printed terms, then the editor's general term, then a printed last one."""
            count = whole(self._rule(how_many)(frame))
            for j in range(1, count + 1):
                if j <= len(leading):
                    yield leading[j - 1](frame)
                elif closing and j == count:
                    yield closing[0](frame)
                elif general:
                    yield self._rule(general)(frame.given({"j": j}))
                else:
                    raise DeludoError(f"continues: term {j} is not printed, so the general term is needed")

        return lambda frame: frame.budget.total(terms(frame))

    def _signed(self, sign: str, term: Node) -> Rule:
        rule = self._compile(Product((("", Name("sign")), ("×", term))) if sign in ("±", "∓") else term)
        return (lambda frame: -number(rule(frame))) if sign in ("-", "∓") else rule

    def _comparison(self, node: Comparison) -> Rule:
        (_, first), *sides = [(relation, self._compile(side)) for relation, side in node.sides]

        def holds(frame: _Frame) -> bool:
            left = first(frame)
            for relation, side in sides:
                right = side(frame)
                if not _relates(left, relation, right):
                    return False
                left = right
            return True

        return holds

    def _reference(self, node: Reference) -> Rule:
        dataset, look_up = find_dataset(node.dataset, self._datasets), self._look_up
        assert look_up, "without one there is no dataset"
        if node.column in dataset.key_names and not node.keys:
            return lambda frame: look_up.largest(dataset, dataset.key_names.index(node.column))
        locate = self._address(node)

        def value(frame: _Frame) -> Any:
            address = locate(frame)
            frame.read.append(address)
            return frame.instead[address] if address in frame.instead else look_up.value(address)

        return value

    def _address(self, node: Reference) -> Rule:
        dataset = find_dataset(node.dataset, self._datasets)
        column = dataset.column(node.column)
        given = {dataset.key(name).name: value for name, value in node.keys}
        rules = [self._key(key, given.get(key.name) or Name(key.name)) for key in dataset.keys]
        return lambda frame: Address(dataset, column, tuple([rule(frame) for rule in rules]))

    def _key(self, key: Key, node: Node) -> Rule:
        if key.choices:
            text = node.text if isinstance(node, Name) else ""
            return lambda frame: frame.variables.get(text, text)
        rule = self._compile(node)

        def value(frame: _Frame) -> int:
            if (found := whole(rule(frame))).bit_length() > 400:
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
                return lambda frame: gather(truth(rule(frame)) for rule in rules)
            case "not":
                return lambda frame: not truth(rules[0](frame))
            case "implies":
                return lambda frame: not truth(rules[0](frame)) or truth(rules[1](frame))
            case "if":
                _check_arguments(name, 3, rules)
                return lambda frame: rules[1 if truth(rules[0](frame)) else 2](frame)
        if name in self._definitions:
            return lambda frame: self._defined(name, [rule(frame) for rule in rules], frame)
        if name not in arithmetic.FUNCTIONS:
            raise unknown("function", name, [*filter(str.isalpha, arithmetic.FUNCTIONS), *_LOOPS, "if"])
        count, function = arithmetic.FUNCTIONS[name]
        _check_arguments(name, count, rules)
        base = node.arguments[0]
        run = base.text if name in ("^", "!") and isinstance(base, Name) and len(base.text) > 1 else ""

        def apply(frame: _Frame) -> Exact:
            if run and (letters := self._letters(run, frame.variables)):
                # In 4dsx^3 only the x is cubed.
                factors: list[Node] = [*letters[:-1], Call(name, (letters[-1], *node.arguments[1:]))]
                return self._rule(Product(tuple(("", factor) for factor in factors)))(frame)
            return frame.budget.weighed(function(*[number(rule(frame)) for rule in rules]))

        return apply

    def _loop(self, node: Call) -> Rule:
        _check_arguments(node.function, 4, node.arguments)
        index = node.arguments[1]
        if not isinstance(index, Name):
            raise DeludoError(f"write {node.function}(term, variable, first, last)")
        body, first, last = (self._metered(node.arguments[place]) for place in (0, 2, 3))

        def loop(frame: _Frame) -> Any:
            steps = range(whole(first(frame)), whole(last(frame)) + 1)
            frame.budget.spend(steps.stop - steps.start)
            values = (body(frame.given({index.text: value})) for value in steps)
            if node.function == "sum":
                return frame.budget.total(values)
            if node.function == "product":
                return frame.budget.product((False, value) for value in values)
            return (all if node.function == "all" else any)(map(truth, values))

        return loop


def _relates(left: Any, relation: str, right: Any) -> bool:
    if relation == "in" and not isinstance(right, list):
        raise DeludoError("'in' needs a column of lists on its right")
    return left in right if relation == "in" else _RELATIONS[relation](number(left), number(right))


def _check_arguments(name: str, count: int, arguments: Sequence[Any]) -> None:
    if len(arguments) != count:
        raise DeludoError(f"{name} takes {counted(count, 'argument')}, not {len(arguments)}")
