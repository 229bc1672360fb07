"""Formulas as data: text in, a tree out. Nothing here evaluates, and no text ever reaches `eval`.

docs/formulas.md describes the language.
"""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from msgspec import Struct

from deludo.core.errors import DeludoError, LimitError
from deludo.core.exact import Exact
from deludo.events.quantities import QUANTITIES

MAX_LENGTH = 2_000
MAX_NESTING = 30

_GRAMMAR = r"""
?start: either | either "implies" either -> implies
?either: both ("or" both)*
?both: negation ("and" negation)*
?negation: comparison | "not" negation -> denial
?comparison: sum (RELATION sum)*
?sum: SIGN? term (SIGN term)*
?term: product | ETC -> etc
?product: power (OPERATOR signed | adjacent)*
?signed: power | SIGN power -> sum
?power: primary | primary "^" signed
?primary: NUMBER -> number | symbol | primary "!" -> factorial
// A factor written straight after another never starts with a digit: "1 000" is no product.
?adjacent: plain | plain "^" signed -> power
?plain: symbol | plain "!" -> factorial
?symbol: NAME -> name
    | QUOTED -> quoted
    | FUNCTION start ("," start | given)* ")" -> call
    | symbol MEMBER -> member
    | symbol MEMBER_WITH_ARGUMENTS (start ("," start)*)? ")" -> member
    | "(" start ("," start)+ ")" -> listing
    | COLUMN -> reference
    | COLUMN_WITH_KEYS key ("," key)* ")" -> reference
    | "√" radicand -> radical
    | "(" start ")" -> round
    | "[" start "]" -> square
?radicand: NUMBER -> number | symbol
key: NAME RELATION sum
given: GIVEN start

GIVEN: /,\s*given\s*=/
MEMBER_WITH_ARGUMENTS.1: /→\w+\(/
MEMBER: /→\w+/
QUOTED: /"[^"]*"|'[^']*'|“[^”]*”/
ETC.4: "..." | "…" | "&c." | "etc."
COLUMN_WITH_KEYS.3: /(DATASETS[a-z][a-z_]+)\.[a-z_][a-z0-9_]*\(/
COLUMN.2: /(DATASETS[a-z][a-z_]+)\.[a-z_][a-z0-9_]*/
FUNCTION.1: /(?!(not|and|or|in|implies)\()([A-Z]|[A-Za-z]\w+)\(/
NAME: /[A-Za-z][A-Za-z0-9_]*'?|[π∞]/
NUMBER: /[0-9]+(\.[0-9]+)?/
RELATION.1: /<=|>=|[=<>≤≥≠]|in\b/
SIGN: /[-+−–±∓]/
OPERATOR: /[*×·.\/]/
%ignore /\s+/
"""
_TRIAL = r"(?:dice|coins|cards|urn)\("
_HAS_EVENT = re.compile(rf"(?<![\w.])(?:(?:chance|ways|mean)\(|{_TRIAL})")
_DOTTED = re.compile(r"([A-Za-z]\w*|\))\.([a-z]\w+)(?=(\(?))")
_PLAIN_SIGNS = {"−": "-", "–": "-", "<=": "≤", ">=": "≥", "*": "×", ".": "·"}


class Number(Struct, frozen=True):
    value: Exact
    text: str


class Name(Struct, frozen=True):
    text: str


class Quoted(Struct, frozen=True):
    """Cards, or the faces of a die. The text is without its quotes."""

    text: str


class Etc(Struct, frozen=True):
    """Terms left out of a sum."""

    text: str


class Sum(Struct, frozen=True):
    """Each term with the sign before it: one of + - ± ∓, or empty for the first."""

    terms: tuple[tuple[str, "Node"], ...]


class Product(Struct, frozen=True):
    """Each factor with the operator before it: one of × · /, or empty. Worked from the left."""

    factors: tuple[tuple[str, "Node"], ...]


