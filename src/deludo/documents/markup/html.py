"""Web pages and XHTML, with their formulas. Markdown is read by way of them."""

import re
from collections.abc import Mapping
from importlib.resources import files

from lxml import etree
from msgspec import Struct
from msgspec.structs import replace

from deludo.documents import inline
from deludo.documents.decoding import document_text
from deludo.documents.document import Block
from deludo.documents.limits import MAX_CELLS
from deludo.documents.markup import css
from deludo.documents.markup.elements import known, mathml
from deludo.documents.markup.flattening import flatten, marked_text
from deludo.documents.markup.latex import FORMULA, formula
from deludo.documents.markup.tree import Contents, Node, Role, count, damaged_node, unknown
from deludo.documents.sheet import ReadOptions

_ROLES = known("html")
# These stand in the tree as a mark at each end, so that unclosed tags make it no deeper.
_EDGE_ROLES = (Role.PARAGRAPH, Role.BREAK)
# These draw a formula in many small parts, and keep its MathML out of sight.
_DRAWN_FORMULAS = {".katex", ".mwe-math-element", "mjx-container"}
_PAGE_CLASSES = {".pagenum", ".pageno", ".page-num", ".pagenumber", ".page-number", ".pb"}
_NOT_PLAIN = {"[style", "[epub:type", "[role", "code", ".math", *_PAGE_CLASSES, *_DRAWN_FORMULAS}
_PAGE = re.compile(r"(?:.*\b(?:p|pg|page)\b\W*+)?\W*+0*([0-9]+|[ivxlc]+\b)", re.I | re.DOTALL).match
_LONGEST_PAGE_MARKER = 60
_DECLARED = re.compile(rb"""<(?:meta|\?xml)[^<>]*(?:charset|encoding)=["']?([-\w]+)""", re.I).search
_STYLE = re.compile(r"<!--.*?(?:-->|\Z)|<style\b([^<>]*)>(.*?)(?:</style|\Z)", re.I | re.DOTALL)
_PLACED = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(?=(?:tr|table|p|pre|li|div|h[1-6])[\s>])()|/(?:math|script|svg)>|[/a-z][^<>\n\"]*+"
    r"(?:\"[^\"\n]*+\"[^<>\n\"]*+)*+(?:\"[^\"\n]*+(?=\n)|(?=\n))[^<>]*+>)",
    re.I | re.DOTALL,
)
_LINE = "line of the file "


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    declared = _DECLARED(data[:2_000])
    is_utf8 = declared and declared[1].lower() == b"utf-8"  # Other declarations are too often stale.
    return html_blocks(document_text(data, options.encoding or ("utf-8" if is_utf8 else "")))


def html_blocks(text: str) -> list[Block]:
    sheets = [sheet for attributes, sheet in _STYLE.findall(text) if sheet and "print" not in attributes]
    builder = _TreeBuilder(css.StyleSheet([files(__package__).joinpath("known.css").read_text(), *sheets]))
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True, target=builder)
    return flatten(etree.fromstring(_with_line_numbers(text).encode(errors="replace") or b" ", parser))


def _with_line_numbers(text: str) -> str:
    """The parser tells no lines, so a comment does: before a block, and after a tag of several lines."""
    line, seen = 1, 0

    def numbered(tag: re.Match[str]) -> str:
        nonlocal line, seen
        line, seen = line + text.count("\n", seen, tag.end()), tag.end()
        return f"{tag[0]}<!--{_LINE}{line}-->" if tag[1] is None else f"<!--{_LINE}{line}--><"

    return _PLACED.sub(numbered, text)


class _Open(Struct, frozen=True):
    """An element that is open, and where its contents go. Rows and cells have their own places."""

    contents: Contents
    rows: Contents | None = None
    cells: Contents | None = None
    inherited: tuple[Role, ...] = ()
    """What a row or a group of rows does to each of its cells."""
    formula: Contents | None = None
    language: str = ""
    """Of its text, if that is "tex", "mathml" or "code"."""


