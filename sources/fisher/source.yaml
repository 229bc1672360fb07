format: 1
name: Fisher
title: Le Her
year: 1934
citation: R. A. Fisher, "Randomisation, and an old enigma of card play" (1934).
witness: >-
  Text extracted by machine from a copy of the article, whose pages were not consulted. Both figures are
  missing from it, and the headings of the double column for B's 7 and the double row for A's 8 are mangled.
highlights:
  - {subject: Fisher's table of le Her, items: chances, rank: 7}
transcription: >-
  Model-labelled; the table was extracted by program. The double column and the double row are headed here by
  Fisher's letters: p' and p where the card is changed, q' and q where it is kept.

let:
  # B's expectation out of 5525 games, when A changes his 8 with frequency x and B his 7 with frequency y.
  expectation(x, y): >-
    5525 × ((1 - y) × ((1 - x) × win(6, 7) + x × win(6, 8)) + y × ((1 - x) × win(7, 7) + x × win(7, 8)))
  win(b_threshold, a_threshold): le_her_payoffs.win
  least(y): min(expectation(0, y), expectation(1, y))
  most(x): max(expectation(x, 0), expectation(x, 1))
  best_win: le_her_solutions.win(ranks=13, suits=4)
  best_b: le_her_solutions.b_threshold(ranks=13, suits=4)
  best_a: le_her_solutions.a_threshold(ranks=13, suits=4)

tables:
  - id: chances
    title: B's chances out of 50, by A's card (rows) and B's card (columns)
    locator: The table
    file: chances.csv
    rows: a
    columns: b
    against: le_her_chances.chances
    let:
      b_changes: if(b < 7, 1, 0)
      a_changes: if(a < 8, 1, 0)
    row_labels:
      8 p: {a: 8, a_changes: 1}
      8 q: {a: 8, a_changes: 0}
      J: {a: 11}
      Q: {a: 12}
      K: {a: 13}
    column_labels:
      7 p': {b: 7, b_changes: 1}
      7 q': {b: 7, b_changes: 0}
      J: {b: 11}
      Q: {b: 12}
      K: {b: 13}