class Comparison(Struct, frozen=True):
    """A chain such as `a = b = c`: each side with the relation before it, empty for the first."""

    sides: tuple[tuple[str, "Node"], ...]


class Call(Struct, frozen=True):
    """A function, or one of the operators ^ ! √ ( [ and or not implies. A list is called by a comma."""

    function: str
    arguments: tuple["Node", ...]


class Reference(Struct, frozen=True):
    """`dataset.column(key=...)`. A key that is left out takes the variable of its name."""

    dataset: str
    column: str
    keys: tuple[tuple[str, "Node"], ...]


class Member(Struct, frozen=True):
    """A quantity of a trial, as in `h.count(ace)` or `dice(2).total`."""

    owner: "Node"
    name: str
    arguments: tuple["Node", ...]


Node = Number | Name | Quoted | Etc | Member | Sum | Product | Comparison | Call | Reference


@lru_cache(maxsize=4096)
def parse(text: str, dots_multiply: bool = False, datasets: tuple[str, ...] = ()) -> Node:
    """The tree of a formula. With `dots_multiply`, 1.2.3 is six, as old print has it.

    A name with a digit before a dot, as in x2.y, is a factor unless it is one of `datasets`.
    """
    if len(text) > MAX_LENGTH:
        raise LimitError(f"a formula is limited to {MAX_LENGTH:,} characters")
    if "!!" in text:
        raise DeludoError(f"the formula '{text}' has !!; write a double factorial with product, or (n!)!")
    if dots_multiply and re.search(r"(?<![0-9.])0\.[0-9]", text):
        raise DeludoError(f"the formula '{text}' has a decimal, but dots multiply here; write a fraction")
    dataset, _, column = text.partition(".")
    if dataset in datasets and re.fullmatch("[a-z_]+", column):
        return Reference(dataset, column, ())  # The commonest formula is spared a tenth of a second's parser.
    from lark import UnexpectedInput

    try:
        tree = _parser(datasets).parse(_marked(text, dots_multiply, datasets))
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        where = "it stops short" if ended else f"at '{text[error.pos_in_stream :][:20]}'"
        raise DeludoError(f"the formula '{text}' cannot be read: {where}") from None
    level: list[Any] = [tree]
    for _ in range(3 * MAX_NESTING):
        level = [child for node in level for child in children(node)]
    if level:
        raise LimitError(f"a formula is limited to about {MAX_NESTING} levels of brackets")
    return tree


def _marked(text: str, dots_multiply: bool, datasets: tuple[str, ...]) -> str:
    """The text with an arrow for each dot that leads to a trial's quantity. Every sign keeps its place."""
    has_event, trials = _HAS_EVENT.search(text), re.findall(rf"(\w+)\s*=\s*{_TRIAL}", text)

    def marked(found: re.Match[str]) -> str:
        owner, name, bracket = found.groups()
        is_product = dots_multiply and not has_event and len(owner) == 1 and not bracket
        is_misspelt = owner in trials or re.search(rf"{_TRIAL}[^()]*\)$", text[: found.end(1)])
        is_member = is_misspelt or (name in QUANTITIES and owner not in datasets and not is_product)
        return f"{owner}→{name}" if is_member else found[0]

    text = _DOTTED.sub(marked, text)
    if has_event:  # Programmers write these, and `total != 7` must not be taken for a factorial.
        text = text.replace("!=", "≠ ").replace("==", "= ")
    return re.sub(r"(?<=[0-9])\.(?=[0-9])", "·", text) if dots_multiply else text


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Sum(parts) | Product(parts) | Comparison(parts) | Reference(_, _, parts):
            return tuple(part for _, part in parts)
        case Call(_, arguments):
            return arguments
        case Member(owner, _, arguments):
            return owner, *arguments
    return ()


