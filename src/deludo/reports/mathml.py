"""A printed formula as MathML, which needs no script and no font of its own."""

from html import escape

from markupsafe import Markup

from deludo.reports.typesetting import Piece, Run, lay_out

_TAGS = {"number": "mn", "letter": "mi", "word": "mtext", "fraction": "mfrac", "power": "msup"}
_SPACE = '<mspace width=".25em"></mspace>'
_SIGNS = {"-": "−", "–": "−", "'": "′"}


def to_mathml(text: str) -> Markup | None:
    """One element to a run, since a browser breaks no line within one."""
    runs = lay_out(text)
    return Markup(" ".join(f'<math displaystyle="true">{_row(run)}</math>' for run in runs)) if runs else None


def _row(run: Run) -> str:
    return "".join((_SPACE if piece.spaced else "") + _element(piece) for piece in run)


def _element(piece: Piece) -> str:
    if piece.kind == "sign":
        return _operator(_SIGNS.get(piece.text, piece.text), False)
    if piece.kind == "group":
        opening, closing = (_operator(bracket, piece.holds_fraction) for bracket in piece.text)
        return f"<mrow>{opening}{_row(piece.parts[0])}{closing}</mrow>"
    content = "".join(f"<mrow>{_row(part)}</mrow>" for part in piece.parts) or escape(piece.text)
    return f"<{_TAGS[piece.kind]}>{content}</{_TAGS[piece.kind]}>"


def _operator(sign: str, stretches: bool) -> str:
    """The spacing is the print's, so the operator brings none."""
    return f'<mo lspace="0" rspace="0" stretchy="{str(stretches).lower()}">{escape(sign)}</mo>'
