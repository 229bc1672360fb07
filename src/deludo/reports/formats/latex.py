"""The errata as a LaTeX document that pdflatex compiles, whatever the text holds."""

import re
import unicodedata
from functools import cache

from markupsafe import Markup

from deludo.core.text import code_point, one_line
from deludo.reports.report import Report
from deludo.reports.templating import fill
from deludo.reports.typesetting import Piece, Run, is_formula, lay_out

_MATH = {
    "−": "-",
    "±": r"\pm",
    "∓": r"\mp",
    "×": r"\times",
    "÷": r"\div",
    "·": r"\cdot",
    "≤": r"\leq",
    "≥": r"\geq",
    "≠": r"\neq",
    "≈": r"\approx",
    "∞": r"\infty",
    "π": r"\pi",
    "′": "'",
    "…": r"\ldots",
}
_TEXT = {
    **{sign: f"${command}$" for sign, command in _MATH.items()},
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "…": r"\dots{}",
    "⁄": "/",
    **dict.fromkeys("\u00a0\u2007\u2009\u202f", "~"),
}
# What the T1 and TS1 fonts hold beyond ASCII.
_IN_THE_FONTS = re.compile("[ -~¡-¬®-ÿ–—‘’‚“”„†‡•‰€]|(?![ĦħĸĿŀŉŦŧ])[Ā-ž]")
_FORMS_LIGATURES = "-,'!?‘’–—"
LONGEST_WORD = 24
LONGEST_LINE = 1_000


def render(report: Report) -> str:
    return fill("errata.tex.jinja", _escape, report=report, is_formula=is_formula, typeset=_typeset)


def _escape(text: str) -> str:
    """A long word may break after a slash, or else anywhere."""
    words = unicodedata.normalize("NFC", text).split(" ")
    # TeX reads no line past a fixed length, so a very long text goes over several.
    space, joint = (" %\n", "\\allowbreak{}%\n") if len(text) > LONGEST_LINE else (" ", r"\allowbreak{}")
    return space.join(joint.join(map(_characters, _syllables(word))) for word in words)


def _syllables(word: str) -> list[str]:
    if len(word) <= LONGEST_WORD:
        return [word]
    return re.findall(f"[^/]{{0,{LONGEST_WORD}}}/|.{{1,{LONGEST_WORD}}}", word)


def _characters(word: str) -> str:
    pairs = zip(" " + word, word, strict=False)
    return "".join(
        r"\kern0pt{}" * (before in _FORMS_LIGATURES and character in _FORMS_LIGATURES) + _character(character)
        for before, character in pairs
    )


@cache
def _character(character: str) -> str:
    """One that the fonts lack is given by its code point."""
    if character in _TEXT or _IN_THE_FONTS.match(character):
        return _TEXT.get(character, character)
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return r"\," + _escape(unicodedata.normalize("NFKC", character))
    return f"{{{code_point(character)}}}"


def _typeset(text: str) -> Markup:
    runs = lay_out(text)
    return Markup(
        " ".join(rf"$\displaystyle {_row(run)}$" for run in runs) if runs else _escape(one_line(text))
    )


def _row(run: Run) -> str:
    return "".join(r"\:" * piece.spaced + _element(piece) for piece in run)


def _element(piece: Piece) -> str:
    parts = [_row(part) for part in piece.parts]
    match piece.kind:
        case "fraction":
            return rf"\frac{{{parts[0]}}}{{{parts[1]}}}"
        case "power":
            return f"{{{parts[0]}}}^{{{parts[1]}}}"
        case "group" if piece.holds_fraction:
            return rf"\left{piece.text[0]}{parts[0]}\right{piece.text[1]}"
        case "group":
            return f"{piece.text[0]}{parts[0]}{piece.text[1]}"
        case "word":
            return rf"\mbox{{{_escape(piece.text)}}}"
        case "sign":
            # The braces take away TeX's own spacing, and leave the print's.
            return f"{{{_MATH.get(piece.text, piece.text.replace('–', '-'))}}}"
    return piece.text
