"""What the import contract cannot say of the layout."""

import ast
import re
from collections import defaultdict

from deludo.datasets import catalog
from deludo.pipeline.bundle import BUNDLE, PACKAGE, source_folders

CODE = [
    *PACKAGE.rglob("*.py"),
    *PACKAGE.glob("**/templates/**/*.*"),
    *BUNDLE.glob("scripts/*.py"),
    *BUNDLE.glob("workflow/rules/*"),
    BUNDLE / "Snakefile",
]


def test_no_code_outside_the_games_names_a_game_or_an_author():
    own_names = (name for name in catalog.datasets() if "_" in name)
    names = re.compile(
        rf"(?<![a-z.])({'|'.join([*catalog.games(), *own_names, *source_folders()])})(?![a-z])", re.I
    )
    outside = [path for path in CODE if catalog.FOLDER not in path.parents]
    assert len(outside) > 100
    assert {path.name: found for path in outside if (found := names.findall(path.read_text("utf-8")))} == {}


def test_a_class_name_has_one_meaning():
    modules = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                modules[node.name].append(path.stem)
    # Two games have released a Solution of their own.
    assert {name for name, found in modules.items() if len(found) > 1} == {"Solution"}
