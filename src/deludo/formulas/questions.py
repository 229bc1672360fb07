"""Compiles the parts of a formula that speak of chance: questions, trials, and the quantities of a trial."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from inspect import signature
from typing import Any

from msgspec.structs import replace

from deludo.core.errors import DeludoError, unknown
from deludo.events.poker import Hand
from deludo.events.quantities import QUANTITIES, quantity_of
from deludo.events.trials import MAKERS, RANKS, Trial
from deludo.formulas.budget import Undefined
from deludo.formulas.drawings import Drawing, Undrawn, weights
from deludo.formulas.expression import Call, Comparison, Member, Name, Node, children, is_call, unparse, walk
from deludo.formulas.frames import Frame, Rule
from deludo.formulas.reals import Real, arithmetic
from deludo.formulas.reals.arithmetic import number, truth
from deludo.formulas.variables import LOOPS, QUESTIONS, SEARCHES, keyword

_MIRRORED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}
Bound = tuple[str, Node]  # a relation, and what a quantity on its left is compared with


class Questions:
    """`compile` makes the rule of any node, and `metered` one that pays for itself.

    `defined` are the names under `let`, and `taken` those that no trial can have.
    """

    def __init__(
        self,
        compile: Callable[[Node], Rule],
        metered: Callable[[Node], Rule],
        defined: Collection[str],
        taken: Collection[str],
    ) -> None:
        self._compile, self._metered, self._defined, self._taken = compile, metered, defined, taken

    def question(self, node: Call) -> Rule:
        event, named = node.arguments[0], _keywords(node.function, node.arguments[1:])
        given = named.pop("given", None)
        if taken := next((name for name in named if name in self._taken), None):
            raise DeludoError(f"{taken} is the name of a dataset, so give the trial another")
        parts = [event, given] if given else [event]
        self._check_unnamed(parts)
        value, condition = self._metered(event), self._metered(given) if given else None
        trials = {name: self._compile(trial) for name, trial in named.items()}
        readings = [rule for part in parts for rule in self._readings(part)]

        def outcome(frame: Frame) -> Any:
            """None where the condition fails."""
            if condition and not truth(condition(frame)):
                return None
            if type(found := value(frame)) is Drawing and node.function == "ways":
                return 1
            return number(found) if node.function == "mean" and type(found) is not bool else int(truth(found))

        def answer(outer: Frame) -> Any:
            frame, budget = _with_trials(outer, trials), outer.budget
            found = weights(outcome, readings, frame)
            failing = found.pop(None, 0)
            total = arithmetic.total(budget, [arithmetic.multiply(budget, *each) for each in found.items()])
            if node.function == "ways":
                mean = arithmetic.divide(budget, total, sum(found.values()) + failing)
                return arithmetic.multiply(budget, mean, *_all_ways(frame))
            if not found:
                raise Undefined("is given a condition that cannot happen")
            return arithmetic.divide(budget, total, sum(found.values()))

        return answer

    def trial(self, node: Call) -> Rule:
        name, drawn = node.function, node.arguments[0]
        if keyword(drawn):
            raise DeludoError(f"{name} takes first how many are drawn, as in {name}(2, {unparse(drawn)})")
        options = _keywords(name, node.arguments[1:])
        allowed = list(signature(MAKERS[name]).parameters)[1:] if options else []
        if name != "urn" and (wrong := next((each for each in options if each not in allowed), None)):
            raise unknown(f"option of {name} named", wrong, allowed)
        rules = [self._compile(each) for each in (drawn, *options.values())]

        def drawing(frame: Frame) -> Drawing:
            if frame.drawings is None:
                raise DeludoError(f"{unparse(node)} can stand only inside chance(), ways() or mean()")
            drawn, *values = [_hashable(rule(frame)) for rule in rules]
            # A trial is known by where it is written, so two that look the same are still two.
            if (key := (id(node), drawn, *values)) not in frame.drawings:
                frame.budget.spend(400)
                frame.drawings[key] = Drawing(MAKERS[name](drawn, **dict(zip(options, values, strict=True))))
            return frame.drawings[key]

        return drawing

    def sides(self, node: Comparison) -> list[Rule]:
        """The rules of a comparison's sides. A quantity is told what it is compared with."""
        return [
            self.member(side, _bounds(node, place)) if isinstance(side, Member) else self._compile(side)
            for place, (_, side) in enumerate(node.sides)
        ]

    def member(self, node: Member, bounds: Sequence[Bound] = ()) -> Rule:
        if node.name not in QUANTITIES:
            raise unknown("quantity", node.name, QUANTITIES)
        owner, site = self._owner(node), object()
        things = [self._thing(each) for each in node.arguments if not keyword(each)]
        worths = _keywords(f".{node.name}", [each for each in node.arguments if keyword(each)])
        others = [*worths.values(), *(other for _, other in bounds)]
        numbers = [self._compile(each) for each in others]

        def value(frame: Frame) -> Any:
            drawing = owner(frame)
            chosen = [thing(frame, drawing.trial) for thing in things]
            found = [_hashable(rule(frame)) for rule in numbers]
            if (reading := (site, *chosen, *found)) not in drawing.places:
                frame.budget.spend(60)
                if drawing.trial.name == "dice" and Name("ace") in others and RANKS["ace"] in found:
                    raise DeludoError("the ace of a die is 1, so compare with that")
                worth_of = dict(zip(worths, found, strict=False))
                quantity = quantity_of(drawing.trial, node.name, chosen, worth_of)
                is_whole = all(worth.denominator == 1 for worth in worth_of.values())
                drawing.measure(reading, quantity, _cuts(bounds, found[len(worths) :]) if is_whole else set())
            if drawing.outcome is None:
                raise Undrawn(drawing)
            shown = drawing.outcome[drawing.places[reading]]
            return Hand(shown, shown) if node.name == "hand" else shown

        return value

    def _owner(self, node: Member) -> Rule:
        rule, name = self._compile(node.owner), node.owner.text if isinstance(node.owner, Name) else ""

        def owner(frame: Frame) -> Drawing:
            if name and name not in frame.variables and name not in self._defined:
                trials = [name for name, each in frame.variables.items() if type(each) is Drawing]
                if len(name) > 4 or trials:
                    raise unknown("trial or dataset", name, [*trials, *self._taken])
                raise DeludoError(f"say what {name} is, as in chance({unparse(node)} = 1, {name}=dice(2))")
            if type(found := rule(frame)) is not Drawing:
                raise DeludoError(f".{node.name} needs a trial before it, where it has {unparse(node.owner)}")
            return found

        return owner

    def _thing(self, node: Node) -> Callable[[Frame, Trial], Any]:
        """The trial's own word comes before a table's key, so that `count(heads) = heads` can be asked."""
        rule, word = self._compile(node), node.text if isinstance(node, Name) else ""
        is_defined = word in self._defined

        def thing(frame: Frame, trial: Trial) -> Any:
            is_own = word in trial.words and (not is_defined or trial.name in ("coins", "urn"))
            if is_own or (word and not is_defined and word not in frame.variables):
                return word
            if type(found := rule(frame)) not in (int, Fraction, str):
                raise DeludoError(f"{unparse(node)} names nothing that can be counted")
            return found

        return thing

    def _readings(self, node: Node) -> Iterator[Rule]:
        """Of the quantities that are read whatever the outcome, or nearly so."""
        if is_call(node, (*LOOPS, *SEARCHES, *QUESTIONS, "solve", "if")):
            return
        if isinstance(node, Member):
            yield self.member(node)
        elif isinstance(node, Comparison):
            for (_, side), rule in zip(node.sides, self.sides(node), strict=True):
                yield from [rule] if isinstance(side, Member) else self._readings(side)
        else:
            for child in children(node):
                yield from self._readings(child)

    def _check_unnamed(self, parts: Sequence[Node]) -> None:
        """Refuses a trial of which it is unclear whether it is made once or several times."""
        first, *rest = [set(_unnamed_trials(part, self._defined)) for part in parts]
        loops = [each for part in parts for each in _within_question(part) if is_call(each, LOOPS)]
        unclear = [trial for loop in loops for trial in _unnamed_trials(children(loop)[0], self._defined)]
        if unclear := unclear or list(first.intersection(*rest) if rest else ()):
            trial = unparse(unclear[0])
            raise DeludoError(f"{trial} might mean one trial or several, so name it: chance(..., t={trial})")


