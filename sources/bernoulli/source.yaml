format: 1
name: Nicolas Bernoulli
title: Waldegrave's pool
year: 1714
citation: >-
  Nicolas Bernoulli, "Solutio Generalis Problematis XV. propositi à D. de Moivre, in tractatu de Mensura
  Sortis", Philosophical Transactions 29 (1714).
witness: >-
  Machine OCR of JSTOR 103045, from jburnford/philosophical-transactions-ocr-1665-1869. No page image was
  seen, so a fault may be the author's, the printer's or the OCR's. It has no page numbers, lacks Table II,
  and garbles many letters and small fractions.
ocr: true
transcription: >-
  Model-labelled; the two series were extracted by program, and their headings are the editor's. Brackets
  stand for the line of a fraction, and for the bars that the OCR has lost. The equations of the proofs are
  left out, as are Theorem II in letters and the first formula of Corollary 2, which the OCR has garbled.
outside_config: compute

let:
  win(players, player): pool.win
  # Three players. After the first game the pool is won at game g with chance 1/2^(g - 1). C wins it at
  # games 3, 6, ..., and plays all the later games but 4, 7, ..., losing half of them.
  three_c(p): sum((3 + 3k × p) × 2/8^k, k, 1, inf) - p × (2 - sum(4/(2 × 8^k), k, 1, inf))/2 - 1
  three_a(p): -three_c(p)/2
  # Four players, when the holder of the table has won one game: the chance of each place in the queue.
  challenger: win(4, 3)
  next: win(4, 4)
  last: challenger/4 + next/2
  holder: 2 × win(4, 1) - last
  # What each place then expects of a fine of 1: his chance of every later fine, less those that he pays.
  # Each is worked over one game, or two if the holder wins, from z, which is that of the last place.
  from_holder(z): holder - 1/2 + z/2 + (last/2 + z/2)/2
  own_challenger(z): challenger - 1/2 + from_holder(z)/2 + next/4
  own_next(z): next + (holder/2 - 1/2 + from_holder(z)/2)/2
  from_challenger(z): (own_challenger(z) + own_next(z)/4)/(1 - 1/8)
  from_next(z): own_next(z) + from_challenger(z)/2
  from_last(z): last + from_next(z)/2 + (challenger/2 + from_challenger(z)/2)/2
  fined_last: from_last(0)/(1 - from_last(1) + from_last(0))
  fined_a: win(4, 1) - 1/2 + (from_holder(fined_last) + fined_last)/2
  fined_c: challenger + from_challenger(fined_last)
  fined_d: next + from_next(fined_last)
  # Among n + 1 players: play goes on, and game g has a new winner; the pool is won at game g.
  fresh(n, g): if(g < 1, 0, if(g = 1, 1, sum(fresh(n, g - s)/2^s, s, 1, n - 1)))
  ends(n, g): fresh(n, g - n + 1)/2^(n - 1)
  # The mean number of games until someone has won n in a row.
  wait(n): if(n = 1, 1, 2 × wait(n - 1) + 1)

tables:
  - id: ends_at
    title: The chance that the pool of four is won at game g
    locator: Theorem 3, Corollary 1, first series
    file: ends_at.csv
    keys: g
    against: ends(3, g)

  - id: ends_by
    title: The chance that the pool of four is won within g games
    locator: Theorem 3, Corollary 1, second series
    file: ends_by.csv
    keys: g
    against: sum(ends(3, i), i, 3, g)
