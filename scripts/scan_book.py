import sys
import traceback
from pathlib import Path

from msgspec.structs import replace

from deludo.audit.notes import stale_notes
from deludo.audit.store import write_audit, write_checks
from deludo.core.audit import Audit
from deludo.core.errors import DeludoError
from deludo.core.text import one_line
from deludo.datasets.values import Values
from deludo.pipeline.bundle import source_folders
from deludo.pipeline.jobs import Job, run
from deludo.recognise.books import audit_books, scan_book
from deludo.recognise.recognition import Recogniser


def scan(job: Job) -> None:
    name, path = job.settings["name"], Path(job.settings["path"])
    readings = [Path(file) for file in job.input["readings"] if Path(file).stat().st_size]
    values = Values(source_folders())
    try:
        if one_line(str(path)) != str(path):
            raise DeludoError(f"{path}: its name is not plain UTF-8 text. Rename the file")
        book = scan_book(path, Recogniser(values), readings=readings)
        source, audit = audit_books(name, [book], values, Path(job.settings["notes"]), has_cuttings=True)
    except (ImportError, MemoryError):  # These are no faults of the book.
        raise
    except Exception as error:
        # One book must not stop the others, even by a fault of ours.
        cause = one_line(str(error))
        if not isinstance(error, DeludoError):
            traceback.print_exc()
            cause = one_line(f"{path}: deludo failed on it, with {error!r}")
        audit = Audit(name=name, author=one_line(path.name), is_scan=True, failure=cause, remarks=(cause,))
    else:
        for message in stale_notes(source, audit, job.settings["stale_notes"]):
            print(f"Warning: {one_line(message)}", file=sys.stderr)
    checks = tuple(replace(check, source=job.settings["source"]) for check in audit.checks)
    write_audit(replace(audit, checks=checks), job.output["audit"])
    write_checks(checks, job.output["checks"])


run(scan)