class _TreeBuilder:
    """The target of lxml's parser. Tags that mean nothing to the text take no memory."""

    def __init__(self, sheet: css.StyleSheet) -> None:
        self._sheet = sheet
        self._open: list[tuple[_Open, Node | str]] = [(_Open([]), "")]
        """Each with what is to follow its contents."""
        self._ancestors: list[css.Names] = []
        self._texts: list[str] = []
        self._looked_up: dict[object, tuple[css.Names, list, str | None]] = {}
        self.data = self._texts.append

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        attributes = attributes or {}  # lxml's empty mapping is slow.
        names, rules, edge = self._look_up(tag, attributes)
        if edge is None or "#" in attributes.get("href", "")[:1]:
            self._flush()
            style = css.cascade(rules, attributes.get("style", ""), self._ancestors)
            self._open.append(self._element(tag.rpartition(":")[2], attributes, names, style))
        else:
            self._texts.append(edge)
            self._open.append((self._open[-1][0], edge))
        self._ancestors.append(names)

    def end(self, tag: str) -> None:
        (closed, last), (outer, _) = self._open[-1], self._open[-2]
        if closed is outer and isinstance(last, str):
            self._texts.append(last)
        else:
            self._flush()
            if isinstance(last, Node) and last.role is Role.PAGE:
                outer.contents.extend(_page_marker(closed, last.label))
            elif last:
                outer.contents.append(last)
        self._open.pop()
        self._ancestors.pop()

    def comment(self, text: str) -> None:
        if text.startswith(_LINE):
            self._flush()
            self._open[-1][0].contents.append(Node(Role.GROUP, line=count(text.removeprefix(_LINE))))

    def close(self) -> Contents:
        self._flush()
        return self._open[0][0].contents

    def _flush(self) -> None:
        text, element = "".join(self._texts), self._open[-1][0]
        self._texts.clear()
        if element.language == "tex":
            element.contents.extend(formula(text))
        elif element.language == "mathml":
            element.contents.extend([text] if text.strip(" \n\t") else [])
        elif ("$" in text or "\\" in text) and element.language != "code":
            for at, part in enumerate(FORMULA.split(text)):
                if part:
                    element.contents.extend(formula(part) if at % (FORMULA.groups + 1) else [part])
        elif text:
            element.contents.append(text)

    def _look_up(self, tag: str, attributes: Mapping[str, str]) -> tuple[css.Names, list, str | None]:
        """Return an element's names and rules, and for mere text the sign to set at its ends."""
        classes, identifier = attributes.get("class", ""), attributes.get("id", "")
        identifier = identifier if identifier and f"#{identifier}" in self._sheet.names else ""
        if (key := (tag, classes, identifier, *attributes)) not in self._looked_up:
            dotted = {f".{name}" for name in classes.split()}
            names = frozenset({tag, f"#{identifier}", *dotted, *(f"[{name}" for name in attributes)})
            rules = self._sheet.rules_for(names)
            is_text = _ROLES.get(tag) is Role.GROUP and not (rules or names & _NOT_PLAIN)
            self._looked_up[key] = names, rules, self._seam(names) if is_text else None
        return self._looked_up[key]

    def _seam(self, names: css.Names) -> str:
        """A link may be a mark, and so may text in another size, or whose style is in another file."""
        has_unknown_class = any(name[0] == "." and name not in self._sheet.names for name in names)
        return inline.SEAM if has_unknown_class or names & {"[href", "[size"} else ""

    def _element(
        self, tag: str, attributes: Mapping[str, str], names: css.Names, style: css.Properties
    ) -> tuple[_Open, Node | str]:
        """Open an element. Return where its contents go, and what is to follow them."""
        outer, role, look = self._open[-1][0], _ROLES.get(tag), css.role_of(style)
        contents = outer.contents
        if inner := _formula_or_code(tag, attributes, names, outer):
            return inner, ""
        if role and role is not Role.GROUP and role not in _EDGE_ROLES:
            container = _open_container(Node(role), tag, attributes, style, outer)
            return container, Node(role) if role is Role.ROW_GROUP else ""
        if names & _PAGE_CLASSES or "pagebreak" in attributes.get("epub:type", attributes.get("role", "")):
            return replace(outer, contents=[]), Node(Role.PAGE, label=attributes.get("title", ""))
        if tag in ("img", "svg") and look is not Role.HIDDEN:
            if not self._ancestors[-1] & {"div", "figure", "body"} or outer.cells is not None:
                # A sign that the transcriber could not type may be part of a figure.
                contents.append(damaged_node("it holds a picture", " [picture] "))
            return _Open([]), ""
        if attributes.get("href", "").startswith("#") and _ends_in_a_digit(contents):
            look = look or Role.RAISED
        if look and not (role in _EDGE_ROLES and look in (Role.RAISED, Role.LOWERED)):
            return replace(outer, contents=_nested(contents, Node(look))), ""
        edge: Node | str = inline.SEAM if css.sets_apart(style) else self._seam(names)
        if role is not Role.GROUP:
            edge = Node(role) if role else unknown(f"the element <{tag}>")
        contents.append(edge)
        if css.UNSURE in style and (role not in _EDGE_ROLES or outer.cells is not None):
            return replace(outer, contents=_nested(contents, damaged_node(css.UNSURE))), edge
        return outer, "" if role is Role.BREAK else edge


