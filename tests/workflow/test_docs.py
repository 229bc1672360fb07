"""Runs the commands and examples that the docs show."""

import doctest
import re
import shlex

import pytest

from deludo.audit.store import read_checks
from deludo.core.checks import COLUMNS
from deludo.datasets import catalog
from deludo.datasets.publish.dictionary import dictionary
from deludo.pipeline.bundle import BUNDLE

pytestmark = pytest.mark.xdist_group("workflow")
PAGES = [BUNDLE / "README.md", *sorted((BUNDLE / "docs").rglob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.M | re.S)


def blocks(page, *kinds):
    return [
        found for found in BLOCK.findall(page.read_text(encoding="utf-8")) if found[0] in kinds or found[1]
    ]


def write_files(project, page):
    for _, title, text in blocks(page):
        (project.path / title).parent.mkdir(parents=True, exist_ok=True)
        (project.path / title).write_text(text, encoding="utf-8")


def pages_with(kind):
    pages = [page for page in PAGES if f"```{kind}" in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_examples(page, finished, monkeypatch):
    monkeypatch.chdir(finished.path)
    text = "\n".join(text for kind, _, text in blocks(page, "pycon") if kind == "pycon")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


@pages_with("console")
def test_commands(page, project):
    write_files(project, page)
    transcript = "".join(text for kind, _, text in blocks(page, "console") if kind == "console")
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.M):
        done = project.run(*shlex.split(command))
        assert done.returncode == (1 if command.startswith("deludo audit") else 0), done.stdout
        assert doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout


def test_the_example_formula_is_repaired(project):
    for page in ("sources", "formulas"):
        write_files(project, BUNDLE / f"docs/{page}.md")
    assert project.snakemake("results/audit/sources/example.parquet").returncode == 0
    checks = read_checks(project.path / "results/audit/sources/example.parquet")
    assert [check.verdict for check in checks] == ["agrees", "erratum", "carried", "agrees", "erratum"]
    assert checks[-1].computed == "S = (g × (p - 1) + d)/p"


def test_a_game_is_added_as_the_docs_say(project):
    write_files(project, BUNDLE / "docs/architecture.md")
    project.edit("Snakefile", 'gale.smk"\n', 'gale.smk"\ninclude: "workflow/rules/sixes.smk"\n')
    project.edit("config.yaml", "datasets:\n", "datasets:\n  sixes: {throws: 1..24}\n")
    assert project.stale() == {"datasets/sixes"}
    assert project.snakemake().returncode == 0
    assert "\n4,671/1296," in (project.path / "results/datasets/sixes.csv").read_text()
    (project.path / "throws.csv").write_text("throws,chance\n4,671 : 625\n")
    assert project.run("deludo", "audit", "throws.csv", "--against", "sixes.chance").returncode == 0


def test_generated_parts_are_up_to_date():
    assert (BUNDLE / "docs/datasets.md").read_text(encoding="utf-8") == dictionary(), "run: make docs"
    assert all(f"## `{name}`" in dictionary() for name in catalog.datasets())
    verdicts = (BUNDLE / "docs/verdicts.md").read_text(encoding="utf-8")
    assert all(f"| `{name}` | {meaning} |" in verdicts for name, meaning in COLUMNS.items())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
