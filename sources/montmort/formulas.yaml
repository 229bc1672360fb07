# `printed` is the page's. Everything else is the editor's. docs/formulas.md describes the fields.
- id: each_place
  locator: §99
  printed: n/m
  statement: Of the n orders of m cards, this many have a given card in a given place.
  let: {n: orders(m)}
  against: first(m, 1)
  for: {m: 1..52}

- id: lot_two_sum
  locator: §100
  printed: (A + 0)/2
  statement: Pierre's lot with two cards.
  against: lot(2)

- id: lot_four_sum
  locator: §102
  printed: (6 + 4 + 3 + 2)/24 A
  statement: Pierre's lot with four cards.
  against: lot(4)

- id: lot_five_sum
  locator: §103
  printed: (24 + 18 + 14 + 11 + 9)/120 A
  statement: Pierre's lot with five cards.
  against: lot(5)

- id: lot_recurrence
  locator: §104
  printed: S = (g × (p - 1) + d)/p
  statement: The lot S with p cards follows from the lots g and d with one and two cards fewer.
  let: {S: lot(p), g: lot(p - 1), d: lot(p - 2)}
  for: {p: 2..52}

- id: lot_series
  locator: §105, first display
  printed: 1/1 - 1/(1.2) + 1/(1.2.3) - 1/(1.2.3.4) + 1/(1.2.3.4.5) - 1/(1.2.3.4.5.6) + &c.
  statement: Pierre's lot with p cards is the first p terms of this series.
  continues: &alternating {term: -(-1)^j/j!, count: p}
  against: lot(p)
  for: {p: 1..52}

- id: exponential_both_signs
  locator: §105, the series for y
  printed: 1 ± x/s ± 1xx/(1.2ss) ± 1x^3/(1.2.3s^3) ± 1x^4/(1.2.3.4s^4) ± &c.
  statement: >-
    The series of the y that solves ± s dy/dx = y and is 1 at x = 0, with the upper signs (sign = 1) or the
    lower ones (sign = -1).
  reason: The double signs go together, as they do in the equation just above and in §110.
  continues: {count: 5}
  against: sum(product(sign × x/(i × s), i, 1, k), k, 0, 4)
  for: {sign: [1, -1], s: 1..3, x: 1..5}
  repair:
    reason: The even powers are positive under either sign, as in Montmort's own next display.
    read: {± 1xx: + 1xx, ± 1x^4: + 1x^4}

- id: exponential_derivative
  locator: §105, the series with undetermined coefficients
  printed: ± as ± 2bsx ± 3csxx ± 4dsx^3 + &c.
  statement: The series of ± s dy/dx, where y = 1 + ax + bxx + cx^3 + dx^4 + &c.
  continues: {count: 4}
  let: {coefficient(k): "if(k = 1, a, if(k = 2, b, if(k = 3, c, d)))", b: "2", c: "3", d: "5"}
  against: sign × s × sum(k × coefficient(k) × x^(k - 1), k, 1, 4)
  for: {sign: [1, -1], s: 1..2, x: 1..4}

- id: exponential_decreasing
  locator: §105, the decreasing ordinate
  printed: 1 - x/1 + xx/(1.2) - x^3/(1.2.3) + x^4/(1.2.3.4) - &c.
  statement: The series of the y that solves dy/dx = -y and is 1 at x = 0.
  continues: {count: 5}
  against: sum(product(-x/i, i, 1, k), k, 0, 4)
  for: {x: 1..5}

- id: logarithm
  locator: §105, second demonstration, the series for x
  printed: y + 1/2 yy + 1/3 y^3 + 1/4 y^4 + &c.
  statement: The series of the x that solves dx = dy/(1 - y) and is 0 at y = 0.
  continues: {count: 4}
  against: sum(y^(k + 1)/(k + 1), k, 0, 3)
  for: {y: 1..5}

- id: logarithm_reverted
  locator: §105, second demonstration, the series for y
  printed: x - xx/(1.2) + x^3/(1.2.3) - x^4/(1.2.3.4) + x^5/(1.2.3.4.5) - &c.
  statement: The series of the y that solves dy/dx = 1 - y and is 0 at x = 0.
  continues: {count: 5}
  against: 1 - sum(product(-x/i, i, 1, k), k, 0, 5)
  for: {x: 1..6}

