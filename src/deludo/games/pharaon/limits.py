"""The largest games of Pharaon and Bassette that are computed."""

MAX_EVEN_CARDS = 5_000
MAX_ODD_CARDS = MAX_EVEN_CARDS - 1
# The doublets of p cards are p * p / 2 numbers as long as p!.
MAX_DOUBLET_CARDS = 200
