"""Two faults of Snakemake 9.27, mended from outside. Each mend lapses if the method that it wraps is gone."""

import shlex
import sys
from typing import Any

from snakemake import persistence, script


def mend_snakemake() -> None:
    _quote_python_path()
    _spare_pandas()


def _quote_python_path() -> None:
    """A script is started with Python's path unquoted, which fails if that holds a space."""
    start = getattr(script.ScriptBase, "_execute_cmd", None)
    if start and shlex.quote(sys.executable) != sys.executable:

        def execute(job: Any, command: str, **options: Any) -> Any:
            return start(job, command.replace("{py_exec}", "{py_exec:q}"), **options)

        script.PythonScript._execute_cmd = execute


def _spare_pandas() -> None:
    """pandas is imported just to ask if a parameter is a DataFrame, at a quarter of an idle run's time."""
    records = getattr(persistence, "PersistenceBase", None)
    careful, plain = (getattr(records, f"_serialize_param_{kind}", None) for kind in ("pandas", "builtin"))
    if records and careful and plain:

        def serialize(store: Any, value: Any) -> Any:
            return (careful if "pandas" in sys.modules else plain)(store, value)

        records._serialize_param_pandas = serialize
