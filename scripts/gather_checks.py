from deludo.audit.store import read_audit, write_checks
from deludo.pipeline.jobs import running

with running() as job:
    checks = [check for path in job.input["audits"] for check in read_audit(path).checks]
    write_checks(checks, job.output["checks"])