def is_call(node: Node, functions: Collection[str]) -> bool:
    return isinstance(node, Call) and node.function in functions


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def replaced(node: Node, old: Node, new: Node) -> Node:
    match node:
        case _ if node == old:
            return new
        case Sum(parts) | Product(parts):
            return type(node)(tuple((sign, replaced(part, old, new)) for sign, part in parts))
        case Call(function, arguments):
            return Call(function, tuple(replaced(argument, old, new) for argument in arguments))
    return node


def unparse(node: Node) -> str:
    """The formula as plain text, with a dot between factors as old print has it."""
    match node:
        case Sum(parts) | Comparison(parts):
            return " ".join(f"{sign} {unparse(part)}".strip() for sign, part in parts)
        case Product(parts):
            joints = {"·": ".", "/": "/", "×": " × ", "": " "}
            return "".join(joints[op] + unparse(part) for op, part in parts).strip()
        case Call("(" | "[" as bracket, (inner,)):
            return f"{bracket}{unparse(inner)}{')' if bracket == '(' else ']'}"
        case Call("^" | "!" as sign, (first, *rest)):
            return unparse(first) + sign + "".join(map(unparse, rest))
        case Call("√", (inner,)):
            return f"√{unparse(inner)}"
        case Quoted(text):
            return f'"{text}"'
        case Member(owner, name, arguments):
            return f"{unparse(owner)}.{unparse(Call(name, arguments)) if arguments else name}"
        case Call(function, arguments):
            return f"{function.strip(',')}({', '.join(map(unparse, arguments))})"
        case Reference(dataset, column, _):
            return f"{dataset}.{column}"
    return node.text


def _chain(parts: list[Any]) -> tuple[tuple[str, Node], ...]:
    """Each node with the sign that stands before it."""
    signs = ["", *(_PLAIN_SIGNS.get(part, str(part)) if isinstance(part, str) else "" for part in parts)]
    return tuple((sign, part) for sign, part in zip(signs, parts, strict=False) if not isinstance(part, str))


def _key(parts: list[Any]) -> tuple[str, Node]:
    name, relation, value = parts
    if relation != "=":
        raise DeludoError(f"the key {name} takes its value with =, not with {relation}")
    return str(name), value


def _reference(parts: list[Any]) -> Node:
    dataset, column = parts[0].removesuffix("(").split(".")
    names = [name for name, _ in parts[1:]]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise DeludoError(f"{dataset}.{column} is given the key {twice} twice")
    return Reference(dataset, column, tuple(parts[1:]))


_OPERATORS = {"implies": "implies", "either": "or", "both": "and", "denial": "not"}
_OPERATORS |= {"power": "^", "factorial": "!", "round": "(", "square": "[", "radical": "√", "listing": ","}
# What each rule of the grammar makes of its parts.
_NODES = SimpleNamespace(
    **{rule: lambda parts, sign=sign: Call(sign, tuple(parts)) for rule, sign in _OPERATORS.items()},
    number=lambda parts: Number(Fraction(parts[0]) if "." in parts[0] else int(parts[0]), str(parts[0])),
    name=lambda parts: Name(str(parts[0])),
    etc=lambda parts: Etc(str(parts[0])),
    sum=lambda parts: Sum(_chain(parts)),
    product=lambda parts: Product(_chain(parts)),
    comparison=lambda parts: Comparison(_chain(parts)),
    call=lambda parts: Call(parts[0][:-1], tuple(parts[1:])),
    quoted=lambda parts: Quoted(parts[0][1:-1]),
    member=lambda parts: Member(parts[0], parts[1].strip("→("), tuple(parts[2:])),
    given=lambda parts: Comparison((("", Name("given")), ("=", parts[1]))),
    reference=_reference,
    key=_key,
)


@cache
def _parser(datasets: tuple[str, ...]) -> Any:
    from lark import Lark

    grammar = _GRAMMAR.replace("DATASETS", "".join(f"{name}|" for name in datasets))
    return Lark(grammar, parser="lalr", lexer="basic", transformer=_NODES)
