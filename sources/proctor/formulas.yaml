- id: martingale_losses
  locator: Martingales, p. 125, the column of losses in the second account
  printed: 5 + 15 + 25 + 20 + 20
  statement: The losses add up to the total under them, 65.
  against: '65'
  repair:
    reason: The text has four losses.
    read: {20 + 20: '20'}
