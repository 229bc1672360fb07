"""LaTeX: a whole document, a table by itself, or a formula in a document of another format."""

import re
import unicodedata
from functools import cache

from msgspec import Struct

from deludo.core.errors import Place
from deludo.core.text import listed, visible
from deludo.documents import inline
from deludo.documents.decoding import document_text
from deludo.documents.document import Block, Remark
from deludo.documents.limits import MAX_LATEX_BYTES, MAX_NESTING, too_deep
from deludo.documents.markup.elements import known
from deludo.documents.markup.flattening import flatten, marked_text
from deludo.documents.markup.latex_macros import TexToken, TokenStream, known_macros, spelt
from deludo.documents.markup.latex_tables import ColumnSpec, column_specs, finish_table
from deludo.documents.markup.tree import Contents, Node, Role, count, unknown
from deludo.documents.sheet import ReadOptions

FORMULA = re.compile(
    r"\$\$([^$]{1,2000}+)\$\$|\$`([^`]{1,1000}+)`\$|(?<!\\)\$(?=\S)([^$|\n]{1,1000}+)(?<=[^\s\\])\$(?![0-9])"
    r"|\\{1,2}\((.{1,1000}?)\\{1,2}\)|\\\[(?=\s|[^\]]{0,200}[\\^=][^\]])(.{1,2000}?)\\\]",
    re.DOTALL,
)
"""A formula as web pages and Markdown mark it. One of the groups holds it."""

_BODY = re.compile(r"^[^%\n]*?\\begin *\{document\}", re.MULTILINE).search
_END = re.compile(r"^[^%\n]*?(?=\\end *\{document\})", re.MULTILINE).search
_HEADINGS = ["\\part", "\\chapter", "\\section", "\\subsection", "\\subsubsection", "\\paragraph"]
_WRAPPERS = known("latex") | dict.fromkeys(_HEADINGS, Role.HEADING)
_RESERVED = frozenset([*_WRAPPERS, "\\\\", "\\begin", "\\end", "\\item", "\\par", "\\multicolumn"])
_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030b\u030c\u0327"
_ACCENTS = dict(zip("`'^~=u.\"Hvc", _COMBINING, strict=True))
_LIGATURES = {"~": " ", "\n": " ", "\f": " ", "---": "—", "--": "–", "''": "”", "``": "“"}
_LIGATURE = re.compile("|".join(_LIGATURES))
_IS_TABLE = re.compile(r"x?l?(?:super|Nice)?[Tt]abular[*xy]?|longtable\*?|array|(?:long)?tblr").fullmatch
_IS_DISPLAYED = re.compile(r"(?:equation|displaymath|align|eqnarray|gather|multline|split)").match
_INPUT = re.compile(r"^[^%\n]*?\\(?:input|include|subfile)\{([^{}\n]+)\}", re.MULTILINE)


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    source = document_text(data, options.encoding, MAX_LATEX_BYTES)
    start = body.end() if (body := _BODY(source)) else 0
    end = last.end() if (last := _END(source, start)) else len(source)
    tokens = TokenStream(_RESERVED)
    _TreeBuilder(tokens).build(source[:start], 1)  # The preamble prints nothing, but defines macros.
    found = flatten(_TreeBuilder(tokens).build(source[start:end], source.count("\n", 0, start) + 1))
    others = listed(_INPUT.findall(source, start, end))
    return [*found, Remark(f"Files that it includes were not read: {others}.")] if others else found


def formula(source: str) -> Contents:
    """Read a formula, keeping its line breaks so that the lines round it can still be counted."""
    if not re.search(r"[\\^_{~$]", source):
        return [source]
    line = re.sub(r"(?<!\\)%", r"\\%", " ".join(source.split()))  # Here a per cent sign starts no comment.
    contents = _TreeBuilder(TokenStream(_RESERVED)).build(line, 0)
    return [marked_text(contents).replace("\n", " ") + "\n" * source.count("\n")]


