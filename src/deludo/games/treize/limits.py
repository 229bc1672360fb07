"""The largest games of Treize that are computed."""

from deludo.core.arguments import whole

MAX_CARDS = 5_000
MAX_CONTINUED_RANKS = 40
MAX_CONTINUED_CARDS = 104
# Every order of the deck is a row, for every first call.
MAX_DEALT_RANKS = 7


def check_deck(ranks: int, suits: int) -> None:
    """Refuse a deck that is too large for one round or one pass."""
    whole("the number of cards (ranks times suits)", ranks * suits, 0, limit=MAX_CARDS)


def check_continued_deck(ranks: int, suits: int) -> None:
    """Refuse a deck that is too large for the continued game."""
    name = "the number of cards (ranks times suits) in the continued game"
    whole(name, ranks * suits, 0, limit=MAX_CONTINUED_CARDS)
