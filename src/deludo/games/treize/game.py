"""The datasets of Treize."""

from collections.abc import Iterator
from itertools import permutations

from deludo.core.dataset import Column, Dataset, Key, Kind, Row
from deludo.games.treize import limits


def _lots(p: int) -> Iterator[Row]:
    from deludo.games import treize

    yield p, treize.wins(p), treize.derangements(p), treize.lot(p)


def _first_match(p: int) -> Iterator[Row]:
    from deludo.games import treize

    return ((p, place, count) for place, count in treize.first_matches(p).items())


def _rencontres(p: int) -> Iterator[Row]:
    from deludo.games import treize

    return ((p, matches, count) for matches, count in treize.rencontres(p).items())


def _round(ranks: int, suits: int) -> Iterator[Row]:
    from deludo.games import treize

    win = treize.round_win(ranks, suits)
    yield ranks, suits, win, 2 * win - 1


def _deck_matches(ranks: int, suits: int) -> Iterator[Row]:
    from deludo.games import treize

    return ((ranks, suits, matches, count) for matches, count in treize.deck_matches(ranks, suits).items())


def _game(ranks: int, suits: int) -> Iterator[Row]:
    from deludo.games.treize.continued import advantages

    return ((ranks, suits, call, advantage) for call, advantage in advantages(ranks, suits).items())


def _deals(ranks: int) -> Iterator[Row]:
    from deludo.games.treize.continued import advantages, play

    going_on = advantages(ranks, 1)
    for call in going_on:
        for order in permutations(range(1, ranks + 1)):
            stakes, next_call = play(order, ranks, call)
            digits = int("".join(map(str, order)))
            yield ranks, call, digits, stakes, next_call, stakes + going_on.get(next_call, 0)


_DIFFERENT_CARDS = "Number of cards, all of different ranks"
_RANKS = "Number of ranks; the dealer calls 1 up to this"
_SUITS = "Cards of each rank"
_SUITS_OR_REPLACEMENT = f"{_SUITS}; 0 draws with replacement"
_CALL = Key(
    "call", "The call on the first card of the deck, 1..ranks; a new game starts on 1", 1, ranged=False
)