class _Open(Struct):
    """A group in braces, an environment or a cell that is not closed yet."""

    name: str
    contents: Contents
    start: int = 0
    """Where it starts in `contents`, which a plain group shares with the one round it."""
    node: Node | None = None
    specs: list[ColumnSpec] = []


class _TreeBuilder:
    def __init__(self, tokens: TokenStream) -> None:
        self._tokens = tokens
        self._root: Contents = []
        self._open = [_Open("", self._root)]
        self._line = 0

    def build(self, source: str, first_line: int) -> Contents:
        for token in self._tokens.read(source, first_line):
            text = token.text
            if token.line and token.line != self._line:
                self._line = token.line
                self._open[-1].contents.append(Node(Role.GROUP, line=token.line))
            if text[0] in "\\{}$&^_":
                self._command(text)
            else:
                self._write(_LIGATURE.sub(lambda sign: _LIGATURES[sign[0]], text))
        self._close(1)
        return self._root

    def _write(self, printed: Node | str) -> None:
        self._open[-1].contents.append(printed)

    def _enter(self, name: str, node: Node | None = None) -> None:
        if len(self._open) > MAX_NESTING:
            raise too_deep(Place(self._line))
        if node:
            self._write(node)
        contents = node.children if node else self._open[-1].contents
        self._open.append(_Open(name, contents, len(contents), node))

    def _leave(self, name: str) -> None:
        """Closes the innermost of that name, with all that was left open in it."""
        names = [each.name for each in self._open]
        if name in names:
            self._close(len(names) - 1 - names[::-1].index(name))

    def _close(self, depth: int) -> None:
        while len(self._open) > depth:
            closed = self._open.pop()
            if closed.node and closed.node.role is Role.TABLE:
                finish_table(closed.node, closed.specs)
            elif "table" in closed.name:
                _give_captions_to_table(closed.contents, closed.start)

    def _command(self, name: str) -> None:
        if name == "{":
            self._enter("{")
        elif name == "}":
            self._leave("{")
        elif name in ("$", "$$", "\\(", "\\)", "\\[", "\\]"):
            self._edge_of_formula(name)
        elif name in _WRAPPERS:
            self._wrap(name)
        elif name in ("&", "\\\\"):
            self._tokens.arguments("*[" if name != "&" else "")
            self._next_cell(ends_row=name != "&")
        elif name == "\\over":
            self._fraction()
        elif name == "\\begin":
            self._begin(spelt(self._tokens.arguments("{")[0]))
        elif name == "\\end":
            self._end(spelt(self._tokens.arguments("{")[0]))
        elif name in ("\\par", "\\item", "\\linebreak"):
            (label,) = self._tokens.arguments("[") if name != "\\par" else [[]]
            self._write(Node(Role.BREAK if name == "\\linebreak" else Role.PARAGRAPH))
            self._tokens.push([*label, TexToken(" ")] if name == "\\item" else [])
        elif name in ("\\multicolumn", "\\multirow"):
            self._span(name)
        elif name[1:] in _ACCENTS:
            letter = spelt(self._tokens.arguments("{")[0]).lstrip("\\")
            self._write(unicodedata.normalize("NFC", letter + _ACCENTS[name[1:]]) if letter else name[1:])
        elif name.startswith("\\begin{"):
            kind, _, text = name.removeprefix("\\begin{").partition("}")
            if not kind.startswith(("comment", "filecontents")):
                self._write(Node(Role.VERBATIM, [text.removesuffix(f"\\end{{{kind}}}")], self._line))
        elif name.startswith("\\verb") and not name[1:].isalpha():
            self._write(name.removeprefix("\\verb").removeprefix("*")[1:-1])
        else:
            self._write(_sign(name))

    def _edge_of_formula(self, sign: str) -> None:
        innermost = self._open[-2] if self._open[-1].name == "over" else self._open[-1]
        if innermost.name == "$":
            self._leave("$")
        elif sign not in ("\\)", "\\]"):
            self._enter("$")
        self._write("" if sign in ("$", "\\(", "\\)") else " ")

    def _wrap(self, name: str) -> None:
        role = _WRAPPERS[name]
        has_options = role in (Role.HEADING, Role.NOTE, Role.CAPTION)
        *_, argument = self._tokens.arguments("*[{" if has_options else "{")
        node = Node(role, line=self._line, level=_HEADINGS.index(name) + 1 if name in _HEADINGS else 1)
        if role is Role.DAMAGED:
            node.label = "it holds a root, a reference, or a picture, which is not read"
        self._enter("{", node)
        table = self._open[-3].node if role is Role.CAPTION and self._open[-2].name == "cell" else None
        if table:  # A longtable holds its own caption.
            table.children.insert(0, self._open[-2].contents.pop())
        self._tokens.push([*argument, TexToken("}")])

    def _fraction(self) -> None:
        group, denominator = self._open[-1], Node(Role.GROUP)
        numerator = Node(Role.GROUP, group.contents[group.start :])
        group.contents[group.start :] = [Node(Role.FRACTION, [numerator, denominator])]
        self._enter("over")
        self._open[-1].contents = denominator.children

    def _begin(self, name: str) -> None:
        macro = known_macros().get(f"\\begin:{name}")
        arguments = self._tokens.arguments(macro.arguments if macro else "")
        if _IS_TABLE(name) and arguments:
            self._enter(f"begin {name}", Node(Role.TABLE, line=self._line))
            self._open[-1].specs = column_specs(arguments[-1], formula)
            self._next_cell(ends_row=True)
        else:
            self._write(Node(Role.BREAK if _IS_DISPLAYED(name) else Role.PARAGRAPH))
            self._write("" if macro or _IS_DISPLAYED(name) else unknown(visible(f"the environment {name}")))
            self._enter(f"begin {name}")

    def _end(self, name: str) -> None:
        self._leave(f"begin {name}")
        if not _IS_TABLE(name):
            self._write(Node(Role.BREAK if _IS_DISPLAYED(name) else Role.PARAGRAPH))

    def _next_cell(self, ends_row: bool) -> None:
        """Act on & or \\\\. Outside a table's own level, they only align or break a line."""
        while self._open[-1].name in ("over", "$", "cell"):
            self._open.pop()
        table = self._open[-1].node
        if not (table and table.role is Role.TABLE):
            self._write(Node(Role.BREAK) if ends_row else " ")
            return
        if ends_row:
            table.children.append(Node(Role.ROW))
        row, cell = table.children[-1], Node(Role.CELL, line=self._line)
        assert isinstance(row, Node)
        row.children.append(cell)
        self._open.append(_Open("cell", cell.children, node=cell))

    def _span(self, name: str) -> None:
        arguments = self._tokens.arguments("{{{" if name == "\\multicolumn" else "[{[{[{")
        number = spelt(arguments[0 if name == "\\multicolumn" else 1])
        cell = next((each.node for each in reversed(self._open) if each.name == "cell"), None)
        if cell and name == "\\multicolumn":
            cell.columns, cell.label = count(number), "own format"
        elif cell:
            cell.rows = -count(number[1:]) if number.startswith("-") else count(number)
        self._tokens.push([TexToken("{"), *arguments[-1], TexToken("}")])


def _give_captions_to_table(contents: Contents, start: int) -> None:
    nodes = [each for each in contents[start:] if isinstance(each, Node)]
    if table := next((node for node in nodes if node.role is Role.TABLE), None):
        for caption in (node for node in nodes if node.role is Role.CAPTION):
            table.children.append(Node(Role.CAPTION, caption.children, caption.line))
            caption.children, caption.role = [], Role.GROUP


@cache
def _sign(name: str) -> str:
    """What a macro with no arguments prints."""
    if name == "\\seam" or (not name[1:].isalpha() and len(name) <= 2):
        return inline.SEAM if name == "\\seam" else name[1:] or " "
    from pylatexenc.latex2text import get_default_latex_context_db

    sign = getattr(get_default_latex_context_db().get_macro_spec(name[1:]), "simplify_repl", None)
    is_text = isinstance(sign, str) and sign and "%" not in sign
    return str(sign) if is_text else unknown(visible(f"the macro {name}"))
