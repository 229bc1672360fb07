# `printed` is the page's. Everything else is the editor's. docs/formulas.md describes the fields.
- id: formula_1
  locator: Formula (1)
  printed: P(n) = sum(sum((1/13)^(l - k) · (4/13)^k · T(n, k, l), l, k, 40), k, 0, 4)
  statement: The chance of the row total n, from the counts T.
  for: {n: 31..40}

- id: formula_2
  locator: Formula (2)
  printed: T(n, 0, 1) = if(1 ≤ n ≤ 9, 1, 0)
  statement: The rows of one card that is not a ten.
  for: {n: 1..40}

- id: formula_3
  locator: Formula (3)
  printed: T(n, 0, l) = sum(T(n - m, 0, l - 1), m, 1, 9)
  statement: The recurrence for rows with no tens, up to a total of 31.
  for: {n: 1..31, l: 2..40}

- id: total_32
  locator: Between formulas (3) and (4)
  printed: T(32, 0, l) = sum(T(32 - m, 0, l - 1), m, 2, 9)
  statement: The recurrence for rows with no tens and a total of 32.
  for: {l: 2..40}

- id: formula_4
  locator: Formula (4)
  printed: T(n, 0, l) = sum(T(n - m, 0, l - 1), m, n - 30, 9)
  statement: The recurrence for rows with no tens, from a total of 32.
  for: {n: 32..40, l: 2..40}

- id: with_tens_to_31
  locator: The recurrence for k = 1, 2, 3, 4, first case
  printed: T(n, k, l) = sum(T(n - m, k, l - 1), m, 1, 9) + T(n - 10, k - 1, l - 1)
  statement: The recurrence for rows with k tens, up to a total of 31, below the first row of each table.
  for: {k: 1..4, n: 1..31, l: k + 1..40}

- id: with_tens_from_32
  locator: The recurrence for k = 1, 2, 3, 4, second case
  printed: T(n, k, l) = sum(T(n - m, k, l - 1), m, n - 30, 9) + T(n - 10, k - 1, l - 1)
  statement: The recurrence for rows with k tens, from a total of 32, below the first row of each table.
  for: {k: 1..4, n: 32..40, l: k + 1..40}

- id: first_rows
  locator: The first row of each table
  printed: T(n, k, k) = if(n = 10k, 1, 0)
  statement: The rows that hold nothing but tens.
  for: {k: 1..4, n: 1..40}

- id: four_tens
  locator: Below Table 4
  printed: T(n, 4, l) = if(n = 40 and l = 4, 1, 0)
  statement: The rows with four tens.
  for: {n: 1..40, l: 1..40}

- id: tie_sum
  locator: Last section, the display for P(tie)
  printed: "[P(31)]^2 + [P(32)]^2 + [P(33)]^2 + ... + [P(40)]^2"
  statement: The chance that the two rows tie.
  continues: {term: P(30 + j)^2, count: 10}
  against: tie

- id: rows_alike
  locator: Last section, after the display for P(tie)
  printed: P(Rouge wins) = P(Noir wins)
  statement: Either row is as likely to win as the other.
  read: &events
    P(Rouge wins): rouge_wins
    P(Noir wins): noir_wins
    P(Noire wins): noir_wins
    P(tie): tie
  reason: &named These name chances of the game.

- id: outcomes_add_up
  locator: Last section, after the display for P(tie)
  printed: P(Rouge wins) + P(Noire wins) + P(tie) = 1
  statement: A coup is won by one row or tied.
  read: *events
  reason: *named

- id: rouge_from_tie
  locator: Last section, the display for P(Rouge wins)
  printed: P(Rouge wins) = (1 - P(tie))/2
  statement: Rouge wins half of the coups that are not tied.
  read: *events
  reason: *named

- id: expectation_formula
  locator: Last section, the display for E
  printed: E = 1 × P(Rouge wins) - 1 × P(Noire wins) - 1/2 × [P(31)]^2
  statement: E is the expected gain on a unit staked on Rouge.
  read: *events
  reason: *named
  let: {E: -trente_summary.edge(decks=0)}
