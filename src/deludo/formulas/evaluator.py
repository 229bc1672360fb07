"""Gives a formula's tree its exact value. It can do arithmetic and look up datasets, and nothing else.

Each node becomes a small function of the variables, once, since a formula is tried on thousands of cases.
"""

import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from operator import eq, ge, gt, le, lt, ne
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from deludo.core.checks import Reason
from deludo.core.dataset import Address, Dataset, Key, KeyValue, NoValue, find_dataset
from deludo.core.errors import DeludoError, LimitError, unknown
from deludo.core.text import counted
from deludo.events.poker import HANDS, Hand
from deludo.events.trials import MAKERS, RANKS
from deludo.formulas import expression, searches
from deludo.formulas.budget import Budget, Undefined
from deludo.formulas.expression import (
    Call,
    Comparison,
    Etc,
    Member,
    Name,
    Node,
    Number,
    Product,
    Quoted,
    Reference,
    Sum,
)
from deludo.formulas.frames import Frame, Rule, Variables
from deludo.formulas.questions import Questions
from deludo.formulas.reals import CONSTANTS, Real, Value, arithmetic, is_open, settled
from deludo.formulas.reals.arithmetic import Unproved, number, truth, whole
from deludo.formulas.variables import INFINITY, LOOPS, QUESTIONS, SEARCHES, letters

MAX_DEPTH = 500
MAX_KEY_BITS = 400
CONVINCING_DIGITS = 100
_RELATIONS: dict[str, Any] = {"=": eq, "≠": ne, "<": lt, ">": gt, "≤": le, "≥": ge}
_WORDS: dict[str, Any] = {**HANDS, **RANKS}
_SIGNATURE = re.compile(r"(\w+'?)(?:\(([\w, ]+)\))?")
# Python's own limit on recursion leaves room for only a hundred definitions within one another.
_DEEP_FRAMES = 8_000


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

    def answer(self) -> Any:
        """For a user: an int or a Fraction if it can be proved one. The lack of a value is an error."""
        if isinstance(self.lack, NoValue):
            error = LimitError if self.lack.reason is Reason.PAST_LIMIT else DeludoError
            raise error(f"the formula has no value: {self.lack}")
        if self.lack:
            raise DeludoError(f"the formula {self.lack}")
        exact = self.value.form().rational() if type(self.value) is Real else self.value
        if type(exact) is Fraction and exact.denominator == 1:
            return exact.numerator
        return self.value if exact is None else exact


