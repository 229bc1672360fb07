"""Fills a template so that every value stays text, whatever the format."""

from collections.abc import Callable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from deludo.core.checks import Verdict
from deludo.core.text import counted, one_line
from deludo.reports import corrections, coverage, wording

_HELPERS = {
    "CAVEAT": wording.CAVEAT,
    "MEANINGS": wording.MEANINGS,
    "VERDICTS": coverage.VERDICTS,
    "Verdict": Verdict,
    "by_kind": coverage.by_kind,
    "clean_bills": coverage.clean_bills,
    "corrections": corrections.corrections,
    "count_by_verdict": coverage.count_by_verdict,
    "counted": counted,
    "label": wording.label,
    "table_count": coverage.table_count,
    "tally": coverage.tally,
}
# LaTeX has its own use for braces.
_ANGLES: dict[str, Any] = {
    "block_start_string": "<%",
    "block_end_string": "%>",
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}


def fill(template: str, escape: Callable[[str], str], **values: Any) -> str:
    """Whatever the template prints passes through `escape`, unless it is already `Markup`."""

    def finalize(value: Any) -> Markup:
        if isinstance(value, Markup):
            return value
        return Markup(escape(f"{value:,}" if isinstance(value, int) else one_line(str(value))))

    environment = Environment(
        loader=PackageLoader("deludo.reports"),
        autoescape=True,  # so that a macro's output is Markup, and is not escaped twice
        finalize=finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **(_ANGLES if ".tex" in template else {}),
    )
    environment.globals.update(_HELPERS | values)
    return environment.get_template(template).render()
