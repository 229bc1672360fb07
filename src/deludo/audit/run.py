"""The audit of one source: its passes, in order. Each takes checks and returns new ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from deludo.audit.causes.diagnose import diagnose, warn_of_failure
from deludo.audit.causes.evidence import with_evidence
from deludo.audit.causes.explain import ByAddress, carried_by_id, cites, explain
from deludo.audit.collate import collate, with_siglum
from deludo.audit.doubts import with_doubts
from deludo.audit.figures import in_their_sentences, left_open
from deludo.audit.grounds import with_machine_readings_queried
from deludo.audit.judged import Judged
from deludo.audit.notes import rulings_on, with_notes, with_notes_file
from deludo.audit.numbers.allowances import by_rule_of_thumb, under_readings, with_corrections
from deludo.audit.numbers.judge import judge_numbers
from deludo.audit.presentation import in_the_books_words, laid_out
from deludo.audit.printed import cells_of
from deludo.audit.relabelling import as_meant
from deludo.audit.rulings import as_on_the_page, with_rulings
from deludo.audit.statements.assertions import judge_statement, statements_of_table, statements_of_text
from deludo.audit.statements.series import judge_sums, judge_terms
from deludo.audit.table_grounds import judged_on_grounds
from deludo.core.audit import Audit, Highlight, LaidTable
from deludo.core.dataset import Address
from deludo.core.errors import within
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluator
from deludo.sources.records import located
from deludo.sources.source import Source, SourceTable


def audit_source(source: Source, values: Values) -> Audit:
    audits = [_with_editor(each, values) for each in source.by_witness]
    return with_notes_file(collate(source.by_witness, audits), source)


def _with_editor(source: Source, values: Values) -> Audit:
    """The audit of one witness, with the editor's rulings and notes."""
    audit = with_siglum(_audit_print(source, values), source)
    if rulings := rulings_on(audit.checks, source):
        if (page := as_on_the_page(source, rulings)) is not source:
            audit = with_siglum(_audit_print(page, values), source)
        audit = replace(audit, checks=tuple(with_rulings(audit.checks, rulings)))
    return replace(audit, checks=tuple(with_notes(audit.checks, source))) if source.notes else audit


def _audit_print(source: Source, values: Values) -> Audit:
    """Audit one witness as it is printed, with no regard to the editor."""
    name, about = source.name, source.description
    evaluator = Evaluator(values, about.let, about.dots_multiply)
    earlier: dict[Address, Judged] = {}
    judged, tables = _audit_tables(source, evaluator, values, earlier)
    judged += _audit_figures(source, evaluator, values, earlier)
    judged = with_corrections(judged, source, evaluator, values)
    for judge in (judge_terms, judge_sums):
        judged += map(Judged, judge(name, source.series, Evaluator(values, about.let, dots_multiply=True)))
    judged += [judge_statement(name, each, evaluator) for each in statements_of_text(source)]
    for notation, printed in source.notated:
        checks, laid = notation.judge(name, printed)
        judged += map(Judged, checks)
        tables.append(laid)
    judged = list(with_machine_readings_queried(with_evidence(judged, values), source))
    return Audit(
        name=name,
        author=about.name,
        highlights=tuple(Highlight(each.subject, each.items, each.rank) for each in about.highlights),
        **about.only("title", "year", "citation", "witness", "ocr", "transcription"),
        checks=tuple(each.stored for each in judged),
        tables=tuple(tables),
        is_scan=any(each.guessed for each in (*(table.record for table in source.tables), *source.figures)),
        series=tuple(each.as_printed() for each in source.series),
        cuttings={f"{name}/{check}": picture for check, picture in source.cuttings.items()},
    )


def _audit_tables(
    source: Source, evaluator: Evaluator, values: Values, earlier: ByAddress
) -> tuple[list[Judged], list[LaidTable]]:
    """`earlier` gathers the numbers judged so far, from which a later one may carry an error."""
    name, about = source.name, source.description
    judged: list[Judged] = []
    tables = []
    for printed_table, columns in _by_printed_table(source.tables).items():
        done = []
        for table in columns:
            record = table.record
            with located(record):
                own = evaluator.given(record.let)
                judge_table = partial(_judge_table, name, own, values)
                table = as_meant(table, own, judge_table)
                cells, remarks = judge_table(table)
                cells = list(by_rule_of_thumb(cells, record, own, values))
                diagnoses: list[str] = []
                if not record.guessed:  # A scan has ranked the other readings already.
                    like_own = partial(
                        Evaluator, let=about.let | record.let, dots_multiply=about.dots_multiply
                    )
                    cells, diagnoses = diagnose(cells, table, values, like_own)
                cells = explain(with_doubts(cells, table, own), earlier, own, values)
            done.append((table, cells))
            tables.append(laid_out(table, cells, [*(diagnoses or warn_of_failure(cells)), *remarks]))
        if any(table.is_excerpt or table.record.guessed for table in columns):
            judged += judged_on_grounds(printed_table, done, evaluator)
        else:
            judged += [each for _, cells in done for each in cells]
        for table in columns:
            judged += [judge_statement(name, each, evaluator) for each in statements_of_table(name, table)]
    return judged, tables


def _audit_figures(
    source: Source, evaluator: Evaluator, values: Values, earlier: ByAddress
) -> Iterator[Judged]:
    figures: dict[str, Judged] = {}
    for item in source.figures:
        if not item.against:
            figures[item.id] = left_open(source.name, item)
            continue
        with located(item):
            figure = under_readings(source.name, item, evaluator, values)
            working = "" if cites(item.worked_from) else item.worked_from
            [figure] = explain([figure], earlier, evaluator, values, working)
            figures[item.id] = carried_by_id(figure, item.worked_from, figures, evaluator)
    return in_their_sentences(source, figures)


def _judge_table(
    name: str, evaluator: Evaluator, values: Values, table: SourceTable
) -> tuple[list[Judged], list[str]]:
    printed = list(cells_of(table, evaluator))
    with within(table.sheet.path):
        cells, remarks = judge_numbers(
            name, table.record, printed, evaluator, values, table.layout.captions, table.spell
        )
    return [in_the_books_words(each, table) for each in cells] if table.is_excerpt else cells, remarks


def _by_printed_table(tables: Iterable[SourceTable]) -> dict[str, list[SourceTable]]:
    """Group the tables that a scan has made of one printed table, one for each column."""
    grouped = defaultdict(list)
    for table in tables:
        grouped[table.record.part_of or table.record.id].append(table)
    return grouped