- id: logarithm_at_one
  locator: §105, second demonstration, the series at x = 1
  printed: 1 - 1/(1.2) + 1/(1.2.3) - 1/(1.2.3.4) + 1/(1.2.3.4.5) - &c.
  statement: Pierre's lot with p cards is the first p terms of this series.
  continues: *alternating
  against: lot(p)
  for: {p: 1..52}

- id: difference_deuce
  locator: §106, on forming a row
  printed: 24 - 6 = 18
  statement: The ways to win with the deuce, of five cards.
  against: first(5, 2)

- id: difference_three
  locator: §106, on forming a row
  printed: 18 - 4 = 14
  statement: The ways to win with the three, of five cards.
  against: first(5, 3)

- id: difference_four
  locator: §106, on forming a row
  printed: 14 - 3 = 11
  statement: The ways to win with the four, of five cards.
  against: first(5, 4)

- id: difference_five
  locator: §106, on forming a row
  printed: 11 - 2 = 9
  statement: The ways to win with the five, of five cards.
  against: first(5, 5)

- id: wins_recurrence
  locator: §107
  printed: pg ± 1
  statement: The ways to win with p cards, with + for odd p and - for even p.
  let: {sign: -(-1)^p}
  against: treize_lots.wins
  for: {p: 1..52}
  readings:
    - name: with g as in §104
      reason: The only g that the text defines is Pierre's lot with p - 1 cards.
      let: {g: lot(p - 1)}
    - name: with q for g
      reason: The same sentence defines q, the ways to win with p - 1 cards, and never uses it.
      read: {pg: pq}
      let: {q: treize_lots.wins(p=p - 1)}

- id: rencontres_series
  locator: §109
  printed: >-
    1 × 1 + p × 0 + (p.p - 1)/(1.2) × (0 + 1) + (p.p - 1.p - 2)/(1.2.3) × 0 - 1 + 3
    + (p.p - 1.p - 2.p - 3)/(1.2.3.4) × (0 + 1 - 4 + 4.3)
    + (p.p - 1.p - 2.p - 3.p - 4)/(1.2.3.4.5) × (0 - 1 + 5 - 5.4 + 5.4.3)
    + (p.p - 1.p - 2.p - 3.p - 4.p - 5)/(1.2.3.4.5.6) × (0 + 1 - 6 + 6.5 - 6.5.4 + 6.5.4.3) + &c.
  statement: >-
    The terms count the orders of p cards with none, one, two, ... out of place, so the seven that are printed
    count those with at least p - 6 in place.
  read: &factors
    .p - 1: .(p - 1)
    .p - 2: .(p - 2)
    .p - 3: .(p - 3)
    .p - 4: .(p - 4)
    .p - 5: .(p - 5)
  reason: &dots In the custom of the time, a dot binds less tightly than a minus sign.
  against: sum(rencontres.count, matches, max(p - 6, 0), p)
  for: {p: 1..52}
  readings:
    - name: as transcribed
      reason: The fourth term has no bar over 0 - 1 + 3, so -1 and 3 are terms of their own.
      continues: {count: 9}
    - name: with the bar
      reason: The terms on either side have a bar, and here the line breaks within the group.
      read: {× 0 - 1 + 3: × (0 - 1 + 3)}
      continues: {count: 7}

- id: derangements_term_0
  locator: §110, the list, number 1
  printed: "1"
  statement: The orders of no cards with none in its place.
  against: treize_lots.derangements(p=0)

- id: derangements_term_1
  locator: §110, the list, number 2
  printed: "0"
  statement: The orders of one card with none in its place.
  against: treize_lots.derangements(p=1)

- id: derangements_term_2
  locator: §110, the list, number 3
  printed: 0+1
  statement: The orders of two cards with none in its place.
  against: treize_lots.derangements(p=2)

- id: derangements_term_3
  locator: §110, the list, number 4
  printed: 0-1+3
  statement: The orders of three cards with none in its place.
  against: treize_lots.derangements(p=3)

- id: derangements_term_4
  locator: §110, the list, number 5
  printed: 0+1-4+4.3
  statement: The orders of four cards with none in its place.
  against: treize_lots.derangements(p=4)

