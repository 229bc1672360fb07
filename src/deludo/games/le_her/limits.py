"""The smallest and largest games of le Her that are computed."""

# With one suit, two ranks would leave A no card to draw.
MIN_RANKS = 3
MAX_RANKS = 100
MAX_SUITS = 10_000
