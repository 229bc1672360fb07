"""Word's documents, with their equations and notes. They have no lines, so a place counts paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator

from deludo.documents import inline
from deludo.documents.archives import Archive
from deludo.documents.document import Block
from deludo.documents.markup.elements import LONGEST_STYLE_CHAIN, Element, Translator, attribute, name_of
from deludo.documents.markup.flattening import flatten, marked_text
from deludo.documents.markup.tree import JOINS_ABOVE, Contents, Node, Role, count, damaged_node, unknown
from deludo.documents.sheet import ReadOptions

_PICTURES = ("drawing", "pict", "object", "sym")
_HEADING = re.compile(r"heading ?([1-9])", re.I).fullmatch
_FRACTION_FIELD = re.compile(r"\s*EQ\s+([0-9 ]*)\\f ?\(([^(),;\\]+)[,;]([^(),;\\]+)\)\s*", re.I).fullmatch
_OFF = (None, "0", "false", "off")
# In half points. A smaller shift only evens out a line.
_LEAST_SHIFT = 4


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    archive = Archive(data)
    main = next(iter(archive.related("", "officeDocument").values()), "word/document.xml")
    return flatten(_WordTranslator(archive, main).contents(archive.xml(main)), "paragraph")


def _value_at(element: Element | None, path: str) -> str | None:
    """Return the `val` of the descendant at a path such as `pPr/pStyle`, or None if there is none."""
    for tag in path.split("/"):
        element = None if element is None else next(element.iterchildren("{*}" + tag), None)
    return None if element is None else attribute(element, "val")


class _WordTranslator(Translator):
    language = "docx"

    def __init__(self, archive: Archive, main: str) -> None:
        def indexed(part: str, tag: str, key: str) -> dict[str, Element]:
            roots = [archive.xml(name) for name in archive.related(main, part).values()]
            return {attribute(each, key): each for root in roots for each in root.iterfind(f"{{*}}{tag}")}

        self._styles = indexed("styles", "style", "styleId")
        self._lists = indexed("numbering", "num", "numId")
        self._list_kinds = indexed("numbering", "abstractNum", "abstractNumId")
        self._notes = {
            f"{kind}Reference": indexed(f"{kind}s", kind, "id") for kind in ("footnote", "endnote")
        }
        self._counters: Counter[tuple[str, str]] = Counter()
        self._fields: list[str] = []
        self._paragraphs, self._is_in_note = 0, False

    def text(self, text: str) -> str:
        """Drop text between elements, since Word keeps its text in elements of their own."""
        return ""

    def line(self, element: Element, name: str) -> int:
        if name == "p" and not self._is_in_note:
            self._paragraphs += 1
        if name in ("tbl", "tc"):
            return self._paragraphs + 1  # That of its first paragraph, which is still to come.
        return self._paragraphs if name == "p" else 0

    def translate(self, element: Element, name: str) -> Contents:
        if name in ("t", "delText"):
            return [super().text(element.text or "")]
        if name.endswith("Pr"):
            return []
        if name in self._notes:
            note = self._notes[name].pop(attribute(element, "id"), None)
            self._is_in_note = True
            contents = [] if note is None else self.contents(note)
            self._is_in_note = False
            return [Node(Role.NOTE, contents)]
        if name in ("fldChar", "instrText", "fldSimple"):
            return self._field(element, name)
        if name in _PICTURES:
            held = [each for box in element.findall(".//{*}txbxContent")[:1] for each in self.contents(box)]
            return [damaged_node("it holds a picture, an object or a symbol", *(held or ["[…]"]))]
        if name in ("num", "den", "e", "sup"):  # Each is one part of a fraction or a power.
            return [Node(Role.GROUP, self.contents(element))]
        if name == "d" and element.find("{*}dPr/{*}begChr") is None:
            return ["(", *self.contents(element), ")"]
        return super().translate(element, name)

    def adjust(self, node: Node, element: Element) -> None:
        if node.role is Role.CELL:
            node.columns = count(_value_at(element, "tcPr/gridSpan"))
            node.rows = JOINS_ABOVE if _value_at(element, "tcPr/vMerge") in ("", "continue") else 1
        elif node.role is Role.ROW and (skipped := count(_value_at(element, "trPr/gridBefore"), default=0)):
            node.children.insert(0, Node(Role.CELL, columns=skipped))
        elif node.role is Role.FRACTION and _value_at(element, "fPr/type") == "noBar":
            node.role, node.label = Role.DAMAGED, "it holds an equation that is not read"
        elif node.role is Role.PARAGRAPH:
            style = _value_at(element, "pPr/pStyle") or ""
            number = self._number(element, style)
            # A numbered list may fill a table's column of labels.
            if (
                number
                and name_of(element.getparent()) == "tc"
                and inline.is_blank(marked_text(node.children))
            ):
                node.children = [number]
            if heading := _HEADING(_value_at(self._styles.get(style), "name") or style):
                node.role, node.level = Role.HEADING, int(heading[1])

    def _number(self, paragraph: Element, style: str) -> str:
        """What Word prints before an item of a numbered list."""
        holders = [paragraph, *self._style_chain(style)]
        key, level = (_inherited(holders, f"pPr/numPr/{name}") or "0" for name in ("numId", "ilvl"))
        kind = _value_at(self._lists.get(key), "abstractNumId") or ""
        if kind not in self._list_kinds:
            return ""
        forms = [e for e in self._list_kinds[kind].iterfind("{*}lvl") if attribute(e, "ilvl") == level]
        restart = _value_at(self._lists[key], "lvlOverride/startOverride")
        counter = kind if restart is None else f"list {key}", level
        self._counters[counter] += 1
        start = count(restart or _inherited(forms, "start"), default=0)
        numerals = _inherited(forms, "numFmt") or ""
        if numerals in ("bullet", "none"):
            return ""
        is_number = level == "0" and numerals.endswith(("decimal", "Roman"))
        return str(start + self._counters[counter] - 1) if is_number else unknown("its numbering") + "[…]"

    def _field(self, element: Element, name: str) -> Contents:
        """Most fields store what they show. An equation and a symbol are drawn from their code."""
        step = attribute(element, "fldCharType")
        if step == "begin":
            self._fields.append("")
        elif name == "instrText" and self._fields:
            self._fields[-1] += element.text or ""
        elif name == "fldSimple" or (step == "end" and self._fields):
            code = attribute(element, "instr") if name == "fldSimple" else self._fields.pop()
            if parts := _FRACTION_FIELD(inline.without_signs(code)):
                return [parts[1], inline.fraction(parts[2], parts[3])]
            if code.upper().split()[:1] in (["EQ"], ["SYMBOL"]):
                return [damaged_node("it holds a field that is not read", "[…]")]
        return [inline.SEAM, *self.contents(element), inline.SEAM] if name != "instrText" else []

    def _style_chain(self, style: str) -> Iterator[Element]:
        """A style and those that it is based on."""
        for _ in range(LONGEST_STYLE_CHAIN):
            if style not in self._styles:
                return
            yield self._styles[style]
            style = _value_at(self._styles[style], "basedOn") or ""

    def look(self, element: Element, name: str) -> Role | None:
        if name == "tr" and any(_value_at(element, f"trPr/{way}") not in _OFF for way in ("del", "hidden")):
            return Role.HIDDEN
        return self._look_of_run(element) if name == "r" else None

    def _look_of_run(self, run: Element) -> Role | None:
        paragraph = next(run.iterancestors("{*}p"), None)
        names = _value_at(run, "rPr/rStyle"), _value_at(paragraph, "pPr/pStyle")
        styles = [style for name in names for style in self._style_chain(name or "")]
        settings = (each for holder in [*styles[::-1], run] for each in holder.iterchildren("{*}rPr"))
        if not (
            looks := {name_of(x): attribute(x, "val") for each in settings for x in each.iterchildren("{*}*")}
        ):
            return None
        if looks.get("vanish") not in _OFF:
            return Role.HIDDEN
        if looks.get("strike") not in _OFF or looks.get("dstrike") not in _OFF:
            return Role.STRUCK
        if run.find("{*}footnoteReference") is not None:
            return None
        if count((position := looks.get("position", "")).lstrip("-"), default=0) >= _LEAST_SHIFT:
            return Role.LOWERED if position.startswith("-") else Role.RAISED
        return {"superscript": Role.RAISED, "subscript": Role.LOWERED}.get(looks.get("vertAlign", ""))


def _inherited(holders: list[Element], path: str) -> str | None:
    return next((value for holder in holders if (value := _value_at(holder, path)) is not None), None)
