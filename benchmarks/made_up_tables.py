"""Seeded tables for trying the scan: true ones with slips, and decoys. No value comes from deludo."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement, permutations
from math import comb, erf, exp, factorial, log10, perm, prod, sqrt
from random import Random
from typing import NamedTuple

Rows = list[list[str]]
HANDS = {
    "One pair": 1098240,
    "Two pairs": 123552,
    "Three of a kind": 54912,
    "Straight": 10200,
    "Flush": 5108,
    "Full house": 3744,
    "Four of a kind": 624,
    "Straight flush": 40,
}
SEVEN_CARD_HANDS = (58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584)
FEWEST_TELLING = 6


class Law(NamedTuple):
    """The chance at each label. `whole` is the number of equally likely cases, if there is one."""

    title: str
    key: str
    chances: dict[str, Fraction]
    whole: int = 0


class MadeUp(NamedTuple):
    """`slips` are the figures that were made wrong."""

    kind: str
    suffix: str
    text: str
    slips: tuple[str, ...] = ()


def _law(title: str, key: str, labels: range, chance: Callable[[int], Fraction], whole: int = 0) -> Law:
    return Law(title, key, {str(label): chance(label) for label in labels}, whole)


def _or_more(law: Law, rng: Random) -> Law:
    if rng.random() < 0.6:
        return law
    tails = [*accumulate(reversed(law.chances.values()))][::-1]
    return law._replace(key=f"{law.key}, at least", chances=dict(zip(law.chances, tails, strict=True)))


def dice(rng: Random) -> Law:
    count, faces = rng.choice([(2, 6), (3, 6), (3, 6), (4, 6), (5, 6), (6, 6), (8, 6), (3, 8), (2, 10)])

    def chance(total: int) -> Fraction:
        over = range((total - count) // faces + 1)
        ways = sum((-1) ** k * comb(count, k) * comb(total - faces * k - 1, count - 1) for k in over)
        return Fraction(ways, faces**count)

    title = f"The throws of {count} dice" + ("" if faces == 6 else f" of {faces} faces")
    return _or_more(_law(title, "Total", range(count, count * faces + 1), chance, faces**count), rng)


def poker(_: Random) -> Law:
    whole = comb(52, 5)
    return Law("The hands at poker", "Hand", {name: Fraction(n, whole) for name, n in HANDS.items()}, whole)


def bridge(rng: Random) -> Law:
    chances = {
        "-".join(map(str, suits)): Fraction(
            len({*permutations(suits)}) * prod(comb(13, length) for length in suits), comb(52, 13)
        )
        for suits in combinations_with_replacement(range(13, -1, -1), 4)
        if sum(suits) == 13
    }
    likeliest = sorted(chances.items(), key=lambda item: -item[1])[: rng.randint(8, 20)]
    return Law("The patterns of a hand at bridge", "Pattern", dict(likeliest), comb(52, 13))


def lottery(rng: Random) -> Law:
    size, marked, drawn = rng.choice(
        [(49, 6, 6), (59, 6, 6), (45, 6, 6), (80, 10, 20), (52, 13, 13), (39, 7, 7)]
    )
    whole = comb(size, drawn)

    def chance(hits: int) -> Fraction:
        return Fraction(comb(marked, hits) * comb(size - marked, drawn - hits), whole)

    title = f"A lottery of {size} numbers, with {marked} marked and {drawn} drawn"
    return _or_more(
        _law(title, "Hits", range(min(marked, 9) + 1), chance, whole), rng if marked < 10 else Random(1)
    )


def trials(rng: Random) -> Law:
    count, against = rng.randint(8, 20), rng.choice([1, 1, 5])
    whole = (1 + against) ** count
    title, key = (
        (f"{count} tosses of a coin", "Heads") if against == 1 else (f"{count} throws of a die", "Sixes")
    )
    law = _law(
        title, key, range(count + 1), lambda k: Fraction(comb(count, k) * against ** (count - k), whole)
    )
    return _or_more(law._replace(whole=whole), rng)


def some_six(rng: Random) -> Law:
    throws = range(1, rng.randint(8, 14))
    return _law("The chance of a six with one die", "Throws", throws, lambda n: 1 - Fraction(5, 6) ** n)


def points(rng: Random) -> Law:
    other = rng.randint(2, 7)

    def share(needs: int) -> Fraction:
        games = needs + other - 1
        return Fraction(sum(comb(games, won) for won in range(needs, games + 1)), 2**games)

    return _law(f"The problem of points, when B wants {other} games", "A wants", range(1, 11), share)


def ruin(rng: Random) -> Law:
    (a, b), theirs = rng.choice([(2, 3), (3, 2), (18, 19), (4, 5)]), rng.randint(4, 12)
    ratio = Fraction(b, a)
    title = f"The gambler's ruin, with chances as {a} to {b}, against {theirs} counters"
    return _law(title, "Counters", range(1, 11), lambda n: (1 - ratio**n) / (1 - ratio ** (n + theirs)))


def treize(rng: Random) -> Law:
    def no_match(cards: int) -> Fraction:
        return sum((Fraction((-1) ** k, factorial(k)) for k in range(cards + 1)), Fraction())

    if rng.random() < 0.5:
        return _law("The dealer's lot at Treize", "Cards", range(2, 12), lambda p: 1 - no_match(p))
    p = rng.randint(8, 13)
    title = f"Rencontre with {p} cards"
    return _law(title, "Matches", range(p - 1), lambda k: no_match(p - k) / factorial(k), factorial(p))


def backgammon(_: Random) -> Law:
    ways = (11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3)
    return _law(
        "Hitting a blot at backgammon", "Distance", range(1, 13), lambda n: Fraction(ways[n - 1], 36), 36
    )


LAWS = (dice, dice, poker, bridge, lottery, trials, some_six, points, ruin, treize, backgammon)


def _decimal(value: Fraction, places: int) -> str:
    whole, part = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}"


def _odds(side: Fraction, other: Fraction) -> str:
    ratio = side / other
    return f"{ratio.numerator} to {ratio.denominator}"


# Each has a heading, and prints a chance out of so many cases.
FORMS: dict[str, tuple[str, Callable[[Fraction, int], str]]] = {
    "count": ("Ways", lambda p, whole: str(p * whole)),
    "grouped count": ("Number of chances", lambda p, whole: f"{int(p * whole):,}"),
    "fraction": ("Chance", lambda p, _: str(p)),
    "decimal": ("Probability", lambda p, _: _decimal(p, 5)),
    "per cent": ("Per cent", lambda p, _: _decimal(100 * p, 2)),
    "per cent sign": ("Chance", lambda p, _: f"{_decimal(100 * p, 3)}%"),
    "in 10,000": ("Times in 10,000", lambda p, _: str(int(p * 10**4 + Fraction(1, 2)))),
    "1 in N": ("Chance", lambda p, _: f"1 in {_decimal(1 / p, 2)}"),
    "odds against": ("Odds against", lambda p, _: _odds(1 - p, p)),
    "rounded odds": ("Odds against", lambda p, _: f"{_decimal((1 - p) / p, 2)} to 1"),
    "odds on": ("Odds in favour", lambda p, _: _odds(p, 1 - p)),
}


def _markdown(title: str, rows: Rows) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    return "\n".join([f"{title}.", "", *lines, ""])


def _html(title: str, rows: Rows) -> str:
    body = "\n".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    return f"<html><body><h2>{title}</h2>\n<table>\n{body}\n</table></body></html>"


def _latex(title: str, rows: Rows) -> str:
    body = "".join(" & ".join(row).replace("%", r"\%") + " \\\\\n" for row in rows)
    table = f"\\begin{{tabular}}{{{'r' * len(rows[0])}}}\n{body}\\end{{tabular}}"
    return f"\\documentclass{{book}}\n\\begin{{document}}\n{title}.\n\n{table}\n\\end{{document}}\n"


def _lines(title: str, rows: Rows) -> str:
    lines = ("    ".join(cell.ljust(8) for cell in row) for row in rows)
    return "\n".join([f"What follows may be of some use to the reader. {title}.", "", *lines, ""])


MARKUPS = {".md": _markdown, ".html": _html, ".tex": _latex, ".txt": _lines}


def _set(kind: str, title: str, rows: Rows, rng: Random, slips: Sequence[str] = ()) -> MadeUp:
    """In any markup and any layout."""
    header, *body = rows
    half = (len(body) + 1) // 2
    halves = zip(body[:half], [*body[half:], [""] * len(header)], strict=False)
    layouts = {
        "long": rows,
        "key on the right": [[*row[1:], row[0]] for row in rows],
        "transposed": [[*column] for column in zip(*rows, strict=True)],
        "side by side": [header * 2, *(left + right for left, right in halves)],
    }
    layout, suffix = rng.choice(["long", *layouts]), rng.choice([*MARKUPS])
    return MadeUp(f"{kind}, {layout}", suffix, MARKUPS[suffix](title, layouts[layout]), tuple(slips))


def _with_slip(figure: str, rng: Random) -> str:
    """One digit is changed by 3 or more, and is neither a leading nought nor the 1 of `1 in` or `to 1`."""
    start = max(len(figure) - len(figure.removeprefix("1 in ").lstrip("0.")), 0)
    at = rng.choice([n for n in range(start, len(figure.removesuffix(" to 1"))) if figure[n].isdigit()])
    digit = rng.choice([each for each in range(1, 10) if abs(each - int(figure[at])) >= 3])
    return f"{figure[:at]}{digit}{figure[at + 1 :]}"


def true_tables(seed: int) -> Iterator[MadeUp]:
    """Each has a slip or two, and six other figures that differ. One in four has no telling title."""
    rng = Random(seed)
    while True:
        law, form = (make := rng.choice(LAWS))(rng), rng.choice([*FORMS])
        heading, write = FORMS[form]
        rows = [[label, write(p, law.whole)] for label, p in law.chances.items() if 0 < p < 1]
        telling = [row for row in rows if row[1].strip("0.%").removeprefix("1 in ") not in ("", "1", "1.00")]
        telling = [row for row in telling if not row[1].startswith("0.00 ")]
        rows = [row for row in rows if not row[1].startswith("0.00 ")]
        slipped = rng.sample(telling, min(rng.choice([1, 2]), len(telling)))
        right = {row[1] for row in telling if row not in slipped}
        if ("count" in form and not law.whole) or len(right) < FEWEST_TELLING:
            continue
        for row in slipped:
            row[1] = _with_slip(row[1], rng)
        title = law.title if rng.random() < 0.75 else "Table IV"
        slips = [figure for _, figure in slipped]
        yield _set(f"{make.__name__}, {form}", title, [[law.key, heading], *rows], rng, slips)


def _column(key: str, heading: str, labels: Sequence[object], figure: Callable[..., object]) -> Rows:
    return [[key, heading], *([str(label), str(figure(label))] for label in labels)]


def _labels(rng: Random) -> range:
    first = rng.choice([0, 1, 1, 1, 2, 3, 31])
    return range(first, first + rng.randint(4, 16))


def house_odds(rng: Random) -> Rows:
    """Shaded from the true ones, which a few of them may be."""
    law, margin = rng.choice([dice, poker, lottery, backgammon])(rng), rng.uniform(0.6, 0.97)
    pays = {label: max(int((1 - p) / p * margin), 1) for label, p in law.chances.items()}
    joint, heading = rng.choice(["", " to 1", " for 1"]), rng.choice(["Pays", "The house pays", "Odds paid"])
    return _column(law.key, heading, [*pays], lambda label: f"{pays[label]}{joint}")


def observed(rng: Random) -> Rows:
    law, throws = rng.choice([dice, trials, backgammon])(rng), rng.choice([36, 100, 216, 1000, 1296, 10_000])
    seen = Counter(rng.choices([*law.chances], [*map(float, law.chances.values())], k=throws))
    return _column(
        law.key, rng.choice(["Observed", "Times thrown", "Frequency"]), [*law.chances], seen.__getitem__
    )


def scores(rng: Random) -> Rows:
    if rng.random() < 0.3:
        worth = dict(zip(HANDS, accumulate(rng.randint(1, 12) for _ in HANDS), strict=True))
        return _column("Hand", "Points", [*HANDS], worth.get)
    values = sorted(rng.sample([2, 3, 4, 6, 7, 8, 9, 10, 12, 20, 30], rng.randint(1, 5)))
    bonus = rng.choice([0, 0, 10, 50])
    body = [[str(n), *(str(n * value + bonus) for value in values)] for n in _labels(rng)]
    return [["Tricks", *map(str, values)], *body]


def calendar(rng: Random) -> Rows:
    days = [""] * rng.randrange(7) + [*map(str, range(1, rng.randint(29, 32)))] + [""] * 6
    return [
        ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
        *(days[n : n + 7] for n in range(0, len(days) - 6, 7)),
    ]


def contents(rng: Random) -> Rows:
    pages = accumulate(rng.randint(1, rng.choice([3, 30])) for _ in range(99))
    return _column("Chapter", "Page", _labels(rng), lambda _: next(pages))


def noise(rng: Random) -> Rows:
    (heading, write), scale = FORMS[rng.choice([*FORMS])], rng.choice([10, 36, 216, 10_000])
    labels = _labels(rng)
    chances = [Fraction(rng.randrange(1, scale), scale) for _ in labels]
    ordered = iter(rng.choice([chances, sorted(chances), sorted(chances, reverse=True)]))
    return _column("Number", heading, labels, lambda _: write(next(ordered), scale))


def reckoner(rng: Random) -> Rows:
    """Interest, annuities, lives, and the tables at the back of any book of mathematics."""
    rate, places = rng.choice([0.02, 0.025, 0.03, 0.04, 0.05, 0.06, 0.1]), rng.randint(2, 6)
    rules: dict[str, Callable[[int], float]] = {
        "Amount": lambda n: (1 + rate) ** n,
        "Present value": lambda n: (1 + rate) ** -n,
        "Years' purchase": lambda n: (1 - (1 + rate) ** -n) / rate,
        "Living": lambda n: exp(-rate * n - n * n / 900),
        "Logarithm": lambda n: log10(n + 1),
        "Root": sqrt,
        "Reciprocal": lambda n: 1 / (n + 1),
        "Integral": lambda n: erf(n * rate * 3),
        "Metres": lambda n: 0.3048 * n,
    }
    heading = rng.choice([*rules])
    return _column("n", heading, _labels(rng), lambda n: f"{rules[heading](n):.{places}f}")


def stakes(rng: Random) -> Rows:
    unit, power = rng.choice([1, 1, 2, 5, 10]), rng.choice([2, 2, 3])
    rules = [
        lambda n: power**n,
        lambda n: power**n - 1,
        lambda n: n**power,
        lambda n: comb(n + 1, power),
        factorial,
    ]
    rule = rng.choice(rules)
    return _column("Coup", rng.choice(["Stake", "Loss", "Number"]), _labels(rng), lambda n: unit * rule(n))


def other_game(rng: Random) -> Rows:
    """Right, but of a game that no dataset has."""
    count, whole = rng.randint(3, 6), comb(52, 7)
    seven = {name: Fraction(ways, whole) for name, ways in zip(HANDS, SEVEN_CARD_HANDS, strict=True)}
    highest = _law("", "Highest", range(1, 7), lambda n: Fraction(n**count - (n - 1) ** count, 6**count))
    birthdays = _law("", "People", range(2, 25), lambda n: 1 - Fraction(perm(365, n), 365**n))
    law = rng.choice([Law("", "Hand", seven), highest, birthdays])
    heading, write = FORMS[rng.choice([form for form in FORMS if "count" not in form])]
    return _column(law.key, heading, [*law.chances], lambda label: write(law.chances[label], 0))


DECOYS = (house_odds, observed, scores, calendar, contents, noise, reckoner, stakes, other_game)


def decoys(seed: int) -> Iterator[MadeUp]:
    """Half stand under the title of a true table."""
    rng = Random(seed)
    while True:
        make = rng.choice(DECOYS)
        title = rng.choice(LAWS)(rng).title if rng.random() < 0.5 else "Table IV"
        yield _set(make.__name__, title, make(rng), rng)