DATASETS = (
    Dataset(
        "treize_series",
        "Partial sums of the four series in Montmort's section 105, under each reading of the print.",
        (
            Key("series", "Montmort's letter for the series", choices=("B", "C", "D", "F"), ranged=False),
            Key(
                "reading",
                "as_transcribed, or for C also bracketed, where the factor 2 covers its whole second part",
                choices=("as_transcribed", "bracketed"),
                ranged=False,
            ),
            Key("terms", "Terms taken of each part of the series", 1, 500),
        ),
        (Column("partial_sum", Kind.FRACTION, "The sum of those terms"),),
        None,
    ),
    Dataset(
        "treize_lots",
        "Treize with p different cards, called 1..p once through: how often some card matches its call.",
        (Key("p", _DIFFERENT_CARDS, 0, limits.MAX_CARDS),),
        (
            Column(
                "wins",
                Kind.INTEGER,
                "Orders of the cards with at least one match, out of p! (OEIS A002467)",
                recurrences=(
                    "p * treize_lots.wins(p=p - 1) - (-1)^p",
                    "(p - 1) * (treize_lots.wins(p=p - 1) + treize_lots.wins(p=p - 2))",
                    "factorial(p) - treize_lots.derangements(p=p)",
                ),
            ),
            Column(
                "derangements",
                Kind.INTEGER,
                "Orders of the cards with no match, out of p! (OEIS A000166)",
                recurrences=(
                    "p * treize_lots.derangements(p=p - 1) + (-1)^p",
                    "(p - 1) * (treize_lots.derangements(p=p - 1) + treize_lots.derangements(p=p - 2))",
                    "factorial(p) - treize_lots.wins(p=p)",
                ),
            ),
            Column(
                "lot",
                Kind.FRACTION,
                "Chance of at least one match: wins / p!",
                chance=True,
                recurrences=(
                    "((p - 1) * treize_lots.lot(p=p - 1) + treize_lots.lot(p=p - 2)) / p",
                    "treize_lots.lot(p=p - 1) - (-1)^p / factorial(p)",
                    "treize_lots.wins(p=p) / factorial(p)",
                ),
            ),
        ),
        _lots,
    ),
    Dataset(
        "treize_first_match",
        "Treize with p different cards: the orders of the cards, by the place of the first match.",
        (
            Key("p", _DIFFERENT_CARDS, 1, limits.MAX_CARDS),
            Key("place", "Place of the first match, 1..p", 1, ranged=False),
        ),
        (
            Column(
                "count",
                Kind.INTEGER,
                "Orders with a match at this place and none before it, out of p!",
                beyond=0,
                recurrences=(
                    "treize_first_match.count(p=p, place=place - 1)"
                    " - treize_first_match.count(p=p - 1, place=place - 1)",
                    "treize_first_match.count(p=p, place=place + 1)"
                    " + treize_first_match.count(p=p - 1, place=place)",
                ),
            ),
        ),
        _first_match,
    ),
    Dataset(
        "rencontres",
        "The rencontres numbers: the orders of p different cards, by how many lie in their own place.",
        (
            Key("p", _DIFFERENT_CARDS, 0, limits.MAX_CARDS),
            Key(
                "matches",
                "Cards in their own place, 0..p",
                0,
                ranged=False,
                mirrored="the cards out of place",
            ),
        ),
        (
            Column(
                "count",
                Kind.INTEGER,
                "Orders with exactly this many matches, out of p! (OEIS A008290)",
                beyond=0,
                recurrences=(
                    "binomial(p, matches) * rencontres.count(p=p - matches, matches=0)",
                    "p * rencontres.count(p=p - 1, matches=matches - 1) / matches",
                    "p * rencontres.count(p=p - 1, matches=matches)"
                    " + (-1)^(p - matches) * binomial(p, matches)",
                ),
            ),
        ),
        _rencontres,
    ),
    Dataset(
        "treize_round",
        "One round of Treize from a fresh deck with suits: each rank is called once, and a match wins.",
        (Key("ranks", _RANKS, 1, limits.MAX_CARDS), Key("suits", _SUITS_OR_REPLACEMENT, 0, limits.MAX_CARDS)),
        (
            Column("win", Kind.FRACTION, "Chance of a match in the round", chance=True),
            Column("advantage", Kind.FRACTION, "The dealer's expected gain per unit staked: 2 win - 1"),
        ),
        _round,
        limits.check_deck,
    ),
    Dataset(
        "deck_matches",
        "The matches in a whole deck with suits, when 1..ranks is called over and over to the last card.",
        (
            Key("ranks", _RANKS, 1, limits.MAX_CARDS),
            Key("suits", _SUITS, 1, limits.MAX_CARDS),
            Key("matches", "Cards of the rank called, 0..ranks * suits", 0, ranged=False),
        ),
        (
            Column(
                "count",
                Kind.INTEGER,
                "Orders of distinguishable cards with exactly this many matches, out of (ranks * suits)!",
                beyond=0,
            ),
        ),
        _deck_matches,
        limits.check_deck,
    ),
    Dataset(
        "treize_game",
        "The continued game of Treize: a match wins a stake and restarts the call, a miss on the last call"
        " loses a stake and ends the game, and the count carries on over a reshuffle.",
        (
            Key("ranks", _RANKS, 2, limits.MAX_CONTINUED_RANKS),
            Key("suits", _SUITS_OR_REPLACEMENT, 0, limits.MAX_CONTINUED_CARDS),
            _CALL,
        ),
        (Column("advantage", Kind.FRACTION, "The dealer's expected gain over the whole game, in stakes"),),
        _game,
        limits.check_continued_deck,
        slow=True,
    ),
    Dataset(
        "treize_deals",
        "The continued game of Treize with one suit, for each first call and each order of the deck.",
        (
            Key("ranks", _RANKS, 2, limits.MAX_DEALT_RANKS),
            _CALL,
            Key("order", "The deck from the top, as digits: 132 is ace, three, deuce", 12, ranged=False),
        ),
        (
            Column("stakes", Kind.SMALL, "Net stakes won until the game ends or this deck runs out"),
            Column(
                "next_call", Kind.SMALL, "The call on the first card after the reshuffle; 0 if the game ended"
            ),
            Column("advantage", Kind.FRACTION, "The stakes, plus the expected gain from going on"),
        ),
        _deals,
    ),
)