def _formula_or_code(tag: str, attributes: Mapping[str, str], names: css.Names, outer: _Open) -> _Open | None:
    is_script = tag == "script" and attributes.get("type", "").startswith("math/tex")
    if tag == "math" or is_script or (".math" in names and names & {".inline", ".display"}):
        if outer.formula is not None:
            outer.formula.clear()
        return _Open(outer.contents if outer.formula is None else outer.formula, language="tex")
    if names & _DRAWN_FORMULAS:
        undrawn = damaged_node("it holds a formula that is only drawn", "[…]")
        return _Open([], formula=_nested(outer.contents, Node(Role.GROUP, [undrawn])))
    if outer.language in ("tex", "mathml") and tag not in _ROLES:
        node = mathml(tag, attributes.get("linethickness", ""))
        return _Open(_nested(outer.contents, node), language="mathml")
    if tag in ("script", "style", "title", "code"):
        return replace(outer, contents=outer.contents if tag == "code" else [], language="code")
    return None


def _open_container(
    node: Node, tag: str, attributes: Mapping[str, str], style: css.Properties, outer: _Open
) -> _Open:
    """Open a table or a part of one, a heading, or preformatted text."""
    role, look = node.role, css.role_of(style)
    # An unclosed tag in one cell or row does not hold the next.
    parent = outer.cells if role is Role.CELL else outer.rows if role in (Role.ROW, Role.ROW_GROUP) else None
    parent = outer.contents if parent is None else parent
    inherited = () if role is Role.TABLE else outer.inherited
    if look is Role.HIDDEN and (role is not Role.CELL or style.get("display") == "none"):
        parent = _nested(parent, Node(look))
    elif look in (Role.STRUCK, Role.HIDDEN) or css.UNSURE in style:
        inherited = (*inherited, look if look in (Role.STRUCK, Role.HIDDEN) else Role.DAMAGED)
    contents = _nested(parent, node)
    if role in (Role.TABLE, Role.ROW_GROUP):
        rows = contents if role is Role.TABLE else parent
        return _Open(rows, rows, None, inherited)
    if role is Role.CELL:
        node.columns = count(attributes.get("colspan"))
        node.rows = MAX_CELLS if attributes.get("rowspan") == "0" else count(attributes.get("rowspan"))
        for each in inherited:
            contents = _nested(contents, Node(each, label=css.UNSURE))
    node.level = int(tag[1]) if role is Role.HEADING else 1
    return _Open(contents, outer.rows, contents if role is Role.ROW else outer.cells, inherited)


def _nested(contents: Contents, node: Node) -> Contents:
    contents.append(node)
    return node.children


def _ends_in_a_digit(contents: Contents) -> bool:
    texts = [each.rstrip(inline.SEAM) for each in contents[-4:] if isinstance(each, str)]
    return "".join(texts)[-1:].isdigit()


def _page_marker(marker: _Open, title: str) -> Contents:
    """Read an element whose class marks a page. Such classes have other uses, so a figure is kept."""
    text = inline.resolved(marked_text(marker.contents)).strip()
    is_figure = marker.cells is not None and re.fullmatch(r"[0-9][0-9.,/% ]*", text)
    if is_figure or len(text) >= _LONGEST_PAGE_MARKER:
        return [inline.SEAM, *marker.contents, inline.SEAM]
    return [Node(Role.PAGE, label=found[1])] if (found := _PAGE(text or title)) else []
