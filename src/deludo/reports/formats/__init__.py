"""One module for each output, with `render(report)`. Each is imported only when it is asked for."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

FORMATS = sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


def render(format: str, report: Any) -> str:
    return import_module(f"{__name__}.{format.replace('-', '_')}").render(report)