- id: derangements_term_5
  locator: §110, the list, number 6
  printed: 0-1+5-5.4+5.4.3
  statement: The orders of five cards with none in its place.
  against: treize_lots.derangements(p=5)

- id: wins_series
  locator: §110, the formula B
  printed: B = ± 1 ∓ p ± p.p - 1 ∓ p.p - 1.p - 2 ± p.p - 1.p - 2.p - 3. ∓ &c.
  statement: B counts the orders of p cards with some card in its place; the upper signs are for odd p.
  read: {.p - 1: .(p - 1), .p - 2: .(p - 2), .p - 3: .(p - 3), . ∓: " ∓"}
  reason: >-
    A dot binds less tightly than a minus sign. The series is stopped after p terms, as in the list that
    Montmort draws from it in the same sentence; the next term does not vanish, and would spoil it.
  let: {B: treize_lots.wins, sign: -(-1)^p}
  for: {p: 1..52}
  continues: {term: "-sign × (-1)^j × falling(p, j - 1)", count: p}

- id: orders_less_wins
  locator: §110, the second series
  printed: p.p - 1.p - 2.p - 3.p - 4, &c.
  statement: This product, less B, counts the orders of p cards with none in its place.
  read: {.p - 1: .(p - 1), .p - 2: .(p - 2), .p - 3: .(p - 3), .p - 4: .(p - 4), ", &c.": .(p - 5)!}
  reason: A dot binds less tightly than a minus sign, and the product runs down to 1.
  means: printed - treize_lots.wins = treize_lots.derangements
  for: {p: 5..52}

- id: choices
  locator: §110, the formulas of art. 5
  printed: p, (p.p - 1)/(1.2), (p.p - 1.p - 2)/(1.2.3), (p.p - 1.p - 2.p - 3)/(1.2.3.4), &c.
  statement: The ways to choose one, two, three and four of p cards.
  read: {.p - 1: .(p - 1), .p - 2: .(p - 2), .p - 3: .(p - 3), ", ": " + "}
  reason: A dot binds less tightly than a minus sign. The list is tried by the sum of its first q entries.
  continues: {count: q}
  against: sum(orders(p)/(orders(i) × orders(p - i)), i, 1, q)
  for: {p: 4..52, q: 1..4}

- id: mean_by_columns
  locator: §111, the two displays
  printed: 2 × 1.2.3.4.5...p - 1 × A; (1.2.3.4.5...p - 1.A) - (1.2.3.4.5...p - 2) × A
  statement: >-
    The orders that begin with one of the cards pay the first of these in all, and those that begin with each
    other card pay the second. Together they make up all that the orders of p cards pay.
  read:
    1.2.3.4.5...p - 1: (p - 1)!
    1.2.3.4.5...p - 2: (p - 2)!
    "; ": " + (p - 1) × ("
    ") × A": ") × A)"
  reason: The products are factorials, and the second display counts once for each of the other p - 1 cards.
  against: sum(matches × rencontres.count, matches, 0, p)
  for: {p: 2..52}

- id: one_in_place
  locator: §111, the simpler demonstration
  printed: 1.2.3.4.5...p - 1
  statement: The orders of p cards with a given card in its place.
  read: {1.2.3.4.5...p - 1: (p - 1)!}
  reason: The product is a factorial.
  against: first(p, 1)
  for: {p: 1..52}

- id: advantage_with_wagers
  locator: §111, the advantage with wagers A and B
  printed: (CA - DB)/C
  statement: >-
    Pierre's advantage when he is paid A for each card in its place, and pays B if there is none. C counts all
    orders, and D those with no card in its place.
  let: {C: orders(p), D: treize_lots.derangements}
  against: (sum(matches × rencontres.count × A, matches, 1, p) - rencontres.count(matches=0) × B)/p!
  for: {p: 1..52, A: 1..2, B: 1..2}

- id: fair_wager
  locator: §111, the fair wager
  printed: C/D A
  statement: The game is fair when Pierre's wager B is this.
  let: {C: orders(p), D: treize_lots.derangements, B: printed}
  means: sum(matches × rencontres.count × A, matches, 1, p) = rencontres.count(matches=0) × B
  for: {p: 2..52}

- id: game_two_b
  locator: §112, the equation for B
  printed: B = 1/2 × (a + x) + 1/2 × -a
  statement: With two cards, B is Pierre's advantage at the start, and x after an ace has come first.
  let: &two_cards
    B: game(2, 1)
    x: game(2, 2)

