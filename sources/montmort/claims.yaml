# Statements are in our words. `printed` is the fragment of the page on which one turns.
- id: figurate_numbers
  locator: §105, first paragraph
  statement: >-
    Pierre's lot is an alternating sum whose numerators are the binomial coefficients of p, and whose
    denominators are the products p, p (p - 1), and so on.
  means: lot(p) = sum(-(-1)^i × binomial(p, i)/falling(p, i), i, 1, p)
  for: {p: 1..52}

- id: ordinate_from_unity
  locator: §105, first paragraph after the first display, and the end of the first demonstration
  statement: One less the series of the decreasing ordinate at x = 1 is, term for term, that of Pierre's lot.
  means: 1 - sum((-1)^k/k!, k, 0, p) = lot(p)
  for: {p: 1..52}

- id: chances_diminish
  locator: §106, first paragraph
  printed: always diminishes
  statement: The ways to win with a card fall from the first card to the last.
  for: {p: 2..52, place: 2..p}
  readings:
    - name: as never rising
      reason: The loose sense, which Montmort's own table allows.
      means: first(p, place) ≤ first(p, place - 1)
    - name: as falling at every card
      reason: The strict sense, which the example in the same sentence suggests.
      means: first(p, place) < first(p, place - 1)

- id: ace_chances
  locator: §106, on forming a row
  statement: With p cards, the ways to win with the ace are the product of the numbers from 1 to p - 1.
  means: first(p, 1) = (p - 1)!
  for: {p: 1..52}

- id: triangle_rule
  locator: §106, the general rule
  statement: Each number of the first table is the one to its right, less the one directly above it.
  means: first(p, place) = first(p, place - 1) - first(p - 1, place - 1)
  for: {p: 2..52, place: 2..p}

- id: first_column
  locator: §108
  statement: The first column of that table, from its second row, counts the orders with no card in its place.
  means: first(p + 1, p + 1) = treize_lots.derangements
  for: {p: 1..51}

- id: choices_times_misses
  locator: §110, the demonstration
  statement: >-
    The ways to choose q of p cards, times the orders of q cards with none in its place, count the orders of
    p cards with just q out of place.
  means: binomial(p, q) × treize_lots.derangements(p=q) = rencontres.count(matches=p - q)
  for: {p: 1..52, q: 1..p}

- id: mean_is_one
  locator: §111
  printed: equal to the unit
  statement: Paid a pistole for each card in its place, Pierre expects one pistole, with any number of cards.
  means: sum(matches × rencontres.count, matches, 0, p) = orders(p)
  for: {p: 1..52}

- id: two_cards_orders
  locator: §112, first paragraph
  statement: >-
    With two cards, the order ba loses at the start. On a restart that names two, ab loses, and ba wins twice
    and the right to go on.
  let: {"deal(call, order)": "treize_deals.advantage(ranks=2)"}
  means: deal(1, 21) = deal(2, 12) = -1 and deal(2, 21) = 2 + game(2, 1)

- id: more_kinds
  locator: §104, below the table
  statement: The formula also serves for a greater number of cards of different kinds.
  unchecked: >-
    The sentence does not say which decks it means. For more than thirteen different cards it is the recurrence
    of §104, which is checked on its own.

- id: column_letter
  locator: §111, the column that pays double
  printed: begins with b
  statement: It is the orders that begin with b which pay double.
  unchecked: >-
    It depends on which letter the first place belongs to. The columns are lettered from b, though the cards
    are lettered from a. What the columns pay in all is checked.

- id: subtangent
  locator: §105, the subtangent and the reference to Leibniz
  printed: s = ± y dx/dy
  statement: The subtangent of a curve, and where Leibniz published the series.
  unchecked: A definition and a citation, which no game computes. The series drawn from them are checked.
