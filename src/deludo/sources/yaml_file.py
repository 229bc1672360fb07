"""YAML to records. Every scalar is text, so that 0.10 keeps its zero, and every value knows its line."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import yaml
from msgspec import Struct
from pydantic import TypeAdapter, ValidationError

from deludo.core.errors import DeludoError, LimitError, Place, within
from deludo.documents.reader import read_text

MAX_BYTES = 5_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 20
Steps = tuple[str | int, ...]
Model = TypeVar("Model")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_validator: Callable[[Any], TypeAdapter] = cache(TypeAdapter)
_PLAINER = {
    "missing": "this is missing",
    "string_type": "expected text; put it in quotes if it starts with [ or {, or holds ': '",
    "dict_type": "expected lines of the form 'name: value'",
    "tuple_type": "expected a list",
}


class YamlFile(Struct, frozen=True):
    name: str | Path
    data: Any
    lines: dict[Steps, int]

    def place(self, steps: Iterable[str | int] = ()) -> str:
        """The file and the line of the value at these steps, or of the nearest value around it."""
        known = tuple(steps)
        while known and known not in self.lines:
            known = known[:-1]
        return f"{self.name}, line {self.lines[known]}" if self.lines else str(self.name)

    def field(self, steps: Steps) -> str:
        """Its place, and its name."""
        name = ".".join(step for step in steps if isinstance(step, str))
        return ": ".join(filter(None, [self.place(steps), name]))

    def validated(self, model: type[Model], data: Any, steps: Steps = ()) -> Model:
        try:
            return _validator(model).validate_python(data)
        except ValidationError as error:
            fault = error.errors()[0]
            at = (*steps, *fault["loc"], *filter(None, [fault.get("ctx", {}).get("at")]))
            cause = _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
            raise DeludoError(f"{self.field(at)}: {cause}") from None


def read_yaml(path: Path) -> YamlFile:
    """The file's one document; its data is None if it is empty."""
    with within(path):
        text = read_text(path, MAX_BYTES)
        _check_spaces(text)
        try:
            _check_depth(text)
            root = yaml.compose(text, _LOADER)
        except yaml.MarkedYAMLError as error:
            raise _syntax_fault(error) from None
        except yaml.YAMLError as error:
            raise DeludoError(str(error)) from None
        lines: dict[Steps, int] = {(): 1}
        return YamlFile(path, root and _plain(root, (), lines), lines)


def comments_by_entry(path: Path) -> dict[int, tuple[str, ...]]:
    """The comments of a valid file that holds a list, by the position of the entry that each stands with."""
    text = read_text(path, MAX_BYTES)
    if "#" not in text or not (root := yaml.compose(text, yaml.BaseLoader)):
        return {}
    starts = [entry.start_mark.line for entry in root.value[1:]]
    comments = defaultdict(list)
    for before, after in pairwise(yaml.scan(text, yaml.BaseLoader)):
        for found in re.finditer(r"#[^\r\n]*", gap := text[before.end_mark.index : after.start_mark.index]):
            # A comment that ends a line goes with that line, and any other with what follows.
            ends_line = before.end_mark.column and "\n" not in gap[: found.start()]
            line = before.end_mark.line if ends_line else after.start_mark.line
            comments[bisect_right(starts, line)].append(found[0])
    return {entry: tuple(found) for entry, found in comments.items()}


def _syntax_fault(error: yaml.MarkedYAMLError) -> DeludoError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    context = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return DeludoError(
        f"not valid YAML: {error.problem}{context}. "
        "Indent with spaces, and put text that holds ': ' or starts with a sign in quotes"
    ).at(Place(line))


def _check_spaces(text: str) -> None:
    """Text pasted from a page may hold no-break spaces, which YAML takes for letters."""
    if found := re.search(r"^ *(?:- )?(?:-|\w+:)?\xa0", text, re.MULTILINE):
        line = text.count("\n", 0, found.start()) + 1
        raise DeludoError("a no-break space stands where a plain space is needed").at(Place(line))


def _check_depth(text: str) -> None:
    """The composer recurses in C, so nesting is measured first."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise LimitError(f"nesting is limited to {MAX_DEPTH} levels")


def _plain(node: yaml.Node, steps: Steps, lines: dict[Steps, int]) -> Any:
    lines.setdefault(steps, node.start_mark.line + 1)
    if len(lines) > MAX_VALUES or len(steps) > MAX_DEPTH:
        raise LimitError(f"its aliases unfold past the limit of {MAX_VALUES:,} values in {MAX_DEPTH} levels")
    if isinstance(node, yaml.SequenceNode):
        return [_plain(entry, (*steps, index), lines) for index, entry in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    mapping = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise DeludoError("a key must be plain text; put it in quotes").at(Place(line))
        if key.value in mapping:
            raise DeludoError(f"'{key.value}' is given twice").at(Place(line))
        lines[(*steps, key.value)] = line
        mapping[key.value] = _plain(value, (*steps, key.value), lines)
    return mapping
