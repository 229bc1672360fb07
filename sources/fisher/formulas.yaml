# A changes his 8 with frequency p, and B his 7 with frequency p'. Each formula is linear in each of them, so
# two values of each would settle it; more are tried.
- id: polynomial
  locator: The paragraph after the table
  printed: 2828 + 6p + 10p' - 16pp'
  statement: B's expectation out of 5525 games.
  against: expectation(p, p')
  for:
    p: &frequencies [0, 1/8, 1/4, 1/3, 3/8, 1/2, 5/8, 3/4, 7/8, 1]
    p': *frequencies

- id: least_above
  locator: The argument for B, p' greater than 3/8
  printed: 2834 - 6p'
  statement: B's expectation against A's best reply, when he changes his 7 more often than is best.
  against: least(p')
  for: {p': *frequencies}
  when: p' ≥ best_b - 6

- id: least_below
  locator: The argument for B, p' less than 3/8
  printed: 2828 + 10p'
  statement: B's expectation against A's best reply, when he changes his 7 less often than is best.
  against: least(p')
  for: {p': *frequencies}
  when: p' ≤ best_b - 6

- id: display_below
  locator: The display under Fig. 1, first line
  printed: 2828 + 10p'
  statement: B's least expectation, for p' from 0 to 3/8.
  against: least(p')
  for: {p': *frequencies}
  when: 0 ≤ p' ≤ 3/8

- id: display_above
  locator: The display under Fig. 1, second line
  printed: 2834 - 6p'
  statement: B's least expectation, for p' from 3/8 to 1.
  against: least(p')
  for: {p': *frequencies}
  when: 3/8 ≤ p' ≤ 1

- id: most_below
  locator: The argument for A, p less than 5/8
  printed: 2838 - 10p
  statement: B's expectation under his best reply, when A changes his 8 less often than is best.
  against: most(p)
  for: {p: *frequencies}
  when: p ≤ best_a - 7

- id: most_above
  locator: The argument for A, p greater than 5/8
  printed: 2828 + 6p
  statement: B's expectation under his best reply, when A changes his 8 more often than is best.
  against: most(p)
  for: {p: *frequencies}
  when: p ≥ best_a - 7
