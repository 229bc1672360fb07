- id: nine_francs
  locator: Chapter IV, moral hope
  printed: nine francs
  statement: >-
    With 200 francs, Paul should stake no more than this on the game whose prize doubles at each throw.
  let:
    moral(stake): sum(log(200 - stake + 2^k)/2^k, k, 1, inf)
  means: moral(9) < log(200) < moral(8)

- id: favourable_draws
  locator: Chapter V, the lottery
  printed: n less s by n less s
  statement: >-
    The draws of r from n that hold s given numbers are the combinations of the other numbers, taken so
    many at a time.
  means: >-
    binomial(n - s, n - s)/binomial(n, r) = draws.chance(population=n, marked=s, drawn=r, hits=s)
  repair:
    reason: The rest of the draw has r - s numbers.
    read:
      n less s by n less s: r less s by r less s
    means: >-
      binomial(n - s, r - s)/binomial(n, r) = draws.chance(population=n, marked=s, drawn=r, hits=s)
  for:
    n: 5..9
    r: 1..n
    s: 1..r

- id: given_numbers
  locator: Chapter V, the lottery
  statement: >-
    The chance of drawing s given numbers is the combinations of r taken s at a time, over those of n.
  means: binomial(r, s)/binomial(n, s) = draws.chance(population=n, marked=s, drawn=r, hits=s)
  for:
    n: 5..9
    r: 1..n
    s: 1..r

- id: binomial_term
  locator: Chapter V, the urn
  statement: The chance of m white balls in n draws is a term of the nth power of p + q.
  means: binomial(n, m) × a^m × b^(n - m)/(a + b)^n = trials.chance(trials=n, successes=m)
  for:
    a: 1..2
    b: 1..3
    n: 1..6
    m: 0..n

- id: pool_ended
  locator: Chapter V, the three players
  statement: >-
    Play ends at game n with a chance of 1/2 to the power n - 1, and by then with 1 less that power.
  means: pool_ends(n) = (1/2)^(n - 1) and sum(pool_ends(k), k, 2, n) = 1 - (1/2)^(n - 1)
  for:
    n: 2..12

- id: points_recurrence
  locator: Chapter V, the problem of points
  statement: A's chance is the mean of his chances when either player needs one point fewer.
  let:
    share(first_needs, second_needs): points.share(a=1, b=1)
  means: share(i, j) = (share(i - 1, j) + share(i, j - 1))/2
  for:
    i: 1..8
    j: 1..8

- id: needing_one
  locator: Chapter V, the problem of points
  statement: If A needs one point and B needs n, his chance is 1 less the nth power of 1/2.
  means: points.share(first_needs=1, second_needs=n) = 1 - (1/2)^n
  for:
    n: 1..12

- id: all_10000_loss
  locator: Chapter VI, drawing all the numbers
  printed: '95767'
  statement: >-
    It is a disadvantage to bet evenly that so many draws of one number bring out all of 10,000. Inclusion
    and exclusion, stopped at an even term, bounds the chance from above.
  pattern: '{i}'
  let:
    terms(i, last): sum((-1)^k × binomial(10000, k) × exp(i × ln(1 - k/10000)), k, 0, last)
  means: terms(i, 12) < 1/2

- id: all_10000_gain
  locator: Chapter VI, drawing all the numbers
  printed: '95768'
  statement: >-
    With so many draws it is an advantage. Stopped at an odd term, the same sum bounds the chance from
    below.
  pattern: '{i}'
  let:
    terms(i, last): sum((-1)^k × binomial(10000, k) × exp(i × ln(1 - k/10000)), k, 0, last)
  means: terms(i, 11) > 1/2

- id: duration_gain
  locator: Chapter VI, the duration of play
  printed: '23781'
  statement: That B loses his 100 counters within so many throws is a little better than an even bet.
  readings:
  - name: as the first such number
    reason: The sentence sets it beside 23780, as the place where the bet turns.
    means: printed = fewest(ruined(n) > 1/2, n, 100)
  - name: as it stands alone
    reason: The chance is 0.5167, which is a little more than even.
    means: ruined(printed) > 1/2

