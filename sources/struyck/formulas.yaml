# `printed` is the page's. Everything else is the editor's. docs/formulas.md describes the fields.
- id: banker_numerator
  locator: First display
  printed: >-
    q-1 terms, q-1 terms; p-1 × (p-2) × (p-3); 1 × 2 × 3; q-1 terms; q-1 terms; p-5 × (p-6) × (p-7);
    1 × 2 × 3; etc. + etc.
  statement: The placings of the q cards among p in which the first of them falls to the banker.
  damaged: The extraction has lost the second term and the lines of the fractions, and scrambled the rest.
  for: &from_three {p: 4..52 by 2, q: 3..p}
  let: &parts
    banker: sum(binomial(p - 2i + 1, q - 1), i, 1, p/2)
    adversary: sum(binomial(p - 2i, q - 1), i, 1, p/2)
  readings:
    - name: as a sum of binomial coefficients
      reason: >-
        Of p - 1, p - 3, p - 5, ... things, taken q - 1 at a time. It should be half of all the placings, plus
        the banker's advantage on them.
      means: banker = binomial(p, q) × (1/2 + pharaon.advantage)

- id: adversary_numerator
  locator: Second display
  printed: >-
    q-1 terms; (p-2 × (p-3) × (p-4))/(1 × 2 × 3) etc.; q-1 terms; (p-4 × (p-5) × (p-6))/(1 × 2 × 3) etc. +;
    q-1 terms; (p-6 × (p-7) × (p-8))/(1 × 2 × 3) etc.
  statement: The placings of the q cards among p in which the first of them falls to the adversary.
  damaged: The extraction has nested the terms inside one another as fractions, and lost a plus sign.
  for: *from_three
  let: *parts
  readings:
    - name: as a sum of binomial coefficients
      reason: >-
        Of p - 2, p - 4, p - 6, ... things, taken q - 1 at a time. It should be half of all the placings, less
        the banker's advantage on them.
      means: adversary = binomial(p, q) × (1/2 - pharaon.advantage)

- id: remainder
  locator: Third display
  printed: >-
    q-2 terms, q-2 terms; p-2 × (p-3) × (p-4); 1 × 2 × 3; q-2 terms; p-6 × (p-7) × (p-8); 1 × 2 × 3;
    etc. + etc.
  statement: The first display less the second.
  damaged: The extraction has lost the second term and the lines of the fractions, and scrambled the rest.
  for: *from_three
  let: *parts
  readings:
    - name: as a sum of binomial coefficients
      reason: Of p - 2, p - 4, p - 6, ... things, taken q - 2 at a time.
      means: sum(binomial(p - 2i, q - 2), i, 1, p/2) = banker - adversary

- id: binomial_sum
  locator: The paragraph after the third display
  printed: (p × (p - 1) × (p - 2) × (p - 3))/(1 × 2 × 3 × 4) etc. (q terms)
  statement: The banker's advantage at Pharaon is half the remainder over this denominator.
  read: {etc. (q terms): × (p - 4)!/(p - q)! × 4!/q!}
  reason: >-
    This brings the four factors above and below the line to q. The remainder is the sum of binomial
    coefficients that the text describes. The two smallest values of q are special cases, checked on their own.
  means: 1/2 × sum(binomial(p - 2i, q - 2), i, 1, p/2)/printed = pharaon.advantage
  for: *from_three

- id: single_card
  locator: The special cases, the first
  printed: 1/p
  statement: The banker's advantage at Pharaon when q = 1.
  against: pharaon.advantage(q=1)
  for: {p: 2..52 by 2}

- id: last_term_doubled
  locator: The special cases, the second
  printed: if q = 1
  statement: For this q, each term of the remainder is 1 but the last, which must be 2.
  pattern: if q = {q}
  means: 1/2 × (p/2 + 1)/binomial(p, q) = pharaon.advantage
  for: {p: 2..52 by 2}
  repair:
    reason: The terms are all 1, and the last pair can hold the first two of the cards, only when q is 2.
    read: {q = 1: q = 2}

- id: bernoulli_series
  locator: Nicolas Bernoulli's series
  printed: >-
    1/4 × q/(p - q + 1) - (q.(q - 1))/((p - q + 1).(p - q + 2)) × 1/8
    + 1/16 × (q.(q - 1).(q - 2))/((p - q + 1).(p - q + 2).(p - q + 3)) - etc.
  statement: The banker's advantage at Pharaon, for q greater than 2, is q - 1 terms of this series.
  continues:
    term: (-1/2)^(j + 1) × falling(q, j)/falling(p - q + j, j)
    count: q - 1
  against: pharaon.advantage
  for: *from_three

