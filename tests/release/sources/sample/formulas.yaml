- id: recurrence
  locator: §3
  printed: S = (g × (p - 1) - d)/p
  statement: The lot follows from the two before it.
  let: {S: treize_lots.lot, g: treize_lots.lot(p=p - 1), d: treize_lots.lot(p=p - 2)}
  for: {p: 2..9}
  repair: {reason: The sign is wrong., read: {"- d": "+ d"}}
- id: alternating
  locator: §4
  printed: 1 - 1/(1.2) + 1/(1.2.3) - &c.
  statement: The lot as a series.
  against: treize_lots.lot
  for: {p: 1..9}
  readings:
    - {name: to p terms, reason: One for each card., continues: {count: p, term: -(-1)^j/j!}}
    - {name: to three terms, reason: As far as printed., continues: {count: "3"}}
- {id: garbled, locator: §5, printed: 1 ( p, statement: Something of the lot., damaged: Half of the line is lost.}
