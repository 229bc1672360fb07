"""Where the bundled workflow is, and which source folders a run audits."""

import re
from collections.abc import Iterable
from pathlib import Path

from deludo.core.errors import DeludoError, unknown
from deludo.datasets import catalog

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; a checkout has it at the top.
BUNDLE = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
SNAKEFILE = str(BUNDLE / "Snakefile")
SOURCE_NAME = re.compile(r"[a-z][a-z0-9_]*")


def source_folders(parents: Iterable[str], skipped: Iterable[str] = ()) -> dict[str, Path]:
    """The bundled sources, then those in `parents`. A later folder replaces one of the same name."""
    found = {}
    for parent in (BUNDLE / "sources", *map(Path, parents)):
        for folder in sorted(parent.glob("[!._]*/")):
            if not SOURCE_NAME.fullmatch(folder.name):
                raise DeludoError(
                    f"{folder}: a source's name is cited, so it takes only lower-case letters, digits and "
                    "underscores. Rename the folder, or start its name with _ to leave it out"
                )
            if not (folder / "source.yaml").is_file():
                raise DeludoError(
                    f"{folder}: there is no source.yaml. Add one, or start the name with _ to leave it out"
                )
            found[folder.name] = folder
    for name in set(skipped):
        if name not in found:
            raise DeludoError(f"skip_sources: {unknown('source', name, found)}")
        del found[name]
    return found


def source_files(folder: Path) -> list[Path]:
    """The files of a source, without those that editors and spreadsheets leave beside them."""
    files = (path for path in folder.rglob("[!.~#]*") if path.is_file() and not path.name.endswith("~"))
    return sorted(
        path for path in files if not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def datasets_named(folder: Path) -> list[str]:
    """The datasets that a source refers to. A plain search finds them even in a file that is malformed."""
    # Dropping zero bytes lets the search see through UTF-16.
    texts = (path.read_bytes().replace(b"\0", b"") for path in source_files(folder) if path.suffix == ".yaml")
    words = {word.decode() for text in texts for word in re.findall(rb"([a-z_]+)\.[a-z]", text)}
    return [name for name in catalog.datasets() if name in words]
