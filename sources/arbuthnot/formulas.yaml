- id: players_for_b
  locator: Prop. III, p. 12
  printed: '9'
  statement: The number of players with whom the bargain is for b.
  against: q
  repair:
    reason: The book's own errata have this reading.
    read:
      '9': q
  for:
    q: 1..9

- id: left_to_winner
  locator: Prop. III, p. 13
  printed: px+qx−bqap+a
  statement: What is left of the stakes to the winner when he has paid the others.
  against: (p + q) × x - q × b - (p - 1) × a
  repair:
    reason: The last equation on the page has the sign.
    read:
      bqap: bq−ap
  for:
    p: 1..3
    q: 1..3
    a: 1..3
    b: 1..3
    x: 1..2

- id: paid_by_winner
  locator: Prop. III, p. 13
  printed: ab+pa−a
  statement: 'What the winner pays: b to each of q players, and a to each of p - 1.'
  against: q × b + (p - 1) × a
  repair:
    reason: There are q players who get b.
    read:
      ab: qb
  for:
    p: 1..3
    q: 1..3
    a: 1..3
    b: 1..3
    x: 1..2

- id: left_to_winner_again
  locator: Prop. III, p. 13
  printed: qx+bx−ba−ap+a
  statement: What is left to the winner, where it is first put equal to a.
  against: (p + q) × x - q × b - (p - 1) × a
  repair:
    reason: The last equation on the page has these letters.
    read:
      bx: px
      ba: bq
  for:
    p: 1..3
    q: 1..3
    a: 1..3
    b: 1..3
    x: 1..2

- id: left_to_winner_last
  locator: Prop. III, p. 13
  printed: px+qx−bq−ap+a
  statement: What is left to the winner, in the last equation.
  against: (p + q) × x - q × b - (p - 1) × a
  for:
    p: 1..3
    q: 1..3
    a: 1..3
    b: 1..3
    x: 1..2

- id: main_6_sum
  locator: Hazard, p. 91
  printed: 5×0+6×1+6×3/8+8×4/9+5×½+6×6/11
  statement: The caster's part of 36 on a main of 6 or 8.
  against: 36 × hazard.win
  read:
    ½: 1/2
  reason: The same fraction, in the signs of a formula.
  for:
    main:
    - '6'
    - '8'
