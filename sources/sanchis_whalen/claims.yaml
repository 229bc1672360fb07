- id: totals_31_to_40
  locator: Introduction
  printed: "{31, 32, 33, ..., 40}"
  statement: Every row ends on one of these totals.
  pattern: "{{low}, {second}, {third}, ..., {high}}"
  means: sum(P(n), n, low, high) = 1 and low + 2 = second + 1 = third

- id: four_bets
  locator: Introduction, end of the first paragraph
  printed: all four bets
  statement: >-
    Rouge, Noir, Couleur and Inverse have the same chance, where Couleur looks at the winning row's first card.
    The claim comes before the paper starts to draw with replacement, so it is tried on six decks too.
  means: trente_bets.rouge = trente_bets.noir = trente_bets.couleur_paper = trente_bets.inverse_paper
  for: {decks: [0, 6]}

- id: table_1_dots
  locator: Table 1, the rows of dots
  statement: The rows that the dots stand for hold only zeros.
  means: T(n, 0, l) = 0
  for: {l: 34..39, n: 31..40}

- id: table_2_dots
  locator: Table 2, the rows of dots
  statement: The rows that the dots stand for hold only zeros.
  means: T(n, 1, l) = 0
  for: {l: 34..39, n: 31..40}

- id: table_3_dots
  locator: Table 3, the rows of dots
  statement: The rows that the dots stand for hold only zeros.
  means: T(n, 2, l) = 0
  for: {l: 25..39, n: 31..40}

- id: table_4_dots
  locator: Table 4, the rows of dots
  statement: The rows that the dots stand for hold only zeros.
  means: T(n, 3, l) = 0
  for: {l: 16..39, n: 31..40}

- id: poisson
  locator: Last section, and the references
  statement: Poisson was the first to compute these chances.
  unchecked: A matter of history, which no game computes.
