# A made-up text that uses every file of source format 1.
format: 1
name: Sample
title: Several games
year: 1750
citation: A made-up text.
witness: None.
transcription: Model-labelled.
dots_multiply: true
outside_config: compute
let:
  orders(p): treize_lots.wins + treize_lots.derangements
tables:
  - {id: misses, title: Orders with no match, locator: Table I, file: misses.csv, keys: p,
     against: treize_lots.derangements, figures: misses}
  - id: lots
    title: The lot, and the orders
    locator: Table II
    file: lots.csv
    rows: n
    against: treize_lots.lot(p=n)
    decimal_mark: ","
    skip: [page]
    column_labels: {lot: {}, orders: {against: orders(n)}}
  - id: openings
    title: A winning first card
    locator: Table III
    file: openings.csv
    rows: m
    columns: n
    against: gale_grid.openings
    listed: {winner: 1}
    symbols: {"*": {winner: 2}}
    blanks: {statement: The empty cells are draws., means: gale_grid.winner = 0}
  - {id: ends, title: How a row ends, locator: Table IV, file: ends.csv, keys: [decks, total],
     against: trente_totals.probability, odds: against, approximate: true}
  - {id: steps, title: Each count by the last, locator: Table V, file: steps.csv, keys: p, cells: formulas,
     let: {d: treize_lots.derangements(p=p - 1)}, against: treize_lots.derangements}
