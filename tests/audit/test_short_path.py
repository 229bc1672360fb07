"""The short path for plain rows and plain right cells gives what the general one does."""

import json
from fractions import Fraction
from math import comb
from random import Random

import pytest

from deludo.audit.numbers import reading
from deludo.tables import headed

SPOILINGS = [
    lambda text: text[:-1] + "7",
    lambda text: text[-3:],
    lambda text: text[1:],
    lambda text: text + "0",
    lambda text: text + "[1]",
    lambda text: '"',
    lambda text: "",
]


def made_up_table(rng):
    trials, places, slips = rng.randint(5, 14), rng.randint(2, 7), rng.choice([0, 0.1, 0.4])
    shorten = rng.choice([round, int])
    heading, column, spell = rng.choice(
        [
            ("chance", "trials.chance", lambda p: f"0.{shorten(p * 10**places):0{places}}"),
            ("per cent", "trials.chance", lambda p: f"{shorten(p * 10**4) / 100:.2f}"),
            ("about", "trials.chance * 1000", lambda p: str(shorten(p * 1000))),
            ("ways", "trials.chance * 2^trials", lambda p: str(p * 2**trials)),
        ]
    )
    rows = [f"successes,{heading}"]
    for successes in range(trials + 1):
        text = spell(Fraction(comb(trials, successes), 2**trials))
        label = (
            rng.choice(["", "Total", f"{successes} or more", successes - 1])
            if rng.random() < slips / 2
            else successes
        )
        rows.append(f"{label},{rng.choice(SPOILINGS)(text) if rng.random() < slips else text}")
    return "\n".join(rows), ["--against", column, "--where", f"trials={trials}"]


@pytest.mark.parametrize("seed", range(4))
def test_both_paths_give_the_same_rows(deludo, tmp_path, monkeypatch, seed):
    def audits():
        rng = Random(seed)
        for text, options in (made_up_table(rng) for _ in range(40)):
            (tmp_path / "t.csv").write_text(text)
            done = deludo("audit", tmp_path / "t.csv", *options, "--format", "json")
            yield done.stdout, done.stderr

    by_the_short_path = [*audits()]
    monkeypatch.setattr(reading, "agreement", lambda figure, truth: None)
    monkeypatch.setattr(headed, "_plain_rows", lambda *_: lambda row: False)
    assert [*audits()] == by_the_short_path
    verdicts = {row["verdict"] for rows, _ in by_the_short_path for row in json.loads(rows or "[]")}
    assert verdicts >= {"agrees", "erratum", "unreadable"}
