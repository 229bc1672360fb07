import json
import shutil
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "release/format_2/sample"


class Folder:
    """A source folder to edit and audit."""

    def __init__(self, path, deludo):
        self.path, self.deludo = path, deludo

    def write(self, file, text):
        (self.path / file).write_text(text, encoding="utf-8")

    def edit(self, file, old, new):
        text = (self.path / file).read_text(encoding="utf-8")
        assert old in text
        self.write(file, text.replace(old, new, 1))

    def audit(self, format="text"):
        return self.deludo("audit", self.path, "--format", format)

    def rows(self):
        rows = json.loads(self.audit("json").stdout)
        by_id = {row["id"].partition("/")[2]: row for row in rows}
        assert len(by_id) == len(rows)
        return by_id


@pytest.fixture
def sample(tmp_path, deludo):
    """The stored sample of format 2."""
    return Folder(shutil.copytree(SAMPLE, tmp_path / "sample"), deludo)


@pytest.fixture
def lone(tmp_path, deludo):
    """A folder of format 1, in which 45 is wrong and 271 is carried from it."""
    folder = Folder(tmp_path / "lone", deludo)
    folder.path.mkdir()
    folder.write(
        "source.yaml",
        "format: 1\nname: Lone\ntitle: T\ncitation: C\nwitness: W\noutside_config: compute\ntables:\n"
        "- {id: t, title: T, locator: Table I, keys: p, against: treize_lots.derangements, file: a.csv}\n",
    )
    folder.write("a.csv", "p,orders\n3,2\n4,9\n5,45\n6,271\n")
    return folder
