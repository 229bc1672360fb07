- id: ratio
  locator: Theorem I
  printed: (1 + 2^n)/2^n
  statement: Among n + 1 players, this is the ratio of the chance of each, from the second, to that of
    the next.
  against: win(n + 1, j)/win(n + 1, j + 1)
  for: {n: 2..7, j: 2..n}
- id: three_expects_a
  locator: Corollary to Theorem II, three players, A's expectation
  printed: 15/14 - 3/49 p
  statement: With a fine of p for each game lost, A expects this from the pool, less his fines.
  against: three_a(p) + 1
  for: {p: 0..3}
- id: three_gains_a
  locator: Corollary to Theorem II, three players, A's gain
  printed: 1/14 - 3/49 p
  statement: A expects to gain this, after his stake of 1.
  against: three_a(p)
  for: {p: 0..3}
- id: three_expects_c
  locator: Corollary to Theorem II, three players, C's expectation
  printed: 6/7 + 6/42 p
  statement: With a fine of p for each game lost, C expects this from the pool, less his fines.
  against: three_c(p) + 1
  for: {p: 0..3}
  repair:
    reason: The next line has 6/49.
    read: {'42': '49'}
- id: three_gains_c
  locator: Corollary to Theorem II, three players, C's gain
  printed: 6/49 p - 1/7
  statement: C expects to gain this, after his stake of 1.
  against: three_c(p)
  for: {p: 0..3}
- id: four_expects_a
  locator: Corollary to Theorem II, four players, A's expectation
  printed: 162/149 - 2700/22201 p
  statement: With a fine of p for each game lost, A expects this from the pool, less his fines.
  against: 4 × win(4, 1) - 1 + p × fined_a + 1
  for: {p: 0..3}
- id: four_gains_a
  locator: Corollary to Theorem II, four players, A's gain
  printed: 13/149 - 2700/22201 p
  statement: A expects to gain this, after his stake of 1.
  against: 4 × win(4, 1) - 1 + p × fined_a
  for: {p: 0..3}
- id: four_expects_c
  locator: Corollary to Theorem II, four players, C's expectation
  printed: 144/149 + 1176/22201 p
  statement: With a fine of p for each game lost, C expects this from the pool, less his fines.
  against: 4 × win(4, 3) - 1 + p × fined_c + 1
  for: {p: 0..3}
- id: four_gains_c
  locator: Corollary to Theorem II, four players, C's gain
  printed: 1176/22201 p - 5/149
  statement: C expects to gain this, after his stake of 1.
  against: 4 × win(4, 3) - 1 + p × fined_c
  for: {p: 0..3}
- id: four_expects_d
  locator: Corollary to Theorem II, four players, D's expectation
  printed: 128/149 + 4224/22201 p
  statement: With a fine of p for each game lost, D expects this from the pool, less his fines.
  against: 4 × win(4, 4) - 1 + p × fined_d + 1
  for: {p: 0..3}
- id: four_gains_d
  locator: Corollary to Theorem II, four players, D's gain
  printed: 4224/22201 p - 21/149
  statement: D expects to gain this, after his stake of 1.
  against: 4 × win(4, 4) - 1 + p × fined_d
  for: {p: 0..3}
- id: duration_sum
  locator: Theorem 3, Corollary 2, the second formula
  printed: >-
    (p + 1)/(1 × 2^n) - (p - n) × (p - n + 3)/(1 × 2 × 2^(2n)) + (p - 2n) × (p - 2n + 1) × (p - 2n + 5)/(1
    × 2 × 3 × 2^(3n)) - (p - 3n) × (p - 3n + 1) × (p - 3n + 2) × (p - 3n + 7)/(1 × 2 × 3 × 4 × 2^(4n))
  statement: >-
    Among n + 1 players, this is the chance that the pool is won within n + p - 1 games. It is tried where
    the four printed terms are all that count.
  against: sum(ends(n, g), g, n, n + p - 1)
  for: {n: 2..3, p: 3n..4n}
- id: whole_pool
  locator: Theorem 3, Corollary 3
  printed: n + 1 + (2^n - 1) × p
  statement: Among n + 1 players, this is the mean size of the pool when it is won.
  against: n + 1 + p × wait(n)
  for: {n: 2..8, p: 0..2}
- id: three_step_c
  locator: Corollary to Theorem II, three players, the multiple of p in 5C - 4A, printed five times
  printed: 5/7
  against: 5 × (three_c(1) - three_c(0)) - 4 × (three_a(1) - three_a(0))
  statement: Among three players, 5C - 4A holds this multiple of p.
  damaged: The OCR garbles the small fractions within larger ones here. The results are worked with 6/7.
  readings:
  - {name: as transcribed, reason: The witness as it stands.}
  - name: restored
    reason: What the working beside it calls for.
    read: {5/7: 6/7}
- id: four_step_c
  locator: Corollary to Theorem II, four players, the multiple of p in 9C - 8A
  printed: 36/149
  against: 9 × fined_c - 8 × fined_a
  statement: Among four players, 9C - 8A holds this multiple of p.
  damaged: >-
    The OCR garbles the small fractions within larger ones here. It gives this one both as 36/149 and as
    315/149, and the results are worked with 216/149.
  readings:
  - {name: as transcribed, reason: The witness as it stands.}
  - name: restored
    reason: What the working beside it calls for.
    read: {36/149: 216/149}
- id: four_step_c_again
  locator: Corollary to Theorem II, four players, the multiple of p in 9C - 8A, printed twice more
  printed: 315/149
  against: 9 × fined_c - 8 × fined_a
  statement: Among four players, 9C - 8A holds this multiple of p.
  damaged: >-
    The OCR garbles the small fractions within larger ones here. It gives this one both as 36/149 and as
    315/149, and the results are worked with 216/149.
  readings:
  - {name: as transcribed, reason: The witness as it stands.}
  - name: restored
    reason: What the working beside it calls for.
    read: {315/149: 216/149}
- id: four_step_d
  locator: Corollary to Theorem II, four players, the multiple of p in 9D - 8C
  printed: 102/149
  against: 9 × fined_d - 8 × fined_c
  statement: Among four players, 9D - 8C holds this multiple of p.
  damaged: >-
    The OCR garbles the small fractions within larger ones here. It gives 102/149 for two different ones,
    and the next step is worked with 192/149.
  readings:
  - {name: as transcribed, reason: The witness as it stands.}
  - name: restored
    reason: What the working beside it calls for.
    read: {102/149: 192/149}
- id: four_step_sum
  locator: Corollary to Theorem II, four players, the multiple of p beside 298A
  printed: 102/149
  against: -298 × fined_a
  statement: Among four players, this multiple of p stands beside 298A.
  damaged: >-
    The OCR garbles the small fractions within larger ones here. It gives 102/149 for two different ones,
    and the next step rightly has half of 5400/149.
  readings:
  - {name: as transcribed, reason: The witness as it stands.}
  - name: restored
    reason: What the working beside it calls for.
    read: {102/149: 5400/149}
