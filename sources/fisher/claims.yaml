- id: threshold_rules
  locator: The footnote
  printed: advantageous
  statement: >-
    B does well to change below 7 and keep above it, and A to change below 8 and keep above it: under these
    rules each reaches the value of the game over all strategies.
  means: 6 ≤ best_b ≤ 7 and 7 ≤ best_a ≤ 8 and least(best_b - 6) = most(best_a - 7) = 5525 × best_win

- id: a_follows
  locator: The paradox
  printed: a like rule
  statement: A gains by changing his 8 if B changes his 7, and by keeping it if B keeps.
  means: expectation(1, 1) < expectation(0, 1) and expectation(0, 0) < expectation(1, 0)

- id: b_differs
  locator: The paradox
  printed: a rule unlike
  statement: B gains by keeping his 7 if A changes his 8, and by changing it if A keeps.
  means: expectation(1, 0) > expectation(1, 1) and expectation(0, 1) > expectation(0, 0)

- id: deals
  locator: The paragraph around the table
  printed: 16 times in 52 × 51 ... 12 times
  statement: >-
    How often a deal of two different ranks occurs, and one of equal ranks. With these weights the chances out
    of 50 add up to B's chance of winning.
  pattern: "{different} times in {cards} × {rest} ... {equal} times"
  let:
    chances: le_her_chances.chances(b_changes=if(b ≤ 6, 1, 0), a_changes=if(a ≤ 7, 1, 0))
  means: sum(sum(if(a = b, equal, different) × chances, a, 1, 13), b, 1, 13)/(cards × rest × 50) = win(6, 7)

- id: games
  locator: The paragraph after the table
  printed: 5525 games
  statement: Out of this many games, B's expectation is a whole number under each pair of fixed rules.
  pattern: "{games} games"
  means: mod(games × le_her_payoffs.win, 1) = 0
  for: {b_threshold: 6..7, a_threshold: 7..8}

- id: a_reply_above
  locator: The argument for B, p' greater than 3/8
  printed: p = 1
  statement: A's best reply when B changes his 7 more often than is best.
  pattern: p = {p}
  means: expectation(p, p') = least(p')
  for: {p': [1/2, 3/4, 1]}

- id: a_reply_below
  locator: The argument for B, p' less than 3/8
  printed: p = 0
  statement: A's best reply when B changes his 7 less often than is best.
  pattern: p = {p}
  means: expectation(p, p') = least(p')
  for: {p': [0, 1/4, 1/3]}

- id: b_reply_below
  locator: The argument for A, p less than 5/8
  printed: p' = 1
  statement: B's best reply when A changes his 8 less often than is best.
  pattern: p' = {reply}
  means: expectation(p, reply) = most(p)
  for: {p: [0, 1/4, 1/2]}

- id: b_reply_above
  locator: The argument for A, p greater than 5/8
  printed: p' = 0
  statement: B's best reply when A changes his 8 more often than is best.
  pattern: p' = {reply}
  means: expectation(p, reply) = most(p)
  for: {p: [3/4, 7/8, 1]}

- id: saddle
  locator: The arguments for B and for A, their ends
  printed: the saddle
  statement: When either player keeps to his best frequency, what the other does makes no difference.
  means: expectation(other, best_b - 6) = expectation(best_a - 7, other) = 5525 × best_win
  for: {other: [0, 1/2, 1]}

- id: b_has_the_advantage
  locator: The last paragraph
  statement: The game favours B, although A wins the ties.
  means: best_win > 1/2

- id: figure_1
  locator: Fig. 1
  statement: A graph of B's least expectation against p'.
  damaged: The figure is missing from the witness. The report draws it from the computed values.

- id: figure_2
  locator: Fig. 2
  statement: A graph of B's greatest expectation against p.
  damaged: The figure is missing from the witness. The report draws it from the computed values.

- id: history
  locator: The opening paragraphs
  statement: What Montmort, Nicolas Bernoulli and Todhunter held.
  unchecked: A matter of history, which no game computes.
