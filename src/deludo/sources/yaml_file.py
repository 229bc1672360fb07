"""YAML with every scalar as text, so that 0.10 keeps its zero, and with the line of every value."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from deludo.core.errors import DeludoError, LimitError
from deludo.tables.decoding import decode

MAX_BYTES = 5_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 20
Steps = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Steps, int]

    def place(self, steps: Iterable[str | int] = ()) -> str:
        """The file and the line of the value at these steps, or of the nearest value around it."""
        known = tuple(steps)
        while known not in self.lines:
            known = known[:-1]
        return f"{self.path}, line {self.lines[known]}"


def read_yaml(path: Path) -> YamlFile:
    """The file's one document; its data is None if it is empty."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LimitError(f"the file is past the limit of {MAX_BYTES // 10**6} MB")
        text, _ = decode(path.read_bytes())
        _check_spaces(text)
        _check_depth(text)
        root = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        lines: dict[Steps, int] = {(): 1}
        return YamlFile(path, root and _plain(root, (), lines), lines)
    except OSError as error:
        raise DeludoError(f"{path}: cannot be read: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        raise DeludoError(f"{path}, {_syntax_fault(error)}") from None
    except (yaml.YAMLError, DeludoError) as error:
        raise DeludoError(f"{path}{', ' if str(error).startswith('line ') else ': '}{error}") from None


def _syntax_fault(error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    context = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    return (
        f"line {line}: not valid YAML: {error.problem}{context}. "
        "Indent with spaces, and put text that holds ': ' or starts with a sign in quotes"
    )


def _check_spaces(text: str) -> None:
    """Text pasted from a page may hold no-break spaces, which YAML takes for letters."""
    if found := re.search(r"^ *(?:- )?(?:-|\w+:)?\xa0", text, re.MULTILINE):
        line = text.count("\n", 0, found.start()) + 1
        raise DeludoError(f"line {line}: a no-break space stands where a plain space is needed")


def _check_depth(text: str) -> None:
    """The composer recurses in C, so nesting is measured first."""
    depth = 0
    for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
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
            raise DeludoError(f"line {line}: a key must be plain text; put it in quotes")
        if key.value in mapping:
            raise DeludoError(f"line {line}: '{key.value}' is given twice")
        lines[(*steps, key.value)] = line
        mapping[key.value] = _plain(value, (*steps, key.value), lines)
    return mapping