- id: game_two_x
  locator: §112, the equation for x
  printed: x = 1/2 × (2a + B) + 1/2 × -a
  statement: With two cards, B is Pierre's advantage at the start, and x after an ace has come first.
  let: *two_cards

- id: jean_lot
  locator: Jean Bernoulli's letter, on page 59
  printed: >-
    S = 1/1 + 1/(1.2) + 1/(1.2.3) + 1/(1.2.3.4) + ... + 1/(1.2.3...n) - t/1 - s/(1.2) - r/(1.2.3) - ...
    - o/(1.2.3...n)
  statement: The lot S with n cards follows from the lots t, s, r, ..., o with one, two, three, ... fewer.
  read:
    1.2.3...n: n!
    + ... +: + sum(1/i!, i, 5, n - 1) +
    "- ... -": "- sum(lot(n - i)/i!, i, 4, n - 1) -"
  reason: Each line has n terms. It is tried from n = 5, where all that are printed have a place.
  let: {S: lot(n), t: lot(n - 1), s: lot(n - 2), r: lot(n - 3), o: lot(0)}
  for: {n: 5..52}

- id: jean_quoted
  locator: Jean Bernoulli's letter, on page 63, the equation that he corrects
  printed: x = 1/2 × (4A + S) + 1/2 × A
  statement: &whole_lots >-
    With two cards, S is Pierre's whole lot at the start, his own stake included, and x his lot after an ace
    has come first, with the stake that it won.
  let: &lots
    S: A + game(2, 1)
    x: 2A + game(2, 2)
  quoted: Jean Bernoulli cites it from the first edition in order to correct it.

- id: jean_corrected
  locator: Jean Bernoulli's letter, on page 63, his own equation
  printed: x = 1/2 × (4A + S - A) + 1/2 × A
  statement: *whole_lots
  let: *lots

- id: nicolas_all_cases
  locator: Nicolas Bernoulli's remark, the number of all cases
  printed: 1.2.3...n
  statement: The number of orders of n letters.
  read: &factorials
    1.2.3...n: n!
    1.2.3...n - 1: (n - 1)!
    1.2.3...n - 2: (n - 2)!
    1.2.3...n - 3: (n - 3)!
    1.2.3...n - m: (n - m)!
    m - 1.m - 2...m - m + 1: (m - 1)!
    m.m - 1.m - 2...m - m + 1: m!
    1.2...m - 1: (m - 1)!
    1.2.3...m - 1: (m - 1)!
    1.2...m): m!)
    m - 1.m - 2: (m - 1).(m - 2)
    m - 1.m - 2.m - 3: (m - 1).(m - 2).(m - 3)
    m.m - 1: m.(m - 1)
    m.m - 1.m - 2: m.(m - 1).(m - 2)
    m.m - 1.m - 2.m - 3: m.(m - 1).(m - 2).(m - 3)
    n.n - 1: n.(n - 1)
    n.n - 1.n - 2: n.(n - 1).(n - 2)
    n.n - 1.n - 2.n - 3: n.(n - 1).(n - 2).(n - 3)
    n.n - 1...n - m + 1: falling(n, m)
    n - 1 × g: (n - 1) × g
    ... up to: ...
  reason: *dots
  against: orders(n)
  for: {n: 1..52}

- id: nicolas_first
  locator: Nicolas Bernoulli's remark, the cases for a
  printed: 1.2.3...n - 1
  statement: The orders of n letters whose first match is in the first place.
  read: *factorials
  reason: *dots
  against: first(n, 1)
  for: {n: 1..52}

- id: nicolas_second
  locator: Nicolas Bernoulli's remark, the cases for b
  printed: 1.2.3...n - 1 - 1.2.3...n - 2
  statement: The orders of n letters whose first match is in the second place.
  read: *factorials
  reason: *dots
  against: first(n, 2)
  for: {n: 2..52}

- id: nicolas_third
  locator: Nicolas Bernoulli's remark, the cases for c
  printed: 1.2.3...n - 1 - 2 × 1.2.3...n - 2 + 1.2.3...n - 3
  statement: The orders of n letters whose first match is in the third place.
  read: *factorials
  reason: *dots
  against: first(n, 3)
  for: {n: 3..52}

