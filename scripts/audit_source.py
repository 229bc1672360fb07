import sys
from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.audit.run import audit_source, stale_notes
from deludo.audit.store import write_checks
from deludo.core.errors import DeludoError
from deludo.datasets.values import Facts
from deludo.pipeline.jobs import logged
from deludo.sources.loading import load_source

snakemake: Snakemake

with logged(snakemake.log[0]):
    source = load_source(Path(snakemake.params.folder))
    checks = audit_source(source, Facts({Path(path).stem: path for path in snakemake.input.datasets}))
    for message in stale_notes(source, checks):
        if snakemake.params.stale_notes == "fail":
            raise DeludoError(message)
        print(f"Warning: {message}", file=sys.stderr)
    write_checks(checks, snakemake.output.checks)
