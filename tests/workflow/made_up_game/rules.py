from fractions import Fraction
from itertools import product
from pathlib import Path

FACES = list(map(int, Path(__file__).with_name("faces.txt").read_text().split()))
KEEP = {"highest": max, "lowest": min}


def mean(rule, dice):
    throws = list(product(FACES, repeat=dice))
    return Fraction(sum(map(KEEP[rule], throws)), len(throws))