- id: nicolas_fourth
  locator: Nicolas Bernoulli's remark, the cases for d
  printed: 1.2.3...n - 1 - 3 × 1.2.3...n - 2 + 3 × 1.2.3...n - 3 - 1.2.3 × n - 4
  statement: The orders of n letters whose first match is in the fourth place.
  read: *factorials
  reason: *dots
  against: first(n, 4)
  for: {n: 4..52}
  readings: &times_for_dots
    - name: as transcribed
      reason: The sign × makes it a product of four factors.
      read: {1.2.3 × n - 4: 1.2.3 × (n - 4)}
    - name: with dots for the ×
      reason: Every other term has dots in that place.
      read: {1.2.3 × n - 4: (n - 4)!}

- id: nicolas_cases
  locator: Nicolas Bernoulli's remark, the cases for rank m
  printed: >-
    1.2.3...n - 1 - (m - 1)/1 × 1.2.3...n - 2 + (m - 1.m - 2)/(1.2) × 1.2.3...n - 3
    - (m - 1.m - 2.m - 3)/(1.2.3) × 1.2.3 × n - 4 + ... up to
    ± (m - 1.m - 2...m - m + 1)/(1.2.3...m - 1) × 1.2.3...n - m
  statement: The orders of n letters whose first match is in place m.
  read: *factorials
  reason: *dots
  continues: {term: "-(-1)^j × binomial(m - 1, j - 1) × (n - j)!", count: m}
  let: &last_sign {sign: -(-1)^m}
  against: first(n, m)
  for: &each_rank {n: 1..52, m: 1..n}
  readings: *times_for_dots

- id: nicolas_lot_at_rank
  locator: Nicolas Bernoulli's remark, the lot at rank m
  printed: >-
    1/n - (m - 1)/1 × 1/(n.n - 1) + (m - 1.m - 2)/(1.2) × 1/(n.n - 1.n - 2)
    - (m - 1.m - 2.m - 3)/(1.2.3) × 1/(n.n - 1.n - 2.n - 3) + ... up to
    ± (m - 1.m - 2...m - m + 1)/(1.2...m - 1) × 1/(n.n - 1...n - m + 1)
  statement: The chance, with n letters, that the first match is in place m.
  read: *factorials
  reason: *dots
  continues: {term: "-(-1)^j × binomial(m - 1, j - 1)/falling(n, j)", count: m}
  let: *last_sign
  against: first(n, m)/orders(n)
  for: *each_rank

- id: nicolas_lot_up_to_rank
  locator: Nicolas Bernoulli's remark, the lot on some one of m letters
  printed: >-
    m/n - (m.m - 1)/(1.2) × 1/(n.n - 1) + (m.m - 1.m - 2)/(1.2.3) × 1/(n.n - 1.n - 2)
    - (m.m - 1.m - 2.m - 3)/(1.2.3.4) × 1/(n.n - 1.n - 2.n - 3) + ... up to
    ± (m.m - 1.m - 2...m - m + 1)/(1.2...m - 1) × 1/(n.n - 1...n - m + 1)
  statement: The chance, with n letters, of a match in the first m places.
  read: *factorials
  reason: *dots
  continues: {term: "-(-1)^j × binomial(m, j)/falling(n, j)", count: m}
  let: *last_sign
  against: sum(treize_first_match.count(p=n), place, 1, m)/orders(n)
  for: *each_rank
  repair:
    reason: Like the terms before it, the last needs as many factors below the line as above.
    read: {(1.2...m - 1): (1.2...m)}

- id: nicolas_lot
  locator: Nicolas Bernoulli's remark, the lot for m = n
  printed: 1 - 1/(1.2) + 1/(1.2.3) - 1/(1.2.3.4) + ... up to ± 1/(1.2.3...n)
  statement: The lot with n letters.
  read: *factorials
  reason: *dots
  continues: &to_n {term: -(-1)^j/j!, count: n}
  let: &sign_of_n {sign: -(-1)^n}
  against: lot(n)
  for: {n: 1..52}

- id: nicolas_exchanged
  locator: Nicolas Bernoulli's remark, the other way, the excepted cases
  printed: 1.2.3...n - 2
  statement: The orders of n letters in which a and one given letter have changed places.
  read: *factorials
  reason: *dots
  against: orders(n - 2)
  for: {n: 2..52}

