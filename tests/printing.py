"""Prints a right table in a random mix of layouts, notations, headings and marks, perhaps with one slip.

`python tests/printing.py 20000` audits that many, and counts the verdicts.
"""

import csv
import io
import json
import random
import sys
from collections import Counter
from fractions import Fraction
from math import comb, factorial, floor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from click.testing import CliRunner
from openpyxl import Workbook
from roman import toRoman

from deludo.cli import main

WORDS = [
    "",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
ACCUSING = ("erratum", "carried", "last_place")


def derangements(p):
    return sum((-1) ** k * factorial(p) // factorial(k) for k in range(p + 1))


class Subject(NamedTuple):
    against: str
    key: str
    keys: range
    value: object
    is_count: bool = False
    across: str = ""


SUBJECTS = [
    Subject("treize_lots.lot", "p", range(2, 14), lambda p: 1 - Fraction(derangements(p), factorial(p))),
    Subject("1 - treize_lots.lot", "p", range(2, 14), lambda p: Fraction(derangements(p), factorial(p))),
    Subject("1 - (5/6)^n", "n", range(1, 13), lambda n: 1 - Fraction(5, 6) ** n),
    Subject("1 - (35/36)^n", "n", range(1, 13), lambda n: 1 - Fraction(35, 36) ** n),
    Subject("treize_lots.derangements", "p", range(3, 19), derangements, is_count=True),
    Subject(
        "rencontres.count",
        "p",
        range(6, 14),
        lambda p, matches: comb(p, matches) * derangements(p - matches),
        is_count=True,
        across="matches",
    ),
    Subject(
        "(1 - (5/6)^n)^k", "n", range(3, 13), lambda n, k: (1 - Fraction(5, 6) ** n) ** (k or 1), across="k"
    ),
]


def decimal(value, places, cuts=False, point="."):
    units = floor(value * 10**places + (0 if cuts else Fraction(1, 2)))
    whole, part = divmod(units, 10**places)
    return f"{whole}{point}{part:0{places}}" if places else str(whole)


def rounded_odds(odds):
    whole, quarters = divmod(round(4 * odds), 4) if odds < 5 else (round(odds), 0)
    return f"{whole}{['', '¼', '½', '¾'][quarters]}"


def odds_to_one(chance, side=""):
    odds = (1 - chance) / chance
    return f"{rounded_odds(odds)} to 1{side}" if odds >= 1 else f"1 to {rounded_odds(1 / odds)}{side}"


def chance_notations(rng):
    """Each is a heading, and a way to print a chance under it."""
    places, cuts, point = rng.randint(3, 7), rng.random() < 0.25, rng.choice(".,·")
    joint, scale = rng.choice([" to ", " : ", ":"]), rng.choice([2, 3, 10])

    def digits(value, fewer=0):
        return decimal(value, places - fewer, cuts, point if places - fewer != 3 else ".")

    def terms(value):
        return value.numerator, value.denominator - value.numerator

    return {
        "decimal": ("chance", digits),
        "bare decimal": ("probability", lambda v: digits(v).removeprefix("0")),
        "per cent": ("chance", lambda v: digits(100 * v, 2) + rng.choice(["%", " %", " per cent"])),
        "headed per cent": (rng.choice(["chance (%)", "per cent", "Percent"]), lambda v: digits(100 * v, 2)),
        "headed per 1000": (rng.choice(["in 1000", "per 1,000", "‰"]), lambda v: digits(1000 * v, 3)),
        "one in": ("chance", lambda v: f"1 in {digits(1 / v, 1)}"),
        "headed one in": (rng.choice(["1 in", "One chance in"]), lambda v: digits(1 / v, 1)),
        "fraction": ("lot", lambda v: f"{v.numerator}/{v.denominator}"),
        "unreduced": ("lot", lambda v: f"{scale * v.numerator}/{scale * v.denominator}"),
        "odds": ("odds", lambda v: joint.join(map(str, terms(v)))),
        "odds against": ("chance", lambda v: " to ".join(map(str, terms(1 - v))) + " against"),
        "headed odds": ("Odds against", lambda v: " to ".join(map(str, terms(1 - v)))),
        "decimal odds": ("odds against", lambda v: f"{digits((1 - v) / v)} to 1"),
        "rounded odds": ("Odds against", odds_to_one),
        "about odds": ("chance", lambda v: "about " + odds_to_one(v, " against")),
        "about hundredths": ("chance", lambda v: f"about {round(100 * v)}/100" if v > 0.1 else decimal(v, 4)),
        "scientific": ("chance", lambda v: f"{float(v):.{places}e}"),
        "money": ("share", lambda v: "{} s. {} d.".format(*divmod(round(240 * v), 12))),
    }


def count_notations(rng):
    mark = rng.choice([",", ".", " ", "'", "\u202f"])

    def round_number(count):
        return f"{round(count, min(0, 3 - len(str(count)))):,}"

    return {
        "integer": ("count", str),
        "grouped": ("number", lambda count: f"{count:,}".replace(",", mark)),
        "about": ("count", lambda count: f"about {round_number(count)}"),
        "headed about": ("count (approx.)", round_number),
    }


def slipped(rng, value, is_count, notation):
    """A value that is plainly another, at the precision of the notation."""
    is_rough = any(word in notation for word in ("about", "rounded", "money"))
    if is_count:
        return value * rng.choice([2, 3]) + 7 if is_rough else value + rng.choice([1, 9, 90, value + 1])
    factor = rng.choice([Fraction(2, 5), Fraction(7, 3)] if is_rough else [Fraction(7, 8), Fraction(13, 11)])
    odds = factor * value / (1 - value)
    return odds / (1 + odds)


def key_form(rng, name):
    forms = [str, str, str, toRoman, lambda n: f"{name} = {n}", lambda n: f"{n}.", lambda n: f"[{n}]"]
    forms += [lambda n: WORDS[n] if n < len(WORDS) else str(n), lambda n: f"{n} cards"]
    return rng.choice(forms)


def marked(rng, text):
    if not text[-1].isdigit():
        return text + rng.choice(["*", "†"])
    supplied = (
        f"[{text}]" if len(text) < 4 or not text[-2].isdigit() else f"{text[:-2]}[{text[-2]}]{text[-1]}"
    )
    return rng.choice([supplied, *(text + mark for mark in ("*", " †", "[a]", " (b)", "ᵃ", " [sic]", "²"))])


def laid_out(rng, subject, heading, labels, columns, texts):
    """The rows, the options, and the keys in the order in which their figures stand."""
    keys = list(labels)
    if subject.across:
        order = [(key, column) for key in keys for column in columns]
        if rng.random() < 0.5:
            rows = [[labels[key], *(texts[key, column] for column in columns)] for key in keys]
            corner = subject.key if heading in ("chance", "count", "lot", "number") else None
            head = [[subject.key, *map(str, columns)]] if corner else [[heading], ["", *map(str, columns)]]
            return head + rows, ["--rows", subject.key, "--columns", subject.across], order
        rows = [[labels[key], str(column), texts[key, column]] for key, column in order]
        return [[subject.key, subject.across, heading], *rows], [], order
    rows, order = [[labels[key], texts[key,]] for key in keys], [(key,) for key in keys]
    head, half = [subject.key, heading], len(rows) // 2
    match rng.choice(["long", "long", "swapped", "numbered", "twice", "sideways", "repeated"]):
        case "swapped":
            return [row[::-1] for row in (head, *rows)], [], order
        case "numbered":
            return [["", *head], *([str(n), *row] for n, row in enumerate(rows))], [], order
        case "twice" if len(rows) % 2 == 0:
            order = [each for pair in zip(order[:half], order[half:], strict=True) for each in pair]
            return [head * 2, *map(list.__add__, rows[:half], rows[half:])], [], order
        case "sideways":
            return [list(line) for line in zip(head, *rows, strict=True)], ["--columns", subject.key], order
        case "repeated":
            return [head, *rows[:half], head, *rows[half:]], [], order
    return [head, *rows], [], order


def saved(rng, rows, form):
    width = max(map(len, rows))
    if form == "xlsx":
        book, data = Workbook(), io.BytesIO()
        for row in rows:
            book.active.append(row)
        book.save(data)
        return data.getvalue()
    if form == "markdown":
        lines = [f"| {' | '.join(row)} |" if row[1:] else row[0] for row in rows]
        lines.insert(1 + [len(row) for row in rows].index(width), "|" + rng.choice([":-|", "---|"]) * width)
    elif form == "aligned":
        full = [row for row in rows if len(row) == width]
        sizes, pad = (
            [max(len(row[n]) for row in full) for n in range(width)],
            rng.choice([str.ljust, str.rjust]),
        )
        lines = ["   ".join(map(pad, row, sizes)).rstrip() if row[1:] else row[0] for row in rows]
    else:
        text = io.StringIO()
        csv.writer(text, delimiter=form, lineterminator="\n").writerows(rows)
        lines = text.getvalue().splitlines()
    return rng.choice(["\n", "\r\n"]).join([*lines, ""]).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


class Printing(NamedTuple):
    data: bytes
    options: list
    figures: list
    """Each as printed, and whether it is right."""
    mix: tuple


def printing(seed):
    rng = random.Random(seed)
    subject = rng.choice(SUBJECTS)
    name, (heading, write) = rng.choice(
        [*(count_notations if subject.is_count else chance_notations)(rng).items()]
    )
    size = rng.randint(4, 8)
    start = rng.randint(0, len(subject.keys) - size)
    labels = {key: form(key) for form in [key_form(rng, subject.key)] for key in subject.keys[start:][:size]}
    columns = range(1, rng.randint(3, 4))
    places = [(key, *column) for key in labels for column in (zip(columns) if subject.across else [()])]
    right = {place: write(subject.value(*place)) for place in places}
    texts, slip = dict(right), rng.choice(places) if seed % 2 else None
    if slip:
        texts[slip] = write(slipped(rng, subject.value(*slip), subject.is_count, name))
    rows, options, order = laid_out(rng, subject, heading, labels, columns, texts)
    plain, ditto = dict(texts), rng.choice([None, '"', "do.", "〃"])
    for above, place in zip([None, *order], order, strict=False):
        is_under = above and len(rows[0]) == 2 and not options
        if ditto and is_under and plain[place] == plain[above] and slip not in (place, above):
            texts[place] = ditto
        elif rng.random() < 0.08:
            texts[place] = marked(rng, texts[place])
    rows = [[*row] for row in rows]
    cells = iter(order)
    # The marks go in after the layout, which decides what stands above what.
    place = next(cells)
    for row in rows[1 + (len(rows[0]) == 1) :]:
        for column in _figure_columns(row, rows, options, subject):
            if place and row[column] == plain[place]:
                row[column], place = texts[place], next(cells, None)
    assert place is None
    rows = (
        [["A table of chances"]] * rng.randint(0, 1)
        + rows
        + [["* From the second edition"]] * rng.randint(0, 1)
    )
    form = rng.choice([",", ";", "\t", "markdown", "aligned", "xlsx"])
    figures = [(texts[place], place != slip or plain[place] == right[place]) for place in order]
    return Printing(saved(rng, rows, form), ["--against", subject.against, *options], figures, (name, form))


def _figure_columns(row, rows, options, subject):
    if options:
        return range(1, len(row))
    return [n for n, name in enumerate(rows[0]) if name not in ("", subject.key, subject.across)]


def outcomes(table, folder):
    """Whether each figure is right, with its verdict. It fails if any figure has no row of its own."""
    path = Path(folder, "table")
    path.write_bytes(table.data)
    result = CliRunner().invoke(
        main, ["audit", str(path), *table.options, "--format", "json"], catch_exceptions=False
    )
    assert result.stdout, result.stderr
    rows = json.loads(result.stdout)
    assert [row["printed"] for row in rows] == [text for text, _ in table.figures]
    return [(is_right, row["verdict"]) for row, (_, is_right) in zip(rows, table.figures, strict=True)]


def is_false(is_right, verdict):
    return verdict in ACCUSING if is_right else verdict == "agrees"


if __name__ == "__main__":
    counts = Counter()
    with TemporaryDirectory() as scratch:
        for seed in range(*map(int, sys.argv[1:])):
            table = printing(seed)
            try:
                found = outcomes(table, scratch)
            except AssertionError as error:
                print(seed, table.mix, "not all figures were placed.", str(error).strip())
                continue
            counts.update(found)
            for (text, _), (is_right, verdict) in zip(table.figures, found, strict=True):
                if is_false(is_right, verdict) or verdict not in ("agrees", *ACCUSING):
                    print(seed, table.mix, "right" if is_right else "wrong", repr(text), verdict)
    for (is_right, verdict), count in sorted(counts.items()):
        print(f"{'right' if is_right else 'wrong'} figures, {verdict}: {count:,}")
