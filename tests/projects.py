"""Runs the workflow and the commands in a copy of the checkout, as a user would."""

import os
import re
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import yaml

from deludo.pipeline.bundle import BUNDLE
from deludo.pipeline.config import load_config

TREE = ("Snakefile", "config.yaml", "profiles", "scripts", "sources", "src", "workflow")
SNAKEMAKE = ("snakemake", "--cores", "4")


class Project:
    def __init__(self, path):
        self.path = Path(path)
        search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.environment = os.environ | {"PATH": search, "PYTHONPATH": str(self.path / "src")}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each job would compile the package anew

    @classmethod
    def copy_checkout(cls, path):
        path.mkdir()
        for name in TREE:
            (shutil.copytree if (BUNDLE / name).is_dir() else shutil.copy)(BUNDLE / name, path / name)
        return cls(path)

    def adopt_config(self, file):
        (self.path / "config.yaml").write_text(yaml.safe_dump(load_config([file]), sort_keys=False))

    def write(self, file, text):
        (self.path / file).parent.mkdir(parents=True, exist_ok=True)
        (self.path / file).write_text(text, encoding="utf-8")

    def start(self, *command, **options):
        return subprocess.Popen(
            command,
            cwd=self.path,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            **options,
        )

    def run(self, *command, **options):
        process = self.start(*command, **options)
        output = process.communicate()[0]
        return subprocess.CompletedProcess(command, process.returncode, output)

    def snakemake(self, *arguments, **options):
        return self.run(*SNAKEMAKE, *arguments, **options)

    def kill_after(self, seconds, *arguments):
        """Start a run and kill it with all its jobs. False if it finished first."""
        process = self.start(*SNAKEMAKE, *arguments)
        try:
            process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
            return True
        return False

    def recover(self, *arguments):
        """Run again, doing only what the message says."""
        again = self.snakemake(*arguments)
        if again.returncode and "--unlock" in again.stdout:
            self.snakemake("--unlock")
            again = self.snakemake(*arguments)
        return again

    def stale(self):
        """The Parquet files and the report that a run would make again."""
        planned = self.snakemake("--dry-run")
        assert planned.returncode == 0, planned.stdout
        outputs = " ".join(re.findall(r"^    output: (.*)", planned.stdout, re.M))
        return set(re.findall(r"results/(\S+)\.(?:parquet|md)", outputs))

    def edit(self, file, old, new):
        """Change a file and give it a date long past."""
        path = self.path / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        os.utime(path, (10**9, 10**9))

    def digests(self, folder):
        """Of the files that could pass for results or sources, which a hidden draft cannot."""
        files = (path for path in (self.path / folder).rglob("[!.]*") if path.is_file())
        kept = (path for path in files if "gale_parts" not in path.parts or path.suffix == ".parquet")
        return {str(path.relative_to(self.path)): sha256(path.read_bytes()).hexdigest() for path in kept}