class Formula(Struct, frozen=True):
    rule: Rule

    def __call__(
        self,
        variables: Variables,
        budget: Budget | None = None,
        instead: Any = None,
        trusted: list[int] | None = None,
    ) -> Evaluation:
        """The cases of one formula share a `budget`. `instead` maps addresses to values to take there.

        Given a list `trusted`, an equation that is not proved holds if its sides agree to very many digits,
        and their number is appended.
        """
        frame = Frame(variables, budget or Budget(), instead or {}, [], [], trusted)
        frame.budget.start_case()
        try:
            try:
                value = self.rule(frame)
            except RecursionError:
                value = self._deeply(frame)
            return Evaluation(settled(value), frame.read)
        except (Undefined, NoValue) as lack:
            frame.budget.spend(10 + 10 * len(frame.calls))
            if isinstance(lack, Undefined) and frame.calls:
                lack.within = frame.calls[-1][0]
            return Evaluation(None, frame.read, lack.with_traceback(None))

    def _deeply(self, frame: Frame) -> Any:
        usual = sys.getrecursionlimit()
        frame.budget.spend(usual)
        frame.read.clear()
        frame.calls.clear()
        sys.setrecursionlimit(usual + _DEEP_FRAMES)
        try:
            return self.rule(frame)
        except RecursionError:
            raise _too_deep(frame) from None
        finally:
            sys.setrecursionlimit(usual)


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
        self._questions = Questions(self._compile, self._metered, self._definitions, self._datasets)

    def given(self, let: Mapping[str, str], continues: tuple[str, str] | None = None) -> "Evaluator":
        """Another that knows these names too."""
        return Evaluator(self._look_up, {**self._let, **let}, self._dots_multiply, continues)

    def definition(self, name: str) -> str:
        """The text of a name or function under `let`; empty if there is none."""
        return self._definitions[name][1] if name in self._definitions else ""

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
        address, dataset = Formula(self._address(node)), self._datasets[node.dataset]
        if node.keys or any(key.choices for key in dataset.keys):
            return lambda variables: address(variables).value
        column, names = dataset.column(node.column), dataset.key_names

        def locate(variables: Variables) -> Address | None:
            """Where the variables are the keys themselves, there is nothing to work out."""
            keys: tuple[Any, ...] = tuple(map(variables.get, names))
            for key in keys:
                if type(key) is not int or key.bit_length() > MAX_KEY_BITS:
                    return address(variables).value
            return Address(dataset, column, keys)

        return locate

    def _rule(self, written: str | Node) -> Rule:
        if not (rule := self._rules.get(written)):
            node = self.parse(written) if isinstance(written, str) else written
            rule = self._rules[written] = self._metered(node)
        return rule

    def _metered(self, node: Node) -> Rule:
        rule, size = self._compile(node), sum(map(_steps, expression.walk(node)))

        def metered(frame: Frame) -> Any:
            frame.budget.spend(size)
            return rule(frame)

        return metered

    def _compile(self, node: Node) -> Rule:
        match node:
            case Number(value):
                return lambda frame: value
            case Quoted(text):
                return lambda frame: text
            case Member():
                return self._questions.member(node)
            case Name(text):
                return self._name(text)
            case Sum():
                return self._sum(node)
            case Product(factors):
                rules = [(op == "/", self._compile(factor)) for op, factor in factors]
                return lambda frame: arithmetic.product(
                    frame.budget, [(over, rule(frame)) for over, rule in rules]
                )
            case Comparison():
                return self._comparison(node)
            case Reference():
                return self._reference(node)
            case Call():
                return self._call(node)
        raise DeludoError(f"'{node.text}' can stand only among the terms of a sum")

    def _name(self, name: str) -> Rule:
        run = self._run(name, lambda last: last)

        def value(frame: Frame) -> Any:
            if name in frame.variables:
                return frame.variables[name]
            if name in self._definitions:
                return self._defined(name, [], frame)
            if rule := run(frame):
                return rule(frame)
            if name in CONSTANTS:
                return arithmetic.constant(frame.budget, name)
            words = {} if frame.drawings is None else _WORDS
            if name in words:
                return words[name]
            raise unknown("variable", name, [*frame.variables, *self._definitions, *words])

        return value

    def _run(self, name: str, ending: Callable[[Node], Node]) -> Callable[[Frame], Rule | None]:
        """The product for a name such as `pq`, where it is not known but each of its letters is."""
        run = letters(name)

        @cache
        def product() -> Rule:
            factors = [*map(Name, run[:-1]), ending(Name(run[-1]))]
            return self._rule(Product(tuple(("", factor) for factor in factors)))

        def rule(frame: Frame) -> Rule | None:
            if not run or name in frame.variables or name in self._definitions:
                return None
            frame.budget.spend(2 + len(run) // 4)
            return (
                product()
                if all(each in frame.variables or each in self._definitions for each in run)
                else None
            )

        return rule

    def _defined(self, name: str, arguments: list[Any], frame: Frame) -> Any:
        parameters, text = self._definitions[name]
        _check_arguments(name, [len(parameters)], arguments)
        return self._within(name, text, frame.given(dict(zip(parameters, arguments, strict=True))))

    def _within(self, name: str, text: str, frame: Frame) -> Any:
        frame.budget.spend(12 + (len(frame.calls) >> 5))
        frame.calls.append((name, frame.variables))
        if len(frame.calls) > MAX_DEPTH:
            raise _too_deep(frame)
        value = self._rule(text)(frame)
        frame.calls.pop()
        return value

    def _sum(self, node: Sum) -> Rule:
        gaps = [index for index, (_, term) in enumerate(node.terms) if isinstance(term, Etc)]
        if not gaps and [sign for sign, _ in node.terms] in (["", "+"], ["", "-"]):
            (_, first), (sign, second) = node.terms
            return _two_terms(self._compile(first), sign == "-", self._compile(second))
        rules = [self._signed(*term) for term in node.terms if not isinstance(term[1], Etc)]
        if not gaps:
            return lambda frame: arithmetic.total(frame.budget, [rule(frame) for rule in rules])
        leading, closing = rules[: gaps[0]], rules[gaps[0] :]
        if not self._continues or len(gaps) > 1 or len(closing) > 1:
            raise DeludoError("a sum may leave terms out once, and needs 'continues' to say how it goes on")
        how_many, general = self._continues

        def terms(frame: Frame) -> Iterator[Value]:
            """The printed terms, then the editor's general term, then a printed last one."""
            last = whole(self._within("continues.count", how_many, frame))
            for j in range(1, last + 1):
                if j <= len(leading):
                    yield leading[j - 1](frame)
                elif closing and j == last:
                    yield closing[0](frame)
                elif general:
                    yield self._within("continues.term", general, frame.given({"j": j}))
                else:
                    raise DeludoError(f"continues: term {j} is not printed, so the general term is needed")

        return lambda frame: arithmetic.total(frame.budget, terms(frame))

    def _signed(self, sign: str, term: Node) -> Rule:
        rule = self._compile(Product((("", Name("sign")), ("×", term))) if sign in ("±", "∓") else term)
        if sign in ("-", "∓"):
            return lambda frame: arithmetic.negative(frame.budget, number(rule(frame)))
        return rule

    def _comparison(self, node: Comparison) -> Rule:
        first, *others = self._questions.sides(node)
        sides = [(relation, rule) for (relation, _), rule in zip(node.sides[1:], others, strict=True)]

        def holds(frame: Frame) -> bool:
            left = first(frame)
            for relation, side in sides:
                right = side(frame)
                if not relates(frame.budget, left, relation, right, frame.trusted):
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

        def value(frame: Frame) -> Any:
            address = locate(frame)
            frame.read.append(address)
            return frame.instead[address] if address in frame.instead else look_up.value(address)

        return value

    def _address(self, node: Reference) -> Rule:
        dataset = find_dataset(node.dataset, self._datasets)
        column = dataset.column(node.column)
        given = {dataset.key(name).name: value for name, value in node.keys}
        rules = [
            self._key(key, given[key.name]) if key.name in given else self._unsaid(key)
            for key in dataset.keys
        ]
        return lambda frame: Address(dataset, column, tuple([rule(frame) for rule in rules]))

    def _unsaid(self, key: Key) -> Rule:
        """A key that is left out takes the variable of its name or, failing that, its default."""
        rule = self._key(key, Name(key.name))
        if key.default is None or key.name in self._definitions:
            return rule
        return lambda frame: rule(frame) if key.name in frame.variables else key.default

    def _key(self, key: Key, node: Node) -> Rule:
        if key.choices:
            text, choice = node.text if isinstance(node, Name) else "", cache(key.choice)
            return lambda frame: choice(str(said := frame.variables.get(text, text))) or said
        rule = self._compile(node)

        def value(frame: Frame) -> int:
            if (found := whole(rule(frame))).bit_length() > MAX_KEY_BITS:
                raise NoValue(f"it looks up a {key.name} of more than a hundred digits")
            return found

        return value

    def _call(self, node: Call) -> Rule:
        name = "bracket" if node.function == "[" and "bracket" in self._definitions else node.function
        if name in LOOPS:
            return self._loop(node)
        if name in ("solve", *SEARCHES) and name not in self._definitions:
            return self._solve(node) if name == "solve" else self._least(node)
        if name in (*QUESTIONS, *MAKERS) and name not in self._definitions:
            return self._questions.question(node) if name in QUESTIONS else self._questions.trial(node)
        rules = [self._compile(argument) for argument in node.arguments]
        match name:
            case ",":
                return lambda frame: [rule(frame) for rule in rules]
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
                _check_arguments(name, [3], rules)
                return lambda frame: rules[1 if truth(rules[0](frame)) else 2](frame)
        if name in self._definitions:
            return lambda frame: self._defined(name, [rule(frame) for rule in rules], frame)
        if name not in arithmetic.FUNCTIONS:
            special = (*LOOPS, "if", "solve", *SEARCHES, *QUESTIONS, *MAKERS)
            raise unknown("function", name, [*filter(str.isalnum, arithmetic.FUNCTIONS), *special])
        counts, function = arithmetic.FUNCTIONS[name]
        _check_arguments(name, counts, rules)

        def apply(frame: Frame) -> Value:
            return function(frame.budget, *[number(rule(frame)) for rule in rules])

        base, *others = node.arguments
        if name in ("^", "!") and isinstance(base, Name) and letters(base.text):
            # In 4dsx^3 only the x is cubed.
            run = self._run(base.text, lambda last: Call(name, (last, *others)))
            return lambda frame: (run(frame) or apply)(frame)
        return apply

    def _loop(self, node: Call) -> Rule:
        index = _index(node, "term, variable, first, last")
        body, first, last = (self._metered(node.arguments[place]) for place in (0, 2, 3))
        end = node.arguments[3]

        def loop(frame: Frame) -> Any:
            budget = frame.budget

            def term(value: Value) -> Any:
                return body(frame.given({index: value}))

            if self._is_infinity(end, frame):
                if node.function != "sum":
                    raise NoValue("only a sum can be followed to infinity")
                from deludo.formulas.reals.summation import infinite_sum

                return infinite_sum(budget, lambda k: number(term(k)), whole(first(frame)))
            start, stop = whole(first(frame)), last(frame)
            if node.function == "product" and is_open(stop):
                inner = Real("unknown", (), budget)
                return Real("product", (start, stop), budget, (number(term(inner)), inner))
            steps = range(start, whole(stop) + 1)
            budget.spend(6 + max(steps.stop - start, 0) * (1 + (start.bit_length() >> 11)))
            if node.function == "sum":
                return arithmetic.total(budget, map(term, steps))
            if node.function == "product":
                return arithmetic.product(budget, ((False, term(step)) for step in steps))
            return (all if node.function == "all" else any)(truth(term(step)) for step in steps)

        return loop

    def _is_infinity(self, node: Node, frame: Frame) -> bool:
        if not (isinstance(node, Name) and node in INFINITY):
            return False
        return node.text not in frame.variables and node.text not in self._definitions

    def _least(self, node: Call) -> Rule:
        index = _index(node, "condition, variable, first, last", [3, 4])
        test, _, first, end, *_ = (*node.arguments, Name("∞"))
        condition, low, high = map(self._metered, (test, first, end))

        search = searches.by_halving if node.function == "fewest" else searches.one_by_one

        def least(frame: Frame) -> int:
            def is_met(value: int) -> bool:
                frame.budget.spend(2 + (value.bit_length() >> 11))
                return truth(condition(frame.given({index: value})))

            last = None if self._is_infinity(end, frame) else whole(high(frame))
            if (found := search(is_met, whole(low(frame)), last)) is None:
                raise NoValue(f"no {index} in its range meets the condition of {node.function}")
            return found

        return least

    def _solve(self, node: Call) -> Rule:
        index, equation = _index(node, "equation, variable, low, high"), node.arguments[0]
        match equation:
            case Comparison(((_, left), ("=", right))):
                equation = Sum((("", left), ("-", right)))
            case Comparison():
                raise DeludoError("solve needs one equation, or an expression that is to be zero")
        body, low, high = map(self._metered, (equation, *node.arguments[2:]))

        def root(frame: Frame) -> Value:
            from deludo.formulas.reals.solving import solve

            def function(x: Value) -> Value:
                return number(body(frame.given({index: x})))

            return solve(frame.budget, function, number(low(frame)), number(high(frame)))

        return root


def _two_terms(first: Rule, subtracts: bool, second: Rule) -> Rule:
    """Most sums are as simple as n - 1, and need none of the care that `total` takes."""

    def value(frame: Frame) -> Any:
        one, other = first(frame), second(frame)
        if type(one) is int and type(other) is int and abs(one) + abs(other) < 2**64:
            return one - other if subtracts else one + other
        other = arithmetic.negative(frame.budget, number(other)) if subtracts else other
        return arithmetic.total(frame.budget, [one, other])

    return value


def relates(budget: Budget, left: Any, relation: str, right: Any, trusted: list[int] | None = None) -> bool:
    if relation != "in":
        if type(left) is int and type(right) is int:
            return _RELATIONS[relation](left, right)
        if type(left) is Hand or type(right) is Hand:
            return _RELATIONS[relation](_hand(left).order(_hand(right)), 0)
        try:
            return _RELATIONS[relation](arithmetic.order(budget, number(left), number(right)), 0)
        except Unproved as near:
            if trusted is None or relation != "=" or near.digits < CONVINCING_DIGITS:
                raise
            trusted.append(near.digits)
            return True
    if not isinstance(right, list):
        raise DeludoError("'in' needs a list on its right, such as (7, 11) or a column of lists")
    budget.spend(len(right))
    if type(left) is int and all(type(each) is int for each in right):
        return left in right
    return any(relates(budget, left, "=", each) for each in right)


def _hand(value: Any) -> Hand:
    """A table's key may hold the name of a hand."""
    if type(found := HANDS.get(value, value) if type(value) is str else value) is not Hand:
        raise DeludoError(f"a poker hand can be compared only with another: {', '.join(HANDS)}")
    return found


def _steps(node: Node) -> int:
    """What a node costs, apart from its arithmetic."""
    if isinstance(node, Reference | Member):
        return 12 if isinstance(node, Reference) else 5
    return 1 if isinstance(node, Number | Name) or (isinstance(node, Call) and node.function == "(") else 2


def _index(node: Call, usage: str, counts: Sequence[int] = (4,)) -> str:
    _check_arguments(node.function, counts, node.arguments)
    if not isinstance(index := node.arguments[1], Name):
        raise DeludoError(f"write {node.function}({usage})")
    return index.text


def _too_deep(frame: Frame) -> LimitError:
    """A definition that is met again with the same variables would never end."""
    if frame.calls and frame.calls[-1] in frame.calls[:-1]:
        return LimitError(f"{frame.calls[-1][0]}, under let, is defined by way of itself")
    return LimitError(
        f"definitions are limited to {MAX_DEPTH} within one another, or fewer if they nest deeply"
    )


def _check_arguments(name: str, counts: Sequence[int], arguments: Sequence[Any]) -> None:
    if len(arguments) not in counts:
        wanted = " or ".join([*map(str, counts[:-1]), counted(counts[-1], "argument")])
        raise DeludoError(f"{name} takes {wanted}, not {len(arguments)}")