def twin_trial(formula: Node) -> str:
    """A trial that an event has twice, and that may be meant as one. Setting it against its twin is clear."""
    for event in (children(node)[0] for node in walk(formula) if is_call(node, QUESTIONS)):
        trials, members = _unnamed_trials(event), {node for node in walk(event) if isinstance(node, Member)}
        if len(set(trials)) < len(trials) and (len(members) > 1 or is_call(event, ("and", "or"))):
            return unparse(max(trials, key=trials.count))
    return ""


def _unnamed_trials(node: Node, defined: Collection[str] = ()) -> list[Node]:
    return [each for each in _within_question(node) if is_call(each, MAKERS.keys() - {*defined})]


def _within_question(node: Node) -> Iterator[Node]:
    """The node and its parts, without those of any question inside it."""
    if not is_call(node, QUESTIONS):
        yield node
        for child in children(node):
            yield from _within_question(child)


def _with_trials(outer: Frame, named: Mapping[str, Rule]) -> Frame:
    """The frame of a question. It makes afresh the trials of any question around it, as a variance needs."""
    outer.budget.spend(150)
    around = {name: each for name, each in outer.variables.items() if type(each) is Drawing}
    fresh = {each: Drawing(each.trial) for each in around.values()}
    frame = outer.given({name: fresh[each] for name, each in around.items()})
    for name, rule in named.items():
        try:
            made = rule(replace(frame, drawings={}))
        except Undrawn:
            made = None
        if type(made) is not Drawing:
            raise DeludoError(f"{name}= must name a trial that turns on no other, as in {name}=dice(2)")
        frame = frame.given({name: Drawing(made.trial)})
    return replace(frame, drawings={(name,): frame.variables[name] for name in named})


