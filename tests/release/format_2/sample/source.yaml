format: 2
name: Sample
title: Rencontre
citation: A text made up to keep a sample of format 2.
base: A
witnesses:
  - {siglum: A, description: A scan of the second edition., date: 1720, ocr: true}
  - {siglum: B, description: The third edition., date: c. 1750}
  - {siglum: M, description: The manuscript., date: 1700}
outside_config: compute
tables:
  - id: misses
    title: The orders with no card in its place
    locator: Table I
    against: treize_lots.derangements
    keys: p
    file: a.csv
    witnesses:
      M: m.csv
      B: {file: b.csv, locator: Plate 2, rows: row, columns: p, row_labels: {orders: {}}}
