"""When much of a table fails, looks for one simple reason. The cells that it explains become ambiguous."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from deludo.audit.causes.guess_values import GuessValues
from deludo.audit.causes.guesses import (
    COMPLEMENT,
    Guess,
    other_keys,
    other_logarithms,
    other_quantities,
    other_scales,
)
from deludo.audit.causes.slips import significant
from deludo.audit.judged import Judged, amended
from deludo.audit.numbers.approximate import rounded_by_habit
from deludo.audit.numbers.compare import find_habit, fits
from deludo.audit.numbers.judge import judge_quantity, outcome
from deludo.audit.numbers.truths import Truth
from deludo.core.checks import FINDINGS, WRONG, Reason, Verdict
from deludo.core.majority import most
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluator, LookUp
from deludo.sources.source import SourceTable

SAMPLE = 12
MANY = 10
# With fewer digits among the cells that it explains, some guess or other fits by chance.
FEWEST_DIGITS = 4
MOST_NAMED = 8
Truths = list[Truth | None]


def diagnose(
    numbers: Sequence[Judged], table: SourceTable, values: Values, evaluator: Callable[[LookUp], Evaluator]
) -> tuple[list[Judged], list[str]]:
    """Return the numbers, judged again where a reason is found, and a remark on each reason."""
    if all(each.agrees for each in numbers):
        return [*numbers], []
    by_formula: dict[str, list[Judged]] = defaultdict(list)
    for each in _comparable(numbers):
        by_formula[each.printed.against if each.printed else ""].append(each)
    revised: dict[str, Judged] = {}
    remarks = []
    for against, judged in by_formula.items():
        wrong = [each for each in judged if each.check.verdict in FINDINGS]
        if not _are_many(len(wrong), len(judged)):
            continue
        guess_values = GuessValues(against, judged, values, evaluator)
        if found := _best_guess(judged, wrong, guess_values, table):
            guess, truths = found
            cells = list(_judged_under(guess, judged, truths))
            revised |= {each.check.id: each for each in cells}
            what = "The table fits" if len(by_formula) == 1 else f"What is compared with {against} fits"
            advice = _advice(guess, judged, guess_values, table)
            remarks.append(f"{what} when {guess.when}: {_counted(cells)} {advice}")
    return amended(numbers, revised), remarks


def _are_many(wrong: int, total: int) -> bool:
    """A minority may do, since a shift or another shoe changes only some cells where values converge."""
    return 2 * wrong > total or wrong >= MANY or (wrong > 2 and 5 * wrong >= total)


def warn_of_failure(numbers: Sequence[Judged]) -> list[str]:
    """Warn where most of a table fails with no diagnosis, unless one slip is carried through it."""
    judged = _comparable(numbers)
    wrong = [each.check for each in judged if each.check.verdict in WRONG]
    if 2 * len(wrong) <= len(judged) or sum(check.verdict is not Verdict.CARRIED for check in wrong) < 2:
        return []
    counts = [each.figure.value for each in judged if each.figure and isinstance(each.truth, int)]
    found = "no simple reason was found"
    if 2 * sum(count.denominator > 1 for count in counts) > len(wrong):
        found = "they are fractions, where the dataset holds whole numbers"
    return [
        f"Most cells fail ({len(wrong)} of {len(judged)}), and {found}. "
        "Make sure that the table tabulates what it is compared with before citing any of them."
    ]


def _comparable(numbers: Sequence[Judged]) -> list[Judged]:
    return [each for each in numbers if each.figure and each.truth is not None]


def _best_guess(
    judged: list[Judged], wrong: list[Judged], guess_values: GuessValues, table: SourceTable
) -> tuple[Guess, Truths] | None:
    """Find the guess under which most cells fit. It must mend two in three, and break few that fitted."""
    # A guess costs little when tried on a few of the wrong cells first.
    sample = wrong[:: len(wrong) // SAMPLE + 1]
    best, most_fitting = None, 0
    for guess in _guesses(sample, guess_values, table, is_lone=len(wrong) == 1):
        if not most(map(_fits, sample, guess_values.truths(guess, sample))):
            continue
        truths = guess_values.truths(guess, judged)
        fitting, broken = [], 0
        for each, truth in zip(judged, truths, strict=True):
            if _fits(each, truth):
                fitting.append(each)
            elif truth and each.check.verdict not in FINDINGS:
                broken += 1
        mended = [each for each in fitting if each.check.verdict in FINDINGS]
        is_enough = 3 * len(mended) >= 2 * len(wrong) and 3 * broken <= len(mended)
        if is_enough and len(fitting) > most_fitting and _is_evidence(mended, guess):
            best, most_fitting = (guess, truths), len(fitting)
        if most_fitting == len(judged):
            break
    return best


def _guesses(
    sample: list[Judged], guess_values: GuessValues, table: SourceTable, is_lone: bool
) -> Iterator[Guess]:
    """Yield the guesses to try. A lone misfit is too little to tell a shift or a scale from a slip."""
    address = guess_values.address
    are_chances = address.column.chance if address else all(0 <= each.truth <= 1 for each in sample)
    yield from other_logarithms(guess_values.against)
    yield from (guess for guess in other_quantities(address, are_chances) if not (is_lone and guess.column))
    if not is_lone:
        roles = {table.record.rows: "rows", table.record.columns: "columns"}
        yield from other_keys(guess_values.keys, roles)
        longest = sorted(sample, key=lambda each: -len(significant(each.check.printed)))[:3]
        pairs = [(each.figure.value, each.truth) for each in longest if each.figure]
        yield from other_scales(pairs, are_chances)


def _fits(number: Judged, truth: Truth | None) -> bool:
    figure = number.figure
    if not (figure and truth):
        return False
    if fits(figure, truth.value):
        return True
    may_be_rounded = not figure.relation and (
        figure.notation in ("integer", "odds") or truth.real is not None
    )
    return may_be_rounded and fits(figure.loosened(round_numbers=False), truth.value)


def _is_evidence(mended: list[Judged], guess: Guess) -> bool:
    """Whether the cells that a guess mends have too many digits to fit it by chance."""
    texts = [each.figure.text for each in mended if each.figure]
    if guess.more_digits:  # A scale that is fitted to one figure fits its repetitions too.
        texts = list(set(texts)) if len(set(texts)) > 1 else []
    digits = sum(len(significant(text)) or (2 if any(map(str.isalpha, text)) else 1) for text in texts)
    needed = FEWEST_DIGITS - 1 if len(mended) == 1 else FEWEST_DIGITS
    return digits >= needed + guess.more_digits


def _judged_under(guess: Guess, judged: list[Judged], truths: Truths) -> Iterator[Judged]:
    """A cell that fits in just one way is ambiguous. One that fits in neither is corrected by the guess."""
    pairs = {}
    for n, (each, truth) in enumerate(zip(judged, truths, strict=True)):
        if each.figure and truth:
            is_rounded = truth.real and not each.figure.relation
            pairs[n] = each.figure.loosened(round_numbers=False) if is_rounded else each.figure, truth.value
    rounded, undecided = rounded_by_habit(pairs)
    pairs |= {n: (figure, pairs[n][1]) for n, figure in rounded.items()}
    habit = find_habit(pairs.values())
    for n, (each, truth) in enumerate(zip(judged, truths, strict=True)):
        if not truth:
            why = f"It fails as it stands, and has no value when {guess.when}."
            yield each if each.agrees else each.withheld(Reason.WHOLE_TABLE, why)
            continue
        figure = pairs[n][0]
        judgement = judge_quantity(figure, truth, habit)
        if judgement.agrees or n in undecided:
            yield each if each.agrees else each.withheld(Reason.WHOLE_TABLE, f"It fits when {guess.when}.")
        elif each.agrees:
            why = f"It is right as it stands, but should be {judgement.computed} when {guess.when}."
            yield each.withheld(Reason.WHOLE_TABLE, why)
        else:
            fields = outcome(judgement, truth)
            why = f"It fits neither way, and is judged as when {guess.when}."
            fields |= {"is_supposed": True, "sentences": (why, *fields["sentences"])}
            yield Judged(
                replace(each.check, **fields), figure=figure, truth=truth.value, printed=each.printed
            )


def _counted(cells: list[Judged]) -> str:
    rest = [each.check.locator for each in cells if each.is_slip]
    more = "; and more" if len(rest) > MOST_NAMED else ""
    but = f" Even so, these do not fit: {'; '.join(rest[:MOST_NAMED])}{more}." if rest else ""
    return f"then {len(cells) - len(rest)} of its {len(cells)} cells agree.{but}"


def _advice(guess: Guess, judged: list[Judged], guess_values: GuessValues, table: SourceTable) -> str:
    """Tell the user which setting would make the guess the table's own reading."""
    are_odds = all(each.figure and each.figure.notation == "odds" for each in judged)
    if guess.setting and guess.setting[1].partition("=")[0] in table.record.where:
        setting = table.spell(*guess.setting)
    elif formula := guess_values.formula(guess):
        setting = table.spell("against", formula)
    else:
        replaced = " and ".join(f"{text} in place of {name}" for name, text in guess.keys.items())
        setting = f"{table.spell('against')} with {replaced}"
    if are_odds and guess.formula == COMPLEMENT and not guess.column:
        falls = any(each.figure.falls for each in judged if each.figure)
        setting = f"{table.spell('odds', 'on' if falls else 'against')} or {setting}"
    return f"The cells that fail only for this reason are ambiguous. To settle it, give {setting}."