- id: even_count
  locator: Chapter VII, the uneven coin
  statement: In an even number of throws, any inequality favours an even number of heads.
  means: sum(trials.chance(trials=2n, successes=2k), k, 0, n) > 1/2
  when: a ≠ b
  for:
    a: 1..3
    b: 1..3
    n: 1..5

- id: smaller_purse
  locator: Chapter VII, the uneven coin
  statement: >-
    An unknown inequality favours the player with fewer counters, and the more if both purses are doubled.
  let:
    either(mine, theirs): (ruin.win(a=11, b=9) + ruin.win(a=9, b=11))/2
  means: m/(m + n) < either(m, n) < either(2m, 2n) < 1/2
  for:
    n: 2..6
    m: 1..n - 1

- id: second_coin
  locator: Chapter VII, the uneven coin
  printed: quadruple product
  statement: >-
    With a second coin to name the faces, the chance of heads twice exceeds 1/4 by four times the product
    of the squares of the two inequalities.
  let:
    same: (1/2 + x) × (1/2 + y) + (1/2 - x) × (1/2 - y)
  means: (same^2 + (1 - same)^2)/2 - 1/4 = 4 x^2 y^2
  for:
    x:
    - 1/20
    - 1/10
    - 1/4
    y:
    - 1/20
    - 1/10
    - 1/4

- id: inferences_from_births
  locator: Chapter VIII, the births
  statement: >-
    The chance that girls are likelier at Carcelle-le-Grignon, and the odds on the population of France
    and on the births at Paris.
  unchecked: They are inferences from registers by approximations that the Essay does not give.

- id: same_sense
  locator: Chapter IX, the planets
  printed: '4000000000000'
  statement: The odds against 43 movements all having one sense by chance are more than so many to one.
  means: odds(1 - 2 trials.chance(trials=43, successes=43)) > printed

- id: times_greater
  locator: Chapter XI, the two urns
  printed: a hundred and eighty thousand
  statement: The second chance is at least so many times the first.
  means: >-
    (9/10)^2 ≥ 180000 × weighed((9/10)^2 × 1/2 × 1/1000001, 9/10 × 1/10 × 1/2 × 1000000/1000001 + 1/10
    × 9/10 × 1/2 × 1000000/1000001 + (1/10)^2 × 1/2 × 1/1000001)

- id: ninety_four
  locator: Chapter XI, two witnesses
  printed: ninety-four
  statement: Falsehood is at least so many times as likely with two numbers as with a hundred.
  means: >-
    weighed(1/10 × 3/10, 9/10 × 7/10) ≥ 94 × weighed(1/10 × 3/10 × 99/100 × (1/99)^2, 9/10 × 7/10 × 1/100)

- id: eight_and_six_judges
  locator: Chapter XIII, the error of a tribunal
  printed: ¼
  statement: The chance of error is above this for five votes of eight, and below it for four of six.
  means: error(4, 2) < 1/4 < error(5, 3)

- id: twelve_judges
  locator: Chapter XIII, the error of a tribunal
  printed: below 1/7
  statement: The chance of error for eight votes of twelve.
  means: error(8, 4) < 1/7

- id: thousand_times
  locator: Chapter XIII, the error of a tribunal
  printed: more than a thousand times less
  statement: Unanimity of twelve errs so much less often than eight votes to four.
  means: error(8, 4) > 1000 × error(12, 0)

- id: two_million
  locator: Chapter XV, interest at five per cent
  printed: two million times
  statement: A capital grows so much in less than three centuries.
  means: (21/20)^299 > 2000000

- id: two_sixes
  locator: Chapter XVI, the Chevalier de Méré
  printed: 24 throws
  statement: To undertake two sixes in so many throws is a disadvantage.
  means: trials.at_least(b=35, trials=24, successes=1) < 1/2

- id: fermat_factor
  locator: Chapter XVII, Fermat's numbers
  printed: '641'
  statement: This number divides it.
  means: mod(2^32 + 1, printed) = 0
