"""The fixed numbers of Trente et Quarante, and the largest shoe that is computed."""

# A row takes another card while its total is at most this.
OPEN_TOTAL = 30
VALUES = range(1, 11)
FINAL_TOTALS = range(OPEN_TOTAL + 1, OPEN_TOTAL + VALUES[-1] + 1)
MAX_TOTAL = FINAL_TOTALS[-1]
MAX_TENS = MAX_TOTAL // 10

MAX_DECKS = 1_000
MAX_CARDS = 52 * MAX_DECKS