- id: nicolas_winning_cases
  locator: Nicolas Bernoulli's remark, the other way, the winning cases
  printed: 1.2.3...n - 1 × g
  statement: The orders of n - 1 letters with some letter in its place, from the lot g with so many.
  read: *factorials
  reason: *dots
  let: {g: lot(n - 1)}
  against: treize_lots.wins(p=n - 1)
  for: {n: 2..52}

- id: nicolas_a_elsewhere
  locator: Nicolas Bernoulli's remark, the other way, the expectation if a is not in its place
  printed: >-
    (1.2.3...n - 1 × g - 1.2.3...n - 2 + 1.2.3...n - 2d)/(1.2.3...n - 1) = (n - 1 × g - 1 + d)/(n - 1)
  statement: >-
    The chance of a match with n letters when the first is not in its place, from the lots g and d with one and
    two letters fewer.
  read: *factorials
  reason: *dots
  let: &fewer {g: lot(n - 1), d: lot(n - 2)}
  against: (treize_lots.wins(p=n) - first(n, 1))/(orders(n) - first(n, 1))
  for: {n: 2..52}

- id: nicolas_recurrence
  locator: Nicolas Bernoulli's remark, the other way, the sought lot
  printed: (1 × 1 + n - 1 ((n - 1 × g - 1 + d)/(n - 1)))/n = (n - 1 × g + d)/n
  statement: The lot with n letters, from the lots g and d with one and two letters fewer.
  read: {n - 1 × g: (n - 1) × g, n - 1 (: (n - 1) (}
  reason: The factor n - 1 is one quantity, as in §104, where it has a bar.
  let: *fewer
  against: lot(n)
  for: {n: 2..52}

- id: nicolas_difference
  locator: Nicolas Bernoulli's remark, last paragraph, the difference of two lots
  printed: (-g + d)/n
  statement: The lot with n letters, less the lot g with one fewer.
  let: *fewer
  against: lot(n) - g
  for: {n: 2..52}

- id: nicolas_difference_2
  locator: Nicolas Bernoulli's remark, last paragraph, the difference for 2 letters
  printed: -1/2
  statement: The lot with two letters, less that with one.
  against: lot(2) - lot(1)

- id: nicolas_difference_3
  locator: Nicolas Bernoulli's remark, last paragraph, the difference for 3 letters
  printed: +1/(2.3)
  statement: The lot with three letters, less that with two.
  against: lot(3) - lot(2)

- id: nicolas_difference_4
  locator: Nicolas Bernoulli's remark, last paragraph, the difference for 4 letters
  printed: -1/(2.3.4)
  statement: The lot with four letters, less that with three.
  against: lot(4) - lot(3)

- id: nicolas_difference_5
  locator: Nicolas Bernoulli's remark, last paragraph, the difference for 5 letters
  printed: +1/(2.3.4.5)
  statement: The lot with five letters, less that with four.
  against: lot(5) - lot(4)

- id: nicolas_difference_n
  locator: Nicolas Bernoulli's remark, last paragraph, the difference for n letters
  printed: ± 1/(2.3.4...n)
  statement: The lot with n letters, less that with one fewer.
  read: &short_factorial {2.3.4...n: n!, ... up to: ...}
  reason: The product is a factorial, and the sign is + for odd n.
  let: *sign_of_n
  against: lot(n) - lot(n - 1)
  for: {n: 1..52}

- id: nicolas_total
  locator: Nicolas Bernoulli's remark, last display
  printed: 1 - 1/2 + 1/(2.3) - 1/(2.3.4) + ... up to ± 1/(2.3.4...n)
  statement: The lot with n letters.
  read: *short_factorial
  reason: The product is a factorial, and the sign is + for odd n.
  continues: *to_n
  let: *sign_of_n
  against: lot(n)
  for: {n: 1..52}

- id: letter_series
  locator: Montmort's letter of 15 November 1710, the series
  printed: 1/1 - 1/(1.2) + 1/(1.2.3) - 1/(1.2.3.4) + 1/(1.2.3.4.5) + &c.
  statement: Pierre's lot with p cards is the first p terms of this series.
  continues: *alternating
  against: lot(p)
  for: {p: 1..52}
