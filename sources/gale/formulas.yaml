# `printed` is the page's. Everything else is the editor's. docs/formulas.md describes the fields.
- id: turn_ends_early
  locator: Section 2.2, the footnotes * and *** to the table for k = 8
  printed: 1+2+5+4 > 3+8
  statement: The 4 already takes the mover past his opponent, so his turn ends with it.

- id: conjecture
  locator: Section 3.2, the conjecture
  printed: m = [n(n+1)/4 + 0.5] + 1
  statement: The first draw with n cards is at this target.
  let: {m: first_draw(n)}
  for: &all_n {n: 1..gale_first_draws.n}
  readings:
    - name: with the bracket rounding down
      reason: So it is defined in the conjecture, and again in section 4.
      let: &floor {bracket(x): floor(x)}
    - name: with the bracket rounding up
      reason: So it is defined in the derivation, a few lines below the conjecture.
      let: {bracket(x): ceil(x)}

- id: total_points
  locator: Section 3.2, the derivation
  printed: n(n+1)/2
  statement: The total of the cards 1..n.
  against: sum(card, card, 1, n)
  for: {n: 1..40}

- id: half_the_points
  locator: Section 3.2, the derivation
  printed: 1/2 * n(n+1)/2 = n(n+1)/4
  statement: Half the total of the cards 1..n.
  against: sum(card, card, 1, n)/2
  for: {n: 1..40}

- id: working_a1
  locator: Section 4, Hypothesis 1, the working, A1
  printed: "[n(n+1)/4 + 0.5] + 1"
  statement: The first draw with n cards. The bracket rounds down, as the working defines it.
  let: *floor
  against: first_draw(n)
  for: *all_n

- id: working_a5
  locator: Section 4, Hypothesis 1, the working, A5
  printed: First draw for n+1
  statement: The first draw with this many cards is A5 = [(n+4)(n+5)/4 + 0.5] + 1.
  pattern: First draw for n+{more}
  let: *floor
  means: "[(n+4)(n+5)/4 + 0.5] + 1 = first_draw(n + more)"
  for: &four_fewer {n: 1..gale_first_draws.n - 4}
  repair:
    reason: The formula, its name A5 and the hypothesis all have four cards more.
    read: {n+1: n+4}

- id: working_congruence
  locator: Section 4, Hypothesis 1, the working
  printed: (mod 4)
  statement: (n+4)(n+5) and n(n+1) leave the same remainder.
  pattern: (mod {modulus})
  means: mod((n+4)(n+5), modulus) = mod(n(n+1), modulus)
  for: {n: 1..40}

- id: working_difference
  locator: Section 4, Hypothesis 1, the working, A5 - A1
  printed: >-
    [(n+4)(n+5)/4 + 0.5] + 1 – ([n(n+1)/4 + 0.5] + 1) = (n2+9n+20-n2-n)/4 = (8n+20)/4 = 2n + 5
  statement: How much later the first draw comes with four cards more.
  read: {n2: n^2}
  reason: The extraction has lowered the exponent.
  let: *floor
  against: first_draw(n + 4) - first_draw(n)
  for: *four_fewer