- id: doublet_o
  locator: Second example, O
  printed: q × (q - 1) × 1 × 2 × 3 × 4 etc. to p - 2
  statement: The orders of p letters in which two of the q chosen ones hold the first two places.
  read: &factorials
    1 × 2 × 3 × 4 etc. to p - 2: (p - 2)!
    1 × 2 × 3 × 4 etc. to p - 4: (p - 4)!
    1 × 2 × 3 × 4 etc. to p - 6: (p - 6)!
    1 × 2 × 3 × 4 etc. to p - 8: (p - 8)!
    1 × 2 × 3 × 4 × 5 etc. to p: p!
  reason: &factorial The product is a factorial.
  against: pharaon_doublets.count(pair=1)
  for: {p: 2..52 by 2, q: 1..p}

- id: doublet_p
  locator: Second example, P
  printed: q × (q - 1) × r × (r - 1) × 1 × 2 × 3 × 4 etc. to p - 4
  statement: The orders in which the first two of the chosen letters hold places 3 and 4, where r = p - q.
  read: *factorials
  reason: *factorial
  against: pharaon_doublets.count(pair=2)
  for: {p: 4..52 by 2, q: 1..p}

- id: doublet_q
  locator: Second example, Q
  printed: q × (q - 1) × r × (r - 1) × (r - 2) × (r - 3) × 1 × 2 × 3 × 4 etc. to p - 6
  statement: The orders in which the first two of the chosen letters hold places 5 and 6, where r = p - q.
  read: *factorials
  reason: *factorial
  against: pharaon_doublets.count(pair=3)
  for: {p: 6..52 by 2, q: 1..p}

- id: doublet_r
  locator: Second example, R
  printed: >-
    q × (q - 1) × r × (r - 1) × (r - 2) × (r - 3) × (r - 4) × (r - 5) × 1 × 2 × 3 × 4 etc. to p - 8
  statement: The orders in which the first two of the chosen letters hold places 7 and 8, where r = p - q.
  read: *factorials
  reason: *factorial
  against: pharaon_doublets.count(pair=4)
  for: {p: 8..52 by 2, q: 1..p}

- id: all_cases
  locator: Second example, the number of cases
  printed: 1 × 2 × 3 × 4 × 5 etc. to p
  statement: The number of orders of p letters. When all are chosen, every order starts with two of them.
  read: *factorials
  reason: *factorial
  against: pharaon_doublets.count(q=p, pair=1)
  for: {p: 2..52 by 2}

- id: doublet_series
  locator: Second example, the series and its two factors
  printed: >-
    (1 + (r.(r - 1))/((p - 2).(p - 3)) + (r.(r - 1).(r - 2).(r - 3))/((p - 2).(p - 3).(p - 4).(p - 5))
    + (r.(r - 1).(r - 2).(r - 3).(r - 4).(r - 5))/((p - 2).(p - 3).(p - 4).(p - 5).(p - 6).(p - 7)) + etc.)
    × (q.(q - 1))/(p.(p - 1)) × 1/2
  statement: The banker's advantage at Pharaon, where r = p - q.
  continues:
    term: falling(r, 2j - 2)/falling(p - 2, 2j - 2)
    count: p/2
  against: pharaon.advantage
  readings:
    - name: for every q
      reason: The example sets no condition on q.
      for: {p: 2..52 by 2, q: 1..p}
    - name: for q greater than 2
      reason: The special cases of the first formula may be meant to carry over.
      for: *from_three

- id: bassette
  locator: Third example
  printed: >-
    -1/3 (q.(p - q))/(p.(p - 1)) + 1/2 × q/p - 1/4 × (q.(q - 1))/(p.(p - q + 1))
    + 1/2 × (q.(q - 1))/(p.(p - q + 1).(q - 2)) + etc.
  statement: The banker's advantage at Bassette, for q greater than 1, is q terms of this series.
  continues:
    term: -(-1/2)^(j - 1) × falling(q, j - 1)/(p × falling(p - q + j - 2, j - 2))
    count: q
  against: bassette.advantage
  for: {p: 3..51 by 2, q: 2..p}
  repair:
    reason: >-
      The fourth term then follows the law of the second and third: half the coefficient, and one more factor
      above and below the line.
    read:
      1/2 × (q.(q - 1))/(p.(p - q + 1).(q - 2)): 1/8 × (q.(q - 1).(q - 2))/(p.(p - q + 1).(p - q + 2))

- id: bassette_single_card
  locator: Third example, last line
  printed: 1/p
  statement: When q = 1, the banker's advantage at Bassette is the one term of the series, plus this.
  means: -1/3 (q.(p - q))/(p.(p - 1)) + printed = bassette.advantage
  let: {q: "1"}
  for: {p: 3..51 by 2}
