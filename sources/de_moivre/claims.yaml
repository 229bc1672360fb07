- id: points_rule
  locator: Problem II, the general rule
  statement: If A lacks p games and B lacks q, the first q terms of (a + b)^(p + q - 1) are the chances
    of A.
  means: >-
    sum(binomial(p + q - 1, i) × a^(p + q - 1 - i) × b^i, i, 0, q - 1) = (a + b)^(p + q - 1) × points.share(first_needs=p,
    second_needs=q)
  for: {a: 1..3, b: 1..2, p: 1..6, q: 1..6}
- id: dice_rule
  locator: Lemma after Problem V, the rule
  statement: >-
    The ways to throw p + 1 with n dice of f faces are an alternating sum of products, in which p falls
    by f from term to term.
  means: >-
    sum((-1)^i × binomial(p - i × f, n - 1) × binomial(n, i), i, 0, floor((p + 1 - n)/f)) = dice_totals.ways(dice=n,
    faces=f, total=p + 1)
  for:
    n: 1..6
    f:
    - '4'
    - '6'
    p: n - 1..n × f - 1
- id: ruin_chances
  locator: Problem IX, the chances at each throw
  printed: a = 27, b = 15
  statement: A, who gains a counter on 14 with three dice, has a chances of doing so; B, who gains on
    11, has b.
  pattern: a = {a}, b = {b}
  means: a = ways(3, 14) and b = ways(3, 11)
  repair:
    reason: The two have changed places.
    read: {'27, b = 15': '15, b = 27'}
- id: counters_total
  locator: Problem X, the throw on which A gains a counter
  printed: 27 puncta
  statement: Three dice can show this total.
  pattern: '{t} puncta'
  means: 3 ≤ t ≤ 3 × 6
- id: counters_rule
  locator: Problem X, the solution
  statement: The first 12 terms of (a + b)^23 are the chances of A to be first to 12 counters.
  means: >-
    sum(binomial(23, i) × a^(23 - i) × b^i, i, 0, 11) = (a + b)^23 × points.share(first_needs=12, second_needs=12)
  for: {a: 1..4, b: 1..4}
- id: outlasts_2
  locator: Problem XX, after Case V
  printed: 2ab
  statement: >-
    With 2 counters each and d even, the chance that play outlasts 2 + d games, or one more, is this over
    (a + b)^2, raised to the power 1 + d/2.
  means: (printed/(a + b)^2)^(1 + d/2) = 1 - duration_of_play.ended(mine=2, theirs=2, games=2 + d + j)
  for: {a: 1..3, b: 1..2, d: 0..10 by 2, j: 0..1}
- id: outlasts_3
  locator: Problem XX, Case VI
  printed: 3ab
  statement: >-
    With 3 counters each and d even, the chance that play outlasts 3 + d games, or one more, is this over
    (a + b)^2, raised to the power 1 + d/2.
  means: (printed/(a + b)^2)^(1 + d/2) = 1 - duration_of_play.ended(mine=3, theirs=3, games=3 + d + j)
  for: {a: 1..3, b: 1..2, d: 0..10 by 2, j: 0..1}