def _all_ways(frame: Frame) -> Iterator[int]:
    """Of each trial of a question, and of any that it reads from a question around it."""
    assert frame.drawings is not None
    if len({key[0] for key in frame.drawings}) < len(frame.drawings):
        raise DeludoError("where one trial turns on another, the ways are not equally likely; ask the chance")
    read = [each for each in frame.variables.values() if type(each) is Drawing and each.cuts]
    for drawing in dict.fromkeys([*frame.drawings.values(), *read]):
        if not drawing.trial.puts_back and any(each.name == "streak" for each in drawing.cuts):
            raise DeludoError(f"the ways of {drawing.trial.name}() have no order; ask the chance")
        frame.budget.spend(20 * (drawing.trial.bits >> 6))
        yield drawing.trial.ways


def _hashable(value: Any) -> Any:
    """A real number is a new object each time that it is worked out, so it cannot be part of a key."""
    return ... if type(value) is Real or type(value) is list else value


def _keywords(function: str, arguments: Sequence[Node]) -> dict[str, Node]:
    named: dict[str, Node] = {}
    for argument in arguments:
        if not (pair := keyword(argument)):
            raise DeludoError(f"{function} needs NAME=VALUE where it has {unparse(argument)}")
        if pair[0] in named:
            raise DeludoError(f"{function} is given {pair[0]} twice")
        named[pair[0]] = pair[1]
    return named


def _bounds(node: Comparison, place: int) -> list[Bound]:
    """What one side is compared with; nothing if that turns on a trial too."""
    bounds = list(node.sides[place + 1 : place + 2])
    if place:
        relation = node.sides[place][0]
        bounds.append((_MIRRORED.get(relation, relation), node.sides[place - 1][1]))
    return [] if any(isinstance(part, Member) for _, other in bounds for part in walk(other)) else bounds


def _cuts(bounds: Sequence[Bound], values: Sequence[Any]) -> set[int]:
    """The whole numbers at which these comparisons may change from true to false; none if that is unknown."""
    cuts = set()
    for (relation, _), value in zip(bounds, values, strict=True):
        if type(value) not in (int, Fraction, Hand):
            return set()
        low, high = value if isinstance(value, Hand) else (math.ceil(value), math.floor(value))
        cuts |= {low} if relation in "≥<" else {high + 1} if relation in "≤>" else {low, high + 1}
    return cuts
